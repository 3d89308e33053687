"""Calls into another process, for libraries that hang, print or crash."""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, Self

from gm.errors import GmError, VoiceError


class NoAnswer(VoiceError):
    """The child died, or was killed for taking too long."""


class Child:
    """A process that runs a module which calls `serve`. Requests and replies are pickled."""

    def __init__(self, module: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, *request: Any, seconds: float) -> Any:
        """The child's answer. After any error the child is gone."""
        process = self._process
        assert process.stdin and process.stdout
        watchdog = threading.Timer(seconds, process.kill)
        watchdog.start()
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            reply = pickle.load(process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            reply = NoAnswer("it stopped answering")
        finally:
            watchdog.cancel()
        if isinstance(reply, GmError):
            self.stop()
            raise reply
        return reply

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def stop(self) -> None:
        """Ends the process. It may be called from any thread."""
        self._process.kill()  # first, since closing a pipe waits for whoever is reading it
        with contextlib.suppress(OSError), self._process:
            pass


def serve(answer: Callable[..., Any]) -> None:
    """The child's side. It returns when its standard input closes, as it does when gm ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library may print
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        try:
            reply = answer(*pickle.load(sys.stdin.buffer))
        except GmError as error:
            reply = error
        pickle.dump(reply, replies)
        replies.flush()
