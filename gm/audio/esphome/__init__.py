"""An ESPHome voice device as the microphone and the loudspeaker. It needs the `esphome` extra."""

import asyncio
import contextlib
import threading

from aioesphomeapi import APIConnectionError

from gm.audio.esphome.assistant import Assistant
from gm.audio.esphome.connection import Address, connected
from gm.audio.esphome.file_server import FileServer
from gm.audio.esphome.microphone import Microphone
from gm.audio.live import LiveDevice
from gm.audio.sound import Abilities, DeviceLost, Frame, Playback, Samples
from gm.errors import GmError

CLOSING_SECONDS = 2


class EsphomeSatellite(LiveDevice):
    """aioesphomeapi is asynchronous, so the connection lives on a thread of its own."""

    def __init__(self, uri: str, key: str | None = None) -> None:
        address = Address.parse(uri)
        self._microphone = Microphone(str(address))
        self._assistant: Assistant
        self._failure: GmError | None = None
        self._settled = threading.Event()  # set once the connection works, or has failed
        self._thread = threading.Thread(
            target=asyncio.run, args=(self._run(address, key),), name="satellite", daemon=True
        )
        self._thread.start()
        self._settled.wait()
        if self._failure:
            raise self._failure

    @property
    def abilities(self) -> Abilities:
        return self._assistant.abilities

    def read(self) -> Frame:
        try:
            return self._microphone.read()
        except DeviceLost as silent:
            raise DeviceLost(str(self._failure or silent)) from None

    def play(self, sound: Samples) -> Playback:
        self._assistant.sounds.append(playing := Playback(sound))
        return playing

    def close(self) -> None:
        with contextlib.suppress(RuntimeError):  # its loop has already ended
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(CLOSING_SECONDS)

    async def _run(self, address: Address, key: str | None) -> None:
        self._loop = asyncio.get_running_loop()
        self._task = asyncio.create_task(self._host_device(address, key))
        failure: GmError = DeviceLost(f"lost {address}: check its power and its Wi-Fi")
        try:
            with contextlib.suppress(APIConnectionError, OSError, asyncio.CancelledError):
                await self._task
        except GmError as error:
            failure = error
        finally:
            self._failure = failure
            self._settled.set()

    async def _host_device(self, address: Address, key: str | None) -> None:
        async with (
            connected(address, key) as device,
            FileServer(device.our_address, device.sound_format) as server,
        ):
            self._assistant = Assistant(device, server, self._microphone)
            with self._assistant.subscribed():
                await self._assistant.begin()
                self._settled.set()
                await self._assistant.run()
