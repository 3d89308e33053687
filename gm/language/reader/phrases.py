"""Finds a table's own phrases in a remark. The model has never seen them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import hassil

from gm.core.names import fold
from gm.language.grammar import FREE_TALK
from gm.language.intent import Intent
from gm.language.numbers import is_range, numerals
from gm.language.own_phrases import FILL_NOTHING, KEYWORDS, OwnPhrases, Phrase, own_phrases
from gm.language.phrasebook import Phrasebook
from gm.language.reader.clauses import intents_of, listened_for
from gm.language.reader.names import WAKE
from gm.language.reader.sentence import Sentence
from gm.language.reader.slots import Filling, kind_of
from gm.language.text import tokens

MAX_LEFT_OVER = 2  # main words beside `keywords`
MAX_NEW_WORDS = 4  # in a {name} or a {label}


class Match(NamedTuple):
    end: int
    slots: tuple[tuple[str, range], ...] = ()


def own_command(said: Sentence) -> tuple[Intent | None, bool]:
    """The best of them, and whether it accounts for each word that matters."""
    own = own_phrases(said.book)
    if not own.phrases:
        return None, False
    text = numerals(said.book.lang).in_words(said.text, said.listening.terms)
    plain = ", ".join(map(own.plain, re.split(r"[,;.!?]", text)))
    search = _Search(Sentence(plain, said.listening, said.slack, said.everyday), own)
    wanted = listened_for(said.listening)
    found = (
        one for phrase in own.phrases if phrase.command.key in wanted for one in search(phrase)
    )
    left, _, intent = min(found, key=lambda one: one[:2], default=(1, 0, None))
    return intent, not left


class _Search:
    def __init__(self, sentence: Sentence, own: OwnPhrases) -> None:
        self._sentence, self._own, self._book = sentence, own, sentence.book
        self._wake = {at for one in sentence.mentions if one.kind == WAKE for at in one.words}
        self._called = bool(self._wake) or sentence.listening.awake
        small = own.language["fillers"] + own.language["small_words"] * self._called
        self._small = set(map(fold, small.split()))
        self._rule = cache(lambda name, at: self._matches(own.rules[name], at))

    def __call__(self, phrase: Phrase) -> Iterator[tuple[int, int, Intent]]:
        """With how many main words it leaves over, and then how many words in all."""
        sentence, listening = self._sentence, self._sentence.listening
        asked = listening.expect not in FREE_TALK and phrase.group != KEYWORDS
        overheard = (phrase.group == "say" or asked) and not listening.needs_wake
        if not (self._called or overheard or phrase.command.key in listening.grammar.answers):
            return
        left = set(range(len(sentence.words))) - self._wake
        filling = Filling(sentence, phrase.command)
        for key in phrase.keys:
            free = [
                (range(start, one.end), one.slots)
                for start in sorted(left) or [0]
                for one in self._matches(key, start)
                if left.issuperset(range(start, one.end))
            ]
            if not free:
                return
            words, slots = max(free, key=lambda one: (len(one[0]), -len(one[1])))
            left -= set(words)
            for slot, run in slots:
                self._fill(filling, slot, run)
        for slot, value in phrase.settled.items():
            if value:
                filling.settle(slot, value)
        main = [at for at in sorted(left) if sentence.letters[at] not in self._small]
        negated = self._book.negation.search(" ".join(sentence.words[at].text for at in main))
        # A phrase may be followed by a pause and then any remark, though not led up to by one.
        apart = words and sentence.words[words[-1]].pause and all(at > words[-1] for at in main)
        fits = len(main) <= MAX_LEFT_OVER and not negated if phrase.group == KEYWORDS else apart
        options, missing = intents_of(filling)
        if (fits or not main) and len(left) < len(sentence.words) - len(self._wake) and not missing:
            yield len(main), len(left), options[0]

    def _fill(self, filling: Filling, slot: str, run: range) -> None:
        if slot in FILL_NOTHING or slot.startswith("a_"):
            return
        if slot == "players":
            for one in self._sentence.mentions:
                if one.kind == "player" and one.words.start in run:
                    filling.take("player", one.words)
        elif value := self._listed(slot).get("".join(self._sentence.letters[run.start : run.stop])):
            filling.settle(slot, value)
        else:
            filling.take(slot, run)

    def _matches(self, part: hassil.Expression, at: int) -> set[Match]:
        match part:
            case hassil.TextChunk():
                words, letters = (
                    _words(part.text, self._own, self._book.lang),
                    self._sentence.letters,
                )
                heard = letters[at : at + len(words)]
                same = len(heard) == len(words) and all(map(_is_word, words, heard))
                return {Match(at + len(words))} if same else set()
            case hassil.RuleReference():
                return self._rule(part.rule_name, at)
            case hassil.ListReference(list_name=slot):
                return {Match(end, ((slot, range(at, end)),)) for end in self._ends(slot, at)}
            case hassil.Alternative():
                return {one for item in part.items for one in self._matches(item, at)}
        assert isinstance(part, hassil.Sequence)
        found = {Match(at)}
        for item in part.items:
            found = {
                Match(more.end, one.slots + more.slots)
                for one in found
                for more in self._matches(item, one.end)
            }
        return found

    def _ends(self, slot: str, at: int) -> list[int]:
        sentence, slot = self._sentence, slot.removeprefix("a_")
        kind, count = kind_of(slot, self._book), len(sentence.words)
        if slot == "question":
            return [at]
        if slot == "word":
            return [at + 1] if at < count and sentence.letters[at] not in sentence.everyday else []
        if kind in ("name", "label"):
            ends = range(at + 1, min(at + MAX_NEW_WORDS, count) + 1)
            return [
                end for end in ends if sentence.letters[at] not in self._small or kind == "label"
            ]
        if kind == "seconds":
            return [one.end for one in sentence.quantities if one.start == at and one.seconds]
        if is_range(kind):
            return [one.number[1] for one in sentence.quantities if one.number and one.start == at]
        if listed := self._listed(slot):
            return [
                e for e in range(at + 1, count + 1) if "".join(sentence.letters[at:e]) in listed
            ]
        things = [one for one in sentence.mentions if one.kind == kind]
        if slot in FILL_NOTHING:
            things = [
                one for one in sentence.mentions if sentence.listening.candidate in one.values
            ]
        first = [one.words.stop for one in things if one.words.start == at]
        later = [one.words.stop for one in things if one.words.start > at]
        return later if slot == "players" and first else first * (slot != "players")

    def _listed(self, slot: str) -> dict[str, str]:
        kind = kind_of(slot, self._book)
        return (
            {}
            if is_range(kind) or kind in self._sentence.names
            else _values(kind, self._book, self._own)
        )


@cache
def _values(kind: str, book: Phrasebook, own: OwnPhrases) -> dict[str, str]:
    return {fold(own.plain(text)): value for text, value in book.fixed_list(kind).items()}


@cache
def _words(text: str, own: OwnPhrases, lang: str) -> list[str]:
    parts = (
        [word] if word.endswith("*") else tokens(own.plain(word), lang) for word in text.split()
    )
    return [fold(word) + "*" * word.endswith("*") for part in parts for word in part]


def _is_word(wanted: str, heard: str) -> bool:
    return heard.startswith(wanted[:-1]) if wanted.endswith("*") else heard == wanted
