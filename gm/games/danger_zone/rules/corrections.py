"""The table says what is on the board now, and the rules work out what follows."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import Event, ask, event, refused
from gm.core.question import confirmation
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.rules import guards, moves, objectives
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import (
    MAX_GUARDS,
    Acting,
    Caught,
    Fighting,
    Loading,
    Objective,
    Phase,
    Placing,
    Searching,
    State,
    go,
)

# It is given the board before the correction, and the board so far.
Consequence = Callable[[State, State, Chance], Step[State] | None]

MOST = {"score": 9, "deliveries": objectives.LAST_DELIVERY, "pile": 60, "alert": 20}


def put_right(
    before: State, said: do.Correction, chance: Chance, rules: Sequence[Consequence] = ()
) -> Step[State]:
    told = as_told(before, said)
    step = Step(told, [event("corrected", claim=claim(said))])
    for consequence in rules or CONSEQUENCES:
        if more := consequence(before, step.state, chance):
            step = replace(after(step.events, more), confirm=more.confirm or step.confirm)
    if doubt := _who_has_the_objective(before, told, said, then=step.state.phase):
        step = replace(step, state=replace(step.state, phase=doubt))
    if step.state == before:
        return replace(step, state=before)
    if isinstance(said, do.MoveGuard) and not said.origin and len(set(before.guards)) > 1:
        which = ask("move_guard", origin=before.guards[-1], room=said.room)
        step = replace(step, confirm=confirmation(which))
    return step


def with_consent(before: State, said: do.Correction, step: Step[State]) -> Step[State]:
    """From a phone, an agent may move pieces in their own turn. All else needs the other's yes."""
    counts = isinstance(said, do.SetScore | do.SetCount | do.SetAgent | do.LastCard)
    if step.state is before or (said.by == before.active and not counts):
        return step
    asked = (
        step.confirm.prompt
        if step.confirm
        else ask("correction", player=said.by, claim=claim(said))
    )
    return replace(step, costly=asked)


def claim(said: do.Correction) -> Event:
    slots = said.slots
    if isinstance(said, do.LastCard):
        number = said.threshold if said.value is None else said.value
        part = "last_card" if {"value", "room"} <= slots.keys() else f"card_{next(iter(slots))}"
        return event("claim", part, player=None, room=said.room, number=number)
    kind = slots.get("fact") or slots.get("doing") or slots.get("gauge") or said.key
    return event(
        "claim",
        kind,
        player=slots.get("player"),
        room=slots.get("room"),
        number=slots.get("number"),
    )


def as_told(state: State, said: do.Correction) -> State:
    """The board with that one thing changed."""
    match said:
        case do.Locate(room, player=str(player)):
            return moves.with_pawn(state, player, room)
        case do.LocateVip(room):
            return replace(state, vip=room, vip_found=True)
        case do.LocateObjective(room):
            return _with_objective(state, room, carried=room in state.guards)
        case do.AddGuard(room):
            return _with_guard(state, room)
        case do.RemoveGuard(room):
            return _without_guard(state, room)
        case do.MoveGuard(room, origin=origin):
            return _with_guard_moved(state, origin, room)
        case do.Occupied(room):
            if not state.arrival or room not in (None, state.arrival.room):
                raise Refusal("no_new_guard")
            search = state.arrival.search
            search = replace(search, ruled_out=search.ruled_out | {state.arrival.room})
            return replace(state, arrival=replace(state.arrival, search=search))
        case do.SetPiece("token_on" | "token_off" as fact):
            return replace(state, jammed=fact == "token_on")
        case do.SetPiece("helicopter_on" | "helicopter_off" as fact):
            return replace(state, helicopter=fact == "helicopter_on")
        case do.SetPiece("vip_off" | "vip_safe" as fact):
            return replace(state, vip=None, vip_found=fact == "vip_safe")
        case do.SetPiece("objective_lying"):  # a guard may have come where it was left
            if not state.objective:
                raise Refusal("no_objective")
            return _with_objective(state, state.objective.room, carried=False)
        case do.SetPiece("objective_off"):
            return replace(state, objective=None)
        case do.SetAgent(player, "playing") if player != state.active:
            return moves.hand_over(state)
        case do.SetAgent(player, "decoding" | "idle" as doing):
            return objectives.with_decoding(state, player, doing == "decoding")
        case do.SetScore(number=number) | do.SetCount(number=number) if number > _most(said):
            raise Refusal("too_high")
        case do.SetScore(number, player):
            return replace(state, scores={**state.scores, player: number})
        case do.SetCount("deliveries", number):
            return replace(state, deliveries=number)
        case do.SetCount("alert", number) if number != state.level:
            if isinstance(state.phase, Placing):
                raise Refusal("not_now")
            state = state if number else guards.shuffled(state)
            return replace(state, miscount=state.miscount + number - state.level)
        case do.SetCount("pile", number):
            return replace(state, pile=number, undrawn=number)
        case do.PileEmpty():
            return replace(state, pile=0, undrawn=0)
        case do.LastCard():
            raise Refusal("own_deck" if state.settings.deck else "card_stands")
    return state


def _most(said: Command) -> int:
    return MOST[said.slots.get("gauge", "score")]


def _with_objective(state: State, room: str, carried: bool) -> State:
    if state.objective:
        return replace(state, objective=replace(state.objective, room=room, carried=carried))
    pile, undrawn = max(state.pile - 1, 0), max(state.undrawn - 1, 0)
    return replace(state, objective=Objective(room, carried), pile=pile, undrawn=undrawn)


def _with_guard(state: State, room: str) -> State:
    if len(state.guards) == MAX_GUARDS:
        raise Refusal("four_guards")
    to_fight = isinstance(state.phase, Acting) and room == state.here != state.rooms[state.rival]
    if state.occupied(room) and not to_fight:
        raise Refusal(refused("room_is_occupied", room=room))
    return replace(state, guards=(*state.guards, room))


def _without_guard(state: State, room: str) -> State:
    if room not in state.guards:
        raise Refusal(refused("no_guard_there", room=room))
    return state.without_guard(room)


def _with_guard_moved(state: State, origin: str | None, room: str) -> State:
    """With no origin it is the last guard to have come, unless one is there already."""
    if not state.guards and not origin:
        return _with_guard(state, room)
    if origin in (None, room) and room in state.guards:
        return state
    origin = origin or state.guards[-1]
    moved = _with_guard(_without_guard(state, origin), room)
    his = state.carrier == origin and origin not in moved.guards
    return _with_objective(moved, room, carried=True) if his else moved


def _decoding_lost(before: State, state: State, chance: Chance) -> Step[State] | None:
    return Step(*moves.check_decoding(state))


def _objective_dropped(before: State, state: State, chance: Chance) -> Step[State] | None:
    return guards.drop_objective(state) if state.carrier not in (None, *state.guards) else None


def _new_guard_moves_on(before: State, state: State, chance: Chance) -> Step[State] | None:
    arrival = state.arrival
    if not arrival or arrival.room not in arrival.search.ruled_out:
        return None
    search = replace(arrival.search, ruled_out=arrival.search.ruled_out - {ELSEWHERE})
    return guards.move_last(state, search, chance)


def _fight_called_off(before: State, state: State, chance: Chance) -> Step[State] | None:
    room = before.here
    parted = state.here != room or state.guards.count(room) < before.guards.count(room)
    if isinstance(state.phase, Fighting) and parted:
        return go(state, Acting(), event("room_clear"))
    return None


def _encounter(before: State, state: State, chance: Chance) -> Step[State] | None:
    """An agent only shares a room with a guard, or with the other agent, to have it out."""
    for agent, room in state.rooms.items():
        came = room != before.rooms[agent]
        if state.guarded(room) and (came or not before.guarded(room)):
            if agent == state.active and isinstance(state.phase, Acting):
                return moves.fight(state)
            # It is not this agent's time to fight, so the fight is one that nobody reported.
            check = confirmation(ask("guard_gone", player=agent, room=room))
            gone = after([event("guard_removed", room=room)], guards.remove(state, room))
            return replace(gone, confirm=check)
        if came and {*state.rooms.values()} == {room} != {ELSEWHERE}:
            return moves.meet(state, agent)
    return None


def _vip_left_behind(before: State, state: State, chance: Chance) -> Step[State] | None:
    left = any(state.vip == before.rooms[agent] != room for agent, room in state.rooms.items())
    return Step(state, [event("vip_stays", room=state.vip)]) if left and state.vip else None


def _count_reached(before: State, state: State, chance: Chance) -> Step[State] | None:
    if isinstance(state.phase, Caught) and state != before:
        return guards.check_alert(replace(state, phase=Acting()), chance)
    if state.miscount != before.miscount and isinstance(state.phase, Acting):
        return guards.check_alert(state, chance)
    return objectives.ending(state)


CONSEQUENCES = (
    _decoding_lost,
    _objective_dropped,
    _new_guard_moves_on,
    _fight_called_off,
    _encounter,
    _vip_left_behind,
    _count_reached,
)


def _who_has_the_objective(before: State, told: State, said: Command, then: Phase) -> Phase | None:
    """The question for the table, if the board does not tell."""
    if isinstance(said, do.PileEmpty) and told.arrival and told.newcomer_carries:
        return Loading(told.arrival.room, then)  # he may have had its last card
    was, now = Counter(before.guards), Counter(told.guards)
    came, went = now - was, was - now
    one_of_several = told.carrier in went and told.carrier in now  # in unnamed rooms
    to_be_had = not went and not told.carrier and (told.objective or told.pile)
    if came and (one_of_several or to_be_had):
        return Loading(next(iter(came)), then)
    return Searching(then) if one_of_several else None


def settle_load(state: State, asked: Loading, carries: bool) -> Step[State]:
    told: Event = event("objective_is", "his", room=asked.room)
    if carries:
        state = _with_objective(state, asked.room, carried=True)
    else:
        told = event("guard_load", "nothing")
        state = replace(state, objective=None) if state.carrier == asked.room else state
    return go(state, asked.then, told)
