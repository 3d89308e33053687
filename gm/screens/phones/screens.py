"""The talk with each phone or table view. docs/phones.md lists the messages."""

import asyncio
import contextlib
import json
import queue
import time
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from gm.errors import GmError
from gm.games.base import event
from gm.screens.inputs import Input, News, Tap
from gm.screens.phones.door import GUEST, PLAYER, STRANGER, Visit
from gm.screens.phones.reader import Reader
from gm.screens.phones.seats import Seats
from gm.screens.phones.views import Seat, Snapshot
from gm.settings import Preferences


@dataclass(eq=False)
class Screen:
    link: web.WebSocketResponse
    address: str
    admitted: bool = False  # it knows the code
    watching: bool = False  # it is a table view
    player: str | None = None
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    def standing(self) -> int:
        return PLAYER if self.player else GUEST if self.admitted else STRANGER


class Screens:
    def __init__(
        self, inbox: queue.Queue[Input], snapshot: Snapshot, preferences: Preferences
    ) -> None:
        self.seats, self.snapshot = Seats(), snapshot
        self._inbox = inbox
        self._reader = Reader(preferences)
        self._screens: set[Screen] = set()

    def publish(self, snapshot: Snapshot) -> None:
        if renamed := snapshot.renamed_since(self.snapshot):
            self._follow(*renamed)
        self.snapshot = snapshot
        for screen in self._screens:
            screen.stale.set()

    def _follow(self, old: str, new: str) -> None:
        """A phone keeps its seat, and no other phone gains that card."""
        self.seats.rename(old, new)
        for screen in self._screens:
            screen.player = {new: None, old: new}.get(screen.player or "", screen.player)

    async def attend(self, link: web.WebSocketResponse, visit: Visit) -> None:
        self._screens.add(screen := Screen(link, visit.address))
        visit.standing = screen.standing
        updates = asyncio.create_task(self._keep_fresh(screen))
        try:
            with contextlib.suppress(ConnectionError, TimeoutError, ValueError, RecursionError):
                while True:
                    message = await link.receive()
                    if message.type != WSMsgType.TEXT:
                        break
                    await self._obey(screen, json.loads(message.data))
        finally:
            updates.cancel()
            self._screens.discard(screen)
        await link.close(code=WSCloseCode.POLICY_VIOLATION)

    async def close(self) -> None:
        await asyncio.sleep(0.2)  # for the last state to go out
        await asyncio.gather(*(screen.link.close() for screen in list(self._screens)))
        self._reader.close()

    async def _keep_fresh(self, screen: Screen) -> None:
        """A slow phone gets the latest state, never a backlog, and holds up nobody else."""
        with contextlib.suppress(ConnectionError):
            while await screen.stale.wait():
                screen.stale.clear()
                seats = [[name, self.seats.taken(name)] for name in self.snapshot.seats]
                if screen.player or screen.watching:
                    view = self.snapshot.view(screen.player)
                    await screen.link.send_json({**view, "seats": seats})
                elif screen.admitted:
                    await screen.link.send_json({"type": "seats", "seats": seats})

    async def _obey(self, screen: Screen, message: Any) -> None:
        seat = self.snapshot.seats.get(screen.player or "", Seat())
        match message:
            case {"type": "join" | "watch" as role, "code": str(code)} if not screen.admitted:
                if why := self.seats.refusal(code, screen.address, time.monotonic()):
                    return await _refuse(screen, why)
                screen.admitted, screen.watching = True, role == "watch"
            case {"type": "return", "token": str(token)} if not screen.admitted:
                if not (player := self.seats.holder(token)):
                    return await _refuse(screen, "seat_lost")
                screen.admitted, screen.player = True, player
            case {"type": "sit", "player": str(player)} if screen.admitted and not screen.player:
                await self._sit(screen, player)
            case {"type": "leave"}:
                screen.player = None
            case {"type": "tap", "turn": turn, "button": index, "picks": picks} if screen.player:
                intent = seat.intent(index, picks) if turn == self.snapshot.turn else None
                if not intent or not self._post(Tap(intent, self.snapshot.host_turn)):
                    await _refuse(screen, "too_late")
            case {"type": "card"} if seat.card:
                card = {"type": "card", "text": seat.card, "deal": self.snapshot.public["deal"]}
                return await screen.link.send_json(card)
            case {"type": "speak", "what": "card" | "board" as what} if screen.player:
                return await self._speak(screen, seat.card if what == "card" else None)
        screen.stale.set()
        return None

    async def _sit(self, screen: Screen, player: str) -> None:
        if player not in self.snapshot.seats:
            return
        kind = "moved" if self.seats.taken(player) else "seated"
        if not self._post(News(event("seat", kind=kind, player=player))):
            return  # no seat changes hands unannounced
        ousted = [other for other in self._screens if other.player == player]
        for other in ousted:
            other.player, other.admitted = None, False
        screen.player = player
        await screen.link.send_json({"type": "seated", "token": self.seats.give(player)})
        self.publish(self.snapshot)
        for other in ousted:
            with contextlib.suppress(ConnectionError):
                await _refuse(other, "seat_lost")

    async def _speak(self, screen: Screen, card: str | None) -> None:
        player, snapshot = screen.player, self.snapshot
        names = [tile["name"] for tile in snapshot.public["board"] if not tile["marks"]]
        try:
            text = card or ", ".join(names)
            sound = await asyncio.to_thread(self._reader.wav, text, snapshot.lang, bool(card))
        except GmError:
            return await _refuse(screen, "no_voice")
        if screen.player == player:
            await screen.link.send_bytes(sound)
        return None

    def _post(self, item: Input) -> bool:
        with contextlib.suppress(queue.Full):
            self._inbox.put_nowait(item)
            return True
        return False


async def _refuse(screen: Screen, why: str) -> None:
    await screen.link.send_json({"type": "refused", "why": why})
