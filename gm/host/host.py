"""The game master as the loop sees it: what it listens for, what it hears, and its deadlines.

Talk that is not for it gets silence. Commands go on to conversation.py.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from gm.core.commands import (
    TimeUp,
)
from gm.core.events import Event, duration, event
from gm.core.game import Term
from gm.core.question import Question
from gm.core.step import Refusal
from gm.host import doubts
from gm.host.announcer import Announcer
from gm.host.conversation import Conversation
from gm.host.dealing import Outlets
from gm.host.help import Examples
from gm.host.likely_replies import likely_replies, likely_steps
from gm.host.new_names import NewNames
from gm.host.patience import Due
from gm.host.pending import (
    Asking,
    Completing,
    Confirming,
    Offering,
    Proposing,
)
from gm.host.play import Play
from gm.host.queries import Queries
from gm.host.snapshot import ClockReading, Snapshot
from gm.language.addressing import addressed
from gm.language.corrections import answers_that_correct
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
        outlets: Outlets | None = None,
    ) -> None:
        """`invitation` says how phones join. Unless it `invites`, it is only given on request."""
        self._preferences = preferences = preferences or Preferences()
        self.play, self.lang = play, lang
        self._invitation = [invitation] if invitation and invites else []
        self._book = phrasebook(lang, play.game.name)
        self._always_wake = always_wake
        self._heard_as = heard_as or {}
        self._announcer = Announcer(play, lang, preferences)
        self._examples = Examples(play)
        self._queries = Queries(play, self._examples, preferences, invitation)
        new_names = NewNames(play, lang, self._heard_as, can_hear)
        self._conversation = Conversation(
            play, self._book, self._announcer, self._queries, new_names, outlets or Outlets()
        )
        self._awake_until = -math.inf

    @property
    def question(self) -> Question | None:
        """None once the game is over."""
        return self._conversation.question

    @property
    def turn(self) -> int:
        return self._conversation.turn

    @property
    def tap_turn(self) -> int:
        return self._conversation.tap_turn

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
            play.question,
            self._conversation.pending if isinstance(self._conversation.pending, Asking) else None,
        )

    def listening(self, now: float) -> Listening:
        question, standing, game = self.question, self.play.question, self.play.game
        assert question and standing
        signing_up = standing.expect in ("name", "letters")  # any name is as likely
        players = tuple(
            Term("player", name, name, tuple(self._heard_as.get(name, ())))
            for name in (() if signing_up else self.play.roster.named(self.play.players))
        )
        last = self._conversation.correctable(now)
        interrupted = isinstance(self._conversation.pending, Completing | Offering)
        also = question.also if self.play.reading(now) >= question.also_until else None
        also = also or ("together" if question.others or question.given else None)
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
        pending = self._conversation.pending
        held = [pending.step] if isinstance(pending, Confirming) else []
        steps = held if isinstance(pending, Asking) else likely_steps(self.play)
        return map(self._announcer.rehearse, likely_replies(self.play, steps, bool(held)))

    def cards(self) -> list[Line]:
        """Every card of the present deal."""
        deal = self.play.game.deal(self.play.state)
        return [*map(self._announcer.rehearse, deal.cards.values() if deal else ())]

    def open(self, now: float) -> list[Line]:
        if self.play.state is None:
            return self._conversation.say([*self._invitation, *self.play.begin(now)])
        if not self.question:  # it had ended, though perhaps nobody heard how
            return self._conversation.say(self.play.last_events)
        recap = [*self.play.game.recap(self.play.state), *self._conversation.interrupt(now)]
        reminder = [self.question.reminder] if self.question.reminder else []
        return self._conversation.say([event("resuming"), *self._invitation, *recap, *reminder])

    def interrupt(self, cause: Event, now: float) -> list[Line]:
        """Play was cut off: stop the clock, put secrets away, and say why."""
        return self._conversation.say([cause, *self._conversation.interrupt(now)])

    def announce(self, news: Event, ask_again: bool = False) -> list[Line]:
        """Say something that is no part of the game."""
        return self._conversation.announce(news, ask_again)

    def propose(self, question: Question, agreed: Event, now: float) -> list[Line]:
        """Put something that is no part of the game to the table, unless it is busy."""
        if (
            isinstance(self._conversation.pending, Asking)
            or not self.question
            or self.question.private
        ):
            return []
        return self._conversation.ask(Proposing(question, agreed), now)

    def hear(self, meaning: Meaning | None, now: float, text: str = "") -> list[Line]:
        """The reply to an utterance. With no meaning, `text` is the table's own talk."""
        question, called = self.question, now < self._awake_until
        assert question
        if meaning is None and not called:
            return self.overhear(text, now)
        self._awake_until = -math.inf
        self._conversation.patience.restart()
        match meaning:
            case None | Wake(unclear=True):
                self._expect_it_again(now)
                nearest = meaning.nearest if meaning else None
                return self.announce(self._examples.cannot(nearest), ask_again=bool(question.name))
            case Wake():
                self._awake_until = math.inf  # counted from the end of the reply
                return self.announce(event("attentive"))
            case Unsure(options):
                doubt = doubts.about_unsure(
                    options, question, self._announcer.has_words, self._book
                )
            case Unfinished():
                doubt = doubts.about_unfinished(meaning, question, None, self._book)
            case Understood():
                try:
                    return self._conversation.understood(meaning, now)
                except Refusal as refusal:
                    return self._conversation.say([refusal.event])
        if isinstance(doubt, Event) and not question.name:  # the table will say it again
            self._awake_until = math.inf
        return self._conversation.doubt(doubt, now)

    def overhear(self, text: str, now: float) -> list[Line]:
        """The table's own talk, which gets no reply."""
        self._conversation.patience.talked(now)
        self._expect_it_again(now)
        self._queries.overhear(addressed(text, self.listening(now)))
        return []

    def talking(self, until: float) -> None:
        """Someone has been speaking, whatever they said."""
        self._conversation.patience.talked(until)

    def asked(self, now: float) -> None:
        """Everything has been said. Time to answer, and the round clock, run from here."""
        timer = self.play.game.timer(self.play.state)
        if self._awake_until == math.inf:
            self._awake_until = now + AWAKE_SECONDS
        self._conversation.patience.asked(now)
        if timer and timer.running and not isinstance(self._conversation.pending, Asking):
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
        warning = event("clock_warning", "half" if half_time else "mark", time=duration(left))
        return (
            self._conversation.say([warning], prompt=False)
            if self._preferences.time_warnings
            else []
        )

    def _waited_for(self) -> tuple[float, Due] | None:
        question, timer = self.question, self.play.game.timer(self.play.state)
        if not question or self.play.clock.running:
            return None
        return self._conversation.patience.next(question, paused=bool(timer and not timer.running))

    def _run_out_of_patience(self, due: Due, now: float) -> list[Line]:
        question = self.question
        assert question
        if due is Due.LAPSE:
            lines = self.hear(Understood(question.silence), now)
            self._conversation.forget_last_answer()  # silence cannot have been misheard
            return lines
        self._conversation.patience.spent(due)
        if due is Due.REMINDER:
            kind = "question" if question.prompt else "pause"
            return self._conversation.say(
                [*filter(None, (event("reminder", kind), question.reminder))]
            )
        if question.expect == "ready" and not question.who:  # its own words tell what to do first
            return self.announce(event("not_understood", "ready"))
        return self._conversation.say([], remember=False)

    def _expect_it_again(self, now: float) -> None:
        """It may have been an answer. "I said yes" would then repeat it, and correct nothing."""
        listening = self.listening(now)
        if listening.grammar.answers.intersection(listening.amends):
            self._conversation.forget_last_answer()
