"""What the table is told as the mission goes. `kind` picks one of an event's lines in voices/."""

from collections.abc import Sequence
from typing import Literal

from gm.games.seating import Renamed
from gm.games.typed import Fact


class GameOpened(Fact):
    players: Sequence[str]


class TurnStarted(Fact):
    player: str


class AlertCard(Fact):
    kind: Literal["fixed", "dynamic"]
    value: int
    room: str
    threshold: int


class AlertDrawn(Fact):
    published = ("value", "room", "level")

    kind: str  # how near a guard is, or that the card is only drawn for its room
    value: int
    room: str
    level: int
    card: AlertCard | None = None


class RoomTaken(Fact):
    room: str


class RoomHeld(Fact):
    kind: Literal["agent", "guard"]
    room: str
    player: str | None = None


class GuardLoad(Fact):
    kind: str


class GuardCount(Fact):
    kind: str  # "2" after an arrival, "left_2" after a fight


class GuardArrived(Fact):
    published = ("room", "guards")

    room: str
    guards: int
    load: GuardLoad
    count: GuardCount


class Reshuffle(Fact): ...


class GuardRecalled(Fact):
    room: str


class GuardWithdrawn(Fact): ...


class ObjectiveRecalled(Fact): ...


class GuardRemoved(Fact):
    room: str


class GuardAdded(Fact):
    room: str


class GuardIs(Fact):
    room: str


class RoomNamed(Fact):
    room: str


class Moved(Fact):
    player: str
    room: str


class Located(Fact):
    player: str
    room: str


class Met(Fact):
    player: str


class RoomClear(Fact): ...


class FightStarted(Fact): ...


class Fought(Fact):
    kind: Literal["win", "tie", "lose"]


class WeaponsUsedUp(Fact): ...


class Deed(Fact):
    kind: str  # the name of an intent


class SecondAction(Fact):
    kind: Literal["second", "further"]
    earlier: Deed


class RestDropped(Fact):
    deeds: Sequence[Deed]
    player: str


class Activated(Fact):
    kind: str
    room: str


class ObjectiveHere(Fact): ...


class ObjectiveIs(Fact):
    kind: Literal["carried", "his", "lying"]
    room: str


class ObjectiveDropped(Fact): ...


class ObjectiveTaken(Fact): ...


class ObjectiveSeen(Fact): ...


class ObjectiveLeft(Fact):
    room: str


class PileEmptied(Fact): ...


class VipFound(Fact):
    room: str


class VipHere(Fact): ...


class VipIs(Fact):
    room: str


class VipStays(Fact):
    room: str


class Escorted(Fact):
    room: str


class DecodingStarted(Fact): ...


class DecodingLost(Fact):
    player: str


class DecodingKept(Fact):
    player: str


class Scored(Fact):
    published = ("player", "objective", "points")

    kind: str
    player: str
    objective: str
    points: int
    total: int


class OneDeliveryLeft(Fact): ...


class MissionOver(Fact):
    kind: str


PUBLISHED = (AlertDrawn, GuardArrived, Scored, Renamed)
