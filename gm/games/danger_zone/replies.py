"""What the agents are told when they ask, and what their screens show."""

from collections.abc import Sequence
from typing import Literal

from gm.games.danger_zone.events import Deed
from gm.games.typed import Fact


class WhoseTurn(Fact):
    player: str


class ActionSpent(Fact):
    deed: Deed


class AgentIs(Fact):
    kind: Literal["plain", "decoding"]
    player: str
    room: str


class GuardsAre(Fact):
    kind: str
    count: int
    rooms: Sequence[str]


class HelicopterIs(Fact): ...


class TokenIs(Fact): ...


class Deliveries(Fact):
    count: int


class NothingInPlay(Fact): ...


class AlertLevel(Fact):
    kind: Literal["fixed", "dynamic"]
    level: int
    threshold: int | None


class Mark(Fact):
    kind: str  # a piece
    player: str = ""  # whose pawn it is


class RoomHolds(Fact):
    kind: Literal["things", "nothing"]
    room: str
    things: Sequence[Mark]


class NextTo(Fact):
    rooms: Sequence[str]


class HowToScore(Fact):
    kind: str  # an objective


class Needs(Fact):
    kind: str  # how far an objective has got
    player: str
    hideout: str
    room: str | None  # the VIP's


class Can(Fact):
    kind: str


class Options(Fact):
    kind: str
    deeds: Sequence[Can]
    player: str
    room: str


class GuardComes(Fact):
    kind: Literal["fixed", "dynamic"]
    threshold: int | None


class Rule(Fact):
    kind: str  # the topic
    when: GuardComes


class Option(Fact):
    kind: str  # a value on a button


class Headline(Fact):
    player: str
    level: int
    guards: int
