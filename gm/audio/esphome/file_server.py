"""The HTTP server that a device fetches its sounds from. The API only carries their URLs."""

import asyncio
import contextlib
import io
import logging
import secrets
import socket
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import soundfile
from aiohttp import web

from gm.audio.sound import VOICE_RATE, Samples, resample

USUAL_PORT = 8008  # so that a firewall can be opened for it
MAX_CONNECTIONS = 16


class Codec(NamedTuple):
    container: str
    subtype: str
    content_type: str


CODECS = {
    "flac": Codec("FLAC", "PCM_16", "audio/flac"),
    "wav": Codec("WAV", "PCM_16", "audio/wav"),
    "mp3": Codec("MP3", "MPEG_LAYER_III", "audio/mpeg"),
    "opus": Codec("OGG", "OPUS", "audio/ogg; codecs=opus"),
}


@dataclass(frozen=True)
class SoundFormat:
    codec: str = "wav"
    rate: int = 48_000
    channels: int = 1

    def encode(self, sound: Samples) -> bytes:
        samples = np.clip(resample(sound, VOICE_RATE, self.rate), -1, 1)
        file, codec = io.BytesIO(), CODECS[self.codec]
        channels = np.tile(samples[:, None], self.channels)
        soundfile.write(file, channels, self.rate, codec.subtype, format=codec.container)
        return file.getvalue()


@dataclass
class Offer:
    url: str
    body: bytes
    seconds: float
    fetched_at: float | None = None


class FileServer:
    """Serves a sound only while that is being played, at an address that cannot be guessed."""

    def __init__(self, address: str, sound_format: SoundFormat) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            self._socket = socket.create_server((address, USUAL_PORT), family=family)
        except OSError:
            self._socket = socket.create_server((address, 0), family=family)
        host = f"[{address}]" if ":" in address else address
        self.where = f"{host}:{self._socket.getsockname()[1]}"
        self._format = sound_format
        self._offers: dict[str, Offer] = {}

    async def __aenter__(self) -> Self:
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # it logs malformed requests
        self._http = web.Server(self._answer, access_log=None)
        loop = asyncio.get_running_loop()
        self._listener = await loop.create_server(self._accept, sock=self._socket)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        for connection in self._http.connections:
            connection.force_close()

    @contextlib.contextmanager
    def offering(self, sound: Samples) -> Iterator[Offer]:
        path = f"/{secrets.token_urlsafe(24)}.{self._format.codec}"
        body, seconds = self._format.encode(sound), len(sound) / VOICE_RATE
        self._offers[path] = Offer(f"http://{self.where}{path}", body, seconds)
        try:
            yield self._offers[path]
        finally:
            del self._offers[path]

    def _accept(self) -> asyncio.Protocol:
        """The oldest connections give way, so that idle ones cannot keep the device out."""
        for connection in self._http.connections[:-MAX_CONNECTIONS]:
            connection.force_close()
        return self._http()

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        offer = self._offers.get(request.path)
        if not offer or request.method not in ("GET", "HEAD"):
            return web.Response(status=404)
        if request.method == "GET":
            offer.fetched_at = offer.fetched_at or time.monotonic()
        content_type = CODECS[self._format.codec].content_type
        return web.Response(body=offer.body, headers={"Content-Type": content_type})
