"""A Wyoming satellite as the microphone and the loudspeaker."""

import contextlib
import queue
import socket
import threading
import time
from typing import BinaryIO, cast
from urllib.parse import urlsplit

import numpy as np
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, read_event, write_event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.satellite import RunSatellite

from gm.audio.capture import Capture
from gm.audio.live import LiveDevice
from gm.audio.sound import RATE, VOICE_RATE, Abilities, Frame, Playback, Samples, to_pcm
from gm.errors import UsageError, VoiceError

USUAL_PORT = 10700
TIMEOUT_SECONDS = 3
CHUNK_SECONDS = 0.05
AHEAD_SECONDS = 0.4  # sound that has been sent cannot be cancelled, so little is sent ahead
LATENCY_SECONDS = 0.25  # for the satellite to play a sound, and for its echo to come back


class WyomingSatellite(LiveDevice):
    def __init__(self, uri: str) -> None:
        self._what = f"the satellite at {uri}"
        try:
            self._socket = socket.create_connection(_address(uri), TIMEOUT_SECONDS)
        except OSError as error:
            raise VoiceError(
                f"cannot reach {self._what} ({error.strerror or error}): "
                "check that it is on, and its address"
            ) from error
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._writer = cast(BinaryIO, self._socket.makefile("wb"))
        self._sending = threading.Lock()
        self._capture = Capture(RATE, self._what)
        self._sounds: queue.SimpleQueue[Playback | None] = queue.SimpleQueue()
        self._alive = threading.Event()
        self._played = threading.Event()
        self.abilities = Abilities(reports_end=False)  # newer satellites do: see _receive
        self._send(Describe().event())
        self._send(RunSatellite().event())
        for work in (self._receive, self._play_sounds):
            threading.Thread(target=work, name="satellite", daemon=True).start()
        if not self._alive.wait(TIMEOUT_SECONDS):
            self.close()
            raise VoiceError(
                f"{self._what} sends no sound: run it with a microphone, "
                "with no wake word or VAD, and with no other controller"
            )

    def read(self) -> Frame:
        return self._capture.read()

    def play(self, sound: Samples) -> Playback:
        self._sounds.put(playing := Playback(sound))
        return playing

    def close(self) -> None:
        self._sounds.put(None)
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        with self._sending, contextlib.suppress(OSError):
            self._writer.close()
        self._socket.close()

    def _receive(self) -> None:
        # Whatever goes wrong, the sound stops coming, and `read` reports that.
        with contextlib.suppress(Exception), self._socket.makefile("rb") as reader:
            while event := read_event(cast(BinaryIO, reader)):
                if AudioChunk.is_type(event.type):
                    self._record(AudioChunk.from_event(event))
                elif Ping.is_type(event.type):
                    self._send(Pong(Ping.from_event(event).text).event())
                elif event.type == "played":
                    self.abilities = Abilities(reports_end=True)
                    self._played.set()

    def _record(self, chunk: AudioChunk) -> None:
        samples = np.frombuffer(chunk.audio, f"<i{chunk.width}") / 2 ** (8 * chunk.width - 1)
        self._capture.set_rate(chunk.rate)
        self._capture.add(samples.reshape(-1, chunk.channels).mean(axis=1).astype(np.float32))
        self._alive.set()

    def _play_sounds(self) -> None:
        size = round(CHUNK_SECONDS * VOICE_RATE)
        while sound := self._sounds.get():
            self._played.clear()
            self._send(AudioStart(VOICE_RATE, 2, 1).event())
            sent_until = time.monotonic()
            while sound.goes_on:
                part = sound.take(size)
                self._send(AudioChunk(VOICE_RATE, 2, 1, to_pcm(part)).event())
                sent_until += len(part) / VOICE_RATE
                time.sleep(max(0, sent_until - AHEAD_SECONDS - time.monotonic()))
            self._send(AudioStop().event())
            if self.abilities.reports_end and not sound.cancelled:
                self._played.wait(TIMEOUT_SECONDS)
                sent_until += LATENCY_SECONDS  # where there is no report, the loop allows for it
            sound.ends_at = max(sent_until, time.monotonic())

    def _send(self, event: Event) -> None:
        with self._sending, contextlib.suppress(OSError, ValueError):
            write_event(event, self._writer)


def _address(uri: str) -> tuple[str, int]:
    with contextlib.suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname:
            return parts.hostname, parts.port or USUAL_PORT
    raise UsageError(
        f"{uri!r} is no satellite's address: write tcp://HOST:PORT or esphome://HOST[:PORT]"
    )
