"""Kokoro and Piper: each is one ONNX graph from phonemes to sound. They run in the worker."""

import json
import os
import time
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples, resample, silence
from gm.child import give_way
from gm.speaking.phonemes import phonemes

THREADS = min(4, os.cpu_count() or 1)


@dataclass(frozen=True)
class NaturalVoice:
    name: str
    graph: Path
    symbols: Path  # the JSON file that numbers the phonemes

    @property
    def engine(self) -> str:
        return type(self).__name__

    def render(self, text: str, speed: float) -> Samples | None:
        """None if it was interrupted."""
        session, options = _session(self.graph), _run_options()
        options.terminate = False
        if not (ids := self._ids(text)):
            return silence(0)
        inputs, rate = self._inputs(ids, speed)
        try:
            sound = session.run(None, inputs, options)[0]
        except Exception:
            if options.terminate:
                return None
            raise
        return resample(sound.reshape(-1), rate, VOICE_RATE)

    def pace(self, text: str) -> float:
        """The seconds that a second of speech takes to make."""
        self.render(text.split()[0], 1)  # it loads the graph
        clock, processor = time.monotonic(), time.process_time()
        sound = self.render(text, 1)
        # A machine that is busy is not a slow one. Idle, four threads would halve the time.
        if_idle = (time.process_time() - processor) / THREADS**0.5
        seconds = min(time.monotonic() - clock, if_idle)
        assert sound is not None
        return seconds * VOICE_RATE / len(sound)

    def _ids(self, text: str) -> list[int]:
        raise NotImplementedError

    def _inputs(self, ids: list[int], speed: float) -> tuple[dict[str, Any], int]:
        """For the graph, with the rate of the sound that it gives."""
        raise NotImplementedError


@dataclass(frozen=True)
class Kokoro(NaturalVoice):
    styles: Path  # the voice itself: a row for each length of sentence
    accent: str

    def _ids(self, text: str) -> list[int]:
        known = _json(self.symbols)["model"]["vocab"]
        return [known[c] for c in phonemes(text, self.accent) if c in known]

    def _inputs(self, ids: list[int], speed: float) -> tuple[dict[str, Any], int]:
        styles = np.fromfile(self.styles, np.float32).reshape(-1, 1, 256)
        ids = ids[: len(styles) - 1]
        return {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": styles[len(ids)],
            "speed": np.array([speed], np.float32),
        }, 24_000


@dataclass(frozen=True)
class Piper(NaturalVoice):
    def _ids(self, text: str) -> list[int]:
        config = _json(self.symbols)
        known, by_letter = config["phoneme_id_map"], config.get("phoneme_type") == "text"
        said = text.lower() if by_letter else phonemes(text, config["espeak"]["voice"])
        symbols = [c for c in unicodedata.normalize("NFD", said) if c in known]
        return [number for c in symbols for number in known[c] + known["_"]]

    def _inputs(self, ids: list[int], speed: float) -> tuple[dict[str, Any], int]:
        config = _json(self.symbols)
        known, usual = config["phoneme_id_map"], config["inference"]
        ids = known["^"] + known["_"] + ids + known["$"]
        scales = usual["noise_scale"], usual["length_scale"] / speed, usual["noise_w"]
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        speaker = {"sid": np.zeros(1, np.int64)} if config.get("num_speakers", 1) > 1 else {}
        return inputs | speaker, config["audio"]["sample_rate"]


def interrupt() -> None:
    if _run_options.cache_info().currsize:
        _run_options().terminate = True


@cache
def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


@cache
def _run_options() -> Any:
    import onnxruntime

    return onnxruntime.RunOptions()


@cache
def _session(graph: Path) -> Any:
    import onnxruntime

    give_way()  # hearing comes first
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it would keep a plan for each length of sentence
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
