"""Agents moving, and what they run into: guards and each other."""

from dataclasses import replace

from gm.games.base import Event, Step, event
from gm.games.danger_zone import guards
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import (
    Acting,
    Entering,
    Evading,
    Fighting,
    Meeting,
    State,
    after,
    go,
)

GUARD_WEAPONS = 3


def put(state: State, agent: str, room: str) -> tuple[State, list[Event]]:
    """Record where an agent is. One who leaves their hideout loses their decoding."""
    stays = state.rooms[agent] == room
    state = replace(
        state, rooms={**state.rooms, agent: room}, just_taken=state.just_taken and stays
    )
    if agent in state.decoding and room != state.hideouts[agent]:
        lost = event("decoding_lost", player=agent)
        return replace(state, decoding=state.decoding - {agent}), [lost]
    return state, []


def enter(state: State, room: str) -> Step[State]:
    state, lost = put(state, state.active, room)
    events = [event("moved", player=state.active, room=room), *lost]
    if room in state.guards:
        return go(state, Entering(), *events) if room == ELSEWHERE else after(events, fight(state))
    if room == state.rooms[state.rival] != ELSEWHERE:
        meeting = Meeting(room, (state.active, state.rival))
        return go(state, meeting, *events, event("met", player=state.rival))
    if room != ELSEWHERE and state.objective and state.objective.room == room:
        events.append(event("objective_here"))
    if room != ELSEWHERE and state.vip == room:
        events.append(event("vip_here"))
    return go(state, Acting(), *events)


def fight(state: State) -> Step[State]:
    return go(state, Fighting(), event("fight_started"))


def end_fight(state: State, result: str) -> Step[State]:
    state = replace(state, fights=state.fights + 1)
    weapons = [] if state.fights % GUARD_WEAPONS else [event("weapons_used_up")]
    if result != "win":
        return go(state, Evading(), event("fought", kind=result), *weapons)
    state = guards.remove(state, state.here)
    events = [event("fought", kind="win"), event("guard_count", kind=f"left_{len(state.guards)}")]
    if state.objective and state.objective.room == state.here and not state.objective.carried:
        events.append(event("objective_dropped"))
    return go(state, Acting(), *events, *weapons)


def end_up(state: State, meeting: Meeting, room: str) -> Step[State]:
    agent, *others = meeting.to_ask
    state, lost = put(state, agent, room)
    phase = replace(meeting, to_ask=tuple(others)) if others else Acting()
    return go(state, phase, event("located", player=agent, room=room), *lost)
