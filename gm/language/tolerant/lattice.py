"""What each word of an utterance may be: a word of the templates, a homophone, part of a name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gm.core.names import fold
from gm.language.grammar import Grammar, Listening
from gm.language.matching import Slack
from gm.language.sounds import sound
from gm.language.tolerant.phrasing import ANY_WORD, SUSPECT, Phrasing, phrasing
from gm.language.tolerant.templates import Edge, Match, Node, Search

# What a reading pays for each liberty that it takes. A whole phrase costs 1.
SKIPPED = 0.02
HOMOPHONE = 0.1
GUESSED = 0.3  # a name from a slip, from its beginning, or from one of its words

MAX_NAME_WORDS = 6
MAX_SLIP_WORDS = 3
MAX_SLIP = 0.34  # edits per letter or sound, whatever the slack
SHORTEST_NICKNAME = 3
SHORTEST_HOMOPHONE = 4  # sounds, for a word that counts by itself: "know" is not "no"
MAX_LISTS = 12  # of players, that go on from one name
WAKE = "wake"
PLAYER, PLAYERS = "{player}", "{players}"


class Names:
    """The spellings of one kind of thing, as letters or as sounds."""

    def __init__(self, kind: str, grammar: Grammar, phrasing: Phrasing, by_sound: bool) -> None:
        self.phrasing = phrasing
        whole, parts = _spellings(kind, grammar, phrasing)
        self.by_letter: dict[str, tuple[Any, float]] = {}
        self.by_sound: dict[str, tuple[Any, float]] = {}
        for spellings, cost in ((whole, 0), (parts, GUESSED)):
            for spelling, value in spellings.items():
                words = phrasing.words(spelling)
                self.by_letter.setdefault(fold("".join(words)), (value, cost))
                if by_sound:
                    key = sound(" ".join(words), phrasing.lang)
                    self.by_sound.setdefault(key, (value, cost + HOMOPHONE))
        self._whole = [
            {key: value for key, (value, cost) in index.items() if cost < GUESSED}
            for index in (self.by_sound, self.by_letter)
        ]

    def slips(self, letters: str, sounds: str, slack: float) -> list[Any]:
        """The nearest things, of which there may be two."""
        for key, names in zip((sounds, letters), self._whole, strict=True):
            most = int(len(key) * slack / (1 - slack))
            found = process.extract(
                key, names.keys(), scorer=Levenshtein.distance, score_cutoff=most, limit=3
            )
            if near := [(name, edits) for name, edits, _ in found if edits <= len(name) * slack]:
                return [names[name] for name, edits in near if edits == near[0][1]]
        return []

    def nicknamed(self, word: str) -> list[Any]:
        """ "Nico" is Nicolas, and "Tommy" is Tom."""
        stems = {word} | {
            re.sub(r"(.)\1$", r"\1", word.removesuffix(ending))
            for ending in self.phrasing.pet_endings
            if word.endswith(ending)
        }
        beginnings = tuple(stem for stem in stems if len(stem) >= SHORTEST_NICKNAME)
        return [value for key, (value, _) in self.by_letter.items() if key.startswith(beginnings)]


class Lattice:
    def __init__(self, words: Sequence[str], listening: Listening, slack: Slack) -> None:
        self._grammar, self._slack = listening.grammar, slack
        self._phrasing = phrasing(listening.lang, listening.game)
        self._letters = [fold(word) for word in words]
        self.sounds = [sound(word, listening.lang) if slack.by_sound else "" for word in words]
        self.edges: list[dict[str, list[Edge]]] = [defaultdict(list) for _ in range(len(words) + 1)]
        self._strange = [self._add_word(at) for at in range(len(words))]
        votes = listening.expect == "yes_no"
        for kind in self._phrasing.kinds:
            for start, edge in self._names(kind):
                self.edges[start][f"{{{kind}}}"].append(edge)
                for at in range(start, edge.end) if edge.cost < GUESSED else ():
                    self.edges[at].pop(ANY_WORD, None)
                if kind == "player" and votes and listening.accused in (None, edge.value):
                    self.edges[start][SUSPECT].append(edge)
        self._add_lists_of_players()
        self.search = Search(self.edges, self._past_adverbs())
        self.wake_phrases = list(self._wake_by_sound()) if slack.by_sound else []

    def has(self, node: Node) -> bool:
        return any(match.cost < HOMOPHONE for _, match in self.matches(node))

    def matches(self, node: Node) -> Iterator[tuple[int, Match]]:
        """Each with where it starts."""
        for start in range(len(self._letters)):
            yield from ((start, match) for match in self.search.phrases(node, start))

    def players_at(self) -> list[int]:
        named = (edges.get(PLAYER, ()) for edges in self.edges)
        return [at for at, found in enumerate(named) if any(one.cost < GUESSED for one in found)]

    def names_in_full(self, kind: str, value: Any) -> bool:
        """Whether that thing is named, and not only guessed from a slip or one of its words."""
        named = (edge for edges in self.edges for edge in edges.get(f"{{{kind}}}", ()))
        return any(edge.value == value and edge.cost < GUESSED for edge in named)

    def strange(self, words: Sequence[str]) -> list[int]:
        """Where those words stand, if one of them is in no template and names nothing."""
        letters = set(map(fold, words))
        found = [at for at, word in enumerate(self._letters) if word in letters]
        return found if any(ANY_WORD in self.edges[at] for at in found) else []

    def opens_clause(self, at: int) -> bool:
        return not self._phrasing.clause_starts.first.isdisjoint(self.edges[at])

    def may_wake(self) -> bool:
        return bool(self.wake_phrases) or self.has(self._phrasing.wake)

    def _add_lists_of_players(self) -> None:
        """ "Ann, Bob and Cy"."""
        for start in reversed(range(len(self._letters))):
            for first in self.edges[start].get(PLAYER, ()):
                rest = self.edges[first.end].get(PLAYERS, [])
                if "".join(self._letters[first.end : first.end + 1]) in self._grammar.book.joiners:
                    after = self.edges[first.end + 1]
                    last = (one._replace(value=(one.value,)) for one in after.get(PLAYER, ()))
                    rest = [*last, *after.get(PLAYERS, ())]
                for end, others, cost in rest[:MAX_LISTS]:
                    if first.value not in others:
                        edge = Edge(end, (first.value, *others), first.cost + cost)
                        self.edges[start][PLAYERS].append(edge)

    def _wake_by_sound(self) -> Iterator[tuple[int, int]]:
        """Where the wake phrase was heard, however it was cut into words."""
        wake = _names(WAKE, self._grammar, self._phrasing, True)
        for start, end, _, sounds in self._spans:
            if sounds in wake.by_sound or (not start and wake.slips("", sounds, self._slack.fixed)):
                yield start, end

    def _add_word(self, at: int) -> bool:
        """Whether it is strange: in no template."""
        word, edges = self._letters[at], self.edges[at]
        stems = {f"{word[:length]}*" for length in range(2, len(word) + 1)} & self._phrasing.stems
        strange = word not in self._phrasing.vocabulary and not stems
        if self._phrasing.other_tenses.search(word):  # "I would take" is not "I take"
            edges[word].append(Edge(at + 1))
            return strange
        for symbol in [ANY_WORD] if strange else [word, *stems]:
            edges[symbol].append(Edge(at + 1))
            if self._letters[at + 1 : at + 2] == [word]:  # "I, I accuse"
                edges[symbol].append(Edge(at + 2, cost=SKIPPED))
        for symbol in self._phrasing.homophones(word, self.sounds[at]) if self.sounds[at] else ():
            edges[symbol].append(Edge(at + 1, cost=HOMOPHONE))
        return strange

    def _names(self, kind: str) -> Iterator[tuple[int, Edge]]:
        names = _names(kind, self._grammar, self._phrasing, self._slack.by_sound)
        unexplained = list(self._strange)
        for start, end, letters, sounds in self._spans if names.by_letter else ():
            # A short everyday word is itself, whatever name it sounds like.
            telling = len(sounds) >= SHORTEST_HOMOPHONE or any(self._strange[start:end])
            if exact := names.by_letter.get(letters) or (telling and names.by_sound.get(sounds)):
                unexplained[start:end] = [False] * (end - start)
                yield start, Edge(end, *exact)
        slack = 0 if kind[0].isdigit() else min(self._slack.slot, MAX_SLIP)  # numbers are short
        for start, end, letters, sounds in self._spans if slack and names.by_letter else ():
            if end - start <= MAX_SLIP_WORDS and any(unexplained[start:end]):
                guesses = names.slips(letters, sounds, slack)
                if kind == "player" and end == start + 1:
                    guesses = names.nicknamed(letters) or guesses
                # A slip should not swallow the small word beside it.
                cost = GUESSED + self._strange[start:end].count(False)
                yield from ((start, Edge(end, value, cost)) for value in dict.fromkeys(guesses))

    @cached_property
    def _spans(self) -> list[tuple[int, int, str, str]]:
        """Each run of words that could be a name: where it is, its letters and its sounds."""
        count = len(self._letters)
        return [
            (start, end, "".join(self._letters[start:end]), "".join(self.sounds[start:end]))
            for start in range(count)
            for end in range(start + 1, min(start + MAX_NAME_WORDS, count) + 1)
        ]

    def _past_adverbs(self) -> list[dict[str, list[Edge]]]:
        plain = Search(self.edges, self.edges)
        inner = [dict(edges) for edges in self.edges]
        for at in reversed(range(len(self._letters))):
            for adverb in plain.phrases(self._phrasing.adverbs, at):
                for symbol, edges in () if adverb.cost else inner[adverb.end].items():
                    further = (edge._replace(cost=edge.cost + SKIPPED) for edge in edges)
                    inner[at][symbol] = [*inner[at].get(symbol, ()), *further]
        return inner


@lru_cache(maxsize=256)
def _names(kind: str, grammar: Grammar, phrasing: Phrasing, by_sound: bool) -> Names:
    return Names(kind, grammar, phrasing, by_sound)


def _spellings(
    kind: str, grammar: Grammar, phrasing: Phrasing
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Whole names, and the parts of names that may stand for them."""
    if kind == WAKE:
        return dict.fromkeys(grammar.book.wake), {}
    whole = grammar.whole_names(kind)
    known = set(whole.values())
    synonyms = {text: value for text, value in phrasing.synonyms(kind).items() if value in known}
    return whole | grammar.loose_spellings(kind) | synonyms | whole, grammar.parts_of_names(kind)
