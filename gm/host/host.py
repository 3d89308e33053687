"""The rules of the conversation, the same for every game."""

import contextlib
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gm.core import commands
from gm.core.commands import Cancel, Me, No, Repeat, Stop, Undo, Yes
from gm.core.events import Event, event, refused
from gm.core.game import YES_OR_NO, Choice, Intent, Question, Refusal, Step, Term
from gm.core.typed import command
from gm.host import events as says
from gm.host import foresight, say_so
from gm.host.follow_up import FollowUp, query
from gm.host.hints import Hints
from gm.host.new_names import NewNames
from gm.host.play import Play
from gm.host.queries import Queries
from gm.host.teller import Teller
from gm.language.corrections import amended, answers_that_amend, asked_for
from gm.language.grammar import Listening
from gm.language.narration import Line
from gm.settings import Preferences

ANSWER_SECONDS = 10  # to answer a question that lapses
AWAKE_SECONDS = 8  # to give a command after the wake phrase alone
AMEND_SECONDS = 20  # to say "no, I said…" in free talk, where it is otherwise table talk
PROPOSAL = Intent("proposal")


@dataclass(frozen=True)
class Held:
    """A step that waits for a yes."""

    intent: Intent
    step: Step[Any]


class Host:
    """Turns intents and deadlines into lines. It is told the time, and never waits."""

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
        self.turn = 0  # goes up with each new question, so that late answers can be dropped
        self._invitation = [invitation] if invitation and invites else []
        self._always_wake = always_wake
        self._heard_as = heard_as or {}
        self._new_names = NewNames(play, lang, self._heard_as, can_hear)
        self._teller = Teller(play, lang, preferences)
        self._hints = Hints(play)
        self._queries = Queries(play, self._hints, preferences, invitation)
        self._declined: Held | None = None  # until the next step: "sorry, I meant yes"
        self._held: Held | None = None
        self._follow_up: FollowUp | None = None
        self._last_answer: Intent | None = None  # while it can still be corrected
        self._answered_at = -math.inf
        self._lapses_at: float | None = None
        self._awake_until = -math.inf
        self._misses = 0

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return self._follow_up.question if self._follow_up else self._standing

    @property
    def _standing(self) -> Question | None:
        return self._held.step.confirm if self._held else self.play.question

    @property
    def _proposing(self) -> bool:
        return bool(self._held and self._held.intent is PROPOSAL)

    @property
    def scores(self) -> Mapping[str, int]:
        return self.play.game.scores(self.play.state)

    def listening(self, now: float) -> Listening:
        assert self.question and self.play.question
        signing_up = self.play.question.expect in ("name", "letters")  # any name is as likely
        players = tuple(
            Term("player", name, name, tuple(self._heard_as.get(name, ())))
            for name in (() if signing_up else self.play.game.players(self.play.state))
        )
        interrupted = self._standing if self._follow_up else None
        return Listening(
            self.lang,
            self.play.game.name,
            self.question.expect,
            players + self.play.terms,
            awake=now < self._awake_until,
            always_wake=self._always_wake,
            amends=answers_that_amend(last) if (last := self._amendable(now)) else (),
            accused=self.question.accused,
            wary=self.question.expect == "ready" and self.question.who is not None,
            final=bool(self._held or self.question.private),
            behind=interrupted.expect if interrupted else self.question.also,
        )

    def choices(self, player: str | None) -> Sequence[Choice]:
        if not self.question or (say_so.is_accused(self.play, player) and not self._proposing):
            return ()
        if not self._held and not self._follow_up:
            return self.play.game.choices(self.play.state, player)
        if player and self.question.who not in (None, player):
            return ()
        return self._follow_up.choices(self.play) if self._follow_up else YES_OR_NO

    def extras(self, player: str | None) -> Sequence[Choice]:
        free = self._is_free(player)
        return self.play.game.extras(self.play.state, player) if free else ()

    def queries(self) -> Sequence[Choice]:
        return self._queries.on_offer() if self.question else ()

    def may_undo(self, player: str | None) -> bool:
        return self.play.can_undo and self._is_free(player)

    def _is_free(self, player: str | None) -> bool:
        busy = self._held or self._follow_up or not self.question
        return not busy and not say_so.is_accused(self.play, player)

    def likely_replies(self) -> Iterator[Line]:
        return map(self._teller.rehearse, () if self._held else foresight.likely_replies(self.play))

    def cards(self) -> list[Line]:
        return [self._teller.rehearse(card) for card in foresight.cards(self.play)]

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
        self._held = self._follow_up = None
        return self._say([cause, *self._interrupt(now)])

    def announce(self, news: Event) -> list[Line]:
        """Say something that is no part of the game."""
        return self._remark(news)

    def propose(self, question: Question, agreed: Event, now: float) -> list[Line]:
        """Put something that is no part of the game to the table, unless it is busy."""
        if not self._is_free(None) or (self.question and self.question.private):
            return []
        return self._follow(PROPOSAL, Step(self.play.state, [agreed], confirm=question), now)

    def hear(self, intent: Intent | None, now: float) -> list[Line]:
        """The answer to an utterance. None is one that was not understood."""
        question = self.question
        assert question
        awake = now < self._awake_until
        if intent is None or intent.name == "unclear":
            return self._miss(question, intent, awake)
        self._awake_until, self._misses = -math.inf, 0
        if intent.name == "wake":
            self._awake_until = math.inf  # counted from the end of the reply
            return self._remark(event("attentive"))
        if intent.name in ("unsure", "unfinished"):
            return self._ask_about(intent, now)
        try:
            if answer := self._queries.answer(intent, question, now):
                self._lapses_at = None
                return self._say(answer)
            if not self._proposing or intent.name not in ("yes", "no"):
                say_so.check(self.play, intent, question)
            if intent.corrects and (lines := self._amend(intent, now)):
                return lines
            if self._follow_up:
                return self._complete(self._follow_up, intent, now)
            return self._obey(intent, question, now)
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
        if timer and timer.running and not self._held and not self._follow_up:
            self.play.clock.start(now)

    def deadline(self) -> float | None:
        """When `tick` is next due. The round clock never runs while a question can lapse."""
        return self.play.clock.deadline() if self._lapses_at is None else self._lapses_at

    def tick(self, now: float) -> list[Line]:
        """Act on the deadline, which has come."""
        if self._lapses_at is not None:
            lines = self.hear(Intent("cancel"), now)
            self._declined = self._last_answer = None  # silence cannot have been misheard
            return lines
        left, half_time = self.play.clock.pass_mark()
        if not left:
            return self.hear(Intent("time_up"), now)
        warning = says.ClockWarning("half" if half_time else "mark", says.Duration.of(left))
        return self._say([warning], prompt=False)

    def _ask_about(self, intent: Intent, now: float) -> list[Line]:
        """Nothing changes until the doubt is lifted, and the time to answer starts afresh."""
        assert self.question
        self._lapses_at = self._last_answer = None
        asked = query(intent, self.question)
        if isinstance(asked, Event):
            if self.question.name is None:
                self._awake_until = math.inf
            return self._remark(asked)
        self._follow_up = asked
        self._moved_on(now)
        return self._say([])

    def _amendable(self, now: float) -> Intent | None:
        stale = self.question and not self.question.name and now - self._answered_at > AMEND_SECONDS
        return None if stale else self._last_answer

    def _amend(self, answer: Intent, now: float) -> list[Line]:
        """Take the last answer back, and give this one. Nothing, if it answers the question."""
        last = self._amendable(now)
        meant = amended(last, answer) if last else None
        if not meant or meant == last:
            asked = answer.name in self.listening(now).grammar.answers
            return [] if asked or not meant else self._say([event("noted")])
        if self._declined:
            return self._settle(self._declined, True, now)
        if self._held:
            step = self.play.attempt(meant)
        elif step := self.play.attempt_instead(meant):
            self.play.undo(now)
        if not step:
            return []
        self._held = None
        return self._follow(meant, replace(step, events=[event("amended"), *step.events]), now)

    def _complete(self, follow_up: FollowUp, answer: Intent, now: float) -> list[Line]:
        said = command(answer, commands)
        if isinstance(said, Repeat | Me):
            return self._converse(answer, follow_up.question, now)
        if answer.name == "names" and follow_up.command.name != "join":
            return self._miss(follow_up.question, None, awake=False)
        self._follow_up = None
        self._moved_on(now)
        if isinstance(said, Cancel | Undo | No):
            return self._say([event("cancelled")])
        assert self.question
        return self._obey(follow_up.completed(answer), self.question, now)

    def _obey(self, intent: Intent, question: Question, now: float) -> list[Line]:
        if self._held:
            return self._while_held(self._held, intent, question, now)
        if slot := asked_for(intent):
            if question.private:
                raise Refusal("not_now")
            unfinished = {"intent": intent.name, "slots": intent.slots, "missing": slot}
            return self._ask_about(replace(intent, name="unfinished", slots=unfinished), now)
        self._new_names.check(intent)
        if step := self.play.attempt(intent):
            return self._follow(intent, step, now)
        return self._converse(intent, question, now)

    def _while_held(self, held: Held, intent: Intent, question: Question, now: float) -> list[Line]:
        if isinstance(said := command(intent, commands), Yes | No | Cancel | Undo):
            return self._settle(held, said == Yes(), now)
        step = None if asked_for(intent) else self.play.attempt(intent)
        if not step or not step.aside or step.confirm or held.step.state is self.play.state:
            return self._converse(intent, question, now)
        self._held = self._lapses_at = self._last_answer = None
        if step.state is not self.play.state:
            self.play.take(intent, step, now)
        with contextlib.suppress(Refusal):  # the held step must start from the new state
            if again := self.play.attempt(held.intent):
                self._held = Held(held.intent, again)
        return self._say(step.events)

    def _converse(self, intent: Intent, question: Question, now: float) -> list[Line]:
        """What is neither a move in the game nor a query."""
        match command(intent, commands):
            case Cancel() if not question.name:
                raise Refusal("nothing_to_cancel")
            case Undo() | Cancel():  # with nothing pending, "cancel" takes back the last answer
                return self._ask_to_undo(intent.by, now)
            case Repeat():
                self._lapses_at = None
                return self._teller.again(question.reminder)
            case Stop():  # speech is already cut
                return self._say([], remember=False)
            case Me():
                self._lapses_at = None
                return self._remark(event("your_name"))
        raise Refusal(refused("one_at_a_time") if self._held else refused("not_now"))

    def _follow(self, intent: Intent, step: Step[Any], now: float) -> list[Line]:
        if step.confirm:
            self._held = Held(intent, step)
            self._moved_on(now, answer=intent)
            return self._say([*self._new_names.warnings(intent)])
        if step.state is not self.play.state:
            self._moved_on(now, answer=intent, same_question=step.aside)
            self.play.take(intent, step, now)
        self._lapses_at = None
        if step.in_passing:
            return self._say(step.events, prompt=False, remember=False)
        return self._say(step.events, prompt=not step.asks)

    def _settle(self, held: Held, go_ahead: bool, now: float) -> list[Line]:
        self._held = None
        self._moved_on(now)
        if not go_ahead:
            # Once another question is asked, "I said yes" can only be an answer to that one.
            free_talk = self.question and not self.question.name
            if free_talk and held.step.state is not self.play.state:
                self._declined, self._last_answer = held, Intent("no")
            return self._say([event("declined")])
        if held.intent.name == "undo":
            return self._undo(held.intent.by, now)
        if held.intent is not PROPOSAL:
            self.play.take(held.intent, held.step, now)
        return self._say(held.step.events)

    def _ask_to_undo(self, by: str | None, now: float) -> list[Line]:
        if self.play.can_undo and (consent := say_so.consent_to_undo(self.play, by)):
            return self._follow(Intent("undo", by=by), Step(self.play.state, confirm=consent), now)
        return self._undo(by, now)

    def _undo(self, by: str | None, now: float) -> list[Line]:
        if not (undone := self.play.undo(now)):
            raise Refusal("nothing_to_undo")
        self._moved_on(now)
        return self._say([says.UndoneBy(by), undone] if by else [undone])

    def _interrupt(self, now: float) -> Sequence[Event]:
        self._moved_on(now)
        intent = Intent("interrupt")
        step = self.play.attempt(intent)
        if step and step.state is not self.play.state:
            self.play.take(intent, step, now)
        return step.events if step else ()

    def _moved_on(
        self, now: float, answer: Intent | None = None, same_question: bool = False
    ) -> None:
        self._last_answer = None if answer and answer.by else answer  # a tap is never misheard
        self._answered_at = now
        self._declined = None
        self.turn += not same_question
        self._misses = 0
        self._lapses_at = None
        self.play.clock.stop(now)  # `asked` starts it again, if the new state lets it run

    def _miss(self, question: Question, call: Intent | None, awake: bool) -> list[Line]:
        """A short second prompt, then the choices, then patience. A call is always answered."""
        if question.name is None and not call and not awake:
            return []
        self._misses += 1
        self._last_answer = None  # "I said yes" now repeats what was missed
        patient = self._misses > 2
        if question.name is None:
            self._awake_until = -math.inf if patient and not call else math.inf
        if patient and not call:
            return []
        return self._remark(self._hints.after_miss(question, self._misses, call))

    def _say(
        self, events: Sequence[Event], prompt: bool = True, remember: bool = True
    ) -> list[Line]:
        """The events in words, then the question that stands."""
        asked = self.question.prompt if prompt and self.question else None
        return self._teller.tell([*events, asked] if asked else events, remember)

    def _remark(self, said: Event) -> list[Line]:
        """A word in passing: no question follows, and "repeat" goes back to what came before."""
        return self._say([said], prompt=False, remember=False)
