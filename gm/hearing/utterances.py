"""Chooses which segments are recognized, and when an utterance is over.

A command is a whole utterance, so where one ends decides everything. The recognizer starts
early in a pause, and its answer is used as soon as the pause is too long to be a breath.
"""

from dataclasses import dataclass, replace

from gm.audio.sound import FRAME, RATE
from gm.core.commands import Names, Several
from gm.hearing import arbiter
from gm.hearing.arbiter import Verdict
from gm.hearing.foreground import foreground
from gm.hearing.loudness import Measured
from gm.hearing.recognizer import Recognizer
from gm.hearing.segmenter import MARGIN, PAUSE, Segment, Segmenter, Span, Stretch, frames
from gm.language.grammar import FREE_TALK, Listening
from gm.language.layout import SETUP
from gm.language.meaning import Heard, Wake

AFTER_ANSWER = frames(0.2)  # of silence that ends a sure answer to a question
SURE = 0.9
WHOLE_ANSWERS = ("yes", "no", "player")  # "twenty" may be "twenty-one", and a place has many words
AFTER_WAKE = frames(0.95)  # of silence that ends the wake phrase alone
AFTER_UNFINISHED = frames(2.5)  # the same, for a command that lacks its end
LONGEST_IN_TALK, LONGEST = frames(5), frames(8)
# One sentence may set up a whole game, with a breath between its names and its settings.
LONGEST_AT_SET_UP, IN_A_LIST = frames(13), frames(0.95)
BRIEF = frames(2)  # most commands are, so even a costly recognizer starts early on these
AROUND, BESIDE = frames(0.26), frames(0.9)  # of softer talk on both sides, or in all
LEAD, TRAIL = frames(0.12), frames(0.24)  # kept around a raised voice, whose end is soft
CONTEXT = frames(0.5)  # around it too, to learn what the others sound like
SKIM, SKIM_OVERLAP = frames(5), frames(1.2)  # windows on continuous talk


@dataclass(frozen=True)
class Utterance:
    verdict: Verdict
    start: float
    end: float


@dataclass
class _Progress:
    """What has been made of the segmenter's stretch so far."""

    stretch: Stretch
    guess: Verdict | None = None  # at what it means, if it ends at `guessed`
    guessed: int = 0
    skimmed: int = 0  # up to where it has been searched for the wake phrase
    called: bool = False  # the last search found it


class Utterances:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self.segmenter = Segmenter()
        self._progress: _Progress | None = None
        self._time = 0.0

    @property
    def talking_since(self) -> float | None:
        stretch = self.segmenter.stretch
        return self._time_at(stretch.start) if stretch else None

    @property
    def promising(self) -> bool:
        """Whether something has been understood, and only waits for its pause to last."""
        progress = self._progress
        if not progress or progress.stretch is not self.segmenter.stretch or not progress.guess:
            return False
        return bool(progress.guess.heard.meaning) and progress.guessed == progress.stretch.end

    def feed(self, frame: Measured, time: float, listening: Listening) -> Utterance | None:
        self._time = time
        self.segmenter.add(frame)
        if not (stretch := self.segmenter.stretch):
            return None
        if not self._progress or self._progress.stretch is not stretch:
            self._progress = _Progress(stretch)
        too_long = bool(self._progress.skimmed) or stretch.length > _longest(listening)
        # A loud start may be the first half of a command. Otherwise there is no need to wait.
        amid_talk = too_long or (
            stretch.raised and stretch.raised[0] - stretch.parts[-1][0] > BESIDE
        )
        if amid_talk and (utterance := self._over_the_talk(stretch, listening)):
            return utterance
        if too_long:
            return self._in_continuous_talk(self._progress, listening)
        return self._at_a_pause(self._progress, listening)

    def _at_a_pause(self, progress: _Progress, listening: Listening) -> Utterance | None:
        stretch, quiet, guess = progress.stretch, self.segmenter.quiet, progress.guess
        worth_it = not guess or guess.heard.meaning or guess.unfinished
        early = worth_it and (self._recognizer.cheap or stretch.length < BRIEF)
        if quiet < (MARGIN if early else PAUSE):
            return None
        if not guess or progress.guessed != stretch.end:
            guess = self._guess(stretch, guess, listening)
            progress.guess, progress.guessed = guess, stretch.end
        if quiet < _patience(guess, listening):
            return None
        if not guess.heard.command and (utterance := self._over_the_talk(stretch, listening)):
            return utterance
        return self._close(guess, stretch.start, stretch.end)

    def _guess(self, stretch: Stretch, earlier: Verdict | None, listening: Listening) -> Verdict:
        whole = self._judge(self.segmenter.cut(stretch.parts), listening)
        if whole.heard.command or not stretch.pauses:
            return whole
        # Perhaps what came before the pause was no part of it after all.
        rest = self._judge(self.segmenter.cut(stretch.parts[-1:]), listening)
        if rest.heard.command or rest.unfinished:
            stretch.start, stretch.pauses = stretch.parts[-1][0], []
            return rest
        # Or what came after it was a hesitation, or someone else.
        if earlier and earlier.unfinished and not whole.heard.meaning:
            return replace(earlier, unfinished=whole.unfinished)
        return whole

    def _in_continuous_talk(self, progress: _Progress, listening: Listening) -> Utterance | None:
        """Too long for a command. Only the wake phrase is looked for."""
        stretch, position = progress.stretch, self.segmenter.position
        ended = position - stretch.end >= PAUSE
        start = max(stretch.start, progress.skimmed - SKIM_OVERLAP)
        # A skim would cut a command in two, at its wake phrase.
        if not ended and (position - start < SKIM or self.segmenter.raised_voice.rising):
            return None
        progress.skimmed = position
        samples = self.segmenter.cut([(start, position)], 0, 0).samples
        verdict = arbiter.overhear(self._recognizer.skim(samples, listening), listening, ended)
        # The windows overlap, so two of them may hold the same call.
        if progress.called and verdict.heard.meaning == Wake():
            verdict = replace(verdict, heard=Heard(None), why="dropped: the same call again")
        progress.called = bool(verdict.heard.meaning)
        if ended:
            return self._close(verdict, stretch.end, stretch.end)
        # The stretch stays open: the rest of it is the others' talk, and no reply to "Yes?".
        now = self._time_at(stretch.end)
        return Utterance(verdict, now, now) if progress.called else None

    def _over_the_talk(self, stretch: Stretch, listening: Listening) -> Utterance | None:
        """Someone spoke well above the others: a command needs no silence around it then."""
        if not stretch.raised:
            return None
        start, end = stretch.raised
        first, last = _part_at(stretch, start)
        before, after = start - first, last - end
        # One speaker's sentence often trails off, so a soft end alone is not yet other people.
        if min(before, after) < AROUND and before + after < BESIDE:
            return None
        stretch.raised = None
        if end - start > _longest(listening):
            return None
        alone = _in_front(self.segmenter.cut([(start, end)], CONTEXT, CONTEXT))
        verdict = self._decide(alone, listening) if alone else None
        # Separating may take a soft syllable with it, so the plain sound gets its chance too.
        # It is mostly one speaker's stressed word, and not worth a costly recognizer's time.
        if self._recognizer.cheap and not (verdict and verdict.heard.command):
            verdict = self._decide(self.segmenter.cut([(start, end)], LEAD, TRAIL), listening)
        return self._close(verdict, start, end) if verdict and verdict.heard.command else None

    def _judge(self, segment: Segment, listening: Listening) -> Verdict:
        if listening.expect in FREE_TALK:
            return self._decide(_in_front(segment) or segment, listening)
        # A ringing room can pass for a second voice, and separating then only does harm.
        plain = self._decide(segment, listening)
        if (plain.heard.command and plain.chance >= SURE) or not (alone := _in_front(segment)):
            return plain
        separated = self._decide(alone, listening)
        plain = arbiter.decide(plain.recognition, replace(segment, separated=True), listening)
        return max(
            separated, plain, key=lambda one: (bool(one.heard.command), bool(one.heard.meaning))
        )

    def _decide(self, segment: Segment, listening: Listening) -> Verdict:
        recognition = self._recognizer.recognize(segment.samples, listening)
        return arbiter.decide(recognition, segment, listening)

    def _close(self, verdict: Verdict, start: int, end: int) -> Utterance:
        self.segmenter.stretch = None
        if verdict.heard.meaning:
            self.segmenter.forget()
        return Utterance(verdict, self._time_at(start), self._time_at(end))

    def _time_at(self, position: int) -> float:
        return self._time - (self.segmenter.position - position) * FRAME / RATE


def _longest(listening: Listening) -> int:
    if listening.expect in ("talk", "idle") and not listening.awake:
        return LONGEST_IN_TALK
    return LONGEST_AT_SET_UP if listening.game == SETUP else LONGEST


def _patience(guess: Verdict, listening: Listening) -> int:
    """How much silence ends the utterance."""
    if listening.game == SETUP and isinstance(guess.heard.command, Several | Names):
        return IN_A_LIST
    if not guess.unfinished:
        return AFTER_ANSWER if _settles_it(guess, listening) else PAUSE
    calling = guess.heard.meaning == Wake()
    return AFTER_WAKE if calling else AFTER_UNFINISHED


def _settles_it(guess: Verdict, listening: Listening) -> bool:
    """A sure answer, to which no word could be added, and which can still be corrected."""
    said, grammar = guess.heard.command, listening.grammar
    if not said or said.key not in grammar.answers or listening.final or listening.shows_a_secret:
        return False
    # A bare name may begin "Simon, where were you?", and "it's Mary" may end with "Jane".
    text, names = guess.heard.text, grammar.lists.get("player", ())
    goes_on = text in names or any(name.startswith(f"{text.rpartition(' ')[2]} ") for name in names)
    return said.key in WHOLE_ANSWERS and guess.chance >= SURE and not goes_on


def _part_at(stretch: Stretch, position: int) -> Span:
    return next((part for part in stretch.parts if position < part[1]), stretch.parts[-1])


def _in_front(segment: Segment) -> Segment | None:
    """The loudest voice alone, if there are several."""
    alone = foreground(segment.samples)
    return None if alone is None else replace(segment, samples=alone, separated=True)
