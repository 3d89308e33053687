"""Phones and the table view: one more display, and one more source of intents."""

import queue
import secrets
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import segno

from gm.games.base import Event, event
from gm.host.host import Host
from gm.language.narration import Line
from gm.language.understanding import Heard
from gm.screens.display import Display
from gm.screens.inputs import Input
from gm.screens.phones import table_view
from gm.screens.phones.network import local_address
from gm.screens.phones.server import Server
from gm.screens.phones.views import Caption, Painter
from gm.settings import Preferences

CAPTIONS = 40


class Phones(Display):
    """Lives on the table's thread. The server only ever sees finished snapshots."""

    def __init__(
        self,
        inbox: queue.Queue[Input],
        lang: str,
        preferences: Preferences,
        address: str | None,
        port: int | None,
        real_clock: bool,
    ) -> None:
        address = address or local_address()
        self._server = Server(inbox, lang, preferences, address, port)
        self._where = f"{address}:{self._server.port}"
        # After the #, the code stays out of requests, logs and referrers.
        self.join_url = f"http://{self._where}/#{self._server.seats.code}"
        self.table_url = f"http://{self._where}/table#{self._server.seats.code}"
        qr = segno.make(self.join_url).svg_data_uri(light="white", omitsize=True)
        self._way_in = {"url": f"http://{self._where}/", "code": self._server.seats.code, "qr": qr}
        self._result: dict[str, Any] | None = None
        self._real_clock = real_clock
        self._captions: deque[Caption] = deque(maxlen=CAPTIONS)
        self._painter: Painter | None = None
        self._stale = False

    @property
    def invitation(self) -> Event:
        code = self._server.seats.code
        url = f"http://{self._where}/"
        return event("phones", address=self._where, digits=list(code), url=url, code=code)

    def heard(self, heard: Heard) -> None:
        if heard.command and heard.text:
            self._caption(heard.text, by_player=True)

    def told(self, lines: Sequence[Line], host: Host) -> None:
        if said := table_view.caption(lines, host):
            self._caption(said, by_player=False)
        for line in lines:
            if line.event.name == "game_ended" and (scores := line.event.fields["scores"]):
                winners = line.event.fields["winners"]
                self._result = {"text": line.text, "story": said, "winners": winners}
                self._result["scores"] = list(scores.items())
        self._stale = True
        if not host.question:  # there may be no further refresh
            self.refresh(host, 0, speaking=False)

    def waiting(self, host: Host, now: float) -> None:
        self._stale = True  # the clock may have started

    def refresh(self, host: Host, now: float, speaking: bool) -> None:
        if self._stale:
            self._stale = False
            if not self._painter or self._painter.host is not host:
                self._painter = Painter(host, self._real_clock)
            snapshot = self._painter.snapshot(now, list(self._captions))
            public = {**snapshot.public, "result": self._result}
            table = {**snapshot.table, "invitation": self._way_in}
            self._server.publish(replace(snapshot, public=public, table=table))

    def close(self) -> None:
        self._server.close()

    def _caption(self, text: str, by_player: bool) -> None:
        self._captions.append({"id": secrets.token_hex(4), "text": text, "by_player": by_player})
