"""Finds a stretch of speech that stands well above the talk before and after it."""

import math
from collections import deque

import numpy as np

from gm.audio.sound import FRAME, RATE

FRAMES_PER_SECOND = RATE // FRAME
SMOOTHING = 5  # frames: about a syllable
CALM = FRAMES_PER_SECOND // 2  # how long the level must stay down, on either side
SHORTEST = FRAMES_PER_SECOND // 8
LATELY = 3 * FRAMES_PER_SECOND  # time for a long command, and the calm after it
DROP = 6.0  # dB under the stretch's loudest syllable


class RaisedVoice:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=SMOOTHING)
        self._levels: deque[float] = deque(maxlen=6 * FRAMES_PER_SECOND)
        self._reported = 0

    @property
    def rising(self) -> bool:
        """Whether someone may be speaking above the others just now."""
        levels = list(self._levels)
        return len(levels) > LATELY and max(levels[-LATELY:]) > max(levels[:-LATELY]) + DROP / 2

    def add(self, level: float, position: int) -> tuple[int, int] | None:
        """The start and end of a raised voice, once it has been over for a moment."""
        self._powers.append(10 ** (level / 10))
        self._levels.append(10 * math.log10(sum(self._powers) / SMOOTHING))
        if position % 3 or len(self._levels) <= CALM:
            return None
        levels = np.array(self._levels)
        # The last word of a sentence is often its softest, so look back a little for the peak.
        peak = levels[-CALM - FRAMES_PER_SECOND * 3 // 2 :].max()
        loud = np.flatnonzero(levels > peak - DROP)
        if len(levels) - loud[-1] <= CALM:
            return None
        gaps = np.flatnonzero(np.diff(loud) > CALM)
        first = loud[gaps[-1] + 1] if len(gaps) else loud[0]
        offset = position - len(levels) - SMOOTHING // 2
        start, end = offset + int(first), offset + int(loud[-1]) + 1
        if end - start < SHORTEST or start < self._reported or levels[first:].max() < peak:
            return None
        self._reported = end
        return start, end
