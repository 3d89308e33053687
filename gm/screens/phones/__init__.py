"""Phones and the table view: one more display, and one more source of commands."""

import queue
from collections.abc import Sequence

import segno

from gm.core.events import Event
from gm.host.events import Invitation
from gm.host.snapshot import Snapshot
from gm.language.meaning import Heard
from gm.language.narration import Line
from gm.screens.display import Display
from gm.screens.inputs import Input
from gm.screens.phones.network import local_address
from gm.screens.phones.page_builder import PageBuilder
from gm.screens.phones.pages import Claim
from gm.screens.phones.server import Server
from gm.screens.phones.story import Story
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
        self._story = Story()
        self._builder = PageBuilder(real_clock)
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

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        self._story.told(lines, game)
        self._builder.told(lines, game)
        for line in lines:
            if line.event.name == "seat" and (claim := Claim.of(line.event)):
                self._server.grant(claim)
        self._stale = True
        if not game.question and lines:  # there may be no further refresh
            self.refresh(game, speaking=False)

    def waiting(self, game: Snapshot) -> None:
        self._stale = True  # the clock may have started
        self.refresh(game, speaking=False)

    def refresh(self, game: Snapshot, speaking: bool) -> None:
        if self._stale:
            self._stale = False
            story = self._story.so_far()
            self._server.publish(self._builder.pages(game, story, self._way_in, self.holders))

    def close(self) -> None:
        self._server.close()
