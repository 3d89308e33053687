"""A game is a package and its YAML: Werewolf is laid over a copy of gm, and no file changes."""

import contextlib
import shutil

import pytest

from gm.files import SHIPPED
from tests.helpers.browser import Party, chromium
from tests.helpers.fixtures import TESTS
from tests.helpers.process import Gm, events_of, named, run, said

OWN = TESTS / "games/werewolf"
PLAYERS = ("Ann", "Bob", "Cy", "Dee")
WEREWOLF = ("play", "werewolf", "--lang", "en", "--players", ",".join(PLAYERS), "--seed", 1)


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("tree")
    for folder in ("gm", "grammars", "voices", "data"):
        shutil.copytree(SHIPPED / folder, tree / folder)
    assert not [path for path in OWN.rglob("*.*") if (tree / path.relative_to(OWN)).is_file()]
    shutil.copytree(OWN, tree, dirs_exist_ok=True)
    return tree


@pytest.fixture(autouse=True)
def in_the_copy(home, tree, monkeypatch):
    monkeypatch.chdir(tree)  # `python -m gm` looks here first


def typed(*arguments, lines):
    return events_of(run(*arguments, "--text", "--json", typed=lines.replace(";", "\n") + "\n"))


def test_it_plays_typed_with_a_rename_undo_and_resume(gm):
    game = gm(*WEREWOLF, "--text", "--deal", "earphone")
    game.reply()
    roles = {}
    for player in PLAYERS:
        [roles[player]] = named(game.type("ready"), "role")
        assert roles[player]["to"] == player
        game.type("one", "got it")
    [wolf] = [player for player, role in roles.items() if role["kind"] == "wolf"]
    [eaten] = named(game.events, "out")
    assert roles[wolf]["numbers"][eaten["player"]] == 1
    assert "wolf" not in said(game.events) and "picked" not in said(game.events)

    game.type(f"game master, rename {wolf} to Olga", "yes", "Olga")
    assert named(game.type("undo"), "undone")
    game.type("Olga")
    game.kill()
    winners = typed("resume", lines="Olga;Olga")[-1]["winners"]
    assert winners == [player for player in PLAYERS if player != wolf]


def test_it_is_offered_and_set_up_aloud():
    lines = "the rules;Werewolf;Ann, Bob, Cy and Dee;yes;no;no"
    heard = said(typed("--lang", "en", lines=lines))
    assert "Danger Zone or Werewolf?" in heard and "look for the wolf" in heard
    assert heard.endswith("Night falls. Ann, take the screen, and say ready.")


def test_its_slots_are_its_own():
    flags = ("--lang", "en", "--players", "Ann,Bob")
    events = typed("play", "danger-zone", *flags, lines="skip;ready;five, radio")
    assert named(events, "alert_drawn")[0]["value"] == 5


def test_on_phones_all_answer_at_once_and_each_has_their_secrets():
    with chromium() as browser, contextlib.ExitStack() as cleanup:
        party = Party(browser)
        cleanup.callback(party.end)
        party.start(*WEREWOLF, "--deal", "phones", program=Gm)
        phones = {player: party.seat(player) for player in PLAYERS}
        roles = named(party.gm.events, "role")
        [wolf] = [role["to"] for role in roles if role["kind"] == "wolf"]
        victim, other, _ = (player for player in PLAYERS if player != wolf)
        for player in reversed(PLAYERS):  # nobody waits for the one who is asked aloud
            party.tap(phones[player], victim if player == wolf else wolf)
            if player == PLAYERS[-1]:
                phones[player].tap("Show my card").sees("You picked", "#card-text")
                phones[PLAYERS[0]].tap("Show my card").sees("Your numbers", "#card-text")
                assert "picked" not in phones[PLAYERS[0]]["#card-text"].inner_text()
        assert named(party.gm.events, "out")[0]["player"] == victim
        for player in reversed([one for one in PLAYERS if one != victim]):
            reply = party.tap(phones[player], other if player == wolf else wolf)
    assert reply[-1]["winners"] == [player for player in PLAYERS if player != wolf]


def by_day(gm, players="Ann,Bob,Cy,Dee,Eve,Flo"):
    """The game, and those who are still in it, the wolf last."""
    game = gm(*WEREWOLF, "--players", players, "--text", "--deal", "earphone")
    game.reply()
    game.type(*["ready", "one", "got it"] * len(players.split(",")))
    [eaten] = named(game.events, "out")
    roles = sorted(named(game.events, "role"), key=lambda role: role["kind"] == "wolf")
    return game, [role["to"] for role in roles if role["to"] != eaten["player"]]


def test_one_sentence_is_everyones_vote(gm):
    game, [other, *_, wolf] = by_day(gm)
    assert game.type(f"we all say {wolf}")[-1]["from"] == wolf
    assert wolf not in game.type(f"{wolf} votes for {other}")[-1]["winners"]


def test_it_can_be_left_and_quit_and_stays_over(gm):
    game, [leaver, *_] = by_day(gm)
    assert named(game.type(f"game master, {leaver} is leaving", "yes"), "left")
    assert game.events[-1]["from"] != leaver
    assert game.type("quit the game")[-1]["question"] == "confirm"
    assert game.type("yes")[-1]["event"] == "game_ended"
    game.kill()
    assert typed("resume", lines="")[-1]["event"] == "game_ended"
