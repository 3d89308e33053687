"""Hearing clips, and whole games, with a real recognizer."""

import numpy as np
import pytest

from gm import catalog
from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.files.demo import demo_script
from gm.hearing.clips import hear_clip
from gm.hearing.pipeline import Pipeline
from gm.host.host import Host
from gm.host.play import Play
from gm.loop import Loop
from gm.screens.display import Display
from gm.settings import Preferences
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from gm.voice_channel import VoiceChannel
from tests.helpers.speech import clip

both = pytest.mark.parametrize("lang", ["en", "fr"])
english = pytest.mark.parametrize("lang", ["en"])


def hear(engine, lang, *parts, expect="talk", players=None, pronounce=None):
    """Each part is a line, a pause in seconds, or samples."""

    def sound(part):
        if not isinstance(part, str):
            return silence(part) if np.isscalar(part) else part
        samples = clip(part, lang)
        loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 30)
        return samples[loud[0] : loud[-1]]

    listening = listening_for(expect, lang, players or demo_script(lang)["players"])
    heard = hear_clip(
        Pipeline(engine, pronounce), np.concatenate([silence(0.5), *map(sound, parts)]), listening
    )
    return heard.command or heard.meaning


class Transcript(Display):
    def __init__(self):
        self.intents, self.events = [], []

    def heard(self, heard):
        self.intents.append(heard.command and heard.command.key)

    def told(self, lines, game):
        self.events += [line.event for line in lines]


def rehearse(engine, lang, answers, room, players):
    host = Host(Play(catalog.create(answers, lang), seed=0), lang)
    voice = VoiceChannel(
        lambda: room, room, engine, SpeechQueue(Synthesizer(lang), Preferences(speed=1.45))
    )
    table = Loop([transcript := Transcript(), players], voice, "recorded")
    try:
        table.run(host)
    finally:
        voice.speech.close()  # the recognizer is kept for other tests
    return transcript
