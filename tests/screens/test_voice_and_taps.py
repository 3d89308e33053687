"""One table, where some speak and some tap: a real sound server, recognizer and browser."""

import pytest

from tests.helpers.browser import Phone, asked
from tests.helpers.process import named
from tests.helpers.speech import Players, demo_flags

pytestmark = [pytest.mark.live, pytest.mark.slow]


def test_a_round_is_played_by_synthetic_speech_and_by_taps_in_turn(gm, sound, browser):
    game = gm(*demo_flags("en", 1), "--phones", "--address", "127.0.0.1", "--port", 0)
    game.process.stdin.close()  # there is no keyboard
    [invitation] = named(game.reply(), "phones")
    players, nicolas = Players(game, sound), Phone(browser, "{url}#{code}".format(**invitation))

    def tap(button):
        nicolas.tap(button)
        return game.reply()

    tap("Nicolas")
    players.say("Céline: We're ready.", "Céline: We're ready.")
    assert asked(players.say("Etienne: I accuse Céline."))[0] == "accuser"
    players.say("Etienne: This is Etienne.", "Simon: Guilty!")
    nicolas.sees("Etienne accuses Céline").sees("Nicolas", "#question")
    assert asked(tap("Yes"))[0] == "confirm"
    players.say("Etienne: Yes.")
    nicolas.sees("Who was the spy?")
    tap("Céline")
    players.say("Céline: The pirate ship.", "Etienne: Yes.")

    nicolas.sees("Etienne wins", "#result")
    heard = [(one["intent"], one["engine"]) for one in named(game.events, "heard")]
    assert [intent for intent, engine in heard if engine == "phone"] == ["yes", "player"]
    assert {engine for _, engine in heard} == {"vosk", "phone"}
