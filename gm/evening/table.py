"""Changes to the table between games, by names that were typed or are already known."""

from collections.abc import Sequence

from gm.core.commands import Join, Leave, LeaveTogether, MoveSeat, Rename, SwapSeats
from gm.core.events import Event
from gm.core.question import Choice
from gm.core.roster import Reseated, Roster, arrivals, departures, own_changes
from gm.core.step import Refusal
from gm.evening.events import NoSuchPlayer, TooMany

Change = Join | Leave | LeaveTogether | Rename | MoveSeat | SwapSeats


def changed(
    players: Sequence[str], change: Change, most: int
) -> tuple[tuple[str, ...], list[Event]]:
    """The new table, and the news of it."""
    for slot in ("player", "other", "after", "before"):  # another screen may have just removed them
        if (player := getattr(change, slot, None)) and player not in players:
            raise Refusal(NoSuchPlayer(player))
    roster = Roster.of(players)
    match change:
        case Join():
            roster, names = roster.joined(change)
            if len(roster.seated) > most:
                raise Refusal(TooMany(most))
            return roster.seated, arrivals("now", names, roster.seated)
        case Leave() | LeaveTogether():
            roster = roster.left(change.players)
            return roster.seated, departures("player", change.players, roster.seated)
        case Rename():
            step = roster.renaming(roster.seated, change)
            return step.state, [*step.events]
    roster = roster.reseated(change)
    return roster.seated, [Reseated(roster.seated)]


def changes_on_offer(players: Sequence[str], player: str | None) -> list[Choice]:
    """Anyone may move anyone, since not everyone has a phone."""
    found = [one for one in own_changes(players, player) if one.kind is not MoveSeat]
    if len(players) > 2:
        found.append(Choice(MoveSeat, options={"player": players, "after": players}))
    return found
