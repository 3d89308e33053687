"""What the table chooses before the first round."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from gm.errors import UsageError
from gm.games.options import Answers, Form, Option

DEALS = ("cards", "earphone", "screen", "phones")
SEATS = range(3, 9)
ROUNDS = 5
MINUTES = 8
MAX_MINUTES = 60
SPARE_LOCATIONS = 3  # so that the last round's spy still has something to work out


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
    rounds: int = ROUNDS
    minutes: float = MINUTES
    in_play: int | None = None  # how many of the locations; None is all
    first: str | None = None  # the first dealer; None leaves it to chance

    def __post_init__(self) -> None:
        known = len(self.locations)
        in_play = known if self.in_play is None else self.in_play
        if self.deal not in DEALS:
            raise UsageError(f"unknown deal {self.deal!r}: choose from {', '.join(DEALS)}")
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
                f"{self.rounds} rounds need at least {self.rounds + SPARE_LOCATIONS} locations, "
                f"not {in_play}: play fewer rounds or more locations"
            )

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        locations = tuple(
            Location(
                place["id"],
                place["name"],
                tuple(place["aliases"]),
                tuple(tuple(role) for role in place["roles"]),
            )
            for place in data["locations"]
        )
        return cls(**{**data, "players": tuple(data["players"]), "locations": locations})


def chosen_deal(answers: Answers) -> str | None:
    """The deal that the answers so far point to."""
    if "deal" in answers:
        return str(answers["deal"])
    if answers.get("box"):
        return "cards"
    if answers.get("have_phones"):
        return "phones"
    if "have_phones" not in answers:
        return None
    return "earphone" if answers["spoken_cards"] or answers.get("no_screen") else "screen"


def _next_option(answers: Answers) -> Option | None:
    most_rounds = answers["location_count"] - SPARE_LOCATIONS
    options = [
        Option("rounds", "number", min(ROUNDS, most_rounds), range(1, most_rounds + 1)),
        Option("minutes", "number", MINUTES, range(1, MAX_MINUTES + 1)),
    ]
    deal = chosen_deal(answers)
    if deal is None:
        options.append(Option("spoken_cards", "yes_no", False))
        if not answers.get("spoken_cards"):
            options.append(Option("box", "yes_no", False))
        options.append(Option("have_phones", "yes_no", False))
    elif deal == "earphone":
        options.append(Option("earphone", "yes_no"))
    options += [Option("first", "player"), Option("explain", "yes_no", False)]
    return next((option for option in options if option.key not in answers), None)


FORM = Form(SEATS, _next_option)
