"""What players may ask about the game."""

from gm.core.typed import Command


class WhichRound(Command): ...


class WhoDeals(Command): ...


class WhoHasAccused(Command): ...


class WhoIsAccused(Command): ...


class VoteStatus(Command): ...


class PlayedLocations(Command): ...


class AboutUnknownLocation(Command): ...


class AboutLocation(Command):
    location: str
    guessed: bool = False  # it is only the nearest to what was said
