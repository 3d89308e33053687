"""A simulated living room, with four seats, a kitchen next door, and gm's own voice coming back."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random

import numpy as np
import yaml

from bench.evenings.plans import Line
from bench.kokoro import Kokoro, save
from gm.audio.recording import Recording, Track
from gm.audio.sound import FRAME, RATE, Frame, Samples, read_sound, resample, silence
from gm.catalog.agent_trouble.packs import shipped_pack
from tests.helpers.acoustics import impulse_response, speech_level, trimmed

METRES = (0.7, 1.2, 1.7, 2.2)  # from each seat to the microphone
LEVEL = 0.05  # of a voice at one metre
NOISE_DB = -25  # against that voice
BEHIND_DB = -10  # against the player who is speaking
ECHO_SECONDS, ECHO_GAIN = 0.06, 0.5
TALK_SECONDS = (2, 5)  # shorter recordings may be a plain "no", and longer ones are cut


class Voices:
    """The players' lines in words, and as synthetic speech, which is kept in a folder."""

    def __init__(self, lang: str, kokoro: Path, folder: Path) -> None:
        self.script = yaml.safe_load((Path(__file__).parent / f"{lang}.yaml").read_bytes())
        self.places = {place.id: place.name for place in shipped_pack(lang).locations}
        self._lang, self._voices, self._folder = lang, kokoro, folder

    def wordings(self, line: Line) -> list[str]:
        fields = dict(line.slots)
        if "room" in fields:
            fields["room"], fields["to_room"] = self.script["rooms"][fields["room"]]
        if "location" in fields:
            fields["location"] = self.places[fields["location"]]
        for slot in fields.keys() & {"value", "number"}:
            fields[slot] = self.script["numbers"][fields[slot]]
        return [wording.format(**fields) for wording in self.script["lines"][line.intent]]

    def sound(self, text: str, seat: int) -> Samples:
        voice = self.script["voices"][seat]
        path = self._folder / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:16]}.opus"
        if not path.exists():
            save(self._kokoro.say(text, self._lang, voice), partial := path.with_suffix(".part"))
            partial.rename(path)
        return read_sound(path)

    @cached_property
    def _kokoro(self) -> Kokoro:
        return Kokoro(self._voices)


class LivingRoom(Recording):
    def __init__(
        self,
        seats: Sequence[str],
        voices: Voices,
        talk: Iterator[Samples],
        noise: Samples,
        random: Random,
    ) -> None:
        """`talk` is real speech, and `noise` a long recording."""
        super().__init__()
        self.on_frame: Callable[[], None] = lambda: None
        self._seats, self._voices, self._talk, self._random = seats, voices, talk, random
        walls = np.random.default_rng(random.randrange(2**32))
        self._responses = [impulse_response(walls, wet=0.5 * far) / far for far in METRES]
        self._echo_response = np.pad(
            impulse_response(walls) * ECHO_GAIN, (round(ECHO_SECONDS * RATE), 0)
        )
        self._echo = Track(silence(0))
        noise = np.roll(noise, random.randrange(len(noise)))
        self._noise = noise * np.float32(LEVEL * 10 ** (NOISE_DB / 20) / noise.std())
        self._kitchen = Track(self._noise)

    def say(self, line: Line, own_words: bool, behind: bool) -> tuple[str, float]:
        """Returns the words, and how long they take."""
        plain, *others = self._voices.wordings(line)
        text = self._random.choice(others) if own_words and others else plain
        seat = self._seats.index(line.who)
        # Nobody says a thing the same way twice.
        pace = RATE * self._random.uniform(0.94, 1.06)
        sound = self._from(seat, resample(self._voices.sound(text, seat), pace, RATE))
        if behind:
            sound = np.pad(sound, (round(self._random.uniform(0.2, 1) * RATE), RATE // 4))
            other = self._from(seat - self._random.randint(1, 3), self._some_talk())[: len(sound)]
            gain = speech_level(sound) * 10 ** (BEHIND_DB / 20) / speech_level(other)
            sound[: len(other)] += gain * other
        self.speak(sound)
        return text, len(sound) / RATE

    def chat(self) -> float:
        """Someone talks to the table. Returns how long it takes."""
        self.speak(sound := self._from(self._random.randrange(len(METRES)), self._some_talk()))
        return len(sound) / RATE

    def play(self, sound: Samples) -> Track:
        playback = super().play(sound)
        echo, ringing = _convolved(self.loudspeaker.rest, self._echo_response), self._echo.rest
        echo[: len(ringing)] += ringing[: len(echo)]
        self._echo = Track(echo)
        return playback

    def read(self) -> Frame:
        self.on_frame()
        if self.loudspeaker.done:  # it may have been cut short
            self._echo.rest = self._echo.rest[: len(self._echo_response)]
        if len(self._kitchen.rest) < FRAME:
            self._kitchen = Track(self._noise)
        frame = super().read()
        return replace(frame, samples=frame.samples + self._echo.frame() + self._kitchen.frame())

    def _from(self, seat: int, sound: Samples) -> Samples:
        return _convolved(sound * (LEVEL / speech_level(sound)), self._responses[seat])

    def _some_talk(self) -> Samples:
        shortest, longest = TALK_SECONDS
        found = (one for one in map(trimmed, self._talk) if len(one) > shortest * RATE)
        return next(found)[: longest * RATE]


def _convolved(sound: Samples, response: Samples) -> Samples:
    length = len(sound) + len(response)
    size = 1 << length.bit_length()
    product = np.fft.rfft(sound, size) * np.fft.rfft(response, size)
    return np.fft.irfft(product, size)[:length].astype(np.float32)
