"""The state of a game. Each phase is its own type and holds only what that phase knows."""

from collections.abc import Mapping
from dataclasses import dataclass

from gm.games.agent_trouble.scoring import Ending
from gm.games.agent_trouble.settings import Settings


@dataclass(frozen=True)
class Lobby:
    """Before the first round: the list of locations is on offer."""


@dataclass(frozen=True)
class Handover:
    """The earphone or screen is on its way to the first player of the queue."""

    queue: tuple[str, ...]


@dataclass(frozen=True)
class Holding:
    """The first player of the queue has their card."""

    queue: tuple[str, ...]


@dataclass(frozen=True)
class Starting:
    """The clock starts on "ready"."""


@dataclass(frozen=True)
class Talk:
    """The players question each other."""


@dataclass(frozen=True)
class CardRequest:
    """Someone wants their card again and has yet to say who they are."""


@dataclass(frozen=True)
class Accusation:
    """The accuser has yet to say who they are."""

    accused: str


@dataclass(frozen=True)
class Vote:
    accuser: str
    accused: str
    voters: tuple[str, ...]  # still to vote; with none left, the verdict awaits confirmation


@dataclass(frozen=True)
class Claim:
    """Someone said "I am the spy" and has yet to say who they are."""


@dataclass(frozen=True)
class Guess:
    claimant: str
    location: str | None = None  # once named, it awaits confirmation


@dataclass(frozen=True)
class Debate:
    """Time is up, and the table talks it over."""


@dataclass(frozen=True)
class Suspects:
    named: Mapping[str, str]  # who suspects whom; once full, it awaits confirmation


@dataclass(frozen=True)
class Unveiling:
    """Physical cards are face up, and the table says what they show."""

    ending: Ending
    spy: str | None = None


@dataclass(frozen=True)
class Over:
    pass


Phase = (
    Lobby
    | Handover
    | Holding
    | Starting
    | Talk
    | CardRequest
    | Accusation
    | Vote
    | Claim
    | Guess
    | Debate
    | Suspects
    | Unveiling
    | Over
)


@dataclass(frozen=True)
class Secret:
    spy: str
    location: str
    roles: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class State:
    settings: Settings
    phase: Phase
    in_play: tuple[str, ...]
    scores: Mapping[str, int]
    dealer: str
    round: int = 1
    deals: int = 0  # voided rounds count here
    played: tuple[str, ...] = ()
    secret: Secret | None = None  # unknown with physical cards
    started: bool = False  # this round's clock has run
    paused: bool = False
    accusers: frozenset[str] = frozenset()  # who has spent this round's accusation

    @property
    def unplayed(self) -> list[str]:
        return [place for place in self.in_play if place not in self.played]

    def clockwise(self, first: str) -> tuple[str, ...]:
        players = self.settings.players
        seat = players.index(first)
        return players[seat:] + players[:seat]
