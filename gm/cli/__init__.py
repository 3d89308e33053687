"""The command line: flags in, one command run, and failures as one line."""

import contextlib
import importlib
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence

from gm.errors import GmError
from gm.reporting import report

_STOPS = ("SIGINT", "SIGTERM", "SIGQUIT", "SIGBREAK")  # Ctrl-C, kill, Ctrl-\ and Ctrl-Break


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    stopped = 0 if "serve" in arguments else 1  # being stopped is how a service ends
    # Nothing needs tidying yet, and an exception in the midst of an import can surface as anything.
    _on_stop(lambda: os._exit(stopped))
    _prepare_streams()
    interrupted = False

    def interrupt() -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    try:
        try:
            from gm.cli.flags import read_flags

            flags = read_flags(arguments)
            stopped = 0 if flags.run == "serve.serve" else 1
            module, function = flags.run.split(".")  # imported late, so typed play loads no audio
            command = getattr(importlib.import_module(f"gm.cli.{module}"), function)
            _on_stop(interrupt)
            command(flags)
        finally:
            _on_stop(lambda: os._exit(stopped))
            sys.stdout.flush()  # here, where a failure can still be told
    except BrokenPipeError:  # whoever was reading has gone
        return _fail(None, 1)
    except BaseException as error:
        if interrupted or isinstance(error, KeyboardInterrupt):
            return stopped
        if isinstance(error, GmError | OSError):
            return _fail(str(error), error.status if isinstance(error, GmError) else 1)
        raise
    return 0


def _on_stop(action: Callable[[], None]) -> None:
    for name in _STOPS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as it is in a background job
            signal.signal(number, lambda *_: action())


def _prepare_streams() -> None:
    """A closed one reads and writes nothing. Left closed, its number would go to the journal."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(message: str | None, status: int) -> int:
    if message:
        with contextlib.suppress(OSError):
            report(message)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python would try again as it exits, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
