"""Typed lines, or single keys, put on the table's queue."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator

from gm.child import take_stdin
from gm.core.commands import Pause, Repeat, Scores, Stop, TimeLeft
from gm.screens.inputs import EndOfInput, Key, Post, Typed

MAX_LINE = 1000  # characters; a longer line is not kept
KEYS = {"r": Repeat(), "t": TimeLeft(), "s": Scores(), "p": Pause(), " ": Stop()}


def read_lines(post: Post) -> None:
    source = 0 if os.isatty(0) else take_stdin()

    def read() -> None:
        try:
            # Not sys.stdin: Python cannot shut down while a thread is blocked on that one.
            with open(source, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
                while line := lines.readline(MAX_LINE + 1):
                    if too_long := _goes_on(line):
                        _warn_of_length()
                    while _goes_on(line):
                        line = lines.readline(MAX_LINE + 1)
                    post(Typed("" if too_long else line.strip()))
        except OSError:
            pass  # no standard input at all is the same as an empty one
        post(EndOfInput())

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _goes_on(line: str) -> bool:
    return len(line) > MAX_LINE and not line.endswith("\n")


def _warn_of_length() -> None:
    warning = f"gm: ignored a line longer than the limit of {MAX_LINE} characters: shorten it\n"
    with contextlib.suppress(OSError):
        os.write(2, warning.encode())  # not sys.stderr, for the same reason as sys.stdin


def console_key(waiting: Callable[[], bool], next_byte: Callable[[], bytes]) -> str:
    """One key of a Windows console. An arrow comes as a prefix and a letter: Down is à, P."""
    while not waiting():  # waiting inside getch would swallow Ctrl-C
        time.sleep(0.05)
    key = next_byte()
    if key in (b"\0", b"\xe0") and waiting():
        key += next_byte()
    return key.decode("latin-1")


@contextlib.contextmanager
def read_keys(post: Post) -> Iterator[None]:
    with _key_reader() as next_key:

        def read() -> None:
            with contextlib.suppress(OSError):
                while key := next_key():
                    if command := KEYS.get(key.lower()):
                        post(Key(command))

        threading.Thread(target=read, name="keys", daemon=True).start()
        yield


if sys.platform == "win32":
    import msvcrt

    def at_keyboard() -> bool:
        return os.isatty(0)

    @contextlib.contextmanager
    def _key_reader() -> Iterator[Callable[[], str]]:
        # Not getwch: kbhit does not see the second half of its keys.
        yield lambda: console_key(msvcrt.kbhit, msvcrt.getch)

else:
    import termios
    import tty

    def at_keyboard() -> bool:
        """A background job that touched the terminal would be stopped."""
        try:
            return os.tcgetpgrp(0) == os.getpgrp()
        except OSError:  # a terminal that has no jobs, or no terminal
            return os.isatty(0)

    @contextlib.contextmanager
    def _key_reader() -> Iterator[Callable[[], str]]:
        before = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            # An arrow or a function key comes as several bytes at once, and so is no key of ours.
            yield lambda: os.read(0, 16).decode(errors="replace")
        finally:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(0, termios.TCSAFLUSH, before)
