"""Giving a name to an unlisted room, and finding out who and what is in it."""

import re
from dataclasses import replace

from gm.core.events import Event, event, refused
from gm.core.names import fault, fold, tidy
from gm.core.step import Refusal, Step, after
from gm.games.danger_zone.settings import ELSEWHERE, Room
from gm.games.danger_zone.state import Evading, NamingRoom, Occupant, State, go

MAX_NAMED = 20


def name_room(state: State, label: str) -> Step[State]:
    """The active agent's room if it has no name, else one that the players are asked about."""
    occupants = _unplaced(state)
    if not occupants:
        raise Refusal(refused("room_has_name", room=state.here))
    state, room = _add(state, label)
    naming = NamingRoom(room, occupants, state.phase)
    if state.here == ELSEWHERE:
        return place_occupant(state, naming, inside=True)
    return _ask(state, naming)


def add_room(state: State, label: str) -> Step[State]:
    state, room = _add(state, label)
    return _ask(
        state, NamingRoom(room, _unplaced(state), state.phase), event("room_named", room=room)
    )


def place_occupant(state: State, naming: NamingRoom, inside: bool) -> Step[State]:
    """The first occupant is in the named room, or is not."""
    room, (occupant, *rest) = naming.room, naming.to_ask
    if not inside:
        return _ask(state, replace(naming, to_ask=tuple(rest)), event("room_named", room=room))
    step = _move(state, occupant, room)
    if occupant.kind == "agent" and not isinstance(naming.then, Evading):  # or they would fight
        rest = [one for one in rest if one.kind != "guard"]
    elif occupant.kind == "guard" and state.carrier == ELSEWHERE:
        if ELSEWHERE in step.state.guards:
            rest = [Occupant("objective"), *rest]
        else:  # nobody else can have it
            step = after(step.events, _move(step.state, Occupant("objective"), room))
    return after(step.events, _ask(step.state, replace(naming, to_ask=tuple(rest))))


def _ask(state: State, naming: NamingRoom, *at_the_end: Event) -> Step[State]:
    return go(state, naming) if naming.to_ask else go(state, naming.then, *at_the_end)


def _add(state: State, label: str) -> tuple[State, str]:
    name = tidy(label)
    if fault(name):
        raise Refusal("bad_room_name")
    if len(state.named) == MAX_NAMED:
        raise Refusal(refused("too_many_rooms", most=MAX_NAMED))
    # The first word may be an article: "the radio" and "radio room" are both the radio room.
    meant = {fold(name), _after_first_word(name)} - {""}
    for room in state.embassy:
        known = {fold(text) for text in (room.id, room.name, *room.aliases)}
        if meant & known or fold(name) == _after_first_word(room.name):
            raise Refusal(refused("room_exists", room=room.id))
    if meant & {fold(agent) for agent in state.roster.named(state.agents)}:
        raise Refusal("bad_room_name")
    # With no `where` of its own, the voice's form of that name works on the id.
    room = Room(name, name, (), "", state.room(ELSEWHERE).atmosphere, "alert")
    return replace(state, named=(*state.named, room)), name


def _after_first_word(name: str) -> str:
    return fold("".join(re.split(r"\W", name)[1:]))


def _unplaced(state: State) -> tuple[Occupant, ...]:
    """All that is in a room with no name, the active agent first."""
    agents = [one for one in (state.active, state.rival) if state.rooms[one] == ELSEWHERE]
    objective = state.objective
    things = {
        "guard": ELSEWHERE in state.guards,
        "objective": objective and objective.room == ELSEWHERE and not objective.carried,
        "vip": state.vip == ELSEWHERE,
    }
    return (
        *(Occupant("agent", agent) for agent in agents),
        *(Occupant(kind) for kind, there in things.items() if there),
    )


def _move(state: State, occupant: Occupant, room: str) -> Step[State]:
    match occupant.kind:
        case "agent":
            rooms = {**state.rooms, occupant.player: room}
            return Step(
                replace(state, rooms=rooms), [event("located", player=occupant.player, room=room)]
            )
        case "guard":
            state = state.without_guard(ELSEWHERE)
            return Step(
                replace(state, guards=(*state.guards, room)), [event("guard_is", room=room)]
            )
        case "vip":
            return Step(replace(state, vip=room), [event("vip_is", room=room)])
    assert state.objective
    objective = replace(state.objective, room=room)
    told = event("objective_is", "his" if objective.carried else "lying", room=room)
    return Step(replace(state, objective=objective), [told])
