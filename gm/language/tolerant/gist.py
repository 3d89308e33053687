"""What a sentence to the game master is about, when no phrase fits: key words, in any order."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gm.core.game import Intent
from gm.language import signup
from gm.language.text import is_question
from gm.language.tolerant.lattice import HOMOPHONE, Lattice
from gm.language.tolerant.phrasing import QUESTION, Phrasing, Role
from gm.language.tolerant.pieces import Piece
from gm.language.tolerant.templates import Node

NEW_NAME = frozenset(["{name}"])
_FORBIDDING = (Role.VETO, Role.NEGATION, Role.DISMISSAL)
_CAPITALISED = re.compile(r"(?<![\w-])[A-ZÀ-Þ][\w-]+(?: [A-ZÀ-Þ][\w-]+)*")


@dataclass(frozen=True)
class Gist:
    intent: Intent
    words: frozenset[int]  # those that it accounts for

    def beats(self, phrases: Sequence[Piece], shaky: bool) -> bool:
        """Whether it is likelier than a phrase that leaves words over.

        It takes less if that is `shaky`: it names nothing, and no key words bear it out.
        """
        if len(self.words) > max((one.end - one.start for one in phrases), default=0):
            return True
        adds = len(self.words) > 1 and not self.words <= _positions(phrases)
        return adds and (shaky or bool(self.intent.slots))


class Gists:
    def __init__(
        self, text: str, lattice: Lattice, pieces: Sequence[Piece], phrasing: Phrasing
    ) -> None:
        self._text, self._lattice, self._pieces, self._phrasing = text, lattice, pieces, phrasing
        self._wake = _positions(one for one in pieces if one.role is Role.WAKE)
        self._asks = is_question(text) or lattice.has(phrasing.questions)

    def best(self, wanted: Collection[str]) -> Gist | None:
        """The one that accounts for most words. Of two that do, the one listed first."""
        return max(self._all(wanted), key=lambda gist: len(gist.words), default=None)

    def _all(self, wanted: Collection[str]) -> Iterator[Gist]:
        for name, rules in self._phrasing.gists.items():
            for keys in rules if name in wanted else ():
                gist = self._match(name, keys)
                holds = self._is_asked if name in self._phrasing.book.queries else self._is_plain
                if gist and holds(gist):
                    yield gist

    def _match(self, name: str, keys: Sequence[Node]) -> Gist | None:
        """Each key takes its longest match among the words that are left."""
        taken: set[int] = set(self._wake)
        slots: dict[str, Any] = {}
        for key in keys:
            if key.first == NEW_NAME or (key.first == {QUESTION} and self._asks):
                continue
            free = [
                (range(start, match.end), match)
                for start, match in self._lattice.matches(key)
                if taken.isdisjoint(range(start, match.end))
                and (match.slots or match.cost < HOMOPHONE or match.end > start + 1)
            ]
            if free:
                span, match = max(free, key=lambda one: len(one[0]) - one[1].cost)
                taken.update(span)
                slots |= match.slots
            elif not key.optional:
                return None
        if any(key.first == NEW_NAME for key in keys):
            names = self._new_names(taken)
            if not names or (names[1:] and name != "join"):
                return None
            slots |= signup.name_slots(names)
        return Gist(Intent(name, slots), frozenset(taken - self._wake))

    def _new_names(self, taken: set[int]) -> list[str]:
        """Only its capital tells a new name from any other word that no template has."""
        names = []
        for written in _CAPITALISED.findall(self._text):
            own = {
                word: self._lattice.strange(self._phrasing.words(word)) for word in written.split()
            }
            name = " ".join(
                word for word, where in own.items() if where and taken.isdisjoint(where)
            )
            if name and signup.plain_names(name, self._phrasing.lang) and name not in names:
                names.append(name)
                taken.update(*own.values())
        return names

    def _is_asked(self, gist: Gist) -> bool:
        """A wrong answer costs little. Still, "who was the spy last round" is not about rounds."""
        vetoes = _positions(one for one in self._pieces if one.role is Role.VETO)
        return len(gist.words) > 1 or vetoes.isdisjoint(gist.words)

    def _is_plain(self, gist: Gist) -> bool:
        """Nothing else in the sentence takes it back, or brings in another player or matter."""
        asking = self._lattice.matches(self._phrasing.requests)
        meant = gist.words.union(*(range(start, match.end) for start, match in asking))
        if any(one.role in _FORBIDDING and _positions([one]) - meant for one in self._pieces):
            return False
        other = self._lattice.matches(self._phrasing.other_matters)
        others = [match.end - 1 for _, match in other if match.cost < HOMOPHONE]
        return meant.issuperset([*others, *self._lattice.players_at()])


def _positions(pieces: Iterable[Piece]) -> set[int]:
    return {at for piece in pieces for at in range(piece.start, piece.end)}
