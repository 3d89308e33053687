"""The real recognizers, on synthetic speech from files."""

import numpy as np
import pytest

from gm.audio.recording import Recording
from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.cli.demo import demo_answers
from gm.core.commands import No
from gm.errors import GmError
from gm.files.demo import demo_script
from gm.games.agent_trouble.commands import Accuse
from gm.hearing import arbiter
from gm.hearing.clips import hear_clip
from gm.hearing.pipeline import Pipeline
from gm.language.meaning import Wake
from gm.models import engine_choice
from gm.scripted_players import ScriptedPlayers
from tests.helpers.acoustics import bursts
from tests.helpers.listening import both, english, hear, rehearse
from tests.helpers.speech import clip, demo_lines
from tests.supplies import VOSK_EN

ACCUSE = {"en": "Nicolas: I accuse", "fr": "Nicolas: J'accuse"}


@both
@pytest.mark.parametrize("seconds", [1, 2.3])
def test_a_long_pause_does_not_split_an_unfinished_command(engine, lang, seconds):
    heard = hear(engine, lang, ACCUSE[lang], seconds, "Nicolas: Céline.")
    assert heard == Accuse(accused="Céline")


@both
def test_an_accusation_of_nobody_is_asked_about(engine, lang):
    assert hear(engine, lang, ACCUSE[lang]).missing == "accused"


@both
def test_a_clip_that_is_cut_tight_to_its_word_is_heard(engine, lang):
    word = clip({"en": "Céline: No.", "fr": "Céline: Non."}[lang], lang)
    loud = np.flatnonzero(np.abs(word) > np.abs(word).max() / 10)
    listening = listening_for("yes_no", lang, ())
    assert hear_clip(Pipeline(engine), word[loud[0] : loud[-1]], listening).command == No()


@english
def test_a_choice_is_no_accusation(engine, lang):
    assert hear(engine, lang, "Nicolas: I choose Simon.") is None


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "Simon: I'm not the spy."), ("fr", "Simon: Je ne suis pas l'espion.")]
)
def test_a_denial_is_no_confession(engine, lang, line):
    assert hear(engine, lang, line) is None


@both
def test_noise_is_nothing(engine, lang):
    for burst in bursts(4, np.random.default_rng(0)):
        assert hear(engine, lang, burst, expect="yes_no") is None


@pytest.mark.parametrize(
    ("lang", "wake"), [("en", "Céline: Game master."), ("fr", "Céline: Maître du jeu.")]
)
@pytest.mark.parametrize(("before", "after"), [(4, 2), (4, 1), (3, 2)])
def test_a_call_inside_continuous_talk_is_heard_and_the_rest_is_no_request(
    engine, lang, wake, before, after
):
    talk = demo_lines(lang, table_talk=True)[2]
    assert hear(engine, lang, *[talk, 0.1] * before, wake, *[0.1, talk] * after) == Wake()


MISSIONS = {
    "en": (
        *("Skip.", "We're ready.", "Two, ballroom.", "I move to the radio room and activate it."),
        *("Three, computer room.", "Where are the guards?", "I move to the helipad."),
        *("I deliver the documents.", "Yes.", "One, storage.", "End of turn."),
    ),
    "fr": (
        *(
            "On passe la préparation.",
            "On est prêts.",
            "Deux, salle de bal.",
            "Je vais dans la salle radio et je l'active.",
        ),
        *("Trois, ordinateur.", "Où sont les gardes ?", "Je vais à l'héliport."),
        *("Je livre les documents.", "Oui.", "Un, stockage.", "Fin du tour."),
    ),
}


@pytest.mark.parametrize("lang", ["en", pytest.param("fr", marks=pytest.mark.slow)])
def test_a_whole_mission(engine, lang):
    skip, ready, two, radio, three, guards, helipad, deliver, yes, one, end = MISSIONS[lang]
    lines = [skip, ready, two, radio, three, guards, helipad, deliver, end, one, end, one]
    lines += [radio, one, helipad, deliver, radio, one, helipad, deliver, yes]
    room = Recording()
    players = ScriptedPlayers(room, [(text, clip(f"Céline: {text}", lang)) for text in lines])
    answers = {"game": "danger-zone", "players": ("Céline", "Simon"), "first": "Céline"}
    events = rehearse(engine, lang, answers, room, players).events
    assert [event.fields["room"] for event in events if event.name == "guard_arrived"] == [
        "computer"
    ]
    assert events[-1].fields["scores"] == {"Céline": 6, "Simon": 0}


def test_the_demos_players_say_a_missed_line_again_even_after_its_question_lapses():
    class Inattentive(Recording):
        """The accuser's first three answers are lost."""

        spoken = 0

        def speak(self, samples):
            self.spoken += 1
            super().speak(silence(3) if self.spoken in (4, 5, 6) else samples)

    room, lines = Inattentive(), demo_lines("en")
    lines = [lines[index] for index in (0, 1, 7, 8, 9, 10, 11, 12, 13, 10)]
    players = ScriptedPlayers(room, [(line.split(": ")[1], clip(line)) for line in lines])
    answers = {"game": "agent-trouble", "players": demo_script("en")["players"]}
    answers |= {"deal": "cards", "first": "Céline", "rounds": 1}
    vosk = engine_choice.load_recognizer("en", "vosk", VOSK_EN)
    transcript = rehearse(vosk, "en", answers, room, players)
    assert transcript.intents.count("accuse") == 2
    assert transcript.events[-1].fields["winners"] == ["Etienne"]


@pytest.mark.parametrize("lang", ["fr"])
def test_a_name_that_was_barely_heard_is_offered_and_a_yes_takes_it(engine, lang, monkeypatch):
    monkeypatch.setattr(arbiter, "OTHERWISE", 1.1)  # no name is heard well enough

    class Listeners(ScriptedPlayers):
        def told(self, lines, game):
            said.extend(line.text for line in lines)

    room, said = Recording(), []
    lines = [*demo_lines(lang)[:2], "Étienne: J'accuse Céline.", "Étienne: C'est Étienne."]
    script = [(line.split(": ")[1], clip(line, lang)) for line in lines]
    players = Listeners(room, script, yes=clip("Nicolas: Oui.", lang))
    with pytest.raises(GmError, match="the script ended"):
        rehearse(engine, lang, demo_answers(lang), room, players)
    assert "Étienne ?" in said and "Quel nom ?" not in said
    assert "Étienne accuse Céline" in " ".join(said)
