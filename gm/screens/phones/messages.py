"""The messages to and from each phone or table view. docs/phones.md lists them."""

import asyncio
import contextlib
import json
import queue
import secrets
import time
from dataclasses import replace
from functools import partial
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from gm.core.commands import Command, Join
from gm.errors import GmError
from gm.host.snapshot import TIMELY
from gm.screens.inputs import Input, Tap
from gm.screens.phones.connections import Visit
from gm.screens.phones.earphone import Earphone
from gm.screens.phones.pages import Pages
from gm.screens.phones.seating import Screen, Seating
from gm.screens.phones.tokens import Tokens
from gm.settings import Preferences

Link = web.WebSocketResponse


class Messages:
    def __init__(
        self, inbox: queue.Queue[Input], pages: Pages, tokens: Tokens, preferences: Preferences
    ) -> None:
        self.seating = Seating(pages, tokens, self._post)
        self._inbox = inbox
        self._earphone = Earphone(preferences)
        self._links: set[Link] = set()

    @property
    def pages(self) -> Pages:
        return self.seating.pages

    async def attend(self, link: Link, visit: Visit) -> None:
        self.seating.screens.add(screen := Screen())
        self._links.add(link)
        visit.standing = screen.standing
        updates = asyncio.create_task(self._keep_fresh(screen, link))
        try:
            with contextlib.suppress(ConnectionError, TimeoutError, ValueError, RecursionError):
                while (message := await link.receive()).type == WSMsgType.TEXT:
                    await self._obey(screen, link, visit.address, json.loads(message.data))
                    await _empty_outbox(screen, link)
        finally:
            updates.cancel()
            self._links.discard(link)
            self.seating.screens.discard(screen)
            self._came_or_went(screen)
        await link.close(code=WSCloseCode.POLICY_VIOLATION)

    def reply(self, tapped: Command, text: str, refused: bool) -> None:
        """For the phone which that very command came from."""
        for screen in self.seating.screens:
            if screen.tapped is tapped:
                screen.reply = {"id": secrets.token_hex(4), "text": text, "refused": refused}

    async def say_closed(self) -> bool:
        """True if a player's phone has missed it."""
        self.seating.follow(self.pages.closed())
        return self.seating.anyone_away

    async def close(self) -> None:
        await self.say_closed()
        await asyncio.sleep(0.2)  # for that to go out
        await asyncio.gather(*(link.close() for link in list(self._links)))
        self._earphone.close()

    async def _keep_fresh(self, screen: Screen, link: Link) -> None:
        """A slow phone gets the latest state, never a backlog, and holds up nobody else."""
        with contextlib.suppress(ConnectionError):
            while await screen.stale.wait():
                screen.stale.clear()
                await _empty_outbox(screen, link)
                if screen.admitted:
                    await link.send_json(self._view(screen))

    def _view(self, screen: Screen) -> dict[str, Any]:
        pages, taken = self.pages, self.seating.tokens.taken
        named = pages.roster.named
        view = {**pages.view(), "seats": [[named(one), taken(one)] for one in pages.seats]}
        view["yet_to_look"] = named(self.seating.yet_to_look)
        if screen.watching:
            return {"type": "state", **view, **pages.table}
        seat = self.seating.seat_of(screen)
        view |= {"buttons": [button.drawn for button in seat.buttons], "reply": screen.reply}
        view["request"] = screen.request
        if screen.player:
            own = {"player": named(screen.player), "has_card": bool(seat.card), "note": seat.note}
            question = {"question": seat.question} if seat.question else {}
            return {"type": "state", **view, **own, **question, "given": seat.given}
        return {"type": "seats", **view, "seat_is_kept": bool(screen.old_token)}

    async def _obey(self, screen: Screen, link: Link, address: str, message: Any) -> None:
        seating, seat = self.seating, self.pages.seat(screen.player)
        is_phone = screen.admitted and not screen.watching
        match message:
            case {"type": "join" | "watch" as role, "code": str(code)} if not screen.admitted:
                if why := seating.tokens.refusal(code, address, time.monotonic()):
                    return screen.refuse(why)
                screen.admitted, screen.watching = True, role == "watch"
            case {"type": "return", "token": str(token)} if not screen.admitted:
                seating.come_back(screen, token)
                if not screen.admitted:
                    return screen.refuse("seat_lost")
                self._came_or_went(screen)
            case {"type": "sit", "player": str(name)} if is_phone and not screen.player:
                if player := seating.seat_named(name):
                    seating.sit(screen, player)
            case {"type": "leave"}:
                seating.leave(screen)
            case {"type": "tap"} if is_phone:
                self._tap(screen, message)
            case {"type": "card"} if seat.card:
                card = {"text": seat.card, "written": seat.written_card, "deal": self.pages.deal}
                await link.send_json({"type": "card", **card})
                return self._has_looked(screen)
            case {"type": "speak", "what": "card" | "board" as what} if screen.player:
                return await self._speak(screen, link, seat.card if what == "card" else None)
        screen.stale.set()
        return None

    def _tap(self, screen: Screen, tap: dict[str, Any]) -> None:
        pages, button = self.pages, self.seating.seat_of(screen).button(tap.get("button"))
        said = button and button.command(tap.get("picks"), tap.get("text"), screen.player)
        if not button or not said:
            return screen.refuse("too_late")
        # A name or a setting need not wait its turn, so that all can type at once.
        timely = button.group in TIMELY
        if timely and tap.get("turn") != pages.turn:
            return screen.refuse("too_late")
        name = None if screen.player else button.choice.typed
        if name and not self.seating.sign_up(screen, getattr(said, name)):
            return None
        said = replace(said, only_phone=self.seating.is_only_phone(screen))
        screen.tapped, screen.reply = said, None
        if isinstance(said, Join) and screen.player not in pages.seats and not pages.between_games:
            screen.request = "joining"
        too_late = partial(
            asyncio.get_running_loop().call_soon_threadsafe, screen.refuse, "too_late"
        )
        if not self._post(Tap(said, pages.host_turn if timely else None, too_late)):
            too_late()
        return None

    def _has_looked(self, screen: Screen) -> None:
        if screen.player and screen.player in self.seating.yet_to_look:
            self.seating.have_looked.add(screen.player)
            self.seating.show_all()

    def _came_or_went(self, screen: Screen) -> None:
        if (claim := self.pages.claim) and claim.player == screen.player:
            self.seating.show_all()  # who may answer it has changed

    async def _speak(self, screen: Screen, link: Link, card: str | None) -> None:
        player, pages = screen.player, self.pages
        names = [tile["name"] for tile in pages.public["board"] if not tile["marks"]]
        try:
            text = card or ", ".join(names)
            sound = await asyncio.to_thread(self._earphone.wav, text, pages.lang, bool(card))
        except GmError:
            return screen.refuse("no_voice")
        if screen.player == player:
            await link.send_bytes(sound)
            if card:
                self._has_looked(screen)
        return None

    def _post(self, item: Input) -> bool:
        with contextlib.suppress(queue.Full):
            self._inbox.put_nowait(item)
            return True
        return False


async def _empty_outbox(screen: Screen, link: Link) -> None:
    while screen.outbox:
        await link.send_json(screen.outbox.pop(0))
