"""Finds a player or one of the game's things from a name, a part of one, a slip or a nickname."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein, Prefix

from gm.core.game import Term
from gm.core.names import fold
from gm.language.grammar import Grammar
from gm.language.own_phrases import own_phrases
from gm.language.phrasebook import Phrasebook
from gm.language.sounds import sound
from gm.language.text import spelled_out

WAKE = "wake"  # the wake phrase is found as a name is
SHORTEST_NICKNAME = 3
PET_ENDING = 3  # letters at most: "Tom-my", "Sam-mie"


class NameIndex:
    """The spellings of one kind of thing, by their letters and by their sound."""

    def __init__(self, whole: Mapping[str, Any], parts: Mapping[str, Any], lang: str) -> None:
        self._lang, self.spellings = lang, whole
        self.whole = {fold(spelled_out(text, lang)): v for text, v in reversed([*whole.items()])}
        self.parts = {fold(spelled_out(text, lang)): value for text, value in parts.items()}
        self._by_sound: dict[str, Any] = {}

    def by_sound(self) -> Mapping[str, Any]:
        if not self._by_sound:
            spellings = reversed([*self.spellings.items()])
            self._by_sound = {sound(text, self._lang): value for text, value in spellings}
        return self._by_sound

    def slips(self, letters: str, sounds: str, slack: float) -> list[Any]:
        """The nearest things, of which there may be two."""
        for key, names in ((sounds, self.by_sound() if sounds else {}), (letters, self.whole)):
            most, scorer = int(len(key) * slack / (1 - slack)), Levenshtein.distance
            found = process.extract(key, names.keys(), scorer=scorer, score_cutoff=most, limit=3)
            if near := [(name, edits) for name, edits, _ in found if edits <= len(name) * slack]:
                return [names[name] for name, edits in near if edits == near[0][1]]
        return []

    def nicknamed(self, word: str) -> list[Any]:
        """ "Nico" is Nicolas, and "Tommy" is Tom."""
        pet = word.endswith(("y", "ie", "o", "ou"))
        shortest = max(len(word) - PET_ENDING * pet, SHORTEST_NICKNAME)
        shared = {key: Prefix.similarity(key, word) for key in self.whole}
        most = max([shortest, *shared.values()])
        return [self.whole[key] for key, length in shared.items() if length == most]


@lru_cache(maxsize=1024)
def name_index(kind: str, terms: tuple[Term, ...], book: Phrasebook) -> NameIndex:
    """`terms` are those of that kind."""
    synonyms = book.other_names(kind)
    if kind == WAKE:
        return NameIndex(
            dict.fromkeys([*book.wake, *synonyms, *own_phrases(book).wake], WAKE), {}, book.lang
        )
    grammar = Grammar(book.lang, book.game, "", terms)
    whole, known = grammar.whole_names(kind), {term.id for term in terms}
    others = {text: value for text, value in synonyms.items() if value in known}
    spellings = whole | grammar.loose_spellings(kind) | others | whole  # its own name wins
    return NameIndex(spellings, grammar.parts_of_names(kind), book.lang)
