"""Two of Piper's English voices, in turn. They are ten times as fast as Kokoro."""

import re

import numpy as np

from bench.kokoro import RESPELLED
from gm.audio.sound import RATE, VOICE_RATE, Samples, resample
from gm.models import store
from gm.speaking import natural_voice

NAMES = ("en_US-john-medium", "en_US-ljspeech-medium")


class Piper:
    def __init__(self) -> None:
        graphs = [store.fetch(name) / f"{name}.onnx" for name in NAMES]
        self._voices = [
            natural_voice.Piper(graph.stem, graph, graph.with_suffix(".onnx.json"))
            for graph in graphs
        ]
        self._said = 0

    def say(self, text: str, lang: str, voice: str, speed: float) -> Samples:
        self._said += 1
        text = re.sub(r"\w+", lambda word: RESPELLED.get(word[0], word[0]), text)
        samples = self._voices[self._said // 2 % 2].render(text, 1)
        samples *= 0.5 / np.abs(samples).max()
        return np.pad(resample(samples, VOICE_RATE * speed**0.5, RATE), 5000)
