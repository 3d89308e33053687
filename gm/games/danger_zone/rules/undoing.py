"""What "undo" says: which step it takes back, and what to put right on the board."""

from collections import Counter
from collections.abc import Sequence

from gm.core.commands import Command, Several
from gm.core.events import Event, undone
from gm.games.danger_zone.commands import (
    AddRoom,
    AlertCard,
    Correction,
    EndTurn,
    Locate,
    NameRoom,
    TurnPart,
)
from gm.games.danger_zone.state import (
    Acting,
    Briefing,
    Doubting,
    Drawing,
    Evading,
    Fighting,
    Meeting,
    Naming,
    State,
)


class Deed(Event, line="undone"):
    kind: str  # the name of an intent, or "evade"
    agent: str
    here: str


class Piece(Event, line="piece"):
    kind: str  # which, and whether it goes on the board or off it
    room: str | None


class Discs(Event, line="piece.discs"):
    player: str
    total: int


class Pawn(Event, line="piece.pawn"):
    player: str
    room: str


class WithPieces(Event, line="undone.with_pieces"):
    step: Event
    pieces: Sequence[Event]


def words(before: State, after: State, said: Command) -> Event:
    step = _step(before, said)
    # A room's new name moves no piece.
    found = [] if isinstance(before.phase, Naming) else pieces(before, after)
    if isinstance(said, Locate) or isinstance(before.phase, Meeting | Doubting):
        moved = (agent for agent, room in before.rooms.items() if room != after.rooms[agent])
        found = [*(Pawn(agent, before.rooms[agent]) for agent in moved), *found]
    return WithPieces(step, found) if found else step


def _step(state: State, said: Command) -> Event:
    if isinstance(state.phase, Briefing):
        return undone("briefing")
    if isinstance(state.phase, Evading):
        return Deed("evade", state.active, state.here)
    told_early = isinstance(state.phase, Drawing) and isinstance(said, TurnPart)
    aside = isinstance(said, Correction | Several | NameRoom | AddRoom)
    if not (isinstance(state.phase, Acting) or told_early or aside):
        answers = {Drawing: "alert_card", Fighting: "fight"}
        return undone(answers.get(type(state.phase), "answer"))
    kind = EndTurn.key if isinstance(said, AlertCard) else said.key  # it was the next agent's
    return Deed(kind, state.active, state.here)


def pieces(before: State, after: State) -> list[Event]:
    """What to do on the second board, to have the first."""
    was, now = Counter(before.guards), Counter(after.guards)
    found: list[Event] = [Piece("guard_off", room) for room in now - was]
    found += [Piece("guard_on", room) for room in was - now]
    for thing, room in _places(before).items():
        if room == _places(after)[thing]:
            continue
        kind = f"{thing}_{'on' if room else 'off'}"
        in_hand = kind == "objective_off" and after.objective and not after.objective.carried
        found.append(Piece("objective_in_hand" if in_hand else kind, room))
    scorers = [agent for agent, points in before.scores.items() if points != after.scores[agent]]
    return found + [Discs(agent, before.scores[agent]) for agent in scorers]


def _places(state: State) -> dict[str, str | None]:
    return {
        "objective": state.objective.room if state.objective else None,
        "vip": state.vip,
        "helicopter": "helipad" if state.helicopter else None,
        "token": "jamming" if state.jammed else None,
    }
