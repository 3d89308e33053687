"""Changes to the table between games, by names that were typed or are already known."""

from collections.abc import Sequence

from gm.core.commands import Join, Leave, LeaveTogether, MoveSeat, Rename, SwapSeats
from gm.core.events import Event
from gm.core.game import Choice, Refusal
from gm.core.roster import (
    Renamed,
    Reseated,
    arrivals,
    departures,
    free_name,
    own_changes,
    reseated,
    with_newcomers,
    without,
)
from gm.evening.events import NoSuchPlayer, TooMany

Change = Join | Leave | LeaveTogether | Rename | MoveSeat | SwapSeats


def changed(
    players: Sequence[str], change: Change, most: int
) -> tuple[tuple[str, ...], list[Event]]:
    """The new table, and the news of it."""
    for slot in ("player", "other", "after", "before"):  # another screen may have just removed them
        if (player := getattr(change, slot, None)) and player not in players:
            raise Refusal(NoSuchPlayer(player))
    match change:
        case Join():
            table, names = with_newcomers(players, change)
            if len(table) > most:
                raise Refusal(TooMany(most))
            return table, arrivals("now", names, table)
        case Leave() | LeaveTogether():
            table = without(players, *change.players)
            return table, departures("player", change.players, table)
        case Rename(player, name):
            name = free_name(name, without(players, player))
            table = tuple(name if one == player else one for one in players)
            return table, [Renamed(player, name, table)]
    table = reseated(players, change)
    return table, [Reseated(table)]


def changes_on_offer(players: Sequence[str], player: str | None) -> list[Choice]:
    """Anyone may remove or move anyone, since not everyone has a phone."""
    found = [one for one in own_changes(players, player) if one.typed or one.intent == "join"]
    if players:
        found.append(Choice("leave", options={"player": players}))
    if len(players) > 2:
        found.append(Choice("move_seat", options={"player": players, "after": players}))
    return found
