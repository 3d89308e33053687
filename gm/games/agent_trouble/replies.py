"""What they are told, when they ask."""

from collections.abc import Sequence
from typing import Literal

from gm.games.typed import Fact

HowMany = Literal["none", "one", "several"]


class WhichRound(Fact):
    kind: Literal["before", "during"]
    round: int
    rounds: int


class ToBeDealt(Fact):
    kind: str
    players: Sequence[str]


class WhoDeals(Fact):
    dealer: str


class WhoHasAccused(Fact):
    kind: HowMany
    players: Sequence[str]


class WhoLeads(Fact):
    kind: HowMany
    players: Sequence[str]


class VoteStatus(Fact):
    kind: str
    players: Sequence[str] = ()
    accused: str | None = None


class AboutLocation(Fact):
    kind: Literal["played", "listed", "unlisted", "unknown", "ambiguous"]
    location: str | None = None
    choices: Sequence[str] = ()


class NearestLocation(Fact): ...


class PlayedLocations(Fact):
    kind: HowMany
    locations: Sequence[str]


class Rule(Fact):
    kind: str  # the topic
