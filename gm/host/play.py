"""A game in progress: its state, its clock, the steps that can be undone, and their journal."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import msgspec

from gm.core.commands import Command, Several, parse
from gm.core.events import Event
from gm.core.game import Game, Term
from gm.core.question import Question
from gm.core.roster import Roster
from gm.core.shared_steps import shared_step
from gm.core.step import OBJECTION_SECONDS, Refusal, Step
from gm.host.chance import Dice
from gm.host.clock import RoundClock
from gm.host.journal import VERSION, Journal, Record, damaged
from gm.language.layout import layout_of

CHECKPOINT_SECONDS = 3
UNDO_DEPTH = 200


class Past(NamedTuple):
    """A step that can be undone."""

    state: Any  # before it
    undone: Event
    author: str | None
    undo_to: Any  # as in Step
    said_at: float  # as in Command


class Play:
    def __init__(
        self, game: Game[Any], seed: int, journal: Journal | None = None, unsaved: bool = False
    ) -> None:
        """`unsaved`: it was meant to have a journal, and none could be made."""
        self._unsaved = unsaved
        self.last_events: Sequence[Event] = ()
        self.game, self.journal = game, journal
        self._slot_kinds: Mapping[str, str] = layout_of(game.name)["slots"]
        self.clock = RoundClock()
        self._dice = Dice(seed)
        self._history: deque[Past] = deque(maxlen=UNDO_DEPTH)
        self._written_at = 0.0
        self._version = VERSION
        self._ended = False
        self.state: Any = None

    @property
    def question(self) -> Question | None:
        return None if self._ended else self.game.question(self.state)

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(self.game.terms(self.state))

    @property
    def roster(self) -> Roster:
        return self.game.roster(self.state)

    @property
    def players(self) -> Sequence[str]:
        return self.roster.seated

    @property
    def unsaved(self) -> bool:
        return not self.journal.saved if self.journal else self._unsaved

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def last_step(self) -> Past | None:
        """The one that "undo" would take back."""
        return self._history[-1] if self._history else None

    def reading(self, now: float) -> float:
        """The clock, as a command and the journal have it."""
        return round(self.clock.left(now) or 0, 2)

    def begin(self, now: float) -> Sequence[Event]:
        step = self.game.start(self._dice)
        self._enter(step.state)
        self._write({"type": "start"}, now)
        return step.events

    def bound(self, said: Command) -> Command:
        """With an id for each player that it names."""
        if isinstance(said, Several):
            said = replace(said, steps=tuple(map(self.bound, said.steps)))
        id_of, kinds = self.roster.id_of, self._slot_kinds
        ids: dict[str, Any] = {"by": said.by and id_of(said.by)}
        for slot, value in said.slots.items():
            if kinds.get(slot) in ("player", "players") and slot in said.slot_names():
                ids[slot] = id_of(value) if isinstance(value, str) else [*map(id_of, value)]
        return replace(said, **ids)

    def attempt(self, said: Command) -> Step[Any] | None:
        """What the command would do. Nothing happens until the step is taken."""
        return self._step(self.state, self.bound(said))

    def attempt_instead(self, said: Command) -> Step[Any] | None:
        """What the command would have done in place of the last step, if that can be undone."""
        if not self._history:
            return None
        return self._step(self._history[-1].state, self.bound(said))

    def take(self, said: Command, step: Step[Any], now: float) -> None:
        sent, said = said, self.roster.named(said)  # a journal has names, as they were then
        self._advance(step, sent)
        signed = {"by": said.by} if said.by else {}
        # An older journal keeps its header, so each new step says which rules it was played by.
        dated = {"version": VERSION} if self._version != VERSION else {}
        timed = {"said_at": said.said_at} if said.said_at != self.reading(now) else {}
        record = {"type": "step", "intent": said.key, "slots": said.slots}
        self._write({**record, **signed, **dated, **timed}, now)

    def undo(self, now: float, misheard: bool = False) -> Event | None:
        """Take back the last step, and say which it was. If `misheard`, nothing of it stays."""
        if not self._history:
            return None
        self.clock.stop(now)
        past, said = self._history[-1], self._go_back(misheard)
        # A question that is reopened at once has cost the table no time.
        timer, lost = self.game.timer(self.state), past.said_at - self.reading(now)
        if timer and not timer.running and 0 < lost <= OBJECTION_SECONDS:
            self.clock.set(past.said_at)
        self._write({"type": "amend" if misheard else "undo"}, now)
        return said

    def checkpoint(self, now: float) -> None:
        if self.clock.running and now - self._written_at >= CHECKPOINT_SECONDS:
            self._write({"type": "clock"}, now)

    def replay(self, records: Sequence[Record], version: int) -> None:
        """Come back to where the records after the journal's header leave off."""
        assert self.journal
        self._version = version
        for number, record in enumerate(records, 2):
            try:
                self._replay(record)
            except (Refusal, LookupError, TypeError, ValueError, AttributeError) as error:
                raise damaged(self.journal.path, number) from error

    def close(self, now: float) -> None:
        if self.journal:
            if self.clock.running or not self.journal.saved:
                self._write({"type": "clock"}, now)
            self.journal.close()

    def _step(self, state: Any, said: Command, version: int = VERSION) -> Step[Any] | None:
        game, dice = self.game, self._dice
        own = game.step if version == VERSION else partial(game.replay, version=version)
        step = own(state, said, dice) or shared_step(game, state, said, dice)
        # Until version 4, "undo" always went all the way back.
        return replace(step, undo_to=None) if step and version < 4 else step

    def _replay(self, record: Record) -> None:
        self._dice.restore(record.get("drawn", {}))
        match record["type"]:
            case "start":
                self._enter(self.game.start(self._dice).state)
            case "step":
                self._check_names(record["slots"])
                said = parse(record["intent"], record["slots"], self.game.commands)
                by = msgspec.convert(record.get("by"), str | None)
                said_at = record.get("said_at", record.get("seconds_left")) or 0
                said = self.bound(replace(said, by=by, said_at=said_at))
                step = self._step(self.state, said, record.get("version", self._version))
                if said.missing or not step:
                    raise ValueError("the rules have no such step here")
                self._advance(step, said)
            case "undo" | "amend" as kind:
                self._go_back(kind == "amend")
            case "clock":
                pass
            case _:
                raise ValueError("unknown record")
        if record.get("seconds_left") is not None:
            self.clock.set(float(record["seconds_left"]))

    def _check_names(self, slots: Mapping[str, Any]) -> None:
        """The rules trust the grammar to offer only this game's names. A file may hold any."""
        kinds = self._slot_kinds
        known = {("player", name) for name in self.roster.named(self.players)}
        known |= {(term.kind, term.id) for term in self.terms}
        for slot, value in slots.items():
            kind, values = ("player", value) if slot == "players" else (kinds.get(slot), [value])
            named = any(one == kind for one, _ in known)
            if named and not known.issuperset((kind, one) for one in values):
                raise LookupError(value)

    def _advance(self, step: Step[Any], said: Command) -> None:
        self.last_events, self._ended = step.events, step.ends
        if step.undo:
            self._history.append(Past(self.state, step.undo, said.by, step.undo_to, said.said_at))
        elif self._history and self._history[-1].state == step.state:
            self._history.pop()  # cancelled: as if it had never been
        else:
            self._history.clear()
        self._enter(step.state)

    def _go_back(self, misheard: bool) -> Event:
        past, self.last_events = self._history.pop(), ()
        if past.undo_to and not misheard:
            self._history.clear()
            self._enter(past.undo_to)
        else:
            self._enter(past.state)
        return past.undone

    def _enter(self, state: Any) -> None:
        self.state = state
        self.clock.wind(self.game.timer(state))

    def _write(self, record: Record, now: float) -> None:
        self._written_at = now
        if not self.journal:
            return
        if drawn := self._dice.take_unsaved():
            record["drawn"] = drawn
        if (left := self.clock.left(now)) is not None:
            record["seconds_left"] = round(left, 2)
        if self.question is None:
            record["over"] = True
        self.journal.append(record)
