"""What is said before and after a game. The lines are in voices/*/setup.yaml."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from gm.core.events import Event, GameEnded
from gm.core.options import Answers

GOODBYE = GameEnded("goodbye", [], {})


class Chosen(Event, line="chosen"):
    kind: str  # the option's key, with "_yes", "_no" or "_by_chance" for those answers
    value: Any


class Changed(Event, line="changed"):
    """A setting that nobody was asked about."""

    kind: str  # the option's key, and for a switch "_yes" or "_no"
    setting: Event
    words: "Value"
    value: Any


class Value(Event, line="setting"):
    kind: str  # the option's key, with the value where each has a line of its own
    value: Any


class PutBack(Event, line="put_back"):
    words: Value


class Seated(Event, line="seated"):
    name_: str | Sequence[str]


class NameDropped(Event, line="name_dropped"):
    name_: str


class NamesLeft(Event, line="names_left"):
    names: Sequence[str]


class NameTaken(Event, line="name_taken"):
    twin: str


class NamesClash(Event, line="names_clash"):
    name_: str
    twin: str


class NameUnheard(Event, line="name_unheard"):
    name_: str


class Spelled(Event, line="spelled"):
    letters: Sequence[str]


class Tally(Event, line="tally"):
    kind: Literal["wins", "nobody"]
    games: int
    wins: Mapping[str, int]


class AskOption(Event, line="ask"):
    kind: str  # the option's key
    default: Any
    last_time: Sequence[str]
    answers: Answers
    games: Sequence[str]
    game: str


class AskName(Event, line="ask"):
    kind: str  # which of the sign-up's questions
    name_: str | None = None


class RollCall(Event, line="ask.roll_call"):
    players: Sequence[str]
    game: str | None
    settings: Sequence[Event]


class AskRemoval(Event, line="ask.removal"):
    player: str


class Again(Event, line="ask.again"):
    games: Sequence[str]


class TooFew(Event, line="refused.too_few"):
    count: int


class NeedsMore(Event, line="refused.needs_more"):
    count: int


class SettingNeeds(Event, line="refused.setting_needs"):
    setting: Event
    count: int


class SettingLimits(Event, line="refused.setting_limits"):
    setting: Event
    count: int


class AskKnockOn(Event, line="ask.knock_on"):
    change: Event
    settings: Sequence[Event]


class Lineup(Event, line="lineup"):
    """Who plays, when the game has no seat for some."""

    kind: Literal["next", "again"]
    players: Sequence[str]
    watchers: Sequence[str]


class TooMany(Event, line="refused.too_many"):
    count: int


class WrongCount(Event, line="refused.wrong_count"):
    count: int


class NoSuchPlayer(Event, line="refused.no_such_player"):
    name_: str


class OutOfRange(Event, line="refused.out_of_range"):
    least: int
    most: int


class Undone(Event, line="undone"):
    kind: Literal["answer", "name", "table", "setting"] = "answer"
    name_: str | Sequence[str] = ()


class AboutGames(Event, line="games"):
    about: Sequence[Event]
