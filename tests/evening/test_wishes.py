"""The set-up takes all that is said, whenever it is said."""

import pytest

from gm import catalog
from tests.helpers.typist import SIX, TWELVE, after_a_game, setting_up

ABC, TABLE = ("Ann", "Bob", "Cy"), ("Camille", "Julien", "Zoé", "Mathieu")


def questions(table, lines):
    return [table.type(line).asked and table.asked[0] for line in lines.split(";")]


def comes_to(table, expected):
    answers = table.state.answers
    known = {**answers, **vars(catalog.create(answers, table.host.lang).settings)}
    assert {key: known[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("lang", "lines", "heard"),
    [
        (
            "en",
            "Agent Trouble with Ann, Bob and Cy, three rounds of five minutes, with the box;yes;no",
            "Agent Trouble, with Ann, Bob and Cy. With the cards from the box. 3 rounds. 5 minutes",
        ),
        (
            "fr",
            "agent trouble avec ann bob et cy trois manches de cinq minutes avec la boîte;oui;non",
            "Agent Trouble, avec Ann, Bob et Cy. Avec les cartes de la boîte. 3 manches. 5 minutes",
        ),
    ],
)
def test_one_sentence_is_read_back_and_then_only_the_rules_are_offered(lang, lines, heard):
    table = setting_up(lang)
    assert questions(table, lines) == ["confirm", "explain", None]
    assert any(line.text.startswith(heard) for line in table.lines)
    comes_to(table, {"players": ABC, "rounds": 3, "minutes": 5, "deal": "cards"})


@pytest.mark.parametrize(
    ("lang", "lines", "expected"),
    [
        ("en", "Ann, Bob and Cy;two rounds;and Norman", {"players": (*ABC, "Norman"), "rounds": 2}),
        ("en", "can we play Spyfall, just one round, with Ann, Bob and Cy?", {"rounds": 1}),
        ("en", "Spyfall with Ann, Bob and Cy, 3 six-minute rounds", {"rounds": 3, "minutes": 6}),
        ("en", "Spyfall with Ann, Bob and Cy, Cy goes first", {"players": ABC, "first": "Cy"}),
        ("en", "Spyfall with Ann, Bob and Cy;no wait, five minutes", {"minutes": 5}),
        ("en", "Spyfall;on our phones, Ann, Bob and Cy", {"players": ABC, "deal": "phones"}),
        (
            "en",
            "Spyfall with Ann, Bob and Cy, Bob starts;no, ten minutes",
            {"first": "Bob", "minutes": 10},
        ),
        ("en", "Spyfall with Ann, Bob and Cy, not three rounds, two rounds", {"rounds": 2}),
        ("en", "Spyfall with Ann, Bob and Cy;change the rounds;four", {"rounds": 4}),
        ("en", "Spyfall with Ann, Bob and Cy;change the cards;the screen", {"deal": "screen"}),
        (
            "en",
            "Danger Zone with Ann and Bob;no, Agent Trouble;Cy;that's everyone",
            {"players": ABC},
        ),
        (
            "en",
            "Danger Zone with Ann and Bob on easy, you draw",
            {"difficulty": "easy", "alerts": "virtual"},
        ),
        ("en", "Danger Zone;on easy;Ann and Bob", {"difficulty": "easy"}),
        ("en", "Danger Zone;Ann and Bob, on expert", {"difficulty": "expert"}),
        ("fr", "Danger Zone;en facile;Anne et Ben", {"difficulty": "easy"}),
        ("fr", "Danger Zone;Anne et Ben, en expert", {"difficulty": "expert"}),
        ("en", "Danger Zone, Ann and Bob, with the box, we know the rules", {"explain": False}),
        ("fr", "Anne, Ben et Zoé, on n'a jamais joué;Agent Trouble", {"explain": True}),
        (
            "fr",
            "Danger Zone avec Anne et Ben, en expert, dans le tunnel",
            {"difficulty": "expert", "hideout": "tunnel"},
        ),
    ],
)
def test_anything_can_be_said_at_any_question(lang, lines, expected):
    table = setting_up(lang)
    assert questions(table, lines)[-1] == "confirm"
    comes_to(table, expected)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", "let's have two spies;vary the spy;twelve locations"),
        ("fr", "on joue avec deux espions, varie l'espion;douze lieux"),
    ],
)
def test_what_the_set_up_never_asks_can_be_said(lang, lines):
    table = setting_up(lang, game="agent-trouble", players=SIX).type(*lines.split(";"))
    comes_to(table, {"spies": 2, "vary_spy": True, "in_play": 12})


@pytest.mark.parametrize(
    ("lines", "asked", "deal"),
    [
        ("yes;yes;yes", ["spoken_cards", "have_earphone", "explain"], "earphone"),
        ("yes;yes;no", ["spoken_cards", "have_earphone", "explain"], "phones"),
        ("Ann is blind;yes;yes", ["confirm", "have_earphone", "explain"], "earphone"),
        ("yes;no;yes", ["spoken_cards", "box", "explain"], "cards"),
        ("yes;no, we have the box", ["spoken_cards", "explain"], "cards"),
        ("no box;yes;no;no", ["confirm", "spoken_cards", "have_phones", "explain"], "screen"),
    ],
)
def test_a_table_that_has_not_said_how_to_deal_is_asked(lines, asked, deal):
    table = setting_up().type("Agent Trouble with Ann, Bob and Cy")
    assert questions(table, lines) == asked
    comes_to(table, {"deal": deal})


@pytest.mark.parametrize(
    ("rest", "heard"),
    [("forty rounds", "Choose from 1 to 27."), ("until the pizza comes", "I missed a part")],
)
def test_a_clause_that_cannot_be_taken_is_told_and_the_others_stand(rest, heard):
    table = setting_up().type(f"Agent Trouble with Ann, Bob and Cy, {rest}")
    assert table.said.startswith(heard) and table.asked[0] == "confirm"
    comes_to(table, {"players": ABC, "rounds": 5})


@pytest.mark.parametrize(
    "remark",
    ["last time we played Danger Zone it took all night", "not Danger Zone", "pizza and beer"],
)
def test_table_talk_changes_nothing(remark):
    table = after_a_game()
    before = table.state
    assert table.type(remark).state == before


@pytest.mark.parametrize(
    ("lang", "line", "expected"),
    [
        ("fr", "La revanche, mais deux manches de cinq minutes", {"rounds": 2, "minutes": 5}),
        (
            "fr",
            "On passe à Danger Zone avec Camille et Julien",
            {"game": "danger-zone", "players": TABLE[:2]},
        ),
        ("fr", "on rejoue sans Zoé", {"players": ("Camille", "Julien", "Mathieu"), "rounds": 3}),
        ("fr", "on rejoue, Léa nous rejoint", {"players": (*TABLE, "Léa"), "deal": "cards"}),
        (
            "en",
            "same again but with Eve too, on our phones",
            {"players": (*TABLE, "Eve"), "deal": "phones"},
        ),
        ("en", "same again but in Spanish", {"players": TABLE}),
        ("en", "Zoé and Julien want to play Danger Zone", {"players": ("Zoé", "Julien")}),
        ("en", "two rounds", {"game": "agent-trouble", "rounds": 2, "explain": False}),
    ],
)
def test_a_rematch_with_a_change_is_read_back(lang, line, expected):
    table = after_a_game(TABLE, lang)
    assert questions(table, f"{line};ok") == ["confirm", None]
    comes_to(table, expected)


def test_the_tally_gives_a_win_to_nobody_who_has_none():
    wins = dict.fromkeys(TWELVE[:8], 1) | {TWELVE[0]: 2}
    said = after_a_game(TWELVE, wins=wins).type("the scores").said
    assert (
        "Céline 2 wins. Simon, Nicolas, Étienne, Margaux, Tom, Priya and Kwame 1 win. Shall" in said
    )


def test_a_spoken_stop_may_only_cut_the_speech_so_it_is_confirmed():
    table = after_a_game(aloud=True).type("stop")
    assert table.asked == ("confirm", None)
    assert table.wait(10).asked == ("again", None)
    assert table.type("stop", "yes").asked is None
    assert after_a_game(aloud=True).type("we're done").asked is None
    assert after_a_game(aloud=False).type("stop").asked is None


@pytest.mark.parametrize(
    ("lang", "lines", "asked", "answer"),
    [
        (
            "en",
            "Danger Zone;Ann and Bob;change the difficulty",
            "what's dynamic?",
            "On dynamic, the last Alert card's middle number",
        ),
        (
            "fr",
            "Danger Zone;Camille et Julien;change la difficulté",
            "c'est quoi dynamique ?",
            "En dynamique, c'est le nombre du milieu",
        ),
    ],
)
def test_asking_what_a_difficulty_is_gets_an_answer_and_chooses_nothing(lang, lines, asked, answer):
    table = setting_up(lang)
    for line in lines.split(";"):
        before = table.type(line).state, table.asked
        assert answer in table.type(asked).last[0].text
        assert (table.state, table.asked) == before


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Spyfall with Ann, Bob and Cy, five minutes, twelve places"),
        ("fr", "Agent Trouble avec Anne, Ben et Zoé, cinq minutes, douze lieux"),
    ],
)
def test_the_number_of_the_next_wish_is_not_the_seconds_of_a_round(lang, line):
    answers = setting_up(lang).type(line).state.answers
    assert (answers["minutes"], answers["locations"]) == (5, 12)
