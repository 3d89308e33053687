"""What an utterance comes to. Where it is table talk, or made no sense, there is only None."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gm.core.commands import Command


@dataclass(frozen=True)
class Understood:
    command: Command
    # "No, I said Simon", "not Nicolas, Simon": it may be meant to replace the last answer.
    corrects: bool = field(default=False, compare=False, repr=False)
    instead_of: Any = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Unsure:
    """Two readings that are as good as each other, or one that is only a guess."""

    options: tuple[Command, ...]


@dataclass(frozen=True)
class Unfinished:
    """A command that stops before one of its slots: "I accuse"."""

    kind: type[Command]
    slots: Mapping[str, Any]
    missing: str


@dataclass(frozen=True)
class Wake:
    """The game master was called, and given no command that it knows."""

    unclear: bool = False  # more was said than the wake phrase
    nearest: str | None = None  # the key of a command that it may have been about


Meaning = Understood | Unsure | Unfinished | Wake


@dataclass(frozen=True)
class Stretch:
    """The words of running talk that are meant for the game master, wake phrase included."""

    start: int
    end: int  # as in a slice
    meaning: Meaning
    probability: float  # that they mean it, given the words around them


@dataclass(frozen=True)
class Heard:
    meaning: Meaning | None
    text: str = ""
    engine: str = "text"  # or "key", "phone", or a recognizer's name
    amid_talk: bool = False  # others spoke just before or after it, so it may be a part of that

    @property
    def command(self) -> Command | None:
        return command_of(self.meaning)


def command_of(meaning: Meaning | None) -> Command | None:
    """What was asked for. The other meanings get an answer, but nobody has asked for anything."""
    return meaning.command if isinstance(meaning, Understood) and meaning.command.complete else None
