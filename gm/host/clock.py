"""The round clock. It holds a deadline, so it cannot drift however late it is looked at."""

from collections.abc import Hashable

from gm.core.game import Timer

WARNINGS = (120, 60, 30)  # seconds left; half time is announced too


class RoundClock:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._total = self._given_back = 0.0
        self._left: float | None = None  # as of the last stop
        self._ends_at: float | None = None  # None while stopped
        self._marks: list[float] = []  # seconds left at each announcement still to come

    @property
    def running(self) -> bool:
        return self._ends_at is not None

    def wind(self, timer: Timer | None) -> None:
        """Follow the game to a new round, or to another length for this one."""
        if timer and timer.key != self._key:
            self._key, self._total, self._given_back = timer.key, timer.seconds, timer.given_back
            self.set(timer.seconds)
        elif timer and self._left is not None:
            added = (timer.seconds - self._total) + (timer.given_back - self._given_back)
            self._total, self._given_back = timer.seconds, timer.given_back
            if added:
                assert not self.running
                self.set(max(0.0, round(self._left + added, 6)))

    def set(self, left: float) -> None:
        self._left, self._ends_at = left, None
        marks = {self._total / 2, *WARNINGS}
        self._marks = [*sorted((mark for mark in marks if mark < left), reverse=True), 0]

    def start(self, now: float) -> None:
        if self._left is not None and not self.running:
            self._ends_at = now + self._left

    def stop(self, now: float) -> None:
        self._left, self._ends_at = self.left(now), None

    def left(self, now: float) -> float | None:
        if self._ends_at is None or self._left is None:
            return self._left
        return min(self._left, max(0.0, self._ends_at - now))

    def deadline(self) -> float | None:
        if self._ends_at is None or not self._marks:
            return None
        return self._ends_at - self._marks[0]

    def pass_mark(self) -> tuple[float, bool]:
        """The announcement that is due: its seconds left, and whether it is half time."""
        mark = self._marks.pop(0)
        return mark, mark == self._total / 2
