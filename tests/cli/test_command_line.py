"""The public interface, through the real program."""

import json
import os
import pty
import signal
import subprocess
import time

import pytest

from tests.helpers.process import GM, events_of, named, run, said
from tests.helpers.speech import ENGINE_FLAGS, clip_path

THREE = ("--players", "Ann,Bob,Cyril")
TYPED = ("play", "agent-trouble", *THREE, "--text", "--first", "Ann")
MANUAL = (*TYPED, "--clock", "manual")


def test_every_input_ends_with_exactly_one_waiting():
    lines = ["ready", "", "nonsense", "ready", "/wait 500", "/wait x", "a" * 5000, "ready"]
    result = run(*MANUAL, "--deal", "cards", "--json", typed="\n".join(lines) + "\n")
    waiting = named(events_of(result), "waiting")
    assert (result.returncode, len(waiting)) == (0, 1 + len(lines))
    assert waiting[-1] == {
        "event": "waiting",
        "expect": "player",
        "question": "suspect",
        "from": "Ann",
        "seconds_left": 0,
    }


def test_cards_are_private_events_and_the_seed_fixes_them():
    def cards():
        result = run(*MANUAL, "--seed", 4, "--json", typed="ready\n" * 7)
        return {event["to"]: event for event in named(events_of(result), "dealt")}

    dealt = cards()
    [spy] = [card for card in dealt.values() if card["spy"]]
    assert (list(dealt), spy["location"], spy["role"]) == (["Ann", "Bob", "Cyril"], None, None)
    assert cards() == dealt


def test_the_missions_events(gm):
    game = gm("play", "danger-zone", "--players", "Ann,Bob", "--first", "Bob", "--text")
    game.reply()
    assert game.type("skip", "ready")[-1]["from"] == "Bob"
    events = game.type(
        "five, radio", "I start decoding", "end of turn", "one, telex", "end of turn"
    )
    assert (
        named(events, "alert_drawn")[0].items() >= {"value": 5, "room": "radio", "level": 5}.items()
    )
    assert named(events, "guard_arrived")[0].items() >= {"room": "radio", "guards": 1}.items()
    scored = {"player": "Bob", "objective": "codes", "points": 1}
    assert named(events, "scored")[0].items() >= scored.items()
    assert events[-1]["seconds_left"] is None


def test_the_real_clock_fires_by_itself(gm):
    game = gm(*TYPED, "--deal", "cards", "--minutes", 0.02)
    game.reply()
    game.type("ready", "ready")
    assert "Time is up" in said(game.until_said("Time is up"))


def test_a_suspended_computer_pauses_the_clock(gm):
    game = gm(*TYPED, "--deal", "cards", "--minutes", 0.1)
    game.reply()
    game.type("ready", "ready")
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(6.5)
    game.process.send_signal(signal.SIGCONT)
    assert "paused" in said(events := game.until_said("asleep") + game.reply())
    assert events[-1]["seconds_left"] > 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "Ann,Bob"], "3 to 12 players, not 2"),
        (["--players", "A,B,C,D,E,F,G,H,I,J,K,L,M"], "3 to 12 players, not 13"),
        (["--players", "A,B,C,D,E,F,G,H,I", "--deal", "cards"], "a bag has 8 cards"),
        (["--players", "A,B,C,D,E", "--spies", "2"], "two spies need 6 players"),
        (["--players", "Zoé,Bob,ZOE"], "duplicate player"),
        (["--players", "Sam 2,Bob,Sam two"], "'Sam 2' and 'Sam two'"),
        (["--players", "Ann,Bob,\x1b[31mCyril"], "control character"),
        ([*THREE, "--first", "Dora"], "not one of the players"),
        ([*THREE, "--rounds", "28"], "at least 31 locations"),
        (["--minutes", "nan"], "at most 60 minutes"),
        (["--lang", "de"], "invalid choice"),
        (["--pack", "absent.csv"], "cannot read absent.csv"),
        ([*THREE, "--journal", "no/folder/game"], "cannot open the journal"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(flags, cause):
    result = run("play", "agent-trouble", "--text", *flags)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and result.stderr.count("\n") == 1
    assert "\x1b" not in result.stderr


def test_with_no_microphone_it_offers_typed_play():
    result = run("play", "agent-trouble", *THREE, "--mic", "no such thing")
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1 and "--text" in result.stderr


def test_a_satellite_that_is_not_there():
    assert run("serve", "--satellite", "kitchen").returncode == 2


def test_the_language_follows_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    assert "maître du jeu" in run("--text").stdout


def test_hear_prints_a_line_for_each_file():
    files = [
        clip_path(line, "en") for line in ("Nicolas: I accuse Simon.", "Simon: I'm not the spy.")
    ]
    result = run(
        "hear", "--players", "Simon,Ann", "--expect", "talk", *ENGINE_FLAGS["en"], "--json", *files
    )
    assert events_of(result) == [
        {
            "file": str(files[0]),
            "engine": "vosk",
            "intent": "accuse",
            "slots": {"accused": "Simon"},
        },
        {"file": str(files[1]), "engine": "vosk", "intent": None, "slots": {}},
    ]


def on_a_terminal(*arguments, typed):
    ours, theirs = pty.openpty()
    process = subprocess.Popen([*GM, *arguments], stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    os.write(ours, typed.encode() + b"\x04")
    shown = b""
    with (
        os.fdopen(ours, "rb", buffering=0) as terminal,
        pytest.raises(OSError, match="Input/output"),
    ):
        while True:
            shown += terminal.read(4096)
    process.wait()
    return shown.decode()


def test_a_card_on_screen_leaves_nothing_in_the_scrollback(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    first, *cards = on_a_terminal(*TYPED, typed="ready\n" * 7).split("\x1b[?1049h")
    private, public = zip(*(card.split("\x1b[?1049l") for card in cards), strict=True)
    assert sum("You are the spy" in card for card in private) == 1
    assert sum("Location:" in card for card in private) == 2
    assert not any(word in first + "".join(public) for word in ("are the spy", "Location:"))


def test_phones_get_a_qr_code_before_the_first_question(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    shown = on_a_terminal("--text", "--phones", "--address", "127.0.0.1", "--port", "0", typed="")
    assert shown.index("█") < shown.index("http://127.0.0.1:") < shown.index("Which game")


def test_with_no_microphone_a_terminal_goes_on_by_typing():
    shown = on_a_terminal("--mic", "no such thing", typed="y\n")
    assert "Play by typing instead?" in shown and "Which game" in shown


def test_a_card_is_never_written_to_a_pipe():
    assert "Location:" not in run(*TYPED, typed="ready\n" * 7).stdout


def test_plain_is_lines_only():
    shown = on_a_terminal(*TYPED, "--plain", "--deal", "cards", typed="ready\nready\n")
    assert "ask the first question" in shown
    assert "\x1b" not in shown and "\r" not in shown.replace("\r\n", "")


def test_a_full_disk_is_announced_and_play_goes_on():
    result = run(
        *MANUAL, "--deal", "cards", "--json", "--journal", "/dev/full", typed="ready\nready\n"
    )
    assert said(events_of(result)).count("cannot save") == 1
    assert json.loads(result.stdout.splitlines()[-1])["expect"] == "talk"


def test_serve_ends_with_its_typed_input():
    result = run("serve", "--text", "--json", typed="game master, let's play\n")
    assert (result.returncode, events_of(result)[-1]["expect"]) == (0, "game")


def test_the_set_up_refuses_a_game_that_does_not_fit_the_players():
    assert "not for 3 players" in run(*THREE, "--text", typed="Danger Zone\n").stdout
