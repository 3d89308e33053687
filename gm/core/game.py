"""What every game is made of. Time and chance come in as arguments; nothing here does I/O."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from gm.core.events import Event, refused

S = TypeVar("S")


@dataclass(frozen=True)
class Intent:
    """What someone meant, whether they spoke or typed it."""

    name: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    # "No, I said Simon", "not Nicolas, Simon": it may be meant to replace the last answer.
    corrects: bool = field(default=False, compare=False, repr=False)
    instead_of: Any = field(default=None, compare=False, repr=False)
    # What a number was said to count, if anything: "three rounds".
    unit: str | None = field(default=None, compare=False, repr=False)
    # Who is known to have sent it. A phone knows its owner; a voice or a keyboard does not.
    by: str | None = field(default=None, compare=False, repr=False)


class Refusal(Exception):
    """The rules forbid the step. Nothing changes, and the table is told why."""

    def __init__(self, why: Event | str) -> None:
        self.event = refused(why) if isinstance(why, str) else why
        super().__init__(self.event.fields["kind"])


@dataclass(frozen=True)
class Question:
    """What a state waits for. `expect` picks the grammar and the answer to "help"."""

    name: str | None  # None in free talk
    expect: str
    who: str | None = None
    prompt: Event | None = None
    lapses: bool = False  # silence cancels it
    accused: str = ""  # who has no say in a vote or a verdict, where "it's Simon" is a yes
    private: bool = False  # `who` is looking at, or listening to, a secret
    also: str | None = None  # a further section of questions.yaml, for this question alone
    reminder: Event | None = None  # what it is about, for "repeat"
    help: str | None = None  # its line under `help`, if that of its `expect` would leave things out


@dataclass(frozen=True)
class Timer:
    """The round clock that a state wants. A new `key` winds it up again."""

    key: Hashable
    seconds: float
    running: bool


@dataclass(frozen=True)
class Term:
    """A thing that is said and heard by name: a player, a location, a room."""

    kind: str
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # Further wordings for narration, each with its variants: {room:atmosphere}.
    forms: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Step(Generic[S]):
    """The result of an intent. A step that returns the same state only answers a query."""

    state: S
    events: Sequence[Event] = ()
    # What "undo" says it took back. Without one, undo stops at this step for good.
    undo: Event | None = None
    # The host holds the step back until this question gets a yes.
    confirm: Question | None = None
    # The events end in a question of their own, which stands in for the state's prompt.
    asks: bool = False
    # It is no answer: it may come during a confirmation, and answers under way still count.
    aside: bool = False
    # The question has not changed, and is not said again.
    in_passing: bool = False


def confirmation(prompt: Event, who: str | None = None) -> Question:
    return Question("confirm", "yes_no", who, prompt, lapses=True)


@dataclass(frozen=True)
class Choice:
    """Something that a player may do just now: an intent, with a value to pick for some slots."""

    intent: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    typed: str | None = None  # a slot for what the player types
    current: Mapping[str, Any] = field(default_factory=dict)  # of a setting, the value in force
    grave: bool = False  # it cannot be undone, and only a screen can confirm it discreetly


YES_OR_NO = (Choice("yes"), Choice("no"))


@dataclass(frozen=True)
class Tile:
    """A location or a room, as a screen shows it to everyone."""

    term: str
    marks: Sequence[Event] = ()  # who and what is there


class Chance(Protocol):
    def draw(self, key: str, options: Sequence[str], count: int) -> list[str]:
        """`count` of the options, in random order. A key always gives the same draw."""


class Game(ABC, Generic[S]):
    """A game with its settings.

    Besides the intents of its grammar, the host sends `time_up` when the timer runs out,
    `cancel` when a question lapses, and `interrupt` when play was cut off.
    """

    name: ClassVar[str]
    board_is_alphabetical: ClassVar[bool] = False
    settings: Any  # a dataclass of plain data, which the journal holds whole

    @abstractmethod
    def start(self, chance: Chance) -> Step[S]: ...

    @abstractmethod
    def step(self, state: S, intent: Intent, chance: Chance) -> Step[S] | None:
        """None when the intent means nothing in this state. May raise Refusal."""

    @abstractmethod
    def question(self, state: S) -> Question | None:
        """None once the game is over."""

    @abstractmethod
    def players(self, state: S) -> Sequence[str]: ...

    def answer(self, state: S, intent: Intent) -> Sequence[Event]:
        """The reply to a question about the game, which may come at any point. It is no secret."""
        return ()

    def carried_over(self, state: S) -> Mapping[str, Any]:
        """The set-up's answers that the next game of the evening takes from this one."""
        return {}

    def renamed(self, state: S) -> Mapping[str, str]:
        """The present name of each player who began the game under another."""
        return {}

    def terms(self) -> Sequence[Term]:
        return ()

    def terms_added(self, state: S) -> Sequence[Term]:
        """Those that the table has named during play."""
        return ()

    def scores(self, state: S) -> Mapping[str, int]:
        return {}

    def timer(self, state: S) -> Timer | None:
        return None

    def recap(self, state: S) -> Sequence[Event]:
        """Where things stand, for a table that comes back to a saved game."""
        return ()

    def choices(self, state: S, player: str | None) -> Sequence[Choice]:
        """What that player may do in their own name. With None, what anyone may say aloud."""
        return ()

    def extras(self, state: S, player: str | None) -> Sequence[Choice]:
        """Changes to the table or the settings, which a screen offers whatever the question."""
        return [Choice("quit")] if player in self.players(state) else ()

    def queries(self, state: S) -> Sequence[Choice]:
        """The questions about the game that a screen offers."""
        return ()

    def label(self, slot: str, value: Any) -> Event | None:
        """The words for one of a choice's options, if they are the game's own."""
        return None

    def card(self, state: S, player: str) -> Event | None:
        """What that player alone may know."""
        return None

    def headline(self, state: S) -> Event | None:
        return None

    def board(self, state: S) -> Sequence[Tile]:
        return ()


def ranked(scores: Mapping[str, int]) -> dict[str, int]:
    """Best first, ties in seat order."""
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def leaders(scores: Mapping[str, int]) -> list[str]:
    best = max(scores.values())
    return [player for player, points in scores.items() if points == best]
