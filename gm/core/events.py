"""What the game master has to tell. The words are in voices/, under each event's name."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, Self, dataclass_transform, get_args, get_type_hints


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Event:
    """Its name, then its `kind` field, pick a line in voices/, and its other fields fill it.

    An event with fields is a subclass, which is made a frozen dataclass and names its line:
    `class AskVote(Event, line="ask.vote")`. Users' own lines may use any of those fields, so
    neither they nor `line` can change once released. A field whose name is taken ends in an
    underscore, which its line leaves out: `name_`.
    """

    line: ClassVar[str] = ""
    # The fields that `--json` promises. With None, the event is only "said".
    published: ClassVar[tuple[str, ...] | None] = None
    # Sent to one player, it takes as long as any other card, so that its length tells nothing.
    secret: ClassVar[bool] = True

    name: str = field(init=False)
    fields: Mapping[str, Any] = field(init=False)
    to: str | None = field(default=None, kw_only=True)  # one player, in private

    def __init_subclass__(cls, line: str = "") -> None:
        cls.line = line
        dataclass(frozen=True)(cls)

    def __post_init__(self) -> None:
        name, _, kind = self.line.partition(".")
        values = {key.removesuffix("_"): getattr(self, key) for key in _own_fields(type(self))}
        vars(self).update(name=name, fields={"kind": kind, **values} if kind else values)


class Duration(Event, line="duration"):
    kind: Literal["both", "minutes", "seconds"]
    minutes: int
    seconds: int

    @classmethod
    def of(cls, time: float) -> Self:
        minutes, seconds = divmod(math.ceil(round(time, 3)), 60)
        return cls(
            "both" if minutes and seconds else "minutes" if minutes else "seconds", minutes, seconds
        )


def event(name: str, /, *, to: str | None = None, **values: Any) -> Event:
    """An event that needs no type: its line has no field, or is only ever shown on a screen."""
    made = Event(to=to)
    vars(made).update(name=name, fields=values)
    return made


def ask(kind: str) -> Event:
    """The words of a question."""
    return event("ask", kind=kind)


def refused(kind: str) -> Event:
    """Why a step is forbidden."""
    return event("refused", kind=kind)


def undone(kind: str) -> Event:
    """What "undo" took back."""
    return event("undone", kind=kind)


def about_players(name: str, kind: str, players: Sequence[str]) -> Event:
    """The line for one player has a twin for more, whose kind ends in "_several"."""
    return event(name, kind=f"{kind}_several" if players[1:] else kind, player=players)


def fields_of_line(name: str, kind: str | None, packages: tuple[str, ...]) -> set[str]:
    """The fields that a line is given, by the types of event that those packages define."""
    types = [one for one in _subclasses(Event) if one.__module__.startswith(packages)]
    found = [one for one in types if one.line == f"{name}.{kind}" or kind in _kinds(one, name)]
    if not found and name not in ("ask", "refused", "undone"):  # most of those have no type
        found = [one for one in types if one.line == name]
    # Where several types could stand behind the line, only what they all have is safe.
    own = [{key.removesuffix("_") for key in _own_fields(one)} for one in found]
    return set.intersection(*own) if own else set()


def _kinds(kind: type[Event], name: str) -> tuple[str, ...]:
    return get_args(get_type_hints(kind).get("kind")) if kind.line == name else ()


def _own_fields(kind: type[Event]) -> list[str]:
    return [one.name for one in fields(kind) if one.init and not one.kw_only]


def _subclasses(kind: type[Event]) -> Iterator[type[Event]]:
    for one in kind.__subclasses__():
        yield one
        yield from _subclasses(one)


# Any game may say these. Their lines are in voices/*/common.yaml.


class Rules(Event, line="rules"):
    game: str


class Briefing(Event, line="briefing"):
    """The rules in twenty seconds."""

    game: str


class Quoted(Event, line="quoted"):
    """Another game's event, in that game's words and with its names for things."""

    game: str
    said: Event
    terms: Sequence[Any]


class Playing(Event, line="playing"):
    players: Sequence[str]


class Scores(Event, line="scores"):
    scores: Mapping[str, int]


class SoundsAlike(Event, line="sounds_alike"):
    name_: str
    twin: str


class HardToHear(Event, line="hard_to_hear"):
    name_: str


class GameEnded(Event, line="game_ended"):
    published = ("winners", "scores")

    kind: str
    winners: Sequence[str]
    scores: Mapping[str, int]

    @classmethod
    def won_by(cls, winners: Sequence[str], scores: Mapping[str, int]) -> Self:
        return cls({0: "nobody", 1: "winner"}.get(len(winners), "tie"), winners, scores)


class NotYours(Event, line="refused.not_yours"):
    player: str  # who may answer
