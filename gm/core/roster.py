"""Who sits where, and under what name: the same before a game, during it and after it."""

from collections.abc import Collection, Sequence

from gm.core.commands import Join, MoveSeat, SwapSeats
from gm.core.events import Event
from gm.core.game import Choice, Refusal
from gm.core.names import fault, same_name, tidy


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


class NameTaken(Event, line="refused.name_taken"):
    twin: str


class NotNeighbours(Event, line="refused.not_neighbours"):
    players: Sequence[str]


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name as it will be written. A screen sends it just as it was typed."""
    if fault(name := tidy(name)):
        raise Refusal("bad_name")
    if twin := next((other for other in taken if same_name(other, name)), None):
        raise Refusal(NameTaken(twin))
    return name


def seated(
    others: Sequence[str], player: str, after: str | None = None, before: str | None = None
) -> tuple[str, ...]:
    if player in (after, before):
        raise Refusal("own_neighbour")
    seat = others.index(after) + 1 if after else others.index(before) if before else len(others)
    if after and before and others[seat % len(others)] != before:
        if others[seat - 2] != before:
            raise Refusal(NotNeighbours([after, before]))
        seat -= 1  # "between" names them in either order
    return (*others[:seat], player, *others[seat:])


def reseated(players: Sequence[str], move: MoveSeat | SwapSeats) -> tuple[str, ...]:
    if isinstance(move, MoveSeat):
        return seated(without(players, move.player), move.player, move.after, move.before)
    swap = {move.player: move.other, move.other: move.player}
    return tuple(swap.get(player, player) for player in players)


def without(players: Sequence[str], *gone: str) -> tuple[str, ...]:
    return tuple(one for one in players if one not in gone)


def with_newcomers(
    players: Sequence[str], join: Join, known: Collection[str] = ()
) -> tuple[tuple[str, ...], list[str]]:
    """The new table, and the newcomers. Someone who comes back is written as before."""
    names: list[str] = []
    for said in join.names:
        name = free_name(said, (*players, *names))
        names.append(next((one for one in known if same_name(one, name)), name))
    seat = seated(players, names[0], join.after, join.before).index(names[0])
    return (*players[:seat], *names, *players[seat:]), names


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
        return [Choice("join", typed="name")]
    if player not in players:
        return [Choice("join", {"name": player})]
    own = {"player": player}
    found = [
        Choice("join", typed="name"),
        Choice("leave", own),
        Choice("rename", own, typed="name"),
    ]
    if len(players) > 2:
        found.append(Choice("move_seat", own, {"after": without(players, player)}))
    if others := without(players, player):  # or one who walked off would hold up every vote
        found.append(Choice("leave", options={"player": others}))
    return found
