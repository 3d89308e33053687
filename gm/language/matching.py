"""Finds the sentences of a grammar that a whole utterance could be.

Text is compared as a string of letters or of sounds, with no spaces, because recognizers cut
words wherever they like. Each part of a sentence has to fit by itself: a long lead-in that
fits well never makes up for a name that does not.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gm.core.names import fold
from gm.language.grammar import Grammar
from gm.language.intent import Intent
from gm.language.numbers import is_range, numerals
from gm.language.phrasebook import Pattern, Slot
from gm.language.sounds import token_sound
from gm.language.text import tokens

MAX_TOKENS = 40  # no command is longer
MAX_CLAUSES = 4
BEAM = 6  # readings kept at each point of the search


@dataclass(frozen=True)
class Slack:
    """How unlike the grammar an utterance may be, in edits per letter or sound."""

    by_sound: bool
    fixed: float
    slot: float


EXACT = Slack(by_sound=False, fixed=0, slot=0)
TYPED = Slack(by_sound=False, fixed=0, slot=0.22)


@dataclass(frozen=True)
class Reading:
    """One way to take an utterance. With no clause, it is the wake phrase alone."""

    clauses: tuple[Intent, ...] = ()
    text: str = ""  # the sentence as the grammar spells it
    cost: int = 0  # edits between that and the utterance
    woke: bool = False
    everyday: bool = False

    def __add__(self, later: "Reading") -> "Reading":
        return Reading(
            self.clauses + later.clauses,
            f"{self.text} {later.text}".strip().replace("' ", "'"),
            self.cost + later.cost,
            self.woke or later.woke,
            self.everyday if self.clauses else later.everyday,
        )


class Matcher:
    def __init__(self, grammar: Grammar, slack: Slack) -> None:
        self.grammar, self.slack = grammar, slack
        lang = grammar.lang
        self.token_key: Callable[[str], str] = (
            (lambda token: token_sound(token, lang)) if slack.by_sound else fold
        )
        self.key = cache(lambda text: "".join(map(self.token_key, tokens(text, lang))))
        self.lists: dict[str, dict[str, tuple[str, Any]]] = {}
        for kind, spellings in grammar.lists.items():
            entries = self.lists[kind] = {}
            for spelling, value in [*spellings.items(), *grammar.loose_spellings(kind).items()]:
                entries.setdefault(self.key(spelling), (spelling, value))
        self.keys = {kind: list(entries) for kind, entries in self.lists.items()}
        self.longest = {kind: max(map(len, keys), default=0) for kind, keys in self.keys.items()}
        intents = {pattern.intent for pattern in grammar.patterns}
        self.lead_ins = {name: bag for name in intents if (bag := grammar.book.lead_in(name))}
        self.patterns = [(self._sure_start(pattern), pattern) for pattern in grammar.patterns]

    def _sure_start(self, pattern: Pattern) -> str:
        """What an utterance must begin with to be that pattern, which rules most of them out."""
        first = pattern.parts[0]
        return "" if isinstance(first, Slot) or self.slack.fixed else self.key(first)

    def _tokens(self, text: str) -> list[str]:
        lang = self.grammar.lang
        return tokens(numerals(lang).in_words(text, self.grammar.terms), lang)

    def wordings(self, text: str) -> list[Reading]:
        """Best first. Several may mean the same."""
        heard = self._tokens(text)
        if not 0 < len(heard) <= MAX_TOKENS:
            return []
        return sorted(_Search(self, heard).sentences(), key=lambda reading: reading.cost)

    def readings(self, text: str) -> list[Reading]:
        """Best first, one for each meaning."""
        best: dict[str, Reading] = {}
        for reading in self.wordings(text):
            kept = best.setdefault(meaning := repr((reading.clauses, reading.woke)), reading)
            fuller = len(reading.text) > len(kept.text) and reading.everyday == kept.everyday
            if reading.cost == kept.cost > 0 and fuller:  # it explains more of what was heard
                best[meaning] = reading
        return list(best.values())

    def beginnings(self, text: str) -> list[tuple[Reading, str]]:
        """The sentences that the text starts, each with the slot that it stops before."""
        heard = self._tokens(text)
        if not 0 < len(heard) <= MAX_TOKENS:
            return []
        return sorted(_Search(self, heard).beginnings(), key=lambda found: found[0].cost)

    @cached_property
    def cut_patterns(self) -> list[tuple[str, Pattern]]:
        return [(self._sure_start(pattern), pattern) for pattern in self.missing]

    @cached_property
    def missing(self) -> dict[Pattern, str]:
        """Each pattern up to its last slot, with and without the article, and that slot."""
        found: dict[Pattern, str] = {}
        for pattern in self.grammar.patterns:
            slots = [(i, part) for i, part in enumerate(pattern.parts) if isinstance(part, Slot)]
            if not slots or not slots[-1][0] or pattern.group == "then":
                continue
            cut, slot = slots[-1]
            *head, last = pattern.parts[:cut]
            endings = [last]
            if isinstance(last, str):
                shorter, _, word = last.rpartition(" ")
                endings += [shorter] if shorter and word in self.grammar.book.articles else []
            for ending in endings:
                found.setdefault(replace(pattern, parts=(*head, ending)), slot.name)
        return found

    def opens_with_wake(self, text: str) -> bool:
        """Whether the utterance opens with the wake phrase, whatever follows."""
        heard = self._tokens(text)[:MAX_TOKENS]
        search = _Search(self, heard)
        return any(r.woke and end in search.edges for end, r in search.openings())


@lru_cache(maxsize=32)
def matcher(grammar: Grammar, slack: Slack) -> Matcher:
    return Matcher(grammar, slack)


Found = tuple[int, Reading]  # where a reading ends


class _Search:
    """The search for one utterance. Positions are offsets into its key."""

    def __init__(self, matcher: Matcher, heard: list[str]) -> None:
        self.matcher, self.book, self.heard = matcher, matcher.grammar.book, heard
        keys = [matcher.token_key(token) for token in heard]
        self.key = "".join(keys)
        self.edges = [0, *accumulate(map(len, keys))]
        self.fixed = cache(self._fixed)
        self.fillings = cache(self._fillings)
        self.rest = cache(self._rest)

    def sentences(self) -> Iterator[Reading]:
        for start, opening in self.openings():
            if opening.woke and start == len(self.key):
                yield opening
            for clause in self._clauses(start, depth=0):
                yield opening + clause

    def beginnings(self) -> Iterator[tuple[Reading, str]]:
        for start, opening in self.openings():
            for lead_in, begin, pattern in self._may_begin(self.matcher.cut_patterns, start):
                for end, clause in self._clause(pattern, begin):
                    if end == len(self.key):
                        yield opening + lead_in + clause, self.matcher.missing[pattern]

    def openings(self) -> list[Found]:
        """What may come before a command: a hesitation, the wake phrase, a "please"."""
        found = self._with_openers([(0, Reading())])
        woken = [
            (end, before + replace(wake, woke=True))
            for start, before in found
            for phrase in self.book.wake
            for end, wake in self.fixed(phrase, start)
        ]
        return found + self._with_openers(_cheapest(woken))

    def _with_openers(self, found: list[Found]) -> list[Found]:
        return found + [
            (end, before + opener)
            for start, before in found
            for end, opener in self._whole_words(self.book.openers, start)
        ]

    def _whole_words(self, phrases: list[str], start: int) -> Iterator[Found]:
        """Small words are matched exactly, or they would soak up every stray sound."""
        for phrase in phrases:
            end = start + len(self.matcher.key(phrase))
            if self.key[start:end] == self.matcher.key(phrase) and end in self.edges:
                yield end, Reading(text=phrase)

    def _clauses(self, start: int, depth: int) -> Iterator[Reading]:
        """Readings of everything from `start` on, that begin with a clause."""
        for lead_in, begin, pattern in self._may_begin(self.matcher.patterns, start):
            chained = pattern.intent in self.book.chained
            if (depth and not chained) or (pattern.group == "then" and not depth):
                continue
            for end, clause in self._clause(pattern, begin):
                for rest in self.rest(end, depth + 1 if chained else MAX_CLAUSES):
                    yield lead_in + clause + rest

    def _may_begin(
        self, patterns: list[tuple[str, Pattern]], start: int
    ) -> Iterator[tuple[Reading, int, Pattern]]:
        """The patterns worth trying here, each after the lead-ins that it allows."""
        starts = {name: self._lead_in(start, bag) for name, bag in self.matcher.lead_ins.items()}
        at_once = [(start, Reading())]
        for sure_start, pattern in patterns:
            for begin, lead_in in starts.get(pattern.intent, at_once):
                if self.key.startswith(sure_start, begin):
                    yield lead_in, begin, pattern

    def _lead_in(self, start: int, bag: frozenset[str]) -> list[Found]:
        found = [(start, Reading())]
        if start in self.edges:
            first = self.edges.index(start)
            for index in range(first, len(self.heard)):
                if fold(self.heard[index]) not in bag:
                    break
                found.append(
                    (self.edges[index + 1], found[-1][1] + Reading(text=self.heard[index]))
                )
        return found

    def _clause(self, pattern: Pattern, start: int) -> Iterator[Found]:
        partial: list[tuple[int, Reading, dict[str, Any]]] = [(start, Reading(), {})]
        for part in pattern.parts:
            if isinstance(part, Slot):
                kind = self.book.slot_kinds[part.name]
                partial = [
                    (end, before + filling, {**slots, part.name: value})
                    for position, before, slots in partial
                    for end, filling, value in self.fillings(kind, position)
                ]
            else:
                partial = [
                    (end, before + words, slots)
                    for position, before, slots in partial
                    for end, words in self.fixed(part, position)
                ]
            if not partial:
                return
            if len(partial) > 4 * BEAM:
                partial.sort(key=lambda found: 2 * found[1].cost - found[0])
                del partial[4 * BEAM :]
        everyday = pattern.group == "everyday"
        for end, reading, slots in partial:
            yield end, replace(reading, clauses=(Intent(pattern.intent, slots),), everyday=everyday)

    def _rest(self, start: int, depth: int) -> list[Reading]:
        """What may follow a clause: nothing, a "please", the wake phrase, another clause."""
        if start == len(self.key):
            return [Reading()]
        closings = [
            *self._whole_words(self.book.closers, start),
            *((end, replace(r, woke=True)) for end, r in self._whole_words(self.book.wake, start)),
        ]
        found = [reading for end, reading in closings if end == len(self.key)]
        if depth < MAX_CLAUSES:
            for end, joiner in [(start, Reading()), *self._whole_words(self.book.joiners, start)]:
                found += [joiner + clause for clause in self._clauses(end, depth)]
        return sorted(found, key=lambda reading: reading.cost)[:BEAM]

    def _fixed(self, text: str, start: int) -> list[Found]:
        key = self.matcher.key(text)
        allowed = int(len(key) * self.matcher.slack.fixed)
        if not allowed:
            is_there = self.key.startswith(key, start)
            return [(start + len(key), Reading(text=text))] if is_there else []
        last = min(start + len(key) + allowed, len(self.key))
        return [
            (end, Reading(text=text, cost=cost))
            for end in range(start + len(key) - allowed, last + 1)
            if (cost := Levenshtein.distance(key, self.key[start:end], score_cutoff=allowed))
            <= allowed
        ]

    def _fillings(self, kind: str, start: int) -> list[tuple[int, Reading, Any]]:
        found = self._nearest(kind, start)
        if not is_range(kind):
            return found
        # A word may be a slip for a number, but a number is never cut, or taken for another.
        return [
            (end, reading, value)
            for end, reading, value in found
            if all(
                (start, end) == whole and not reading.cost
                for begins, ends, whole in self._numbers
                if begins < end and start < ends
            )
        ]

    @cached_property
    def _numbers(self) -> list[tuple[int, int, tuple[int, ...]]]:
        """Where each quantity begins and ends, and where its number does if it is a whole one."""
        at, words = self.edges, [fold(token) for token in self.heard]
        return [
            (at[one.start], at[one.end], tuple(at[i] for i in one.number or ()))
            for one in numerals(self.book.lang).quantities(words)
        ]

    def _nearest(self, kind: str, start: int) -> list[tuple[int, Reading, Any]]:
        slack, found = self.matcher.slack.slot, []
        longest = int(self.matcher.longest[kind] * (1 + slack))
        ends = range(start + 1, min(start + longest, len(self.key)) + 1)
        if not slack:
            entries = ((end, self.matcher.lists[kind].get(self.key[start:end])) for end in ends)
            return [(end, Reading(text=entry[0]), entry[1]) for end, entry in entries if entry]
        for end in ends if self.matcher.slack.by_sound else filter(self.edges.__contains__, ends):
            for key, cost, _ in process.extract(
                self.key[start:end],
                self.matcher.keys[kind],
                scorer=Levenshtein.distance,
                score_cutoff=int((end - start) * slack / (1 - slack)),
                limit=3,
            ):
                if cost <= len(key) * slack:
                    spelling, value = self.matcher.lists[kind][key]
                    found.append((end, Reading(text=spelling, cost=int(cost)), value))
        return found


def _cheapest(found: list[Found]) -> list[Found]:
    """The best reading for each end."""
    best: dict[int, Reading] = {}
    for end, reading in sorted(found, key=lambda item: item[1].cost):
        best.setdefault(end, reading)
    return list(best.items())
