"""A run of words, with the names and numbers that rules can find in it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from gm.core.names import fold
from gm.language.grammar import Listening
from gm.language.matching import Slack
from gm.language.numbers import Quantity, numerals
from gm.language.reader.names import WAKE, NameIndex, name_index
from gm.language.sounds import token_sound
from gm.language.text import APOSTROPHES, tokens

MAX_NAME_WORDS = 8
MAX_SLIP_WORDS = 3
MAX_SLIP = 0.34  # edits per letter or sound, whatever the slack
SHORTEST_HOMOPHONE = 4  # sounds: a shorter everyday word is itself, whatever it sounds like
_WORD = re.compile(r"""[^\s,.;:!?…—–()"«»“”'/&+，、-]+'?""")
_PAUSES = str.maketrans(";:—–(，、!…", ",,,,,,,..")


class Word(NamedTuple):
    text: str  # in lower case, and in letters if it is a number
    start: int  # in the sentence's text
    end: int
    pause: str  # the punctuation after it, as one of , . ? or nothing


@dataclass(frozen=True)
class Mention:
    words: range
    kind: str
    values: tuple[Any, ...]  # several if it could be any of them
    guessed: bool  # from a slip, a nickname, or one word of a longer name


class Sentence:
    def __init__(
        self, text: str, listening: Listening, slack: Slack, everyday: Collection[str]
    ) -> None:
        """An `everyday` word is never taken for a slip."""
        self.listening, self.slack, self.book = listening, slack, listening.grammar.book
        self.text = unicodedata.normalize("NFC", text).translate(APOSTROPHES)
        self.words = list(self._words())
        self.everyday = everyday
        self.letters = [fold(word.text) for word in self.words]
        self._strange = [letters not in everyday for letters in self.letters]
        self._sounds = [
            token_sound(word.text, listening.lang) if slack.by_sound else "" for word in self.words
        ]

    def written(self, words: range) -> str:
        return self.text[self.words[words[0]].start : self.words[words[-1]].end].rstrip("'")

    @cached_property
    def names(self) -> dict[str, NameIndex]:
        terms = defaultdict(list)
        for term in self.listening.terms:
            terms[term.kind].append(term)
        return {kind: name_index(kind, tuple(terms[kind]), self.book) for kind in (*terms, WAKE)}

    @cached_property
    def quantities(self) -> list[Quantity]:
        return list(numerals(self.listening.lang).quantities(self.letters))

    @cached_property
    def mentions(self) -> list[Mention]:
        """Of one kind, no two overlap: a name comes before a guess, and then the longer."""
        kept: list[Mention] = []
        for kind in self.names:
            taken: set[int] = set()
            for one in sorted(self._mentions(kind), key=lambda one: (one.guessed, -len(one.words))):
                if taken.isdisjoint(one.words):
                    kept.append(one)
                    taken.update(one.words)
        return kept

    def marks(self) -> list[list[str]]:
        """What the network is told of each word, besides its spelling."""
        found = [["capital"] if self.text[word.start].isupper() else [] for word in self.words]
        candidate, votes = self.listening.candidate, self.listening.expect == "yes_no"
        # "It's Simon" may be a vote. In a request, he is a player like any other.
        called = any(one.kind == WAKE for one in self.mentions)
        for one in self.mentions:
            marks = [f"near {one.kind}" if one.guessed else one.kind]
            anybody = candidate is None and votes and one.kind == "player"
            marks += ["candidate"] * (not called and (anybody or candidate in one.values))
            for at in one.words:
                found[at] += marks
        for quantity in self.quantities:
            for at in range(quantity.start, quantity.end):
                found[at].append("number")
        return found

    def guesses(self, kind: str, words: range, slack: float) -> tuple[Any, ...]:
        names, (letters, sounds) = self.names[kind], self._keys(words)
        short = names.nicknamed(letters) if kind == "player" and len(words) == 1 else ()
        return tuple(dict.fromkeys(short or names.slips(letters, sounds, min(slack, MAX_SLIP))))

    def _mentions(self, kind: str) -> Iterator[Mention]:
        names = self.names[kind]
        slack = self.slack.fixed if kind == WAKE else self.slack.slot
        for words, letters, sounds in self._spans:
            strange = self._strange[words.start : words.stop]
            telling = sounds and (len(sounds) >= SHORTEST_HOMOPHONE or any(strange))
            if value := names.whole.get(letters) or (telling and names.by_sound().get(sounds)):
                yield Mention(words, kind, (value,), guessed=False)
            elif value := names.parts.get(letters):
                yield Mention(words, kind, (value,), guessed=kind != "player")
            elif (
                slack
                and len(words) <= MAX_SLIP_WORDS
                and (kind == WAKE or (all(strange) if kind == "player" else any(strange)))
                and (values := self.guesses(kind, words, slack))
            ):
                yield Mention(words, kind, values, guessed=kind != WAKE)

    @cached_property
    def _spans(self) -> list[tuple[range, str, str]]:
        """Each run of words that could be a name, with its letters and its sounds."""
        count = len(self.words)
        spans = (
            range(start, end)
            for start in range(count)
            for end in range(start + 1, min(start + MAX_NAME_WORDS, count) + 1)
        )
        return [(words, *self._keys(words)) for words in spans]

    def _keys(self, words: range) -> tuple[str, str]:
        part = slice(words.start, words.stop)
        return "".join(self.letters[part]), "".join(self._sounds[part])

    def _words(self) -> Iterator[Word]:
        lang = self.listening.lang
        text = numerals(lang).in_words(self.text, self.listening.terms)
        origins = _origins(self.text, text)
        found = [(one, parts) for one in _WORD.finditer(text) if (parts := tokens(one[0], lang))]
        ends = [*(match.start() for match, _ in found[1:]), len(text)]
        for (match, parts), end in zip(found, ends, strict=False):
            signs = text[match.end() : end].translate(_PAUSES)
            pause = next((sign for sign in "?.," if sign in signs), "")
            span = origins[match.start()], origins[match.end() - 1] + 1
            yield from (Word(part, *span, "") for part in parts[:-1])
            yield Word(parts[-1], *span, pause)


def _origins(text: str, rewritten: str) -> Sequence[int]:
    """Where each character comes from, so that a new name is kept as it was typed."""
    if text == rewritten:
        return range(len(text))
    return [
        min(step.src_start + at, max(step.src_end - 1, 0))
        for step in Levenshtein.opcodes(text, rewritten)
        for at in range(step.dest_end - step.dest_start)
    ]
