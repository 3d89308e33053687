"""What the host has in hand besides the game's own question. There is at most one at a time.

The first five put a question of their own. The others ask nothing: they keep what was last said in
mind, until they expire.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gm.core.commands import Command
from gm.core.events import Event
from gm.core.question import Question
from gm.core.step import Step


@dataclass(frozen=True)
class Asking:
    question: Question


@dataclass(frozen=True)
class Confirming(Asking):
    """A step of the game waits for a yes."""

    command: Command
    step: Step[Any]


@dataclass(frozen=True)
class ConfirmingUndo(Asking):
    """A phone wants to take back a step that may be someone else's."""

    by: str | None


@dataclass(frozen=True)
class Proposing(Asking):
    """Something that is no part of the game waits for a yes, and is then announced."""

    agreed: Event


@dataclass(frozen=True)
class Offering(Asking):
    """A command waits for a yes, since it is only a guess at what the table wants."""

    command: Command
    otherwise: "Command | Offering | None" = None  # after a no
    first: Sequence[Event] = ()  # said before the question


@dataclass(frozen=True)
class Completing(Asking):
    """A command waits for one slot, which a bare name or number then fills."""

    kind: type[Command]
    slots: Mapping[str, Any]
    missing: str
    by: str | None = None


@dataclass(frozen=True)
class Answered:
    """The last command was carried out, and may have been misheard."""

    command: Command
    expires: float


@dataclass(frozen=True)
class Declined:
    """A confirmation got a no, which may have been misheard. Only ever in free talk."""

    confirming: Confirming
    expires: float


@dataclass(frozen=True)
class DoubleChecking:
    """An answer came amid talk, and has been asked for again. This time it counts."""

    expires: float


Pending = Asking | Answered | Declined | DoubleChecking
