"""The table's time. It stands still while the computer sleeps, or the process is stopped."""

import math
import signal
import sys
import threading
import time
from collections.abc import Callable

SLEEP_SECONDS = 5  # a shorter absence is not worth a pause
SIGNAL_SECONDS = 0.25  # SIGCONT may land on another thread, which can run later than this one


class Timekeeper:
    """A loop that is merely slow has not slept: the system has to say so."""

    def __init__(self, source: Callable[[], float], real: bool) -> None:
        self._source, self._real = source, real
        self._now = 0.0
        self.slept = False
        self._asleep, self._looked_at = time_asleep(), time.monotonic()
        self._continued_at = -math.inf
        if (
            real
            and sys.platform != "win32"
            and threading.current_thread() is threading.main_thread()
        ):
            signal.signal(signal.SIGCONT, self._continued)

    def now(self) -> float:
        """After a sleep, the last time seen before it, until `wake`."""
        now = self._source()
        before, self._asleep = self._asleep, time_asleep()
        self.slept |= self._real and (self._was_stopped() or self._asleep - before > SLEEP_SECONDS)
        if not self.slept:
            self._now = now
        return self._now

    def wake(self) -> None:
        self.slept = False
        self._asleep, self._looked_at = time_asleep(), time.monotonic()

    def _was_stopped(self) -> bool:
        """Since the last look, and for long enough to count."""
        before, self._looked_at = self._looked_at, time.monotonic()
        if self._looked_at - before <= SLEEP_SECONDS:
            return False
        if self._continued_at < before:
            time.sleep(SIGNAL_SECONDS)
        return self._continued_at > before

    def _continued(self, *_: object) -> None:
        self._continued_at = time.monotonic()


def time_asleep() -> float:
    """Since the boot: a clock that runs through a suspend, less one that does not."""
    if sys.platform == "win32":
        import ctypes

        awake = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(awake))
        return time.monotonic() - awake.value / 1e7
    running = time.CLOCK_BOOTTIME if sys.platform == "linux" else time.CLOCK_MONOTONIC
    return time.clock_gettime(running) - time.monotonic()
