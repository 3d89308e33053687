"""Turns down whoever talks behind the loudest voice.

A small network (two bidirectional LSTM layers) looks at a whole clip, and says how much of each
frequency to keep at each moment. bench/foreground/ trains it.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gm.audio.sound import Samples
from gm.files import SHIPPED

WEIGHTS = SHIPPED / "data/foreground.npz"
HOP = 256
LAYERS = 2
# A room's echo is a little like a second voice. So a clip only counts as having one if the network
# is this sure of it, during this share of the clip.
SURE, COMPANY = 0.9, 0.15
ABOVE = 3  # dB over all that is said before and after it
LEAD, TRAIL = 10, 12  # hops kept around the voice
_WINDOW = np.sin(np.pi * np.arange(2 * HOP) / (2 * HOP)).astype(np.float32)

Matrix = NDArray[Any]  # one row for each hop


class Judgement(NamedTuple):
    keep: Matrix  # the share of each frequency
    voice: Matrix  # the probability that the loudest voice has begun, and has not finished
    other: Matrix  # the probability that someone else is heard


class Foreground(NamedTuple):
    samples: Samples
    start: int  # in samples of the clip
    end: int


def foreground(samples: Samples) -> Foreground | None:
    """Only the loudest voice, from its first sound to its last. None if none stands out."""
    spectrum = spectrum_of(samples)
    keep, voice, other = judge(features := features_of(spectrum))
    speaks = np.flatnonzero(voice > 0.5)
    if np.mean(other > SURE) < COMPANY or not len(speaks):
        return None
    first, last, levels = int(speaks[0]), int(speaks[-1]), 10 * features[:, -1]
    if np.delete(levels, np.s_[first : last + 1]).max(initial=-99) > levels.max() - ABOVE:
        return None
    # Outside the voice's span, even a faint remnant of the others would be taken for a word.
    alone = samples_of(spectrum * keep * voice[:, None])
    kept = alone[max(0, first - LEAD) * HOP : (last + TRAIL) * HOP]
    return Foreground(kept, first * HOP, last * HOP)


def spectrum_of(samples: Samples) -> Matrix:
    padded = np.pad(samples, (HOP, 2 * HOP - 1))
    windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * HOP)[::HOP]
    return np.fft.rfft(windows * _WINDOW)


def samples_of(spectrum: Matrix) -> Samples:
    windows = np.fft.irfft(spectrum) * _WINDOW
    return np.asarray((windows[:-1, HOP:] + windows[1:, :HOP]).ravel(), np.float32)


def features_of(spectrum: Matrix) -> Matrix:
    """The level of each frequency, then of all together, against the clip's loudest moment."""
    power = np.abs(spectrum) ** 2
    total = power[:, 3:].sum(axis=1, keepdims=True)  # without the rumble under 80 Hz
    levels = np.log10(np.hstack([power, total]) / (total.max() + 1e-12) + 1e-8)
    return np.hstack([(levels[:, :-1] + 5) / 1.5, levels[:, -1:] + 1.5]).astype(np.float32)


def judge(features: Matrix) -> Judgement:
    weights = _weights()
    state = np.maximum(0, _times(features, weights["first.weight"].T) + weights["first.bias"])
    for layer in range(LAYERS):
        state = _both_ways(state, *(weights[f"{part}{layer}"] for part in ("in", "back", "bias")))
    odds = _times(state, weights["last.weight"].T) + weights["last.bias"]
    keep = odds[:, :-2] + weights["slope"] * features[:, :-1]
    return Judgement(_sigmoid(keep), _sigmoid(odds[:, -2]), _sigmoid(odds[:, -1]))


def _both_ways(rows: Matrix, inward: Matrix, recurrent: Matrix, bias: Matrix) -> Matrix:
    """One LSTM layer. Each weight has the forward direction first, then the backward one."""
    inputs = np.stack([_times(rows, inward[0]), _times(rows[::-1], inward[1])]) + bias
    size = recurrent.shape[1]
    hidden = cell = np.zeros((2, size), np.float32)
    outputs = np.empty((2, len(rows), size), np.float32)
    for step in range(len(rows)):
        gates = (inputs[:, step] + _times(hidden, recurrent)).reshape(2, 4, size).swapaxes(0, 1)
        enter, stay, _, leave = _sigmoid(gates)
        cell = stay * cell + enter * np.tanh(gates[2])
        outputs[:, step] = hidden = leave * np.tanh(cell)
    return np.hstack([outputs[0], outputs[1, ::-1]])


def _times(rows: Matrix, matrix: Matrix) -> Matrix:
    """Row by row: for a whole product BLAS would wake threads, which then spin and burn a core."""
    return np.asarray(rows[:, None] @ matrix)[:, 0]


def _sigmoid(values: Matrix) -> Matrix:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values))


@cache
def _weights() -> dict[str, Matrix]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
