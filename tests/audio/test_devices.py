"""Sound devices, sound files, echo cancellers and network adapters, as laptops have them."""

import io
import os
import sys
import threading
import time
import urllib.request
from pathlib import Path

import numpy as np
import pytest
import soundfile
from ifaddr import IP, Adapter

from gm.audio import devices, earphone, pulse
from gm.audio.sound import FRAME, RATE, VOICE_RATE, Frame, read_sound
from gm.cli import doctor_phones
from gm.cli.options import Options
from gm.errors import GmError, UsageError, VoiceError
from gm.hearing import echo
from gm.hearing.loudness import NoiseFloor
from gm.screens.phones.network import default_routes, likeliest_first
from tests.helpers.acoustics import Reverb
from tests.helpers.process import children
from tests.helpers.speech import clip

TONE = 0.5 * np.sin(np.arange(VOICE_RATE // 4, dtype=np.float32) / 8)


def test_a_microphone_is_never_a_real_outputs_monitor(sound, monkeypatch):
    monkeypatch.setattr(devices, "listed", lambda outputs: {})  # only the server's are in question
    sound.plug("alsa_output.usb-speakerphone")
    with pytest.raises(VoiceError, match="no microphone is named 'USB'"):
        devices.resolve("USB", outputs=False)
    sound.plug("usb-virtual")
    assert devices.resolve("USB", outputs=False) == ("usb-virtual.monitor", True)
    sound._pactl("load-module", "module-null-source", "source_name=alsa_input.usb-speakerphone")
    assert devices.resolve("USB", outputs=False) == ("alsa_input.usb-speakerphone", True)


def played(name, loudspeaker="speaker"):
    playing = earphone.EarphonePlayback(TONE, name, loudspeaker)
    while not playing.done:
        time.sleep(0.01)
    return not playing.failed


def test_a_card_does_not_go_to_an_output_with_a_longer_name(sound, monkeypatch):
    monkeypatch.setattr(devices, "listed", lambda outputs: {})
    sound.plug("usb-2")
    assert "usb-2" in pulse.devices(outputs=True)
    assert not played("usb")


@pytest.mark.live
def test_an_earphone_is_found_afresh_for_each_card(sound, tmp_path, monkeypatch):
    """With the server hidden from gm, ALSA's aliases for its sinks pass for sound cards."""
    server = sound.environment["PULSE_SERVER"]
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("HOME", str(tmp_path))

    def plug(*names):
        cards = [f'pcm.{name} {{ type pulse server "{server}" device {name} }}' for name in names]
        (tmp_path / ".asoundrc").write_text("\n".join(cards))

    sound.plug("earphone")
    in_the_ear, aloud = sound.record("earphone"), sound.record("speaker")
    plug("speaker")
    assert earphone.possible_outputs("speaker") == []
    plug("earphone", "speaker")
    assert earphone.possible_outputs("speaker") == ["earphone"]
    assert played("earphone")
    cut_short = earphone.EarphonePlayback(np.tile(TONE, 400), "earphone", "speaker")
    while not children(os.getpid(), "earphone_worker"):
        time.sleep(0.01)
    time.sleep(1)
    cut_short.cancel()
    while not cut_short.done:
        time.sleep(0.01)
    assert not cut_short.failed and not children(os.getpid(), "earphone_worker")
    plug("speaker")  # which now has the earphone's index
    assert not played("earphone")
    assert in_the_ear().max() > 0.4 and not aloud().any()


def test_outputs_that_may_be_the_loudspeaker_on_windows():
    mapper, speakers = "Mappeur de sons Microsoft - Output", "Haut-parleurs (Realtek(R) Audio"
    twin, headset = "Casque (USB Audio Device 2000 S", "Casque (Jabra)"
    outputs = earphone.Outputs()
    outputs.stop()  # this machine's own are not in question
    outputs.indexes = [(name, 0) for name in (mapper, speakers, twin, twin, headset)]
    outputs.defaults = [mapper, f"{speakers})"]
    for loudspeaker in (mapper, speakers):
        safe = [name for name in outputs.names if not outputs.objection(name, loudspeaker)]
        assert safe == [headset]


def test_a_streamed_flac_has_no_length():
    soundfile.write(file := io.BytesIO(), np.tile(TONE, 20), RATE, format="FLAC")
    data = bytearray(file.getvalue())
    data[21] &= 0xF0
    data[22:42] = bytes(20)  # the count of samples, and their checksum
    Path("piped.flac").write_bytes(data)
    assert np.allclose(read_sound(Path("piped.flac")), np.tile(TONE, 20), atol=1e-3)


def test_a_latin_1_name_and_raw_audio():
    soundfile.write("a.wav", TONE, RATE)
    assert len(read_sound(Path("a.wav").rename(os.fsdecode(b"C\xe9line.wav")))) == len(TONE)
    Path("a.RAW").write_bytes(bytes(1000))
    with pytest.raises(UsageError, match="does not tell its rate"):
        read_sound(Path("a.RAW"))


@pytest.mark.parametrize("missing", [["pyaec"], ["pywebrtc_audio"], ["pyaec", "pywebrtc_audio"]])
def test_without_a_canceller_the_echo_still_does_not_pass_for_a_player(monkeypatch, missing):
    for name in missing:
        monkeypatch.setitem(sys.modules, name, None)
    guard, floor, room = echo.EchoGuard(), NoiseFloor(), Reverb(delay=0.1, gain=0.5)
    ours = np.tile(clip("Céline: How much time is left?"), 4)
    frames = ours[: len(ours) // FRAME * FRAME].reshape(-1, FRAME)
    leaks = 0
    for index, sound in enumerate(frames):
        now = index * FRAME / RATE
        left = guard.clean(Frame(room.echo(sound), now, sound), True, floor)
        leaks += not guard.deaf(now) and left.level > max(floor.threshold(), left.residue)
    assert leaks < echo.TRUSTED_BELOW * len(frames)


def test_a_speex_that_does_not_load_is_left_out_without_a_word(monkeypatch, capsys):
    def refuse(path):
        raise OSError("version `GLIBC_2.34' not found")

    monkeypatch.delitem(sys.modules, "pyaec", raising=False)
    monkeypatch.setattr("ctypes.CDLL", refuse)
    assert echo.speex() is None
    assert capsys.readouterr().out == ""


# A routing table as each system prints it, and its adapters in the order to offer them.
NETWORKS = {
    "win32": (
        """
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
          0.0.0.0          0.0.0.0      Sur le lien         10.8.0.2      5
    192.168.137.0    255.255.255.0         On-link     192.168.137.1    271
""",
        {
            "Hyper-V Virtual Ethernet Adapter #2": "10.0.0.23",  # an external switch
            "Realtek PCIe GbE Family Controller": "192.168.200.4",
            "VMware Virtual Ethernet Adapter for VMnet8": "192.168.137.1",
            "WireGuard Tunnel": "10.8.0.2",
        },
    ),
    "darwin": (
        """
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            172.20.10.1        UGScIg                en0
default            link#20            UCSIg           bridge100      !
""",
        {"en0": "172.20.10.2", "bridge100": "192.168.64.1", "utun4": "10.8.0.2"},
    ),
    "linux": (
        """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
eth0\t00000000\t0101A8C0\t0003\t0\t0\t700\t00000000\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth1\t0000A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
""",
        {
            "wlan0": "10.0.0.9",
            "eth0": "192.168.1.5",
            "eth1": "192.168.0.5",
            "docker0": "172.17.0.1",
        },
    ),
}


@pytest.mark.parametrize("platform", NETWORKS)
def test_the_default_routes_address_comes_first(platform):
    table, addresses = NETWORKS[platform]
    adapters = [
        Adapter(name, name, [IP(address, 24, name)])
        for name, address in {"lo": "127.0.0.1", **addresses}.items()
    ]
    assert likeliest_first(adapters[::-1], default_routes(table, platform)) == list(
        addresses.values()
    )


def test_the_doctor_waits_for_a_phone(capsys, monkeypatch):
    options = Options("en", address="127.0.0.1", port=0, plain=True)
    doctor = threading.Thread(target=doctor_phones.wait_for_a_phone, args=(options,))
    doctor.start()
    printed = ""
    while "seconds" not in printed:
        assert doctor.is_alive()
        time.sleep(0.01)
        printed += capsys.readouterr().out
    phone = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    phone.open(printed.split()[1]).close()
    doctor.join()
    assert "127.0.0.1 reached this computer" in capsys.readouterr().out

    monkeypatch.setattr(doctor_phones, "WAIT_SECONDS", 0)
    with pytest.raises(GmError, match=r"firewall.*guest"):
        doctor_phones.wait_for_a_phone(options)
