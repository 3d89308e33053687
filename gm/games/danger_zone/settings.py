"""The embassy, the deck, and what the agents choose before the mission."""

from dataclasses import dataclass
from typing import Literal

from gm.core.options import Answers
from gm.errors import UsageError

ALERTS = ("cards", "virtual")
THRESHOLDS = {"easy": 6, "normal": 5, "expert": 4}
DIFFICULTIES = (*THRESHOLDS, "dynamic")
HIDEOUTS = ("telex", "tunnel")
ELSEWHERE = "other"  # stands for every room that is not in the file
CARD_VALUES, CARD_THRESHOLDS = range(10), range(1, 13)


@dataclass(frozen=True)
class Room:
    id: str
    name: str
    aliases: tuple[str, ...]
    where: str  # "in the tunnel", "on the helipad"
    atmosphere: tuple[str, ...]
    activation: Literal["alert", "quiet", "none"]  # "alert" draws a card, and "quiet" does not
    next_to: tuple[str, ...] = ()


@dataclass(frozen=True)
class DeckCard:
    value: int
    threshold: int | None  # not read out at a fixed difficulty
    room: str


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...]
    rooms: tuple[Room, ...]
    deck: tuple[DeckCard, ...] = ()  # empty when the players read out their own cards
    difficulty: str = "normal"
    hideout: str = "telex"  # of the agent who starts
    first: str | None = None  # None leaves it to chance
    explain: bool = False  # the table has asked to hear the rules

    def __post_init__(self) -> None:
        for value, known in ((self.difficulty, DIFFICULTIES), (self.hideout, HIDEOUTS)):
            if value not in known:
                raise UsageError(f"{value!r} is not one of {', '.join(known)}")


def chosen_alerts(answers: Answers) -> str:
    return str(answers.get("alerts", "virtual" if answers.get("spoken_cards") else "cards"))
