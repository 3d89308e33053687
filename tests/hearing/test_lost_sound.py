"""Sound that gm could not hear in time, or at all, is spoken of."""

import time
from dataclasses import replace

import numpy as np
import pytest

from gm.audio.capture import BACKLOG_SECONDS, Capture
from gm.audio.recording import Recording
from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.catalog.samples import listening_for
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from gm.hearing.thread import HearingThread
from gm.screens.display import Display
from tests.helpers.listening import english, rehearse
from tests.helpers.speech import clip


class Faulty(Recording):
    """A microphone that loses the middle of all that is said."""

    def read(self):
        if lost := 0.5 * RATE < len(self.players.rest) < RATE:
            self.players.rest = self.players.rest[-RATE // 4 :]
        return replace(super().read(), after_gap=lost)


class Player(Display):
    """Says one line, and leaves after the reply."""

    def __init__(self, room):
        self.room, self.said = room, None

    def told(self, lines, game):
        if self.said is not None:
            self.said += [line.text for line in lines]

    def waiting(self, game):
        if self.said is None:
            self.said, self.since = [], game.now
            self.room.speak(clip("Céline: Simon, did you sleep well last night?"))

    def refresh(self, game, speaking):
        if self.said is not None and game.now > self.since + 9:
            raise StopIteration


@english
@pytest.mark.parametrize(("room", "apologies"), [(Faulty, 1), (Recording, 0)])
def test_a_sentence_with_a_hole_in_it_gets_an_apology(engine, lang, room, apologies):
    answers = {"game": "agent-trouble", "players": ("Ann", "Bob", "Cyril"), "deal": "cards"}
    with pytest.raises(StopIteration):
        rehearse(engine, lang, answers, room := room(), player := Player(room))
    assert " ".join(player.said).count("I missed a moment") == apologies


@english
@pytest.mark.parametrize("spoken", [True, False])
def test_skipping_a_backlog_is_a_loss_only_if_someone_spoke(engine, lang, spoken):
    hearing, listening = HearingThread(Pipeline(engine)), listening_for("talk", lang, ("Simon",))
    hearing.hear(Frame(silence(FRAME / RATE), 0), listening, patience=None)
    sound = np.concatenate([clip("Nicolas: I accuse Simon.") * spoken, silence(12)])
    hearing._frames.extend(Frame(one, time.time()) for one in frames_of(sound))
    hearing.hear(Frame(silence(FRAME / RATE), time.time()), listening, patience=None)
    assert (hearing.pipeline.lost_at > 0) == spoken


def test_a_microphone_that_nobody_read_marks_where_sound_was_lost():
    capture = Capture(RATE, "the microphone")
    capture.add(silence(BACKLOG_SECONDS + 1))
    assert not any(capture.read().after_gap for _ in range(BACKLOG_SECONDS * RATE // FRAME))
    capture.add(silence(1))
    assert [capture.read().after_gap for _ in range(2)] == [True, False]
