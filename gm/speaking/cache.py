"""Public phrases, once rendered: the latest in memory, and a natural voice's on disk too."""

import contextlib
import hashlib
import os
from collections import OrderedDict
from pathlib import Path

import soundfile

from gm.audio.sound import VOICE_RATE, Samples, read_sound
from gm.errors import UsageError

MEMORY_SAMPLES = 180 * VOICE_RATE  # 16 MB
DISK_BYTES = 100_000_000  # about an hour of speech


class Cache:
    """One thread may `put` while others `get`."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._latest: OrderedDict[str, Samples] = OrderedDict()

    def get(self, key: str) -> Samples | None:
        sound = self._latest.get(key)
        if sound is None and (path := self._path(key)):
            with contextlib.suppress(UsageError, OSError):  # a damaged file is rendered again
                sound = read_sound(path, VOICE_RATE)
                os.utime(path)
        return sound

    def put(self, key: str, sound: Samples) -> None:
        self._latest[key] = sound
        while len(self._latest) > 1 and sum(map(len, self._latest.values())) > MEMORY_SAMPLES:
            self._latest.popitem(last=False)
        if path := self._path(key):
            with contextlib.suppress(OSError, soundfile.SoundFileError):  # a full disk costs time
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                _make_room(path.parent)
                draft = path.with_suffix(f".{os.getpid()}.draft")
                soundfile.write(draft, sound, VOICE_RATE, format="FLAC")
                draft.replace(path)

    def _path(self, key: str) -> Path | None:
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        return self._folder and self._folder / f"{digest[:32]}.flac"


def _make_room(folder: Path) -> None:
    """The files that were used last stay."""
    used = 0
    for file in sorted(os.scandir(folder), key=lambda file: -file.stat().st_mtime):
        if (used := used + file.stat().st_size) > DISK_BYTES:
            Path(file).unlink()
