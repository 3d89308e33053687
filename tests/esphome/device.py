"""Runs the firmware on loopback, and plays the part of its board: see board/board.h."""

import asyncio
import contextlib
import io
import os
import socket
import subprocess
import threading
import time
import urllib.request

from aioesphomeapi import APIClient

from gm.audio.sound import FRAME, RATE, read_sound, to_pcm

ECHO = 0.3  # how much of the loudspeaker the microphone hears
BUFFERED = 0.2  # seconds that are still to be heard when the player reports the end
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url):
    with _direct.open(url, timeout=5) as reply:
        return reply.read()


class Device:
    def __init__(self, program, folder):
        self.one_bus = False  # it cannot play while it records
        self.firewalled = False  # it cannot fetch
        self.recording = False
        self.light = "dark"
        self.urls, self.files, self.seconds_played = [], [], 0
        self._program, self._folder = program, folder
        self._stopped = threading.Event()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.uri = f"esphome://127.0.0.1:{self.port}"

    def start(self, **environment):
        microphone, room = os.pipe()
        self._room = os.fdopen(room, "wb", buffering=0)
        own = {"PORT": self.port, "ROOM": microphone, "ESPHOME_PREFDIR": self._folder}
        own |= environment
        self.process = subprocess.Popen(
            self._program,
            env={name: str(value) for name, value in own.items()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            pass_fds=[microphone],
        )
        os.close(microphone)
        threading.Thread(target=self._obey, args=(self.process,), daemon=True).start()
        while True:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return
            assert self.process.poll() is None
            time.sleep(0.05)

    def kill(self):
        self._stopped.set()
        self.process.kill()
        self.process.wait()
        self._room.close()

    def press_button(self):
        self._event(b"b")

    def flip_mute_switch(self):
        self._event(b"m")

    def switch_music(self):
        self._event(b"p")

    def set_key(self, key):
        """As Home Assistant does when it adopts a device."""

        async def adopt():
            client = APIClient("127.0.0.1", self.port)
            await client.connect(login=True)
            assert await client.noise_encryption_set_key(key.encode())
            await client.disconnect()

        asyncio.run(adopt())
        self.kill()
        self.start()

    def speak(self, samples):
        """A player speaks in the room."""
        ends_at = time.monotonic() + len(samples) / RATE
        self._room.write(to_pcm(samples))
        time.sleep(max(0, ends_at - time.monotonic()))

    def _event(self, letter):
        self.process.stdin.write(letter)

    def _obey(self, process):
        for line in process.stdout:
            match line.decode().split():
                case ["mic", state]:
                    self.recording = state == "on"
                case ["light", state]:
                    self.light = state
                case ["stop"]:
                    self._stopped.set()
                case ["play", url]:
                    self._stopped.set()
                    self._stopped = stopped = threading.Event()
                    self.urls.append(url)
                    threading.Thread(target=self._play, args=(url, stopped), daemon=True).start()

    def _play(self, url, stopped):
        if self.firewalled:
            return
        with contextlib.suppress(OSError, ValueError):  # not found, or switched off meanwhile
            self.files.append(file := fetch(url))
            sound = read_sound(io.BytesIO(file))
            while self.one_bus and self.recording and not stopped.wait(0.02):
                pass
            began, reported = time.monotonic(), False
            for start in range(0, len(sound), 4 * FRAME):
                if stopped.is_set():
                    return
                if not reported and len(sound) - start <= max(BUFFERED * RATE, 4 * FRAME):
                    reported = True
                    self._event(b"e")
                self._room.write(to_pcm(block := ECHO * sound[start : start + 4 * FRAME]))
                self.seconds_played += len(block) / RATE
                time.sleep(max(0, began + (start + len(block)) / RATE - time.monotonic()))
            return
        if not stopped.is_set():
            with contextlib.suppress(OSError):
                self._event(b"e")
