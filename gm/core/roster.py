"""Who sits where, and under what name: the same before a game, during it and after it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from gm.core.commands import Command, Join, Leave, MoveSeat, Rename, SwapSeats
from gm.core.events import Event, ask, event, refused, undone
from gm.core.names import fault, same_name, tidy
from gm.core.question import Choice, confirmation
from gm.core.step import Refusal, Step

T = TypeVar("T", bound=Any)  # a dataclass with a `roster`


class PlayerId(str):
    """One player, all evening. Rules, seats, phones and wins know a player by this alone.

    Its text is the first name that they went by, which keeps states and tests easy to read. Its
    type tells it from a name, or from a role that is spelled the same.
    """


@dataclass(frozen=True)
class Roster:
    """Names are turned into ids as a command comes in, and back as words go out."""

    seated: tuple[str, ...] = ()  # clockwise
    names: Mapping[str, str] = field(default_factory=dict)  # of all who have been here tonight
    gone: frozenset[str] = frozenset()  # who have left this table

    @classmethod
    def of(cls, players: Iterable[str], known: Mapping[str, str] | None = None) -> Self:
        """A table of those names. Whoever is `known` keeps their id."""
        roster = cls((), {PlayerId(one): name for one, name in (known or {}).items()})
        for name in players:
            roster, player = roster._with(name)
            roster = cls((*roster.seated, player), {**roster.names, player: name})
        return roster

    def id_of(self, name: str) -> str:
        """An id, or a name that nobody has, stays as it is."""
        if isinstance(name, PlayerId):
            return name
        return next((one for one, known in self.names.items() if known == name), name)

    def named(self, value: Any) -> Any:
        """An id, a command or plain data, with each player's present name for their id."""
        match value:
            case PlayerId():
                return self.names.get(value, str(value))
            case Command():
                return replace(value, **self.named(vars(value)))
            case dict():
                return {self.named(key): self.named(item) for key, item in value.items()}
            case list() | tuple():
                return (list if isinstance(value, list) else tuple)(map(self.named, value))
        return value

    def joined(self, join: Join) -> tuple[Self, list[str]]:
        """With the newcomers, who are returned too. Whoever comes back is written as before."""
        roster, players = self, list[str]()
        for name in self.named(join.names):
            roster, player = roster._with(free_name(name, roster.named([*self.seated, *players])))
            players.append(player)
        seated = _seated(self.seated, players, join.after, join.before)
        return replace(roster, seated=seated, gone=self.gone - {*players}), players

    def left(self, leavers: Sequence[str]) -> Self:
        return replace(self, seated=without(self.seated, *leavers), gone=self.gone | {*leavers})

    def replaced(self, player: str, name: str) -> tuple[Self, str]:
        """Someone else takes that seat, and is returned too. Its holder stays to watch."""
        roster, other = self._with(free_name(self.named(name), self.named(self.seated)))
        seated = tuple(other if one == player else one for one in self.seated)
        return replace(roster, seated=seated), other

    def reseated(self, move: MoveSeat | SwapSeats) -> Self:
        if isinstance(move, MoveSeat):
            others = without(self.seated, move.player)
            return replace(self, seated=_seated(others, [move.player], move.after, move.before))
        swap = {move.player: move.other, move.other: move.player}
        return replace(self, seated=tuple(swap.get(one, one) for one in self.seated))

    def renamed(self, rename: Rename) -> tuple[Self, Event]:
        player, old = rename.player, self.names[rename.player]
        taken = [name for name in self.names.values() if name != old or name == rename.name]
        names = {**self.names, player: free_name(rename.name, taken)}
        return replace(self, names=names), event(
            "renamed", was=old, player=player, players=self.seated
        )

    def renaming(self, state: T, rename: Rename) -> Step[T]:
        """The step for a game whose state holds this roster."""
        roster, told = self.renamed(rename)
        was = self.names[rename.player]
        check = confirmation(ask("renaming", was=was, player=roster.names[rename.player]))
        return Step(replace(state, roster=roster), [told], undone("renaming", player=was), check)

    def _with(self, name: str) -> tuple[Self, str]:
        """Whoever has been here under that name and has no seat, or else someone new."""
        for player, known in self.names.items():
            if player not in self.seated and same_name(known, name):
                return self, player
        player = name
        while player in self.names:  # its first owner has been renamed
            player += "+"
        return replace(self, names={**self.names, PlayerId(player): name}), PlayerId(player)


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name as it will be written. A screen sends it just as it was typed."""
    if fault(name := tidy(name)):
        raise Refusal("bad_name")
    if twin := next((other for other in taken if same_name(other, name)), None):
        raise Refusal(refused("name_taken", twin=twin))
    return name


def without(players: Sequence[str], *gone: str) -> tuple[str, ...]:
    return tuple(one for one in players if one not in gone)


def arrivals(kind: str, names: Sequence[str], players: Sequence[str]) -> list[Event]:
    """Programs get an event for each, and the table hears one sentence."""
    if len(names) == 1:
        return [event("joined", kind, player=names[0], players=players)]
    return [
        *(event("joined", "with_others", player=name, players=players) for name in names),
        event("welcome", kind, players=names),
    ]


def departures(kind: str, names: Sequence[str], players: Sequence[str]) -> list[Event]:
    if len(names) == 1:
        return [event("left", kind, player=names[0], players=players)]
    return [
        *(event("left", "with_others", player=name, players=players) for name in names),
        event("farewell", kind, players=names),
    ]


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
            raise Refusal(refused("not_neighbours", players=[after, before]))
        seat -= 1  # "between" names them in either order
    return (*others[:seat], *players, *others[seat:])
