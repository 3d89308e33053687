"""A game or a download holds off sleep. The bus is real, and the test plays the power manager."""

import subprocess

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.helpers.hub import Hub
from tests.helpers.process import GM, PATIENCE

pytestmark = pytest.mark.slow

CALL = MessageType.method_call


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    address = f"unix:path={tmp_path}/bus"
    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bus:
        bus.stdout.readline()
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        with open_dbus_connection() as connection:
            connection.send_and_get_reply(
                message_bus.RequestName("org.freedesktop.PowerManagement")
            )
            yield connection
        bus.kill()


def next_call(connection):
    while (message := connection.receive(timeout=PATIENCE)).header.message_type != CALL:
        pass
    return message


def test_sleep_is_held_off_until_the_game_is_left(desktop, gm):
    players = ("--players", "Ann,Bob,Cy")
    game = gm("play", "agent-trouble", *players, "--text", "--address", "127.0.0.1")
    inhibit = next_call(desktop)
    assert inhibit.header.fields[HeaderFields.member] == "Inhibit"
    desktop.send(new_method_return(inhibit, "u", (7,)))
    assert game.reply()[-1]["question"] == "ready"

    game.process.stdin.close()
    release = next_call(desktop)
    assert (release.header.fields[HeaderFields.member], release.body) == ("UnInhibit", (7,))
    desktop.send(new_method_return(release))
    assert game.process.wait(PATIENCE) == 0 and game.errors == ""


def test_sleep_is_held_off_before_a_download_begins(desktop, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with Hub(tmp_path) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        with subprocess.Popen([*GM, "models", "--engine", "vosk"], stderr=subprocess.DEVNULL):
            for member, reply in (("Inhibit", ("u", (7,))), ("UnInhibit", ())):
                call = next_call(desktop)
                assert call.header.fields[HeaderFields.member] == member
                desktop.send(new_method_return(call, *reply))
