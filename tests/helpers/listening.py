"""Hearing clips, and whole games, with a real recognizer."""

from contextlib import closing

import numpy as np
import pytest

from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.cli.demo import new_host, play_recorded
from gm.files.demo import demo_script
from gm.hearing.clips import hear_clip
from gm.hearing.pipeline import Pipeline
from gm.screens.display import Display
from gm.settings import Preferences
from gm.speaking.synthesizer import Synthesizer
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
    transcript, fast = Transcript(), Preferences(speed=1.45)
    with closing(Synthesizer(lang)) as voice:
        play_recorded(new_host(answers, lang), room, engine, voice, [transcript, players], fast)
    return transcript
