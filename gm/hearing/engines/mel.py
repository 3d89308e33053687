"""The mel spectrum that Parakeet listens to."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gm.audio.sound import RATE

HOP = 160


def mel_power(samples: NDArray[Any], window: NDArray[Any], bands: int) -> NDArray[Any]:
    """One row for each hop, with the window centred on it."""
    padded = np.pad(samples, len(window) // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::HOP]
    power = (np.abs(np.fft.rfft(frames * window)) ** 2).astype(np.float32)
    # Not `@`: that would wake BLAS threads, which then spin and burn a core.
    return np.asarray(np.einsum("mf,tf->tm", mel_filters(bands, len(window)), power))


@cache
def mel_filters(count: int, window: int) -> NDArray[Any]:
    """Slaney's triangles: linear up to 1 kHz, logarithmic above, each of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, count + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    bins = np.fft.rfftfreq(window, 1 / RATE)
    rising = (bins - edges[:-2]) / (edges[1:-1] - edges[:-2])
    falling = (edges[2:] - bins) / (edges[2:] - edges[1:-1])
    triangles = np.maximum(0, np.minimum(rising, falling))
    return np.asarray(triangles * 2 / (edges[2:] - edges[:-2]), np.float32)
