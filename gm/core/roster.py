"""Who sits where, and under what name: the same before a game, during it and after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Self, TypeVar

from gm.core.commands import Join, Leave, MoveSeat, Rename, SwapSeats
from gm.core.events import Event
from gm.core.names import fault, same_name, tidy
from gm.core.question import Choice, confirmation
from gm.core.step import Refusal, Step

T = TypeVar("T")


class Joined(Event, line="joined"):
    published = ("player", "players")

    kind: str  # "now", "next_round", "last_round", or "with_others", which has no words
    player: str
    players: Sequence[str]


class Left(Event, line="left"):
    published = ("player", "players")

    kind: str  # "player", "spy", or "with_others"
    player: str
    players: Sequence[str]


class Welcome(Event, line="welcome"):
    kind: str  # as for one
    players: Sequence[str]


class Farewell(Event, line="farewell"):
    kind: str
    players: Sequence[str]


class Renamed(Event, line="renamed"):
    published = ("was", "player", "players")

    was: str
    player: str
    players: Sequence[str]


class Reseated(Event, line="reseated"):
    published = ("players",)

    players: Sequence[str]


class AskRenaming(Event, line="ask.renaming"):
    was: str
    player: str


class UndoneRenaming(Event, line="undone.renaming"):
    player: str


class NameTaken(Event, line="refused.name_taken"):
    twin: str


class NotNeighbours(Event, line="refused.not_neighbours"):
    players: Sequence[str]


class PlayerName(str):
    """A name that comes from the roster, and so follows its player when they are renamed.

    A place or a role may be called what a player is, and stays as it is.
    """


@dataclass(frozen=True)
class Roster:
    seated: tuple[str, ...]  # clockwise
    everyone: tuple[str, ...]  # those who left too. A player's id is their place in it

    @classmethod
    def of(cls, names: Iterable[str]) -> Self:
        players = tuple(map(PlayerName, names))
        return cls(players, players)

    def own(self, name: str) -> str:
        """The roster's own copy of a name, which is the one to keep in a game's state."""
        return next((one for one in self.everyone if one == name), name)

    def joined(self, join: Join) -> tuple[Self, list[str]]:
        """With the newcomers, who are returned too. Whoever comes back is written as before."""
        names: list[str] = []
        for said in join.names:
            name = PlayerName(free_name(said, (*self.seated, *names)))
            names.append(next((one for one in self.everyone if same_name(one, name)), name))
        seated = _seated(self.seated, names, join.after, join.before)
        everyone = (*self.everyone, *without(names, *self.everyone))
        return replace(self, seated=seated, everyone=everyone), names

    def left(self, leavers: Sequence[str]) -> Self:
        return replace(self, seated=without(self.seated, *leavers))

    def reseated(self, move: MoveSeat | SwapSeats) -> Self:
        if isinstance(move, MoveSeat):
            others = without(self.seated, move.player)
            return replace(self, seated=_seated(others, [move.player], move.after, move.before))
        swap = {move.player: move.other, move.other: move.player}
        return replace(self, seated=tuple(swap.get(one, one) for one in self.seated))

    def renaming(self, state: T, rename: Rename) -> Step[T]:
        """A game's state, which holds this roster, with the new name wherever the old one stood."""
        old, name = rename.player, rename.name
        new = PlayerName(
            free_name(name, [one for one in self.everyone if one != old or one == name])
        )
        told = Renamed(old, new, _renamed(self.seated, old, new))
        check = confirmation(AskRenaming(old, new))
        return Step(_renamed(state, old, new), [told], UndoneRenaming(old), check)


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name as it will be written. A screen sends it just as it was typed."""
    if fault(name := tidy(name)):
        raise Refusal("bad_name")
    if twin := next((other for other in taken if same_name(other, name)), None):
        raise Refusal(NameTaken(twin))
    return name


def without(players: Sequence[str], *gone: str) -> tuple[str, ...]:
    return tuple(one for one in players if one not in gone)


def arrivals(kind: str, names: Sequence[str], players: Sequence[str]) -> list[Event]:
    """Programs get an event for each, and the table hears one sentence."""
    if len(names) == 1:
        return [Joined(kind, names[0], players)]
    return [*(Joined("with_others", name, players) for name in names), Welcome(kind, names)]


def departures(kind: str, names: Sequence[str], players: Sequence[str]) -> list[Event]:
    if len(names) == 1:
        return [Left(kind, names[0], players)]
    return [*(Left("with_others", name, players) for name in names), Farewell(kind, names)]


def own_changes(players: Sequence[str], player: str | None) -> list[Choice]:
    """What a screen offers. Someone who is not at the table can only join it."""
    if player is None:
        return [Choice(Join, typed="name")]
    if player not in players:
        return [Choice(Join, {"name": player})]
    own = {"player": player}
    found = [
        Choice(Join, typed="name"),
        Choice(Leave, own),
        Choice(Rename, own, typed="name"),
    ]
    if len(players) > 2:
        found.append(Choice(MoveSeat, own, {"after": without(players, player)}))
    if others := without(players, player):  # or one who walked off would hold up every vote
        found.append(Choice(Leave, options={"player": others}))
    return found


def _seated(
    others: Sequence[str], players: Sequence[str], after: str | None, before: str | None
) -> tuple[str, ...]:
    if players[0] in (after, before):
        raise Refusal("own_neighbour")
    seat = others.index(after) + 1 if after else others.index(before) if before else len(others)
    if after and before and others[seat % len(others)] != before:
        if others[seat - 2] != before:
            raise Refusal(NotNeighbours([after, before]))
        seat -= 1  # "between" names them in either order
    return (*others[:seat], *players, *others[seat:])


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, PlayerName):
        return new if value == old else value
    if is_dataclass(value) and not isinstance(value, type):
        parts = (one.name for one in fields(value) if one.init)
        return replace(value, **{key: _renamed(getattr(value, key), old, new) for key in parts})
    if isinstance(value, dict):
        return dict(_renamed(item, old, new) for item in value.items())
    if isinstance(value, tuple | list | frozenset):
        return type(value)(_renamed(item, old, new) for item in value)
    return value
