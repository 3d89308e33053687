"""What a game needs to know before it starts: each a flag, a question of the set-up, or both."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

Answers = Mapping[str, Any]


@dataclass(frozen=True)
class Flag:
    help: str
    type: type = str  # a bool is a switch
    choices: Sequence[Any] | None = None


@dataclass(frozen=True)
class Option:
    """ "As usual" or "skip" takes the default."""

    key: str  # names the flag, the answer, the question and its lines in voices/
    expect: str = ""  # the kind of answer; without one, it is never asked
    default: Any = None
    allowed: range | None = None  # for a number that is said
    flag: Flag | None = None
    # Without it, the default is good enough, and the table is only asked if it wants to be.
    asked: Callable[[Answers], bool] | None = None
    most: Callable[[Answers], int] | None = None  # a limit that earlier answers set
    needed: bool = False  # it has no default, so it is asked even of a table in a hurry
    menu: Callable[[Answers], Sequence[Any]] | None = None  # in place of `allowed` or the flag's
    shown: Callable[[Answers], Any] | None = None  # the value in force, where others bear on it
    several: bool = False  # its answer is any number of the menu's values
    read_back: bool = False  # the set-up says its value even when nobody has chosen one
    saved_as: Any = object  # the type of its answer, if JSON cannot hold that as it is

    def values(self, answers: Answers) -> Sequence[Any]:
        """What it can be set to at any point of the set-up."""
        if self.menu:
            return self.menu(answers)
        if self.expect == "yes_no":
            return (False, True)
        return self.given(answers).allowed or (self.flag and self.flag.choices) or ()

    def value(self, answers: Answers) -> Any:
        """What it comes to if nothing more is said."""
        if self.shown:
            return self.shown(answers)
        answer = answers.get(self.key)
        return self.given(answers).default if answer is None else answer

    def given(self, answers: Answers) -> "Option":
        if not self.most:
            return self
        most = self.most(answers)
        return replace(self, default=min(self.default, most), allowed=range(1, most + 1))


class OptionList(tuple[Option, ...]):
    """A game's options, in the order of the set-up's questions."""

    @property
    def keys(self) -> list[str]:
        return [one.key for one in self]

    def next_to_ask(self, answers: Answers) -> Option | None:
        unanswered = (one for one in self if one.key not in answers)
        return next((one for one in unanswered if one.asked and one.asked(answers)), None)

    def completed(self, answers: Answers) -> Answers:
        """With the default for each of the set-up's questions that has one."""
        left = (one for one in self if one.expect and not one.needed)
        due = (one for one in left if not one.asked or one.asked(answers))
        return {**{one.key: one.value(answers) for one in due}, **answers}

    def with_defaults(self, answers: Answers) -> Answers:
        return {**{one.key: one.default for one in self if one.default is not None}, **answers}


# Its flag is common to all games. None leaves it to chance.
FIRST = Option("first", "player", menu=lambda answers: [None, *answers["players"]])
# For a game that teaches itself to a table that says yes.
EXPLAIN = Option("explain", "yes_no", False, asked=lambda answers: True)
