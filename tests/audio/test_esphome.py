"""The parts of the ESPHome client that need no device. test_esphome_firmware.py has the rest."""

import asyncio
import io
import socket
import sys
import time
from urllib.parse import urlsplit

import aiohttp
import numpy as np
import pytest

from gm.audio.esphome.connection import Address
from gm.audio.esphome.file_server import CODECS, FileServer, SoundFormat
from gm.audio.esphome.microphone import Microphone
from gm.audio.sound import RATE, VOICE_RATE, read_sound, silence, to_pcm
from gm.cli.audio import connect
from gm.cli.options import Options
from gm.errors import UsageError, VoiceError

KEY = "AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyA="
TONE = 0.5 * np.sin(np.arange(VOICE_RATE, dtype=np.float32) / 8)


@pytest.fixture
def nobody():
    """The address of a port on loopback that refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"esphome://127.0.0.1:{held.getsockname()[1]}"


def refusal(kind, uri, **settings):
    with pytest.raises(kind) as caught:
        connect(Options("en", satellite=uri, settings=settings))
    return str(caught.value)


def test_addresses():
    assert Address.parse("esphome://kitchen.local") == Address("kitchen.local", 6053, True)
    assert Address.parse("ESPHOME://[::1]:7/?duplex=no") == Address("::1", 7, False)
    assert Address.parse("esphome://pe?channel=1&duplex=no") == Address("pe", 6053, False, 1)


@pytest.mark.parametrize("rest", ["", "127.0.0.1:x", f"{KEY}@127.0.0.1", f"127.0.0.1?key={KEY}"])
def test_a_bad_address_is_refused_and_not_quoted(rest):
    message = refusal(UsageError, f"esphome://{rest}")
    assert "esphome://HOST[:PORT]" in message and KEY not in message


def test_without_the_extra_it_gives_the_command(monkeypatch, nobody):
    monkeypatch.delitem(sys.modules, "gm.audio.esphome")
    monkeypatch.setitem(sys.modules, "aioesphomeapi", None)
    assert 'pip install ".[esphome]"' in refusal(VoiceError, nobody)


def test_the_key_comes_from_the_environment_or_the_settings_and_is_never_shown(monkeypatch, nobody):
    message = refusal(UsageError, nobody, satellite_key=KEY[:-3])
    assert "esphome.encryption_keys" in message and KEY[:8] not in message
    monkeypatch.setenv("GM_SATELLITE_KEY", f"{KEY}\n")
    message = refusal(VoiceError, nobody, satellite_key=KEY[:-3])
    assert message.startswith("cannot reach") and KEY[:8] not in message


@pytest.mark.parametrize("codec", CODECS)
def test_each_format_that_a_device_can_ask_for(codec):
    sound = read_sound(io.BytesIO(SoundFormat(codec, 48_000, 2).encode(TONE)))
    assert len(sound) == pytest.approx(RATE, rel=0.1)
    assert sound.std() == pytest.approx(TONE.std(), rel=0.1)


def test_the_server_gives_only_what_is_being_played():
    async def visit():
        async with (
            FileServer("127.0.0.1", SoundFormat("flac")) as server,
            aiohttp.ClientSession() as client,
        ):

            async def status(url):
                async with client.get(url) as reply:
                    return reply.status

            with server.offering(TONE) as offer:
                where = urlsplit(offer.url)
                idle = [
                    await asyncio.open_connection(where.hostname, where.port) for _ in range(40)
                ]
                assert await idle[0][0].read() == b""  # hung up on
                for path in ("/", "/a.flac", where.path[:-1], f"{where.path}/.."):
                    assert await status(f"http://{where.netloc}{path}") == 404
                assert not offer.fetched_at
                assert await status(offer.url) == 200 and offer.fetched_at
            assert await status(offer.url) == 404
            with server.offering(TONE) as again:
                assert again.url != offer.url and len(where.path) > 32
            for _, writer in idle:
                writer.close()

    asyncio.run(visit())


def hiss(seconds):
    return np.random.default_rng(0).normal(0, 0.003, round(seconds * RATE))


def microphone_after(*sounds):
    microphone = Microphone("it")
    microphone.is_open = True
    for block in np.array_split(np.concatenate(sounds), 100):
        microphone.add(to_pcm(block))
    return microphone


def test_zeros_are_mute_only_where_there_was_hiss_and_is_no_switch():
    muted = microphone_after(hiss(3), silence(3))
    assert muted.read().muted
    muted.switched_off = False
    assert not muted.read().muted
    assert not microphone_after(hiss(3), silence(3), hiss(0.2)).read().muted
    assert not microphone_after(silence(1), hiss(3), silence(3)).read().muted


def test_a_closed_microphone_goes_on_with_the_rooms_hiss():
    microphone = microphone_after(hiss(0.7), hiss(0.3) * 50)
    for _ in range(50):
        microphone.read()
    microphone.is_open = False
    time.sleep(0.1)
    microphone.fill_gap()
    assert all(0.001 < microphone.read().samples.std() < 0.004 for _ in range(4))
