"""The lines that gm writes on standard error."""

import sys


def report(trouble: Exception | str) -> None:
    print(f"gm: {printable(str(trouble))}", file=sys.stderr)


def warn(message: str) -> None:
    report(f"warning: {message}")


def printable(message: str) -> str:
    """A message may quote a file's name, which must not drive the terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
