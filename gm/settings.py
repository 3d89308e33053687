"""What a table wants every time: settings.yaml, which people write, and what gm remembers."""

import contextlib
import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from gm.core import commands
from gm.errors import UsageError
from gm.files import data_folder, languages
from gm.files.document import read_document
from gm.files.located import as_fields, as_integer, as_number, as_text, known_as, mistake, one_of
from gm.files.overrides import shipped, users_file

ENGINES = ("vosk", "parakeet")
VOICES = ("auto", "kokoro", "piper", "system", "off")
WAKE = ("auto", "always")
# Each "faster" is one step. The top is what practised screen-reader users listen at.
SPEEDS = (0.6, 0.8, 1.0, 1.2, 1.45, 1.75, 2.1, 2.5, 3.0)
VOLUMES = (0.1, 0.16, 0.25, 0.4, 0.63, 1.0)
LEVELS = (0.1, 0.13, 0.16, 0.2, 0.25, 0.32, 0.4, 0.63, 0.8, 1.0)  # "volume one" to "volume ten"
_ADJUSTMENTS = {
    "faster": ("speed", SPEEDS, True),
    "slower": ("speed", SPEEDS, False),
    "louder": ("volume", VOLUMES, True),
    "quieter": ("volume", VOLUMES, False),
}
_SATELLITE_KEY = re.compile(r"[A-Za-z0-9+/]{20,50}=")


def _switch(value: Any, what: str) -> bool:
    words = shipped("data/file-words.yaml")
    return one_of(value, f"value for {what}", [*words["true"], *words["false"]]) in words["true"]


def _choice(options: tuple[str, ...]) -> Callable[[Any, str], str]:
    return lambda value, what: one_of(value, f"value for {what}", options)


def _engine(value: Any, what: str) -> str:
    retired = known_as(as_text(value, what), ["whisper"])  # Options sets it aside, and says so
    return retired or one_of(value, f"value for {what}", ENGINES)


def _folder(value: Any, what: str) -> Path:
    text = as_text(value, what)
    try:
        return Path(text).expanduser()
    except RuntimeError:  # "~vosk" is the home of a user named vosk
        message = f"{what} is {text!r}, but there is no such user: did you mean '~/{text[1:]}'?"
        raise mistake(value, message) from None


def _pronunciations(value: Any, what: str) -> dict[str, str]:
    found = {}
    for name, spoken in as_fields(value, what).items():
        if not name.strip() or not as_text(spoken, name):
            raise mistake(name, "write a name, a colon, and how it sounds, as in `Niamh: Neev`")
        found[as_text(name, what)] = as_text(spoken, name)
    return found


_READERS: dict[str, Callable[[Any, str], Any]] = {
    "lang": lambda value, what: one_of(value, "language", languages()),
    "engine": _engine,
    "model": _folder,
    "mic": as_text,
    "speaker": as_text,
    "earphone": as_text,
    "satellite": as_text,
    "satellite_key": as_text,
    "system_voice": as_text,
    "wake": _choice(WAKE),
    "voice": _choice(VOICES),
    "voice_model": _folder,
    "plain": _switch,
    "phones": _switch,
    "address": as_text,
    "port": partial(as_integer, least=0, most=65535),
    "speed": partial(as_number, least=SPEEDS[0], most=SPEEDS[-1]),
    "volume": partial(as_number, least=VOLUMES[0], most=VOLUMES[-1]),
    "cues": _switch,
    "narration": _choice(("full", "brief")),
    "pronounce": _pronunciations,
}


def read_settings() -> dict[str, Any]:
    """The user's settings.yaml. gm never writes to it."""
    path = users_file("settings.yaml")
    try:
        fields = as_fields(read_document(path), "the settings", _READERS) if path else {}
        return {key: _READERS[key](value, key) for key, value in fields.items() if value != ""}
    except UsageError as error:  # a slip can make the key part of a text that is quoted
        raise UsageError(_SATELLITE_KEY.sub("…", str(error))) from None


class Memory:
    """Last time's players, and what was changed by voice. Losing it costs a question or two."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or data_folder() / "memory.json"

    def recall(self, section: str) -> dict[str, Any]:
        found = self._read().get(section)
        return found if isinstance(found, dict) else {}

    def keep(self, section: str, values: Mapping[str, Any]) -> None:
        self.replace(section, {**self.recall(section), **values})

    def replace(self, section: str, values: Mapping[str, Any]) -> None:
        kept = {**self._read(), section: values}
        with contextlib.suppress(OSError):  # a full disk is announced through the journal
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(f".{os.getpid()}.draft")
            draft.write_text(json.dumps(kept), encoding="utf-8")
            draft.replace(self._path)

    def _read(self) -> dict[str, Any]:
        with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
            return {"version": 1, **json.loads(self._path.read_bytes())}
        return {"version": 1}


@dataclass
class Preferences:
    """How the game master speaks."""

    speed: float = 1.0
    volume: float = 0.63
    narration: str = "full"
    cues: bool = True
    time_warnings: bool = True
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    nicknames: Mapping[str, str] = field(default_factory=dict)  # for names that it cannot say
    voice: Any = None  # the Synthesizer that speaks to the table, for the phones to use too
    keep: Callable[[str, Any], None] = lambda key, value: None

    @classmethod
    def load(cls, settings: Mapping[str, Any], memory: Memory) -> "Preferences":
        """A change by voice holds until the same setting is changed in the file."""
        steps = {"speed": SPEEDS, "volume": LEVELS, "narration": ("brief", "full")}
        values = {key: settings[key] for key in (*steps, "cues") if key in settings}
        for key, allowed in steps.items():
            match memory.recall("speech").get(key):
                case {"value": value, "over": over} if value in allowed:
                    if over == settings.get(key):
                        values[key] = value

        def keep(key: str, value: Any) -> None:
            memory.keep("speech", {key: {"value": value, "over": settings.get(key)}})

        return cls(**values, pronunciations=settings.get("pronounce", {}), keep=keep)

    def adjust(self, said: commands.Adjustment) -> bool:
        """False if it can go no further that way."""
        value: Any
        match said:
            case commands.TimeWarnings() | commands.NoTimeWarnings():
                self.time_warnings = said == commands.TimeWarnings()  # for tonight only
                return True
            case commands.Brief() | commands.Full():
                key, value = "narration", said.key
            case commands.NormalSpeed():
                key, value = "speed", Preferences.speed
            case commands.SetVolume(level):
                tenths = level if level <= 10 else level / 10
                key, value = "volume", LEVELS[min(10, max(1, round(tenths))) - 1]
            case _:
                key, steps, up = _ADJUSTMENTS[said.key]
                now = getattr(self, key)
                if not (beyond := [step for step in steps if (step > now if up else step < now)]):
                    return False
                value = min(beyond) if up else max(beyond)
        setattr(self, key, value)
        self.keep(key, value)
        return True

    def pronounce(self, text: str) -> str:
        sounds = {**self.nicknames, **self.pronunciations}
        if not (spoken := {name.lower(): sound for name, sound in sounds.items()}):
            return text
        names = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
        return re.sub(
            rf"(?i)(?<!\w)(?:{names})(?!\w)",
            lambda name: spoken.get(name[0].lower(), name[0]),
            text,
        )
