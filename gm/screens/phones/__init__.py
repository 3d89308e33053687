"""Phones and the table view: one more display, and one more source of commands."""

import queue
from collections.abc import Sequence
from typing import Any

import segno

from gm.core.commands import Command
from gm.core.events import Event, event
from gm.host.snapshot import ASK, Snapshot
from gm.language.meaning import Heard
from gm.language.narration import Line
from gm.screens.display import Display
from gm.screens.inputs import Input
from gm.screens.phones.network import local_address
from gm.screens.phones.page_builder import PageBuilder
from gm.screens.phones.pages import Pages, SeatClaim
from gm.screens.phones.server import Server
from gm.screens.phones.story import Story
from gm.screens.phones.tokens import Tokens
from gm.settings import Memory, Preferences


class Phones(Display):
    """Lives on the game's thread, and hands finished pages to the server's."""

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
        self._tokens = Tokens(Memory().recall("seats"))
        self._server = Server(inbox, lang, preferences, self._tokens, address, ports)
        self.port = self._server.port
        self._where = f"{address}:{self.port}"
        url, code = f"http://{self._where}/", self._tokens.code
        # After the #, the code stays out of requests, logs and referrers.
        self.join_url, self.table_url = f"{url}#{code}", f"{url}table#{code}"
        # A browser only lets a page keep the screen awake at this address, or over HTTPS.
        self.local_table_url = f"http://localhost:{self.port}/table#{code}"
        qr = segno.make(self.join_url).svg_data_uri(light="white", omitsize=True)
        self._way_in = {"url": url, "code": code, "qr": qr}
        self._story = Story()
        self._builder = PageBuilder(real_clock)
        self._stale, self._on_offer = False, 0
        self._tapped: Command | None = None  # until its reply is told
        self._pages = Pages(lang)
        self._saved: dict[str, Any] = {}

    @property
    def invitation(self) -> Event:
        url, code = self._way_in["url"], self._way_in["code"]
        return event("phones", address=self._where, digits=list(code), url=url, code=code)

    @property
    def holders(self) -> Sequence[str]:
        """The players who have a phone."""
        return self._tokens.holders

    def heard(self, heard: Heard) -> None:
        self._tapped = heard.command if heard.engine == "phone" else None
        if heard.command and heard.text:
            self._story.heard(heard.text)

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        tapped, self._tapped = self._tapped, None
        refused = any(line.event.name == "refused" for line in lines)
        if tapped and (refused or _is_query(tapped, game)):
            self._server.reply(tapped, self._story.told_one_player(lines, game), refused)
        else:
            self._story.told(lines, game)
        self._builder.told(lines, game)
        for line in lines:
            if line.event.name == "seat" and (claim := SeatClaim.of(line.event)):
                self._server.grant(claim)
        self._stale = True
        if not game.question and lines:  # there may be no further refresh
            self.refresh(game, speaking=False)

    def waiting(self, game: Snapshot) -> None:
        self._stale = True  # the clock may have started
        self.refresh(game, speaking=False)

    def refresh(self, game: Snapshot, speaking: bool) -> None:
        on_offer = len(game.choices(None))  # some only last for a while
        if self._stale or on_offer != self._on_offer:
            self._stale, self._on_offer = False, on_offer
            story = self._story.so_far()
            self._pages = self._builder.pages(game, story, self._way_in, self.holders)
            self._server.publish(self._pages)
        self._save_seats()

    def owes_a_result(self) -> bool:
        """Tell the screens that gm is closing. True if a player's phone has missed the result."""
        return self._server.say_closed() and bool(self._story.result)

    def close(self) -> None:
        self._server.close()
        self._save_seats()

    def _save_seats(self) -> None:
        """So that each phone gets its own seat back after `gm resume`."""
        if not (pages := self._pages).journal:
            return
        seats = {} if pages.public["over"] else self._tokens.to_save(pages.journal, pages.roster)
        if seats != self._saved:
            Memory().replace("seats", seats)
            self._saved = seats


def _is_query(tapped: Command, game: Snapshot) -> bool:
    return any(choice.allows(tapped) for choice in game.offers(tapped.by).get(ASK, ()))
