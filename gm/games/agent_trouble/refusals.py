"""Why the rules forbid a step."""

from gm.games.typed import Refused


class CardIsPhysical(Refused): ...


class CardIsOnPhone(Refused): ...


class NotPaused(Refused): ...


class ClockIsStopped(Refused): ...


class NoAccusationLeft(Refused): ...


class AccusationSpent(Refused):
    player: str


class SelfAccused(Refused): ...


class SelfNamed(Refused): ...


class VoteUnderWay(Refused): ...


class GuessUnderWay(Refused): ...


class SpyCannotGoBack(Refused): ...


class NotOnTheList(Refused): ...


class TooLateToGuess(Refused): ...


class TooLateToAccuse(Refused): ...


class NoSpareLocation(Refused): ...


class NotDealtIn(Refused):
    player: str


class AlreadyNamed(Refused):
    player: str


class SpyCount(Refused):
    count: int


class AnswerFirst(Refused): ...


class TableIsFull(Refused):
    count: int


class BagIsFull(Refused):
    count: int


class LastPlayer(Refused): ...


class NoClock(Refused): ...


class TooMuchTime(Refused):
    minutes: int


class TimeStays(Refused): ...


class TooFewLocations(Refused): ...


class OwnNameOnly(Refused): ...
