"""What is said before and after a game. The lines are in voices/*/setup.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from gm.games import typed
from gm.games.events import GameEnded
from gm.games.options import Answers
from gm.games.typed import Fact, Prompt, Refused

GOODBYE = GameEnded("goodbye", [], {})


class Greeting(Fact):
    kind: str


class Asleep(Fact): ...


class Problem(Fact): ...


class Games(Fact): ...


class Chosen(Fact):
    kind: str  # the option's key, with "_yes", "_no" or "_by_chance" for those answers
    value: Any


UNTIL_LATER = Chosen("another_no", False)


class Changed(Fact):
    """A setting that nobody was asked about."""

    kind: str  # the option's key, and for a switch "_yes" or "_no"
    setting: "Field"
    words: "Value"
    value: Any


class Field(Fact):
    kind: str  # the option's key


class Value(Fact):
    family = "setting"

    kind: str  # the option's key, with the value where each has a line of its own
    value: Any


class Tip(Fact):
    kind: str


class PutBack(Fact):
    words: Value


class Seated(Fact):
    name_: str | Sequence[str]


class NameDropped(Fact):
    name_: str


class NamesLeft(Fact):
    names: Sequence[str]


class NameTaken(Fact):
    twin: str


class NamesClash(Fact):
    name_: str
    twin: str


class NameUnheard(Fact):
    name_: str


class Spelled(Fact):
    letters: Sequence[str]


class ListenToEarphone(Fact): ...


class EarphoneTest(Fact):
    device: str


class Tally(Fact):
    kind: Literal["wins", "nobody"]
    games: int
    wins: Mapping[str, int]


class AskOption(Prompt):
    kind: str  # the option's key
    default: Any
    last_time: Sequence[str]
    answers: Answers
    games: Sequence[str]
    game: str


class AskName(Prompt):
    kind: str  # which of the sign-up's questions
    name_: str | None = None


class RollCall(Prompt):
    players: Sequence[str]


class Again(Prompt):
    games: Sequence[str]


class Another(Prompt): ...


class Leave(Prompt): ...


class EndEvening(Prompt): ...


class TooFew(Refused):
    count: int


class NeedsMore(Refused):
    count: int


class TooMany(Refused):
    count: int


class WrongCount(Refused):
    count: int


class NoSuchPlayer(Refused):
    name_: str


class OutOfRange(Refused):
    least: int
    most: int


class NotOnOffer(Refused): ...


class Undone(typed.Undone):
    kind: Literal["answer", "name", "table", "setting"] = "answer"
    name_: str | Sequence[str] = ()
