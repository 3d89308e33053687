"""What other threads put on the table's queue."""

from collections.abc import Callable
from dataclasses import dataclass

from gm.core.commands import Command
from gm.core.events import Event
from gm.core.question import Question


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class EndOfInput:
    pass


@dataclass(frozen=True)
class Key:
    command: Command


@dataclass(frozen=True)
class Tap:
    """A phone's button, pressed while that turn's question stood."""

    command: Command
    turn: int | None  # None if it answers no question
    too_late: Callable[[], object]  # tells its phone that it did not count


@dataclass(frozen=True)
class News:
    event: Event


@dataclass(frozen=True)
class Proposal:
    """Something for the table to agree to, that is no part of the game."""

    question: Question
    agreed: Event


Input = Typed | EndOfInput | Key | Tap | News | Proposal
Post = Callable[[Input], None]
