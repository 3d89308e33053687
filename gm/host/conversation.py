"""What a command does, given what the host has in hand: confirming, correcting, undoing.

`_respond` is the table of it, by kind of `Pending` and by command. Only `_hold` changes that value.
"""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.commands import Cancel, Command, Interrupt, Me, No, Repeat, Setting, Stop, Undo, Yes
from gm.core.events import Event, event
from gm.core.question import Question
from gm.core.step import OBJECTION_SECONDS, Refusal, Step, after
from gm.host import dealing, doubts, permissions
from gm.host.announcer import Announcer
from gm.host.new_names import NewNames
from gm.host.patience import Patience
from gm.host.pending import (
    Answered,
    Asking,
    Completing,
    Confirming,
    ConfirmingUndo,
    Declined,
    DoubleChecking,
    Offering,
    Pending,
    Proposing,
)
from gm.host.play import Play
from gm.host.queries import Queries
from gm.language.corrections import corrected
from gm.language.meaning import Understood, Unfinished
from gm.language.narration import Line
from gm.language.phrasebook import Phrasebook


@dataclass
class Conversation:
    play: Play
    book: Phrasebook
    announcer: Announcer
    queries: Queries
    new_names: NewNames
    outlets: dealing.Outlets
    pending: Pending | None = None
    patience: Patience = field(default_factory=Patience)
    # These go up with each new question, so that late answers can be dropped. While several
    # players answer one question, taps stay good, though a new player is asked aloud.
    turn: int = 0
    tap_turn: int = 0

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return self.pending.question if isinstance(self.pending, Asking) else self.play.question

    def understood(self, meaning: Understood, now: float) -> list[Line]:
        """May raise Refusal."""
        question = self.question
        assert question
        said = replace(meaning.command, said_at=self.play.reading(now))
        if reply := self.queries.answer(said, question, now):
            return self.say(reply)
        if not (isinstance(self.pending, Proposing) and isinstance(said, Yes | No)):
            permissions.check(self.play, said, question, self.book.answers)
        return (meaning.corrects and self._correct(meaning, now)) or self._respond(said, now)

    def doubt(self, asked: Asking | Event, now: float) -> list[Line]:
        """Nothing changes until the doubt is lifted. An event leaves the standing question open."""
        self.forget_last_answer()
        if isinstance(asked, Event):
            return self.announce(asked)
        if isinstance(self.pending, Confirming | ConfirmingUndo | Proposing):
            return self.announce(event("not_understood", "yes_no"))
        turn, lines = self.turn, self.ask(asked, now)
        self.turn = turn  # the game has not moved, so what a player had begun to say still holds
        return lines

    def ask(self, asking: Asking, now: float, first: Sequence[Event] = ()) -> list[Line]:
        self._move_on(asking, now)
        return self.say(first)

    def interrupt(self, now: float) -> Sequence[Event]:
        self._move_on(None, now)
        step = self.play.attempt(Interrupt())
        if step and step.state is not self.play.state:
            self.play.take(Interrupt(), step, now)
        return step.events if step else ()

    def correctable(self, now: float) -> Command | None:
        """The last answer, while "no, I said…" can still replace it."""
        match self.pending:
            case Answered(command, expires) if now <= expires:
                return command
            case Declined(_, expires) if now <= expires:
                return No()
            case Confirming(_, command) if not command.by:
                return command
        return None

    def forget_last_answer(self) -> None:
        if isinstance(self.pending, Answered | Declined):
            self._hold(None)

    def announce(self, news: Event, ask_again: bool = False) -> list[Line]:
        """Say something that is no part of the game."""
        return self.say([news], prompt=ask_again, remember=False)

    def say(
        self, events: Sequence[Event], prompt: bool = True, remember: bool = True
    ) -> list[Line]:
        """The events in words, then the question that stands. "Repeat" says what is remembered."""
        self.outlets.send_cards(self.play.game.delivery(self.play.state))
        asked = self.question.prompt if prompt and self.question else None
        return self.announcer.tell([*events, asked] if asked else events, remember)

    def _respond(self, said: Command, now: float) -> list[Line]:
        match self.pending, said:
            case Confirming(_, command, step), Yes():
                return self._take(command, step, now, correctable=False)
            case ConfirmingUndo(_, by), Yes():
                return self._undo(by, now)
            case Proposing(_, agreed), Yes():
                self._move_on(None, now)
                return self.say([agreed])
            case Offering(otherwise=Offering() as following), No():
                return self.ask(following, now, following.first)
            case (Offering(_, command), Yes()) | (Offering(otherwise=Command() as command), No()):
                self._move_on(None, now)
                return self.understood(Understood(command), now)

            case Confirming() as confirming, No() | Cancel() | Undo():
                # Once another question is asked, "I said yes" can only be an answer to that one.
                free_talk = self.play.question and not self.play.question.name
                declined = Declined(confirming, now + OBJECTION_SECONDS)
                self._move_on(declined if free_talk else None, now)
                return self.say([event("declined")])
            case Asking() as asking, No() | Cancel() | Undo():
                self._move_on(None, now)
                in_doubt = isinstance(asking, Completing | Offering)
                return self.say([event("cancelled" if in_doubt else "declined")])

            case Confirming() as confirming, _ if not isinstance(said, Setting):
                return self._while_confirming(confirming, said, now)
            case (Asking(), Repeat() | Me()) | (ConfirmingUndo() | Proposing(), _):
                return self._converse(said, now)
            case Completing() as completing, _:
                if not (whole := doubts.completed(completing, said, self.book)):
                    return self.announce(event("not_understood", completing.question.expect))
                self._move_on(None, now)
                return self.understood(Understood(whole), now)
            case Offering() | Confirming(), _:  # they say what they meant
                self._move_on(None, now)
        return self._obey(said, now)

    def _obey(self, said: Command, now: float) -> list[Line]:
        if said.missing:
            assert self.question
            if self.question.private:
                raise Refusal("not_now")
            begun = Unfinished(type(said), said.slots, said.missing)
            return self.doubt(
                doubts.about_unfinished(begun, self.question, said.by, self.book), now
            )
        self.new_names.check(said)
        step = self.play.attempt(said)
        if isinstance(said, Setting) and (not step or self.play.game.delivery(step.state)):
            return self._deal_otherwise(said, step, now)
        return self._follow(said, step, now) if step else self._converse(said, now)

    def _deal_otherwise(self, said: Setting, step: Step[Any] | None, now: float) -> list[Line]:
        if asking := dealing.question_before(said, self.play, self.outlets):
            return self.ask(asking, now, asking.first)
        if not step:
            return self._converse(said, now)
        delivery = self.play.game.delivery(step.state)
        if delivery and (invitation := self.outlets.open(delivery.way)):
            self.queries.invitation = invitation
            step = replace(step, events=[*step.events, invitation])
        return self._follow(said, step, now)

    def _follow(self, said: Command, step: Step[Any], now: float) -> list[Line]:
        checked = isinstance(self.pending, DoubleChecking) and now <= self.pending.expires
        if said.amid_talk and step.double_check and not checked:
            self._hold(DoubleChecking(now + OBJECTION_SECONDS))
            return self.say([step.double_check])
        if question := permissions.confirmation_of(self.play, step, said):
            warnings = [*self.new_names.warnings(said)]
            return self.ask(Confirming(question, said, step), now, warnings)
        if step.state is not self.play.state:
            return self._take(said, step, now, correctable=not said.by)  # a tap is never misheard
        return self._tell(step)

    def _take(self, said: Command, step: Step[Any], now: float, correctable: bool) -> list[Line]:
        before, then = self.question, self.play.game.question(step.state)
        answered: Answered | None = None
        if correctable and then and not then.name:
            answered = Answered(said, now + OBJECTION_SECONDS)
        elif correctable and not (before and before.name == "confirm" and isinstance(said, No)):
            answered = Answered(said, math.inf)  # a no to a confirmation is never turned round
        turns = self.turn, self.tap_turn
        self._move_on(answered, now)
        if step.aside and before == self.play.question:
            self.turn, self.tap_turn = turns
        elif before and then and then.continues(before):
            self.turn, self.tap_turn = turns[0] + (then.who != before.who), turns[1]
        self.play.take(said, step, now)
        return self._tell(step)

    def _while_confirming(self, held: Confirming, said: Command, now: float) -> list[Line]:
        """Only an aside, such as more time, can come between a question and its yes."""
        step = None if said.missing else self.play.attempt(said)
        if not step or not step.aside or permissions.confirmation_of(self.play, step, said):
            return self._converse(said, now)
        self._hold(None)
        if step.state is not self.play.state:
            self.play.take(said, step, now)
        with contextlib.suppress(Refusal):  # the held step must start from the new state
            if again := self.play.attempt(held.command):
                self._hold(replace(held, step=again))
        return self.say(step.events)

    def _converse(self, said: Command, now: float) -> list[Line]:
        """What is neither a move in the game nor a query."""
        assert self.question
        match said:
            case Cancel() if not self.question.name:
                raise Refusal("nothing_to_cancel")
            case Undo() | Cancel():  # with nothing pending, "cancel" takes back the last answer
                if consent := permissions.consent_to_undo(self.play, said.by):
                    return self.ask(ConfirmingUndo(consent, said.by), now)
                return self._undo(said.by, now)
            case Repeat():
                return self.announcer.again(self.question.reminder)
            case Stop():  # speech is already cut
                return self.say([], remember=False)
            case Me():
                return self.announce(event("your_name"))
        raise Refusal("one_at_a_time" if isinstance(self.pending, Asking) else "not_now")

    def _undo(self, by: str | None, now: float) -> list[Line]:
        if not (undone := self.play.undo(now)):
            raise Refusal("nothing_to_undo")
        self._move_on(None, now)
        return self.say([event("undone_by", player=by), undone] if by else [undone])

    def _correct(self, answer: Understood, now: float) -> list[Line]:
        """Take the last answer back, and give this one. Nothing, if it answers the question."""
        last = self.correctable(now)
        meant = corrected(last, answer, self.play.game.commands, self.book) if last else None
        if not meant or meant == last:
            assert self.question
            sections = filter(None, (self.question.expect, self.question.also))
            answers = (key for one in sections for key in self.book.intents(one))
            asked = self.question.name and answer.command.key in answers
            return [] if asked or not meant else self.say([event("noted")])
        match self.pending:
            case Declined(Confirming(_, command, declined)):
                return self._take(command, declined, now, correctable=False)
            case Confirming():
                step = self.play.attempt(meant := replace(meant, said_at=self.play.reading(now)))
            case _:
                if last_step := self.play.last_step:
                    meant = replace(meant, said_at=last_step.said_at)
                if step := self.play.attempt_instead(meant):
                    self.play.undo(now, misheard=True)
        if not step:
            return []
        self._hold(None)
        return self._follow(meant, after([event("amended")], step), now)

    def _tell(self, step: Step[Any]) -> list[Line]:
        prompt = not step.asks and not step.in_passing
        return self.say(step.events, prompt, remember=not step.in_passing)

    def _move_on(self, pending: Pending | None, now: float) -> None:
        """There is a new question, or the old one is put afresh."""
        self._hold(pending)
        self.patience = Patience()
        self.turn, self.tap_turn = self.turn + 1, self.tap_turn + 1
        self.play.clock.stop(now)  # `asked` starts it again, if the new state lets it run

    def _hold(self, pending: Pending | None) -> None:
        self.pending = pending
