"""What a sentence to the game master is about, when no phrase fits: key words, in any order."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gm.games.base import Intent
from gm.language import signup
from gm.language.tolerant.lattice import HOMOPHONE, Lattice
from gm.language.tolerant.phrasing import Phrasing, Role
from gm.language.tolerant.pieces import Piece
from gm.language.tolerant.templates import Node

NEW_NAME = frozenset(["{name}"])
_FORBIDDING = (Role.VETO, Role.NEGATION, Role.DISMISSAL)
_CAPITALISED = re.compile(r"(?<![\w-])[A-ZÀ-Þ][\w-]+(?: [A-ZÀ-Þ][\w-]+)*")


@dataclass(frozen=True)
class Gist:
    intent: Intent
    words: frozenset[int]  # those that it accounts for


class Gists:
    def __init__(
        self, text: str, lattice: Lattice, pieces: Sequence[Piece], phrasing: Phrasing
    ) -> None:
        self._text, self._lattice, self._pieces, self._phrasing = text, lattice, pieces, phrasing
        self._wake = _positions(one for one in pieces if one.role is Role.WAKE)

    def best(self, wanted: Collection[str]) -> Gist | None:
        """The one that accounts for most words. Of two that do, the one listed first."""
        return max(self._all(wanted), key=lambda gist: len(gist.words), default=None)

    def _all(self, wanted: Collection[str]) -> Iterator[Gist]:
        for name, rules in self._phrasing.gists.items():
            for keys in rules if name in wanted else ():
                gist = self._match(name, keys)
                if gist and (name in self._phrasing.book.queries or self._is_plain(gist)):
                    yield gist

    def _match(self, name: str, keys: Sequence[Node]) -> Gist | None:
        """Each key takes its longest match among the words that are left."""
        taken: set[int] = set(self._wake)
        slots: dict[str, Any] = {}
        for key in keys:
            if key.first == NEW_NAME:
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

    def _is_plain(self, gist: Gist) -> bool:
        """Nothing else in the sentence takes it back, or brings in another player or matter."""
        asking = self._lattice.matches(self._phrasing.requests)
        meant = gist.words.union(*(range(start, match.end) for start, match in asking))
        if any(one.role in _FORBIDDING and _positions([one]) - meant for one in self._pieces):
            return False
        other = self._lattice.matches(self._phrasing.other_matters)
        others = [start for start, match in other if match.cost < HOMOPHONE]
        return meant.issuperset([*others, *self._lattice.players_at()])


def _positions(pieces: Iterable[Piece]) -> set[int]:
    return {at for piece in pieces for at in range(piece.start, piece.end)}
