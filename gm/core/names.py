"""What makes a list of players usable."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from anyascii import anyascii

from gm.errors import UsageError

MAX_NAME = 40
EMOJI_STYLE = "\ufe0f"
TABLE = "table"  # how JSON events address everyone, so no player may be called that


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Bare letters and digits, so that "Jean-Noël" and "jean noel" compare equal."""
    return re.sub(r"[^a-z0-9]", "", anyascii(text).lower())


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def capitalized(name: str) -> str:
    return re.sub(r"(^|[ -])(\w)", lambda match: match[1] + match[2].upper(), name)


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """What makes two names one. Unlike `fold`, it keeps other scripts apart: 王伟 is not 汪伟."""
    text = unicodedata.normalize("NFKC", name).casefold()
    said = (c for c in text if unicodedata.category(c)[0] in "LMN" and c != EMOJI_STYLE)
    return "".join(fold(c) if c.isascii() or (c.isalpha() and is_latin(c)) else c for c in said)


def is_latin(text: str) -> bool:
    return all("LATIN" in unicodedata.name(c, "") for c in text if c.isalpha())


def same_name(one: str, other: str) -> bool:
    return identity(one) == identity(other)


def unprintable(text: str) -> bool:
    """Control codes could drive a terminal, and direction marks could reorder a caption."""
    return any(unicodedata.category(c) in ("Cc", "Cs") or "\u202a" <= c <= "\u202e" for c in text)


def fault(name: str) -> str | None:
    """Why this cannot be a player's name, if it cannot."""
    if unprintable(name):
        return "holds a control character"
    if len(name) > MAX_NAME:
        return f"is longer than {MAX_NAME} characters"
    if not any(c.isalnum() for c in name) or not fold(name):
        return "has no letter or digit to say"
    if name == TABLE:
        return "is reserved (write it with a capital)"
    return None


def named_apart(names: Sequence[str]) -> bool:
    return len(set(names)) == len(names) and sayable(names)


def sayable(texts: Iterable[str]) -> bool:
    return all(fold(text) or any(map(str.isalnum, text)) for text in texts)


def check_players(players: Sequence[str], seats: range) -> None:
    for seat, name in enumerate(players):
        if why := fault(name):
            raise UsageError(f"the name {name[: MAX_NAME + 1]!r} {why}")
        if twin := next((other for other in players[:seat] if same_name(other, name)), None):
            raise UsageError(
                f"duplicate player: {twin!r} and {name!r} cannot be told apart by ear, "
                "give one a nickname"
            )
    if len(players) not in seats:
        wanted = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else f"exactly {seats[0]}"
        raise UsageError(f"this game takes {wanted} players, not {len(players)}")


def find_player(name: str, players: Sequence[str]) -> str:
    for player in players:
        if same_name(name, player):
            return player
    raise UsageError(f"{name!r} is not one of the players: {', '.join(players)}")
