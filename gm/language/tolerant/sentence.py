"""An utterance with its clauses and its main words, which any reading has to account for."""

import re
from collections.abc import Collection, Iterable

from gm.language.grammar import Listening
from gm.language.matching import Slack
from gm.language.numbers import numerals
from gm.language.text import is_question
from gm.language.tolerant.lattice import Lattice
from gm.language.tolerant.segments import Segment
from gm.language.tolerant.vocabulary import vocabulary_for

MAX_WORDS = 45
_PAUSE = re.compile(r"[,;:.!?…—–()]+(?:\s|$)|,")


class Sentence:
    def __init__(self, text: str, listening: Listening, slack: Slack) -> None:
        self.text, self.book = text, listening.grammar.book
        self.vocabulary = vocabulary_for(self.book)
        self.asks = is_question(text)  # it ends with a question mark
        self.words: list[str] = []
        self.pauses = set()  # the positions that follow a comma or the like
        for part in _PAUSE.split(numerals(listening.lang).in_words(text, listening.terms)):
            self.pauses.add(len(self.words))
            self.words += self.vocabulary.words(part)
        if len(self.words) > MAX_WORDS:
            self.words = []
        self.lattice = Lattice(self.words, listening, slack)
        self.is_inquiry = self.asks or self.lattice.has(self.vocabulary.questions)

    @property
    def is_request(self) -> bool:
        """Whether it asks for something to be done: "could we…"."""
        return self.lattice.has(self.vocabulary.requests)

    def starts_clause(self, at: int) -> bool:
        return at in self.pauses or self.lattice.opens_clause(at)

    def clauses_of(self, words: Collection[int]) -> set[int]:
        """Every position in the clauses that those words are in."""
        starts = [
            at
            for at, word in enumerate(self.words)
            if at in self.pauses
            or word in self.book.joiners
            or (self.lattice.opens_clause(at) and self.topic_words([at - 1]))  # not "do I"
        ]
        clauses = map(range, starts, [*starts[1:], len(self.words)])
        return {at for clause in clauses if any(at in words for at in clause) for at in clause}

    def topic_words(self, positions: Iterable[int]) -> set[int]:
        """Those that say what it is about, unlike "the", "what" or "tell"."""
        return self._without(positions, self.vocabulary.small_words | self.vocabulary.asking_words)

    def unexplained(self, segments: Iterable[Segment], intents: Collection[str]) -> set[int]:
        """The main words of those segments that no template of those intents has."""
        vocabulary, said = self.vocabulary, {at for one in segments for at in one.words}
        known = vocabulary.small_words.union(*(vocabulary.own_words[name] for name in intents))
        if self.book.queries.issuperset(intents):
            return self._without(said, known | vocabulary.asking_words)
        # Where something is at stake, a number is only explained by the phrase that takes it.
        return self._without(said, known) | self.topic_words(said & self.lattice.numbers)

    def _without(self, positions: Iterable[int], known: frozenset[str]) -> set[int]:
        return {at for at in positions if known.isdisjoint(self.lattice.symbols_at(at))}
