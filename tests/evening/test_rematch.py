"""Bare `gm` plays one game after another."""

import json

import pytest

from tests.helpers.process import events_of, named, run, said

SET_UP = "Agent Trouble, one round of two minutes, with the box, Ann starts;yes;no"
LOOPBACK = ("--address", "127.0.0.1")
ROUND = "ready;ready;Ann accuses Bob;yes;yes;yes;Bob;the bank;yes"


def evening(*lines, flags=("--players", "Ann,Bob,Cyril")):
    typed = ";".join(lines).replace(";", "\n") + "\n"
    lang = () if "resume" in flags else ("--lang", "en")
    result = run(*flags, *lang, "--text", "--json", "--clock", "manual", *LOOPBACK, typed=typed)
    assert result.returncode == 0, result.stderr
    return events_of(result)


def test_the_same_again_keeps_the_table_the_settings_the_places_and_the_tally(tmp_path):
    second = (
        "rename Ann to Annabel;yes;Patrick is joining us;yes;is the bank on the list;ready;ready"
    )
    ending = "Annabel accuses Bob;yes;yes;yes;yes;Bob;the zoo;yes"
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
    mission = "Ann;Bob;yes;quit the game;yes"
    events = evening(SET_UP, ROUND, "the other game", mission, "that's enough for tonight")
    assert [list(one["scores"]) for one in named(events, "game_ended")[1:]] == [["Ann", "Bob"], []]


def test_newcomers_between_games_outgrow_the_box_and_the_settings_can_be_changed():
    newcomers = "Dora, Eve and Fred are joining us;Gus, Hal and Ivy are joining us"
    again = "change the settings;on our phones;one spy;three rounds;ready"
    heard = said(evening(SET_UP, ROUND, newcomers, again))
    assert "Do you have the box" not in heard and "card spoken?" in heard
    assert "in 3 rounds, with Ann, Bob, Cyril, Dora, Eve, Fred, Gus, Hal and Ivy" in heard


def test_the_game_that_has_just_ended_still_answers_questions():
    events = evening(SET_UP, ROUND, "where were we in round one?;why does Ann have two points?")
    ended = events.index(named(events, "game_ended")[0])
    assert "the bank" in said(events[ended:]) and "Ann has 2 points" in said(events[ended:])
    assert events[-1]["question"] == "again"


def test_gm_play_still_exits_after_its_game():
    events = evening(SET_UP, ROUND, flags=("play", "--players", "Ann,Bob,Cyril"))
    assert events[-1]["event"] == "game_ended"


def test_gm_serve_plays_again_as_gm_does_and_remembers_the_evening():
    first = "game master, let's play;Ann, Bob and Cyril"
    second = "Dora is joining us;yes;is the bank on the list"
    events = evening(first, SET_UP, ROUND, second, flags=("serve",))
    asked = [one["question"] for one in named(events, "waiting")]
    assert asked[asked.index("again") :] == ["again", "again", "ready", "ready"]
    assert "with Ann, Bob, Cyril and Dora" in said(events)
    assert "The bank has already been played" in said(events)


def test_those_who_sit_out_a_mission_keep_their_seats():
    mission = "Cyril;Ann;yes;rename Ann to Annabel;yes;quit the game;yes"
    again = "same again;quit the game;yes"
    heard = said(evening(SET_UP, ROUND, "the other game", mission, again, "the other game;yes"))
    assert "Danger Zone, with Annabel and Cyril" in heard
    assert "in 1 round, with Annabel, Bob and Cyril" in heard


def test_the_offer_to_resume_names_those_who_are_at_the_table_now():
    evening(SET_UP, "Dora is joining us;yes;Bob is leaving;yes")
    assert "with Ann, Cyril and Dora is unfinished" in said(evening(flags=()))


def crashed_after(gm, *lines):
    game = gm("--players", "Ann,Bob,Cyril", "--text", *LOOPBACK)
    game.reply()
    for line in ";".join(lines).split(";"):
        if game.type(line)[-1]["event"] == "game_ended":
            game.reply()
    game.kill()


@pytest.mark.parametrize(
    ("before", "command", "after"),
    [
        ("rename Ann to Annabel", (), "same again;yes"),
        ("rename Ann to Annabel", ("resume",), "same again"),
        ("same again;rename Ann to Annabel;yes", (), "yes"),
        ("same again;rename Ann to Annabel;yes", ("resume",), "repeat"),
    ],
)
def test_a_crash_loses_neither_the_tally_nor_the_places_played(gm, before, command, after):
    crashed_after(gm, SET_UP, ROUND, before)
    second = ROUND.replace("Ann", "Annabel").replace("bank", "zoo")
    typed = f"{after};is the bank on the list;{second};".replace(";", "\n")
    heard = run(*command, "--text", "--clock", "manual", *LOOPBACK, typed=typed).stdout
    assert "The bank has already been played" in heard
    assert "after 2 games: Annabel 2 wins." in heard


def test_resume_goes_on_with_the_evening_for_a_program_too(gm):
    crashed_after(gm, SET_UP, ROUND, "same again")
    events = evening(ROUND.replace("bank", "zoo"), flags=("resume",))
    assert events[-1]["question"] == "again" and "Ann 2 wins" in said(events)


def test_an_evening_that_was_ended_or_is_old_or_is_damaged_is_not_taken_up(tmp_path):
    evening(SET_UP, ROUND)
    path = tmp_path / "data/gm/evening.json"
    saved = json.loads(path.read_text())["evening"]
    assert "Ann 1 win" in said(evening())
    damaged = {**saved["evening"], "kept": {"rounds": "many"}}
    for record in ({**saved, "saved_at": 0}, {**saved, "evening": damaged}):
        path.write_text(json.dumps({"evening": record}))
        assert "Tonight" not in said(evening())
    evening(SET_UP, ROUND, "we're done")
    assert "Tonight" not in said(evening())


def test_other_players_after_a_crash_begin_an_evening_of_their_own():
    evening(SET_UP, ROUND)
    events = evening("Agent Trouble with Eve, Flo and Gus;yes", flags=())
    assert events[-1]["question"] == "spoken_cards"


def test_whoever_comes_back_under_another_spelling_has_one_row_in_the_tally():
    won = ROUND.replace("Ann accuses", "Zoé accuses")
    gone, back = "Zoé is leaving;Dora is joining us;same again", "Zoe is joining us;yes"
    again = "ready;ready;Zoé accuses Bob;yes;yes;yes;yes;Bob;the zoo;yes"
    first = SET_UP.replace("Ann", "Zoé")
    events = evening(first, won, gone, back, again, flags=("--players", "Zoé,Bob,Cyril"))
    assert "Tonight, after 2 games: Zoé 2 wins." in said(events)


def test_a_new_name_lasts_through_a_resume_and_its_old_one_is_free_for_a_newcomer():
    renamed = "rename Ann to Annabel;Ann is joining us;same again;ready"
    evening(SET_UP, ROUND, renamed)
    events = evening("ready;Ann accuses Bob;yes;yes;yes;yes;Bob;the zoo;yes", flags=("resume",))
    assert named(events, "game_ended")[0]["scores"] == {
        "Annabel": 1,
        "Bob": 0,
        "Cyril": 1,
        "Ann": 2,
    }
    assert "Annabel 1 win, Ann 1 win" in said(events)


def test_whoever_takes_over_a_pawn_takes_no_win_and_nobody_leaves_the_evening():
    mission = "the other game;Ann;Bob;yes;game master, Cyril replaces Ann;yes;quit the game;yes"
    events = evening(SET_UP, ROUND, mission, "Agent Trouble")
    assert named(events, "handed_over")[0]["players"] == ["Cyril", "Bob"]
    assert "after 2 games: Ann 1 win." in said(events)
    assert "Agent Trouble, with Ann, Bob and Cyril" in said(events)
