"""The intents that the rules act on, besides those in games/commands.py."""

from collections.abc import Sequence

from gm.core.typed import Command


class Done(Command): ...


class Abstain(Command): ...


class DontKnow(Command): ...


class MyCard(Command): ...


class ListLocations(Command): ...


class Pause(Command): ...


class Resume(Command): ...


class Interrupt(Command): ...


class TimeUp(Command): ...


class Reveal(Command): ...


class Void(Command): ...


class OneMoreRound(Command):
    rounds: int = 1


class LastRound(Command): ...


class RemoveTime(Command): ...


class AddSeconds(Command):
    seconds: int = 0


class UnknownLocation(Command): ...


class WhichLocation(Command):
    choices: Sequence[str]


class Location(Command):
    location: str


class Spies(Command):
    players: Sequence[str]


class GiveUp(Command): ...


class Wait(Command): ...


class CorrectSpy(Command):
    player: str


class Accuse(Command):
    accused: str
    accuser: str | None = None


class SetScore(Command):
    player: str
    points: int


class AddPoints(Command):
    player: str
    points: int


class RemovePoints(Command):
    player: str
    points: int


class AddTime(Command):
    number: int = 1  # of minutes
