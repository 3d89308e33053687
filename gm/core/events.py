"""What the game master has to tell. The words are in voices/, under each event's name and kind."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

# The events that `--json` names, with the fields that it promises. The others are only "said".
PUBLISHED: Mapping[str, Sequence[str]] = {
    "clock_warning": (),
    "game_ended": ("winners", "scores"),
    "joined": ("player", "players"),
    "left": ("player", "players"),
    "phones": ("url", "code"),
    "refused": (),
    "renamed": ("was", "player", "players"),
    "reseated": ("players",),
    "undone": (),
}


@dataclass(frozen=True)
class Event:
    """Make one with `event`. Users' own lines may use its fields, so none can be renamed."""

    name: str
    fields: Mapping[str, Any]
    to: str | None  # one player, in private
    secret: bool = True  # in private, it takes as long as any card, so its length tells nothing

    @property
    def kind(self) -> str | None:
        return self.fields.get("kind")


def event(name: str, /, kind: str | None = None, *, to: str | None = None, **fields: Any) -> Event:
    """A sentence of its line is left out if it needs a field that is missing, or None."""
    return Event(name, {"kind": kind, **fields} if kind else fields, to)


def ask(kind: str, /, **fields: Any) -> Event:
    """The words of a question."""
    return event("ask", kind, **fields)


def refused(kind: str, /, **fields: Any) -> Event:
    """Why a step is forbidden."""
    return event("refused", kind, **fields)


def undone(kind: str, /, **fields: Any) -> Event:
    """What "undo" took back."""
    return event("undone", kind, **fields)


def about_players(name: str, kind: str, players: Sequence[str]) -> Event:
    """The line for one player has a twin for more, whose kind ends in "_several"."""
    return event(name, f"{kind}_several" if players[1:] else kind, player=players)


def duration(time: float) -> Event:
    minutes, seconds = divmod(math.ceil(round(time, 3)), 60)
    kind = "both" if minutes and seconds else "minutes" if minutes else "seconds"
    return event("duration", kind, minutes=minutes, seconds=seconds)


def game_ended(winners: Sequence[str], scores: Mapping[str, int]) -> Event:
    kind = {0: "nobody", 1: "winner"}.get(len(winners), "tie")
    return event("game_ended", kind, winners=winners, scores=scores)
