"""The state of a game. Each phase is its own type and holds only what that phase knows."""

from collections.abc import Mapping
from dataclasses import dataclass

from gm.core.deal import Handover, Holding
from gm.core.game import ranked
from gm.core.roster import Roster
from gm.games.agent_trouble.rules.scoring import Ending, Guessed
from gm.games.agent_trouble.settings import Settings


@dataclass(frozen=True)
class Lobby:
    """Before the first round: the list of locations is on offer."""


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
    against: tuple[str, ...] = ()  # with two spies, one no is let pass


@dataclass(frozen=True)
class Claim:
    """Someone said "I am the spy", or the other spy is called on, and has yet to give a name."""

    earlier: Guessed | None = None


@dataclass(frozen=True)
class Guess:
    claimant: str
    location: str | None = None  # once named, it awaits confirmation
    earlier: Guessed | None = None
    certain: bool = False  # their phone said who it is, so the name was not misheard


@dataclass(frozen=True)
class Debate:
    """Time is up, and the table talks it over."""


@dataclass(frozen=True)
class Suspects:
    named: Mapping[str, str | None]  # None abstains; once full, it awaits confirmation


@dataclass(frozen=True)
class Unveiling:
    """Physical cards are face up, and the table says what they show."""

    ending: Ending
    spies: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()  # the guesses to ask about, if nobody can name the location


@dataclass(frozen=True)
class Leaving:
    """Those who leave show their physical cards."""

    players: tuple[str, ...]
    interrupted: "Phase"


@dataclass(frozen=True)
class Short:
    """Too few players are left: the table may end the game, or wait for another."""

    waiting: bool = False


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
    | Leaving
    | Short
    | Over
)


@dataclass(frozen=True)
class Secret:
    spies: tuple[str, ...]
    location: str
    roles: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class State:
    settings: Settings
    phase: Phase
    in_play: tuple[str, ...]
    scores: Mapping[str, int]  # those who left keep theirs
    dealer: str
    roster: Roster
    in_round: tuple[str, ...]  # those at the table who were dealt in
    rounds: int
    round: int = 1
    deals: int = 0  # voided rounds count here
    played: tuple[str, ...] = ()
    secret: Secret | None = None  # unknown with physical cards
    spy_count: int = 1
    last_spies: tuple[str, ...] = ()  # as the table was told
    seen: bool = False  # someone may know their card
    added_minutes: float = 0
    started: bool = False  # this round's clock has run
    paused: bool = False
    accusers: frozenset[str] = frozenset()  # who has spent this round's accusation

    @property
    def players(self) -> tuple[str, ...]:
        return self.roster.seated

    @property
    def unplayed(self) -> list[str]:
        return [place for place in self.in_play if place not in self.played]

    @property
    def rounds_to_play(self) -> int:
        return self.rounds - self.round + 1

    @property
    def waiting(self) -> list[str]:
        """Those who joined after the deal."""
        return [player for player in self.players if player not in self.in_round]

    @property
    def next_deal(self) -> str:
        """The `kind` of a line about those who wait for it."""
        return "last_round" if self.round == self.rounds else "next_round"

    @property
    def standings(self) -> Mapping[str, int]:
        """The scores to read out: a newcomer has none before their first round."""
        return ranked(
            {p: total for p, total in self.scores.items() if total or p not in self.waiting}
        )

    @property
    def minutes(self) -> float:
        return self.settings.minutes + self.added_minutes

    @property
    def dissent(self) -> int:
        """How many may disagree with a conviction: the other spy would."""
        return self.spy_count - 1

    def clockwise(self, first: str) -> tuple[str, ...]:
        """The players of this round."""
        seat = self.players.index(first)
        return tuple(p for p in self.players[seat:] + self.players[:seat] if p in self.in_round)

    def next_to_name(self, named: Mapping[str, str | None]) -> str | None:
        return next((voter for voter in self.clockwise(self.dealer) if voter not in named), None)
