"""The rules of the conversation, the same for every game.

All that the host remembers between two utterances is one `Pending` value, and whether it has just
been called. `_respond` has every transition.
"""

import contextlib
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gm.core.commands import Cancel, Command, Interrupt, Me, No, Repeat, Stop, TimeUp, Undo, Yes
from gm.core.events import Duration, Event, event
from gm.core.game import Term
from gm.core.question import Question
from gm.core.step import Refusal, Step, after
from gm.host import doubts, permissions
from gm.host.announcer import Announcer
from gm.host.events import ClockWarning, UndoneBy
from gm.host.help import Examples
from gm.host.likely_replies import likely_replies, likely_steps
from gm.host.new_names import NewNames
from gm.host.pending import (
    AMEND_SECONDS,
    ANSWER_SECONDS,
    Answered,
    Asking,
    Completing,
    Confirming,
    ConfirmingUndo,
    Declined,
    Offering,
    Pending,
    Proposing,
)
from gm.host.play import Play
from gm.host.queries import Queries
from gm.host.snapshot import ClockReading, Snapshot
from gm.language.corrections import answers_that_correct, corrected
from gm.language.grammar import Listening
from gm.language.meaning import Meaning, Understood, Unfinished, Unsure, Wake
from gm.language.narration import Line
from gm.language.phrasebook import phrasebook
from gm.settings import Preferences

AWAKE_SECONDS = 8  # to give a command after the wake phrase alone
FORGOTTEN_SECONDS, LONG_PAUSE_SECONDS = 120, 600  # until a question, or a pause, gets its reminder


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
    ) -> None:
        """`invitation` says how phones join. Unless it `invites`, it is only given on request."""
        preferences = preferences or Preferences()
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
        self._lapses_at: float | None = None  # set once the question has been said
        self._remind_at: float | None = None  # likewise; infinite once the reminder is given
        self._awake_until = -math.inf
        self._misses = 0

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
            behind=standing.expect if interrupted else question.also,
            previous=self._about_the_last_game(players),
        )

    def _about_the_last_game(self, players: tuple[Term, ...]) -> Listening | None:
        if not (previous := self.play.game.previous(self.play.state)):
            return None
        game, state = previous
        terms = (*players, *game.terms(state))
        return Listening(self.lang, game.name, "talk", terms, game.commands, awake=True)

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

    def hear(self, meaning: Meaning | None, now: float) -> list[Line]:
        """The reply to an utterance. None is one that was not understood."""
        question = self.question
        assert question
        if meaning is None or (isinstance(meaning, Wake) and meaning.unclear):
            return self._miss(question, meaning, awake=now < self._awake_until)
        self._awake_until, self._misses = -math.inf, 0
        if self._remind_at != math.inf:  # a table that speaks to us has not forgotten
            self._remind_at = None
        match meaning:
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
            return self._understood(meaning, question, now)
        except Refusal as refusal:
            self._lapses_at = None
            return self._say([refusal.event])

    def asked(self, now: float) -> None:
        """Everything has been said. Time to answer, and the round clock, run from here."""
        question, timer = self.question, self.play.game.timer(self.play.state)
        if self._awake_until == math.inf:
            self._awake_until = now + AWAKE_SECONDS
        if question and question.lapses and self._lapses_at is None:
            self._lapses_at = now + ANSWER_SECONDS
        paused = timer and not timer.running
        if question and self._remind_at is None and (question.name or paused):
            self._remind_at = now + (FORGOTTEN_SECONDS if question.name else LONG_PAUSE_SECONDS)
        if timer and timer.running and not isinstance(self._pending, Asking):
            self.play.clock.start(now)

    def deadline(self) -> float | None:
        """When `tick` is next due. The round clock never runs while a question is open."""
        due = (self._lapses_at, self.play.clock.deadline(), self._remind_at)
        return next((at for at in due if at not in (None, math.inf)), None)

    def tick(self, now: float) -> list[Line]:
        """Act on the deadline, which has come."""
        if self._lapses_at is not None:
            lines = self.hear(Understood(Cancel()), now)
            self._forget_last_answer()  # silence cannot have been misheard
            return lines
        if not self.play.clock.running:
            return self._remind()
        left, half_time = self.play.clock.pass_mark()
        if not left:
            return self.hear(Understood(TimeUp()), now)
        warning = ClockWarning("half" if half_time else "mark", Duration.of(left))
        return self._say([warning], prompt=False)

    def _understood(self, meaning: Understood, question: Question, now: float) -> list[Line]:
        said = meaning.command
        if reply := self._queries.answer(said, question, now):
            self._lapses_at = None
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
            case Offering(_, command), Yes():
                self._move_on(None, now)
                assert self.question
                return self._understood(Understood(command), self.question, now)

            case Confirming() as confirming, No() | Cancel() | Undo():
                # Once another question is asked, "I said yes" can only be an answer to that one.
                free_talk = self.play.question and not self.play.question.name
                self._move_on(Declined(confirming, now + AMEND_SECONDS) if free_talk else None, now)
                return self._say([event("declined")])
            case Asking() as asking, No() | Cancel() | Undo():
                self._move_on(None, now)
                in_doubt = isinstance(asking, Completing | Offering)
                return self._say([event("cancelled" if in_doubt else "declined")])

            case Confirming() as confirming, _:
                return self._while_confirming(confirming, said, now)
            case (Asking(), Repeat() | Me()) | (ConfirmingUndo() | Proposing(), _):
                return self._converse(said, now)
            case Completing() as completing, _:
                if not (whole := doubts.completed(completing, said, self._book)):
                    return self._miss(completing.question, None, awake=False)
                self._move_on(None, now)
                return self._obey(whole, now)
            case Offering(), _:  # they say what they meant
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
        return self._follow(said, step, now) if step else self._converse(said, now)

    def _follow(self, said: Command, step: Step[Any], now: float) -> list[Line]:
        if question := permissions.confirmation_of(step, said):
            warnings = [*self._new_names.warnings(said)]
            return self._ask(Confirming(question, said, step), now, warnings)
        if step.state is not self.play.state:
            return self._take(said, step, now, correctable=not said.by)  # a tap is never misheard
        self._lapses_at = None
        return self._tell(step)

    def _take(self, said: Command, step: Step[Any], now: float, correctable: bool) -> list[Line]:
        before, then = self.question, self.play.game.question(step.state)
        answered: Answered | None = None
        if correctable and then and not then.name:
            answered = Answered(said, now + AMEND_SECONDS)
        elif correctable and not (before and before.name == "confirm" and isinstance(said, No)):
            answered = Answered(said, math.inf)  # but what was declined stays so, as above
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
        if not step or not step.aside or permissions.confirmation_of(step, said):
            return self._converse(said, now)
        self._pending = self._lapses_at = None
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
                self._lapses_at = None
                return self._announcer.again(self.question.reminder)
            case Stop():  # speech is already cut
                return self._say([], remember=False)
            case Me():
                self._lapses_at = None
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
                step = self.play.attempt(meant)
            case _:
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
        self._lapses_at = None
        self._forget_last_answer()
        if isinstance(asked, Event):
            if self.question.name is None:
                self._awake_until = math.inf
            return self.announce(asked)
        if isinstance(self._pending, Confirming | ConfirmingUndo | Proposing):
            return self.announce(event("not_understood", kind="yes_no"))
        return self._ask(asked, now)

    def _miss(self, question: Question, call: Wake | None, awake: bool) -> list[Line]:
        """A short second prompt, then the choices, then patience. A call is always answered."""
        if question.name is None and not call and not awake:
            return []
        self._misses += 1
        self._forget_last_answer()  # "I said yes" now repeats what was missed
        patient = self._misses > 2
        if question.name is None:
            self._awake_until = -math.inf if patient and not call else math.inf
        if patient and not call:
            return []
        return self.announce(self._examples.after_miss(question, self._misses, call))

    def _remind(self) -> list[Line]:
        assert self.question
        self._remind_at = math.inf
        kind = "question" if self.question.prompt else "pause"
        return self._say([*filter(None, (event("reminder", kind=kind), self.question.reminder))])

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
        self._pending, self._misses = pending, 0
        self._lapses_at = self._remind_at = None
        self.turn, self.tap_turn = self.turn + 1, self.tap_turn + 1
        self.play.clock.stop(now)  # `asked` starts it again, if the new state lets it run

    def _forget_last_answer(self) -> None:
        if not isinstance(self._pending, Asking):
            self._pending = None

    def _tell(self, step: Step[Any]) -> list[Line]:
        prompt = not step.asks and not step.in_passing
        return self._say(step.events, prompt, remember=not step.in_passing)

    def _say(
        self, events: Sequence[Event], prompt: bool = True, remember: bool = True
    ) -> list[Line]:
        """The events in words, then the question that stands. "Repeat" says what is remembered."""
        asked = self.question.prompt if prompt and self.question else None
        return self._announcer.tell([*events, asked] if asked else events, remember)
