"""Whether a journal's header makes a game that can be played. People do edit them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from gm.catalog.embassy import ACTIVATIONS, deck_fault
from gm.core.declaration import Declaration
from gm.core.names import named_apart, unprintable

_LONGEST = 1000  # characters; no text that gm accepts is near it


def fits(value: Any, hint: Any) -> bool:
    """Whether JSON has that type. Its texts must be safe to print, and its numbers finite."""
    origin, inner = get_origin(hint), get_args(hint)
    if is_dataclass(hint):
        hints = get_type_hints(hint)
        return isinstance(value, dict) and all(
            fits(value[key], hints[key]) for key in hints if key in value
        )
    if origin is UnionType:
        return any(fits(value, one) for one in inner)
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(
            fits(key, inner[0]) and fits(item, inner[1]) for key, item in value.items()
        )
    if origin in (tuple, list, Sequence):
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    if hint is str:
        return isinstance(value, str) and len(value) <= _LONGEST and not unprintable(value)
    if hint is float:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return type(value) is hint


def holds_together(settings: Any, declared: Declaration) -> bool:
    """What sign-up and the readers of data files saw to when the game began."""
    players, deck = settings.players, getattr(settings, "deck", ())
    return (
        len(players) in declared.seats
        and named_apart(players)
        and getattr(settings, "first", None) in (None, *players)
        and declared.holds_together(settings)
        and all(room.activation in ACTIVATIONS for room in getattr(settings, "rooms", ()))
        and not (deck and deck_fault(deck))
    )
