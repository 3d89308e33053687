"""What the set-up has learned so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Protocol

from gm.core.events import Event, event
from gm.core.names import same_name
from gm.core.options import Answers
from gm.core.roster import Roster, without
from gm.evening.record import Evening, omitting


class Machine(Protocol):
    """What the set-up has to ask of the machine. Like chance, it comes in as an argument."""

    def can_hear(self, name: str) -> bool: ...

    def sound_alike(self, one: str, other: str) -> bool: ...

    def is_command(self, name: str) -> bool: ...

    def earphones(self) -> Sequence[str]:
        """Outputs other than the loudspeaker."""


@dataclass(frozen=True)
class Naming:
    pass


@dataclass(frozen=True)
class Spelling:
    letters: str = ""


@dataclass(frozen=True)
class OfferingCodeName:
    name: str


@dataclass(frozen=True)
class Nickname:
    """The name is kept, but the recognizer needs something else to listen for."""

    name: str


@dataclass(frozen=True)
class Fixing:
    """The roll call was refused."""


@dataclass(frozen=True)
class RollCall:
    pass


@dataclass(frozen=True)
class Signups:
    """The sign-up."""

    phase: Naming | Spelling | OfferingCodeName | Nickname | Fixing | RollCall = Naming()
    players: tuple[str, ...] = ()
    heard_as: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    misheard: tuple[str, ...] = ()  # what the next player's name was taken for
    vacancy: int | None = None  # the seat that the next name takes, if not the last
    code_names_offered: int = 0

    def spellings(self, player: str) -> tuple[str, ...]:
        return tuple(self.heard_as.get(player, ()))


@dataclass(frozen=True)
class State:
    evening: Evening
    chosen: Answers  # by the flags, and by the table during this set-up
    inherited: Answers = field(default_factory=dict)  # from earlier games, as far as it still suits
    signups: Signups = field(default_factory=Signups)
    crowd: tuple[str, ...] = ()  # everyone who is here, if the game has too few seats for them
    agreed: bool = False  # the players and the settings were read back, and got a yes
    reopened: str | None = None  # the option that the table wants to be asked about
    earphones: tuple[str, ...] = ()  # still to be tried
    abandoned: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return self.signups.players

    @property
    def everyone(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.crowd, *self.players)))

    @cached_property
    def roster(self) -> Roster:
        """The set-up works with names, since it is about them. This gives their ids."""
        return Roster.of(self.everyone, self.evening.known)

    @property
    def game(self) -> str | None:
        return self.chosen.get("game")

    @property
    def answers(self) -> Answers:
        """All that is known, which is what the game is made from."""
        known = {**self.inherited, **self.chosen}
        first = known.get("first")
        if first and not any(same_name(first, player) for player in self.players):
            del known["first"]
        return {
            **known,
            "players": self.players,
            "heard_as": self.signups.heard_as,
            "known": self.roster.names,
        }

    @property
    def record(self) -> Evening:
        """The evening, with those who have come, gone or been renamed since its last game."""
        evening = self.evening
        return evening.seating(self.everyone) if evening.knows(self.everyone) else evening

    def lineup(self, kind: Literal["next", "again"]) -> Event | None:
        watchers = without(self.crowd, *self.players)
        return (
            event("lineup", kind, players=self.players, watchers=watchers)
            if self.players and watchers
            else None
        )

    def choosing(self, **answers: object) -> "State":
        return replace(self, chosen={**self.chosen, **answers})

    def forgetting(self, *keys: str) -> "State":
        """So that they are asked again."""
        chosen, inherited = omitting(self.chosen, *keys), omitting(self.inherited, *keys)
        evening = self.evening.forgetting(*keys)
        return replace(self, chosen=chosen, inherited=inherited, evening=evening)

    def seating(self, players: Sequence[str], phase: Naming | RollCall) -> "State":
        heard_as = self.signups.heard_as
        return replace(self, signups=Signups(phase, tuple(players), heard_as))
