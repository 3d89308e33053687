"""What "undo" says: which step it takes back, and what to put right on the board."""

from collections import Counter
from collections.abc import Sequence

from gm.core.commands import Command
from gm.core.events import Event, undone
from gm.games.danger_zone.commands import AlertCard, Correction, EndTurn, Locate
from gm.games.danger_zone.state import (
    Acting,
    Briefing,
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
    pieces = [] if isinstance(before.phase, Naming) else _pieces(before, after)
    if isinstance(said, Locate) or isinstance(before.phase, Meeting):
        moved = (agent for agent, room in before.rooms.items() if room != after.rooms[agent])
        pieces = [*(Pawn(agent, before.rooms[agent]) for agent in moved), *pieces]
    return WithPieces(step, pieces) if pieces else step


def _step(state: State, said: Command) -> Event:
    if isinstance(state.phase, Briefing):
        return undone("briefing")
    if isinstance(state.phase, Evading):
        return Deed("evade", state.active, state.here)
    if not isinstance(state.phase, Acting) and not isinstance(said, Correction):
        answers = {Drawing: "alert_card", Fighting: "fight"}
        return undone(answers.get(type(state.phase), "answer"))
    kind = EndTurn.key if isinstance(said, AlertCard) else said.key  # it was the next agent's
    return Deed(kind, state.active, state.here)


def _pieces(before: State, after: State) -> list[Event]:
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
