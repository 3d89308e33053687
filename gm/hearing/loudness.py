"""Tells sound from silence, frame by frame, against a noise floor that it keeps track of."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from gm.audio.sound import FRAME, RATE, Samples

FLOOR_FRAMES = 150  # 3 s: speech has a gap in any such stretch, steady noise has none
ABOVE_FLOOR = 8.0  # dB
BELOW_PEAK = 26.0  # what is this far under the speaker's loudest is echo or breath
QUIETEST = -62.0  # dB of full scale

_WINDOW = np.hanning(FRAME).astype(np.float32)
# Hum and thumps lie below this band.
_VOICE = slice(150 * FRAME // RATE, None)
_SCALE = 2 / (FRAME * float(np.sum(_WINDOW**2)))


class Measured(NamedTuple):
    """A frame, with how loud the players are in it."""

    samples: Samples
    level: float
    residue: float = QUIETEST  # a level under this is what is left of an echo


def measured(frame: Samples) -> Measured:
    return Measured(frame, level(frame))


def level(frame: Samples) -> float:
    spectrum = np.fft.rfft(frame * _WINDOW)[_VOICE]
    return 10 * math.log10(np.vdot(spectrum, spectrum).real * _SCALE + 1e-10)


class NoiseFloor:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=FLOOR_FRAMES)

    def add(self, level: float) -> None:
        self._levels.append(level)

    def threshold(self, peak: float = QUIETEST) -> float:
        """The level above which a frame is sound, given the loudest of the last moments."""
        floor = sorted(self._levels)[len(self._levels) // 20] if self._levels else QUIETEST
        return max(floor + ABOVE_FLOOR, peak - BELOW_PEAK, QUIETEST)
