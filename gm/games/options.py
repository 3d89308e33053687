"""What a game needs to know before it starts, as questions that the set-up can ask."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Answers = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One set-up question. "As usual" or "skip" takes the default."""

    key: str  # names the answer, the question and its lines in voices/<lang>/setup.yaml
    expect: str
    default: Any = None
    allowed: range | None = None  # for a number


@dataclass(frozen=True)
class Form:
    """How one game is set up."""

    seats: range
    next_option: Callable[[Answers], Option | None]
