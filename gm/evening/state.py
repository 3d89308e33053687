"""What the set-up has learned so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from gm.core.options import Answers


class Room(Protocol):
    """What the set-up has to ask of the machine. Like chance, it comes in as an argument."""

    def can_hear(self, name: str) -> bool: ...

    def sound_alike(self, one: str, other: str) -> bool: ...

    def is_command(self, name: str) -> bool: ...

    def earphones(self) -> Sequence[str]:
        """Outputs other than the loudspeaker."""


@dataclass(frozen=True)
class Naming:
    pass


@dataclass(frozen=True)
class Spelling:
    letters: str = ""


@dataclass(frozen=True)
class CodeName:
    name: str


@dataclass(frozen=True)
class Nickname:
    """The name is kept, but the recognizer needs something else to listen for."""

    name: str


@dataclass(frozen=True)
class Fixing:
    """The roll call was refused."""


@dataclass(frozen=True)
class RollCall:
    pass


@dataclass(frozen=True)
class Signups:
    """The sign-up."""

    phase: Naming | Spelling | CodeName | Nickname | Fixing | RollCall = field(
        default_factory=Naming
    )
    players: tuple[str, ...] = ()
    heard_as: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    misheard: tuple[str, ...] = ()  # what the next player's name was taken for
    vacancy: int | None = None  # the seat that the next name takes, if not the last
    code_names_offered: int = 0


@dataclass(frozen=True)
class State:
    answers: Answers
    signups: Signups = field(default_factory=Signups)
    earphones: tuple[str, ...] = ()  # still to be tried
    abandoned: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        """Those who are agreed on, or else those who have signed up so far."""
        return tuple(self.answers.get("players", self.signups.players))
