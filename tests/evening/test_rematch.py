"""Bare `gm` plays one game after another."""

import json

from gm.catalog import GAMES
from gm.evening import Rematch
from gm.host.play import Play
from tests.helpers.process import events_of, named, run, said
from tests.helpers.typist import Typist

SET_UP = "Agent Trouble;one;two;no;yes;Ann;no"
LOOPBACK = ("--address", "127.0.0.1")
ROUND = "ready;ready;Ann accuses Bob;yes;yes;yes;Bob;the bank"


def evening(*lines, flags=("--players", "Ann,Bob,Cyril")):
    typed = ";".join(lines).replace(";", "\n") + "\n"
    result = run(
        *flags, "--lang", "en", "--text", "--json", "--clock", "manual", *LOOPBACK, typed=typed
    )
    assert result.returncode == 0, result.stderr
    return events_of(result)


def test_the_same_again_keeps_the_table_the_settings_the_places_and_the_tally(tmp_path):
    second = (
        "rename Ann to Annabel;yes;Patrick is joining us;yes;is the bank on the list;ready;ready"
    )
    ending = "Annabel accuses Bob;yes;yes;yes;yes;Bob;the zoo"
    flags = ("--players", "Ann,Bob,Cyril", "--journal", tmp_path / "first.jsonl")
    events = evening(SET_UP, ROUND, "same again", second, ending, "yes", flags=flags)
    assert "The bank has already been played" in said(events)
    assert "Annabel 2 wins" in said(events)
    assert named(events, "joined")[0]["players"] == ["Annabel", "Bob", "Cyril", "Patrick"]
    assert named(events, "round_ended")[0]["spies"] == ["Bob"]
    third = max((tmp_path / "data/gm/journals").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    settings = json.loads(third.read_text().splitlines()[0])["settings"]
    assert settings["players"] == ["Annabel", "Bob", "Cyril", "Patrick"]
    assert (settings["deal"], settings["minutes"], settings["played"]) == (
        "cards",
        2,
        ["bank", "zoo"],
    )


def test_the_other_game_asks_who_plays_and_the_evening_ends_when_asked():
    mission = "Ann;Bob;yes;yes;easy;Ann;telex;quit the game;yes"
    events = evening(SET_UP, ROUND, "the other game", mission, "that's enough for tonight")
    assert [list(one["scores"]) for one in named(events, "game_ended")[1:]] == [["Ann", "Bob"], []]


def test_newcomers_between_games_outgrow_the_box_and_the_settings_can_be_changed():
    newcomers = "Dora, Eve and Fred are joining us;Gus, Hal and Ivy are joining us"
    again = "change the settings;no;one spy;three rounds;ready"
    heard = said(evening(SET_UP, ROUND, newcomers, again))
    assert heard.count("Do you have the box") == 1 and "on your phones?" in heard
    assert "in 3 rounds, with Ann, Bob, Cyril, Dora, Eve, Fred, Gus, Hal and Ivy" in heard


def test_gm_play_still_exits_after_its_game():
    events = evening(SET_UP, ROUND, flags=("play", "--players", "Ann,Bob,Cyril"))
    assert events[-1]["event"] == "game_ended"


def test_a_spoken_stop_may_only_cut_the_speech_so_it_is_confirmed():
    def offer(aloud):
        return Typist(Play(Rematch(GAMES, "agent-trouble", 1, {}, aloud), 0))

    table = offer(aloud=True).type("stop")
    assert table.asked == ("confirm", None)
    assert table.wait(10).asked == ("again", None)
    assert table.type("stop", "yes").asked is None
    assert offer(aloud=True).type("we're done").asked is None
    assert offer(aloud=False).type("stop").asked is None


def test_a_yes_to_gm_serve_asks_everything_again_but_remembers_the_evening():
    first = "game master, let's play;Agent Trouble;Ann, Bob and Cyril;that's everyone;yes"
    second = "Dora is joining us;yes;Agent Trouble;yes;one;two;no;yes;Ann;no"
    third = "is the bank on the list;quit the game;yes;same again"
    events = evening(first, "one;two;no;yes;Ann;no", ROUND, second, third, flags=("serve",))
    asked = [one["question"] for one in named(events, "waiting")]
    assert asked[asked.index("another") :][:4] == ["another", "another", "game", "same_players"]
    assert asked[-2:] == ["another", "ready"]
    assert "last time: Ann, Bob, Cyril and Dora?" in said(events)
    assert "The bank has already been played" in said(events)


def test_those_who_sit_out_a_mission_keep_their_seats():
    mission = "Cyril;Ann;yes;yes;easy;Ann;telex;rename Ann to Annabel;yes;quit the game;yes"
    again = "same again;quit the game;yes"
    heard = said(evening(SET_UP, ROUND, "the other game", mission, again, "the other game"))
    assert "Danger Zone, with Annabel and Cyril" in heard
    assert "in 1 round, with Annabel, Bob and Cyril" in heard


def test_the_offer_to_resume_names_those_who_are_at_the_table_now():
    evening(SET_UP, "Dora is joining us;yes;Bob is leaving;yes")
    assert "with Ann, Cyril and Dora is unfinished" in said(evening(flags=()))
