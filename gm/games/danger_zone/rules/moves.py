"""Agents moving, and what they run into: guards and each other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from gm.core.events import Event, event, refused
from gm.core.step import Refusal, Step, after
from gm.games.danger_zone import replies
from gm.games.danger_zone.rules import guards
from gm.games.danger_zone.rules.sentences import drop_the_rest
from gm.games.danger_zone.settings import ELSEWHERE, HIDEOUTS
from gm.games.danger_zone.state import Acting, Entering, Evading, Fighting, Meeting, State, go

GUARD_WEAPONS = 3


def hideouts(agents: Sequence[str], first: str, chosen: str) -> dict[str, str]:
    [other] = set(HIDEOUTS) - {chosen}
    return {agent: chosen if agent == first else other for agent in agents}


def with_pawn(state: State, agent: str, room: str) -> State:
    stays = agent != state.active or state.here == room
    return replace(state, rooms={**state.rooms, agent: room}, just_taken=state.just_taken and stays)


def put(state: State, agent: str, room: str) -> tuple[State, list[Event]]:
    state = replace(state, moved=state.moved or agent == state.active)
    return check_decoding(with_pawn(state, agent, room))


def check_decoding(state: State) -> tuple[State, list[Event]]:
    """An agent who leaves their hideout loses their decoding."""
    out = {agent for agent in state.decoding if state.rooms[agent] != state.hideouts[agent]}
    state = replace(state, decoding=state.decoding - out)
    return state, [event("decoding_lost", player=agent) for agent in out]


def hand_over(state: State) -> State:
    return replace(state, active=state.rival, actions=(), moved=False, just_taken=False)


def enter(state: State, room: str) -> Step[State]:
    state, lost = put(state, state.active, room)
    events = [event("moved", player=state.active, room=room), *lost]
    if room in state.guards:
        return go(state, Entering(), *events) if room == ELSEWHERE else after(events, fight(state))
    if room == state.rooms[state.rival] != ELSEWHERE:
        return after(events, meet(replace(state, phase=Acting()), state.active))
    return go(state, Acting(), *events, *(replies.on_entering(state) if room != ELSEWHERE else ()))


def meet(state: State, newcomer: str) -> Step[State]:
    [other] = set(state.rooms) - {newcomer}
    meeting = Meeting(state.rooms[newcomer], (state.active, state.rival), state.phase)
    return go(state, meeting, event("met", player=other))


def fight(state: State) -> Step[State]:
    return go(
        state, Fighting(), event("fight_started"), *([] if state.fights else [event("no_lying")])
    )


def end_fight(state: State, result: Literal["win", "tie", "lose"]) -> Step[State]:
    state = replace(state, fights=state.fights + 1, beaten=state.beaten + (result == "win"))
    weapons = [] if state.fights % GUARD_WEAPONS else [event("weapons_used_up")]
    if result != "win":
        return go(state, Evading(), event("fought", result), *weapons)
    left = event("guard_count", f"left_{len(state.guards) - 1}")
    events = [event("fought", "win"), *weapons, left]
    objective = state.objective
    if objective and not objective.carried and objective.room == state.here != ELSEWHERE:
        events.append(event("objective_here"))
    return after(events, guards.remove(replace(state, phase=Acting()), state.here))


def end_up(state: State, meeting: Meeting, agent: str, room: str) -> Step[State]:
    if state.guarded(room):
        raise Refusal(refused("guard_is_there", room=room))
    others = tuple(one for one in meeting.to_ask if one != agent)
    state, lost = put(state, agent, room)
    phase = replace(meeting, to_ask=others) if others else meeting.then
    parted = go(state, phase, event("located", player=agent, room=room), *lost)
    return parted if state.here == meeting.room else drop_the_rest(parted)
