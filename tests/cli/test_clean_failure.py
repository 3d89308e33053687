"""Stopped, cut off or fed nonsense, gm shows no traceback and leaves no secret."""

import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from gm.core.commands import Repeat
from gm.screens.card_screen import CLOSE_CARD
from gm.screens.keyboard import KEYS, console_key
from tests.helpers.process import GM, PATIENCE, events_of, named, run

PLAY = ("play", "agent-trouble", "--players", "Ann,Bob,Cyril", "--text")


def read_until(terminal, wanted):
    shown = b""
    while wanted.encode() not in shown:
        assert select.select([terminal], [], [], PATIENCE)[0], shown
        shown += os.read(terminal, 4096)
    return shown.decode()


@pytest.fixture
def showing_a_card():
    ours, theirs = pty.openpty()
    game = subprocess.Popen(
        [*GM, *PLAY],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        process_group=0,
    )
    os.write(ours, b"ready\nready\n")
    read_until(ours, "private, for")
    yield game, ours
    game.kill()
    game.wait()
    os.close(ours)
    os.close(theirs)


def test_ctrl_z_wipes_the_card_and_its_owner_can_ask_again(showing_a_card):
    game, terminal = showing_a_card
    game.send_signal(signal.SIGTSTP)
    assert os.WIFSTOPPED(os.waitpid(game.pid, os.WUNTRACED)[1])
    assert read_until(terminal, CLOSE_CARD).endswith(CLOSE_CARD)
    game.send_signal(signal.SIGCONT)
    os.write(terminal, b"repeat\n")
    assert "\x1b[?1049h" in read_until(terminal, "private, for")


def test_ctrl_backslash_wipes_the_card(showing_a_card):
    game, terminal = showing_a_card
    game.send_signal(signal.SIGQUIT)
    assert CLOSE_CARD in read_until(terminal, "The game is saved")
    assert game.wait() == 1


def test_ctrl_c_during_start_up():
    """Python lists each module as it is imported, which tells when gm is in the midst of them."""
    command = [sys.executable, "-X", "importtime", "-m", "gm", *PLAY]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as game:
        next(line for line in game.stderr if line.endswith(" yaml\n"))
        game.send_signal(signal.SIGINT)
        assert "Traceback" not in game.stderr.read()
    assert game.returncode == 1


@pytest.mark.parametrize("arguments", [("--help",), (*PLAY, "--json")])
def test_output_that_nobody_reads(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*GM, *arguments], input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


def test_closed_streams_do_not_become_the_journal(tmp_path):
    command = ["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *GM, *PLAY, "--journal", "game.jsonl"]
    assert subprocess.run(command).returncode == 0
    assert len([*map(json.loads, (tmp_path / "game.jsonl").read_text().splitlines())]) == 2


def test_a_damaged_memory_costs_only_what_it_held(tmp_path):
    memory = {
        "players": {"agent-trouble": [["A"], {"B": 1}, 3], "danger-zone": "AB"},
        "heard_as": {"Ann": 5, "Bob": [None], "Cyril": ["\ud800"]},
        "journal": {"last": "x" * 5000},
        "speech": {"speed": {"value": [], "over": None}, "volume": 7},
    }
    (tmp_path / "data/gm").mkdir(parents=True)
    (tmp_path / "data/gm/memory.json").write_text(json.dumps(memory))
    set_up = run("--text", "--json", typed="Danger Zone\n")
    assert (set_up.returncode, set_up.stderr, events_of(set_up)[-1]["expect"]) == (0, "", "name")
    game = run(*PLAY, "--json")
    assert (game.returncode, game.stderr, events_of(game)[-1]["question"]) == (0, "", "ready")


def test_a_typed_line_is_read_up_to_its_limit_and_refused_beyond():
    lines = ["ready".rjust(1000), "ready".rjust(1001)]
    result = run(*PLAY, "--json", typed="\n".join(lines) + "\n")
    assert len(named(events_of(result), "heard")) == 1
    assert result.stderr.count("longer than the limit of 1000 characters") == 1


def test_an_arrow_on_a_windows_console_is_no_command():
    # Down, Delete and Insert, then Down on the number pad, then R.
    waiting = [bytes([byte]) for byte in b"\xe0P\xe0S\xe0R\0Pr"]
    keys = [console_key(lambda: bool(waiting), lambda: waiting.pop(0)) for _ in range(5)]
    assert [KEYS.get(key.lower()) for key in keys] == [None, None, None, None, Repeat()]
