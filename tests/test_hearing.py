"""The real recognizers, on synthetic speech from files."""

import weakref
from dataclasses import replace

import numpy as np
import pytest

from bench.acoustics import Reverb, speech_level
from bench.overlap import behind
from gm import catalog
from gm.catalog.samples import demo_script, listening_for
from gm.commands import engines
from gm.games.base import Intent
from gm.hearing import models
from gm.hearing.clips import frames_of, hear_clip
from gm.hearing.ear import Ear
from gm.hearing.foreground import foreground
from gm.host.host import Host
from gm.host.play import Play
from gm.settings import Preferences
from gm.sound import FRAME, RATE, Frame, silence
from gm.speaking.mouth import Mouth
from gm.speaking.synthesizer import Synthesizer
from gm.tables.display import Display
from gm.tables.recording import Recording
from gm.tables.rehearsal import Rehearsal
from gm.tables.table import Table
from gm.tables.voice import Voice
from tests.helpers.speech import clip, demo_lines

both = pytest.mark.parametrize("lang", ["en", "fr"])
english = pytest.mark.parametrize("lang", ["en"])
ACCUSE = {"en": "Nicolas: I accuse", "fr": "Nicolas: J'accuse"}


def hear(engine, lang, *parts, expect="talk", players=None):
    """Each part is a line, a pause in seconds, or samples."""

    def sound(part):
        if not isinstance(part, str):
            return silence(part) if np.isscalar(part) else part
        samples = clip(part, lang)
        loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 30)
        return samples[loud[0] : loud[-1]]

    listening = listening_for(expect, lang, players or demo_script(lang)["players"])
    return hear_clip(engine, np.concatenate([silence(0.5), *map(sound, parts)]), listening).intent


@both
def test_a_long_pause_does_not_split_an_unfinished_command(engine, lang):
    heard = hear(engine, lang, ACCUSE[lang], 0.7, "Nicolas: Céline.")
    assert heard == Intent("accuse", {"accused": "Céline"})


@both
def test_a_short_pause_makes_no_command_of_a_head_or_a_tail(engine, lang):
    lines = demo_lines(lang, table_talk=True)
    talk, command = lines[2], lines[4]
    assert hear(engine, lang, command).name == "accuse"
    assert hear(engine, lang, talk, 0.3, command) is None
    assert hear(engine, lang, command, 0.3, talk) is None


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "Simon: I'm not the spy."), ("fr", "Simon: Je ne suis pas l'espion.")]
)
def test_a_denial_is_no_confession(engine, lang, line):
    assert hear(engine, lang, line) is None


@both
def test_noise_is_nothing(engine, lang):
    noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    assert hear(engine, lang, noise, expect="yes_no") is None


@pytest.mark.parametrize(
    ("lang", "wake"), [("en", "Céline: Game master."), ("fr", "Céline: Maître du jeu.")]
)
def test_the_wake_phrase_is_heard_inside_continuous_talk(engine, lang, wake):
    talk = demo_lines(lang, table_talk=True)[2]
    assert hear(engine, lang, *[talk, 0.1] * 4, wake, *[0.1, talk] * 2) == Intent("wake")


@english
def test_a_name_that_vosk_lacks_is_heard_through_a_stand_in(engine, lang):
    heard = hear(engine, lang, "Céline: I accuse Maylis.", players=["Maëlys", "Simon", "Kwame"])
    assert heard == Intent("accuse", {"accused": "Maëlys"})
    assert not engine.can_hear("Xqzvbrkt")


@english
def test_a_name_is_spelled(engine, lang):
    heard = hear(engine, lang, "Céline: Mike, alpha, echo, lima.", expect="letters")
    assert heard == Intent("letters", {"letters": "mael"})


@both
def test_sign_up_takes_any_name(engine, lang):
    line = {"en": "Simon: My name is Simon.", "fr": "Simon: Je m'appelle Simon."}[lang]
    assert hear(engine, lang, line, expect="name") == Intent("name", {"name": "Simon"})


def test_french_vosk():
    if not models.installed("vosk-fr"):
        pytest.skip("the hub refuses the French Vosk model")
    assert engines.passes_self_test(engines.load_engine("fr", "vosk"), "fr")


class Transcript(Display):
    def __init__(self):
        self.intents, self.events = [], []

    def heard(self, heard):
        self.intents.append(heard.intent and heard.intent.name)

    def told(self, lines, host):
        self.events += [line.event for line in lines]


def rehearse(engine, lang, answers, room, players):
    host = Host(Play(catalog.create(answers, lang), seed=0), lang)
    voice = Voice(lambda: room, room, engine, Mouth(Synthesizer(lang), Preferences(speed=1.45)))
    table = Table([transcript := Transcript(), players], voice, "recorded")
    try:
        table.run(host)
    finally:
        table.close()
    return transcript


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


@both
def test_a_whole_mission(engine, lang):
    skip, ready, two, radio, three, guards, helipad, deliver, yes, one, end = MISSIONS[lang]
    lines = [skip, ready, two, radio, three, guards, helipad, deliver, end, one, end, one]
    lines += [radio, one, helipad, deliver, radio, one, helipad, deliver, yes]
    room = Recording()
    players = Rehearsal(room, [(text, clip(f"Céline: {text}", lang)) for text in lines])
    answers = {"game": "danger-zone", "players": ("Céline", "Simon"), "first": "Céline"}
    events = rehearse(engine, lang, answers, room, players).events
    assert [event.fields["room"] for event in events if event.name == "guard_arrived"] == [
        "computer"
    ]
    assert events[-1].fields["scores"] == {"Céline": 6, "Simon": 0}


class EchoingRoom(Recording):
    def __init__(self):
        super().__init__()
        self._reverb = Reverb(delay=0.1, gain=0.5)

    def read(self):
        frame = super().read()
        return replace(frame, samples=frame.samples + self._reverb.echo(frame.played))


class Interrupter(Display):
    """Asks for the list, says "stop" in the middle of it, and leaves once it is quiet."""

    def __init__(self, room):
        self.room, self.asked_at, self.stopped_at = room, None, None

    def waiting(self, host, now):
        if self.stopped_at:
            self.quiet_after = now - self.stopped_at
            raise StopIteration
        if not self.asked_at:
            self.asked_at = now
            self.room.speak(clip("Céline: List the locations."))

    def refresh(self, host, now, speaking):
        if self.asked_at and not self.stopped_at and now > self.asked_at + 6:
            self.stopped_at = now
            self.room.speak(clip("Céline: Stop."))


@english
def test_stop_cuts_a_long_list_through_the_echo(engine, lang):
    room = EchoingRoom()
    answers = {"game": "agent-trouble", "players": ("Ann", "Bob", "Cyril"), "deal": "cards"}
    with pytest.raises(StopIteration):
        rehearse(engine, lang, answers, room, player := Interrupter(room))
    # In the recording's own time. The rest of the list would take over ten seconds.
    assert player.quiet_after < 8


@both
def test_one_early_answer_after_another_is_heard(engine, lang):
    """Each covers most of a short question, which must not pass for an echo coming through."""
    ear, reverb, now = Ear(engine), Reverb(delay=0.1, gain=0.5), 0
    listening = listening_for("talk", lang, demo_script(lang)["players"])
    lines = demo_lines(lang, table_talk=True)
    question, answer = clip(lines[2], lang), clip(lines[4], lang)

    def play(ours, theirs):
        nonlocal now
        ear.note_speech("A question.", now)
        ends, length = now + len(ours) / RATE, max(len(ours), len(theirs)) + 2 * RATE
        both = (frames_of(np.pad(sound, (0, length - len(sound)))) for sound in (ours, theirs))
        for played, voice in zip(*both, strict=True):
            if (now := now + FRAME / RATE) > ends:
                ear.note_speech(None, now)
            said = ear.hear(Frame(voice + reverb.echo(played), now, played), listening)
            if said and said.heard.intent:
                yield said.heard.intent

    assert not any(play(np.tile(question, 6), silence(0)))
    for _ in range(6):
        heard = list(play(question[: len(answer) * 3 // 4], answer))
        assert heard == [Intent("accuse", {"accused": "Simon"})]


def over_talk(lang, line, before, after):
    """The line, with another player talking 10 dB lower from `before` it to `after` it."""
    samples = np.concatenate([silence(before), clip(line, lang), silence(after)])
    talk = clip(demo_lines(lang, table_talk=True)[2], lang)
    return behind(samples, talk / speech_level(talk))


@both
@pytest.mark.parametrize(("before", "after"), [(0.2, 0.2), (7, 3)])
def test_a_command_is_heard_over_another_player(engine, lang, before, after):
    lines = demo_lines(lang, table_talk=True)
    assert hear(engine, lang, over_talk(lang, lines[4], before, after)).slots == {
        "accused": "Simon"
    }
    assert hear(engine, lang, over_talk(lang, lines[8], before, after)) == Intent("time_left")
    assert hear(engine, lang, over_talk(lang, lines[3], before, after)) is None


@both
def test_separation_keeps_the_loudest_voice_and_leaves_a_lone_one_be(lang):
    line = demo_lines(lang, table_talk=True)[4]
    alone = clip(line, lang)
    assert foreground(alone) is None
    assert foreground(silence(0.01)) is None
    kept = foreground(over_talk(lang, line, 1, 1))
    assert len(kept) < len(alone) + 0.5 * RATE
    assert np.sum(kept**2) == pytest.approx(np.sum(alone**2), rel=0.25)


@english
def test_a_whole_vocabulary_recognizer_is_not_kept_for_long(engine, lang):
    """Each keeps all that it has ever explored."""
    name = "Simon: My name is Simon."
    assert hear(engine, lang, name, expect="name")
    first = weakref.ref(engine._free)
    for _ in range(20):
        assert hear(engine, lang, name, expect="name")
    assert first() is None
