"""Runs the trained model, a small BERT, on numpy alone. training/ makes its file."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer, models

from gm.files import SHIPPED
from gm.language.grammar import Listening
from gm.language.reader.sentence import Sentence

Floats = NDArray[np.float32]
WEIGHTS = SHIPPED / "data/reader.safetensors"
HEADS = 12
MAX_PIECES = 6  # of one word
START, END, UNKNOWN_PIECE = range(3)
OUTSIDE, OPENS, INSIDE = range(3)  # of a command, for each word
NO_ROLE, SAME_ROLE = range(2)  # the second is for a further word of the same name or number
TALK, UNKNOWN = "none", "unknown"  # labels: not for the game master; for it, but no command


@dataclass(frozen=True)
class Inventory:
    """What the rows and columns of the model stand for."""

    pieces: list[tuple[str, float]]  # of words, each with its log-probability
    marks: list[str]
    labels: list[str]
    roles: list[str]
    values: list[str]  # "slot=value"
    commands: dict[str, list[str]]  # by game: those that it has learned
    overheard: list[str]  # those that it has seen with no wake phrase, in free talk
    interjected: list[str]  # and at a question
    everyday: dict[str, list[str]]  # by language: the words of its examples

    @cached_property
    def _tokenizer(self) -> Any:
        pieces = [(piece, score) for piece, score in self.pieces]
        return Tokenizer(models.Unigram(pieces, UNKNOWN_PIECE)).compile()

    @cached_property
    def split(self) -> Any:
        return lru_cache(maxsize=1 << 16)(lambda text: self._tokenizer.encode(text).ids)

    def encoded(
        self, sentence: Sentence, context: Iterable[str]
    ) -> tuple[list[int], list[list[int]], list[int]]:
        """The pieces, the marks of each, and where each word's first piece is."""

        def known(marks: Iterable[str]) -> list[int]:
            return [self.marks.index(mark) for mark in marks if mark in self.marks]

        shared = known(context)
        pieces, marks, firsts, space = [START], [shared], [], "▁"
        for word, own in zip(sentence.words, sentence.marks(), strict=True):
            parts = self.split(space + word.text)[:MAX_PIECES]
            pause = self.split(word.pause) if word.pause else []
            firsts.append(len(pieces))
            pieces += [*parts, *pause]
            marks += [shared + known(own)] * len(parts) + [shared] * len(pause)
            space = "" if word.text.endswith("'") else "▁"
        return [*pieces, END], [*marks, shared], firsts


def context_of(listening: Listening, running: bool) -> list[str]:
    """What the network is told of the moment. `running` talk may hold other people's words."""
    return [
        f"in {listening.game}",
        f"at {listening.expect}",
        *[f"also {listening.behind}"] * bool(listening.behind),
        *["awake"] * listening.awake,
        *["running"] * running,
    ]


class Network:
    def __init__(self, path: Path) -> None:
        threadpool_limits(1, "blas")  # more threads gain nothing here, and starve the recognizer
        with safe_open(path, "numpy") as file:
            self._weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        self.inventory = Inventory(**json.loads(self._weights.pop("inventory").tobytes()))
        self.everyday = {lang: frozenset(one) for lang, one in self.inventory.everyday.items()}
        self._layers = sum(name.endswith(".expand.bias") for name in self._weights)

    def states(self, sentence: Sentence, running: bool) -> Floats:
        """A vector for each word, from which each head reads its answer."""
        context = context_of(sentence.listening, running)
        pieces, marks, firsts = self.inventory.encoded(sentence, context)
        told = np.array([self._weights["marks"][rows].sum(0) for rows in marks])
        x = self.embedded(pieces) + self._weights["positions"][: len(pieces)] + told
        x = self._normed("norm", x)
        for layer in (f"layers.{number}" for number in range(self._layers)):
            split = self.linear(f"{layer}.attend", x).reshape(len(x), 3, HEADS, -1)
            query, key, value = split.transpose(1, 2, 0, 3)
            seen = softmax(query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5) @ value
            mixed = self.linear(f"{layer}.mix", seen.transpose(1, 0, 2).reshape(x.shape))
            x = self._normed(f"{layer}.mix_norm", x + mixed)
            wide = self.linear(f"{layer}.expand", x)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            x = self._normed(f"{layer}.shrink_norm", x + self.linear(f"{layer}.shrink", wide))
        return x[firsts]

    def embedded(self, pieces: Sequence[int]) -> Floats:
        return self._weights["pieces.weight"][pieces] * self._weights["pieces.scale"][pieces]  # type: ignore[no-any-return]

    def linear(self, name: str, x: Floats) -> Floats:
        weights = self._weights[f"{name}.weight"]
        if weights.dtype == np.int8:  # as shipped: numpy only multiplies floats quickly
            weights = self._weights[f"{name}.weight"] = weights * self._weights[f"{name}.scale"]
        return x @ weights.T + self._weights[f"{name}.bias"]  # type: ignore[no-any-return]

    def _normed(self, name: str, x: Floats) -> Floats:
        x = (x - x.mean(-1, keepdims=True)) / (x.std(-1, keepdims=True) + 1e-6)
        return x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]  # type: ignore[no-any-return]


def softmax(x: Floats) -> Floats:
    raised = np.exp(x - x.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)  # type: ignore[no-any-return]


@cache
def network() -> Network:
    return Network(WEIGHTS)
