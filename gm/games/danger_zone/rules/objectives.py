"""The four ways to score, the Objective cards, and the end of the mission."""

from collections import Counter
from dataclasses import replace
from typing import Final

from gm.core.events import Event, ask, event, game_ended, refused
from gm.core.game import leaders, ranked
from gm.core.question import confirmation
from gm.core.step import Refusal, Step, after
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import Acting, Looking, Objective, Over, State, go

POINTS = {"vip": 3, "codes": 1, "data": 1, "documents": 2}
WINNING_SCORE = 7
LAST_DELIVERY = 3
VIP_ROOM = "ballroom"


def check_escort(state: State, room: str) -> None:
    if state.vip is None:
        raise Refusal("vip_gone" if state.vip_found else "no_vip")
    if state.vip != state.here:
        raise Refusal(refused("vip_elsewhere", room=state.vip))
    if room == state.here != ELSEWHERE:
        raise Refusal(refused("vip_already_there", room=room))
    if state.guarded(room):
        raise Refusal(refused("escort_into_guard", room=room))
    if room == state.rooms[state.rival] != ELSEWHERE:
        raise Refusal(refused("escort_into_agent", room=room, player=state.rival))


def bring_vip(state: State) -> Step[State]:
    """The agent has just moved, with the VIP."""
    if state.here == state.hideouts[state.active]:
        return score(replace(state, vip=None), "vip")
    return Step(replace(state, vip=state.here), [event("escorted", room=state.here)])


def start_decoding(state: State) -> Step[State]:
    decoding = with_decoding(state, state.active, True)
    if state.active in state.decoding:
        raise Refusal("already_decoding")
    return Step(replace(decoding, pile=state.pile + 1), [event("decoding_started")])


def send_data(state: State) -> Step[State]:
    if not state.jammed:
        raise Refusal("not_jammed")
    check_hideout(state, state.active)
    return score(replace(state, jammed=False, pile=state.pile + 1), "data")


def deliver(state: State) -> Step[State]:
    if not state.helicopter:
        raise Refusal("no_helicopter")
    if state.here != "helipad":
        raise Refusal(refused("not_on_helipad", player=state.active, room=state.here))
    return score(replace(state, helicopter=False, deliveries=state.deliveries + 1), "documents")


def score(state: State, objective: str) -> Step[State]:
    player, points = state.active, POINTS[objective]
    total = state.scores[player] + points
    state = replace(
        state, scores={**state.scores, player: total}, feats=(*state.feats, (player, objective))
    )
    scored = event(
        "scored", objective, player=player, objective=objective, points=points, total=total
    )
    last_but_one = objective == "documents" and state.deliveries == LAST_DELIVERY - 1
    goes_on = Step(state, [event("one_delivery_left")] if last_but_one else [])
    return after([scored], ending(state) or goes_on)


def ending(state: State) -> Step[State] | None:
    if max(state.scores.values()) >= WINNING_SCORE:
        return end_mission(state, "seven_points", leaders(state.scores))
    if state.deliveries == LAST_DELIVERY:
        return end_mission(state, "third_delivery", leaders(state.scores))
    return None


def end_mission(state: State, why: str, winners: list[str]) -> Step[State]:
    told = [
        event("mission_over", why),
        *(_story(state) if state.turns > 1 else ()),
        event("scores", scores=ranked(state.scores)),
        game_ended(winners, state.scores),
    ]
    check = confirmation(ask(why, player=winners[0] if winners else state.active))
    return Step(replace(state, phase=Over(), pending=()), told, confirm=check)


def _story(state: State) -> list[Event]:
    came = state.beaten + len(state.guards)
    kind: Final = "beaten" if state.beaten else "unbeaten" if came else "quiet"
    told: list[Event] = [event("night", kind, turns=state.turns, guards=came, beaten=state.beaten)]
    for agent in reversed(ranked(state.scores)):  # the best comes last
        done = Counter(objective for player, objective in state.feats if player == agent)
        feats = [event("feat", objective, count=count) for objective, count in done.items()]
        if feats or not state.scores[agent]:
            told.append(event("feats", "some" if feats else "none", player=agent, feats=feats))
    return told


def look(state: State, keeps: bool) -> Step[State]:
    objective = _within_reach(state)
    if objective.seen or state.vip_found:
        return not_the_vip(state, keeps)
    return go(state, Looking(keeps))


def not_the_vip(state: State, keeps: bool) -> Step[State]:
    if keeps:
        taken = replace(state, objective=None, just_taken=True)
        return go(taken, Acting(), event("objective_taken"))
    seen = Objective(state.here, carried=False, seen=True)
    return go(replace(state, objective=seen), Acting(), event("objective_seen"))


def find_vip(state: State) -> Step[State]:
    if state.vip_found:
        raise Refusal("vip_already_found")
    if not state.just_taken:
        _within_reach(state)
        state = replace(state, objective=None)
    state = replace(state, vip=VIP_ROOM, vip_found=True, just_taken=False)
    return go(state, Acting(), event("vip_found", room=VIP_ROOM))


def leave_objective(state: State) -> Step[State]:
    if state.just_taken and not state.objective:
        put_back = Objective(state.here, carried=False, seen=True)
        state = replace(state, objective=put_back, just_taken=False)
    _within_reach(state)
    return Step(state, [event("objective_left", room=state.here)])


def _within_reach(state: State) -> Objective:
    objective = state.objective
    if objective is None:
        raise Refusal("no_objective")
    if objective.carried:  # even in this room, which it can be where neither has a name
        raise Refusal(refused("objective_guarded", room=objective.room))
    if objective.room != state.here:
        raise Refusal(refused("objective_elsewhere", room=objective.room))
    return objective


def check_hideout(state: State, agent: str) -> None:
    if state.rooms[agent] != (hideout := state.hideouts[agent]):
        raise Refusal(refused("not_in_hideout", player=agent, room=hideout))


def with_decoding(state: State, agent: str, decoding: bool) -> State:
    if decoding:
        check_hideout(state, agent)
    decoders = state.decoding | {agent} if decoding else state.decoding - {agent}
    return replace(state, decoding=decoders)
