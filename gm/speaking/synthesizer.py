"""Text to samples, through the worker process, with a time-out, a cache and a fall-back."""

import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples, silence
from gm.child import Child
from gm.errors import GmError, NoSuchVoice, VoiceError
from gm.files import cache_folder, read_yaml
from gm.files.located import as_list
from gm.reporting import report
from gm.speaking import worker
from gm.speaking.cache import Cache
from gm.speaking.jobs import Interrupted, Job, Jobs, Rank
from gm.speaking.natural_voice import NaturalVoice
from gm.speaking.script import for_espeak, phrases
from gm.speaking.stretch import faster
from gm.speaking.system_voice import SystemVoice

PAUSE_SECONDS = 0.15  # between two phrases
TIMEOUT_SECONDS = 8
NATURAL_TIMEOUT_SECONDS = 60  # it has a model to load, and gives way to all else on a busy machine
TRIAL = "1, 2, 3, 4, 5."
CURE = {
    "linux": "install espeak-ng (on Debian: sudo apt install espeak-ng)",
    "darwin": "add a voice in System Settings, Accessibility, Spoken Content",
    "win32": "add a voice in Settings, Time & language, Speech",
}

T = TypeVar("T")


class Synthesizer:
    """Any thread may call it. Only the jobs' thread talks to the worker."""

    def __init__(
        self, lang: str, natural: NaturalVoice | None = None, system_voice: str | None = None
    ) -> None:
        self.lang, self.natural = lang, natural
        tags = as_list(read_yaml(f"voices/{lang}/voice.yaml")["system"], "system") or [lang]
        self._system = SystemVoice(tuple(map(str, tags)), system_voice)
        self._cache = Cache(cache_folder() / "speech" if natural else None)
        [self._one] = phrases("1", lang)  # a word that any language has
        self._worker: Child | None = None
        self._closed = False
        self._starting = threading.Lock()  # so that no worker is started after `close`
        self._jobs = Jobs(self._interrupt)

    @property
    def name(self) -> str:
        return f"{self.natural.engine}, {self.natural.name}" if self.natural else "the system's"

    def system_voices(self) -> list[str]:
        """Those that speak the language, the one in use first."""
        return list(self.run(partial(self._ask, self._system, "names")).result())

    @property
    def has_spoken(self) -> bool:
        """Whether `check` has passed before with this natural voice, and so need not wait."""
        return self._cached(self._one, 1) is not None

    def load(self) -> None:
        """Raises VoiceError if the natural voice fails, where `render` would use another."""
        self.run(partial(self._ask, self.natural, "render", "a", 1)).result()

    def pace(self) -> float:
        """The seconds that the natural voice takes to make a second of speech."""
        [trial] = phrases(TRIAL, self.lang)
        return float(self.run(partial(self._ask, self.natural, "pace", trial)).result())

    def warm_up(self) -> None:
        if not self._worker:
            self.run(partial(self.render, self._one, 1))

    def check(self) -> None:
        """Raises VoiceError unless there is a working voice."""
        if not len(self.speech("1", 1)):
            raise VoiceError(f"the voice makes no sound: {CURE.get(sys.platform, CURE['linux'])}")

    def speech(self, text: str, speed: float) -> Samples:
        """A whole text, which is waited for."""
        ordered = [self.order(phrase, speed) for phrase in phrases(text, self.lang)]
        return joined(sound.result() for sound in ordered)

    def secret(self, text: str, speed: float) -> Samples:
        """Never cached. It gives way to the table's phrases, so that their timing tells nothing."""
        jobs = (Job(partial(self.render, one, speed), object()) for one in phrases(text, self.lang))
        ordered = [self._jobs.need(job, Rank.PRIVATE) for job in jobs]
        return joined(sound.result() for sound in ordered)

    def order(
        self, phrase: str, speed: float, public: bool = True, first: bool = False
    ) -> Future[Samples]:
        """One of a text's `phrases`. Only what the whole table may hear is cached."""
        if not public:
            return self.run(partial(self.render, phrase, speed))
        job = Job(partial(self._public, phrase, speed), phrase)
        if (sound := self._cached(phrase, speed)) is None:
            return self._jobs.need(job, first=first)
        job.result.set_result(sound)
        return job.result

    def foresee(self, public: Iterable[str], speed: float, rank: Rank = Rank.LIKELY) -> None:
        """Render these phrases when nothing is needed, in place of those that were waiting."""
        jobs = (Job(partial(self._public, phrase, speed), phrase) for phrase in public)
        self._jobs.foresee(jobs, rank)

    def run(self, work: Callable[[], T]) -> Future[T]:
        """For work that calls `render`. It takes its turn, and nothing interrupts it."""
        return self._jobs.need(Job(work))

    def render(self, phrase: str, speed: float) -> Samples:
        sound = self._render(phrase, speed)
        return faster(sound, speed / self._own_speed(speed))

    def close(self) -> None:
        with self._starting:
            self._closed = True
        self._jobs.close()
        self._stop_worker()

    def _own_speed(self, speed: float) -> float:
        """A natural voice slurs when it hurries, so its sound is stretched instead."""
        return min(speed, 1.0) if self.natural else speed

    def _key(self, phrase: str, speed: float) -> str:
        return f"{self.natural} {self._own_speed(speed):g} {for_espeak(phrase, self.lang)}"

    def _public(self, phrase: str, speed: float) -> Samples:
        if (sound := self._cached(phrase, speed)) is not None:
            return sound
        sound = self._render(phrase, speed)
        self._cache.put(self._key(phrase, speed), sound)
        return faster(sound, speed / self._own_speed(speed))

    def _cached(self, phrase: str, speed: float) -> Samples | None:
        sound = self._cache.get(self._key(phrase, speed))
        return None if sound is None else faster(sound, speed / self._own_speed(speed))

    def _render(self, phrase: str, speed: float) -> Samples:
        """At the voice's own speed."""
        voice, text = self.natural or self._system, for_espeak(phrase, self.lang)
        try:
            sound = self._ask(voice, "render", text, self._own_speed(speed))
        except VoiceError as error:
            if not self.natural or self._closed:
                raise
            report(f"{error}: using the system's voice")
            self.natural, self._cache = None, Cache(None)
            return self._render(phrase, speed)
        if sound is None:
            raise Interrupted
        return _trimmed(sound)

    def _ask(self, voice: object, method: str, *arguments: Any) -> Any:
        with self._starting:
            if self._closed:
                raise VoiceError("the voice is closed")
            child = self._worker = self._worker or Child(worker.__name__)
        natural = isinstance(voice, NaturalVoice) and voice
        try:
            seconds = NATURAL_TIMEOUT_SECONDS if natural else TIMEOUT_SECONDS
            return child.ask(voice, method, *arguments, seconds=seconds)
        except GmError as error:
            self._stop_worker()
            failure = VoiceError(f"{natural.engine} failed ({error})") if natural else None
            raise failure or _with_cure(error) from error

    def _interrupt(self) -> None:
        if child := self._worker:
            child.interrupt()

    def _stop_worker(self) -> None:
        child, self._worker = self._worker, None
        if child:
            child.stop()


def joined(sounds: Iterable[Samples]) -> Samples:
    parts = [part for sound in sounds for part in (silence(PAUSE_SECONDS, VOICE_RATE), sound)]
    return np.concatenate([silence(0), *parts[1:]])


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
