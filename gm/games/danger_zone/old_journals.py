"""Steps that an earlier release meant differently. The rules know nothing of this file."""

from dataclasses import replace

from gm.core.commands import Command, No
from gm.core.step import Chance, Step
from gm.games.danger_zone import commands
from gm.games.danger_zone.rules import steps
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import Escorting, Loading, Meeting, Naming, Placing, State


def replay(state: State, said: Command, chance: Chance, version: int) -> Step[State] | None:
    return {1: _version_1, 2: _version_2}.get(version, steps.step)(state, said, chance)


def _version_2(state: State, said: Command, chance: Chance) -> Step[State] | None:
    """No guard went back to a room that he had passed over, or got an Objective by a correction."""
    if isinstance(state.phase, Placing):
        state = replace(state, phase=replace(state.phase, passed=()))
    if arrival := state.arrival:
        state = replace(state, arrival=replace(arrival, search=replace(arrival.search, passed=())))
    step = steps.step(state, said, chance)
    if step and isinstance(step.state.phase, Loading):
        answered = steps.step(step.state, No(), chance)
        return answered and replace(step, state=answered.state)
    return step


def _version_1(state: State, said: Command, chance: Chance) -> Step[State] | None:
    """Its checks were looser, so today's rules are shown a board on which they pass."""
    shown = replace(state, strayed=frozenset())  # no correction brought a decoding back
    if state.arrival:  # an Objective in the newcomer's room was taken for his
        shown = replace(shown, arrival=replace(state.arrival, carries=True))
    if state.objective and _was_within_reach(state, said):
        shown = replace(shown, objective=replace(state.objective, carried=False))
    if not (step := _version_2(shown, said, chance)):
        return None
    after = step.state
    if after.objective == shown.objective:
        after = replace(after, objective=state.objective)
    if isinstance(said, commands.Locate) and isinstance(after.phase, Meeting | Escorting):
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
    return not isinstance(said, about_its_guard) and not isinstance(state.phase, Naming)
