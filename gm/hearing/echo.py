"""Keeps the game master from hearing itself."""

from collections import deque

from pywebrtc_audio import AudioProcessor

from gm.hearing.loudness import level
from gm.sound import RATE, Frame, Samples

TAIL_SECONDS = 0.3  # how long the room goes on ringing
RUN_ON_SECONDS = 0.8  # the canceller is kept on this long after the last sound
EVIDENCE = 150  # frames of our own speech on which the canceller is judged
TRUSTED_BELOW, DISTRUSTED_ABOVE = 0.05, 0.4  # share of them in which something came through


class EchoGuard:
    """Cancels the echo with WebRTC's canceller, and is deaf during speech until that works.

    So it is deaf for its first lines, on a satellite, and whenever the echo comes through.
    """

    def __init__(self) -> None:
        self.deaf_while_speaking = True
        self._canceller = AudioProcessor(sample_rate=RATE, echo_cancellation=True)
        self._leaks: deque[bool] = deque(maxlen=EVIDENCE)
        self._spoke_at = -RUN_ON_SECONDS

    def deaf(self, now: float) -> bool:
        return self.deaf_while_speaking and now - self._spoke_at < TAIL_SECONDS

    def clean(self, frame: Frame, speaking: bool, threshold: float) -> Samples:
        """The frame without our voice. `threshold` is the level that would count as sound."""
        if speaking:
            self._spoke_at = frame.time
        if frame.played is None or frame.time - self._spoke_at >= RUN_ON_SECONDS:
            return frame.samples
        cleaned: Samples = self._canceller.process(frame.samples, frame.played)
        if speaking:
            self._judge(level(cleaned) > threshold)
        # When deaf, it still learns, but what it lets through is not for the recognizer.
        return frame.samples if self.deaf_while_speaking else cleaned

    def _judge(self, leaked: bool) -> None:
        self._leaks.append(leaked)
        share = sum(self._leaks) / EVIDENCE
        if share > DISTRUSTED_ABOVE:
            self.deaf_while_speaking = True
        elif share < TRUSTED_BELOW and len(self._leaks) == EVIDENCE:
            self.deaf_while_speaking = False
