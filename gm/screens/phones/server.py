"""The web server, on a thread of its own: a few files, and one WebSocket for each screen."""

import asyncio
import contextlib
import ipaddress
import logging
import queue
import socket
import threading
import time
from collections import ChainMap
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import web

from gm.core.commands import Command
from gm.errors import GmError, UsageError
from gm.files import SHIPPED, read_yaml
from gm.screens.inputs import Input
from gm.screens.phones.connections import Connections
from gm.screens.phones.messages import Messages
from gm.screens.phones.network import LOOPBACK
from gm.screens.phones.pages import Pages, SeatClaim
from gm.screens.phones.tokens import Tokens
from gm.settings import Preferences

USUAL_PORT = 8007
MAX_MESSAGE = 2048  # bytes
PAGE = Path(__file__).parent / "page"
KINDS = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
FILES = {
    "/": PAGE / "phone.html",
    "/table": PAGE / "table.html",
    **{f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in KINDS.keys() - {".html"}},
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; media-src blob:; "
        "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Checked at each visit. A browser may still bring a tab back from its copy once gm has gone.
    "Cache-Control": "no-cache",
}
T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    def __init__(
        self,
        inbox: queue.Queue[Input],
        lang: str,
        preferences: Preferences,
        tokens: Tokens,
        address: str,
        ports: Sequence[int],
    ) -> None:
        self._address = address
        self._messages = Messages(inbox, Pages(lang), tokens, preferences)
        listeners = [_listen_on_first(address, ports)]
        self.port: int = listeners[0].getsockname()[1]
        with contextlib.suppress(GmError):  # for a table view on this very computer
            listeners.append(_listen(LOOPBACK, self.port))
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # it logs malformed requests
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="phones", daemon=True).start()
        self._runner = self._wait(self._start(listeners))

    def publish(self, pages: Pages) -> None:
        self._loop.call_soon_threadsafe(self._messages.seating.follow, pages)

    def grant(self, claim: SeatClaim) -> None:
        self._loop.call_soon_threadsafe(self._messages.seating.grant, claim)

    def reply(self, tapped: Command, text: str, refused: bool) -> None:
        self._loop.call_soon_threadsafe(self._messages.reply, tapped, text, refused)

    def say_closed(self) -> bool:
        """True if a player's phone has missed it."""
        return self._wait(self._messages.say_closed())

    def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            self._wait(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(timeout=5)

    async def _start(self, listeners: list[socket.socket]) -> web.AppRunner:
        @web.middleware
        async def only_our_pages(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._is_ours(request):
                raise web.HTTPForbidden
            self._connections.visit(request.transport).active_at = time.monotonic()
            return await handler(request)

        app = web.Application(middlewares=[only_our_pages], client_max_size=MAX_MESSAGE)
        app.add_routes([web.get(path, _file) for path in FILES])
        app.add_routes([web.get("/words.json", self._words), web.get("/ws", self._socket)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        assert runner.server
        self._connections = Connections(runner.server)
        work = [self._connections.close_idle(), *map(self._connections.admit, listeners)]
        self._tasks = [*map(asyncio.create_task, work)]
        return runner

    async def _stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._messages.close()
        await self._runner.cleanup()

    def _is_ours(self, request: web.Request) -> bool:
        """Another site's page has its own origin or, by DNS rebinding, its own name for us."""
        name = request.host.rpartition(":")[0].lower() or request.host
        known = name in ("localhost", self._address.lower()) or name.endswith(".local")
        with contextlib.suppress(ValueError):
            known = bool(ipaddress.ip_address(name))
        own = f"http://{request.host}"
        return known and request.headers.get("Origin", own) == own

    async def _words(self, request: web.Request) -> web.Response:
        lang = self._messages.pages.lang
        added = (path.stem for path in (SHIPPED / "voices" / lang).glob("*.page.yaml"))
        files = (read_yaml(f"voices/{lang}/{name}.yaml") for name in ("table-view", "page", *added))
        return web.json_response(dict(ChainMap({"lang": lang}, *files)), headers=HEADERS)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        link = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE, heartbeat=20, compress=False, timeout=1
        )
        await link.prepare(request)
        await self._messages.attend(link, self._connections.visit(request.transport))
        return link


async def _file(request: web.Request) -> web.Response:
    path = FILES[request.path]
    body, kind = path.read_bytes(), KINDS[path.suffix]
    charset = "utf-8" if kind.startswith("text/") else None
    return web.Response(body=body, content_type=kind, charset=charset, headers=HEADERS)


def _listen_on_first(address: str, ports: Sequence[int]) -> socket.socket:
    for port in ports[:-1]:
        with contextlib.suppress(GmError):
            return _listen(address, port)
    return _listen(address, ports[-1])


def _listen(address: str, port: int) -> socket.socket:
    if not 0 <= port < 2**16:
        raise UsageError(f"there is no port {port}: choose from 0 to 65535")
    try:
        return socket.create_server((address, port))
    except OSError as error:
        raise GmError(
            f"cannot serve phones on {address}:{port} ({error.strerror}): "
            "choose another --port or --address"
        ) from error
