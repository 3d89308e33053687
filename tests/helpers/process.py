"""The real `gm` program, driven from outside."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

GM = [sys.executable, "-m", "gm"]
PATIENCE = 90  # seconds; only a hang should reach it


def run(*arguments, typed="", program=None, seconds=300):
    command = [*(program or GM), *map(str, arguments)]
    return subprocess.run(
        command,
        input=typed,
        capture_output=True,
        text=True,
        timeout=seconds,
        start_new_session=True,
    )


def wait_for(condition):
    give_up_at = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.02)


def events_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def said(events):
    return " ".join(event["say"] for event in events if event.get("to") == "table")


def named(events, name):
    return [event for event in events if event["event"] == name]


def children(pid, command=""):
    """Those whose command line holds that text."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    found = " ".join(_while_it_lives(one / "children") for one in threads)
    lines = {int(one): _while_it_lives(f"/proc/{one}/cmdline") for one in found.split()}
    return [one for one, line in lines.items() if line and command in line]


def _while_it_lives(path):
    """A thread or a process can end between being listed and being read."""
    try:
        return Path(path).read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


class Gm:
    def __init__(self, *arguments, stdin=subprocess.PIPE):
        self.events = []
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*GM, *map(str, arguments), "--json"],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            start_new_session=True,
        )
        self._lines = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def until(self, test, timeout=PATIENCE):
        """The events up to the first that passes the test. Raises queue.Empty."""
        start = len(self.events)
        while line := self._next_line(timeout):
            self.events.append(json.loads(line))
            if test(self.events[-1]):
                return self.events[start:]
        raise EOFError(f"gm ended after {self.events[-3:]}: {self.errors}")

    def reply(self):
        return self.until(lambda event: event["event"] in ("waiting", "game_ended"))

    def until_said(self, words):
        return self.until(lambda event: words in event.get("say", ""))

    def send(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def type(self, *lines):
        events = []
        for line in lines:
            self.send(line)
            events += self.reply()
        return events

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _next_line(self, timeout):
        try:
            return self._lines.get(timeout=timeout)
        except queue.Empty as silence:
            silence.add_note(self.errors)
            raise

    def _read(self):
        for line in self.process.stdout:
            if line.endswith("\n"):
                self._lines.put(line)
        self._lines.put(None)
