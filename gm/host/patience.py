"""How long the host waits at a question. It counts quiet, since talk may yet end in an answer."""

import math
from enum import Enum, auto

from gm.core.question import Question

ANSWER_SECONDS = 10  # of quiet, after which a question of gm's own lapses
LAST_CHANCE_SECONDS = 6  # to answer it, once it has been asked again
# The quiet that shows that talk has ended without an answer. It doubles each time.
LULL_SECONDS, READY_LULL_SECONDS = 4, 15
FORGOTTEN_SECONDS, LONG_PAUSE_SECONDS = 120, 600  # until a question, or a pause, gets its reminder


class Due(Enum):
    LAPSE = auto()
    ASK_AGAIN = auto()
    REMINDER = auto()


class Patience:
    """For one question."""

    def __init__(self) -> None:
        self._asked_at: float | None = None  # None until it has been said
        self._repeated_at: float | None = None  # likewise, for the last time that it was
        self._talked_at = -math.inf
        self._repeats = 0
        self._reminded = False

    def restart(self) -> None:
        """The table has spoken to gm, which is about to put the question afresh."""
        self._asked_at = self._repeated_at = None
        self._talked_at = -math.inf

    def asked(self, now: float) -> None:
        """Everything has been said."""
        self._asked_at = now if self._asked_at is None else self._asked_at
        self._repeated_at = now if self._repeated_at is None else self._repeated_at

    def talked(self, at: float) -> None:
        self._talked_at = max(self._talked_at, at)

    def next(self, question: Question, paused: bool) -> tuple[float, Due] | None:
        asked, repeated = self._asked_at, self._repeated_at
        if asked is None or repeated is None:
            return None
        quiet, due = max(asked, self._talked_at), []
        if question.lapses:
            at = max(quiet + ANSWER_SECONDS, repeated + LAST_CHANCE_SECONDS)
            # It holds the clock, so it cannot wait for ever on a table that has gone back to play.
            due.append((min(at, asked + FORGOTTEN_SECONDS), Due.LAPSE))
        if question.name and self._talked_at >= repeated:
            lull = READY_LULL_SECONDS if question.expect == "ready" else LULL_SECONDS
            due.append((quiet + lull * 2**self._repeats, Due.ASK_AGAIN))
        if question.name and not self._reminded:
            due.append((quiet + FORGOTTEN_SECONDS, Due.REMINDER))
        elif paused and not self._reminded:
            due.append((asked + LONG_PAUSE_SECONDS, Due.REMINDER))
        return min(due, key=lambda one: one[0], default=None)

    def spent(self, due: Due) -> None:
        """It is being said again."""
        self._repeated_at = None
        self._repeats += due is Due.ASK_AGAIN
        self._reminded |= due is Due.REMINDER
