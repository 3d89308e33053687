"""What a game shows to the whole room. Its words are in voices/<lang>/<game>.screen.yaml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gm.core.events import Event, event

Tone = Literal["plain", "faint", "active", "rival", "good", "bad"]
Icon = Literal["pawn", "shield", "star", "card", "disc", "check", "cross", "arrow"]


def shown(kind: str, /, **fields: Any) -> Event:
    """Words that are only ever written."""
    return event("shown", kind, **fields)


@dataclass(frozen=True)
class Mark:
    text: Event
    tone: Tone = "plain"
    icon: Icon | None = None


@dataclass(frozen=True)
class Card:
    """A player, a place or a goal, and what there is to know about it."""

    name: Event | str  # a text is a player's name
    marks: Sequence[Mark] = ()
    tone: Tone = "plain"
    stamp: Event | None = None
    minor: bool = False  # the table view has no room for it, and only phones list it


@dataclass(frozen=True)
class Gauge:
    name: Event
    value: int
    limit: int | None
    tone: Tone = "plain"


@dataclass(frozen=True)
class Scene:
    headline: Event | None = None  # at the top of each phone
    progress: Event | None = None  # "Round 2 of 5"
    title: Event | None = None  # what is going on: "Ann accuses Bob"
    details: Sequence[Event] = ()
    cast: Sequence[Card] = ()  # the players, when all eyes are on them and not the places
    figure: str = "player"  # the picture of each of them: an SVG file beside the page
    places: Sequence[Card] = ()
    places_are: str | None = None  # their kind of term
    crossable: bool = False  # each player may cross places off, on their own phone
    alphabetical: bool = False  # whether the places are sorted by their written names
    goals: Sequence[Card] = ()
    gauges: Sequence[Gauge] = ()
    marks: Mapping[str, Sequence[Mark]] = field(default_factory=dict)  # beside each score
    notes: Mapping[str, Event] = field(default_factory=dict)  # each stays on that player's phone
    settings: Sequence[tuple[Event, Event]] = ()  # what is chosen so far, at the set-up
    tally: Mapping[str, int] | None = None  # the evening's wins
    scores_first: bool = False  # they have just changed, and phones put them at the top
    keeps_result: bool = False  # the last game's result stays in view
