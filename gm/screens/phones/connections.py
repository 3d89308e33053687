"""Accepts connections up to a limit, and closes those that never show a code or a token."""

import asyncio
import socket
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

MAX_CONNECTIONS = 120  # a Mac lets a process open 256 files
IDLE_SECONDS = 10  # to ask for a page, or to show a code or a token
STRANGER, GUEST, PLAYER = range(3)  # a guest knows the code; a player has a seat too


@dataclass
class Visit:
    address: str
    active_at: float
    standing: Callable[[], int] = lambda: STRANGER


class Connections:
    def __init__(self, protocol: Callable[[], asyncio.Protocol]) -> None:
        self._protocol = protocol
        self._visits: dict[asyncio.Transport, Visit] = {}

    def visit(self, transport: asyncio.Transport | None) -> Visit:
        """One that has just ended gets a blank."""
        return (transport and self._visits.get(transport)) or Visit("", 0)

    async def admit(self, listener: socket.socket) -> None:
        """One at a time. asyncio's own server takes all comers before any can be counted."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        with listener:
            while True:
                try:
                    link, (address, *_) = await loop.sock_accept(listener)
                    transport, _ = await loop.connect_accepted_socket(self._protocol, link)
                except OSError:  # it hung up first, or no more files can be opened
                    await asyncio.sleep(0.05)
                    continue
                self._visits[transport] = Visit(address, time.monotonic())
                self._make_room()

    async def close_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            long_ago = time.monotonic() - IDLE_SECONDS
            for transport, visit in [*self._visits.items()]:
                if visit.standing() == STRANGER and visit.active_at < long_ago:
                    self._close(transport)

    def _make_room(self) -> None:
        """Out goes the oldest stranger from the busiest address, so that a newcomer gets in."""
        if len(self._visits) > MAX_CONNECTIONS:
            for transport in [one for one in self._visits if one.is_closing()]:
                self._close(transport)
        if len(self._visits) > MAX_CONNECTIONS:
            crowd = Counter(visit.address for visit in self._visits.values())

            def claim(transport: asyncio.Transport) -> tuple[int, int, float]:
                visit = self._visits[transport]
                return visit.standing(), -crowd[visit.address], visit.active_at

            self._close(min(self._visits, key=claim))

    def _close(self, transport: asyncio.Transport) -> None:
        del self._visits[transport]
        transport.abort()
