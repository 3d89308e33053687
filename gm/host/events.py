"""What the host says in every game. Their lines are in voices/*/common.yaml."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self

from gm.games.base import Event
from gm.games.typed import Fact, Prompt, Refused


class Attentive(Fact): ...


class Resuming(Fact): ...


class Noted(Fact): ...


class Amended(Fact): ...


class Declined(Fact): ...


class YourName(Fact): ...


class Repeated(Fact):
    text: str


class Adjusted(Fact):
    kind: str


class Journal(Fact):
    kind: Literal["saved", "unsaved", "unwritable"]


class Duration(Fact):
    kind: Literal["both", "minutes", "seconds"]
    minutes: int
    seconds: int

    @classmethod
    def of(cls, time: float) -> Self:
        minutes, seconds = divmod(math.ceil(round(time, 3)), 60)
        return cls(
            "both" if minutes and seconds else "minutes" if minutes else "seconds", minutes, seconds
        )


class TimeLeft(Fact):
    kind: Literal["running", "stopped"]
    time: Duration


class ClockWarning(Fact):
    kind: Literal["half", "mark"]
    time: Duration


class UndoneBy(Fact):
    player: str


class Missing(Fact):
    kind: str  # the slot


class Unsure(Fact):
    kind: str
    choices: Sequence[Any] = ()


class NotUnderstood(Fact):
    kind: str  # what is expected


class Sampled(Fact):
    """Its line may use any of the samples: a {player} or a {location} of this table, say."""

    samples: Mapping[str, str]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.fields.update(self.samples)


class Help(Sampled):
    kind: str  # what is expected
    players: Sequence[str]


class Example(Sampled):
    kind: str  # an intent


class Offer(Fact):
    example: Event


class UndoStep(Prompt):
    player: str


class UndoStepOf(Prompt):
    player: str
    author: str


class OneAtATime(Refused): ...


class NothingToUndo(Refused): ...


class NothingToCancel(Refused): ...


class AccusedHasNoSay(Refused):
    player: str
