"""Typed lines, put on the table's queue."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

MAX_LINE = 1000  # characters; a longer line is table talk, and is not kept


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class EndOfInput:
    pass


def read_lines(post: Callable[[Typed | EndOfInput], None]) -> None:
    def read() -> None:
        try:
            # Not sys.stdin: Python cannot shut down while a thread is blocked on that one.
            with open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines:
                while line := lines.readline(MAX_LINE):
                    too_long = False
                    while len(line) == MAX_LINE and not line.endswith("\n"):
                        line, too_long = lines.readline(MAX_LINE), True
                    post(Typed("" if too_long else line.strip()))
        except OSError:
            pass  # no standard input at all is the same as an empty one
        post(EndOfInput())

    threading.Thread(target=read, name="keyboard", daemon=True).start()
