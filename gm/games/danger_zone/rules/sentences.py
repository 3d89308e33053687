"""The reply to a sentence of several clauses."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import Event, event
from gm.core.step import Step
from gm.games.danger_zone.commands import Correction, Move
from gm.games.danger_zone.state import State

# The lines that have a twin, which says "there" in place of the room's name.
_NAME_THE_ROOM = {
    ("activated", "quiet"),
    ("activated", "other"),
    ("refused", "no_function"),
    ("refused", "not_on_helipad"),
}


def each_move_once(clauses: Sequence[Command]) -> tuple[Command, ...]:
    """In "I go to the helipad and attack the guard", the attack is the move."""

    def is_an_attack(one: Command) -> bool:
        return isinstance(one, Move) and one.spot in ("guard", "agent")

    moves = [one for one in clauses if isinstance(one, Move) and not is_an_attack(one)]
    return tuple(one for one in clauses if not (moves and is_an_attack(one)))


def deeds(clauses: Sequence[Command]) -> list[Event]:
    return [
        event("deed", "correction" if isinstance(one, Correction) else one.key) for one in clauses
    ]


def drop_the_rest(step: Step[State]) -> Step[State]:
    """Things did not go as the sentence assumed."""
    if not step.state.pending:
        return step
    dropped = event("rest_dropped", deeds=deeds(step.state.pending), player=step.state.active)
    return replace(step, state=replace(step.state, pending=()), events=[*step.events, dropped])


def name_the_room_once(events: Sequence[Event]) -> list[Event]:
    reached, told = None, []
    for one in events:
        kind, room = one.fields.get("kind"), one.fields.get("room")
        if one.name == "stays" and room == reached:
            continue
        if one.name in ("moved", "located", "stays"):
            reached = room
        there = (one.name, kind) in _NAME_THE_ROOM and room == reached
        told.append(event(one.name, **{**one.fields, "kind": f"{kind}_there"}) if there else one)
    return told
