"""What one look at the talk finds: a command, something doubtful, or nothing."""

from typing import NamedTuple

from gm.audio.sound import FRAME, RATE
from gm.hearing import arbiter, waits
from gm.hearing.arbiter import Verdict
from gm.hearing.foreground import foreground
from gm.hearing.recognizer import Recognizer
from gm.hearing.segmenter import MARGIN, PAUSE, Segment, Segmenter, Span, frames
from gm.hearing.spotting import Run, is_meant, spot
from gm.hearing.transcript import Transcript
from gm.language.grammar import Listening

STALE = frames(3)  # words that ended this long ago have had their chance
# What begins this soon after table talk may be more of it. So may a loose reading, for longer.
BREATH, LULL = frames(0.6), frames(10)
FEW = 5  # this many words may be one remark, however they are punctuated


class Found(NamedTuple):
    verdict: Verdict
    start: int
    end: int


class Finder:
    def __init__(self, recognizer: Recognizer, segmenter: Segmenter, transcript: Transcript):
        self._recognizer, self._segmenter, self._transcript = recognizer, segmenter, transcript
        self.verdicts: dict[Span, Verdict] = {}  # so that no stretch of sound is weighed twice
        self.begun: int | None = None  # the start of a command that may not be over yet
        self._separated: int | None = None  # the peak of the last voice that was heard alone

    def find(self, start: int, listening: Listening) -> Found | None:
        """In all the sound as one remark, else among its words, else in its loudest voice."""
        self.begun, found, end = None, None, self._segmenter.end
        self.verdicts.pop((start, end), None)  # it has more quiet after it now
        if self.weighs_it_whole(listening):
            verdict = self._weigh(start, end, listening)
            if self._follows_talk(verdict, listening) or self._has_sentences:
                verdict = arbiter.amid_talk(verdict, listening)
            found = Found(verdict, start, end)
        if not (found and found.verdict.heard.command):
            found = _better(found, self._among_the_words(listening))
        if found and found.verdict.heard.command and found.verdict.chance >= waits.SURE:
            return found
        return self._in_the_loudest_voice(start, listening) or found

    def holds_several_remarks(self, listening: Listening) -> bool:
        return not self._transcript.whole or (self._has_sentences and not listening.takes_lists)

    @property
    def _has_sentences(self) -> bool:
        words = self._transcript.words
        return len(words) > FEW and any(word.ends_sentence for word in words[:-1])

    def _follows_talk(self, verdict: Verdict, listening: Listening) -> bool:
        loose = arbiter.is_loose(verdict, listening)
        return self._transcript.since_talk < (LULL if loose else BREATH)

    def weighs_it_whole(self, listening: Listening) -> bool:
        """Vosk is slow to weigh a long remark, so it waits until that is surely over."""
        quick = self._recognizer.verbatim or len(self._transcript.words) <= FEW
        over = self._segmenter.quiet >= (1 if quick else PAUSE)
        return over and not self.holds_several_remarks(listening)

    def _among_the_words(self, listening: Listening) -> Found | None:
        words, found = self._transcript.words, None
        for ways in spot(words, listening, self._recognizer.verbatim):
            if self._segmenter.position - words[ways[0].end - 1].end > STALE:
                continue
            # Words that only round the cut off may be misheard in it, and yet unsay the command.
            core = min(run.start for run in ways[1:])
            for run in dict.fromkeys(ways):
                found = _better(found, self._try(run, max(core, run.start), listening))
                if self.begun is not None:
                    return None
                if found and found.verdict.heard.command:
                    return found
        return found

    def _try(self, run: Run, core: int, listening: Listening) -> Found | None:
        """What those words mean where they stand. It sets `begun` if it is too soon to say."""
        transcript, segmenter, now = self._transcript, self._segmenter, self._segmenter.position
        before = transcript.before(core)
        after = transcript.words[run.end - 1 :]
        start, end = transcript.words[run.start].start, after[0].end
        followed = end < segmenter.end or not segmenter.quiet
        may_wait = followed and segmenter.quiet < PAUSE and now - start < waits.longest(listening)
        if may_wait and now - end < waits.NEXT_WORD:
            self.begun = start
            return None
        verdict = self._weigh(start, end, listening)
        if before or followed or self._follows_talk(verdict, listening) or not transcript.whole:
            verdict = arbiter.amid_talk(verdict, listening)
        if may_wait and waits.may_go_on(verdict, after, now, listening):
            self.begun = start
        elif verdict.heard.meaning and is_meant(
            verdict.heard, before, after, listening, self._recognizer.verbatim
        ):
            return Found(verdict, start, end)
        return None

    def _in_the_loudest_voice(self, start: int, listening: Listening) -> Found | None:
        """With softer talk behind a command, the transcript is often of that talk alone."""
        segmenter = self._segmenter
        peak, window = segmenter.loudest_since(start), segmenter.cut(start, segmenter.end)
        voice = None if peak == self._separated else foreground(window.samples)
        if not voice:
            return None
        zero = segmenter.with_margins(start, segmenter.end)[0]
        first, last = zero + voice.start // FRAME, zero + voice.end // FRAME
        if last < segmenter.end - waits.NEXT_WORD:
            self._separated = peak
        elif segmenter.quiet:
            last = segmenter.end
        else:
            self.begun = first
            return None
        if not self._transcript.whole and first < start + MARGIN:  # its first words may be gone
            return None
        segment = Segment(voice.samples, min(window.voiced, (last - first) * FRAME / RATE))
        verdict = arbiter.amid_talk(self._decide(segment, listening), listening)
        return Found(verdict, first, last) if verdict.heard.command else None

    def _weigh(self, start: int, end: int, listening: Listening) -> Verdict:
        if (start, end) not in self.verdicts:
            segment = self._segmenter.cut(start, end, to_weigh=True)
            self.verdicts[start, end] = self._decide(segment, listening)
        return self.verdicts[start, end]

    def _decide(self, segment: Segment, listening: Listening) -> Verdict:
        recognition = self._recognizer.recognize(segment.samples, listening)
        return arbiter.decide(recognition, segment, listening)


def _better(one: Found | None, other: Found | None) -> Found | None:
    """A command before any other meaning, and that before none. Of two alike, the first."""

    def worth(found: Found) -> tuple[bool, bool]:
        return bool(found.verdict.heard.command), bool(found.verdict.heard.meaning)

    return max(filter(None, (one, other)), key=worth, default=None)
