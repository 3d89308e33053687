"""What a command does to a game: a step, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from gm.core.events import Event, refused
from gm.core.question import Question, confirmation

S = TypeVar("S")

OBJECTION_SECONDS = 20  # for so long, an answer that let play go on can be put right at no cost


@dataclass(frozen=True)
class Step(Generic[S]):
    """The result of a command. A step that returns the same state only answers a query."""

    state: S
    events: Sequence[Event] = ()
    # What "undo" says it took back. Without one, undo stops at this step for good.
    undo: Event | None = None
    # The host holds the step back until this question gets a yes.
    confirm: Question | None = None
    # It costs other players something. If it comes from a phone, this is asked in place of
    # `confirm`, after the name of whoever wants it, and the yes has to be someone else's.
    costly: Event | None = None
    # The events end in a question of their own, which stands in for the state's prompt.
    asks: bool = False
    # It is no answer: it may come during a confirmation, and answers under way still count.
    aside: bool = False
    # The question has not changed, and is not said again.
    in_passing: bool = False
    # Where "undo" leads, if the step told the table something that it cannot forget.
    undo_to: S | None = None
    # It ends the game, whose state has no way to say so.
    ends: bool = False
    # If its command came amid talk, this is said in its place, and the command must come again.
    double_check: Event | None = None


def after(events: Sequence[Event], step: Step[S]) -> Step[S]:
    return replace(step, events=[*events, *step.events])


def if_agreed(prompt: Event, step: Step[S]) -> Step[S]:
    """It waits for a yes, which from a phone has to be someone else's."""
    return replace(step, confirm=confirmation(prompt), costly=prompt)


class Refusal(Exception):
    """The rules forbid the step. Nothing changes, and the table is told why."""

    def __init__(self, why: Event | str) -> None:
        self.event = refused(why) if isinstance(why, str) else why
        super().__init__(self.event.fields["kind"])


class Chance(Protocol):
    def draw(self, key: str, options: Sequence[str], count: int) -> list[str]:
        """`count` of the options, in random order. A key always gives the same draw."""
