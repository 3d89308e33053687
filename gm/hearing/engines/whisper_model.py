"""Whisper on CTranslate2: transcribe a clip, or score how well given texts fit it."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from gm.audio.sound import RATE, Samples
from gm.errors import VoiceError
from gm.hearing.engines.mel import HOP, mel_power

_WINDOW = np.hanning(401)[:-1]


@dataclass(frozen=True)
class Encoded:
    output: Any
    frames: int


class Transcript(NamedTuple):
    text: str
    score: float  # its log-probability
    no_speech: float  # the probability that there was only noise


class WhisperModel:
    def __init__(self, folder: Path, lang: str) -> None:
        # Its threads spin while they wait for one another, so they must not run short of cores.
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except Exception as error:  # tokenizers raises nothing narrower
            raise VoiceError(
                f"cannot load the Whisper model in {folder} ({error}): run `gm models`"
            ) from error
        names = ("startoftranscript", lang, "transcribe", "notimestamps")
        self._start = [self._special(name) for name in names]
        self._previous, self._end = self._special("startofprev"), self._special("endoftext")
        # Digits are forbidden, since in doubt it writes "7-10" for "c'est Étienne".
        tokens = self._tokenizer.get_vocab(with_added_tokens=False)
        self._digits = [tokens[token] for token in tokens if re.search("[0-9]", token)]

    def encode(self, samples: Samples, seconds: float) -> Encoded:
        """Whisper was trained on 30 s windows. A shorter one is faster, and nearly as good."""
        features = _log_mel(
            samples, max(round(seconds * RATE), len(samples) + RATE), self._model.n_mels
        )
        view = ctranslate2.StorageView.from_array(features[None])
        return Encoded(self._model.encode(view), features.shape[1])

    def transcribe(self, audio: Encoded, prompt: str, max_tokens: int) -> Transcript:
        context = [*self._context(prompt), *self._start]
        [result] = self._model.generate(
            audio.output,
            [context],
            beam_size=1,
            suppress_tokens=[-1, *self._digits],
            length_penalty=0,
            return_scores=True,
            return_no_speech_prob=True,
            # CTranslate2 generates at most half of this, and counts the prompt in the whole.
            max_length=max(len(context), max_tokens) + max_tokens,
        )
        ids = [token for token in result.sequences_ids[0] if token < self._end]
        text = str(self._tokenizer.decode(ids)).strip()
        return Transcript(text, result.scores[0], result.no_speech_prob)

    def score(self, audio: Encoded, prompt: str, text: str) -> float:
        """The log-probability of the text."""
        start = [*self._context(prompt), *self._start[:-1]]
        [result] = self._model.align(audio.output, start, [self._ids(text)], audio.frames)
        return sum(math.log(max(p, 1e-12)) for p in result.text_token_probs)

    def _context(self, prompt: str) -> Sequence[int]:
        return [self._previous, *self._ids(prompt)[-180:]] if prompt else []

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        if (token := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
            raise VoiceError(f"this Whisper model does not know {name!r}: use a multilingual one")
        return int(token)


def _log_mel(samples: Samples, length: int, bands: int) -> Samples:
    """Whisper's input features, for the clip followed by silence up to `length` samples."""
    mel = np.zeros((bands, min(3000, length // (2 * HOP) * 2)))
    power = mel_power(np.pad(samples, (0, len(_WINDOW) // 2)), _WINDOW, bands)[: mel.shape[1]]
    mel[:, : len(power)] = power.T
    log = np.log10(np.maximum(mel, 1e-10))
    return np.ascontiguousarray((np.maximum(log, log.max() - 8) + 4) / 4, np.float32)
