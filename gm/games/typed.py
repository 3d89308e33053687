"""Intents and events as types. YAML files and journals know each by its name in snake case."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from types import ModuleType
from typing import Any, ClassVar, Self, dataclass_transform

from gm.games.base import Event, Intent


def name_of(kind: type) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower()


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Command:
    """An intent whose slots are its fields. Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


def command(intent: Intent, *modules: ModuleType) -> Command | None:
    """The intent as one of those modules' types, if it is one and has all its slots."""
    if not (kind := _commands_of(modules).get(intent.name)):
        return None
    slots = {one.name: intent.slots.get(one.name, one.default) for one in fields(kind)}
    return None if MISSING in slots.values() else kind(**slots)


@cache
def _commands_of(modules: tuple[ModuleType, ...]) -> dict[str, type[Command]]:
    kinds = (one for module in modules for one in vars(module).values() if isinstance(one, type))
    return {name_of(kind): kind for kind in kinds if Command in kind.__bases__}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact(Event):
    """An event with typed fields. Each subclass is a frozen dataclass.

    A field whose name is taken ends in an underscore, which its line leaves out: `name_`.
    """

    family: ClassVar[str | None] = None  # the events' common name: then the type's is the `kind`
    published: ClassVar[tuple[str, ...]] = ()  # the fields that `--json` promises for good

    name: str = field(init=False, repr=False)
    fields: dict[str, Any] = field(init=False, repr=False)
    to: str | None = field(default=None, kw_only=True)

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def __post_init__(self) -> None:
        own = [one.name for one in fields(self) if not one.kw_only and one.init]
        values = {key.removesuffix("_"): getattr(self, key) for key in own}
        name = name_of(type(self))
        object.__setattr__(self, "name", self.family or name)
        object.__setattr__(self, "fields", {"kind": name, **values} if self.family else values)


class Prompt(Fact):
    """The words of a question."""

    family = "ask"


class Refused(Fact):
    """Why a step is forbidden."""

    family = "refused"


class Undone(Fact):
    """What "undo" took back."""

    family = "undone"


class AboutPlayers(Fact):
    """Its line for one player has a twin for more, whose kind ends in "_several"."""

    kind: str
    player: Sequence[str]

    @classmethod
    def of(cls, players: Sequence[str]) -> Self:
        return cls(name_of(cls) + ("_several" if players[1:] else ""), players)


def published(facts: Iterable[type[Fact]]) -> dict[str, tuple[str, ...]]:
    return {name_of(fact): fact.published for fact in facts}
