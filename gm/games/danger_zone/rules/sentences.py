"""The reply to a sentence of several clauses."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.events import Event, event
from gm.core.step import Step
from gm.games.danger_zone.events import Located, Moved, RestDropped
from gm.games.danger_zone.state import State

# The lines that have a twin, which says "there" in place of the room's name.
_NAME_THE_ROOM = {
    ("activated", "quiet"),
    ("activated", "other"),
    ("refused", "no_function"),
    ("refused", "not_on_helipad"),
}


def drop_the_rest(step: Step[State]) -> Step[State]:
    """Things did not go as the sentence assumed."""
    if not step.state.pending:
        return step
    dropped = RestDropped(
        [event("deed", kind=clause.key) for clause in step.state.pending], step.state.active
    )
    return Step(replace(step.state, pending=()), [*step.events, dropped])


def name_the_room_once(events: Sequence[Event]) -> list[Event]:
    reached, told = None, []
    for one in events:
        kind, room = one.fields.get("kind"), one.fields.get("room")
        if isinstance(one, Moved | Located):
            reached = room
        there = (one.name, kind) in _NAME_THE_ROOM and room == reached
        told.append(event(one.name, **{**one.fields, "kind": f"{kind}_there"}) if there else one)
    return told
