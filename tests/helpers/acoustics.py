"""Simulated rooms: reverberation, noise, and mixing at a given level."""

import numpy as np

from gm.audio.sound import RATE, Samples


def impulse_response(random: np.random.Generator, decay: float = 0.35, wet: float = 0.5) -> Samples:
    """The direct sound, then a tail that falls 60 dB in `decay` seconds, `wet` times as strong."""
    time = np.arange(int(decay * RATE)) / RATE
    tail = random.standard_normal(len(time)) * 10 ** (-3 * time / decay) * (time > 0.005)
    tail *= wet / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def pink_noise(length: int, random: np.random.Generator) -> Samples:
    """Of unit power."""
    spectrum = np.fft.rfft(random.standard_normal(length))
    noise = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(length, 1 / RATE) + 50), length)
    return (noise / noise.std()).astype(np.float32)


def speech_level(samples: Samples) -> float:
    """Root mean square of the 20 ms frames that are within 25 dB of the loudest."""
    power = (samples[: len(samples) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(np.sqrt(power[power > power.max() / 316].mean()))


def in_a_room(samples: Samples, random: np.random.Generator, snr: float = 20) -> Samples:
    heard = np.convolve(samples, impulse_response(random))
    heard += pink_noise(len(heard), random) * speech_level(heard) * 10 ** (-snr / 20)
    return (heard * 0.4 / np.abs(heard).max()).astype(np.float32)


def bursts(count: int, random: np.random.Generator) -> list[Samples]:
    """Knocks, hisses and clinks, of 0.1 to 1 s, each in a quiet room."""
    found = []
    for index in range(count):
        time = np.arange(int(random.uniform(0.1, 1) * RATE)) / RATE
        tone = np.sin(2 * np.pi * random.uniform(200, 3000) * time)
        sound = [random.standard_normal(len(time)), pink_noise(len(time), random), tone][index % 3]
        shape = np.exp(-time / random.uniform(0.03, 0.3)) if index % 2 else np.hanning(len(time))
        found.append(in_a_room(np.pad(sound * shape, RATE // 2), random, snr=30))
    return found


class Reverb:
    """A room between the loudspeaker and the microphone, a block at a time."""

    def __init__(self, delay: float, gain: float) -> None:
        response = impulse_response(np.random.default_rng(0))
        self._response = np.pad(response * gain, (round(delay * RATE), 0))
        self._ringing = np.zeros(len(self._response) - 1)

    def echo(self, block: Samples) -> Samples:
        size = len(block) + len(self._ringing)
        heard = np.pad(self._ringing, (0, len(block)))
        if block.any():
            heard += np.fft.irfft(np.fft.rfft(block, 2**14) * np.fft.rfft(self._response, 2**14))[
                :size
            ]
        self._ringing = heard[len(block) :]
        return heard[: len(block)].astype(np.float32)


def behind(samples: Samples, other: Samples) -> Samples:
    """With another voice, given at unit level, 10 dB below it."""
    gain = speech_level(samples) * 10 ** (-10 / 20)
    return samples + gain * np.resize(other, len(samples))


def trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 10)
    return samples[max(0, loud[0] - 800) : loud[-1] + 800]


def tight(samples: Samples) -> Samples:
    """From its first word to its last, with none of the room's noise at either end."""
    levels, voice = (
        samples[: len(samples) // 320 * 320].reshape(-1, 320).std(axis=1),
        speech_level(samples),
    )
    loud = np.flatnonzero(levels > np.clip(2.5 * np.percentile(levels, 5), voice / 20, voice / 5))
    return samples[loud[0] * 320 : (loud[-1] + 1) * 320]


def set_into(
    before: Samples, command: Samples, after: Samples, lead: float, trail: float
) -> tuple[Samples, float, float]:
    """A command between two pieces of talk, all equally loud, and when it starts and ends.

    `lead` and `trail` are the seconds of quiet on either side of it. Under zero, they overlap.
    """
    parts = [one * (0.05 / speech_level(one)) for one in (before, tight(command), after)]
    start = RATE // 2 + len(before) + round(lead * RATE)
    end = start + len(parts[1])
    places = RATE // 2, start, end + round(trail * RATE)
    mixed = pink_noise(places[2] + len(after) + RATE // 2, np.random.default_rng(0)) / 2000
    for place, part in zip(places, parts, strict=True):
        mixed[place : place + len(part)] += part
    return mixed, start / RATE, end / RATE
