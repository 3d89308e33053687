"""A turn's one action: what it could be, and what it was."""

from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import event
from gm.core.step import Step, after
from gm.games.danger_zone import commands
from gm.games.danger_zone.state import State

# Looking at an Objective and keeping it are one action, however many sentences they take.
OBJECTIVE = "take_objective"


def possible(state: State) -> list[type[Command]]:
    """The commands that the active agent's room allows. Their hand is theirs to check."""
    at_home = state.here == state.hideouts[state.active]
    lying_in = state.objective and not state.objective.carried and state.objective.room
    done_already = {"radio": state.helicopter, "jamming": state.jammed}.get(state.here)
    allowed = {
        commands.Escort: state.vip == state.here,
        commands.Activate: state.room(state.here).activation != "none" and not done_already,
        commands.TakeObjective: lying_in == state.here,
        commands.LeaveObjective: state.just_taken,
        commands.Decode: at_home and state.active not in state.decoding,
        commands.SendData: at_home and state.jammed,
        commands.Deliver: state.here == "helipad" and state.helicopter,
    }
    return [kind for kind, can in allowed.items() if can]


def activations_of(room: str) -> list[Command]:
    by_its_effect = {"radio": commands.CallHelicopter(), "jamming": commands.Jam()}
    return [
        commands.Activate(),
        commands.Activate(room),
        by_its_effect.get(room, commands.Activate()),
    ]


def spend(action: str, step: Step[State]) -> Step[State]:
    """A second action gets a remark, not a refusal: the base game may have an item for it."""
    earlier = step.state.actions
    if action == OBJECTIVE and earlier[-1:] == (OBJECTIVE,):
        return step
    step = replace(step, state=replace(step.state, actions=(*earlier, action)))
    if not earlier:
        return step
    deed = event("deed", earlier[-1])
    return after(
        [event("second_action", "further" if earlier[1:] else "second", earlier=deed)], step
    )
