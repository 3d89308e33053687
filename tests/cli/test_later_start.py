"""A later start greets the table while its voice and its recognizer load."""

import os
import signal
from contextlib import closing

import pytest

from gm.cli.options import Options
from gm.models import downloads
from gm.models.voice_choice import open_voice
from gm.speaking.synthesizer import Synthesizer
from tests.helpers.process import PATIENCE, children, wait_for
from tests.helpers.speech import PARAKEET_FLAGS, Players


@pytest.mark.live
def test_it_greets_before_the_recognizer_has_loaded(gm, sound, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def start():
        players = ("--players", "Ann,Bob,Cy", "--deal", "cards", "--address", "127.0.0.1")
        return gm("play", "agent-trouble", "--lang", "en", *players, *PARAKEET_FLAGS)

    def greet_with_a_frozen_recognizer():
        game = start()
        wait_for(lambda: children(game.process.pid, "hearing.worker"))
        [recognizer] = children(game.process.pid, "hearing.worker")
        os.kill(recognizer, signal.SIGSTOP)
        game.until_said("Agent Trouble")
        return game, recognizer

    (first := start()).until_said("Agent Trouble")
    first.kill()

    game, recognizer = greet_with_a_frozen_recognizer()
    os.kill(recognizer, signal.SIGCONT)
    game.reply()
    assert Players(game, sound).say("Céline: We're ready.")[0]["intent"] == "ready"
    game.kill()

    game, recognizer = greet_with_a_frozen_recognizer()
    os.kill(recognizer, signal.SIGKILL)
    assert game.process.wait(PATIENCE) == 1 and "short of memory" in game.errors
    assert downloads.notes().recall("loaded") == {}


def test_a_voice_that_has_spoken_before_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr("gm.speaking.synthesizer.cache_folder", lambda: tmp_path)
    with closing(open_voice(Options("en", voice="piper"))) as voice:
        voice.check()
        greeting = voice.speech("Hello!", 1)
    monkeypatch.setattr(Synthesizer, "_ask", lambda *_: 1 / 0)  # as if it never loaded
    with closing(open_voice(Options("en", voice="piper"))) as voice:
        voice.check()
        assert len(voice.speech("Hello!", 1)) == len(greeting)
