"""The real voices."""

import os
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest

from gm.audio.recording import Recording
from gm.core.cues import COMMON_CUES, UNDERSTOOD
from gm.core.events import event
from gm.errors import VoiceError
from gm.games import all_games
from gm.language.narration import Line, Narrator
from gm.settings import Preferences
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from gm.speaking.system_voice import Voice, best_first, sapi_voice
from gm.speaking.tones import played
from tests.helpers.process import run
from tests.helpers.speech import ENGINE_FLAGS

SENTENCE = "Simon is accused. Accuser, say your name."


@pytest.fixture
def voice():
    yield (made := Synthesizer("en"))
    made.close()


def test_the_top_speed_is_well_over_twice_the_usual(voice):
    assert len(voice.speech(SENTENCE, 3)) < len(voice.speech(SENTENCE, 1)) / 2.5


def test_without_an_earphone_a_private_line_is_not_spoken(voice):
    speech, room = SpeechQueue(voice, Preferences()), Recording()
    speech.say([Line(event("dealt", to="Ann"), "You are the spy.")])
    speech.advance(room, deaf=False, someone_talks=False)
    assert room.loudspeaker.done and not speech.busy


def test_it_speaks_at_once_and_louder_over_talk(voice):
    def peak(someone_talks):
        speech, room = SpeechQueue(voice, Preferences()), Recording()
        speech.say([Line(event("paused"), SENTENCE)])
        speech.advance(room, deaf=True, someone_talks=someone_talks)
        return abs(room.loudspeaker.rest).max()

    assert peak(True) == pytest.approx(peak(False) / Preferences().volume, rel=0.1)


def test_with_the_voice_off_only_the_cues_are_played(voice):
    speech, room = SpeechQueue(voice, Preferences(), aloud=False), Recording()
    line = Narrator("en", "danger-zone").line(event("guard_arrived", room="radio"))
    speech.say([line])
    speech.advance(room, deaf=False, someone_talks=False)
    assert 0 < len(room.loudspeaker.rest) <= len(played(line.cue))


def test_the_build_up_ends_in_a_beat_of_silence_and_a_sound(voice):
    speech, room = SpeechQueue(voice, Preferences(), aloud=False), Recording()
    speech.say([Narrator("en", "agent-trouble").line(event("suspense", "no_verdict"))])
    speech.advance(room, deaf=False, someone_talks=False)
    before, after = np.array_split(np.abs(room.loudspeaker.rest), 2)
    assert before.max() < 0.01 < after.max()


def test_the_cues_differ():
    own = (cue for game in all_games().values() for cue in game.cues.values())
    cues = [played(cue) for cue in {UNDERSTOOD, *COMMON_CUES.values(), *own}]
    assert not any(np.array_equal(one, other) for one, other in combinations(cues, 2))


def test_a_missing_voice_names_the_cure(configure):
    configure("voices/en/voice.yaml", "system: [zz]\n")
    with pytest.raises(VoiceError, match="no voice for 'zz'"):
        Synthesizer("en").check()


def test_a_voice_is_chosen_by_name(voice):
    scottish = Synthesizer("en", system_voice="scotland")
    assert scottish.system_voices()[:2] == ["English (Scotland)", "English (America)"]
    assert len(scottish.speech(SENTENCE, 1)) != len(voice.speech(SENTENCE, 1))
    scottish.close()
    with pytest.raises(VoiceError, match=r"no voice is named 'Zira'.*`gm voices`"):
        Synthesizer("en", system_voice="Zira").check()


@pytest.mark.live
def test_the_voices_are_listed_and_heard(sound):
    loudspeaker = sound.record("speaker")
    result = run("voices", "--lang", "fr", "--aloud", "france")
    assert result.stdout == "French (France) (default)\n", result.stderr
    assert np.abs(loudspeaker()).max() > 0.2


def test_a_macs_novelty_voices_come_last():
    installed = [
        Voice(f"com.apple.{id}", id.rpartition(".")[2], [language])
        for id, language in [
            ("speech.synthesis.voice.Albert", "en_US"),
            ("voice.compact.fr-CA.Amelie", "fr_CA"),
            ("voice.premium.en-US.Ava", "en_US"),
            ("voice.compact.en-GB.Daniel", "en_GB"),
            ("eloquence.en-US.Eddy", "en_US"),
            ("voice.compact.en-US.Samantha", "en_US"),
        ]
    ]

    def order(default=None, name=None):
        return [one.name for one in best_first(installed, ("en-us", "en"), default, name)]

    assert order() == ["Ava", "Samantha", "Daniel", "Eddy", "Albert"]
    assert order(default=installed[3].id)[0] == "Daniel"
    assert order(default=installed[3].id, name="albert")[0] == "Albert"
    assert order(default=installed[1].id, name="Amelie") == order()


@pytest.mark.parametrize(
    ("attributes", "languages"),
    [
        ({"Language": "409;9"}, ["en_US", "en_US"]),
        ({"Language": "40C"}, ["fr_FR"]),
        ({"Language": "fr"}, []),
        ({}, []),
    ],
)
def test_a_windows_voice_with_odd_attributes(attributes, languages):
    token = SimpleNamespace(Id="id", GetDescription=lambda: "Mary", GetAttribute=attributes.get)
    assert sapi_voice(token) == Voice("id", "Mary", languages)


def test_each_sentence_has_its_own_speed_on_a_busy_machine(voice):
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})  # the worker's threads then have to take turns
    try:
        lengths = [[len(voice.secret(SENTENCE, speed)) for speed in (3, 1)] for _ in range(20)]
    finally:
        os.sched_setaffinity(0, cores)
    assert all(0 < fast < slow / 2.5 for fast, slow in lengths)


def test_the_demo_goes_into_a_file(tmp_path):
    result = run("demo", *ENGINE_FLAGS["en"], "--voice", "system", "--wav", "demo.wav")
    assert "Simon wins the game" in result.stdout, result.stderr
    assert (tmp_path / "demo.wav").stat().st_size > 2_000_000
