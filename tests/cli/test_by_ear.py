"""From launch to winner, knowing nothing but what is said aloud."""

import re

import pytest

from tests.helpers.process import said

# What a listener answers to the last thing said. The first match counts.
SET_UP = [
    (r"Give me your names", "Ann"),
    (r"use your own deck\. Is that right", "use your own deck"),
    (r"(that|rest) right\?$", "yes"),
    (r"need their card spoken\?$", "yes"),
    (r"have an earphone", "yes"),
    (r"explain the rules\?$", "no"),
    (r"Ann\. \w+ [\w ]+\?$", "Bob"),
    (r"Bob\. \w+ [\w ]+\?$", "Cyril"),
    (r"that's everyone\.$", "that's everyone"),
]


def converse(game, answers, heard, until):
    """Only `say` is ever looked at. `whispers` is what each player got in the earphone."""
    whispers = {}
    for _ in range(200):
        if re.search(until, heard):
            return heard, whispers
        reply = next((text for cue, text in answers if re.search(f"(?i){cue}", heard)), None)
        assert reply, f"a listener would not know what to say to {heard!r}"
        events = game.type(reply)
        whispers |= {one["to"]: one["say"] for one in events if one.get("to", "table") != "table"}
        heard = said(events)
    raise AssertionError(heard)


def test_agent_trouble(gm):
    game = gm("--text")
    assert "Agent Trouble" in said(game.reply())
    prompts = [*SET_UP, ("say ready", "ready"), ("say: got it", "got it")]
    _, cards = converse(
        game, prompts, said(game.type("Agent Trouble, one round")), "first question|asks first"
    )
    [spy] = [player for player, card in cards.items() if "You are the spy" in card]
    accuser = next(player for player in cards if player != spy)

    assert "I accuse" in said(game.type("game master, help"))
    prompts = [("say your name", accuser), (r"agree\?$|final\?$", "yes")]
    heard, _ = converse(game, prompts, said(game.type(f"I accuse {spy}")), "Thank you")
    assert f"{accuser} wins the game" in heard


def test_danger_zone(gm):
    game = gm("--text", "--seed", 3)
    game.reply()
    converse(
        game,
        [*SET_UP, ("ready", "ready")],
        said(game.type("Danger Zone on expert, Ann starts, in the tunnel")),
        "Ann's turn|Ann, your turn",
    )
    how = said(game.type("how do I score the documents"))
    assert "radio room" in how and "helipad" in how

    prompts = [(r"tie.*\?|lose\?", "I win"), (r"yes or no|right\?$|final\?$", "yes")]
    for line in (
        "I activate the radio room",
        "I move to the helipad",
        "I deliver the documents",
    ) * 3:
        heard, _ = converse(game, prompts, said(game.type(line)), r"[.!]$")
    assert "Ann wins" in heard


def test_players_are_remembered_and_a_twin_gets_a_code_name(gm):
    game = gm("play", "agent-trouble", "--text", "--deal", "cards", "--rounds", 1, "--minutes", 1)
    game.reply()
    assert "code name Falcon" in said(game.type("Ann", "ann"))
    game.type("yes", "spell it", "bravo, oscar, B", "done", "that's everyone", "yes", "no")
    game.kill()

    game = gm("--text")
    assert "Ann, Falcon and Bob is unfinished" in said(game.reply())
    assert "last time: Ann, Falcon and Bob?" in said(game.type("no", "Agent Trouble"))


@pytest.mark.parametrize(
    ("lang", "call", "script", "another"),
    [
        (
            "en",
            "game master, let's play",
            "Danger Zone;Ann;Bob;yes;quit the game;yes",
            "no",
        ),
        (
            "fr",
            "maître du jeu, on joue",
            "Danger Zone;Anne;Bob;oui;quitte la partie;oui",
            "non",
        ),
    ],
)
def test_serve_offers_another_game_then_goes_back_to_idle(gm, lang, call, script, another):
    game = gm("serve", "--text", "--lang", lang)
    game.reply()
    assert not said(game.type(call.split(", ")[1]))
    assert game.type(call, *script.split(";"))[-1]["event"] == "game_ended"
    assert game.reply()[-1].items() >= {"question": "again", "expect": "again"}.items()
    assert game.type(another)[-1]["event"] == "game_ended"
    assert game.reply()[-1]["expect"] == "idle"
    assert game.type(call)[-1]["expect"] == "game"
