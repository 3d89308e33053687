"""What the table chooses before the first round."""

from dataclasses import dataclass

from gm.core.deal import DELIVERIES
from gm.errors import UsageError

SEATS = range(3, 13)
BAG = 8  # cards in one of the box's bags
TWO_SPIES_ALLOWED, TWO_SPIES_USUAL = 6, 9  # players
MAX_MINUTES = 60
PRACTICE_MINUTES = 3
SPARE_LOCATIONS = 3  # so that the last round's spy still has something to work out


def usual_spies(players: int) -> int:
    return 2 if players >= TWO_SPIES_USUAL else 1


@dataclass(frozen=True)
class Location:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    roles: tuple[tuple[str, ...], ...] = ()  # each with its feminine form, where it has one


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...]  # clockwise
    locations: tuple[Location, ...]
    deal: str
    rounds: int
    minutes: float
    in_play: int | None = None  # how many of the locations; None is all
    first: str | None = None  # the first dealer; None leaves it to chance
    spies: int | None = None  # None goes by the number of players
    vary_spy: bool = False  # the last spy is less likely to be the next
    spoken_cards: bool = False  # someone needs their card spoken
    explain: bool = False  # the table is new to the game
    ideas: tuple[str, ...] = ()  # for questions; those already given this evening are left out
    whim: int = 0  # it orders the ideas. Unlike the seed, it has no bearing on the deal
    # From earlier in the evening:
    played: tuple[str, ...] = ()
    told: tuple[str, ...] = ()  # the tips that are said once
    games: int = 0

    def __post_init__(self) -> None:
        known = len(self.locations)
        in_play = known if self.in_play is None else self.in_play
        if self.deal not in DELIVERIES:
            raise UsageError(f"unknown deal {self.deal!r}: choose from {', '.join(DELIVERIES)}")
        if self.deal == "cards" and len(self.players) > BAG:
            raise UsageError(
                f"a bag has {BAG} cards, too few for {len(self.players)} players: "
                "use --deal screen, earphone or phones"
            )
        if self.spies not in (None, 1, 2):
            raise UsageError(f"a round has 1 or 2 spies, not {self.spies}")
        if self.vary_spy and self.deal == "cards":
            raise UsageError("--vary-spy needs gm to deal: use --deal screen, earphone or phones")
        if self.rounds < 1:
            raise UsageError(f"a game needs at least 1 round, not {self.rounds}")
        if not 0 < self.minutes <= MAX_MINUTES:
            raise UsageError(
                f"a round lasts more than 0 and at most {MAX_MINUTES} minutes, not {self.minutes:g}"
            )
        if in_play > known:
            raise UsageError(f"{in_play} locations were asked for, but there are only {known}")
        if in_play < self.rounds + SPARE_LOCATIONS:
            raise UsageError(
                f"{'1 round needs' if self.rounds == 1 else f'{self.rounds} rounds need'} "
                f"at least {self.rounds + SPARE_LOCATIONS} locations, "
                f"not {in_play}: play fewer rounds or more locations"
            )

    def spies_among(self, players: int) -> int:
        return (self.spies or usual_spies(players)) if players >= TWO_SPIES_ALLOWED else 1
