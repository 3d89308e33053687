"""The rules of the conversation, the same for every game.

Between two utterances, the host remembers one `Pending` value, how long it has waited, and whether
it has just been called. Talk that is not for it gets silence.
"""

import contextlib
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gm.core.commands import (
    Cancel,
    Command,
    Interrupt,
    Me,
    No,
    Repeat,
    Setting,
    Stop,
    TimeUp,
    Undo,
    Yes,
)
from gm.core.events import Duration, Event, event
from gm.core.game import Term
from gm.core.question import Question
from gm.core.step import OBJECTION_SECONDS, Refusal, Step, after
from gm.host import dealing, doubts, permissions
from gm.host.announcer import Announcer
from gm.host.events import ClockWarning, UndoneBy
from gm.host.help import Examples
from gm.host.likely_replies import likely_replies, likely_steps
from gm.host.new_names import NewNames
from gm.host.patience import Due, Patience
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
from gm.host.snapshot import ClockReading, Snapshot
from gm.language.addressing import addressed
from gm.language.corrections import answers_that_correct, corrected
from gm.language.grammar import Listening
from gm.language.meaning import Meaning, Understood, Unfinished, Unsure, Wake
from gm.language.narration import Line
from gm.language.phrasebook import phrasebook
from gm.settings import Preferences

AWAKE_SECONDS = 8  # to give a command after the wake phrase alone


class Host:
    """Turns meanings and deadlines into lines. It is told the time, and never waits."""

    def __init__(
        self,
        play: Play,
        lang: str,
        always_wake: bool = False,
        heard_as: Mapping[str, Sequence[str]] | None = None,
        preferences: Preferences | None = None,
        invitation: Event | None = None,
        can_hear: Callable[[str], bool] = lambda name: True,
        invites: bool = True,
        outlets: dealing.Outlets | None = None,
    ) -> None:
        """`invitation` says how phones join. Unless it `invites`, it is only given on request."""
        self._preferences = preferences = preferences or Preferences()
        self._outlets = outlets or dealing.Outlets()
        self.play, self.lang = play, lang
        # These go up with each new question, so that late answers can be dropped. While several
        # players answer one question, taps stay good, though a new player is asked aloud.
        self.turn = self.tap_turn = 0
        self._invitation = [invitation] if invitation and invites else []
        self._book = phrasebook(lang, play.game.name)
        self._always_wake = always_wake
        self._heard_as = heard_as or {}
        self._new_names = NewNames(play, lang, self._heard_as, can_hear)
        self._announcer = Announcer(play, lang, preferences)
        self._examples = Examples(play)
        self._queries = Queries(play, self._examples, preferences, invitation)
        self._pending: Pending | None = None
        self._patience = Patience()
        self._awake_until = -math.inf

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return self._pending.question if isinstance(self._pending, Asking) else self.play.question

    def snapshot(self, now: float) -> Snapshot:
        play, left = self.play, self.play.clock.left(now)
        return Snapshot(
            self.lang,
            now,
            self.tap_turn,
            self.listening(now) if self.question else None,
            None if left is None else ClockReading(left, play.clock.running),
            play.journal.path if play.journal else None,
            play.can_undo,
            play.game,
            play.state,
            play.last_events,
            self._pending if isinstance(self._pending, Asking) else None,
        )

    def listening(self, now: float) -> Listening:
        question, standing, game = self.question, self.play.question, self.play.game
        assert question and standing
        signing_up = standing.expect in ("name", "letters")  # any name is as likely
        players = tuple(
            Term("player", name, name, tuple(self._heard_as.get(name, ())))
            for name in (() if signing_up else self.play.roster.named(self.play.players))
        )
        last = self._correctable(now)
        interrupted = isinstance(self._pending, Completing | Offering)
        also = question.also if self.play.reading(now) >= question.also_until else None
        return Listening(
            self.lang,
            game.name,
            question.expect,
            players + self.play.terms,
            game.commands,
            awake=now < self._awake_until,
            always_wake=self._always_wake,
            amends=answers_that_correct(last, self._book) if last else (),
            candidate=self.play.roster.named(question.candidate),
            shows_a_secret=question.expect == "ready" and question.who is not None,
            final=question.name == "confirm" or question.private,
            behind=standing.expect if interrupted else also,
            consulted=tuple(
                Listening(self.lang, one.name, "talk", (*players, *terms), one.commands, awake=True)
                for one, terms in game.consulted(self.play.state)
            ),
        )

    def likely_replies(self) -> Iterator[Line]:
        pending = self._pending
        held = [pending.step] if isinstance(pending, Confirming) else []
        steps = held if isinstance(pending, Asking) else likely_steps(self.play)
        return map(self._announcer.rehearse, likely_replies(self.play, steps, bool(held)))

    def cards(self) -> list[Line]:
        """Every card of the present deal."""
        deal = self.play.game.deal(self.play.state)
        return [*map(self._announcer.rehearse, deal.cards.values() if deal else ())]

    def open(self, now: float) -> list[Line]:
        if self.play.state is None:
            return self._say([*self._invitation, *self.play.begin(now)])
        if not self.question:  # it had ended, though perhaps nobody heard how
            return self._say(self.play.last_events)
        recap = [*self.play.game.recap(self.play.state), *self._interrupt(now)]
        reminder = [self.question.reminder] if self.question.reminder else []
        return self._say([event("resuming"), *self._invitation, *recap, *reminder])

    def interrupt(self, cause: Event, now: float) -> list[Line]:
        """Play was cut off: stop the clock, put secrets away, and say why."""
        return self._say([cause, *self._interrupt(now)])

    def announce(self, news: Event, ask_again: bool = False) -> list[Line]:
        """Say something that is no part of the game."""
        return self._say([news], prompt=ask_again, remember=False)

    def propose(self, question: Question, agreed: Event, now: float) -> list[Line]:
        """Put something that is no part of the game to the table, unless it is busy."""
        if isinstance(self._pending, Asking) or not self.question or self.question.private:
            return []
        return self._ask(Proposing(question, agreed), now)

    def hear(self, meaning: Meaning | None, now: float, text: str = "") -> list[Line]:
        """The reply to an utterance. With no meaning, `text` is the table's own talk."""
        question, called = self.question, now < self._awake_until
        assert question
        if meaning is None and not called:
            return self._overhear(text, now)
        self._awake_until = -math.inf
        self._patience.restart()
        match meaning:
            case None | Wake(unclear=True):
                self._expect_it_again(now)
                nearest = meaning.nearest if meaning else None
                return self.announce(self._examples.cannot(nearest), ask_again=bool(question.name))
            case Wake():
                self._awake_until = math.inf  # counted from the end of the reply
                return self.announce(event("attentive"))
            case Unsure(options):
                has_words = self._announcer.has_words
                return self._doubt(
                    doubts.about_unsure(options, question, has_words, self._book), now
                )
            case Unfinished():
                return self._complete(meaning, None, now)
        try:
            return self._understood(meaning, now)
        except Refusal as refusal:
            return self._say([refusal.event])

    def talking(self, until: float) -> None:
        """Someone has been speaking, whatever they said."""
        self._patience.talked(until)

    def asked(self, now: float) -> None:
        """Everything has been said. Time to answer, and the round clock, run from here."""
        timer = self.play.game.timer(self.play.state)
        if self._awake_until == math.inf:
            self._awake_until = now + AWAKE_SECONDS
        self._patience.asked(now)
        if timer and timer.running and not isinstance(self._pending, Asking):
            self.play.clock.start(now)

    def deadline(self) -> float | None:
        """When `tick` is next due. The round clock never runs while a question is open."""
        return due[0] if (due := self._waited_for()) else self.play.clock.deadline()

    def tick(self, now: float) -> list[Line]:
        """Act on the deadline, which has come."""
        if due := self._waited_for():
            return self._run_out_of_patience(due[1], now)
        left, half_time = self.play.clock.pass_mark()
        if not left:
            return self.hear(Understood(TimeUp()), now)
        warning = ClockWarning("half" if half_time else "mark", Duration.of(left))
        return self._say([warning], prompt=False) if self._preferences.time_warnings else []

    def _waited_for(self) -> tuple[float, Due] | None:
        question, timer = self.question, self.play.game.timer(self.play.state)
        if not question or self.play.clock.running:
            return None
        return self._patience.next(question, paused=bool(timer and not timer.running))

    def _run_out_of_patience(self, due: Due, now: float) -> list[Line]:
        question = self.question
        assert question
        if due is Due.LAPSE:
            lines = self.hear(Understood(question.silence), now)
            self._forget_last_answer()  # silence cannot have been misheard
            return lines
        self._patience.spent(due)
        if due is Due.REMINDER:
            kind = "question" if question.prompt else "pause"
            return self._say([*filter(None, (event("reminder", kind=kind), question.reminder))])
        if question.expect == "ready" and not question.who:  # its own words tell what to do first
            return self.announce(event("not_understood", kind="ready"))
        return self._say([], remember=False)

    def _overhear(self, text: str, now: float) -> list[Line]:
        self._patience.talked(now)
        self._expect_it_again(now)
        self._queries.overhear(addressed(text, self.listening(now)))
        return []

    def _expect_it_again(self, now: float) -> None:
        """It may have been an answer. "I said yes" would then repeat it, and correct nothing."""
        listening = self.listening(now)
        if listening.grammar.answers.intersection(listening.amends):
            self._forget_last_answer()

    def _understood(self, meaning: Understood, now: float) -> list[Line]:
        question = self.question
        assert question
        said = replace(meaning.command, said_at=self.play.reading(now))
        if reply := self._queries.answer(said, question, now):
            return self._say(reply)
        if not (isinstance(self._pending, Proposing) and isinstance(said, Yes | No)):
            permissions.check(self.play, said, question, self._book.answers)
        return (meaning.corrects and self._correct(meaning, now)) or self._respond(said, now)

    def _respond(self, said: Command, now: float) -> list[Line]:
        match self._pending, said:
            case Confirming(_, command, step), Yes():
                return self._take(command, step, now, correctable=False)
            case ConfirmingUndo(_, by), Yes():
                return self._undo(by, now)
            case Proposing(_, agreed), Yes():
                self._move_on(None, now)
                return self._say([agreed])
            case Offering(otherwise=Offering() as following), No():
                return self._ask(following, now, following.first)
            case (Offering(_, command), Yes()) | (Offering(otherwise=Command() as command), No()):
                self._move_on(None, now)
                return self._understood(Understood(command), now)

            case Confirming() as confirming, No() | Cancel() | Undo():
                # Once another question is asked, "I said yes" can only be an answer to that one.
                free_talk = self.play.question and not self.play.question.name
                self._move_on(
                    Declined(confirming, now + OBJECTION_SECONDS) if free_talk else None, now
                )
                return self._say([event("declined")])
            case Asking() as asking, No() | Cancel() | Undo():
                self._move_on(None, now)
                in_doubt = isinstance(asking, Completing | Offering)
                return self._say([event("cancelled" if in_doubt else "declined")])

            case Confirming() as confirming, _ if not isinstance(said, Setting):
                return self._while_confirming(confirming, said, now)
            case (Asking(), Repeat() | Me()) | (ConfirmingUndo() | Proposing(), _):
                return self._converse(said, now)
            case Completing() as completing, _:
                if not (whole := doubts.completed(completing, said, self._book)):
                    return self.announce(event("not_understood", kind=completing.question.expect))
                self._move_on(None, now)
                return self._understood(Understood(whole), now)
            case Offering() | Confirming(), _:  # they say what they meant
                self._move_on(None, now)
        return self._obey(said, now)

    def _obey(self, said: Command, now: float) -> list[Line]:
        if said.missing:
            assert self.question
            if self.question.private:
                raise Refusal("not_now")
            return self._complete(Unfinished(type(said), said.slots, said.missing), said.by, now)
        self._new_names.check(said)
        step = self.play.attempt(said)
        if isinstance(said, Setting) and (not step or self.play.game.delivery(step.state)):
            return self._deal_otherwise(said, step, now)
        return self._follow(said, step, now) if step else self._converse(said, now)

    def _deal_otherwise(self, said: Setting, step: Step[Any] | None, now: float) -> list[Line]:
        if asking := dealing.question_before(said, self.play, self._outlets):
            return self._ask(asking, now, asking.first)
        if not step:
            return self._converse(said, now)
        delivery = self.play.game.delivery(step.state)
        if delivery and (invitation := self._outlets.open(delivery.way)):
            self._queries.invitation = invitation
            step = replace(step, events=[*step.events, invitation])
        return self._follow(said, step, now)

    def _follow(self, said: Command, step: Step[Any], now: float) -> list[Line]:
        checked = isinstance(self._pending, DoubleChecking) and now <= self._pending.expires
        if said.amid_talk and step.double_check and not checked:
            self._pending = DoubleChecking(now + OBJECTION_SECONDS)
            return self._say([step.double_check])
        if question := permissions.confirmation_of(self.play, step, said):
            warnings = [*self._new_names.warnings(said)]
            return self._ask(Confirming(question, said, step), now, warnings)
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
        self._pending = None
        if step.state is not self.play.state:
            self.play.take(said, step, now)
        with contextlib.suppress(Refusal):  # the held step must start from the new state
            if again := self.play.attempt(held.command):
                self._pending = replace(held, step=again)
        return self._say(step.events)

    def _converse(self, said: Command, now: float) -> list[Line]:
        """What is neither a move in the game nor a query."""
        assert self.question
        match said:
            case Cancel() if not self.question.name:
                raise Refusal("nothing_to_cancel")
            case Undo() | Cancel():  # with nothing pending, "cancel" takes back the last answer
                if consent := permissions.consent_to_undo(self.play, said.by):
                    return self._ask(ConfirmingUndo(consent, said.by), now)
                return self._undo(said.by, now)
            case Repeat():
                return self._announcer.again(self.question.reminder)
            case Stop():  # speech is already cut
                return self._say([], remember=False)
            case Me():
                return self.announce(event("your_name"))
        raise Refusal("one_at_a_time" if isinstance(self._pending, Asking) else "not_now")

    def _undo(self, by: str | None, now: float) -> list[Line]:
        if not (undone := self.play.undo(now)):
            raise Refusal("nothing_to_undo")
        self._move_on(None, now)
        return self._say([UndoneBy(by), undone] if by else [undone])

    def _correctable(self, now: float) -> Command | None:
        """The last answer, while "no, I said…" can still replace it."""
        match self._pending:
            case Answered(command, expires) if now <= expires:
                return command
            case Declined(_, expires) if now <= expires:
                return No()
            case Confirming(_, command) if not command.by:
                return command
        return None

    def _correct(self, answer: Understood, now: float) -> list[Line]:
        """Take the last answer back, and give this one. Nothing, if it answers the question."""
        last = self._correctable(now)
        meant = corrected(last, answer, self.play.game.commands, self._book) if last else None
        if not meant or meant == last:
            asked = answer.command.key in self.listening(now).grammar.answers
            return [] if asked or not meant else self._say([event("noted")])
        match self._pending:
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
        self._pending = None
        return self._follow(meant, after([event("amended")], step), now)

    def _complete(self, said: Unfinished, by: str | None, now: float) -> list[Line]:
        assert self.question
        return self._doubt(doubts.about_unfinished(said, self.question, by, self._book), now)

    def _doubt(self, asked: Asking | Event, now: float) -> list[Line]:
        """Nothing changes until the doubt is lifted, and the time to answer starts afresh."""
        assert self.question
        self._forget_last_answer()
        if isinstance(asked, Event):
            if self.question.name is None:
                self._awake_until = math.inf
            return self.announce(asked)
        if isinstance(self._pending, Confirming | ConfirmingUndo | Proposing):
            return self.announce(event("not_understood", kind="yes_no"))
        return self._ask(asked, now)

    def _interrupt(self, now: float) -> Sequence[Event]:
        self._move_on(None, now)
        step = self.play.attempt(Interrupt())
        if step and step.state is not self.play.state:
            self.play.take(Interrupt(), step, now)
        return step.events if step else ()

    def _ask(self, asking: Asking, now: float, first: Sequence[Event] = ()) -> list[Line]:
        self._move_on(asking, now)
        return self._say(first)

    def _move_on(self, pending: Pending | None, now: float) -> None:
        """There is a new question, or the old one is put afresh."""
        self._pending, self._patience = pending, Patience()
        self.turn, self.tap_turn = self.turn + 1, self.tap_turn + 1
        self.play.clock.stop(now)  # `asked` starts it again, if the new state lets it run

    def _forget_last_answer(self) -> None:
        if isinstance(self._pending, Answered | Declined):
            self._pending = None

    def _tell(self, step: Step[Any]) -> list[Line]:
        prompt = not step.asks and not step.in_passing
        return self._say(step.events, prompt, remember=not step.in_passing)

    def _say(
        self, events: Sequence[Event], prompt: bool = True, remember: bool = True
    ) -> list[Line]:
        """The events in words, then the question that stands. "Repeat" says what is remembered."""
        self._outlets.send_cards(self.play.game.delivery(self.play.state))
        asked = self.question.prompt if prompt and self.question else None
        return self._announcer.tell([*events, asked] if asked else events, remember)
