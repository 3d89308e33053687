"""Steps that an earlier release meant differently. The rules know nothing of this file."""

from dataclasses import replace

from gm.core.commands import Command, No, Yes
from gm.core.events import event
from gm.core.step import Chance, Step
from gm.games.danger_zone import commands
from gm.games.danger_zone.rules import corrections, guards, objectives, spots, steps
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import (
    Acting,
    Caught,
    Correctable,
    Doubting,
    Loading,
    Meeting,
    NamingRoom,
    Placing,
    State,
    go,
    remembered,
)


def replay(state: State, said: Command, chance: Chance, version: int) -> Step[State] | None:
    rules = {1: _version_1, 2: _version_2}.get(version, _version_3)
    return rules(state, said, chance)


def _version_3(state: State, said: Command, chance: Chance) -> Step[State] | None:
    """A correction patched the board, and a fifth guard was confirmed before he was written."""
    answers = isinstance(said, commands.Occupied) and not isinstance(state.phase, Acting)
    step: Step[State] | None
    if isinstance(state.phase, Doubting) and isinstance(said, Yes | No):  # is the VIP there too?
        acting = replace(state, phase=Acting())
        step = objectives.bring_vip(acting) if isinstance(said, Yes) else Step(acting)
        step = steps.concluded(state, said, step, chance)
    elif (
        isinstance(said, commands.Correction)
        and isinstance(state.phase, Correctable)
        and not answers
    ):
        said = spots.outright(state, said)
        lost, dropped, _, called_off, encounter, _, count = corrections.CONSEQUENCES
        rules = (_decoding_back, lost, dropped, _new_guard, called_off, encounter, _escort, count)
        step = remembered(state, said, corrections.put_right(state, said, chance, rules))
        step = steps.concluded(state, said, step, chance)
    else:
        step = steps.step(state, said, chance)
    if step and isinstance(step.state.phase, Caught):
        ended = objectives.end_mission(step.state, "fifth_guard", [])
        return replace(step, state=ended.state, events=[*step.events, *ended.events])
    return step


def _decoding_back(before: State, state: State, chance: Chance) -> Step[State] | None:
    for agent, room in state.rooms.items():
        if before.rooms[agent] != room == state.hideouts[agent] and _has_strayed(before, agent):
            return Step(objectives.with_decoding(state, agent, True))
    return None


def _has_strayed(state: State, agent: str) -> bool:
    """Whether the agent has lost a decoding since their turn last began."""
    for played in reversed(state.history):
        begins = state.active == agent and state.turns != played.before.turns
        if begins or played.said == commands.SetAgent(agent, "idle"):
            return False
        if agent in (state := played.before).decoding:
            return True
    return False


def _new_guard(before: State, state: State, chance: Chance) -> Step[State] | None:
    """A guard who was coming, or had just come, went to the first room that really was free."""
    phase, arrival = state.phase, state.arrival
    if isinstance(phase, Placing):
        search = _from_freed_room(before, state, phase)
        return guards.place(state, search, chance) if search else None
    if not arrival or not isinstance(phase, Acting):
        return None
    rest = replace(arrival.search, untried=(arrival.room, *arrival.search.untried))
    search = _from_freed_room(before, state, rest)
    held = arrival.room != ELSEWHERE and arrival.room in state.rooms.values()
    if not search and (held or arrival.room in rest.ruled_out):
        ruled_out = (rest.ruled_out | {arrival.room}) - {ELSEWHERE}
        search = replace(arrival.search, ruled_out=ruled_out)
    return guards.move_last(state, search, chance) if search else None


def _from_freed_room(before: State, state: State, search: Placing) -> Placing | None:
    for at, room in enumerate(search.passed):
        if before.occupied(room) and not state.occupied(room):
            untried = (*search.passed[at:], *search.untried)
            return replace(search, untried=untried, passed=search.passed[:at])
    return None


def _escort(before: State, state: State, chance: Chance) -> Step[State] | None:
    left = [one for one, room in state.rooms.items() if state.vip == before.rooms[one] != room]
    escorted = left == [state.active] and state.actions[-1:] == ("escort",)
    if escorted and isinstance(state.phase, Acting) and not before.guarded(state.here):
        asked = event("slip", "step", deed=event("deed", "escort"), player=state.active)
        return go(state, Doubting(commands.LocateVip(state.here), asked, Acting()))
    return None


def _version_2(state: State, said: Command, chance: Chance) -> Step[State] | None:
    """No guard went back to a room that he had passed over, or got an Objective by a correction."""
    if isinstance(state.phase, Placing):
        state = replace(state, phase=replace(state.phase, passed=()))
    if arrival := state.arrival:
        state = replace(state, arrival=replace(arrival, search=replace(arrival.search, passed=())))
    step = _version_3(state, said, chance)
    if step and isinstance(step.state.phase, Loading):
        answered = steps.step(step.state, No(), chance)
        return answered and replace(step, state=answered.state)
    return step


def _version_1(state: State, said: Command, chance: Chance) -> Step[State] | None:
    """Its checks were looser, so today's rules are shown a board on which they pass."""
    shown = replace(state, history=())  # no correction brought a decoding back
    if state.arrival:  # an Objective in the newcomer's room was taken for his
        shown = replace(shown, arrival=replace(state.arrival, carries=True))
    if state.objective and _was_within_reach(state, said):
        shown = replace(shown, objective=replace(state.objective, carried=False))
    if not (step := _version_2(shown, said, chance)):
        return None
    after = step.state
    if after.objective == shown.objective:
        after = replace(after, objective=state.objective)
    if isinstance(said, commands.Locate) and isinstance(after.phase, Meeting | Doubting):
        # A correction led to no meeting, and to no question about the VIP.
        after = after if isinstance(state.phase, Meeting) else replace(after, phase=state.phase)
    return replace(step, state=after)


def _was_within_reach(state: State, said: Command) -> bool:
    """In unnamed rooms, nobody was asked which guard had the Objective, and it could be taken."""
    if not state.objective or state.objective.room != ELSEWHERE:
        return False
    if isinstance(said, commands.Fight | commands.RemoveGuard):
        return state.guards.count(ELSEWHERE) > 1
    about_its_guard = commands.Occupied | commands.PileEmpty | commands.NameRoom | commands.AddRoom
    return not isinstance(said, about_its_guard) and not isinstance(state.phase, NamingRoom)
