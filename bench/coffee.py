"""Picovoice's speech-to-intent benchmark: real people, with its own grammar, on our Vosk path."""

import json
import re
from itertools import pairwise, product
from typing import Any

import numpy as np
import yaml

from bench.overlap import behind, trimmed
from bench.rig import Rig, report
from bench.sets import share
from gm.audio.sound import RATE, Samples, read_sound
from gm.hearing.clips import hear_clip
from gm.hearing.engines.vosk import Vosk, decode
from gm.hearing.foreground import foreground
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognition, Recognizer
from gm.language.grammar import Listening
from tests.helpers.acoustics import speech_level

# An order is as long as a whole turn of the mission, so it is endpointed like one.
LISTENING = Listening("en", "danger-zone", "mission", (), ())


class Barista(Recognizer):
    """Our segmenter and our first pass. Slots are picked out loosely, as the benchmark allows."""

    name, cheap = "vosk", False

    def __init__(self, engine: Vosk, grammar: Any) -> None:
        self._slots: dict[str, list[str]] = grammar["slots"]
        self._recognizer = engine.recognizer(self._sentences(grammar["expressions"]["orderDrink"]))
        self.said: list[str] = []  # people pause in the middle of an order

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        self.said.append(self.transcribe(samples))
        return Recognition(self.name)

    def skim(self, samples: Samples, listening: Listening) -> Recognition:
        return Recognition(self.name)

    def transcribe(self, samples: Samples) -> str:
        return decode(self._recognizer, samples)[0].text

    def prepare(self, listening: Listening) -> None:
        self.said = []

    def has(self, wanted: dict[str, str]) -> bool:
        text, slots = " ".join(self.said), {}
        pairs = [(value, slot) for slot, values in self._slots.items() for value in values]
        for value, slot in sorted(pairs, key=lambda pair: -len(pair[0])):
            if slot not in slots and re.search(rf"\b{value}\b", text):
                slots[slot], text = value, text.replace(value, "|")
        return all(slots.get(slot) == value.strip() for slot, value in wanted.items())

    def _sentences(self, expressions: list[str]) -> list[str]:
        """Vosk learns only pairs of words, so each pair of neighbouring parts is enough."""
        random, found = np.random.default_rng(0), []
        for expression in expressions:
            parts = [
                choices.lower().split(", ") if choices else self._slots.get(slot, [word])
                for choices, slot, word in re.findall(r"\[(.*?)\]|\$(\w+):\w+|(\S+)", expression)
            ]
            found += [" ".join(random.choice(part) for part in parts) for _ in range(60)]
        return found


def coffee(rig: Rig) -> None:
    if not isinstance(rig.recognizer, Vosk) or rig.lang != "en":
        return
    folder = rig.speech / "coffee"
    barista = Barista(
        rig.recognizer, yaml.safe_load((folder / "grammar.yaml").read_bytes())["context"]
    )
    rows = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    noise, random = read_sound(folder / "kitchen-noise.flac"), np.random.default_rng(0)
    right = dict.fromkeys((None, 24, 15, 6), 0)
    for row, snr in product(rows, right):
        samples = read_sound(folder / row["file"])
        if snr:
            start = random.integers(len(noise) - len(samples))
            part = noise[start : start + len(samples)]
            samples = samples + part * np.sqrt(_peak(samples) / _peak(part) / 10 ** (snr / 10))
        hear_clip(Pipeline(barista), samples, LISTENING)
        right[snr] += barista.has(row["slots"])
    for snr, count in right.items():
        report(f"coffee, {f'noise at {snr} dB' if snr else 'clean'}", share(count, len(rows)))
    _two_at_once(barista, [(row["slots"], read_sound(folder / row["file"])) for row in rows[::2]])


def _two_at_once(barista: Barista, orders: list[tuple[dict[str, str], Samples]]) -> None:
    """What separation does for real voices: whole clips, each with the next order behind it."""
    right = {"as it is": 0, "separated": 0}
    for (slots, samples), (_, other) in pairwise(orders):
        mixed = behind(np.pad(trimmed(samples), RATE // 3), trimmed(other) / speech_level(other))
        alone = foreground(mixed)
        for how, sound in zip(right, (mixed, mixed if alone is None else alone), strict=True):
            barista.said = [barista.transcribe(sound)]
            right[how] += barista.has(slots)
    for how, count in right.items():
        report(f"coffee over another order, {how}", share(count, len(orders) - 1))


def _peak(samples: Samples) -> float:
    """The energy of the loudest 2048-sample frame, by which the benchmark sets its SNR."""
    return float((samples[: len(samples) // 2048 * 2048].reshape(-1, 2048) ** 2).sum(axis=1).max())
