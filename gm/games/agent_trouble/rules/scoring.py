"""How a round can end, and what each ending is worth."""

from collections import Counter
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
    earlier: "Guessed | None" = None  # with two spies, the guess that stopped the round

    @property
    def guesses(self) -> dict[str, str]:
        return {**(self.earlier.guesses if self.earlier else {}), self.claimant: self.location}


@dataclass(frozen=True)
class TimedOut:
    suspect: str | None  # the player whom the others named


Ending = Convicted | Guessed | TimedOut


def common_suspect(named: Mapping[str, str | None], dissent: int) -> str | None:
    """The one player whom all the others named, but for `dissent` of them."""
    counts = Counter(filter(None, named.values()))
    found = [player for player, count in counts.items() if count >= len(named) - 1 - dissent]
    return found[0] if len(found) == 1 else None


def exposed(ending: Ending) -> Sequence[str]:
    """Whom the ending is about."""
    match ending:
        case Convicted(accused=player) | TimedOut(str(player)):
            return [player]
        case Guessed():
            return list(ending.guesses)
    return []


def score(
    ending: Ending, players: Sequence[str], spies: Sequence[str], location: str | None
) -> tuple[str, dict[str, int]]:
    """The name of the outcome, and the points of those who score."""

    def all_but(*losers: str) -> dict[str, int]:
        return {player: 1 for player in players if player not in losers}

    match ending:
        case Convicted(accuser, accused) if accused in spies:
            return "spy_convicted", all_but(accused) | {accuser: 2}
        case Convicted():
            return "agent_convicted", dict.fromkeys(spies, 4)
        case Guessed(guesses=guesses):
            right = {spy: 4 for spy in spies if location and guesses.get(spy) == location}
            if not set(guesses) <= set(spies):
                return "false_claim", dict.fromkeys(spies, 2) | right
            return ("right_guess", right) if right else ("wrong_guess", all_but(*spies))
        case TimedOut(None):
            return "spy_escaped", dict.fromkeys(spies, 2)
        case TimedOut(str(suspect)) if suspect in spies:
            return "spy_named", all_but(suspect)
    return "agent_named", dict.fromkeys(spies, 4)
