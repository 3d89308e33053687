"""Putting right what the players forgot to announce, or the game master misheard."""

from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import event
from gm.core.question import confirmation
from gm.core.step import Chance, Refusal, Step
from gm.games.danger_zone import events
from gm.games.danger_zone.events import (
    DecodingKept,
    GuardAdded,
    GuardRecalled,
    GuardRemoved,
    Located,
    VipIs,
    VipStays,
)
from gm.games.danger_zone.rules import guards, moves, objectives
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import MAX_GUARDS, Acting, Escorting, State, after, go


def checked(step: Step[State], before: State, said: Command) -> Step[State]:
    """The waiting agent changes nothing in the other's turn without a yes."""
    if said.by in (None, before.active) or step.confirm or step.state is before:
        return step
    claim = events.Claim(said.key, said.slots.get("player"), said.slots.get("room"))
    return replace(step, confirm=confirmation(events.AskCorrection(said.by, claim)))


def locate(state: State, agent: str, room: str, chance: Chance) -> Step[State]:
    left = state.rooms[agent]
    if room == left != ELSEWHERE:
        return Step(state, [Located(agent, room)])
    joins = room != ELSEWHERE and room != left and room in state.rooms.values()
    state, decoding = moves.put(state, agent, room)
    at_home = room == state.hideouts[agent]
    if at_home and agent in state.strayed:
        state = replace(state, decoding=state.decoding | {agent}, strayed=state.strayed - {agent})
        decoding = [DecodingKept(agent)]
    step = Step(state)
    if state.guarded(room):
        step = _beside_a_guard(state, agent, chance)
    elif joins:
        step = moves.meet(state, agent)
    elif state.vip == left != room and _has_escorted(state, agent):
        return go(state, Escorting(), Located(agent, room), *decoding)
    vip = [VipStays(left)] if state.vip == left != room else []
    return after([Located(agent, room), *decoding, *vip], step)


def _beside_a_guard(state: State, agent: str, chance: Chance) -> Step[State]:
    """An agent and a guard only share a room for the time of a fight."""
    room, acting = state.rooms[agent], isinstance(state.phase, Acting)
    if acting and state.arrival and state.arrival.room == room:
        return guards.move_last(state, chance, event("guard_withdrawn"))
    if acting and agent == state.active:
        return moves.fight(state)
    # It is not this agent's time to fight, so the fight is one that nobody reported.
    gone = remove_guard(state, room)
    check = confirmation(events.AskGuardGone(agent, room))
    return Step(replace(gone.state, phase=state.phase), gone.events, confirm=check)


def _has_escorted(state: State, agent: str) -> bool:
    """Then it may be the escort that went to the wrong room."""
    in_turn = agent == state.active and isinstance(state.phase, Acting)
    return in_turn and state.actions[-1:] == ("escort",)


def settle_escort(state: State, with_vip: bool) -> Step[State]:
    assert state.vip
    if with_vip:
        return objectives.bring_vip(replace(state, phase=Acting()))
    return go(state, Acting(), VipStays(state.vip))


def occupied(state: State, room: str | None, chance: Chance) -> Step[State]:
    if not state.arrival or room not in (None, state.arrival.room):
        raise Refusal("no_new_guard")
    return guards.move_last(state, chance, GuardRecalled(state.arrival.room))


def remove_guard(state: State, room: str) -> Step[State]:
    if room not in state.guards:
        raise Refusal(events.RefusalAboutRoom("no_guard_there", room))
    return after([GuardRemoved(room)], guards.remove(state, room))


def add_guard(state: State, room: str) -> Step[State]:
    if len(state.guards) == MAX_GUARDS:
        raise Refusal("four_guards")
    if state.occupied(room):
        raise Refusal(events.RefusalAboutRoom("room_is_occupied", room))
    state = replace(state, guards=(*state.guards, room))
    count = event("guard_count", kind=str(len(state.guards)))
    return Step(state, [GuardAdded(room), count])


def locate_vip(state: State, room: str) -> Step[State]:
    if state.vip_found and state.vip is None:
        raise Refusal("vip_gone")
    return Step(replace(state, vip=room, vip_found=True), [VipIs(room)])
