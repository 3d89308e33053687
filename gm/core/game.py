"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from gm.core import ballots
from gm.core import commands as shared
from gm.core.commands import Command, Commands, Leave, Quit, commands_in
from gm.core.cues import Cue
from gm.core.deal import Deal, Delivery
from gm.core.events import Event, about_players, ask, game_ended
from gm.core.options import Answers, OptionList
from gm.core.question import Choice, Question, confirmation
from gm.core.roster import Roster, departures
from gm.core.scene import Card, Scene
from gm.core.step import Chance, Step, after

S = TypeVar("S")


@dataclass(frozen=True)
class Timer:
    """The round clock that a state wants. A new `key` winds it up again."""

    key: Hashable
    seconds: float
    running: bool
    given_back: float = 0  # seconds that have run, and do not count


@dataclass(frozen=True)
class Term:
    """A thing that is said and heard by name: a player, a location, a room."""

    kind: str
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # Further wordings for narration, each with its variants: {room:atmosphere}.
    forms: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)


class DataFiles(Protocol):
    def read(self, name: str) -> Any:
        """data/NAME/<lang>.yaml, or what the game's reader in catalog/ makes of it."""


class Game(ABC, Generic[S]):
    """All that shared code knows of a game. An instance is one game, with its settings.

    Besides the commands of its grammar, the host sends `TimeUp` when the timer runs out, `Cancel`
    when a question lapses, and `Interrupt` when play was cut off.
    """

    name: ClassVar[str]  # on the command line, in journals, and of its files in grammars/, voices/
    title: ClassVar[str] = ""
    seats: ClassVar[range]
    options: ClassVar[OptionList] = OptionList()
    commands: ClassVar[Commands] = commands_in(shared, ballots)
    settings_type: ClassVar[type]  # a dataclass of plain data with `players`, for the journal
    published: ClassVar[Mapping[str, Sequence[str]]] = {}  # its own, as in events.PUBLISHED
    cues: ClassVar[Mapping[str, Cue]] = {}  # the sounds that go with its events, by their names
    cards: ClassVar[tuple[str, ...]] = ()  # the events whose sound is never made ahead, or kept

    def __init__(self, settings: Any) -> None:
        self.settings = settings
        self.known: Mapping[str, str] = {}  # the name of each of tonight's players, by id

    @property
    def first_roster(self) -> Roster:
        return Roster.of(self.settings.players, self.known)

    # Before play.

    @classmethod
    def create(cls, answers: Answers, files: DataFiles) -> Self:
        """From the flags and the set-up's answers. May raise UsageError."""
        raise NotImplementedError  # the set-up is hosted as a game, but never created as one

    @classmethod
    def seats_given(cls, answers: Answers) -> range:
        """Where an option narrows `seats`."""
        return cls.seats

    @classmethod
    def tips(cls, answers: Answers) -> Sequence[str]:
        """The set-up's `tip` lines for this table, about options that it never asks."""
        return ()

    def holds_together(self) -> bool:
        """Whether settings from a journal can be played. People do edit them."""
        return True

    # The rules.

    @abstractmethod
    def start(self, chance: Chance) -> Step[S]: ...

    @abstractmethod
    def step(self, state: S, said: Command, chance: Chance) -> Step[S] | None:
        """None when the command means nothing in this state. May raise Refusal."""

    def replay(self, state: S, said: Command, chance: Chance, version: int) -> Step[S] | None:
        """A step as it was meant by that version of the journal."""
        return self.step(state, said, chance)

    def finish(self, state: S) -> Step[S]:
        """The table quits."""
        return Step(state, [game_ended([], self.scores(state))], ends=True)

    def leave(self, state: Any, leavers: tuple[str, ...], chance: Chance) -> Step[S]:
        """For a state that has a `roster`. The game ends if it cannot go on without them."""
        roster = self.roster(state).left(leavers)
        state, told = replace(state, roster=roster), departures("player", leavers, roster.seated)
        if len(roster.seated) in self.seats and self.question(state):
            return Step(state, told, about_players("undone", "leaving", leavers))
        # It is asked only if everyone can see why, since what else ends a game may be a secret.
        check = None if len(roster.seated) in self.seats else confirmation(ask("too_few_to_go_on"))
        return replace(after(told, self.finish(state)), confirm=check)

    def needs(self, state: S, player: str) -> bool:
        """Whether the others lose something if that player leaves now."""
        return True

    @abstractmethod
    def question(self, state: S) -> Question | None:
        """None once the game is over."""

    @abstractmethod
    def roster(self, state: S) -> Roster: ...

    def timer(self, state: S) -> Timer | None:
        return None

    def delivery(self, state: S | None) -> Delivery | None:
        """How its secrets travel, if it has any. With None, as the game begins."""
        return None

    def deal(self, state: S) -> Deal | None:
        """What each player alone may know just now."""
        return None

    def carried_over(self, state: S, answers: Answers) -> Mapping[str, Any]:
        """The set-up's answers that the next game of the evening takes from this one."""
        return {}

    # What the table may hear and see. None of it depends on a secret.

    def wording(self, state: S | None) -> str:
        """The file of voices/ that has its lines."""
        return self.name

    def terms(self, state: S | None) -> Sequence[Term]:
        """The things that have a name, besides players. With None, those known before play."""
        return ()

    def scores(self, state: S) -> Mapping[str, int]:
        return {}

    def answer(self, state: S, said: Command) -> Sequence[Event]:
        """The reply to a question about the game, which may come at any point."""
        return ()

    @classmethod
    def explains(cls, said: Command, answers: Answers) -> Sequence[Event]:
        """The reply to a question about the rules, which needs no game under way."""
        return ()

    def followed(self, state: S, said: Command, addressed: Sequence[str]) -> Sequence[Event]:
        """The reply to a question about the talk. `addressed` were asked something, in order."""
        return ()

    def consulted(self, state: S) -> "Sequence[tuple[type[Game[Any]], Sequence[Term]]]":
        """Other games that the table may ask about just now, each with its terms."""
        return ()

    def recap(self, state: S) -> Sequence[Event]:
        """Where things stand, for a table that comes back to a saved game."""
        return ()

    def scene(self, state: S, news: Sequence[Event]) -> Scene:
        """For the screens. `news` is what the last step told the table."""
        who = asked.who if (asked := self.question(state)) else None
        players = self.roster(state).seated
        return Scene(cast=[Card(one, tone="active" if one == who else "plain") for one in players])

    def choices(self, state: S, player: str | None) -> Sequence[Choice]:
        """What that player may do in their own name. With None, what anyone may say aloud."""
        return ()

    def extras(self, state: S, player: str | None) -> Sequence[Choice]:
        """Changes to the table or the settings, which a screen offers whatever the question."""
        own = [Choice(Leave, {"player": player}), Choice(Quit)]
        return own if player in self.roster(state).seated else ()

    def queries(self, state: S) -> Sequence[Choice]:
        """The questions about the game that a screen offers."""
        return ()

    def label(self, slot: str, value: Any) -> Event | None:
        """The words for one of a choice's options, if they are neither a name nor a number."""
        return None


def ranked(scores: Mapping[str, int]) -> dict[str, int]:
    """Best first, ties in seat order."""
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def leaders(scores: Mapping[str, int]) -> list[str]:
    best = max(scores.values())
    return [player for player, points in scores.items() if points == best]
