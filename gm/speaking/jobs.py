"""The order in which things are rendered: what is waited for, then what may be needed later."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from gm.errors import VoiceError


class Interrupted(Exception):
    """A job gave way to a more pressing one. It is run again later."""


class Rank(IntEnum):
    NEEDED = 0
    PRIVATE = 1  # one player waits for it, on their phone
    LIKELY = 2  # the next reply may be this
    POSSIBLE = 3  # some reply this evening may


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    key: Hashable = None  # jobs with one key do the same; one with none is never interrupted
    result: Future[Any] = field(default_factory=Future)  # cancel it, and the job is dropped


class Jobs:
    """They run one at a time, on a thread of their own."""

    def __init__(self, interrupt: Callable[[], None]) -> None:
        """`interrupt` makes the running job raise Interrupted, if it can."""
        self._interrupt = interrupt
        self._jobs: dict[Rank, deque[Job]] = {rank: deque() for rank in Rank}
        self._running: Job | None = None
        self._changed = threading.Condition()
        self._closed = False
        threading.Thread(target=self._run, name="speech", daemon=True).start()

    def need(self, job: Job, rank: Rank = Rank.NEEDED, first: bool = False) -> Future[Any]:
        with self._changed:
            needed = self._jobs[rank]
            needed.insert(0 if first else len(needed), job)
            if self._closed:
                self._fail(VoiceError("the voice is closed"))
            running, pressing = self._running, self._next()
            if running and running.key and pressing and pressing.key != running.key:
                self._interrupt()
            self._changed.notify()
        return job.result

    def foresee(self, jobs: Iterable[Job], rank: Rank) -> None:
        """They replace those of that rank."""
        waiting = deque(jobs)
        with self._changed:
            self._jobs[rank] = waiting
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._fail(VoiceError("the voice is closed"))
            self._changed.notify()

    def _next(self) -> Job | None:
        for jobs in self._jobs.values():
            while jobs and jobs[0].result.done():
                jobs.popleft()
        return next((jobs[0] for jobs in self._jobs.values() if jobs), None)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._running = None
                self._changed.wait_for(lambda: self._closed or self._next())
                if not (job := self._next()):
                    return
                self._running = job
            try:
                with contextlib.suppress(Interrupted, InvalidStateError):  # or it was cancelled
                    job.result.set_result(job.work())
            except Exception as error:
                with self._changed:
                    self._fail(error)

    def _fail(self, error: Exception) -> None:
        """All at once: behind a voice that hangs, each job would wait as long again."""
        for jobs in self._jobs.values():
            while jobs:
                with contextlib.suppress(InvalidStateError):
                    jobs.popleft().result.set_exception(error)
