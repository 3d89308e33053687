"""A game's flags preset the set-up, and a flag that cannot apply says why."""

import pytest

from gm.cli.flags import read_flags
from gm.errors import UsageError
from tests.helpers.process import events_of, named, run, said

TYPED = ("--text", "--json", "--address", "127.0.0.1", "--port", "0")
THREE = ("--players", "Ann,Bob,Cyril")


def test_a_games_flags_preset_the_set_up():
    events = events_of(
        run(*TYPED, *THREE, "--rounds", 3, "--deal", "phones", typed="Agent Trouble\n")
    )
    assert "3 rounds" in said(events) and "on your phones" in said(events)
    assert named(events, "phones")


@pytest.mark.parametrize("command", ["", "play", "serve"])
def test_any_command_that_sets_up_takes_them(command):
    flags = read_flags(f"{command} --vary-spy --difficulty easy".split())
    assert (flags.vary_spy, flags.difficulty) == (True, "easy")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (
            "play danger-zone --rounds 3",
            "--rounds is a setting of agent-trouble, not of danger-zone",
        ),
        ("--vary-spy play danger-zone", "--vary-spy is a setting of agent-trouble"),
        ("resume --rounds 3", "--rounds cannot change a saved game"),
        ("--deal phones resume", "--deal cannot change a saved game"),
        ("resume --players=Ann,Bob", "--players cannot change a saved game"),
        ("--rounds 3 doctor", "--rounds sets up a game"),
        ("--round 3", "unrecognized arguments: --round"),
        ("say --large hello", "unrecognized arguments: --large"),
    ],
)
def test_a_flag_that_cannot_apply_says_why(line, why):
    with pytest.raises(UsageError, match=why):
        read_flags(line.split())


def test_a_flag_that_the_players_rule_out_is_refused_at_once():
    result = run(*TYPED, *THREE, "--spies", 2)
    assert result.returncode == 2 and "two spies need 6 players" in result.stderr


def test_a_saved_game_keeps_its_language():
    run("play", "agent-trouble", *TYPED, *THREE, "--lang", "fr", typed="prêt\n")
    refused = run("resume", *TYPED, "--lang", "en")
    assert refused.returncode == 2 and "is in 'fr', and keeps its language" in refused.stderr
    assert named(events_of(run("resume", *TYPED, "--lang", "fr")), "waiting")
