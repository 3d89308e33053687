"""The intents that mean the same to the host, the set-up and every game."""

from collections.abc import Sequence

from gm.core.typed import Command


class Yes(Command): ...


class No(Command): ...


class Ready(Command): ...


class Me(Command): ...


class Cancel(Command): ...


class Undo(Command): ...


class Repeat(Command): ...


class Stop(Command): ...


class Quit(Command): ...


class Rules(Command): ...


class Scores(Command): ...


class WhoPlays(Command): ...


class Player(Command):
    player: str


class Join(Command):
    name: str
    after: str | None = None  # clockwise; with both, between them
    before: str | None = None
    others: Sequence[str] = ()  # who come with them, and sit next

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.others)


class Leave(Command):
    player: str

    @property
    def players(self) -> Sequence[str]:
        return (self.player,)


class LeaveTogether(Command):
    players: Sequence[str]


class Rename(Command):
    player: str
    name: str


class MoveSeat(Command):
    player: str
    after: str | None = None
    before: str | None = None


class SwapSeats(Command):
    player: str
    other: str
