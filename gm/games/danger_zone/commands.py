"""The intents that the rules act on, besides those that every game shares."""

from collections.abc import Mapping
from typing import Any, Literal

from gm.core.typed import Command


class Skip(Command): ...


class Sequence(Command):
    steps: list[Mapping[str, Any]]


class Move(Command):
    room: str


class Activate(Command):
    room: str | None = None


class CallHelicopter(Command): ...


class Jam(Command): ...


class TakeObjective(Command): ...


class LookAtObjective(Command): ...


class LeaveObjective(Command): ...


class VipFound(Command): ...


class Escort(Command):
    room: str | None = None  # the agent's hideout


class Decode(Command): ...


class SendData(Command): ...


class Deliver(Command): ...


class EndTurn(Command): ...


class AlertCard(Command):
    value: int
    room: str
    threshold: int | None = None


class CardRoom(Command):
    room: str


class Fight(Command):
    result: Literal["win", "tie", "lose"]


class Room(Command):
    room: str


class Stay(Command):
    player: str | None = None


class Locate(Command):
    player: str
    room: str


class LocateVip(Command):
    room: str


class Occupied(Command):
    room: str | None = None


class RemoveGuard(Command):
    room: str


class AddGuard(Command):
    room: str


class NameRoom(Command):
    label: str


class AddRoom(Command):
    label: str


class PileEmpty(Command): ...
