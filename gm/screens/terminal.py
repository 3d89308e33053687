"""The terminal: captions of both sides, a status line, and cards that leave no trace."""

import math
import os
import shutil
import sys
import textwrap
from collections.abc import Sequence

from gm.host.snapshot import Snapshot
from gm.language.meaning import Heard
from gm.language.narration import Line, labels
from gm.screens.card_screen import CardScreen
from gm.screens.display import Display

BOLD, DIM, NORMAL = "\x1b[1m", "\x1b[2m", "\x1b[0m"
ERASE_LINE = "\r\x1b[K"


class Terminal(Display):
    def __init__(self, lang: str, typed: bool, plain: bool) -> None:
        self.shows_cards = typed
        self.labels = labels(lang)
        self._typed = typed
        self._plain = plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb"
        self._styled = not self._plain and not os.environ.get("NO_COLOR")
        self._status = ""  # on the last line, with no newline after it
        self._card = CardScreen()
        if sys.platform == "win32":
            os.system("")  # makes the console interpret escape codes

    def invite(self, join_url: str, table_url: str, local_table_url: str) -> None:
        if not self._plain:
            import segno

            self._set_status("")
            segno.make(join_url).terminal(compact=True, border=2)
        self._print(join_url, DIM)
        self._print(self.labels["table_view"].replace("{address}", table_url), DIM)
        self._print(self.labels["table_view_here"].replace("{address}", local_table_url), DIM)

    def heard(self, heard: Heard) -> None:
        if heard.meaning and heard.text and not (self._typed and sys.stdin.isatty()):
            self._print(f"> {heard.text}", DIM)
        elif not heard.meaning and heard.engine == "text":
            self._print(self.labels["passed_over"], DIM)

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        if not (game.question and game.question.private):
            self._hide_card()
        for line in lines:
            if line.event.to:
                self._show_card(line, game.roster.named(line.event.to))
        # What follows from one input reads as one paragraph, as it sounds.
        if said := " ".join(line.text for line in lines if line.text and not line.event.to):
            self._print(said, BOLD)

    def waiting(self, game: Snapshot) -> None:
        if self._typed and not self._plain:
            self._set_status(f"{self._describe(game)} > ".lstrip(), force=True)

    def refresh(self, game: Snapshot, speaking: bool) -> None:
        if not self._typed and not self._plain:
            doing = self.labels["speaking" if speaking else "listening"]
            self._set_status(f"[{doing}] {self._describe(game)}")

    def close(self) -> None:
        self._hide_card()
        self._set_status("")

    def _describe(self, game: Snapshot) -> str:
        parts = []
        if clock := game.clock:
            minutes, seconds = divmod(math.ceil(clock.left), 60)
            stopped = "" if clock.running else f" ({self.labels['stopped']})"
            parts.append(f"{minutes}:{seconds:02}{stopped}")
        scores = game.roster.named(game.scores)
        parts.append(", ".join(f"{player} {points}" for player, points in scores.items()))
        return " | ".join(filter(None, parts))

    def _set_status(self, status: str, force: bool = False) -> None:
        room = shutil.get_terminal_size().columns - 1
        if len(status) > room:  # a line that wraps could not be erased
            status = f"{status[: room - 4]}…{status[-3:] if self._typed else ''}"
        if force or status != self._status:
            self._status = status
            print(ERASE_LINE + status, end="", flush=True)

    def _print(self, text: str, style: str) -> None:
        self._set_status("")
        text = text if self._plain else _wrapped(text)
        print(f"{style}{text}{NORMAL}" if self._styled else text, flush=True)

    def _show_card(self, line: Line, owner: str) -> None:
        if not self.shows_cards:
            return
        if not self._card.showing:
            self._set_status("")
        heading = self.labels["private"].replace("{player}", owner)
        if not self._card.show(heading, _wrapped(line.text)):
            self._print(self.labels["no_screen"], DIM)

    def _hide_card(self) -> None:
        if self._card.showing:
            self._status = ""
            self._card.hide()


def _wrapped(text: str) -> str:
    return textwrap.fill(text, shutil.get_terminal_size().columns - 1)
