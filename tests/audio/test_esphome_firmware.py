"""gm against ESPHome's own firmware, on loopback. The first run builds it."""

import base64
import contextlib
import io
import signal
import subprocess
import time
from urllib.error import HTTPError

import numpy as np
import pytest
import soundfile

from gm.audio.esphome import EsphomeSatellite
from gm.audio.esphome.assistant import PATIENCE_SECONDS
from gm.audio.sound import FRAME, RATE, VOICE_RATE, Abilities
from gm.errors import VoiceError
from tests.esphome.device import Device, fetch
from tests.esphome.firmware import firmware
from tests.helpers.process import GM, named, run
from tests.helpers.speech import ENGINE_FLAGS, Players, clip, demo_flags, demo_lines

pytestmark = [pytest.mark.slow, pytest.mark.live]

KEY, OTHER_KEY = (base64.b64encode(bytes(range(n, n + 32))).decode() for n in (1, 2))


@pytest.fixture
def device(tmp_path, configure):
    configure("settings.yaml", "voice: system\nspeed: 2.1\nnarration: brief\n")
    made = Device(firmware(), tmp_path)
    made.start()
    yield made
    made.kill()


def connected(device, key=None, query=""):
    return contextlib.closing(EsphomeSatellite(device.uri + query, key))


def tone(seconds):
    return 0.5 * np.sin(np.arange(seconds * VOICE_RATE, dtype=np.float32) / 8)


def read_until(satellite, test):
    frames = [satellite.read()]
    while not test(frames[-1]):
        assert len(frames) < 1000
        frames.append(satellite.read())
    return frames


def hears(satellite, device):
    read_until(satellite, lambda frame: device.recording and frame.time > satellite.clock() - 0.1)
    time.sleep(0.3)
    device.speak(tone(1))
    return read_until(satellite, lambda frame: frame.samples.max() > 0.4)


@pytest.mark.parametrize("one_bus", [False, True])
def test_a_whole_spoken_round_with_encryption(gm, device, monkeypatch, one_bus):
    device.one_bus = one_bus
    device.set_key(KEY)
    monkeypatch.setenv("GM_SATELLITE_KEY", KEY)
    quiet = [flag for flag in demo_flags("en", 2) if flag != "--explain"]
    game = gm(*quiet, "--satellite", device.uri)
    game.reply()
    Players(game, device).say(*demo_lines("en"))

    first, second = named(game.events, "round_ended")
    assert (first["spy"], first["location"]) == ("Céline", "pirate_ship")
    assert list(second["scores"].values()) == [0, 5, 1, 2]
    assert game.process.wait(60) == 0
    assert device.seconds_played > 20
    assert game.errors == ""


@pytest.mark.parametrize("trouble", ["reboot", "lost Wi-Fi", "mute"])
def test_the_round_pauses_and_goes_on(gm, device, trouble):
    begin, end, words = {
        "reboot": (device.kill, device.start, "no longer hear you"),
        "lost Wi-Fi": (
            lambda: device.process.send_signal(signal.SIGSTOP),
            lambda: device.process.send_signal(signal.SIGCONT),
            "no longer hear you",
        ),
        "mute": (device.flip_mute_switch, device.flip_mute_switch, "muted"),
    }[trouble]
    game = gm(*demo_flags("en", 1), "--satellite", device.uri)
    game.reply()
    game.type("ready", "ready")
    begin()
    game.until_said(words)
    left = game.reply()[-1]["seconds_left"]
    time.sleep(2)
    end()
    game.until_said("hear you again")
    assert game.reply()[-1]["seconds_left"] == left

    players = Players(game, device)
    players.say("Céline: Resume the game.", "Simon: I am the spy.", "Simon: Simon.")
    players.say(
        "Céline: The pirate ship.", "Simon: Yes.", "Céline: The pirate ship.", "Simon: Yes."
    )
    assert game.events[-1]["winners"] == ["Simon"]


@pytest.mark.parametrize("one_bus", [False, True])
def test_a_sound_is_fetched_in_the_devices_format_and_then_withdrawn(device, one_bus):
    device.one_bus = one_bus
    with connected(device) as satellite:
        assert satellite.abilities == Abilities(duplex=not one_bus, reports_end=True)
        before, playing = device.seconds_played, satellite.play(tone(3))
        read_until(satellite, lambda _: playing.done)
        assert device.seconds_played - before == pytest.approx(3, abs=0.01)
        file = soundfile.info(io.BytesIO(device.files[-1]))
        assert (file.format, file.samplerate, file.channels) == ("FLAC", 48_000, 1)
        with pytest.raises(HTTPError, match="404"):
            fetch(device.urls[-1])
        assert hears(satellite, device)


@pytest.mark.parametrize("query", ["", "?duplex=no"])
def test_a_sound_can_be_cut_short(device, query):
    with connected(device, query=query) as satellite:
        assert satellite.abilities.duplex == (not query)
        playing = satellite.play(tone(20))
        read_until(satellite, lambda _: device.seconds_played > 1.5)
        playing.cancel()
        read_until(satellite, lambda _: playing.done)
        assert hears(satellite, device)
        assert device.seconds_played < 5


@pytest.mark.parametrize("query", ["", "?duplex=no"])
@pytest.mark.parametrize("speaking", [False, True])
def test_the_microphone_reopens_after_the_button(device, query, speaking):
    with connected(device, query=query) as satellite:
        playing = satellite.play(tone(3 if speaking else 0))
        time.sleep(1)
        asked = len(device.urls)
        device.press_button()
        read_until(satellite, lambda _: playing.done and len(device.urls) > asked)
        assert hears(satellite, device)


@pytest.mark.parametrize("one_bus", [False, True])
def test_it_speaks_while_muted_and_hears_again_afterwards(device, one_bus):
    device.one_bus = one_bus
    with connected(device) as satellite:
        device.flip_mute_switch()
        read_until(satellite, lambda frame: frame.muted)
        before, playing = device.seconds_played, satellite.play(tone(1))
        read_until(satellite, lambda _: playing.done)
        assert device.seconds_played - before == pytest.approx(1, abs=0.01)
        asked = len(device.urls)
        device.flip_mute_switch()
        read_until(satellite, lambda frame: not frame.muted and len(device.urls) > asked)
        assert hears(satellite, device)


def test_a_busy_device_has_time_to_stop_its_microphone_before_gm_says_that_it_is_muted(device):
    device.one_bus = True
    with connected(device) as satellite:
        device.flip_mute_switch()
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not satellite._microphone.muted:  # the frames would tell of it too late
            assert time.monotonic() < give_up_at
            time.sleep(0.001)
        device.process.send_signal(signal.SIGSTOP)
        before, playing = device.seconds_played, satellite.play(tone(1))
        time.sleep(0.05)
        device.process.send_signal(signal.SIGCONT)
        read_until(satellite, lambda _: playing.done)
        assert device.seconds_played - before == pytest.approx(1, abs=0.01)
        assert not device.recording


@pytest.mark.parametrize("from_the_start", [True, False])
def test_music_is_not_taken_for_a_stuck_player(device, from_the_start):
    if from_the_start:
        device.switch_music()
    with connected(device) as satellite:
        before, first = device.seconds_played, satellite.play(tone(2))
        if not from_the_start:
            read_until(satellite, lambda _: device.seconds_played > before + 0.5)
            device.switch_music()
        read_until(satellite, lambda _: first.done)
        second = satellite.play(tone(1))
        frames = read_until(satellite, lambda _: second.done)
        assert len(frames) * FRAME / RATE < 1 + PATIENCE_SECONDS  # it never waited for an end
        assert device.seconds_played - before == pytest.approx(3, abs=0.01)
        assert satellite.abilities.duplex and hears(satellite, device)


@pytest.mark.parametrize("one_bus", [False, True])
def test_the_light_shows_that_it_listens_or_is_muted(device, one_bus):
    def settles_on(light, seconds=1.5):
        until = satellite.clock() + seconds
        read_until(satellite, lambda frame: frame.time > until and device.light == light)
        time.sleep(0.5)
        return device.light == light and device.recording == (light == "listening")

    device.one_bus = one_bus
    with connected(device) as satellite:
        assert settles_on("listening", seconds=2.5)
        device.press_button()
        assert settles_on("listening")
        device.flip_mute_switch()
        assert settles_on("red")
        satellite.play(tone(1))
        assert settles_on("red")
        device.flip_mute_switch()
        assert settles_on("listening")


def test_a_device_with_no_key_that_refuses_plain_connections(device):
    device.kill()
    device.start(NO_PLAIN=1)
    with connected(device) as satellite:
        assert hears(satellite, device)


def test_the_second_channel_can_be_chosen(device):
    with connected(device, query="?channel=1") as satellite:
        device.speak(tone(1))
        frames = read_until(satellite, lambda frame: frame.samples.max() > 0.1)
        assert frames[-1].samples.max() == pytest.approx(0.5 / 4, abs=0.01)


def test_a_secret_is_never_offered_to_the_device(device):
    with connected(device) as satellite:
        asked, playing = len(device.urls), satellite.play_private(tone(1), "unplugged")
        read_until(satellite, lambda _: playing.done)
        assert playing.failed and len(device.urls) == asked


@pytest.mark.parametrize("music", [False, True])
def test_a_second_assistant_is_told_what_to_switch_off(device, music):
    with connected(device) as first:
        if music:
            device.switch_music()
        with pytest.raises(VoiceError, match='disable its "Assist satellite"'):
            EsphomeSatellite(device.uri)
        assert hears(first, device)
    with connected(device) as second:
        assert hears(second, device)


def test_a_firewall_is_named(device):
    device.firewalled = True
    with pytest.raises(VoiceError, match=r"does not fetch its sound from 127\.0\.0\.1.*firewall"):
        EsphomeSatellite(device.uri)


@pytest.mark.parametrize(
    ("key", "words"), [("", "needs its encryption key"), (OTHER_KEY, "has another encryption key")]
)
def test_a_missing_or_wrong_key_says_where_to_find_it(device, configure, key, words):
    device.set_key(KEY)
    configure("settings.yaml", f"satellite_key: {key}\n")
    result = run(*demo_flags("en", 1), "--satellite", device.uri)
    [line] = result.stderr.splitlines()
    assert words in line and "esphome.encryption_keys" in line
    assert OTHER_KEY[:8] not in line + result.stdout


@pytest.mark.parametrize(("muted", "verdict"), [(False, "Everything works"), (True, "FIX muted")])
def test_the_doctor(device, muted, verdict):
    if muted:
        device.flip_mute_switch()
    command = [*GM, "doctor", "--satellite", device.uri, *map(str, ENGINE_FLAGS["en"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor:
        report = ""
        while "Please say" not in report and (line := doctor.stdout.readline()):
            report += line
        while doctor.poll() is None:
            time.sleep(2)
            device.speak(clip("Céline: What are the scores?"))
        assert verdict in report + doctor.stdout.read()
    assert doctor.returncode == muted
    assert device.seconds_played > 1
