"""The words of each question."""

from collections.abc import Sequence
from typing import Literal

from gm.games.typed import Fact, Prompt


class IdleRooms(Fact):
    kind: Literal["some", "none"]
    rooms: Sequence[str]


class Claim(Fact):
    kind: str  # the name of an intent
    player: str | None = None
    room: str | None = None


class Difficulty(Prompt):
    kind: str


class Briefing(Prompt):
    kind: str  # the step
    first: str
    second: str
    first_room: str
    second_room: str
    difficulty: Difficulty
    idle: IdleRooms


class DrawCard(Prompt):
    kind: str  # longer for the first card, and at dynamic difficulty


class FurtherCard(Prompt): ...


class CardRoomFree(Prompt): ...


class RoomFree(Prompt): ...


class Fight(Prompt): ...


class Evade(Prompt): ...


class Meeting(Prompt):
    player: str


class Carrier(Prompt): ...


class Vip(Prompt): ...


class VipInside(Prompt):
    room: str


class Inside(Prompt):
    kind: str  # the occupant's, then "_inside"
    room: str
    player: str


class Ending(Prompt):
    kind: str  # why the mission would be over
    player: str


class Correction(Prompt):
    player: str
    claim: Claim


class GuardGone(Prompt):
    player: str
    room: str


class Renaming(Prompt):
    was: str
    player: str


class Leaving(Prompt):
    player: str
