"""Parakeet: a free transcript, and the probability of each sentence that the grammar allows.

It has no language switch, and would take a lone word for any language. So every utterance is
heard as following a few words in the table's own, which are encoded once.
"""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gm.audio.sound import Samples, read_sound
from gm.core.names import fold
from gm.files.demo import demo_clip, demo_script
from gm.hearing import sentences
from gm.hearing.engines.mel import HOP
from gm.hearing.engines.parakeet_model import Array, Encoded, ParakeetModel
from gm.hearing.engines.parakeet_search import HOPELESS, likeliest_words, likelihoods
from gm.hearing.recognizer import Hypothesis, Recognition, Recognizer, Word
from gm.language.grammar import FREE_TALK, Grammar, Listening
from gm.language.sounds import sound
from gm.language.text import number_words, words

NEAREST = 10  # sentences that are scored, for sounding most like the transcript
SHORT = 3  # words: in a transcript this short, every bare answer is scored too
MOST_HELD = 6
FAR_BEHIND = math.exp(-12)
UNLIKE = 0.4  # the share of a sentence's sounds that may be misheard, and it still be scored


class _LeadIn(NamedTuple):
    samples: Samples
    encoded: Encoded


class Parakeet(Recognizer):
    name = "parakeet"

    def __init__(self, folder: Path, lang: str) -> None:
        self._model, self._lang = ParakeetModel(folder), lang
        self._lead_in = cache(self._encode_lead_in)
        # A command with quiet around it is transcribed and then scored, but encoded only once.
        self._hear = lru_cache(maxsize=1)(self._encode)

    def transcribe(self, samples: Samples, listening: Listening) -> list[Word]:
        return self._hear(samples.tobytes(), _kind(listening))[1]

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        frames, said = self._hear(samples.tobytes(), _kind(listening))
        written = " ".join(word.text for word in said)
        text = sentences.respelled(written, self._lang)
        near, rivals = sentences.nearest(text, listening), _rivals(text, listening.grammar)
        if (
            sentences.unaddressed(listening)
            and not near
            and not _alike(text, rivals[0], self._lang)
        ):
            rivals = []  # it is table talk, or in a player's own words
        spellings = _spellings([*near, *rivals], self._lang)
        # If it wrote a sentence of the grammar by itself, only a close rival matters.
        floor = FAR_BEHIND if fold(written) in spellings or not spellings else HOPELESS
        scores = likelihoods(self._model, frames, [*spellings, fold(written)], floor)
        # A sentence that sounds like the transcript is kept, even if its spelling scores badly.
        held = dict.fromkeys(near, least := math.log(HOPELESS))
        for letters in scores.keys() & spellings:
            sentence = spellings[letters]
            held[sentence] = float(np.logaddexp(held.get(sentence, least), scores[letters]))
        best = sorted(held, key=lambda one: (one not in near, -held[one], one))[:MOST_HELD]
        free = Hypothesis(text, scores.get(fold(written), least), "free")
        found = (free, *(Hypothesis(one, held[one]) for one in best))
        return Recognition(self.name, found, trails_off=not re.search(r"[^.][.?!]$", written))

    def prepare(self, listening: Listening) -> None:
        self._lead_in(_kind(listening))
        _by_sound(listening.grammar)
        sentences.nearest("a", listening)  # the first reading under a grammar is slow

    def _encode(self, sound: bytes, kind: str) -> tuple[Array, list[Word]]:
        samples = np.frombuffer(sound, np.float32)
        before, encoded = self._lead_in(kind)
        # Features are normalised over the clip, and one word is too short for that by itself.
        features = self._model.features(np.concatenate([before, samples]))
        frames = self._model.encode(features[len(before) // HOP :], encoded).frames
        return frames, likeliest_words(self._model, frames)

    def _encode_lead_in(self, kind: str) -> _LeadIn:
        lines = demo_script(self._lang)["lead_ins"][kind]
        samples = np.concatenate([read_sound(demo_clip(line, self._lang)) for line in lines])
        samples = samples[: len(samples) // HOP * HOP] * (0.5 / np.abs(samples).max())
        return _LeadIn(samples, self._model.encode(self._model.features(samples)))


def _kind(listening: Listening) -> str:
    return "talk" if listening.expect in FREE_TALK else "answer"


def _rivals(text: str, grammar: Grammar) -> list[str]:
    texts, key = _by_sound(grammar), sound(text, grammar.lang)
    nearest = process.extract(key, texts, scorer=Levenshtein.distance, limit=NEAREST)
    bare = sentences.bare_answers(grammar) if len(words(text)) <= SHORT else []
    return [*(sentence for _, _, sentence in nearest), *bare]


def _alike(text: str, sentence: str, lang: str) -> bool:
    return Levenshtein.normalized_distance(sound(text, lang), sound(sentence, lang)) < UNLIKE


@lru_cache(maxsize=8)
def _by_sound(grammar: Grammar) -> dict[str, str]:
    """Each sentence, with and without the wake phrase, and how it sounds."""
    said = {text: sound(text, grammar.lang) for text in sentences.every_sentence(grammar)}
    wake = grammar.book.wake[-1]
    call = sound(wake, grammar.lang)
    return {**said, wake: call, **{f"{wake} {text}": call + key for text, key in said.items()}}


def _spellings(texts: Iterable[str], lang: str) -> dict[str, str]:
    """Each sentence by its bare letters. Parakeet may write a number in words or in digits."""
    pattern, digits = _numbers(lang)
    found: dict[str, str] = {}
    for text in texts:
        for written in (text, pattern.sub(lambda number: digits[number[0]], text)):
            found.setdefault(fold(written), text)
    return found


@cache
def _numbers(lang: str) -> tuple[re.Pattern[str], dict[str, str]]:
    digits = {" ".join(words(text)): str(n) for n in range(100) for text in number_words(n, lang)}
    return re.compile(rf"\b({'|'.join(sorted(digits, key=len, reverse=True))})\b"), digits
