"""From frames to utterances, the same live and in `gm hear`.

The game master also speaks in the room, and is never taken for a player.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm.audio.sound import Frame
from gm.core.names import fold
from gm.hearing.echo import TAIL_SECONDS, EchoGuard
from gm.hearing.echo_correlation import EchoCorrelation
from gm.hearing.loudness import measured
from gm.hearing.names import with_pronunciations
from gm.hearing.recognizer import Recognizer
from gm.hearing.sentences import means_something
from gm.hearing.utterances import Utterance, Utterances
from gm.language.grammar import Listening
from gm.language.meaning import Heard

FAINT = -12  # dB against the echo. Anything fainter is taken for what is left of that echo
ALIKE = 0.12  # correlation with gm's own sound. A player's is about 0.05, and an echo's 0.6
LATE_ECHO = 0.5  # seconds after a sentence, for a slow loudspeaker in a ringing room
LONG_GAP = 0.5  # seconds of lost sound that could have held a whole answer


@dataclass
class _Sentence:
    text: str
    start: float
    end: float = math.inf


class Pipeline:
    def __init__(self, recognizer: Recognizer, pronunciations: Mapping[str, str] | None = None):
        self._recognizer = recognizer
        self._pronunciations = pronunciations or {}
        self.utterances = Utterances(recognizer)
        self._guard = EchoGuard()
        self._correlation = EchoCorrelation()
        # What gm said lately, and when, since the frames being heard may be a little old.
        # Another thread adds to it, so the tuple is replaced and never changed.
        self._spoken: tuple[_Sentence, ...] = ()
        self._deaf_until = -math.inf
        self._over_echo = -math.inf  # the most dB by which this utterance stood above the echo
        self._last_frame_at = math.inf
        self.lost_at = -math.inf  # when a player may last have spoken without being heard
        self._listening: tuple[Listening, Listening] | None = None  # as given, and as pronounced

    @property
    def deaf_while_speaking(self) -> bool:
        return self._guard.deaf_while_speaking

    @property
    def spoke_until(self) -> float:
        return self._spoken[-1].end if self._spoken else -math.inf

    def ringing(self, now: float) -> bool:
        """Whether gm is still speaking, or cannot yet hear over its echo."""
        return now < self.spoke_until + TAIL_SECONDS * self.deaf_while_speaking

    def note_speech(self, text: str | None, now: float) -> None:
        """The loudspeaker has begun that sentence or, with None, fallen silent."""
        if self._spoken:
            self._spoken[-1].end = min(self._spoken[-1].end, now)
        if text is not None:
            self._spoken = (*self._spoken[-15:], _Sentence(text, now))

    def skip(self, frames: Sequence[Frame]) -> None:
        """Passes over frames that there is no time to hear, noting whether anyone spoke."""
        segmenter = self.utterances.segmenter
        theirs = (frame for frame in frames if not self._speaking_at(frame.time))
        if segmenter.stretch or any(segmenter.is_sound(measured(one.samples)) for one in theirs):
            self.lost_at = frames[-1].time
        self._last_frame_at = frames[-1].time
        segmenter.forget()

    def hear(self, frame: Frame, listening: Listening | None) -> Utterance | None:
        segmenter = self.utterances.segmenter
        if frame.after_gap and (segmenter.stretch or frame.time > self._last_frame_at + LONG_GAP):
            self.lost_at = self._last_frame_at
        self._last_frame_at = frame.time
        cleaned = self._guard.clean(frame, self._speaking_at(frame.time), segmenter.floor)
        self._correlation.add(frame, cleaned.samples)
        # This comes before the test of deafness, so it is done while the question is being asked.
        listening = listening and self._prepared(listening)
        if not listening or self._guard.deaf(frame.time):
            self._deaf_until = frame.time
            segmenter.floor.add(cleaned.level)
            segmenter.forget()
            return None
        if not segmenter.stretch:
            self._over_echo = -math.inf
        elif self._over_echo < FAINT:
            self._over_echo = max(self._over_echo, cleaned.level - self._guard.echo)
        if not (utterance := self.utterances.feed(cleaned, frame.time, listening)):
            return None
        if self._is_echo(utterance):
            echo = replace(utterance.verdict, heard=Heard(None), why="dropped: our own voice")
            return replace(utterance, verdict=echo)
        if utterance.verdict.heard.command:
            self._guard.excuse(utterance.start, utterance.end)
            self.lost_at = -math.inf
        elif not utterance.verdict.recognition.hypotheses:  # the recognizer failed
            self.lost_at = frame.time
        return utterance

    def _speaking_at(self, time: float) -> bool:
        return any(said.start <= time <= said.end for said in self._spoken)

    def _prepared(self, listening: Listening) -> Listening:
        if not self._listening or self._listening[0] != listening:
            pronounced = with_pronunciations(listening, self._pronunciations)
            if not self._listening or self._listening[1].grammar is not pronounced.grammar:
                self._recognizer.prepare(pronounced)
                means_something("a", pronounced)  # to fill the caches that reading needs
            self._listening = listening, pronounced
        return self._listening[1]

    def _is_echo(self, utterance: Utterance) -> bool:
        """Whether it is gm's own voice, which got past the echo guard."""
        if self._over_echo < FAINT:
            return True
        # When the echo's delay changes, the cancellers let some through.
        if self._correlation.between(utterance.start, utterance.end) > ALIKE:
            return True
        if utterance.start <= self._deaf_until + 0.03:  # it began before gm could hear again
            if utterance.end < self._deaf_until + TAIL_SECONDS:
                return True
            during = [said for said in self._spoken if said.start < utterance.start][-1:]
        else:
            begun = (said for said in self._spoken if said.start < utterance.end)
            during = [said for said in begun if utterance.start < said.end]
            if not during or utterance.end > during[-1].end + LATE_ECHO:
                return False
        heard = fold(utterance.verdict.heard.text)
        return bool(heard) and heard in fold(" ".join(said.text for said in during))
