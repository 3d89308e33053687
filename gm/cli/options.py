"""The table and audio flags, with the user's settings where a flag is not given."""

import contextlib
import locale
import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from gm.core.names import tidy
from gm.files import languages
from gm.reporting import report
from gm.settings import Memory, Preferences, read_settings


@dataclass(frozen=True)
class Options:
    lang: str
    text: bool = False
    json: bool = False
    plain: bool = False
    clock: str = "real"
    phones: bool = False
    address: str | None = None
    port: int | None = None
    satellite: str | None = None
    engine: str | None = None
    model: Path | None = None
    mic: str | None = None
    speaker: str | None = None
    earphone: str | None = None
    wake: str = "auto"
    voice: str = "auto"
    voice_model: Path | None = None
    explain: bool = False
    unattended: bool = False  # nobody is at the terminal, as with `gm serve`
    settings: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def gather(cls, flags: Namespace, settings: Mapping[str, Any] | None = None) -> Self:
        settings = read_settings() if settings is None else settings
        given = {key: value for key, value in vars(flags).items() if value is not None}
        chosen = {**_without_whisper(settings), **given}
        # A model and its engine go together, so a flag for one sets the other's setting aside.
        for one, other in (("engine", "model"), ("model", "engine")):
            if one in given and other not in given and given[one] != settings.get(one):
                chosen.pop(other, None)
        if "voice_model" in given and "voice" not in given:
            chosen.pop("voice", None)
        chosen["lang"] = chosen.get("lang") or system_language()
        known = {one.name for one in fields(cls)}
        return cls(**{key: chosen[key] for key in known & set(chosen)}, settings=settings)

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences.load(self.settings, Memory())


def _without_whisper(settings: Mapping[str, Any]) -> Mapping[str, Any]:
    """Settings that were saved for the engine that gm no longer has."""
    about = b""
    with contextlib.suppress(KeyError, OSError):
        folder = settings["model"]
        about = b"whisper" if (folder / "model.bin").exists() else about
        about += (folder / "config.json").read_bytes()
    if settings.get("engine") != "whisper" and b"whisper" not in about:
        return settings
    report("settings.yaml names Whisper, which was removed: using Parakeet if installed, else Vosk")
    return {key: value for key, value in settings.items() if key not in ("engine", "model")}


def split_players(names: str) -> tuple[str, ...]:
    return tuple(name for part in names.split(",") if (name := tidy(part)))


def system_language() -> str:
    tags = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    tag = next(filter(None, tags), "") or _desktop_language()
    # As gettext has it: LANGUAGE lists preferences, unless there is no locale at all.
    wanted = [] if tag in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    known = languages()
    return next((one[:2].lower() for one in [*wanted, tag] if one[:2].lower() in known), "en")


def _desktop_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            return subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], text=True)
    return locale.setlocale(locale.LC_CTYPE)
