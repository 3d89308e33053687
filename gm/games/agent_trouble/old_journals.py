"""Steps that an earlier release meant differently. The rules know nothing of this file."""

from dataclasses import replace

from gm.core.commands import Command, No, Yes
from gm.core.step import Chance, Step, after
from gm.games.agent_trouble.rules import rounds, steps
from gm.games.agent_trouble.state import Interlude, State, Unveiling, Vote


def replay(state: State, said: Command, chance: Chance, version: int) -> Step[State] | None:
    if said == No() and isinstance(state.phase, Vote) and not state.phase.voters:
        said = replace(said, by=None)  # a phone's no to the verdict was the table's
    step = steps.step(state, said, chance)
    if not step:
        return None
    match step.state.phase:
        case Unveiling(read_back=True):  # a game ended without its result being read back
            ended = steps.step(step.state, Yes(), chance)
            return ended and replace(ended, undo=step.undo)
        case Interlude() if version < 3:  # the step that ended a round also dealt the next
            return replace(after(step.events, rounds.deal(step.state, chance)), undo=step.undo)
    return step
