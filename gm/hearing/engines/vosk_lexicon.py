"""The words that a Vosk model knows, and stand-ins for those it does not."""

import re
import struct
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import islice, product
from pathlib import Path

from anyascii import anyascii
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from gm.hearing import sentences
from gm.language.grammar import Grammar
from gm.language.sounds import sound
from gm.language.text import tokens, words

_SYMBOL_TABLE = struct.pack("<i", 2125658996)  # OpenFst's magic number
_CONSONANTS = str.maketrans("cqxz", "kkss", "aeiouyhw")
_VOWEL = re.compile("[aeiouyh]")
STAND_INS = 3
MOST_WAYS = 16  # to write one sentence in the model's words, or to read one back


class Lexicon:
    """Vosk drops an unknown word from a grammar with only a log line, so each is checked."""

    def __init__(self, folder: Path, lang: str, knows: Callable[[str], bool]) -> None:
        self._folder, self._lang, self._knows = folder, lang, knows
        self._elisions = sentences.elisions(lang)
        self.spell = lru_cache(maxsize=8192)(self._spell)
        self.stand_ins = cache(self._stand_ins)

    def _spell(self, word: str) -> str | None:
        """The word as the model writes it, in the first of these ways that it knows."""
        ways = [[word], [anyascii(word).lower()], tokens(word, self._lang)]
        short, apostrophe, rest = word.partition("'")
        if apostrophe and short in self._elisions and (known := self.spell(rest)):
            # "j accuse", then "je accuse", then "accuse".
            parts = known.split()
            ways += [[short, *parts], [self._elisions[short], *parts], parts]
        return next((" ".join(way) for way in ways if way and all(map(self._knows, way))), None)

    def joined(self, text: str, among: Container[str] | None = None) -> str:
        """Puts back together the elisions that `spell` takes apart: any, or those `among` these."""
        found: list[str] = []
        for word in text.split():
            for elided in (f"{short}'{word}" for short in self._elisions if found):
                possible = _VOWEL.match(anyascii(word)) and (among is None or elided in among)
                if possible and self.spell(elided) == f"{found[-1]} {word}":
                    found[-1] = elided
                    break
            else:
                found.append(word)
        return " ".join(found)

    def _stand_ins(self, word: str) -> list[str]:
        """Known words that sound like a word."""
        key = sound(word, self._lang)
        known, skeletons = self._index
        ranked = sorted(
            (Levenshtein.distance(key, sound(other, self._lang)), -fuzz.ratio(word, other), other)
            for other in _with_skeleton(_skeleton(word), known, skeletons)
            if other.isalpha()
        )
        return [other for distance, _, other in ranked if distance <= len(key) // 4][:STAND_INS]

    @cached_property
    def _index(self) -> tuple[str, str]:
        """All words, and their skeletons, one to a line: far smaller than two lists."""
        known = "\n".join(self._words())
        return known, _skeleton(known)

    def _words(self) -> Iterator[str]:
        """Small models keep their word list only in the header of their language model."""
        graph = self._folder / "graph"
        if (graph / "words.txt").is_file():
            with (graph / "words.txt").open(encoding="utf-8") as lines:
                yield from (line.split()[0] for line in lines)
            return
        with (graph / "Gr.fst").open("rb") as file:
            start = file.read(256).find(_SYMBOL_TABLE)
            if start < 0:
                return
            file.seek(start + 4)

            def text() -> str:
                return file.read(struct.unpack("<i", file.read(4))[0]).decode(errors="replace")

            text()  # the table's name
            _, count = struct.unpack("<qq", file.read(16))
            for _ in range(count):
                yield text()
                file.read(8)  # the word's number


class SpelledGrammar:
    """A grammar's sentences and their rivals in the model's words, and the way back from those."""

    def __init__(self, grammar: Grammar, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        commands = sentences.commands(grammar)
        texts = commands + sentences.rivals(commands, grammar.lang)
        self._spellings: dict[str, list[str]] = defaultdict(list)
        self._meanings: dict[str, list[str]] = defaultdict(list)
        for word in dict.fromkeys(word for text in texts for word in text.split()):
            self._spellings[word] = []
            if spelling := lexicon.spell(word):
                self._add(word, spelling)
        for word, stand_in in self._stand_ins(grammar):
            if stand_in not in self._meanings:
                self._add(word, stand_in)
        # A sentence with a word that cannot be spelled is left out.
        self.sentences = [way for text in texts for way in _ways(text, self._spellings)]

    def readings(self, heard: str) -> list[str]:
        """There are several where one of the model's words serves for two of the grammar's."""
        return _ways(self._lexicon.joined(heard, among=self._spellings), self._meanings)

    def _add(self, word: str, spelling: str) -> None:
        self._spellings[word].append(spelling)
        self._meanings[spelling].append(word)

    def _stand_ins(self, grammar: Grammar) -> Iterator[tuple[str, str]]:
        """For the words of names that the model lacks, and for other ways to say a player's."""
        for term in grammar.terms:
            is_player = term.kind == "player"
            for word in words(" ".join([term.name, *(term.aliases if is_player else ())])):
                sounds = [] if self._lexicon.spell(word) else [word]
                sounds += sentences.name_variants(word, grammar.lang) if is_player else []
                for one in sounds:
                    yield from ((word, other) for other in self._lexicon.stand_ins(one))


def _ways(text: str, options: Mapping[str, list[str]]) -> list[str]:
    """The text, with each word replaced by each of its options, if it is among them."""
    combinations = product(*(options.get(word, [word]) for word in text.split()))
    return [" ".join(one) for one in islice(combinations, MOST_WAYS)]


def _skeleton(text: str) -> str:
    """Consonants alone, like ones merged: a cheap first sieve for words that may sound alike."""
    letters = text if text.isascii() else anyascii(text).lower()
    return re.sub(r"(.)\1+", r"\1", letters.translate(_CONSONANTS))


def _with_skeleton(skeleton: str, known: str, skeletons: str) -> list[str]:
    pairs = zip(known.split("\n"), skeletons.split("\n"), strict=True)
    return [word for word, other in pairs if other == skeleton][:2000]
