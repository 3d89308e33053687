"""What the table view is sent, besides what every screen is. None of it is secret."""

from collections.abc import Callable, Sequence
from typing import Any

from gm.games.base import Event
from gm.host.host import Host
from gm.language.narration import Line


def describe(host: Host, words: Callable[[Event | None], str]) -> dict[str, Any]:
    return {}


def caption(lines: Sequence[Line], host: Host) -> str:
    return " ".join(line.text for line in lines if line.text and not line.event.to)
