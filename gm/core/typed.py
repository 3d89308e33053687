"""Intents and events as types. YAML files and journals know each by its name in snake case."""

import re
from dataclasses import MISSING, dataclass, fields
from functools import cache
from types import ModuleType
from typing import dataclass_transform

from gm.core.game import Intent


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
