"""Calls into another process, for libraries that hang, print or crash."""

import contextlib
import ctypes
import os
import pickle
import queue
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
        assert process.stdout
        watchdog = threading.Timer(seconds, process.kill)
        watchdog.start()
        try:
            self._send(request)
            reply = pickle.load(process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            reply = NoAnswer("it stopped answering")
        finally:
            watchdog.cancel()
        if isinstance(reply, GmError):
            self.stop()
            raise reply
        return reply

    def tell(self, *request: Any) -> None:
        """Without waiting for an answer."""
        with contextlib.suppress(OSError):
            self._send(request)

    def interrupt(self) -> None:
        """From any thread, while another asks. It goes by the pipe, as Windows has no signals."""
        with contextlib.suppress(OSError, ValueError):
            self._send(None)

    def stop(self) -> None:
        """Ends the process. It may be called from any thread."""
        self._process.kill()  # first, since closing a pipe waits for whoever is reading it
        with contextlib.suppress(OSError), self._process:
            pass

    def _send(self, message: Any) -> None:
        assert self._process.stdin
        self._process.stdin.write(pickle.dumps(message))  # in one write, so threads never mix
        self._process.stdin.flush()


def give_way() -> None:
    """Lowers this process's priority, and that of the threads that it will start."""
    if sys.platform == "win32":
        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)


def take_stdin() -> int:
    """Moves the standard input to another descriptor, and leaves an empty one in its place.

    On Windows, importing numpy hangs for as long as a thread is waiting on a piped standard input.
    """
    taken, (empty, writer) = os.dup(0), os.pipe()
    os.dup2(empty, 0)
    os.close(empty)
    os.close(writer)
    return taken


def serve(answer: Callable[..., Any], interrupt: Callable[[], None] = lambda: None) -> None:
    """The child's side. It ends as soon as its standard input closes, as that does when gm ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe, replies = os.fdopen(take_stdin(), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library may print
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def receive() -> None:
        try:
            while True:
                if (request := pickle.load(pipe)) is None:
                    interrupt()
                else:
                    requests.put(request)
        finally:
            os._exit(0)

    threading.Thread(target=receive, daemon=True).start()
    while True:
        try:
            reply = answer(*requests.get())
        except GmError as error:
            reply = error
        pickle.dump(reply, replies)
        replies.flush()
