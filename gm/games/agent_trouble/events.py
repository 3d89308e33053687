"""What the table is told. `kind` picks one of an event's lines in voices/."""

from collections.abc import Mapping, Sequence
from typing import Literal

from gm.games.typed import Fact


class GameOpened(Fact):
    rounds: int
    players: Sequence[str]


class RoundOpened(Fact):
    round: int
    rounds: int


class Locations(Fact):
    locations: Sequence[str]
    count: int


class Dealt(Fact):
    published = ("spy", "location", "role")

    kind: Literal["spy", "agent", "agent_without_role"]
    spy: bool
    location: str | None = None
    role: str | None = None
    titles: Sequence[str] = ()  # the role, and its feminine form


class ClockStarted(Fact):
    dealer: str
    minutes: float


class VoteOpened(Fact):
    accuser: str
    accused: str


class Voted(Fact):
    kind: Literal["yes", "no", "abstains", "first_no", "abstains_first"]
    voter: str


class Withdrawn(Fact):
    accuser: str


class VoteDropped(Fact):
    kind: Literal["spent", "given_back"]  # the accusation
    accuser: str


class Suspected(Fact):
    voter: str
    suspect: str


class SuspectLeft(Fact):
    voter: str


class Abstained(Fact):
    voter: str


class RoundEnded(Fact):
    published = ("spy", "spies", "location", "points", "scores")

    kind: str
    spy: str  # of two, the one who was caught or who stopped the round
    spies: Sequence[str]
    other_spy: str | None
    location: str | None  # None if the table could not say
    points: Mapping[str, int]
    scores: Mapping[str, int]
    ending: Mapping[str, object]


class RoundVoided(Fact):
    kind: Literal["cards", "dealt"]
    location: str | None = None


class ScoreCorrected(Fact):
    player: str
    points: int


class TimeAdded(Fact):
    minutes: int


class RoundsChanged(Fact):
    kind: Literal["more", "several", "last"]
    rounds: int


class Paused(Fact): ...


class Resumed(Fact): ...


class PlayOn(Fact): ...


class TimeUp(Fact): ...


class NoVerdict(Fact): ...


class NamingAgain(Fact): ...


class CardsUp(Fact): ...


class SpyVaries(Fact): ...


class TooFewCards(Fact): ...


class WhichLocation(Fact):
    choices: Sequence[str]


class TwoSpies(Fact):
    kind: str


class SpiesScore(Fact):
    points: Mapping[str, int]


class Headline(Fact):
    round: int
    rounds: int


class Mark(Fact):
    kind: Literal["played"]


PUBLISHED = (Dealt, RoundEnded, RoundVoided)
