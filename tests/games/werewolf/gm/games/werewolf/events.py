from collections.abc import Mapping

from gm.core.events import Event


class Role(Event, line="role"):
    published = ("kind", "numbers")

    kind: str  # "wolf" or "villager"
    numbers: Mapping[str, int]  # by which to name each player at night


class Picked(Event, line="picked"):
    player: str


class Out(Event, line="out"):
    published = ("player",)

    kind: str  # "eaten" or "banished"
    player: str


class AskVote(Event, line="ask.vote"):
    player: str
