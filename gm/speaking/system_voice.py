"""The system's voices, through pyttsx3: espeak on Linux, and those of macOS and Windows."""

import contextlib
import io
import locale
import os
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gm.audio.sound import VOICE_RATE, Samples, read_sound
from gm.errors import NoSuchVoice

USUAL_RATE = 175  # words per minute
# What Apple's identifiers tell of a voice, best first. Any other voice is middling.
GRADES = {
    -2: r"\.premium\b",
    -1: r"\.enhanced\b",
    1: r"\.eloquence\.|\.voice\.(Agnes|Bruce|Fred|Junior|Kathy|Princess|Ralph)$",
    2: r"\.voice\.(Albert|BadNews|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|GoodNews|Hysterical"
    r"|Organ|Trinoids|Whisper|Zarvox)$",
}


class Voice(NamedTuple):
    id: str
    name: str
    languages: list[str]


@dataclass(frozen=True)
class SystemVoice:
    tags: tuple[str, ...]  # of the voices that speak the language, best first
    wanted: str | None = None  # the name that the settings ask for

    def names(self) -> list[str]:
        """Of the voices that speak the language, this one first."""
        return [voice.name for voice in _engine(self.tags, self.wanted)[-1]]

    def render(self, text: str, speed: float) -> Samples:
        if sys.platform != "linux":
            _engine.cache_clear()  # elsewhere an engine is reported to speak only once
        engine, finished, _ = _engine(self.tags, self.wanted)
        engine.setProperty("rate", round(USUAL_RATE * speed))
        _settle(engine)
        finished.clear()
        with _scratch_file() as path:
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            if sys.platform == "linux":
                finished.wait()  # espeak returns before the file is whole
            _settle(engine)
            return read_sound(io.BytesIO(path.read_bytes()), VOICE_RATE)


def _settle(engine: Any) -> None:
    """espeak works in a thread, and runAndWait cancels what that has yet to do, a new rate too."""
    if sys.platform == "linux":
        from pyttsx3.drivers import _espeak

        engine.proxy.setBusy(False)  # a new engine holds its settings back until then
        while _espeak.IsPlaying():
            time.sleep(0.001)


@cache
def _engine(tags: tuple[str, ...], name: str | None) -> tuple[Any, threading.Event, list[Voice]]:
    import pyttsx3

    engine = pyttsx3.Engine()
    if sys.platform == "win32":
        installed = [sapi_voice(token) for token in engine.proxy._driver._tts.GetVoices()]
    else:
        installed = [Voice(one.id, one.name, one.languages) for one in engine.getProperty("voices")]
    # espeak's default is nobody's choice.
    default = None if sys.platform == "linux" else engine.getProperty("voice")
    voices = best_first(installed, tags, default, name)
    engine.setProperty("voice", voices[0].id)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    return engine, finished, voices


def sapi_voice(token: Any) -> Voice:
    """pyttsx3's own list fails whole on one voice that has two languages ("409;9"), or no age."""
    languages = []
    with contextlib.suppress(Exception):  # COM raises if the attribute is missing
        for code in token.GetAttribute("Language").split(";"):
            # A code of ten bits is a language with no country: take its first.
            number = int(code, 16)
            languages += [locale.windows_locale[number if number >> 10 else number | 1 << 10]]
    return Voice(token.Id, token.GetDescription(), languages)


def best_first(
    installed: list[Voice], tags: tuple[str, ...], default: str | None, name: str | None
) -> list[Voice]:
    """The voices for a language: the one named, the system's default, then the good ones."""
    wanted = (name or "").casefold()
    named = [voice for voice in installed if voice.name.casefold() == wanted] or [
        voice for voice in installed if wanted and wanted in voice.name.casefold()
    ]
    if name and not named:
        raise NoSuchVoice(f"no voice is named {name!r}")

    def place(voice: Voice) -> int:
        """Each driver names languages in its own way, so compare tidied tags."""
        own = [f"{language}-".lower().replace("_", "-") for language in voice.languages]
        fits = (any(one.startswith(f"{tag}-") for one in own) for tag in tags)
        return next((index for index, fit in enumerate(fits) if fit), len(tags))

    def rank(voice: Voice) -> tuple[bool, bool, int, int]:
        grade = next((grade for grade, sign in GRADES.items() if re.search(sign, voice.id)), 0)
        return voice not in named, voice.id != default, grade, place(voice)

    # A voice that was named for English does not read the French games.
    able = [
        voice
        for voice in installed
        if place(voice) < len(tags) or (voice in named and not voice.languages)
    ]
    if not able:
        raise LookupError(f"no voice for {tags[-1]!r} is installed")
    return sorted(able, key=rank)


@contextlib.contextmanager
def _scratch_file() -> Iterator[Path]:
    """pyttsx3 renders only to a file. The text may be a card, so keep it off the disk if we can."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("speech")) as memory:
            yield Path(f"/proc/self/fd/{memory.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="gm-") as folder:
            yield Path(folder) / "speech.wav"
