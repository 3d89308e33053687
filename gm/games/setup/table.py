"""Changes to the table between games, by names that were typed or are already known."""

from collections.abc import Sequence

from gm.games.base import Choice, Event, Refusal
from gm.games.commands import Join, Leave, MoveSeat, Rename, SwapSeats
from gm.games.seating import (
    Joined,
    Left,
    Renamed,
    Reseated,
    free_name,
    own_changes,
    reseated,
    seated,
    without,
)
from gm.games.setup.events import NoSuchPlayer, TooMany

Change = Join | Leave | Rename | MoveSeat | SwapSeats


def changed(players: Sequence[str], change: Change, most: int) -> tuple[tuple[str, ...], Event]:
    """The new table, and the news of it."""
    for slot, player in vars(change).items():
        if slot != "name" and player and player not in players:  # two screens can cross
            raise Refusal(NoSuchPlayer(player))
    match change:
        case Join(name, after, before):
            name = free_name(name, players)
            if len(players) >= most:
                raise Refusal(TooMany(most))
            table = seated(players, name, after, before)
            return table, Joined("now", name, table)
        case Leave(player):
            table = without(players, player)
            return table, Left("player", player, table)
        case Rename(player, name):
            name = free_name(name, without(players, player))
            table = tuple(name if one == player else one for one in players)
            return table, Renamed(player, name, table)
    table = reseated(players, change)
    return table, Reseated(table)


def changes_on_offer(players: Sequence[str], player: str | None) -> list[Choice]:
    """Anyone may remove or move anyone, since not everyone has a phone."""
    found = [one for one in own_changes(players, player) if one.typed or one.intent == "join"]
    if players:
        found.append(Choice("leave", options={"player": players}))
    if len(players) > 2:
        found.append(Choice("move_seat", options={"player": players, "after": players}))
    return found
