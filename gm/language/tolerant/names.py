"""Finds a player or one of the game's things from a name, a part of one, a slip or a nickname."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gm.core.names import fold
from gm.language.grammar import Grammar
from gm.language.sounds import sound
from gm.language.tolerant.vocabulary import Vocabulary, vocabulary_for

# What a reading pays for each liberty that it takes. A whole phrase costs 1.
SKIPPED = 0.02  # an adverb, or a word that is said twice
HOMOPHONE = 0.1
GUESSED = 0.3  # a name taken from a slip, from its beginning, or from one of its words

SHORTEST_NICKNAME = 3
WAKE = "wake"


class NameIndex:
    """The spellings of one kind of thing, each with its value and its cost."""

    def __init__(
        self, whole: Mapping[str, Any], parts: Mapping[str, Any], vocabulary: Vocabulary
    ) -> None:
        self._pet_endings = vocabulary.pet_endings
        self.by_letter: dict[str, tuple[Any, float]] = {}
        self.by_sound: dict[str, tuple[Any, float]] = {}
        for spellings, cost in ((whole, 0), (parts, GUESSED)):
            for spelling, value in spellings.items():
                said = " ".join(vocabulary.words(spelling))
                self.by_letter.setdefault(fold(said), (value, cost))
                self.by_sound.setdefault(sound(said, vocabulary.lang), (value, cost + HOMOPHONE))
        self._whole = [
            {key: value for key, (value, cost) in index.items() if cost < GUESSED}
            for index in (self.by_sound, self.by_letter)
        ]

    def slips(self, letters: str, sounds: str, slack: float) -> list[Any]:
        """The nearest things, of which there may be two."""
        for key, names in zip((sounds, letters), self._whole, strict=True):
            most, scorer = int(len(key) * slack / (1 - slack)), Levenshtein.distance
            found = process.extract(key, names.keys(), scorer=scorer, score_cutoff=most, limit=3)
            if near := [(name, edits) for name, edits, _ in found if edits <= len(name) * slack]:
                return [names[name] for name, edits in near if edits == near[0][1]]
        return []

    def nicknamed(self, word: str) -> list[Any]:
        """ "Nico" is Nicolas, and "Tommy" is Tom."""
        stems = {word} | {
            re.sub(r"(.)\1$", r"\1", word.removesuffix(ending))
            for ending in self._pet_endings
            if word.endswith(ending)
        }
        beginnings = tuple(stem for stem in stems if len(stem) >= SHORTEST_NICKNAME)
        return [value for key, (value, _) in self.by_letter.items() if key.startswith(beginnings)]


@lru_cache(maxsize=256)
def name_index(kind: str, grammar: Grammar) -> NameIndex:
    vocabulary = vocabulary_for(grammar.book)
    if kind == WAKE:
        return NameIndex(dict.fromkeys(grammar.book.wake), {}, vocabulary)
    whole = grammar.whole_names(kind)
    known = set(whole.values())
    synonyms = {text: value for text, value in vocabulary.synonyms(kind).items() if value in known}
    spellings = whole | grammar.loose_spellings(kind) | synonyms | whole  # its own name wins
    return NameIndex(spellings, grammar.parts_of_names(kind), vocabulary)
