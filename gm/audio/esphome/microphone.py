"""A device's microphone, as one unbroken stream though the device closes it now and then."""

import time
from collections import deque
from dataclasses import replace

import numpy as np

from gm.audio.capture import Capture
from gm.audio.sound import FRAME, RATE, Frame, Samples, silence

MUTE_SAMPLES = 2 * RATE  # this many exact zeros in a row never come from a real room


class Microphone:
    def __init__(self, what: str) -> None:
        self.is_open = False
        self.switched_off: bool | None = None  # by its mute switch; None if it has no such switch
        self.received = 0  # samples
        self._capture = Capture(RATE, what)
        self._filled_until = time.monotonic()
        self._recent: deque[Samples] = deque(maxlen=60)
        self._hiss = 0  # how many of its first samples were in blocks with any sound
        self._zeros = 0  # samples since the last block with any sound

    @property
    def _in_gap(self) -> bool:
        return not self.is_open or bool(self.switched_off)

    @property
    def muted(self) -> bool:
        """Without a switch, a run of zeros means mute.

        A noise gate sends zeros too, so they count only if the microphone had hiss at the start.
        """
        if self.switched_off is not None:
            return self.switched_off
        return self._hiss > MUTE_SAMPLES * 0.9 and self._zeros > MUTE_SAMPLES

    def add(self, pcm: bytes) -> None:
        if self._in_gap or len(pcm) < 2:
            return
        block = np.frombuffer(pcm, "<i2", len(pcm) // 2).astype(np.float32) / np.float32(32768)
        if block.any():
            self._zeros = 0
            self._hiss += len(block) if self.received < MUTE_SAMPLES else 0
        else:
            self._zeros += len(block)
        self.received += len(block)
        self._recent.append(block)
        self._capture.add(block)

    def fill_gap(self) -> None:
        """Keeps frames coming while the microphone is closed, since they carry the game's time.

        They repeat the room's quietest recent moment, because zeros would lower the noise floor.
        """
        missing = int((time.monotonic() - self._filled_until) * RATE)
        self._filled_until += missing / RATE
        if self._in_gap:
            quiet = min(self._recent, key=np.var, default=silence(FRAME / RATE))
            self._capture.add(np.resize(quiet, missing))

    def read(self) -> Frame:
        return replace(self._capture.read(), muted="muted" if self.muted else None)
