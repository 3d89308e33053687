"""The game master asks when a command is cut short, or could be one of two."""

import pytest

from gm.catalog.samples import listening_for
from gm.core.commands import No, Yes
from gm.games.agent_trouble.commands import Accuse, LocationAnswer
from gm.games.danger_zone.commands import AlertCard
from gm.language.matching import EXACT
from gm.language.meaning import Unsure, Wake
from gm.language.understanding import unfinished
from tests.helpers.typist import FOUR, agent_trouble, danger_zone


@pytest.fixture
def table():
    return agent_trouble().start_clock()


def unsure(*options):
    return Unsure(options)


@pytest.mark.parametrize("options", [("yes", "no"), ("no", "yes"), ("no",)])
def test_a_doubtful_vote_is_always_asked_as_a_yes(table, options):
    table.type("I accuse Simon", "Nicolas").do(
        unsure(*({"yes": Yes(), "no": No()}[one] for one in options))
    )
    assert (table.said, table.asked) == ("Was that a yes?", ("vote", "Étienne"))
    assert "The vote fails" in table.type("no").said


def test_a_bare_name_settles_two_accusations(table):
    table.do(unsure(*(Accuse(accused=name) for name in ("Simon", "Nicolas"))))
    assert table.said == "Simon or Nicolas?"
    assert table.type("Nicolas").state.phase.accused == "Nicolas"


def test_two_places_leave_the_question_standing(table):
    table.type("I am the spy", "Simon")
    table.do(unsure(*(LocationAnswer(location=place) for place in ("beach", "bank"))))
    assert (table.said, table.asked) == ("The beach or the bank?", ("guess", "Simon"))
    assert table.type("we're at the").said == "Which location?"
    assert table.wait(60).type("the bank").asked == ("confirm", "Simon")


@pytest.mark.parametrize("rest", ["Simon", "I accuse Simon"])
def test_an_accusation_with_no_name_gets_whom(table, rest):
    assert table.type("I accuse").said == "Whom?"
    assert table.type(rest).state.phase.accused == "Simon"


def test_a_follow_up_that_is_dropped_costs_no_time(table):
    table.type("I accuse").wait(4).type("cancel", "I accuse").wait(10)
    assert (table.asked, table.left) == ((None, None), 480)
    assert table.wait(5).left == 475


@pytest.mark.parametrize("rest", ["radio", "two, radio"])
def test_an_alert_card_in_two_breaths(rest):
    table = danger_zone(alerts="cards").start_clock()
    assert table.type("two").said == "Which room?"
    assert table.type(rest).state.level == 2


def test_two_values_of_a_card():
    table = danger_zone(alerts="cards").start_clock()
    table.do(unsure(*(AlertCard(value=n, room="radio") for n in (2, 3))))
    assert table.said == "2 or 3?"
    assert table.type("three").state.level == 3


def test_a_move_with_no_room():
    table = danger_zone(alerts="virtual").start_clock()
    assert not table.type("I'm going to").last
    assert table.type("I move to the", "the helipad").state.here == "helipad"


@pytest.mark.parametrize(
    ("expect", "text", "waits"),
    [
        *(("talk", text, True) for text in ("I accuse", "game master", "Simon accuses")),
        *(("talk", text, False) for text in ("Simon", "I accuse Simon", "give", "I am", "the")),
        ("location", "I think we're at the", True),
        ("alert_card", "two", True),
        ("player", "me", False),
    ],
)
def test_what_is_worth_waiting_for(expect, text, waits):
    assert unfinished(text, listening_for(expect, "en", FOUR), EXACT) == waits


def test_a_refusal_gives_the_whole_time_to_answer_again(table):
    table.type("I accuse Simon").wait(8)
    assert table.refused("Simon") == "self_accused"
    assert table.wait(8).asked == ("accuser", None)
    assert table.wait(2).asked == (None, None)


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("I accuse Simon;no, I said Nicolas", "Sorry. Nicolas is accused."),
        ("I accuse Simon;not Simon, Nicolas", "Sorry. Nicolas is accused."),
        ("I accuse Simon;not Céline, Nicolas", "Nicolas accuses Simon."),
        ("I accuse Simon;mumble;I said Nicolas", "Nicolas accuses Simon."),
        ("I accuse Simon;Nicolas;no, I said Céline", "Sorry. Céline accuses Simon."),
        ("Céline accuses Simon;no, I said Nicolas", "Céline accuses Nicolas. Is that right?"),
        (
            "I accuse Simon;Nicolas;no;sorry, I meant yes",
            "Sorry. Yes from Étienne. Céline,",
        ),
        ("I accuse Simon;Nicolas;yes;oops, I meant no", "Sorry. No from Étienne."),
        ("Céline accuses Simon;no;sorry, I meant yes", "Céline accuses Simon. Nicolas, do you"),
        ("I am the spy;Simon;no, I said Nicolas", "Nicolas, where are we?"),
        ("I am the spy;Simon;the beach;no, I said the bank", "The bank. Final answer?"),
    ],
)
def test_the_last_answer_can_be_corrected(table, lines, reply):
    assert table.type(*lines.split(";")).said.startswith(reply)


def test_a_correction_is_table_talk_once_the_vote_is_long_over(table):
    assert not table.type("no, I said yes").last
    table.type("I accuse Simon", "Nicolas", "no").wait(30)
    assert not table.type("sorry, I meant yes").last


def test_a_move_can_be_corrected():
    table = danger_zone(lang="fr", alerts="virtual").start_clock()
    assert table.type("je vais à la radio", "non, j'ai dit l'héliport").state.here == "helipad"
    assert table.type("maître du jeu, annule").state.here == "telex"


def test_a_name_is_a_vote_only_if_it_is_the_accused(table):
    table.type("I accuse Simon", "Nicolas")
    assert table.type("it's definitely Céline").asked == ("vote", "Étienne")
    assert table.type("it's definitely Simon").asked == ("vote", "Céline")


@pytest.mark.parametrize("setup", [(), ("I accuse Simon", "Nicolas")])
def test_a_call_is_always_answered(table, setup):
    table.type(*setup)
    assert all(table.type("game master, sing us a song").said for _ in range(6))


def test_a_call_that_is_not_understood_gets_the_nearest_command(table):
    assert "You could say: I accuse " in table.do(Wake(unclear=True, nearest="accuse")).said


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_help_speaks_of_this_table(lang):
    call = {"en": "game master, help", "fr": "maître du jeu, aide"}[lang]
    assert any(name in agent_trouble(lang=lang).start_clock().type(call).said for name in FOUR)
    mission = danger_zone(lang=lang, alerts="virtual").start_clock()
    assert "lex" in mission.type(call).said


def test_a_bare_okay_does_not_show_a_card():
    table = agent_trouble(deal="screen").type("ready", "yeah")
    assert not table.events("dealt")
    assert table.type("yeah, I'm all set").events("dealt")
