"""What "undo" says: which step it takes back, and what to put right on the board."""

from collections import Counter

from gm.core.commands import Command, Several
from gm.core.events import Event, event, undone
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
    NamingRoom,
    State,
)


def undo_line(before: State, after: State, said: Command) -> Event:
    step = _step(before, said)
    # A room's new name moves no piece.
    found = [] if isinstance(before.phase, NamingRoom) else pieces(before, after)
    if isinstance(said, Locate) or isinstance(before.phase, Meeting | Doubting):
        moved = (agent for agent, room in before.rooms.items() if room != after.rooms[agent])
        found = [
            *(event("piece", "pawn", player=agent, room=before.rooms[agent]) for agent in moved),
            *found,
        ]
    return undone("with_pieces", step=step, pieces=found) if found else step


def _step(state: State, said: Command) -> Event:
    if isinstance(state.phase, Briefing):
        return undone("briefing")
    if isinstance(state.phase, Evading):
        return undone("evade", agent=state.active, here=state.here)
    told_early = isinstance(state.phase, Drawing) and isinstance(said, TurnPart)
    aside = isinstance(said, Correction | Several | NameRoom | AddRoom)
    if not (isinstance(state.phase, Acting) or told_early or aside):
        answers = {Drawing: "alert_card", Fighting: "fight"}
        return undone(answers.get(type(state.phase), "answer"))
    kind = EndTurn.key if isinstance(said, AlertCard) else said.key  # it was the next agent's
    return undone(kind, agent=state.active, here=state.here)


def pieces(before: State, after: State) -> list[Event]:
    """What to do on the second board, to have the first."""
    was, now = Counter(before.guards), Counter(after.guards)
    found: list[Event] = [event("piece", "guard_off", room=room) for room in now - was]
    found += [event("piece", "guard_on", room=room) for room in was - now]
    for thing, room in _places(before).items():
        if room == _places(after)[thing]:
            continue
        kind = f"{thing}_{'on' if room else 'off'}"
        in_hand = kind == "objective_off" and after.objective and not after.objective.carried
        found.append(event("piece", "objective_in_hand" if in_hand else kind, room=room))
    scorers = [agent for agent, points in before.scores.items() if points != after.scores[agent]]
    return found + [
        event("piece", "discs", player=agent, total=before.scores[agent]) for agent in scorers
    ]


def _places(state: State) -> dict[str, str | None]:
    return {
        "objective": state.objective.room if state.objective else None,
        "vip": state.vip,
        "helicopter": "helipad" if state.helicopter else None,
        "token": "jamming" if state.jammed else None,
    }
