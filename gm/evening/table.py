"""Changes to the table between games, by names that were typed or are already known."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gm.core.commands import Join, Leave, LeaveTogether, MoveSeat, Rename, SwapSeats
from gm.core.events import Event, event, refused
from gm.core.question import Choice
from gm.core.roster import Roster, arrivals, departures, own_changes
from gm.core.step import Refusal

Change = Join | Leave | LeaveTogether | Rename | MoveSeat | SwapSeats


def changed(roster: Roster, change: Change, most: int) -> tuple[Roster, list[Event]]:
    """The new table, and the news of it."""
    ids: dict[str, Any] = {}
    for slot in ("player", "other", "after", "before"):  # another screen may have just removed them
        if name := getattr(change, slot, None):
            ids[slot] = roster.id_of(name)
            if name not in roster.named(roster.seated):
                raise Refusal(refused("no_such_player", name=name))
    match change := replace(change, **ids):
        case Join():
            roster, players = roster.joined(change)
            if len(roster.seated) > most:
                raise Refusal(refused("too_many", count=most))
            return roster, arrivals("now", players, roster.seated)
        case Leave() | LeaveTogether():
            leavers = [*map(roster.id_of, change.players)]
            roster = roster.left(leavers)
            return roster, departures("player", roster.named(leavers), roster.seated)
        case Rename():
            roster, news = roster.renamed(change)
            return roster, [news]
    roster = roster.reseated(change)
    return roster, [event("reseated", players=roster.seated)]


def changes_on_offer(players: Sequence[str], player: str | None) -> list[Choice]:
    """Anyone may move anyone, since not everyone has a phone."""
    found = [one for one in own_changes(players, player) if one.kind is not MoveSeat]
    if len(players) > 2:
        found.append(Choice(MoveSeat, options={"player": players, "after": players}))
    return found
