"""The words of each question."""

from collections.abc import Sequence
from typing import Literal

from gm.games.typed import AboutPlayers, Prompt


class Lobby(Prompt):
    count: int


class Take(Prompt):
    kind: str  # "take_" and the deal
    player: str


class Holding(Prompt):
    kind: str  # "holding_" and the deal
    player: str


class Start(Prompt):
    kind: str  # "deal_cards", "deal_phones", or "start" once the cards went round
    dealer: str


class CardOwner(Prompt): ...


class Accuser(Prompt):
    accused: str


class Accusation(Prompt):
    accuser: str
    accused: str


class Vote(Prompt):
    kind: Literal["first_vote", "vote"]
    voter: str
    accused: str


class Verdict(Prompt):
    kind: Literal["verdict", "verdict_but_one"]
    accused: str


class Withdraw(Prompt):
    accuser: str


class Claimant(Prompt): ...


class OtherClaimant(Prompt): ...


class Guess(Prompt):
    player: str


class FinalGuess(Prompt):
    location: str


class PlayedGuess(Prompt):
    location: str


class Debate(Prompt): ...


class Suspect(Prompt):
    kind: Literal["first_suspect", "suspect"]
    voter: str


class NoAgreement(Prompt): ...


class TrueSpy(Prompt): ...


class TrueSpies(Prompt): ...


class TrueOtherSpy(Prompt):
    spy: str


class TrueLocation(Prompt):
    kind: Literal["true_location", "true_location_of_two"]
    spy: Sequence[str]


class GuessWasRight(Prompt):
    location: str


class Void(Prompt): ...


class Joining(Prompt, AboutPlayers): ...


class Leaving(Prompt, AboutPlayers): ...


class Renaming(Prompt):
    was: str
    player: str


class LeaverCard(Prompt, AboutPlayers): ...


class TooFewLeft(Prompt): ...


class WaitForPlayer(Prompt): ...
