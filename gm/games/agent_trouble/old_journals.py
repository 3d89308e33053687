"""Steps that an earlier release meant differently. The rules know nothing of this file."""

from dataclasses import replace

from gm.core.commands import Command
from gm.core.step import Chance, Step, after
from gm.games.agent_trouble.rules import rounds, steps
from gm.games.agent_trouble.state import Interlude, State


def replay(state: State, said: Command, chance: Chance, version: int) -> Step[State] | None:
    """Before version 3, the step that ended a round also dealt the next."""
    step = steps.step(state, said, chance)
    if version < 3 and step and isinstance(step.state.phase, Interlude):
        return replace(after(step.events, rounds.deal(step.state, chance)), undo=step.undo)
    return step
