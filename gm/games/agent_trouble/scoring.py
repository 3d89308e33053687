"""How a round can end, and what each ending is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Convicted:
    accuser: str
    accused: str


@dataclass(frozen=True)
class Guessed:
    claimant: str
    location: str


@dataclass(frozen=True)
class TimedOut:
    suspect: str | None  # the player whom all the others named


Ending = Convicted | Guessed | TimedOut


def common_suspect(named: Mapping[str, str]) -> str | None:
    for player in named:
        if all(suspect == player for voter, suspect in named.items() if voter != player):
            return player
    return None


def score(
    ending: Ending, players: Sequence[str], spy: str, location: str | None
) -> tuple[str, dict[str, int]]:
    """The name of the outcome, and every player's points for the round."""
    agents_win = {player: int(player != spy) for player in players}

    def spy_wins(points: int) -> dict[str, int]:
        return {player: points if player == spy else 0 for player in players}

    match ending:
        case Convicted(accuser, accused) if accused == spy:
            return "spy_convicted", agents_win | {accuser: 2}
        case Convicted():
            return "agent_convicted", spy_wins(4)
        case Guessed(claimant) if claimant != spy:
            return "false_claim", spy_wins(2)
        case Guessed(_, guess) if guess == location:
            return "right_guess", spy_wins(4)
        case Guessed():
            return "wrong_guess", agents_win
        case TimedOut(None):
            return "spy_escaped", spy_wins(2)
        case TimedOut(suspect) if suspect == spy:
            return "spy_named", agents_win
        case TimedOut():
            return "agent_named", spy_wins(4)
