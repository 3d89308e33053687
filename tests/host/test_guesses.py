"""A guess is offered, a request for something else is declined, and no name is a command."""

import pytest

from gm.core.commands import Leave, Pause
from gm.games.danger_zone.commands import Move
from gm.language.meaning import Unsure
from gm.language.understanding import understand
from tests.helpers.process import run
from tests.helpers.typist import agent_trouble, danger_zone


def talking(lang="en"):
    return agent_trouble(lang=lang).start_clock()


@pytest.mark.parametrize(
    ("lang", "offer"), [("en", "Shall I pause the game?"), ("fr", "Je mets le jeu en pause ?")]
)
def test_a_guess_waits_for_a_yes(lang, offer):
    table = talking(lang)
    before = table.state
    assert table.do(Unsure((Pause(),))).said == offer and table.state == before
    assert table.type({"en": "yes", "fr": "oui"}[lang]).state != before


def test_an_offer_names_what_it_knows():
    table = talking()
    assert table.do(Unsure((Leave("Simon"),))).said.endswith("Is it Simon?")
    table.type("no").do(Unsure((Leave(),)))
    assert table.said == "Is someone leaving?"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_guess_at_a_move_of_the_mission(lang):
    table = danger_zone(lang, alerts="virtual").start_clock()
    assert table.do(Unsure((Move("helipad"),))).said.endswith(("helipad?", "héliport ?"))


def test_a_request_for_something_else():
    assert talking().type("game master, turn off the lights").said == "I can't do that."


def test_a_listed_place_is_never_said_to_be_off_the_list():
    table = talking().type("I am the spy", "Simon")
    assert "list" not in table.type("we're at the old beach hut").said
    assert "not on the list" in table.type("we're at the igloo").said


@pytest.mark.parametrize(
    ("lang", "text", "seconds", "said"),
    [
        ("en", "game master, add 1.5 minutes", 90, "1 minute 30 seconds"),
        ("fr", "maître du jeu, encore 20 secondes", 20, "20 secondes"),
    ],
)
def test_seconds_are_added_and_can_be_taken_off_again(lang, text, seconds, said):
    table = talking(lang)
    before = table.left
    assert said in table.type(text).said
    assert table.left == pytest.approx(before + seconds)
    assert said in table.type({"en": "game master, undo", "fr": "maître du jeu, annule"}[lang]).said
    assert table.left == pytest.approx(before)


@pytest.mark.parametrize("name", ["Undo", "Quit", "Pause"])
def test_a_name_that_is_a_command_needs_a_nickname(name):
    table = talking().type("game master, someone is joining us", f"my name is {name}")
    assert "nickname" in table.said and name not in table.host.play.players


def test_such_a_name_on_the_command_line_still_plays_with_a_warning():
    result = run("play", "agent-trouble", "--players", "Ann,Bob,Undo", "--text", "--lang", "en")
    assert result.returncode == 0 and "'Undo' is also a command" in result.stderr


@pytest.mark.parametrize(
    ("table", "answer", "offer"),
    [
        (lambda: talking("fr").type("je suis l'espion", "Simon"), "l'hôtel", "L'hôtel ?"),
        (
            lambda: danger_zone().start_clock(),
            "one, radio",
            "Is the card a 1, with the radio room?",
        ),
    ],
)
def test_an_answer_that_was_barely_heard_is_offered(table, answer, offer):
    host = table().host
    heard = Unsure((understand(answer, host.listening(0)).command,))
    assert [line.text for line in host.hear(heard, 0)] == [offer]
