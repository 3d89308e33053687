"""Phones and the table view: one more display, and one more source of intents."""

import queue
from collections.abc import Sequence

import segno

from gm.core.events import Event
from gm.host.events import Invitation
from gm.host.host import Host
from gm.language.narration import Line
from gm.language.understanding import Heard
from gm.screens.display import Display
from gm.screens.inputs import Input
from gm.screens.phones.network import local_address
from gm.screens.phones.server import Server
from gm.screens.phones.snapshot import Claim
from gm.screens.phones.story import Story
from gm.screens.phones.views import Painter
from gm.settings import Preferences


class Phones(Display):
    """Lives on the table's thread. The server only ever sees finished snapshots."""

    def __init__(
        self,
        inbox: queue.Queue[Input],
        lang: str,
        preferences: Preferences,
        address: str | None,
        ports: Sequence[int],
        real_clock: bool,
    ) -> None:
        """It listens on the first of the ports that is free."""
        address = address or local_address()
        self._server = Server(inbox, lang, preferences, address, ports)
        self.port = self._server.port
        self._where = f"{address}:{self.port}"
        url, code = f"http://{self._where}/", self._server.seats.code
        # After the #, the code stays out of requests, logs and referrers.
        self.join_url, self.table_url = f"{url}#{code}", f"{url}table#{code}"
        qr = segno.make(self.join_url).svg_data_uri(light="white", omitsize=True)
        self._way_in = {"url": url, "code": code, "qr": qr}
        self._real_clock = real_clock
        self._story = Story()
        self._painter: Painter | None = None
        self._stale = False

    @property
    def invitation(self) -> Event:
        url, code = self._way_in["url"], self._way_in["code"]
        return Invitation(self._where, list(code), url, code)

    @property
    def holders(self) -> Sequence[str]:
        """The players who have a phone."""
        return self._server.seats.holders

    def heard(self, heard: Heard) -> None:
        if heard.command and heard.text:
            self._story.heard(heard.text)

    def told(self, lines: Sequence[Line], host: Host) -> None:
        self._story.told(lines, host)
        for line in lines:
            if line.event.name == "seat" and (claim := Claim.of(line.event)):
                self._server.grant(claim)
        self._stale = True
        if not host.question and lines:  # there may be no further refresh
            self.refresh(host, 0, speaking=False)

    def waiting(self, host: Host, now: float) -> None:
        self._stale = True  # the clock may have started
        self.refresh(host, now, speaking=False)

    def refresh(self, host: Host, now: float, speaking: bool) -> None:
        if self._stale:
            self._stale = False
            if not self._painter or self._painter.host is not host:
                self._painter = Painter(host, self._real_clock)
            story = self._story.so_far()
            self._server.publish(self._painter.snapshot(now, story, self._way_in, self.holders))

    def close(self) -> None:
        self._server.close()
