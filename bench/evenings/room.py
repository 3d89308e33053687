"""A simulated living room, with four seats, a kitchen next door, and gm's own voice coming back."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random

import numpy as np
import yaml

from bench.conversation import TABLES, Talk
from bench.evenings.plans import Line
from bench.kokoro import Kokoro, save
from gm.audio.recording import Recording, Track
from gm.audio.sound import FRAME, RATE, Frame, Samples, read_sound, resample, silence
from gm.catalog.agent_trouble.packs import shipped_pack
from tests.helpers.acoustics import impulse_response, speech_level, tight

METRES = (0.7, 1.2, 1.7, 2.2)  # from each seat to the microphone
LEVEL = 0.05  # of a voice at one metre
NOISE_DB = -25  # against that voice
BEHIND_DB = -10  # against the player who is speaking
ECHO_SECONDS, ECHO_GAIN = 0.06, 0.5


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
        talk: Iterator[Talk],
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

    def say(self, line: Line, own_words: bool, table: str, behind: bool) -> tuple[str, float]:
        """With talk before and after it. Returns the words, and how long it is until they end."""
        plain, *others = every = self._voices.wordings(line)
        choices = every if line.intent == "protest" else others if own_words else []
        text = self._random.choice(choices or [plain])
        seat = self._seats.index(line.who)
        # Nobody says a thing the same way twice.
        pace = RATE * self._random.uniform(0.94, 1.06)
        words = tight(resample(self._voices.sound(text, seat), pace, RATE))
        talk, (lead, trail) = next(self._talk), TABLES[table]
        start = len(talk.before) + round(lead * RATE)
        end = start + len(words)
        parts = [(0, talk.before, 1), (start, words, 1), (end + round(trail * RATE), talk.after, 1)]
        if behind:
            parts.append((start, next(self._talk).before[: len(words)], 10 ** (BEHIND_DB / 20)))
        mixed = silence((end + len(talk.after)) / RATE + 2)
        level = speech_level(self._from(seat, words))
        for place, part, gain in parts:
            sound = self._from(seat if part is words else seat - self._random.randint(1, 3), part)
            mixed[place : place + len(sound)] += sound * (gain * level / speech_level(sound))
        self.speak(np.trim_zeros(mixed, "b"))
        self.line_ends = end / RATE
        return text, self.line_ends

    def chat(self) -> float:
        """Someone talks to the table. Returns how long it takes."""
        self.speak(
            sound := self._from(self._random.randrange(len(METRES)), next(self._talk).before)
        )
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


def _convolved(sound: Samples, response: Samples) -> Samples:
    length = len(sound) + len(response)
    size = 1 << length.bit_length()
    product = np.fft.rfft(sound, size) * np.fft.rfft(response, size)
    return np.fft.irfft(product, size)[:length].astype(np.float32)
