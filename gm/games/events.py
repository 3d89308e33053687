"""What the host, the set-up and any game may say. Their lines are in voices/*/common.yaml."""

from collections.abc import Mapping, Sequence
from typing import Self

from gm.games.typed import Fact, Prompt, Refused


class Cancelled(Fact): ...


class Rules(Fact):
    game: str


class Playing(Fact):
    players: Sequence[str]


class Scores(Fact):
    scores: Mapping[str, int]


class SoundsAlike(Fact):
    name_: str
    twin: str


class HardToHear(Fact):
    name_: str


class GameEnded(Fact):
    published = ("winners", "scores")

    kind: str
    winners: Sequence[str]
    scores: Mapping[str, int]

    @classmethod
    def won_by(cls, winners: Sequence[str], scores: Mapping[str, int]) -> Self:
        return cls({0: "nobody", 1: "winner"}.get(len(winners), "tie"), winners, scores)


class Quit(Prompt): ...


class NotNow(Refused): ...


class NotYours(Refused):
    player: str  # who may answer
