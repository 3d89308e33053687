"""Why the rules forbid a step."""

from gm.games.typed import Refused


class NoFunction(Refused):
    room: str


class ThresholdNeeded(Refused): ...


class ValueNeeded(Refused): ...


class NoVip(Refused): ...


class VipGone(Refused): ...


class VipAlreadyFound(Refused): ...


class VipElsewhere(Refused):
    room: str


class VipAlreadyThere(Refused):
    room: str


class EscortIntoGuard(Refused):
    room: str


class EscortIntoAgent(Refused):
    room: str
    player: str


class NotInHideout(Refused):
    player: str
    room: str


class AlreadyDecoding(Refused): ...


class NotJammed(Refused): ...


class NoHelicopter(Refused): ...


class NotOnHelipad(Refused):
    player: str
    room: str


class NoObjective(Refused): ...


class ObjectiveGuarded(Refused):
    room: str


class ObjectiveElsewhere(Refused):
    room: str


class GuardIsThere(Refused):
    room: str


class NoGuardThere(Refused):
    room: str


class NoNewGuard(Refused): ...


class FourGuards(Refused): ...


class RoomIsOccupied(Refused):
    room: str


class MustEvade(Refused): ...


class RoomHasName(Refused):
    room: str


class RoomExists(Refused):
    room: str


class BadRoomName(Refused): ...


class TooManyRooms(Refused):
    most: int


class TwoAgents(Refused):
    name_: str
    player: str


class AnswerFirst(Refused): ...
