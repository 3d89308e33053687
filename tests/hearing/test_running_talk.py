"""Commands with no silence around them, heard by the real recognizers."""

from itertools import product

import numpy as np
import pytest

from gm.audio.recording import Recording
from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.catalog.samples import listening_for
from gm.core.commands import No
from gm.files.demo import demo_script
from gm.games.agent_trouble.commands import Accuse, Reveal
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from gm.hearing.spotting import is_meant
from gm.hearing.transcript import Spoken
from gm.language.meaning import Heard, Understood
from gm.language.text import words
from gm.screens.display import Display
from tests.helpers.acoustics import set_into, tight
from tests.helpers.listening import rehearse
from tests.helpers.speech import clip, demo_lines

ACCUSATION = {"en": "Nicolas: I accuse Simon.", "fr": "Nicolas: J'accuse Simon."}


def everything(engine, lang, samples, expect="talk"):
    pipeline = Pipeline(engine)
    listening = listening_for(expect, lang, demo_script(lang)["players"])
    frames = frames_of(np.concatenate([samples, silence(1)]))
    found = (pipeline.hear(Frame(one, n * FRAME / RATE), listening) for n, one in enumerate(frames))
    return list(filter(None, found))


def meant(utterances):
    return [one.verdict.heard for one in utterances if one.verdict.heard.meaning]


def question(lang):
    return tight(clip(demo_lines(lang, table_talk=True)[2], lang))


def in_talk(lang, line, lead=0.2, trail=0.2):
    return set_into(question(lang), clip(line, lang), question(lang), lead, trail)


@pytest.mark.parametrize(
    ("lang", "quiet"),
    # With no gap at all, only Parakeet's punctuation sets the command apart.
    [*product(["en", "fr"], [(0.7, 0.2), (0.2, 0.2)]), ("fr", (0, 0))],
)
def test_a_command_in_talk_is_taken_once_and_dated_from_its_first_word(engine, lang, quiet):
    samples, start, _ = in_talk(lang, ACCUSATION[lang], *quiet)
    [said] = [one for one in everything(engine, lang, samples) if one.verdict.heard.meaning]
    assert said.verdict.heard.command == Accuse(accused="Simon")
    assert said.start == pytest.approx(start, abs=0.3)


@pytest.mark.parametrize(("lang", "reply"), [("en", "Simon: What?"), ("fr", "Simon: Quoi ?")])
def test_a_quick_reply_does_not_hide_an_accusation(engine, lang, reply):
    parts = (
        silence(0.5),
        tight(clip(ACCUSATION[lang], lang)),
        silence(0.1),
        tight(clip(reply, lang)),
    )
    [heard] = meant(everything(engine, lang, np.concatenate(parts)))
    assert heard.command == Accuse(accused="Simon")


@pytest.mark.parametrize(
    ("lang", "line", "expect"),
    [
        ("en", "I won't say I accuse Nicolas.", "talk"),
        ("en", "If I accuse Nicolas, he will be cross.", "talk"),
        ("en", "Sure, I'm the spy.", "talk"),
        ("en", "No, never at night.", "yes_no"),
        ("fr", "Je ne dis pas que j'accuse Nicolas.", "talk"),
        ("fr", "Si j'accuse Nicolas, il va se fâcher.", "talk"),
        ("fr", "C'est ça, je suis l'espion.", "talk"),
        ("fr", "Non, jamais la nuit.", "yes_no"),
    ],
)
@pytest.mark.parametrize("quiet", [0.2, 0.7])
def test_the_words_around_a_command_can_unsay_it(engine, lang, line, expect, quiet):
    samples, *_ = in_talk(lang, f"Simon: {line}", quiet, quiet)
    assert not [
        heard for heard in meant(everything(engine, lang, samples, expect)) if heard.command
    ]


@pytest.mark.parametrize("lang", ["fr"])
@pytest.mark.parametrize(("quiet", "amid_talk"), [(0.2, True), (0.7, False)])
def test_an_answer_is_marked_if_it_was_cut_out_of_talk(engine, lang, quiet, amid_talk):
    samples, *_ = in_talk(lang, "Céline: Non coupable.", quiet, quiet)
    [heard] = [one for one in meant(everything(engine, lang, samples, "yes_no")) if one.command]
    assert (heard.command, heard.amid_talk) == (No(), amid_talk)


@pytest.mark.parametrize("lang", ["fr"])
def test_table_talk_comes_out_in_sentences_with_each_word_once(engine, lang):
    samples = np.concatenate([silence(0.5), *[question(lang), silence(0.2)] * 6])
    said = [words(one.verdict.heard.text) for one in everything(engine, lang, samples)]
    assert said == [["simon", "tu", "as", "bien", "dormi", "cette", "nuit"]] * 6


@pytest.mark.parametrize(
    ("lang", "talk", "stands"),
    [
        ("en", "|i am the spy,|does but only disco,", True),
        ("en", "today,|i am the spy,|am not", True),
        ("en", "sure,|i am the spy,|", False),
        ("en", "if|i am the spy,|", False),
        ("fr", "c'est ça,|je suis l'espion,|", False),
    ],
)
def test_what_vosk_makes_of_other_remarks_does_not_unsay_a_command(lang, talk, stands):
    before, own, after = (
        [Spoken(word, 0, 0, gap=10 * word.endswith(",")) for word in part.split()]
        for part in talk.split("|")
    )
    heard = Heard(Understood(Reveal()), talk.split("|")[1].strip(","), "vosk")
    listening = listening_for("talk", lang, demo_script(lang)["players"])
    assert is_meant(heard, before, [own[-1], *after], listening, verbatim=False) == stands


class Caller(Display):
    """Starts a round, calls the game master, and accuses once another player has had their say."""

    def __init__(self, room, lang):
        ready, wake = clip(demo_lines(lang)[0], lang), clip("Céline: Maître du jeu.", lang)
        self.room, self.lines = room, [ready, ready, wake, in_talk(lang, ACCUSATION[lang])[0]]
        self.said = []

    def told(self, lines, game):
        self.said += [line.text for line in lines]

    def waiting(self, game):
        if self.lines and self.room.players.done:
            self.room.speak(self.lines.pop(0))

    def refresh(self, game, speaking):
        if not self.lines and self.room.players.done and not speaking:
            raise StopIteration


@pytest.mark.parametrize("lang", ["fr"])
def test_talk_between_the_wake_phrase_and_the_request_is_not_taken_for_it(engine, lang):
    answers = {"game": "agent-trouble", "players": demo_script(lang)["players"], "deal": "cards"}
    with pytest.raises(StopIteration):
        rehearse(engine, lang, answers, room := Recording(), player := Caller(room, lang))
    assert player.said[-2] == "Oui ?" and "Simon" in player.said[-1]
