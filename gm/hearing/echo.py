"""Keeps the game master from hearing itself."""

import contextlib
import io
import math
from collections import deque
from collections.abc import Callable
from statistics import median

import numpy as np

from gm.audio.sound import FRAME, RATE, Frame, Samples, to_pcm
from gm.hearing.loudness import Measured, NoiseFloor, level, measured

TAIL_SECONDS = 0.3  # how long the room goes on ringing
RUN_ON_SECONDS = 0.8  # the cancellers are kept on this long after the last sound
FILTER_SECONDS = 0.5  # the longest echo that is modelled, its delay included
RESIDUE_BELOW = 24  # dB under the echo: what is left at that level is not a player
EVIDENCE = 150  # frames of our own speech on which the cancellers are judged
TRUSTED_BELOW, DISTRUSTED_ABOVE = 0.2, 0.5  # share of them in which something came through
NO_ECHO_BELOW = 0.2  # share of them in which the microphone had any sound at all
FILTER_WORKS = 10  # dB that Speex's filter must take off the echo for its output to be used

Canceller = Callable[[Samples, Samples], Samples]  # from the microphone and what was played


class EchoGuard:
    """Cancels the echo. Until that is seen to work, gm does not listen while it speaks.

    So gm is deaf during its first lines, on a satellite, and whenever the echo comes through.
    Speex's filter subtracts most of the echo, and WebRTC's canceller suppresses the rest. The
    second tells best when a player speaks, but mangles the words, so those come from the first.
    Some platforms lack one or both. What is left is judged in the same way.
    """

    def __init__(self) -> None:
        self.deaf_while_speaking = True
        self._filter, self._canceller = speex() or _unchanged, webrtc() or _unchanged
        self._echoes: deque[float] = deque(maxlen=15)  # the microphone's last levels
        # A leak is the time of a frame in which sound got past the cancellers.
        self._leaks: deque[float | None] = deque(maxlen=EVIDENCE)  # for each frame of gm's speech
        self._sounded: deque[bool] = deque(maxlen=EVIDENCE)  # whether the microphone had sound
        self._filtered_out: deque[float] = deque([0], maxlen=EVIDENCE)  # dB
        self._spoke_at = -RUN_ON_SECONDS

    @property
    def echo(self) -> float:
        """The microphone's level just now, if that may be our own voice."""
        return max(self._echoes, default=-math.inf)

    @property
    def residue(self) -> float:
        return self.echo - RESIDUE_BELOW

    def deaf(self, now: float) -> bool:
        return self.deaf_while_speaking and now - self._spoke_at < TAIL_SECONDS

    def clean(self, frame: Frame, speaking: bool, floor: NoiseFloor) -> Measured:
        """The frame without our voice."""
        raw = measured(frame.samples)
        if speaking:
            self._spoke_at = frame.time
        if frame.played is None or frame.time - self._spoke_at >= RUN_ON_SECONDS:
            self._echoes.clear()
            return raw
        self._echoes.append(raw.level)
        filtered = self._filter(frame.samples, frame.played)
        suppressed = self._canceller(filtered, frame.played)
        left, threshold = level(suppressed), max(floor.threshold(), self.residue)
        if speaking:
            self._judge(frame.time if left > threshold else None)
            self._sounded.append(raw.level > floor.threshold())
            if left <= threshold < raw.level:  # an echo, and no player
                self._filtered_out.append(raw.level - level(filtered))
        # The cancellers go on learning while gm is deaf, but their output is not to be trusted.
        if self.deaf_while_speaking:
            return raw
        # A conference speaker removes its own echo. The cancellers then have nothing to learn
        # from, and would cut the first words off whoever answers quickly.
        if sum(self._sounded) < NO_ECHO_BELOW * EVIDENCE:
            return raw
        works = median(self._filtered_out) > FILTER_WORKS
        # A filter that is out of step subtracts an echo that is not there, and so makes a sound.
        return Measured(filtered if works else suppressed, min(left, self.echo), self.residue)

    def excuse(self, start: float, end: float) -> None:
        """A player spoke between those times, so that sound is not counted as a leak."""
        for index, time in enumerate(list(self._leaks)):
            if time is not None and start <= time <= end:
                self._leaks[index] = None

    def _judge(self, leak: float | None) -> None:
        self._leaks.append(leak)
        share = 1 - self._leaks.count(None) / EVIDENCE
        if share > DISTRUSTED_ABOVE:
            self.deaf_while_speaking = True
        elif share < TRUSTED_BELOW and len(self._leaks) == EVIDENCE:
            self.deaf_while_speaking = False


def speex() -> Canceller | None:
    try:
        # If its library does not load, pyaec prints why and fails with an AttributeError.
        with contextlib.redirect_stdout(io.StringIO()):
            from pyaec import Aec
    except (ImportError, AttributeError):
        return None
    aec = Aec(FRAME, round(FILTER_SECONDS * RATE), RATE, enable_preprocess=False)

    def cancel(heard: Samples, played: Samples) -> Samples:
        integers = aec.cancel_echo(_integers(heard), _integers(played))
        return np.array(integers, np.float32) / np.float32(32767)

    return cancel


def webrtc() -> Canceller | None:
    try:
        from pywebrtc_audio import AudioProcessor
    except ImportError:
        return None
    return AudioProcessor(sample_rate=RATE, echo_cancellation=True).process


def _unchanged(heard: Samples, _played: Samples) -> Samples:
    return heard


def _integers(samples: Samples) -> list[int]:
    return list(np.frombuffer(to_pcm(samples), "<i2").tolist())
