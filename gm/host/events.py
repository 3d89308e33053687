"""What the host says in every game. Their lines are in voices/*/common.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from gm.core.events import Duration, Event


class Repeated(Event, line="repeated"):
    text: str


class TimeLeft(Event, line="time_left"):
    kind: Literal["running", "stopped"]
    time: Duration


class ClockWarning(Event, line="clock_warning"):
    published = ()

    kind: Literal["half", "mark"]
    time: Duration


class Seating(Event, line="seating"):
    players: Sequence[str]


class Neighbours(Event, line="neighbours"):
    kind: Literal["one", "two"]
    player: str
    left: str  # the next player clockwise
    right: str


class UndoneBy(Event, line="undone_by"):
    player: str


class Unsure(Event, line="unsure"):
    kind: str
    choices: Sequence[Any] = ()


class Sampled(Event):
    """Its line may use any of the samples: a {player} or a {location} of this table, say."""

    samples: Mapping[str, str]

    def __post_init__(self) -> None:
        super().__post_init__()
        vars(self)["fields"] |= self.samples


class Help(Sampled, line="help"):
    kind: str  # what is expected
    players: Sequence[str]


class Example(Sampled, line="example"):
    kind: str  # an intent


class Offer(Event, line="offer"):
    example: Event


class UndoStep(Event, line="ask.undo_step"):
    player: str
    step: Event


class UndoStepOf(Event, line="ask.undo_step_of"):
    player: str
    author: str
    step: Event


class AskConsent(Event, line="ask.consent"):
    player: str
    request: Event


class NeedsAnother(Event, line="refused.needs_another"):
    player: str


class HasNoSay(Event, line="refused.accused_has_no_say"):
    player: str


class Invitation(Event, line="phones"):
    published = ("url", "code")

    address: str
    digits: Sequence[str]
    url: str
    code: str
