"""What the table view is sent, besides what every screen is. None of it is secret."""

from collections.abc import Sequence
from typing import Any

from gm.host.host import Host
from gm.language.narration import Line


class TableView:
    def __init__(self, join_url: str) -> None:
        self._join_url = join_url

    def caption(self, lines: Sequence[Line], host: Host) -> str:
        return " ".join(line.text for line in lines if line.text and not line.event.to)

    def paint(self, host: Host) -> dict[str, Any]:
        return {"join_url": self._join_url}
