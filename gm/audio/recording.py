"""Recorded players in place of a microphone, for `gm demo` and the benchmarks.

Time is counted in frames read, so a game can run faster than real time.
"""

from collections.abc import Callable, Sequence

import numpy as np

from gm.audio.sound import (
    FRAME,
    RATE,
    VOICE_RATE,
    Abilities,
    Frame,
    Playback,
    Samples,
    resample,
    silence,
)


class Track(Playback):
    """A sound that is taken a frame at a time, and so ends with no regard to the real clock."""

    @property
    def done(self) -> bool:
        return not self.goes_on

    def frame(self) -> Samples:
        frame = self.take(FRAME if self.goes_on else 0)
        return np.pad(frame, (0, FRAME - len(frame))) if len(frame) < FRAME else frame


class Recording:
    abilities = Abilities()

    def __init__(self, tape: Callable[[Samples], None] | None = None) -> None:
        """`tape` is given all that someone in the room would hear."""
        self.players = Track(silence(0))
        self.loudspeaker = Track(silence(0))
        self._tape = tape
        self._frames = 0

    def speak(self, samples: Samples) -> None:
        """A player speaks, after any other has finished."""
        self.players = Track(np.concatenate([self.players.rest, samples]))

    def read(self) -> Frame:
        self._frames += 1
        said, played = self.players.frame(), self.loudspeaker.frame()
        if self._tape:
            self._tape(said + played)
        return Frame(said, self.clock(), played)

    def clock(self) -> float:
        return self._frames * FRAME / RATE

    def play(self, sound: Samples) -> Track:
        self.loudspeaker = Track(resample(sound, VOICE_RATE, RATE))
        return self.loudspeaker

    def play_private(self, sound: Samples, device: str) -> Track:
        return Track(silence(0), failed=True)

    def earphones(self) -> Sequence[str]:
        return ()

    def close(self) -> None:
        pass
