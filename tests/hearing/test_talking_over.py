"""Players who talk over the game master, or over one another."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from gm.audio.recording import Recording
from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.catalog.samples import listening_for
from gm.core.commands import TimeLeft, Yes
from gm.files.demo import demo_script
from gm.games.agent_trouble.commands import Accuse
from gm.hearing.clips import frames_of
from gm.hearing.echo_correlation import EchoCorrelation
from gm.hearing.foreground import foreground
from gm.hearing.pipeline import ALIKE, Pipeline
from gm.screens.display import Display
from tests.helpers.acoustics import Reverb, behind, speech_level, trimmed
from tests.helpers.listening import both, english, hear, rehearse
from tests.helpers.speech import clip, demo_lines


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

    def waiting(self, game):
        if self.stopped_at:
            self.quiet_after = game.now - self.stopped_at
            raise StopIteration
        if not self.asked_at:
            self.asked_at = game.now
            self.room.speak(clip("Céline: List the locations."))

    def refresh(self, game, speaking):
        if self.asked_at and not self.stopped_at and game.now > self.asked_at + 6:
            self.stopped_at = game.now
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
    pipeline, reverb, now = Pipeline(engine), Reverb(delay=0.1, gain=0.5), 0
    listening = listening_for("talk", lang, demo_script(lang)["players"])
    lines = demo_lines(lang, table_talk=True)
    question, answer = clip(lines[2], lang), clip(lines[4], lang)

    def play(ours, theirs):
        nonlocal now
        pipeline.note_speech("A question.", now)
        ends, length = now + len(ours) / RATE, max(len(ours), len(theirs)) + 2 * RATE
        sides = (frames_of(np.pad(sound, (0, length - len(sound)))) for sound in (ours, theirs))
        for played, voice in zip(*sides, strict=True):
            if (now := now + FRAME / RATE) > ends:
                pipeline.note_speech(None, now)
            said = pipeline.hear(Frame(voice + reverb.echo(played), now, played), listening)
            if said and said.verdict.heard.meaning:
                yield said.verdict.heard.command

    assert not any(play(np.tile(question, 6), silence(0)))
    for _ in range(4):
        heard = list(play(question[: len(answer) * 3 // 4], answer))
        assert heard == [Accuse(accused="Simon")]


@english
@pytest.mark.parametrize("late", [0, 0.4])
def test_a_quick_command_is_heard_where_there_is_no_echo(engine, lang, late):
    """On a busy machine, the copy of what was played reaches the cancellers `late`."""
    ours = np.tile(trimmed(clip(demo_lines(lang, table_talk=True)[2])), 3)
    ends = 1 + len(ours) / RATE
    heard = np.concatenate([silence(ends + 0.15), trimmed(clip("Nicolas: I accuse Simon."))])
    sides = np.pad(heard, (0, RATE)), np.concatenate([silence(1 + late), ours, silence(3)])
    pipeline, listening = Pipeline(engine), listening_for("talk", lang, ("Simon", "Nicolas"))
    pipeline.note_speech("A question.", 1)
    pipeline.note_speech(None, ends)
    said = [
        pipeline.hear(Frame(voice, (index + 1) * FRAME / RATE, played), listening)
        for index, (voice, played) in enumerate(zip(*map(frames_of, sides), strict=False))
    ]
    assert [one.verdict.heard.command for one in said if one] == [Accuse(accused="Simon")]


def test_a_short_word_in_a_voice_like_ours_is_no_echo():

    def likeness(ours, theirs):
        measure = EchoCorrelation()
        sides = np.pad(ours, (0, RATE)), np.pad(theirs, (RATE * 6 // 10, RATE))
        for index, (played, heard) in enumerate(zip(*map(frames_of, sides), strict=False)):
            measure.add(Frame(heard, (index + 1) * FRAME / RATE, played), heard)
        return measure.between(0.6, 0.6 + len(theirs) / RATE)

    words = [trimmed(clip(f"{name}: Oui.", "fr")) for name in ("Céline", "Simon", "Nicolas")]
    for ours, theirs in product(words, repeat=2):
        assert (likeness(ours, theirs) > ALIKE) == (ours is theirs)


@english
@pytest.mark.parametrize("stall", [0.4, 0.7])
@pytest.mark.parametrize("is_ours", [False, True])
def test_a_stall_neither_makes_an_answer_an_echo_nor_hides_one(engine, lang, stall, is_ours):
    """Frames are stamped as they arrive, so those that a busy machine held up share one time."""
    word = trimmed(clip("Simon: Yes."))
    question = np.tile(trimmed(clip(demo_lines(lang, table_talk=True)[2])), 2)
    ours = np.concatenate([silence(1), question, *([word] if is_ours else [])])
    ends = len(ours) / RATE
    starts = ends + (0.2 - len(word) / RATE if is_ours else 0.38)
    sides = np.concatenate([silence(starts), word, silence(2)]), np.pad(ours, (0, 4 * RATE))
    pipeline, listening = Pipeline(engine), listening_for("yes_no", lang, ("Simon", "Nicolas"))
    pipeline.note_speech("Words that were not recognized.", 1)
    pipeline.note_speech(None, ends)
    said = []
    for index, (voice, played) in enumerate(zip(*map(frames_of, sides), strict=False)):
        time = (index + 1) * FRAME / RATE
        held_up = 0 < time - (starts + 0.12) < stall
        frame = Frame(voice, starts + 0.12 + stall if held_up else time, played)
        said.append(pipeline.hear(frame, listening))
    assert [one.verdict.heard.command for one in said if one] == [None if is_ours else Yes()]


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
    assert hear(engine, lang, over_talk(lang, lines[8], before, after)) == TimeLeft()
    assert hear(engine, lang, over_talk(lang, lines[3], before, after)) is None


@both
def test_separation_keeps_the_loudest_voice_and_leaves_a_lone_one_be(lang):
    line = demo_lines(lang, table_talk=True)[4]
    alone = clip(line, lang)
    assert foreground(alone) is None
    assert foreground(silence(0.01)) is None
    kept = foreground(over_talk(lang, line, 1, 1)).samples
    assert len(kept) < len(alone) + 0.5 * RATE
    assert np.sum(kept**2) == pytest.approx(np.sum(alone**2), rel=0.25)


@english
@pytest.mark.parametrize("before", [3.6, 4.0, 4.4])
def test_a_command_is_whole_wherever_the_windows_fall(engine, lang, before):
    lines = demo_lines(lang, table_talk=True)
    said = (trimmed(clip(line)) for line in ("Céline: Game master.", lines[8]))
    samples = np.concatenate([silence(before), *said, silence(2)])
    talk = trimmed(clip(lines[2]))
    assert hear(engine, lang, behind(samples, talk / speech_level(talk))) == TimeLeft()


@both
def test_it_does_not_obey_itself_when_the_echo_changes(engine, lang):
    """A sound server that drops a block moves the echo, and the cancellers have to learn again."""
    pipeline, now = Pipeline(engine), 0
    listening = listening_for("talk", lang, demo_script(lang)["players"])
    lines = demo_lines(lang, table_talk=True)
    for delay, line, times in [(0.1, 2, 6), (0.3, 4, 1), (0.3, 2, 6), (0.15, 8, 1)]:
        reverb, ours = Reverb(delay, gain=0.5), np.tile(clip(lines[line], lang), times)
        pipeline.note_speech("Words that were not recognized.", now)
        ends = now + len(ours) / RATE
        for played in frames_of(np.pad(ours, (0, 2 * RATE))):
            if (now := now + FRAME / RATE) > ends:
                pipeline.note_speech(None, now)
            said = pipeline.hear(Frame(reverb.echo(played), now, played), listening)
            assert not (said and said.verdict.heard.meaning)
