"""From frames to utterances, the same live and in `gm hear`.

The game master also speaks in the room, and is never taken for a player.
"""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm.audio.sound import Frame
from gm.core.names import fold
from gm.hearing.echo import TAIL_SECONDS, EchoGuard
from gm.hearing.echo_correlation import EchoCorrelation
from gm.hearing.evidence import read
from gm.hearing.loudness import measured
from gm.hearing.names import with_pronunciations
from gm.hearing.recognizer import Recognizer
from gm.hearing.segmenter import frames
from gm.hearing.spotting import spot
from gm.hearing.transcript import Spoken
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
        # For each frame, its time and the dB by which it stood above the echo.
        self._over_echo: deque[tuple[float, float]] = deque(maxlen=frames(20))
        self._last_frame_at = math.inf
        self._lost_at = self._understood_at = -math.inf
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

    @property
    def lost_at(self) -> float:
        """When a player may last have spoken without being heard, since the last command."""
        lost_at = max(self._lost_at, self.utterances.failed_at)
        return lost_at if lost_at > self._understood_at else -math.inf

    def skip(self, skipped: Sequence[Frame]) -> None:
        """Passes over frames that there is no time to hear, noting whether anyone spoke."""
        segmenter = self.utterances.segmenter
        theirs = (measured(one.samples) for one in skipped if not self._speaking_at(one.time))
        if segmenter.start is not None or any(map(segmenter.is_sound, theirs)):
            self._lost_at = skipped[-1].time
        self._last_frame_at = skipped[-1].time
        self.utterances.interrupt()

    def hear(self, frame: Frame, listening: Listening | None) -> Utterance | None:
        utterances, segmenter = self.utterances, self.utterances.segmenter
        late = frame.time > self._last_frame_at + LONG_GAP
        if frame.after_gap and (segmenter.start is not None or late):
            self._lost_at = self._last_frame_at
        self._last_frame_at = frame.time
        cleaned = self._guard.clean(frame, self._speaking_at(frame.time), segmenter.floor)
        self._correlation.add(frame, cleaned.samples)
        # This comes before the test of deafness, so it is done while the question is being asked.
        listening = listening and self._prepared(listening)
        if listening and not self._guard.deaf(frame.time):
            self._over_echo.append((frame.time, cleaned.level - self._guard.echo))
            utterances.feed(cleaned, frame.time, listening)
        else:
            self._deaf_until = frame.time
            segmenter.floor.add(cleaned.level)
            utterances.interrupt()
        if not utterances.ready:
            return None
        if self._is_echo(utterance := utterances.ready.popleft()):
            echo = replace(utterance.verdict, heard=Heard(None), why="dropped: our own voice")
            return replace(utterance, verdict=echo)
        if utterance.verdict.heard.command:
            self._guard.excuse(utterance.start, utterance.end)
            self._understood_at = frame.time
        return utterance

    def _speaking_at(self, time: float) -> bool:
        return any(said.start <= time <= said.end for said in self._spoken)

    def _prepared(self, listening: Listening) -> Listening:
        if not self._listening or self._listening[0] != listening:
            pronounced = with_pronunciations(listening, self._pronunciations)
            if not self._listening or self._listening[1].grammar is not pronounced.grammar:
                self._recognizer.prepare(pronounced)
                spot([Spoken("a", 0, 1)], pronounced)  # to fill the caches that reading needs
                read("a", True, pronounced)
            self._listening = listening, pronounced
        return self._listening[1]

    def _is_echo(self, utterance: Utterance) -> bool:
        """Whether it is gm's own voice, which got past the echo guard."""
        levels = [over for at, over in self._over_echo if utterance.start <= at <= utterance.end]
        if levels and max(levels) < FAINT:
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
