"""Who sits where, and under what name: the same before a game, during it and after it."""

from collections.abc import Sequence

from gm.games.base import Choice, Refusal
from gm.games.commands import MoveSeat, SwapSeats
from gm.games.names import fault, same_name, tidy
from gm.games.typed import Fact, Refused


class Joined(Fact):
    published = ("player", "players")

    kind: str  # "now", or "next_round"
    player: str
    players: Sequence[str]


class Left(Fact):
    published = ("player", "players")

    kind: str  # "player", or "spy"
    player: str
    players: Sequence[str]


class Renamed(Fact):
    published = ("was", "player", "players")

    was: str
    player: str
    players: Sequence[str]


class Reseated(Fact):
    published = ("players",)

    players: Sequence[str]


class BadName(Refused): ...


class NameTaken(Refused):
    twin: str


class OwnNeighbour(Refused): ...


class NotNeighbours(Refused):
    players: Sequence[str]


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name as it will be written. A screen sends it just as it was typed."""
    if fault(name := tidy(name)):
        raise Refusal(BadName())
    if twin := next((other for other in taken if same_name(other, name)), None):
        raise Refusal(NameTaken(twin))
    return name


def seated(
    others: Sequence[str], player: str, after: str | None = None, before: str | None = None
) -> tuple[str, ...]:
    if player in (after, before):
        raise Refusal(OwnNeighbour())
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


def without(players: Sequence[str], player: str) -> tuple[str, ...]:
    return tuple(one for one in players if one != player)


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
    return found
