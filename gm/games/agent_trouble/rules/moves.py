"""The small steps that every file of rules is made of."""

from dataclasses import replace

from gm.core.events import Event, event
from gm.core.step import Step
from gm.games.agent_trouble.state import Phase, State, Talk

Result = Step[State] | None


def go(state: State, phase: Phase, *events: Event, undo: Event | None = None) -> Step[State]:
    return Step(replace(state, phase=phase), events, undo)


def back_to_talk(state: State, *events: Event) -> Step[State]:
    return go(state, Talk(), *events, event("paused") if state.paused else event("play_on"))
