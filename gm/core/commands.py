"""What a player asks for, however it came: by voice, typed, or with a tap."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from types import ModuleType
from typing import Any, ClassVar, Self, dataclass_transform, get_type_hints

import msgspec


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Command:
    """Each subclass is made a frozen dataclass, and its fields are the command's slots.

    Grammars, journals and JSON events know it by its `key`, which can therefore never change:
    `class Accuse(Command, key="accuse")`. A slot of the wrong type raises TypeError.
    """

    key: ClassVar[str] = ""
    # It may come without these slots, and the host then asks for them.
    asked_for: ClassVar[tuple[str, ...]] = ()
    of_the_speaker: ClassVar[bool] = False  # the player that it lacks is whoever said it
    # False if it only says how an answer fell short. Programs are then not told of it.
    complete: ClassVar[bool] = True
    _slot_types: ClassVar[dict[str, Any]]

    # Who is known to have sent it. A phone knows its owner; a voice or a keyboard does not.
    by: str | None = field(default=None, kw_only=True, compare=False, repr=False)
    only_phone: bool = field(default=False, kw_only=True, compare=False, repr=False)  # that is on
    # The seconds that were left on the round clock, since a game keeps no time of its own.
    said_at: float = field(default=0, kw_only=True, compare=False, repr=False)
    # It was picked out of running talk, so it may only be a part of an argument.
    amid_talk: bool = field(default=False, kw_only=True, compare=False, repr=False)

    def __init_subclass__(cls, key: str = "") -> None:
        cls.key = key
        hints = get_type_hints(dataclass(frozen=True)(cls))
        cls._slot_types = {slot: hints[slot] for slot in cls.slot_names()}

    def __post_init__(self) -> None:
        for slot, hint in self._slot_types.items():
            value = getattr(self, slot)
            try:
                msgspec.convert(value, hint)
            except msgspec.ValidationError as error:
                raise TypeError(f"{self.key}: {slot}={value!r}: {error}") from None
            if isinstance(value, list):
                vars(self)[slot] = tuple(value)

    @classmethod
    def of(cls, slots: Mapping[str, Any], known: "Commands" = ()) -> Self:
        """The reverse of `slots`."""
        return cls(**slots)

    @classmethod
    def slot_names(cls) -> list[str]:
        return [one.name for one in fields(cls) if not one.kw_only]

    @property
    def slots(self) -> dict[str, Any]:
        """As journals and JSON events have them: those left at their default are left out."""
        own = ((one, getattr(self, one.name)) for one in fields(self) if not one.kw_only)
        given = {one.name: value for one, value in own if value != one.default}
        return {slot: list(v) if isinstance(v, tuple) else v for slot, v in given.items()}

    @property
    def missing(self) -> str | None:
        """The next slot to ask for."""
        return next((slot for slot in self.asked_for if not getattr(self, slot)), None)


Commands = tuple[type[Command], ...]


def commands_in(*modules: ModuleType) -> Commands:
    kinds = (one for module in modules for one in vars(module).values() if isinstance(one, type))
    return tuple(dict.fromkeys(kind for kind in kinds if issubclass(kind, Command) and kind.key))


def by_key(known: Commands) -> Mapping[str, type[Command]]:
    return {kind.key: kind for kind in known}


def parse(key: str, slots: Mapping[str, Any], known: Commands) -> Command:
    """Raises KeyError for an unknown command, and TypeError for a wrong slot."""
    return by_key(known)[key].of(slots, known)


class Several(Command, key="sequence"):
    """The clauses of one sentence, in order."""

    steps: tuple[Command, ...]

    def __post_init__(self) -> None:
        if not all(isinstance(one, Command) for one in self.steps):
            raise TypeError(f"{self.key}: {self.steps!r} are not commands")

    @classmethod
    def of(cls, slots: Mapping[str, Any], known: Commands = ()) -> Self:
        return cls(tuple(parse(one["intent"], one["slots"], known) for one in slots["steps"]))

    @property
    def slots(self) -> dict[str, Any]:
        return {"steps": [{"intent": one.key, "slots": one.slots} for one in self.steps]}


class Setting(Command):
    """It sets one of its game's options, at the set-up."""

    option: ClassVar[str]
    switch: ClassVar[bool] = True  # what a command with no slot sets it to

    @property
    def chosen(self) -> Any:
        return next(iter(self.slots.values()), self.switch)


# Answers.


class Yes(Command, key="yes"): ...


class No(Command, key="no"): ...


class Ready(Command, key="ready"): ...


class Done(Command, key="done"): ...


class Me(Command, key="me"): ...


class Player(Command, key="player"):
    player: str


class Number(Command, key="number"):
    number: int
    unit: str | None = field(default=None, kw_only=True, compare=False)  # "three rounds"


class Name(Command, key="name"):
    """One that is new to the table."""

    name: str
    heard_as: Sequence[str] = ()
    replaces: str | None = None  # "" is the last name given
    nickname: bool = False


class Names(Command, key="names"):
    names: Sequence[str]


class WhichOne(Command, key="which_one"):
    """Part of a name that several things share. The choices would tell them apart."""

    complete = False

    choices: Sequence[str]


class NotListed(Command, key="not_listed"):
    """It sounds like the name of a thing, but of none in this game."""

    complete = False


# The host answers these by itself, unless the game does.


class Cancel(Command, key="cancel"): ...


class Undo(Command, key="undo"): ...


class Repeat(Command, key="repeat"): ...


class Stop(Command, key="stop"): ...


class Help(Command, key="help"): ...


class Invitation(Command, key="invitation"): ...


class TimeLeft(Command, key="time_left"): ...


class Rules(Command, key="rules"): ...


class Scores(Command, key="scores"): ...


class WhoPlays(Command, key="who_plays"): ...


class WhoSitsWhere(Command, key="seating"): ...


class Neighbours(Command, key="neighbours"):
    asked_for, of_the_speaker = ("player",), True

    player: str = ""


class BriefNewcomer(Command, key="brief_newcomer"): ...


class Adjustment(Command):
    """To the way that the game master speaks."""


class Faster(Adjustment, key="faster"): ...


class Slower(Adjustment, key="slower"): ...


class Louder(Adjustment, key="louder"): ...


class Quieter(Adjustment, key="quieter"): ...


class NormalSpeed(Adjustment, key="normal_speed"): ...


class SetVolume(Adjustment, key="set_volume"):
    level: int  # out of ten or, above ten, a percentage


class TimeWarnings(Adjustment, key="time_warnings"): ...


class NoTimeWarnings(Adjustment, key="no_time_warnings"): ...


class Brief(Adjustment, key="brief"): ...


class Full(Adjustment, key="full"): ...


# A game may take these.


class Quit(Command, key="quit"): ...


class Pause(Command, key="pause"): ...


class Resume(Command, key="resume"): ...


class TimeUp(Command, key="time_up"):
    """From the host, when the round clock runs out."""


class Interrupt(Command, key="interrupt"):
    """From the host, when play was cut off."""


# How the cards are dealt, at the set-up or in play.


class SetDeal(Setting, key="deal"):
    option = "deal"

    deal: str
    # The host adds these in play:
    earphone: str | None = None  # its output, once the table has tried it
    spoken: bool = False  # it was chosen for someone who needs their card spoken


class SpokenCards(Setting, key="spoken_cards"):
    option = "spoken_cards"


class NoSpokenCards(Setting, key="no_spoken_cards"):
    option, switch = "spoken_cards", False


# Changes to the roster.


class Join(Command, key="join"):
    asked_for = ("name",)

    name: str = ""
    after: str | None = None  # clockwise; with both, between them
    before: str | None = None
    others: Sequence[str] = ()  # who come with them, and sit next

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.others)


class Leave(Command, key="leave"):
    asked_for = ("player",)

    player: str = ""

    @property
    def players(self) -> Sequence[str]:
        return (self.player,)


class LeaveTogether(Command, key="leave_together"):
    players: Sequence[str]


class Rename(Command, key="rename"):
    asked_for = ("player", "name")

    player: str = ""
    name: str = ""


class MoveSeat(Command, key="move_seat"):
    player: str
    after: str | None = None
    before: str | None = None


class SwapSeats(Command, key="swap_seats"):
    player: str
    other: str
