"""The intents of the talk before and after a game, besides those in games/commands.py."""

from collections.abc import Sequence

from gm.core.typed import Command


class LetsPlay(Command): ...


class Default(Command): ...


class Start(Command): ...


class Name(Command):
    name: str
    heard_as: Sequence[str] = ()
    replaces: str | None = None  # "" is the last name given
    nickname: bool = False


class Names(Command):
    names: Sequence[str]


class WrongName(Command):
    name: str


class DropName(Command):
    name: str


class Everyone(Command): ...


class SomeoneMissing(Command): ...


class StartOver(Command): ...


class Spell(Command): ...


class Letters(Command):
    letters: str


class CodeName(Command): ...


class Game(Command):
    game: str


class SameAgain(Command): ...


class OtherGame(Command): ...


class Review(Command): ...


class NoMore(Command): ...
