"""What "undo" says: which step it takes back, and what to put right on the board."""

from collections import Counter

from gm.games.base import Event, Intent, event, undone
from gm.games.danger_zone.state import Acting, Briefing, Drawing, Fighting, Naming, State


def words(before: State, after: State, intent: Intent) -> Event:
    if intent.name == "rename":
        return undone("renaming", player=intent.slots["player"])
    step = _step(before, intent)
    # A room's new name moves no piece.
    pieces = [] if isinstance(before.phase, Naming) else _pieces(before, after)
    return undone("with_pieces", step=step, pieces=pieces) if pieces else step


def _step(state: State, intent: Intent) -> Event:
    if isinstance(state.phase, Briefing):
        return undone("briefing")
    if not isinstance(state.phase, Acting) and intent.name not in ("locate", "pile_empty"):
        answers = {Drawing: "alert_card", Fighting: "fight"}
        return undone(answers.get(type(state.phase), "answer"))
    return undone(intent.name, agent=state.active, here=state.here)


def _pieces(before: State, after: State) -> list[Event]:
    was, now = Counter(before.guards), Counter(after.guards)
    found = [event("piece", kind="guard_off", room=room) for room in now - was]
    found += [event("piece", kind="guard_on", room=room) for room in was - now]
    for thing, room in _places(before).items():
        if room == _places(after)[thing]:
            continue
        kind = f"{thing}_{'on' if room else 'off'}"
        in_hand = kind == "objective_off" and after.objective and not after.objective.carried
        found.append(event("piece", kind="objective_in_hand" if in_hand else kind, room=room))
    scorers = [agent for agent, points in before.scores.items() if points != after.scores[agent]]
    return found + [
        event("piece", kind="discs", player=agent, total=before.scores[agent]) for agent in scorers
    ]


def _places(state: State) -> dict[str, str | None]:
    return {
        "objective": state.objective.room if state.objective else None,
        "vip": state.vip,
        "helicopter": "helipad" if state.helicopter else None,
        "token": "jamming" if state.jammed else None,
    }
