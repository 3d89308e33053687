"""Training examples: a voice in a room, and the same with other people talking behind it."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gm.audio.sound import FRAME, RATE, Samples, read_sound, resample
from gm.hearing.foreground import HOP, Matrix, spectrum_of
from tests.helpers.acoustics import impulse_response, pink_noise, speech_level

SYNTHETIC_SHARE = 0.55  # Kokoro's, since its blends are the most varied voices
ALONE = 0.22  # of the examples: a speaker's own soft words have to be kept
BEHIND_DB = 5, 17
SHORTEST, LONGEST = round(1.2 * RATE), round(3.2 * RATE)
_FREQUENCIES = np.linspace(0, 1, HOP + 1) ** 0.5

Recording = Sequence[Samples]  # one voice, cut at its pauses


class Example(NamedTuple):
    mixture: Matrix
    wanted: Matrix
    who: Matrix  # for each hop: the voice is between its first sound and its last; another is heard


class Mixtures:
    def __init__(self, folder: Path) -> None:
        self.random = np.random.default_rng(0)
        self._sources = {
            source.name: [_phrases(read_sound(path)) for path in sorted(source.iterdir())]
            for source in sorted(folder.iterdir())
        }
        self._kokoro = self._sources.pop("kokoro")
        self._noise = spectrum_of(pink_noise(60 * RATE, self.random))
        self._talks: deque[Matrix] = deque(maxlen=500)

    def example(self, length: int) -> Example:
        random, rate = self.random, self._rate()
        voice = self._placed(self._speech(self._recording(), length, rate), length)
        wanted, others = voice.copy(), np.zeros_like(voice)
        if random.random() < 0.6:
            noise = self._part(self._noise, len(voice)) * self._colour(10)
            noise[:, :3] *= np.logspace(random.uniform(0, 1.3), 0, 4)[:3]  # rumble
            wanted += noise * 10 ** (-random.uniform(14, 45) / 20)
        if random.random() > ALONE:
            gain = 10 ** (-random.uniform(*BEHIND_DB) / 20)
            count = 1 + (random.random() < 0.15)
            for _ in range(count):
                others += self._part(self._some_talk(), len(voice)) * (gain / count**0.5)
        speaks = _sounding(voice)
        begun, unfinished = np.cumsum(speaks) > 0, np.cumsum(speaks[::-1])[::-1] > 0
        return Example(
            wanted + others, wanted, np.stack([begun & unfinished, _sounding(others)], 1)
        )

    def _part(self, spectrum: Matrix, rows: int) -> Matrix:
        return spectrum[self.random.integers(len(spectrum) - rows + 1) :][:rows]

    def _some_talk(self) -> Matrix:
        """Each is used a few times, since they are slow to make."""
        if not self._talks or self.random.random() < 0.15:
            self._talks.append(self._placed(self._talk(LONGEST + RATE), LONGEST + RATE))
        return self._talks[self.random.integers(len(self._talks))]

    def _recording(self) -> Recording:
        recordings = self._kokoro
        if self.random.random() > SYNTHETIC_SHARE:
            recordings = self._sources[self.random.choice(list(self._sources))]
        return recordings[self.random.integers(len(recordings))]

    def _rate(self) -> int:
        """Played at another rate, a voice is another person's."""
        return RATE + 400 * int(self.random.integers(-9, 9))

    def _speech(self, recording: Recording, length: int, rate: int) -> Samples:
        """One phrase, or a few with short pauses."""
        random, parts = self.random, []
        for phrase in recording[random.integers(len(recording)) :]:
            parts.append(phrase * 10 ** (random.normal(0, 1.5) / 20))
            if random.random() < 0.65 or sum(map(len, parts)) > length:
                break
            parts.append(np.zeros(random.integers(RATE // 3), np.float32))
        speech = np.concatenate(parts)[: length * 2]
        speech *= np.logspace(0, min(0, random.normal(-1, 3)) / 20, len(speech))  # it trails off
        return resample(speech, rate, RATE)

    def _talk(self, length: int) -> Samples:
        """Mostly from one end of the example to the other."""
        parts: list[Samples] = []
        enough = length * 1.2 if self.random.random() < 0.8 else 1
        while sum(map(len, parts)) < enough:
            speech = self._speech(self._recording(), length, self._rate())
            parts.append(speech / speech_level(speech))
        return np.concatenate(parts)

    def _placed(self, samples: Samples, length: int) -> Matrix:
        """Somewhere in the example, at unit level, through a room and a microphone."""
        random = self.random
        spare = length - len(samples)
        start = random.integers(abs(spare) + 1)
        samples = np.pad(samples, (start, spare - start)) if spare > 0 else samples[start:][:length]
        if random.random() < 0.6:
            room = impulse_response(random, random.uniform(0.2, 0.6), random.uniform(0.2, 1.2))
            size = (length + len(room)) // 8192 * 8192 + 8192
            samples = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))[:length]
        return spectrum_of(samples / speech_level(samples)) * self._colour(3)

    def _colour(self, decibels: float) -> Matrix:
        gains = np.interp(_FREQUENCIES, np.linspace(0, 1, 8), self.random.normal(0, decibels, 8))
        return (10 ** ((gains - gains[:3].mean()) / 20)).astype(np.float32)


def _sounding(spectrum: Matrix) -> Matrix:
    power = (np.abs(spectrum) ** 2).sum(axis=1)
    return np.asarray(power > power.max() / 400)


def _phrases(samples: Samples) -> Recording:
    power = (samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 3000)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > 6) + 1)
    found = [samples[max(0, run[0] - 1) * FRAME : (run[-1] + 2) * FRAME] for run in runs]
    return [phrase for phrase in found if len(phrase) > RATE // 5] or [samples]
