"""Audio as the rest of the program sees it: mono float samples, and one duplex interface."""

import contextlib
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Protocol

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from gm.errors import UsageError, VoiceError

RATE = 16_000  # what the recognizers take
VOICE_RATE = 22_050  # what speech is kept and played at
FRAME = 320  # 20 ms

Samples = NDArray[np.float32]


class DeviceLost(VoiceError):
    """The microphone or the loudspeaker stopped working."""

    can_speak = False


class MicrophoneDenied(VoiceError):
    """Windows' privacy settings keep it shut. A Mac's give `Frame.muted` instead."""

    line = "denied_by_windows"


@dataclass(frozen=True)
class Frame:
    samples: Samples  # FRAME of them, from the microphone
    time: float  # when the last one was captured
    # What the loudspeaker was given meanwhile, where that is known, for echo cancellation.
    played: Samples | None = None
    muted: str | None = None  # why the microphone gives nothing: a line under `trouble`, in voices/
    after_gap: bool = False  # sound was lost just before it


@dataclass(frozen=True)
class Abilities:
    """What a device can do. The loop goes by this, never by the device's type."""

    duplex: bool = True  # its microphone stays open while it plays
    reports_end: bool = True  # else `Playback.done` is worked out from the sound's length


@dataclass(eq=False)
class Playback:
    """A sound that has been handed to an output."""

    rest: Samples  # what the output has yet to take
    ends_at: float = math.inf  # set by the output, once it knows
    failed: bool = False
    cancelled: bool = False

    @property
    def done(self) -> bool:
        """It has been heard to its end, was cancelled, or failed."""
        return time.monotonic() >= self.ends_at

    @property
    def goes_on(self) -> bool:
        """Whether there is more for the output to take."""
        return bool(len(self.rest)) and not self.cancelled

    def take(self, count: int) -> Samples:
        part, self.rest = self.rest[:count], self.rest[count:]
        return part

    def cancel(self) -> None:
        self.cancelled = True


class Duplex(Protocol):
    """A microphone and a loudspeaker: a sound card, recordings, a satellite."""

    @property
    def abilities(self) -> Abilities:
        """These may change during a game, as gm learns what a satellite can do."""

    def read(self) -> Frame:
        """Wait for the next frame. Raises DeviceLost."""

    def clock(self) -> float:
        """The present, on the scale of the frames' times."""

    def play(self, sound: Samples) -> Playback:
        """Start a sound, at VOICE_RATE, on the loudspeaker."""

    def play_private(self, sound: Samples, device: str) -> Playback:
        """Start a sound on that output and no other. If the output goes away, it fails."""

    def earphones(self) -> Sequence[str]:
        """The outputs that are not the loudspeaker."""

    def close(self) -> None: ...


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: float, new_rate: float) -> Samples:
    if rate == new_rate or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, rate, new_rate), np.float32)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def read_sound(source: Path | BinaryIO, rate: int = RATE) -> Samples:
    if isinstance(source, Path) and not source.is_file():
        raise UsageError(f"cannot read {source}: no such file")
    if isinstance(source, Path) and source.suffix.lower() == ".raw":
        raise UsageError(f"cannot read {source}: raw audio does not tell its rate, so use WAV")
    try:
        # Python opens it, since soundfile cannot take a name that is not UTF-8.
        opened = source.open("rb") if isinstance(source, Path) else contextlib.nullcontext(source)
        with opened as file, _Stream(file) as stream:
            samples = np.concatenate([silence(0), *stream.mono_blocks()])
    except OSError as error:
        raise UsageError(f"cannot read {source}: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise UsageError(f"cannot read {source} as audio: use WAV, FLAC, Ogg or MP3") from error
    return resample(np.nan_to_num(samples), stream.samplerate, rate)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """A file that is read to its end, because a streamed FLAC's header gives no length."""

    def seekable(self) -> bool:
        return False

    def mono_blocks(self) -> Iterator[Samples]:
        while len(block := self.read(2**16, dtype="float32", always_2d=True)):
            yield block.mean(axis=1)
