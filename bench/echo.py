"""The demo's game on PulseAudio, with the loudspeaker fed back into the microphone."""

import os
import threading
from collections import deque
from dataclasses import replace

import numpy as np

from bench.rig import Rig, report
from bench.sets import share
from gm.audio.sound import VOICE_RATE, Playback, Samples
from gm.audio.soundcard import SoundCard
from gm.cli.demo import demo_game
from gm.host.host import Host
from gm.language.meaning import Heard, Meaning
from gm.language.understanding import understand
from gm.loop import Loop
from gm.screens.display import Display
from gm.settings import Preferences
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from gm.voice_channel import VoiceChannel
from tests.helpers.sound_server import SoundServer
from tests.helpers.speech import clip, demo_lines

EARLY_SECONDS = 0.6
PATIENCE_SECONDS = 4


class Card(SoundCard):
    ends_at = 0.0  # of the sentence being played

    def play(self, sound: Samples) -> Playback:
        self.ends_at = self.clock() + len(sound) / VOICE_RATE
        return super().play(sound)


class Eager(Loop):
    """Players who speak before the last sentence is over or, without a server, never speak.

    Nothing that is heard is acted on: each line is typed, so that the game stays on its script.
    """

    def __init__(self, rig: Rig, card: Card, server: SoundServer | None) -> None:
        self._speech = SpeechQueue(Synthesizer(rig.lang), Preferences())
        super().__init__(
            [Display()], VoiceChannel(lambda: card, card, rig.recognizer, self._speech)
        )
        self._card, self._server, self._lang = card, server, rig.lang
        self._lines = deque(demo_lines(rig.lang))
        self._type_at: float | None = None
        self._meant: Meaning | None = None
        self.right = self.spoken = 0
        self.unasked: list[Heard] = []

    def _catch_up(self, host: Host, now: float) -> None:
        super()._catch_up(host, now)
        if not self._lines:
            return
        text = self._lines[0].split(": ", 1)[1]
        if self._type_at is None:
            if not self._speech._queue and now > self._card.ends_at - EARLY_SECONDS:
                self._type_at = now + PATIENCE_SECONDS
                if self._server and host.question and host.question.name:
                    self._speak(self._server, understand(text, host.listening(now)))
        elif now > self._type_at:
            self._type_at = self._meant = None
            self._lines.popleft()
            super()._hear(host, Heard(understand(text, host.listening(now))), now)

    def _speak(self, server: SoundServer, meant: Meaning | None) -> None:
        sound = clip(self._lines[0], self._lang)
        sound = sound[max(0, np.flatnonzero(np.abs(sound) > 0.02)[0] - 800) :]
        threading.Thread(target=server.speak, args=(sound,)).start()
        self._meant, self.spoken = meant, self.spoken + 1

    def _hear(self, host: Host, heard: Heard, now: float, *_: object) -> None:
        if not self._meant:
            self.unasked.append(heard)
        elif heard.meaning == self._meant:
            self.right, self._meant = self.right + 1, None


def echo(rig: Rig) -> None:
    for early in (False, True):
        with SoundServer() as server:
            os.environ.update(server.environment)
            server.feed_back()
            # A table closes its recognizer, so each has a rig of its own.
            table = Eager(replace(rig), Card(None, None), server if early else None)
            table.run(demo_game(rig.lang))
            table.close()
        if early:
            report("early answers", share(table.right, table.spoken))
        else:
            report("hearing itself, in a whole game", f"{len(table.unasked)} times {table.unasked}")
