"""Anything that shows the game: a terminal, a program's pipe."""

from collections.abc import Sequence

from gm.host.snapshot import Snapshot
from gm.language.meaning import Heard
from gm.language.narration import Line


class Display:
    """The loop calls these as things happen. A display overrides those it has a use for."""

    def heard(self, heard: Heard) -> None:
        """An utterance was understood."""

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        """The game master has these to say. Private lines are among them."""

    def waiting(self, game: Snapshot) -> None:
        """It has said them, and waits for the table."""

    def refresh(self, game: Snapshot, speaking: bool) -> None:
        """Time has passed."""

    def close(self) -> None:
        """Nothing more will be shown."""
