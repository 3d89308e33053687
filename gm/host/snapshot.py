"""All that a screen may know of the game at one moment. It never changes once it is made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from gm.core.commands import Cancel, Command, Join, Name, Rename, Rules, Undo, by_key
from gm.core.deal import Deal
from gm.core.events import PUBLISHED, Event
from gm.core.game import Game, Term
from gm.core.question import YES_OR_NO, Choice, Question
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.host.pending import Asking, Completing, Proposing
from gm.language.grammar import Listening

MOVE, UNDO, MORE, ASK = "move", "undo", "more", "ask"  # the groups of a screen's buttons
TIMELY = (MOVE, UNDO)  # these mean something else once the question has changed


class ClockReading(NamedTuple):
    left: float
    running: bool


@dataclass(frozen=True)
class Snapshot:
    lang: str
    now: float
    turn: int
    listening: Listening | None  # None once the game is over
    clock: ClockReading | None
    journal: Path | None
    can_undo: bool
    _game: Game[Any]
    _state: Any
    _news: Sequence[Event]  # of the step that led to the state
    _standing: Question | None  # the game's own
    _asking: Asking | None

    @property
    def name(self) -> str:
        return self._game.name

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return self._asking.question if self._asking else self._standing

    @cached_property
    def roster(self) -> Roster:
        return self._game.roster(self._state)

    @property
    def players(self) -> Sequence[str]:
        return self.roster.seated

    @property
    def scores(self) -> Mapping[str, int]:
        return self._game.scores(self._state)

    @property
    def terms(self) -> Sequence[Term]:
        return self._game.terms(self._state)

    @property
    def wording(self) -> str:
        return self._game.wording(self._state)

    @property
    def published(self) -> Mapping[str, Sequence[str]]:
        return {**PUBLISHED, **self._game.published}

    @property
    def title(self) -> str:
        """Empty between games."""
        return self._game.title

    @property
    def deal(self) -> Deal | None:
        """The one thing here that is secret."""
        return self._game.deal(self._state)

    @cached_property
    def scene(self) -> Scene:
        scene = self._game.scene(self._state, self._news)
        # While the host has a question of its own, the game's would only confuse.
        return replace(scene, title=None, details=()) if self._asking else scene

    def is_of_the_same_game(self, other: "Snapshot | None") -> bool:
        return bool(other and other._game is self._game)

    def label(self, slot: str, value: Any) -> Event | None:
        return self._game.label(slot, value)

    def offers(self, player: str | None) -> Mapping[str, Sequence[Choice]]:
        """That player's buttons, by group. None is someone with no seat yet."""
        if not self.question:
            return {}
        free = not self._asking and not self._has_no_say(player)
        extras = self._game.extras(self._state, player) if free else ()
        if player and player not in self.players and self.question.asker:
            return {MOVE: self.choices(player)}  # whoever watches can agree, as a player can
        if player not in self.players:  # they can come in, or start a game that nobody is in yet
            ways_in = [choice for choice in extras if issubclass(choice.kind, Join | Rename)]
            return {MOVE: () if ways_in or self.players else self.choices(None), MORE: ways_in}
        return {
            MOVE: self.choices(player),
            UNDO: [Choice(Undo)] if free and self.can_undo else (),
            MORE: extras,
            ASK: [Choice(Rules), *self._game.queries(self._state)],
        }

    def choices(self, player: str | None) -> Sequence[Choice]:
        """That player's answers to the question. With None, what anyone may say aloud."""
        asking = self._asking
        if not self.question or (self._has_no_say(player) and not isinstance(asking, Proposing)):
            return ()
        if not asking:
            left = self.clock.left if self.clock else 0
            return [one for one in self._game.choices(self._state, player) if one.until <= left]
        if player and player == asking.question.asker:
            return [Choice(Cancel)]
        if player and not asking.question.is_open_to(player):
            return ()
        return self._to_complete(asking.question) if isinstance(asking, Completing) else YES_OR_NO

    def allows(self, tap: Command) -> bool:
        """The rules trust a slot to name what exists, and a screen is always a moment behind."""
        return any(one.allows(tap) for group in self.offers(tap.by).values() for one in group)

    def _has_no_say(self, player: str | None) -> bool:
        return bool(self._standing and self._standing.candidate == player)

    def _to_complete(self, question: Question) -> list[Choice]:
        expect = question.expect
        if expect == "name":
            return [Choice(Name, typed=expect), Choice(Cancel)]
        known = [term.id for term in self.terms if term.kind == expect]
        named = question.prompt.fields.get("choices") if question.prompt else None
        values = named or (self.players if expect == "player" else known)
        answer = Choice(by_key(self._game.commands)[expect], options={expect: values})
        return [*([answer] if values else []), Choice(Cancel)]
