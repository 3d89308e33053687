"""Cuts a microphone's blocks, of any size and rate, into time-stamped frames."""

import queue
import time

import numpy as np
import soxr

from gm.audio.sound import FRAME, RATE, DeviceLost, Frame, Samples, silence

DEAD_SECONDS = 2  # a working microphone sends blocks even in a silent room
BACKLOG_SECONDS = 30


class Capture:
    """Filled from an audio thread, emptied by the table's loop."""

    def __init__(self, rate: float, what: str) -> None:
        self._what = what
        self._rate = 0.0
        self.set_rate(rate)
        self._pending = silence(0)
        self._frames: queue.Queue[Frame] = queue.Queue(BACKLOG_SECONDS * RATE // FRAME)
        self._time = 0.0
        self.gap = False  # sound has been lost since the last frame

    def set_rate(self, rate: float) -> None:
        if rate != self._rate:
            self._rate, self._resampler = rate, soxr.ResampleStream(rate, RATE, 1, quality="LQ")

    def add(self, block: Samples, reference: "Reference | None" = None) -> None:
        self._pending = np.concatenate([self._pending, self._resampler.resample_chunk(block)])
        now = time.monotonic()
        while len(self._pending) >= FRAME:
            samples, self._pending = self._pending[:FRAME], self._pending[FRAME:]
            self._time = max(self._time, now - len(self._pending) / RATE)
            played = reference.take() if reference else None
            try:
                self._frames.put_nowait(Frame(samples, self._time, played, after_gap=self.gap))
                self.gap = False
            except queue.Full:
                self.gap = True

    def read(self) -> Frame:
        try:
            return self._frames.get(timeout=DEAD_SECONDS)
        except queue.Empty:
            raise DeviceLost(f"{self._what} sends no sound: check its connection") from None


class Reference:
    """What the loudspeaker played, for the echo canceller: one frame for each frame recorded."""

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        self._blocks: queue.SimpleQueue[Samples] = queue.SimpleQueue()
        self._pending = silence(0)

    def add(self, block: Samples) -> None:
        self._blocks.put(self._resampler.resample_chunk(block))

    def take(self) -> Samples:
        while not self._blocks.empty():
            self._pending = np.concatenate([self._pending, self._blocks.get()])
        # A canceller needs the sound before its echo. A backlog is dropped only while it is
        # all silence, so that the delay between the two does not change during speech.
        if len(self._pending) > 8 * FRAME and not self._pending.any():
            self._pending = self._pending[-3 * FRAME :]
        if len(self._pending) < FRAME:
            return silence(FRAME / RATE)
        frame, self._pending = self._pending[:FRAME], self._pending[FRAME:]
        return frame
