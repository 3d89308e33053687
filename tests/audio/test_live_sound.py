"""The real program, on a real sound server, with synthetic players."""

import os
import pty
import signal
import socket
import subprocess
import threading
import time

import numpy as np
import pytest

from gm.host.patience import ANSWER_SECONDS
from tests.helpers.process import GM, children, named, said
from tests.helpers.speech import ENGINE_FLAGS, PARAKEET_FLAGS, Players, clip, demo_flags, demo_lines
from tests.supplies import SATELLITE

pytestmark = pytest.mark.live


def start_a_round(gm, sound, *flags):
    game = gm(*demo_flags("en", 1), *flags)
    game.reply()
    game.type("ready", "ready")
    return game, Players(game, sound)


def finish_the_round(game, players):
    """From a paused round, by voice."""
    players.say("Céline: Resume the game.", "Simon: I am the spy.", "Simon: Simon.")
    players.say(
        "Céline: The pirate ship.", "Simon: Yes.", "Céline: The pirate ship.", "Simon: Yes."
    )
    assert game.events[-1]["winners"] == ["Simon"]


@pytest.mark.parametrize(
    ("lang", "name"),
    [("en", "vosk"), ("fr", "parakeet"), pytest.param("en", "parakeet", marks=pytest.mark.slow)],
)
def test_a_failed_vote_a_conviction_and_a_guess(gm, sound, lang, name):
    game = gm(*demo_flags(lang, 2, PARAKEET_FLAGS if name == "parakeet" else None))
    game.process.stdin.close()  # there is no keyboard
    loudspeaker = sound.record("speaker")
    game.reply()
    Players(game, sound, lang).say(*demo_lines(lang))

    first, second = named(game.events, "round_ended")
    assert (first["spy"], first["location"]) == ("Céline", "pirate_ship")
    assert list(first["points"].values()) == [0, 1, 1, 2]
    assert list(second["scores"].values()) == [0, 5, 1, 2]
    engines = {event["engine"] for event in named(game.events, "heard")}
    assert engines == {name}
    assert game.process.wait(60) == 0
    assert np.abs(loudspeaker()).max() > 0.2


def test_an_answer_given_in_time_counts_however_late_it_is_recognized(gm, sound):
    game = gm(*demo_flags("fr", 1))
    game.reply()
    game.type("prêt", "prêt", "j'accuse Simon")
    [recognizer] = children(game.process.pid, "hearing.worker")
    os.kill(recognizer, signal.SIGSTOP)
    thaw = threading.Timer(ANSWER_SECONDS + 2, os.kill, (recognizer, signal.SIGCONT))
    thaw.start()
    time.sleep(3)
    events = Players(game, sound, "fr").say("Nicolas: Je m'appelle Nicolas.")
    assert events[-1]["question"] == "vote"
    assert "veille" not in said(game.events)


def test_explain_shows_each_utterance_but_none_while_a_card_is_out(gm, sound):
    flags = ("--players", "Ann,Bob,Cyril", "--deal", "screen", "--explain", *ENGINE_FLAGS["en"])
    game = gm("play", "agent-trouble", *flags)
    game.reply()
    game.type("ready")
    Players(game, sound).say("Céline: We're ready.")
    assert "taken: ready" in game.errors and "we're ready" in game.errors
    sound.speak(clip("Céline: The pirate ship."))
    game.reply()
    assert "not shown while a card is out" in game.errors and "pirate" not in game.errors


def test_no_secret_reaches_the_loudspeaker_when_the_earphone_goes(gm, sound):
    unplug = sound.plug("earphone")
    game = gm(
        *("play", "agent-trouble", "--players", "Ann,Bob,Cyril", "--deal", "earphone"),
        *("--earphone", "earphone", *ENGINE_FLAGS["en"]),
    )
    game.reply()
    game.type("ready")
    time.sleep(1)  # for the last of "take the earphone" to leave the loudspeaker
    earphone, loudspeaker = sound.record("earphone"), sound.record("speaker")
    game.send("ready")
    game.until(lambda event: event["event"] == "dealt")
    while np.abs(earphone()).max(initial=0) < 0.1:
        time.sleep(0.02)
    # Frozen, gm cannot tidy up: whatever the server does with the stream is all there is to hear.
    game.process.send_signal(signal.SIGSTOP)
    unplug()
    time.sleep(1)
    assert not loudspeaker().any()
    game.process.send_signal(signal.SIGCONT)

    game.until_said("I have lost the earphone")
    assert "take the earphone" in said(game.reply())
    sound.plug("earphone")
    earphone = sound.record("earphone")
    game.type("ready")
    assert np.abs(earphone()).max() > 0.1


def test_the_round_goes_on_after_the_sound_server_is_killed(gm, sound):
    game, players = start_a_round(gm, sound)
    sound.kill()
    game.until_said("no longer hear you")
    left = game.reply()[-1]["seconds_left"]
    sound.start()
    game.until_said("hear you again")
    assert game.reply()[-1]["seconds_left"] == left
    finish_the_round(game, players)


def test_an_unplugged_microphone_is_announced_aloud_and_found_again(gm, sound):
    unplug = sound.plug("usb")
    game, _ = start_a_round(gm, sound, "--mic", "usb.monitor")
    time.sleep(1)
    loudspeaker = sound.record("speaker")
    unplug()
    game.until_said("no longer hear you")
    sound.plug("usb")
    game.until_said("hear you again")
    assert np.abs(loudspeaker()).max() > 0.2
    game.reply()
    sound.speak(clip("Céline: Resume the game."), sink="usb")
    assert game.reply()[0]["intent"] == "resume"


def test_a_hung_voice_pauses_the_clock_and_is_replaced(gm, sound):
    game, players = start_a_round(gm, sound)
    [worker] = children(game.process.pid, "speaking")
    os.kill(worker, signal.SIGSTOP)
    game.send("what are the scores")
    game.until_said("lost my voice")
    assert "aused" in said(game.reply())
    finish_the_round(game, players)


def test_a_round_on_a_real_satellite_that_is_killed_and_restarted(gm, sound, configure):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def start_satellite():
        raw = "--raw --format=s16le --channels=1 --latency-msec=50"
        satellite = sound.spawn(
            *(SATELLITE, "-m", "wyoming_satellite", "--name", "test", "--no-zeroconf"),
            *("--uri", f"tcp://127.0.0.1:{port}", "--mic-command", f"parec {raw} --rate=16000"),
            *("--snd-command", f"pacat {raw} --rate=22050"),
        )
        while socket.socket().connect_ex(("127.0.0.1", port)):
            assert satellite.poll() is None
            time.sleep(0.1)
        return satellite

    satellite, loudspeaker = start_satellite(), sound.record("speaker")
    flags = ("--satellite", f"tcp://127.0.0.1:{port}", "--minutes", 2.1)
    game, players = start_a_round(gm, sound, *flags)
    assert "2 minutes left" in said(game.reply())  # nobody asked
    assert np.abs(loudspeaker()).max() > 0.2

    satellite.kill()
    game.until_said("no longer hear you")
    start_satellite()
    game.until_said("hear you again")
    game.reply()
    finish_the_round(game, players)


def test_serve_wakes_on_its_call_alone_and_stops_cleanly(gm, sound):
    game = gm("serve", "--lang", "en", *ENGINE_FLAGS["en"])
    assert game.reply()[-1]["expect"] == "idle"
    sound.speak(clip("Nicolas: I accuse Simon."))
    assert game.reply()[-1]["expect"] == "idle"
    woken = Players(game, sound).say("Céline: Game master, let's play.")
    assert [event["intent"] for event in named(game.events, "heard")] == ["lets_play"]
    assert woken[-1]["expect"] == "game"
    game.process.terminate()
    assert game.process.wait(20) == 0


def test_the_doctor_hears_its_test_command(sound):
    command = [*GM, "doctor", "--lang", "en", *map(str, ENGINE_FLAGS["en"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor:
        next(line for line in doctor.stdout if "Please say" in line)
        while doctor.poll() is None:
            time.sleep(1)
            sound.speak(clip("Céline: What are the scores?"))
        assert "Everything works" in doctor.stdout.read()
    assert doctor.returncode == 0


def test_it_never_takes_its_own_echo_for_a_player(gm, sound):
    sound.feed_back()
    game = gm(*demo_flags("en", 1))
    game.reply()
    # Its help and its rules quote the very commands that it listens for.
    typed = [
        "the rules",
        "ready",
        "ready",
        "game master, help",
        "I accuse Simon",
        "Nicolas",
        "help",
    ]
    game.type(*typed)
    time.sleep(1)
    game.type("yes")
    assert [event["engine"] for event in named(game.events, "heard")] == ["text"] * (len(typed) + 1)


def test_keys_work_when_the_room_is_too_loud(gm, sound):
    keyboard, terminal = pty.openpty()
    game = gm(*demo_flags("en", 1), stdin=terminal)
    game.reply()
    Players(game, sound).say(*demo_lines("en")[:2])
    for key in b"tsppr ":
        os.write(keyboard, bytes([key]))
        game.reply()
    intents = [event["intent"] for event in game.events if event.get("engine") == "key"]
    assert intents == ["time_left", "scores", "pause", "resume", "repeat", "stop"]
