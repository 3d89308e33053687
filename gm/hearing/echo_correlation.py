"""How much of a sound is a late copy of what the loudspeaker played."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from gm.audio.sound import FRAME, RATE, Frame, Samples

KEPT = 10 * RATE // FRAME
LATEST = 0.8  # seconds by which an echo may follow the sound
FLOOR = 0.001  # of the strongest frequency: what is weaker is mostly the room's noise


class EchoCorrelation:
    def __init__(self) -> None:
        self._frames: deque[tuple[Samples, Samples]] = deque(maxlen=KEPT)
        self._now = 0.0  # the last one's time

    def add(self, frame: Frame, heard: Samples) -> None:
        if frame.played is not None:
            self._frames.append((heard, frame.played))
            self._now = frame.time

    def between(self, start: float, end: float) -> float:
        """The correlation, from 0 to 1, at the delay that fits best."""
        ours = [played for _, played in self._during(start - LATEST, end)]
        theirs = [heard for heard, _ in self._during(start, end)]
        if not theirs or not any(played.any() for played in ours):
            return 0
        played, heard = (_whitened(np.concatenate(part)) for part in (ours, theirs))
        spectrum = np.fft.rfft(played) * np.fft.rfft(heard, len(played)).conj()
        products = np.fft.irfft(spectrum, len(played))[: len(played) - len(heard) + 1]
        energy = np.concatenate([[0], np.cumsum(played**2)])
        windows = energy[len(heard) :] - energy[: -len(heard)]
        return float(np.max(np.abs(products) / np.sqrt(windows * np.sum(heard**2) + 1e-9)))

    def _during(self, start: float, end: float) -> list[tuple[Samples, Samples]]:
        """Counted back from the last frame, as an utterance's times are.

        Frames that a busy machine held up all bear one time. Picking by that could leave a
        sliver of a word, which matches any sound by chance.
        """
        ages = (round((self._now - time) * RATE / FRAME) for time in (start, end))
        first, last = (max(0, len(self._frames) - age) for age in ages)
        return list(self._frames)[first:last]


def _whitened(sound: Samples) -> NDArray[np.float64]:
    """Makes all frequencies equally strong. Otherwise two vowels at one pitch would match."""
    spectrum = np.fft.rfft(sound.astype(float))
    size = np.abs(spectrum)
    return np.fft.irfft(spectrum / (size + FLOOR * size.max() + 1e-12), len(sound))
