"""Follows the talk: when to look at it, and when to hand on what a look has found.

Each look transcribes the last few seconds, and has the finder search them. All words that are no
command leave as table talk, a sentence at a time.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

from gm.audio.sound import FRAME, RATE
from gm.hearing import waits
from gm.hearing.arbiter import Verdict
from gm.hearing.finder import Finder, Found
from gm.hearing.loudness import Measured
from gm.hearing.recognizer import Recognition, Recognizer
from gm.hearing.segmenter import MARGIN, PAUSE, Segmenter, frames
from gm.hearing.transcript import Transcript
from gm.language.grammar import Listening
from gm.language.meaning import Heard

# It looks at each dip in the sound, in case the speaker has finished, and otherwise at each hop.
DIP, HOP = frames(0.08), frames(0.8)
SOON = frames(0.3)  # the hop when a command seems to be under way, and the least between two dips
FIRST_HOP = frames(1.6)  # most commands with quiet before them end sooner, at a dip
USUAL_LOOK = frames(5)  # a longer one costs more, and so comes less often


@dataclass(frozen=True)
class Utterance:
    verdict: Verdict
    start: float
    end: float


class Utterances:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self.segmenter = Segmenter()
        self.ready: deque[Utterance] = deque()
        self.failed_at = -math.inf  # when the recognizer last failed
        self._time = 0.0
        self._talk_ended = -math.inf
        self.forget()

    def interrupt(self) -> None:
        """Some sound goes unheard. Whoever was talking may still be, once gm hears again."""
        if self.talking:
            self._talk_ended = self.segmenter.position
        self.forget()

    def forget(self) -> None:
        self.segmenter.forget()
        self._transcript = Transcript(self._recognizer, self.segmenter)
        self._finder = Finder(self._recognizer, self.segmenter, self._transcript)
        self._found: Found | None = None  # what the sound comes to, if the quiet lasts
        self._looked_at = self._looked_until = 0  # the position then, and the end of the sound

    @property
    def talking_since(self) -> float | None:
        start = self.segmenter.start
        return None if start is None else self._time_at(start)

    @property
    def talking(self) -> bool:
        """Whether a player is speaking. A lasting noise in which no word is found is not talk."""
        wordless = self._looked_at and not self._transcript.words
        return self.segmenter.start is not None and self.segmenter.quiet < PAUSE and not wordless

    @property
    def promising(self) -> bool:
        """Whether something has been understood, and only waits for its pause to last."""
        return bool(self._found and self._found.verdict.heard.meaning)

    def feed(self, frame: Measured, time: float, listening: Listening) -> None:
        self._time, segmenter = time, self.segmenter
        segmenter.add(frame)
        if segmenter.start is None:
            return
        if self._transcript.whole:
            self._transcript.since_talk = segmenter.start - self._talk_ended
        if segmenter.end != self._looked_until:
            self._found = None
            due = self._look_is_due(segmenter.start)
        else:
            due = segmenter.quiet == PAUSE and self._second_look_helps(listening)
        if due:
            self._look(segmenter.start, listening)
        wait = waits.of_quiet(self._found.verdict, listening) if self._found else PAUSE
        if segmenter.end == self._looked_until and segmenter.quiet >= wait:
            self._finish()

    def _look_is_due(self, start: int) -> bool:
        segmenter, quiet = self.segmenter, self.segmenter.quiet
        since = segmenter.position - max(self._looked_at, segmenter.resumed)
        since //= max(1, round((segmenter.position - start) / USUAL_LOOK))
        if not self._looked_at:
            return quiet >= DIP or (not quiet and since >= FIRST_HOP)
        if quiet:
            return quiet >= (DIP if since >= SOON else MARGIN)
        return since >= (HOP if self._finder.begun is None else SOON)

    def _second_look_helps(self, listening: Listening) -> bool:
        """The dip has become a pause, with no new sound."""
        if self._finder.begun is not None:
            return True
        if not self._found:
            return self._finder.weighs_it_whole(listening)
        too_soon = self._looked_at < self.segmenter.end + MARGIN  # for a last, soft consonant
        return too_soon and waits.in_doubt(self._found.verdict, listening)

    def _look(self, start: int, listening: Listening) -> None:
        segmenter, finder = self.segmenter, self._finder
        self._looked_at, self._looked_until = segmenter.position, segmenter.end
        if not self._transcript.look(start, listening):
            self.failed_at = self._time
            self.forget()
            return
        self._found = found = finder.find(start, listening)
        oldest = segmenter.position - waits.longest(listening)
        if found and found.end < segmenter.end:  # the talk has gone on, so there is no more to it
            self._take(found)
        elif not self.promising and (start < oldest or finder.holds_several_remarks(listening)):
            latest = segmenter.end if finder.begun is None else max(finder.begun, oldest)
            self._let_go(self._transcript.place_to_move_on(start, latest))

    def _finish(self) -> None:
        """The quiet has lasted."""
        found, words, name = self._found, self._transcript.words, self._recognizer.name
        jumbled = not self._recognizer.verbatim
        if found and self.promising:
            self._take(found)
        elif found and (not words or (jumbled and found.verdict.recognition.best("free"))):
            self._hand_on(*found)
        elif words:
            start, end = words[0].start, words[-1].end
            self._talk_ended = self.segmenter.end
            self._let_go(self.segmenter.position, ended=True)
            if jumbled:  # the host learns that there was talk, and no more
                talk = Verdict(Heard(None, "…", name), "dropped: table talk", Recognition(name))
                self._hand_on(talk, start, end)
        else:
            self._let_go(self.segmenter.position, ended=True)
        self.forget()

    def _take(self, found: Found) -> None:
        """What follows a command is heard afresh, since the question may change."""
        self._let_go(found.start, ended=True)
        self._hand_on(*found)
        after = next((last for first, last in self.segmenter.gaps if first == found.end), found.end)
        self._transcript.let_go(after, ended=True)
        self._finder, self._found = Finder(self._recognizer, self.segmenter, self._transcript), None

    def _let_go(self, until: int, ended: bool = False) -> None:
        """The words before that are table talk."""
        name, weighed = self._recognizer.name, self._finder.verdicts
        if sentences := self._transcript.let_go(until, ended):
            self._talk_ended = max(self._talk_ended, sentences[-1][-1].end)
        for words in sentences if self._recognizer.verbatim else ():
            start, end = words[0].start, words[-1].end
            # For --explain, it keeps the verdict on any part of it that was weighed.
            parts = [one for (first, last), one in weighed.items() if first < end and start < last]
            verdict = parts[-1] if parts else Verdict(Heard(None), "", Recognition(name))
            why = "dropped: table talk" + f" (a part of it alone: {verdict.why})" * bool(parts)
            text, goes_on = " ".join(word.text for word in words), until < self.segmenter.end
            heard = Heard(None, text, name, amid_talk=goes_on)
            self._hand_on(replace(verdict, heard=heard, why=why), start, end)
        self._finder.verdicts = {span: one for span, one in weighed.items() if span[1] > until}

    def _hand_on(self, verdict: Verdict, start: int, end: int) -> None:
        self.ready.append(Utterance(verdict, self._time_at(start), self._time_at(end)))

    def _time_at(self, position: int) -> float:
        return self._time - (self.segmenter.position - position) * FRAME / RATE
