"""The small steps that every file of rules is made of."""

from dataclasses import replace

from gm.games.agent_trouble.events import Paused, PlayOn
from gm.games.agent_trouble.state import Phase, State, Talk
from gm.games.base import Event, Step

Result = Step[State] | None


def go(state: State, phase: Phase, *events: Event, undo: Event | None = None) -> Step[State]:
    return Step(replace(state, phase=phase), events, undo)


def back_to_talk(state: State, *events: Event) -> Step[State]:
    return go(state, Talk(), *events, Paused() if state.paused else PlayOn())
