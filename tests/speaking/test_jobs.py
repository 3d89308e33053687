"""What is rendered first, and what the table hears meanwhile."""

import threading
from concurrent.futures import Future

import pytest

from gm.audio.recording import Recording
from gm.core.cues import UNDERSTOOD
from gm.core.events import event
from gm.errors import VoiceError
from gm.language.narration import Line
from gm.settings import Preferences
from gm.speaking.jobs import Interrupted, Job, Jobs, Rank
from gm.speaking.script import openings
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.tones import played


def test_a_needed_job_interrupts_a_likely_one_which_is_then_done_again():
    begun, stop, done = threading.Event(), threading.Event(), []

    def likely():
        if not begun.is_set():
            begun.set()
            stop.wait()
            raise Interrupted
        done.append("likely")

    jobs, last = Jobs(stop.set), Job(lambda: done.append("possible"), "possible")
    jobs.foresee([Job(likely, "likely")], Rank.LIKELY)
    jobs.foresee([last], Rank.POSSIBLE)
    begun.wait()
    jobs.need(Job(lambda: done.append("needed"), "needed"))
    last.result.result(timeout=60)
    jobs.close()
    assert done == ["needed", "likely", "possible"]


def test_one_failure_ends_every_wait():
    jobs, go = Jobs(lambda: None), threading.Event()

    def hang():
        go.wait()
        raise VoiceError("it stopped answering")

    jobs.need(Job(hang))
    behind = jobs.need(Job(lambda: "sound"))
    go.set()
    with pytest.raises(VoiceError):
        behind.result(timeout=60)
    assert jobs.need(Job(lambda: "sound")).result(timeout=60) == "sound"
    jobs.close()


def test_the_cue_does_not_wait_for_a_slow_voice():
    class Slow:
        lang, natural = "en", True

        def order(self, *_):
            return Future()

    speech, room = SpeechQueue(Slow(), Preferences()), Recording()
    speech.say([Line(event("paused"), "The game is paused.")], understood=True)
    speech.advance(room, deaf=False, someone_talks=False, wait=False)
    assert 0 < len(room.loudspeaker.rest) <= len(played(UNDERSTOOD))
    assert speech.busy


def test_no_card_is_among_the_lines_made_ahead(configure):
    configure("voices/en/agent-trouble.yaml", "lines:\n  dealt: {spy: Psst.}\n  time_up: Ding.\n")
    ahead = openings("en", "agent-trouble", brief=False)
    assert "Ding." in ahead and "Psst." not in ahead


def test_the_names_that_gm_says_back_are_made_before_the_other_lines():
    class Natural:
        lang, natural = "en", True

        def foresee(self, phrases, speed, rank):
            self.ahead = phrases

    speech = SpeechQueue(Natural(), Preferences(pronunciations={"Louvre": "Loov"}))
    speech.stock_up("agent-trouble", ["the bank", "the Louvre"])
    assert speech.synthesizer.ahead[:2] == ["The bank.", "The Loov."]
