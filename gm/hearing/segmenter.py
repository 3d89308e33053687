"""Keeps the last seconds of sound, knows where they are quiet, and cuts segments out of them."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from gm.audio.sound import FRAME, RATE, Samples
from gm.hearing.loudness import QUIETEST, Measured, NoiseFloor


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


ONSET = frames(0.06)  # shorter sounds are clicks
GAP = frames(0.1)  # of quiet: there is seldom as much inside a phrase
MARGIN = frames(0.16)  # of quiet kept on either side of a segment, for soft consonants
PAUSE = frames(0.38)  # of quiet, after which whoever spoke has finished
VOICED = 12  # dB under a segment's loudest frame

Span = tuple[int, int]  # positions count frames since the segmenter was made


@dataclass(frozen=True)
class Segment:
    samples: Samples
    voiced: float  # seconds in which it is loud


class Segmenter:
    def __init__(self) -> None:
        self.floor = NoiseFloor()
        self.position = 0
        self.start: int | None = None  # of the sound that has not been dealt with yet
        self.end = 0  # just after the last loud frame
        self.resumed = 0  # where sound last began after a pause
        self._gaps: deque[Span] = deque(maxlen=100)
        self._audio: deque[Measured] = deque(maxlen=frames(20))
        self._peaks: deque[float] = deque(maxlen=frames(1.5))
        self._loud_run = 0

    @property
    def quiet(self) -> int:
        """Frames since the last sound."""
        return 0 if self._loud_run else self.position - self.end

    @property
    def gaps(self) -> list[Span]:
        """With the one that has just begun, if it is quiet now."""
        return [*self._gaps, *([(self.end, self.position)] if self.quiet else [])]

    def forget(self) -> None:
        self.start, self._loud_run = None, 0
        self._peaks.clear()

    def add(self, frame: Measured) -> None:
        self._audio.append(frame)
        self.position += 1
        self.floor.add(frame.level)
        self._loud_run = self._loud_run + 1 if self.is_sound(frame) else 0
        self._peaks.append(frame.level)
        began = self.position - self._loud_run
        quiet = PAUSE if self.start is None else began - self.end
        if self._loud_run >= (1 if quiet < GAP else 2 if quiet < PAUSE else ONSET):
            if quiet >= PAUSE:
                self.resumed = began
            if quiet >= GAP:
                self._gaps.append((min(self.end, began), began))
            self.start, self.end = began if self.start is None else self.start, self.position

    def loudest_since(self, start: int) -> int:
        levels = [frame.level for frame in self._audio][start - self.position :]
        return start + int(np.argmax(levels))

    def is_sound(self, frame: Measured) -> bool:
        peak = max(self._peaks, default=QUIETEST)
        return frame.level > max(frame.residue, self.floor.threshold(peak))

    def with_margins(self, start: int, end: int) -> Span:
        """As far as the quiet on either side goes, so that no other word gets in."""
        gaps, oldest = self.gaps, self.position - len(self._audio)
        before = next((first for first, last in gaps if last == start), start)
        after = next((last for first, last in gaps if first == end), end)
        return max(before, start - MARGIN, oldest), min(after, end + MARGIN)

    def cut(self, start: int, end: int, to_weigh: bool = False) -> Segment:
        """`to_weigh`, its pauses are shortened, and it gets silence where it touched a word."""
        oldest = self.position - len(self._audio)
        pauses = [gap for gap in self._gaps if to_weigh and gap[1] - gap[0] >= PAUSE]
        audio = list(self._audio)
        span = self.with_margins(start, end)
        kept = [
            audio[position - oldest]
            for position in range(*span)
            if not any(first + MARGIN <= position < last - MARGIN for first, last in pauses)
        ]
        samples = np.concatenate([frame.samples for frame in kept])
        if to_weigh:
            samples = np.pad(samples, MARGIN * FRAME * np.equal(span, (start, end)))
        loud = max(frame.level for frame in kept) - VOICED
        # Microphones differ by tens of decibels; the recognizers do best at one level.
        return Segment(
            np.asarray(samples * (0.5 / max(np.abs(samples).max(), 1e-3)), np.float32),
            sum(frame.level > loud for frame in kept) * FRAME / RATE,
        )
