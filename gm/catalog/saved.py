"""Whether a journal's header makes a game that can be played. People do edit them."""

from typing import Any

import msgspec

from gm.core.game import Game
from gm.core.names import named_apart, unprintable

_LONGEST = 1000  # characters; no text that gm accepts is near it


def restored(kind: type[Game[Any]], saved: Any) -> Game[Any] | None:
    """None if sign-up, or the readers of data files, would have refused those settings."""
    if not fits(saved, kind.settings_type):
        return None
    game = kind(msgspec.convert(saved, kind.settings_type))
    players, first = game.settings.players, getattr(game.settings, "first", None)
    seated = len(players) in kind.seats and named_apart(players) and first in (None, *players)
    return game if seated and game.holds_together() else None


def fits(value: Any, hint: Any) -> bool:
    """Whether JSON has that type, and all its texts are safe to print."""
    try:
        msgspec.convert(value, hint)
    except msgspec.ValidationError:
        return False
    return _printable(value)


def _printable(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST and not unprintable(value)
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    return not isinstance(parts, list) or all(map(_printable, parts))
