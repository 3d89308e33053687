"""The listed thing that an unlisted name may stand for: "the café" for the Coffee Shop."""

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from gm.core.names import fold
from gm.files import SHIPPED
from gm.language.reader.names import NameIndex
from gm.language.reader.network import Floats

MEANINGS = SHIPPED / "data/meanings.safetensors"
NEAR = 0.65  # the least cosine between two words that may stand for each other


def similar(text: str, names: NameIndex) -> tuple[Any, ...]:
    """Each word that was said must be near a word of the name, so "fire station" is no station."""
    if not (said := _main_words(text)):
        return ()
    spellings, words, vectors = _listed(names)
    cosines = np.array([_vector(word) for word in said]) @ vectors.T
    for row, word in zip(cosines, said, strict=True):
        row[[at for other, at in words.items() if _is_short_for(other, word)]] = 1
    scores = (
        (cosines[:, own].max(1).min(), cosines[:, own].max(0).mean(), at)
        for at, (own, _) in enumerate(spellings)
    )
    near = [(worst + covered / 4, at) for worst, covered, at in scores if worst >= NEAR]
    return (spellings[max(near)[1]][1],) if near else ()


@lru_cache(maxsize=4)
def _listed(names: NameIndex) -> tuple[list[tuple[list[int], Any]], dict[str, int], Floats]:
    """Each spelling as the numbers of its words, those numbers, and the vector for each."""
    words: dict[str, int] = {}
    spellings = [
        ([words.setdefault(word, len(words)) for word in _main_words(text) or [""]], value)
        for text, value in names.spellings.items()
    ]
    return spellings, words, np.array([_vector(word) for word in words])


def _main_words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s'-]", text)) if len(word) > 2]


def _is_short_for(one: str, other: str) -> bool:
    """Either way round: "Stn" is station, and "lab" is laboratory."""
    if one[:1] != other[:1]:
        return False
    short, long = sorted((one, other), key=len)
    if short in _table()[0] and len(short) > 3:  # a word in its own right
        return short == long
    return long.startswith(short) or (
        re.sub("[aeiou]", "", short) == short and bool(re.match(".*".join(short), long))
    )


def _vector(word: str) -> Floats:
    rows, vectors = _table()
    vector: Floats = vectors[rows.get(word, 0)].astype(np.float32)
    return vector * (word in rows) / np.linalg.norm(vector)


@cache
def _table() -> tuple[dict[str, int], Any]:
    file = load_file(MEANINGS)
    words = file["words"].tobytes().decode().split()
    return {word: row for row, word in enumerate(words)}, file["vectors"]
