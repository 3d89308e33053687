"""What each word of an utterance may be: a word of the templates, a homophone, part of a name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from gm.core.names import fold
from gm.language.grammar import Listening
from gm.language.matching import Slack
from gm.language.numbers import is_range, numerals
from gm.language.sounds import sound
from gm.language.tolerant.names import GUESSED, HOMOPHONE, SKIPPED, WAKE, name_index
from gm.language.tolerant.templates import Edge, Match, Node, Search
from gm.language.tolerant.vocabulary import IDLE, Special, vocabulary_for

MAX_NAME_WORDS = 8  # "my friends Mary Jane, Bob and Cy"
MAX_SLIP_WORDS = 3
MAX_SLIP = 0.34  # edits per letter or sound, whatever the slack
SHORTEST_HOMOPHONE = 4  # sounds, for a word that counts by itself
MAX_LISTS = 12  # of players, that go on from one name
PLAYER, PLAYERS = "{player}", "{players}"


class Lattice:
    def __init__(self, words: Sequence[str], listening: Listening, slack: Slack) -> None:
        self._grammar, self._slack = listening.grammar, slack
        self._vocabulary = vocabulary_for(listening.grammar.book)
        self._letters = [fold(word) for word in words]
        self.sounds = [sound(word, listening.lang) if slack.by_sound else "" for word in words]
        self.edges: list[dict[str, list[Edge]]] = [defaultdict(list) for _ in range(len(words) + 1)]
        self._strange = [self._add_word(at) for at in range(len(words))]
        votes = listening.expect == "yes_no"
        for kind in self._vocabulary.kinds:
            for start, edge in self._names(kind):
                self.edges[start][f"{{{kind}}}"].append(edge)
                for at in range(start, edge.end) if edge.cost < GUESSED else ():
                    self.edges[at].pop(Special.WORD, None)
                if kind == "player" and votes and listening.candidate in (None, edge.value):
                    self.edges[start][Special.CANDIDATE].append(edge)
        self._add_lists_of_players()
        self.numbers: set[int] = set()  # the positions of numbers and of lengths of time
        self._take_numbers_whole()
        for start, end, *_ in self._spans:  # any words may be new ones: `new_names` judges them
            for symbol in Special.NAME, Special.LABEL:
                self.edges[start][symbol].append(Edge(end, range(start, end)))
        self.search = Search(self.edges, self._past_adverbs())
        self.wake_phrases = list(self._wake_by_sound()) if slack.by_sound else []
        self.may_wake = bool(self.wake_phrases) or self.has(self._vocabulary.wake)

    def has(self, node: Node) -> bool:
        return any(match.cost < HOMOPHONE for _, match in self.matches(node))

    def matches(self, node: Node) -> Iterator[tuple[int, Match]]:
        """Each with where it starts."""
        for start, edges in enumerate(self.edges):
            if not node.first.isdisjoint(edges):
                yield from ((start, match) for match in self.search.phrases(node, start))

    def named(self, kind: str) -> list[object]:
        """The things of that kind that are named, and not only guessed from a slip or a part."""
        found = (edge for edges in self.edges for edge in edges.get(f"{{{kind}}}", ()))
        return [edge.value for edge in found if edge.cost < GUESSED]

    def symbols_at(self, at: int) -> set[str]:
        """What the word is as it was written, or as it sounds, with no guess about a name."""
        return {
            symbol
            for symbol, edges in self.edges[at].items()
            if symbol != Special.WORD and any(edge.cost < GUESSED for edge in edges)
        }

    def opens_clause(self, at: int) -> bool:
        return bool(self.search.phrases(self._vocabulary.clause_starts, at))

    def only_by_ear(self, start: int, match: Match) -> bool:
        """Whether it is one short word that only sounds right: "know" is not "no"."""
        by_ear = match.end == start + 1 and match.cost == HOMOPHONE and not match.slots
        return by_ear and len(self.sounds[start]) < SHORTEST_HOMOPHONE

    def past_fillers(self, start: int) -> list[int]:
        """Each position that the wake phrase, fillers and hedges lead to."""
        idle = [one.node for one in self._vocabulary.general if one.role in IDLE]
        reached = [start]
        for at in reached:
            ends = {match.end for node in idle for match in self.search.phrases(node, at)}
            ends |= {end for begin, end in self.wake_phrases if begin == at}
            reached += sorted(ends.difference(reached))
        return reached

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

    def _take_numbers_whole(self) -> None:
        """Adds lengths of time, and removes each number that is only a part of a longer one."""
        for start, end, seconds, whole in numerals(self._grammar.lang).quantities(self._letters):
            self.numbers.update(range(start, end))
            if seconds:  # it costs a little, so that "two minutes" goes to a slot for minutes
                self.edges[start][Special.SECONDS].append(Edge(end, seconds, SKIPPED))
            for at in range(start, end):
                for symbol, edges in self.edges[at].items():
                    if is_range(symbol[1:-1]):
                        edges[:] = [edge for edge in edges if (at, edge.end) == whole]

    def _wake_by_sound(self) -> Iterator[tuple[int, int]]:
        """Where the wake phrase was heard, however it was cut into words."""
        wake = name_index(WAKE, self._grammar)
        for start, end, _, sounds in self._spans:
            if sounds in wake.by_sound or (not start and wake.slips("", sounds, self._slack.fixed)):
                yield start, end

    def _add_word(self, at: int) -> bool:
        """Whether it is strange: in no template."""
        word, edges = self._letters[at], self.edges[at]
        stems = {f"{word[:length]}*" for length in range(2, len(word) + 1)} & self._vocabulary.stems
        strange = word not in self._vocabulary.known and not stems
        if self._vocabulary.other_tenses.search(word):  # "I would take" is not "I take"
            edges[word].append(Edge(at + 1))
            return strange
        for symbol in [Special.WORD] if strange else [word, *stems]:
            edges[symbol].append(Edge(at + 1))
            # "I, I accuse". A new name may well end one clause and open the next.
            if not strange and self._letters[at + 1 : at + 2] == [word]:
                edges[symbol].append(Edge(at + 2, cost=SKIPPED))
        for key in (self.sounds[at], f"={word}") if self.sounds[at] else ():
            for symbol in self._vocabulary.sounding_like.get(key, ()):
                edges[symbol].append(Edge(at + 1, cost=HOMOPHONE))
        return strange

    def _names(self, kind: str) -> Iterator[tuple[int, Edge]]:
        names = name_index(kind, self._grammar)
        unexplained = list(self._strange)
        for start, end, letters, sounds in self._spans if names.by_letter else ():
            # A short everyday word is itself, whatever name it sounds like.
            telling = len(sounds) >= SHORTEST_HOMOPHONE or any(self._strange[start:end])
            by_sound = sounds and telling and names.by_sound.get(sounds)
            if exact := names.by_letter.get(letters) or by_sound:
                unexplained[start:end] = [False] * (end - start)
                yield start, Edge(end, *exact)
        slack = 0 if is_range(kind) else min(self._slack.slot, MAX_SLIP)  # numbers are short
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
            for adverb in plain.phrases(self._vocabulary.adverbs, at):
                for symbol, edges in () if adverb.cost else inner[adverb.end].items():
                    further = (edge._replace(cost=edge.cost + SKIPPED) for edge in edges)
                    inner[at][symbol] = [*inner[at].get(symbol, ()), *further]
        return inner
