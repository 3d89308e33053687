"""Text to samples, through the worker process, with a time-out and a cache."""

import contextlib
import io
import queue
import sys
import threading
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples, read_sound
from gm.child import Child
from gm.errors import GmError, NoSuchVoice, VoiceError
from gm.files import read_yaml
from gm.files.located import as_list
from gm.speaking import worker

CARD_SECONDS = 8  # at the usual speed
TIMEOUT_SECONDS = 8
LOAD_SECONDS = 40  # for a first line by Piper, whose model is slow to load on a small machine
CACHE_SAMPLES = 180 * VOICE_RATE  # 16 MB
_TRIAL = "1"
CURE = {
    "linux": "install espeak-ng (on Debian: sudo apt install espeak-ng)",
    "darwin": "add a voice in System Settings, Accessibility, Spoken Content",
    # The Speech page of Settings can add a OneCore voice alone, which SAPI 5 does not list.
    "win32": "add the language with its text-to-speech, in Settings, Time & language, Language",
}


class Synthesizer:
    def __init__(
        self, lang: str, piper: Path | None = None, system_voice: str | None = None
    ) -> None:
        self._voices = as_list(read_yaml(f"voices/{lang}/voice.yaml")["system"], "system") or [lang]
        self._piper, self._system_voice = piper, system_voice
        self._worker: Child | None = None
        self._lock = threading.Lock()  # one request at a time
        self._cache: OrderedDict[tuple[str, float], Samples] = OrderedDict()
        self._ahead: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._closed = False
        self._failure: VoiceError | None = None
        threading.Thread(target=self._render_ahead, name="speech ahead", daemon=True).start()

    @property
    def name(self) -> str:
        return f"Piper, {self._piper.stem}" if self._piper else "the system's"

    def system_voices(self) -> list[str]:
        """Those that speak the language, the one in use first."""
        with self._lock:
            try:
                return list(self._ask(None, 1))
            except VoiceError as error:
                self._stop_worker()
                raise _with_cure(error) from error

    def speech(self, text: str, speed: float) -> Samples:
        """For what the whole table may hear: it is cached."""
        key = text, speed
        if (sound := self._cache.get(key)) is not None:
            return sound
        known_failure = self._failure
        with self._lock:
            if self._failure and self._failure is not known_failure:
                raise self._failure  # rendering ahead hung, and the table has waited as long
            if key not in self._cache:
                self._cache[key] = self._render(text, speed)
                while len(self._cache) > 1 and sum(map(len, self._cache.values())) > CACHE_SAMPLES:
                    self._cache.popitem(last=False)
            return self._cache[key]

    def secret(self, text: str, speed: float) -> Samples:
        with self._lock:
            return self._render(text, speed)

    def card(self, text: str, speed: float) -> Samples:
        """A secret, as long as any other card."""
        length = round(CARD_SECONDS / speed * VOICE_RATE)
        sound = self.secret(text, speed)
        if len(sound) > length:
            sound = self.secret(text, speed * 1.1 * len(sound) / length)[:length]
        return np.pad(sound, (0, length - len(sound)))

    def prepare(self, texts: Iterable[str], speed: float) -> None:
        """Render these in the background, in place of those that were waiting."""
        with contextlib.suppress(queue.Empty):
            while True:
                self._ahead.get_nowait()
        for text in texts:
            self._ahead.put((text, speed))

    def warm_up(self) -> None:
        self.prepare([_TRIAL], 1)

    def check(self) -> None:
        """Raises VoiceError unless there is a working voice."""
        if not len(self.speech(_TRIAL, 1)):
            raise VoiceError(f"the voice makes no sound: {CURE.get(sys.platform, CURE['linux'])}")

    def close(self) -> None:
        self._closed = True
        self._ahead.put(None)
        self._stop_worker()  # or the lock might be long in coming
        with self._lock:
            self._stop_worker()

    def _render_ahead(self) -> None:
        while request := self._ahead.get():
            with contextlib.suppress(GmError):  # it comes up again if the line is needed
                self.speech(*request)

    def _render(self, text: str, speed: float) -> Samples:
        if self._closed:
            raise VoiceError("the voice is closed")
        try:
            return _trimmed(read_sound(io.BytesIO(self._ask(text, speed)), VOICE_RATE))
        except GmError as error:
            self._stop_worker()
            if self._closed:  # that is what killed the worker
                raise
            if not self._piper:
                self._failure = _with_cure(error)
                raise self._failure from error
            print(f"gm: Piper failed ({error}): using the system's voice", file=sys.stderr)
            self._piper = None
            return self._render(text, speed)

    def _ask(self, text: str | None, speed: float) -> Any:
        seconds = LOAD_SECONDS if self._piper and not self._worker else TIMEOUT_SECONDS
        child = self._worker = self._worker or Child(worker.__name__)
        request = worker.Request(text, speed, tuple(self._voices), self._system_voice, self._piper)
        return child.ask(request, seconds=seconds)

    def _stop_worker(self) -> None:
        child, self._worker = self._worker, None
        if child:
            child.stop()


def _with_cure(error: GmError) -> VoiceError:
    if isinstance(error, NoSuchVoice):
        return VoiceError(f"{error}: set system_voice to one of `gm voices`")
    return VoiceError(f"the voice does not work ({error}): {CURE.get(sys.platform, CURE['linux'])}")


def _trimmed(sound: Samples) -> Samples:
    """Without the silence at either end, and at the same level whatever the voice."""
    peak = np.abs(sound).max(initial=0)
    if not peak:
        return sound[:0]
    loud = np.flatnonzero(np.abs(sound) > peak / 200)
    return np.asarray(sound[loud[0] : loud[-1] + 1] * (0.95 / peak), np.float32)
