"""A microphone that the system's privacy settings withhold.

The sound server is real. Its silent source sends zeros, as a Mac does without the permission.
"""

import numpy as np
import pytest

from tests.helpers.process import GM, run, said
from tests.helpers.speech import ENGINE_FLAGS, clip

pytestmark = pytest.mark.live

FLAGS = ("--lang", "en", "--address", "127.0.0.1", *ENGINE_FLAGS["en"])
AS_ON = """
import sys, types, sounddevice, gm.audio.soundcard, gm.cli
def refuse(**_):
    raise sounddevice.PortAudioError("Unanticipated host error", -9999, (2, 1, "Undefined"))
gm.audio.soundcard.sys = types.SimpleNamespace(platform={0!r})
if {0!r} == "win32":
    sounddevice.InputStream = refuse
sys.exit(gm.cli.main())
"""


@pytest.fixture
def as_on(monkeypatch):
    def pretend(platform):
        monkeypatch.setattr("tests.helpers.process.GM", [GM[0], "-c", AS_ON.format(platform)])

    return pretend


def test_a_mac_that_sends_zeros_is_told_of_until_sound_comes(as_on, gm, sound):
    as_on("darwin")
    game = gm(*FLAGS)
    assert "Privacy and Security, Microphone" in said(game.until_said("I hear nothing at all"))
    sound.speak(clip("Simon: Yes."))
    game.until_said("I can hear you again")


def test_windows_refusal_is_said_aloud(as_on, sound):
    as_on("win32")
    loudspeaker = sound.record("speaker")
    result = run(*FLAGS)
    assert result.returncode == 1 and "Privacy & security, Microphone" in result.stderr
    assert np.abs(loudspeaker()).max() > 0.2


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_the_doctor_names_the_setting(as_on, sound, platform):
    as_on(platform)
    result = run("doctor", *FLAGS)
    assert result.returncode == 1 and "Privacy and Security, Microphone" in result.stdout
