"""The microphone and the loudspeaker, through sounddevice."""

import contextlib
import math
import sys
import time
from dataclasses import replace
from typing import Any

from gm.audio import devices, pulse
from gm.audio.capture import DEAD_SECONDS, Capture, Reference
from gm.audio.live import LiveDevice
from gm.audio.sound import (
    VOICE_RATE,
    Abilities,
    DeviceLost,
    Frame,
    MicrophoneDenied,
    Playback,
    Samples,
    resample,
)
from gm.errors import VoiceError

BLOCK_SECONDS = 0.02
LATENCY_SECONDS = 0.08  # twice this would save 1.5% of a core, and delay every answer
DENIED_SECONDS = 3  # of nothing but zeros, from the start. A Bluetooth headset may begin with some
HOST_ERROR = -9999  # PortAudio's paUnanticipatedHostError


class SoundCard(LiveDevice):
    abilities = Abilities()

    def __init__(self, mic: str | None, speaker: str | None) -> None:
        sd = devices.portaudio()
        self._sound: Playback | None = None
        self._played_at = time.monotonic()
        # Without the permission, a Mac gives zeros and no error. Elsewhere, zeros may be silence.
        self._denied_at = self._played_at + DENIED_SECONDS if sys.platform == "darwin" else math.inf
        self._streams = contextlib.ExitStack()
        speaks = False
        try:
            devices.rescan()
            # Many microphones refuse 16 kHz, so each device runs at its own rate.
            inputs = self._settings(devices.select(mic, outputs=False))
            outputs = self._settings(devices.select(speaker, outputs=True))
            source, served = devices.resolve(mic, outputs=False) if mic else ("", False)
            self._source, self._source_seen_at = source if served else None, time.monotonic()
            self._capture = Capture(inputs["samplerate"], "the microphone")
            self._rate = outputs["samplerate"]
            self._reference = Reference(self._rate)
            self._name = sd.query_devices(outputs["device"])["name"]
            self._start(sd.OutputStream(callback=self._fill, **outputs))
            speaks = True
            self._start(sd.InputStream(callback=self._record, **inputs))
        except sd.PortAudioError as error:
            self.close()
            if speaks and sys.platform == "win32" and HOST_ERROR in error.args:
                raise MicrophoneDenied(
                    "Windows refuses the microphone: in Settings, Privacy & security, Microphone, "
                    "let desktop apps access it"
                ) from error
            raise VoiceError(
                f"cannot open the microphone or the loudspeaker ({error.args[0]}): "
                "close what else uses them, or choose others with --mic and --speaker"
            ) from error
        self._own_streams = set(pulse.own_streams())

    def read(self) -> Frame:
        try:
            frame = self._capture.read()
            self._check_source(frame.time)
        except DeviceLost as lost:
            lost.can_speak = time.monotonic() - self._played_at < 1
            raise
        if frame.time - self._played_at > DEAD_SECONDS:
            raise DeviceLost("the loudspeaker takes no sound: check its connection")
        if frame.samples.any():
            self._denied_at = math.inf
        return replace(frame, muted="denied_by_macos") if frame.time > self._denied_at else frame

    def play(self, sound: Samples) -> Playback:
        self._sound = Playback(resample(sound, VOICE_RATE, self._rate))
        return self._sound

    def close(self) -> None:
        self._streams.close()

    def _start(self, stream: Any) -> None:
        self._streams.callback(stream.close)
        stream.start()

    def _check_source(self, now: float) -> None:
        """When a microphone is unplugged, the sound server switches source with no error."""
        if self._source and now - self._source_seen_at > DEAD_SECONDS:
            self._source_seen_at = now
            if self._source not in pulse.devices(outputs=False):
                raise DeviceLost(f"the microphone {self._source} is gone: connect it again")

    def _loudspeaker(self) -> str:
        """Where the table's sound goes just now: the server may have moved it."""
        sinks = [sink for index, sink in pulse.own_streams().items() if index in self._own_streams]
        return sinks[0] if sinks else str(self._name)

    @staticmethod
    def _settings(index: int) -> dict[str, Any]:
        rate = devices.portaudio().query_devices(index)["default_samplerate"]
        return {
            "device": index,
            "samplerate": rate,
            "channels": 1,
            "dtype": "float32",
            "blocksize": round(rate * BLOCK_SECONDS),
            "latency": LATENCY_SECONDS,
        }

    # An exception in a callback stops its stream with no error, so these two are kept simple.

    def _record(self, block: Any, _size: int, _time: Any, status: Any) -> None:
        self._capture.gap |= status.input_overflow
        self._capture.add(block[:, 0].copy(), self._reference)

    def _fill(self, block: Any, size: int, *_: Any) -> None:
        self._played_at = time.monotonic()
        block.fill(0)
        if (sound := self._sound) and sound.ends_at == math.inf:
            part = sound.take(size if sound.goes_on else 0)
            block[: len(part), 0] = part
            if not sound.goes_on:
                sound.ends_at = self._played_at + LATENCY_SECONDS
        self._reference.add(block[:, 0].copy())
