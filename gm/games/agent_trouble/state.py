"""The state of a game. Each phase is its own type and holds only what that phase knows."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from gm.core.ballots import Abstain
from gm.core.commands import Command, No, Player, Yes
from gm.core.deal import Delivery, Handover, Holding
from gm.core.game import ranked
from gm.core.roster import Roster, without
from gm.core.step import OBJECTION_SECONDS
from gm.games.agent_trouble.rules.scoring import Ending, Guessed
from gm.games.agent_trouble.settings import PRACTICE_MINUTES, Settings


@dataclass(frozen=True)
class Lesson:
    part: str


@dataclass(frozen=True)
class Lobby:
    """Before the first round: the list of locations is on offer."""


@dataclass(frozen=True)
class Interlude:
    """A round is over, and the next deal waits for the table."""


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
    cast: tuple[str, ...] = ()  # who has voted, in order, from the accuser on
    hands: bool = False  # they are up, and one answer is everyone's

    @property
    def in_favour(self) -> tuple[str, ...]:
        return without(self.cast, *self.against)


@dataclass(frozen=True)
class Disputable:
    """A vote has failed on a no, which may not have been the voter's."""

    vote: Vote  # as it would reopen
    elapsed: float  # the seconds of the round that had run


@dataclass(frozen=True)
class Claim:
    """Someone said "I am the spy", or the other spy is called on, and has yet to give a name."""

    earlier: Guessed | None = None
    location: str | None = None  # their guess, if it came in the same breath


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
    hands: bool = False  # everyone is pointing, and one answer is everyone's


@dataclass(frozen=True)
class Unveiling:
    """Physical cards are face up, and the table says what they show."""

    ending: Ending
    spies: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()  # the guesses to ask about, if nobody can name the location
    read_back: bool = False  # the game would end on this, so the table hears it first
    location: str | None = None


@dataclass(frozen=True)
class Leaving:
    """Those who leave show their physical cards."""

    players: tuple[str, ...]
    interrupted: "Phase"


@dataclass(frozen=True)
class Returned:
    """Their leaving was undone, but it had shown that they are no spies. They sit the round out."""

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
    Lesson
    | Lobby
    | Interlude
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
    | Returned
    | Short
    | Over
)
Undealt = Lesson | Lobby | Interlude
Busy = Holding | Unveiling | Leaving | Returned  # nobody can come or go until it is answered


@dataclass(frozen=True)
class Secret:
    spies: tuple[str, ...]
    location: str
    roles: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class PastRound:
    """All of it has been shown to the table, or may be."""

    number: int
    ending: Ending
    outcome: str
    spies: tuple[str, ...]
    location: str | None
    roles: Mapping[str, tuple[str, ...]]
    accused: tuple[str, ...]
    points: Mapping[str, int]
    scores: Mapping[str, int]  # after it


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
    wanted: Delivery  # how the table wants its cards
    delivery: str  # how this round's came: the box and gm's own cards cannot swap in mid-round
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
    # These two are remembered until the next deal:
    accusations: tuple[tuple[str, str], ...] = ()  # each accuser, and whom they accused
    last_vote: Vote | Suspects | None = None  # the last to have ended
    disputable: Disputable | None = None
    given_back: float = 0  # the seconds lost to votes that were then reopened
    listing: bool = False  # the list of locations goes with the card that was asked for
    past: tuple[PastRound, ...] = ()
    practice: tuple[str, ...] = ()  # the few locations of a practice round, while it lasts
    learning: bool = False  # each thing is explained when it first matters
    told: tuple[str, ...] = ()  # the tips that have been given
    ideas_given: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return self.roster.seated

    @property
    def fresh(self) -> list[str]:
        """The locations left for the rounds that count."""
        return [place for place in self.in_play if place not in self.played]

    @property
    def unplayed(self) -> list[str]:
        """The locations that this round may have."""
        return list(self.practice) or self.fresh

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
        return "last_round" if self.round == self.rounds and not self.practice else "next_round"

    @property
    def standings(self) -> Mapping[str, int]:
        """The scores to read out: a newcomer has none before their first round."""
        return ranked(
            {p: total for p, total in self.scores.items() if total or p not in self.waiting}
        )

    @property
    def minutes(self) -> float:
        usual = self.settings.minutes
        return (min(usual, PRACTICE_MINUTES) if self.practice else usual) + self.added_minutes

    @property
    def objections_until(self) -> float:
        """What the clock will show when the vote that has just failed stands for good."""
        elapsed = self.disputable.elapsed + OBJECTION_SECONDS if self.disputable else -math.inf
        return round(self.minutes * 60 - elapsed, 2)

    @property
    def dissent(self) -> int:
        """How many may disagree with a conviction: the other spy would."""
        return self.spy_count - 1

    @property
    def ballots(self) -> Mapping[str, Command]:
        """What each voter has answered so far."""
        match self.phase:
            case Vote(accuser, accused, voters, against):
                voted = without(self.in_round, accuser, accused, *voters)
                return {one: No() if one in against else Yes() for one in voted}
            case Suspects(named):
                return {one: Player(whom) if whom else Abstain() for one, whom in named.items()}
        return {}

    def clockwise(self, first: str) -> tuple[str, ...]:
        """The players of this round."""
        seat = self.players.index(first)
        return tuple(p for p in self.players[seat:] + self.players[:seat] if p in self.in_round)

    def yet_to_name(self, named: Mapping[str, str | None]) -> tuple[str, ...]:
        return without(self.clockwise(self.dealer), *named)
