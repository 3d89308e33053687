"""Follows the talk: when to look at it, and when a command in it is over.

Each look transcribes the last few seconds. Words that may be a command are cut out of the sound and
weighed by themselves. All other words leave as table talk, a sentence at a time.
"""

import math
from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple

from gm.audio.sound import FRAME, RATE
from gm.hearing import arbiter, waits
from gm.hearing.arbiter import Verdict
from gm.hearing.foreground import foreground
from gm.hearing.loudness import Measured
from gm.hearing.recognizer import Recognition, Recognizer
from gm.hearing.segmenter import MARGIN, PAUSE, Segment, Segmenter, Span, frames
from gm.hearing.spotting import Run, is_meant, spot
from gm.hearing.transcript import Transcript
from gm.language.grammar import Listening
from gm.language.layout import SETUP
from gm.language.meaning import Heard

# It looks at each dip in the sound, in case the speaker has finished, and otherwise at each hop.
DIP, HOP = frames(0.08), frames(0.8)
SOON = frames(0.3)  # the hop when a command seems to be under way, and the least between two dips
FIRST_HOP = frames(1.6)  # most commands with quiet before them end sooner, at a dip
STALE = frames(3)  # words that ended this long ago have had their chance
FEW = 5  # words: they may be one remark, however they are punctuated


@dataclass(frozen=True)
class Utterance:
    verdict: Verdict
    start: float
    end: float


class _Found(NamedTuple):
    verdict: Verdict
    start: int
    end: int


class Utterances:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self.segmenter = Segmenter()
        self.ready: deque[Utterance] = deque()
        self.failed_at = -math.inf  # when the recognizer last did
        self._time = 0.0
        self.forget()

    def forget(self) -> None:
        self.segmenter.forget()
        self._transcript = Transcript(self._recognizer, self.segmenter)
        self._verdicts: dict[Span, Verdict] = {}
        self._found: _Found | None = None  # what it comes to, if the quiet lasts
        self._begun: int | None = None  # the start of a command that may not be over
        self._looked_at = self._looked_until = 0  # the position then, and the end of the sound
        self._separated: int | None = None  # the peak of the last voice that was heard alone

    @property
    def talking_since(self) -> float | None:
        start = self.segmenter.start
        return None if start is None else self._time_at(start)

    @property
    def talking(self) -> bool:
        """Not so in a noise that goes on, and has no words."""
        wordless = self._looked_at and not self._transcript.words
        return self.segmenter.start is not None and self.segmenter.quiet < PAUSE and not wordless

    @property
    def promising(self) -> bool:
        """Whether something has been understood, and only waits for its pause to last."""
        return bool(self._found and self._found.verdict.heard.meaning)

    def feed(self, frame: Measured, time: float, listening: Listening) -> None:
        self._time, segmenter = time, self.segmenter
        segmenter.add(frame)
        if segmenter.start is not None and self._time_to_look(segmenter.start, listening):
            self._look(segmenter.start, listening)
        if segmenter.start is None or segmenter.end != self._looked_until:
            self._found = None
        elif segmenter.quiet >= (
            waits.of_quiet(self._found.verdict, listening) if self._found else PAUSE
        ):
            self._finish()

    def _time_to_look(self, start: int, listening: Listening) -> bool:
        segmenter = self.segmenter
        if segmenter.end == self._looked_until:  # once more, when the dip has become a pause
            if segmenter.quiet != PAUSE or self._begun is not None:
                return segmenter.quiet == PAUSE
            if not self._found:
                return self._one_remark(listening)
            too_soon = self._looked_at < segmenter.end + MARGIN  # for a last, soft consonant
            return too_soon and waits.in_doubt(self._found.verdict, listening)
        since = segmenter.position - max(self._looked_at, segmenter.resumed)
        slower = max(1, (segmenter.position - start) / frames(5))  # a long look costs more
        if segmenter.quiet >= DIP:
            return not self._looked_at or since >= SOON * slower or segmenter.quiet >= MARGIN
        hop = FIRST_HOP if not self._looked_at else HOP if self._begun is None else SOON
        return since >= hop * slower and not segmenter.quiet

    def _look(self, start: int, listening: Listening) -> None:
        segmenter, transcript = self.segmenter, self._transcript
        self._verdicts.pop((start, segmenter.end), None)
        self._looked_at, self._looked_until = segmenter.position, segmenter.end
        self._found = self._begun = None
        if not transcript.look(start, listening):
            self.failed_at = self._time
            return self.forget()
        if segmenter.quiet and self._one_remark(listening):
            self._found = _Found(self._weigh(start, segmenter.end, listening), start, segmenter.end)
        found = self._found if self._found and self._found.verdict.heard.command else None
        for ways in () if found else spot(transcript.words, listening):
            if (found := self._command(ways, listening)) or self._begun is not None:
                break
        if not (found and found.verdict.chance >= waits.SURE):
            found = self._loudest_voice(start, listening) or found
        if found and found.end < segmenter.end:
            self._take(found)
        elif found:
            self._found = found
        elif start < (oldest := segmenter.position - waits.longest(listening)) or self._several(
            listening
        ):
            latest = segmenter.end if self._begun is None else max(self._begun, oldest)
            self._let_go(transcript.place_to_move_on(start, latest))
        return None

    def _several(self, listening: Listening) -> bool:
        """Whether it is more than one remark."""
        words = self._transcript.words
        sentences = len(words) > FEW and any(word.ends_sentence for word in words[:-1])
        return not self._transcript.whole or (sentences and listening.game != SETUP)

    def _one_remark(self, listening: Listening) -> bool:
        """Whether to weigh all the sound as one. Vosk is slow at that, so it waits for a pause."""
        quick = self._recognizer.verbatim or len(self._transcript.words) <= FEW
        return not self._several(listening) and (quick or self.segmenter.quiet >= PAUSE)

    def _command(self, ways: list[Run], listening: Listening) -> _Found | None:
        """The first way to cut it that gives a command or, failing that, any meaning."""
        transcript, segmenter, weak = self._transcript, self.segmenter, None
        words, now = transcript.words, segmenter.position
        # Words that were only added to round it off may be misheard in the cut, yet unsay it.
        core = min(run.start for run in ways[1:])
        for run in dict.fromkeys(ways) if now - words[ways[0].end - 1].end < STALE else ():
            start, end = words[run.start].start, words[run.end - 1].end
            before, after = (
                [*transcript.unfinished, *words[: max(run.start, core)]],
                words[run.end - 1 :],
            )
            followed = end < segmenter.end or not segmenter.quiet
            may_wait = (
                followed and segmenter.quiet < PAUSE and now - start < waits.longest(listening)
            )
            verdict = (
                None
                if may_wait and now - end < waits.NEXT_WORD
                else self._weigh(start, end, listening)
            )
            if not verdict or (may_wait and waits.may_go_on(verdict, after, now, listening)):
                self._begun = start
                return None
            if before or followed or not transcript.whole:
                verdict = arbiter.amid_talk(verdict, listening)
            if verdict.heard.meaning and is_meant(verdict.heard, before, after, listening):
                if verdict.heard.command:
                    return _Found(verdict, start, end)
                weak = weak or _Found(verdict, start, end)
        # What the whole remark comes to says more than a doubtful part of it.
        return None if self.promising else weak

    def _loudest_voice(self, start: int, listening: Listening) -> _Found | None:
        """With softer talk behind a command, the transcript is often of that talk alone."""
        segmenter = self.segmenter
        if (loudest := segmenter.loudest_since(start)) == self._separated:
            return None
        window, zero = segmenter.cut(start, segmenter.end), segmenter.with_margins(start, 0)[0]
        if not (voice := foreground(window.samples)):
            return None
        first, last = zero + voice.start // FRAME, zero + voice.end // FRAME
        if last < segmenter.end - waits.NEXT_WORD:
            self._separated = loudest
        elif segmenter.quiet:
            last = segmenter.end
        else:
            self._begun = first
            return None
        if not self._transcript.whole and first < start + MARGIN:  # its first words may be gone
            return None
        segment = Segment(voice.samples, min(window.voiced, (last - first) * FRAME / RATE))
        verdict = arbiter.amid_talk(self._decide(segment, listening), listening)
        sure = verdict.heard.command and verdict.chance >= arbiter.OVER_ANOTHER_VOICE
        return _Found(verdict, first, last) if sure else None

    def _weigh(self, start: int, end: int, listening: Listening) -> Verdict:
        if (start, end) not in self._verdicts:
            segment = self.segmenter.cut(start, end, to_weigh=True)
            self._verdicts[start, end] = self._decide(segment, listening)
        return self._verdicts[start, end]

    def _decide(self, segment: Segment, listening: Listening) -> Verdict:
        recognition = self._recognizer.recognize(segment.samples, listening)
        return arbiter.decide(recognition, segment, listening)

    def _take(self, found: _Found) -> None:
        """What follows a command is heard afresh, since the question may change."""
        self._let_go(found.start, ended=True)
        self._tell(*found)
        after = next((last for first, last in self.segmenter.gaps if first == found.end), found.end)
        self._transcript.let_go(after, ended=True)
        self._verdicts, self._found, self._begun = {}, None, None

    def _finish(self) -> None:
        """The quiet has lasted."""
        if self._found and self.promising:
            self._take(self._found)
        elif self._found and not (self._recognizer.verbatim and self._transcript.words):
            self._tell(*self._found)
        else:
            self._let_go(self.segmenter.position, ended=True)
        self.forget()

    def _let_go(self, until: int, ended: bool = False) -> None:
        """The words before that are table talk."""
        name, sentences = self._recognizer.name, self._transcript.let_go(until, ended)
        for words in sentences if self._recognizer.verbatim else ():
            start, end = words[0].start, words[-1].end
            heard = Heard(None, " ".join(word.text for word in words), name)
            verdict = Verdict(heard, "dropped: table talk", Recognition(name))
            for (first, last), part in self._verdicts.items():
                if first < end and start < last:  # for --explain
                    why = f"dropped: table talk, though by itself a part is {part.why}"
                    verdict = replace(
                        part, heard=heard, why=why if part.heard.meaning else part.why
                    )
            self._tell(verdict, start, end)
        self._verdicts = {at: one for at, one in self._verdicts.items() if at[1] > until}

    def _tell(self, verdict: Verdict, start: int, end: int) -> None:
        self.ready.append(Utterance(verdict, self._time_at(start), self._time_at(end)))

    def _time_at(self, position: int) -> float:
        return self._time - (self.segmenter.position - position) * FRAME / RATE
