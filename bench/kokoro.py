"""Synthetic players: Kokoro-82M, fed with espeak-ng's phonemes.

It is given .cache/kokoro/voices, which `python -m tests.supplies` fetches with the model.
"""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile

from gm.audio.sound import RATE, Samples, resample

# espeak's English rules get these wrong.
RESPELLED = {"Céline": "Seleen", "Etienne": "Ettyen", "Niamh": "Neev", "Zoë": "Zoey"}
RESPELLED |= {"Joaquin": "Wahkeen", "Xqzvbrkt": "Oscar"}


class Kokoro:
    def __init__(self, voices: Path) -> None:
        self._voices = voices
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(voices.parent / "onnx/model.onnx", options)
        tokenizer = json.loads((voices.parent / "tokenizer.json").read_bytes())
        self._ids = tokenizer["model"]["vocab"]

    def say(self, text: str, lang: str, voice: str, speed: float = 1) -> Samples:
        """`voice` may be a blend, "ff_siwis+am_adam"."""
        ids = [self._ids[c] for c in _phonemes(text, lang) if c in self._ids]
        styles = [
            np.fromfile(self._voices / f"{name}.bin", np.float32).reshape(-1, 1, 256)[len(ids)]
            for name in voice.split("+")
        ]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": np.mean(styles, axis=0),
            "speed": np.array([speed], np.float32),
        }
        samples = resample(self._session.run(None, inputs)[0].reshape(-1), 24_000, RATE)
        return samples * (0.5 / np.abs(samples).max())


def save(samples: Samples, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, RATE, format="OGG", subtype="OPUS", compression_level=0.92)


def _phonemes(text: str, lang: str) -> str:
    if lang == "en":
        text = re.sub(r"\w+", lambda word: RESPELLED.get(word[0], word[0]), text)
    spoken = []
    for clause, mark in re.findall(r"([^,.?!]+)([,.?!]?)", text):
        command = ["espeak-ng", "-q", "--ipa", "-v", "en-us" if lang == "en" else lang, clause]
        ipa = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        spoken.append(re.sub(r"\(\w+\)|-", "", " ".join(ipa.split())) + mark)
    return " ".join(spoken)
