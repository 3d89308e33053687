"""Turns as players tell them. Céline starts, in the telex room. Simon hides in the tunnel."""

import pytest

from gm.core.commands import Several
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.commands import EndTurn, Move
from gm.language.meaning import Unsure
from tests.helpers.missions import NEXT, mission, with_guards, with_the_vip
from tests.helpers.typist import danger_zone


def playing(lang):
    """With a guard on the helipad."""
    return danger_zone(lang).start_clock().tap(None, "alert_card", value=5, room="helipad")


@pytest.mark.parametrize(
    ("lang", "text", "room", "then"),
    [
        ("en", "I go to storage and draw an item", "storage", None),
        ("en", "i go to storage i draw an item i end my turn", "storage", "alert_card"),
        ("en", "I discard a card and pass", "telex", "alert_card"),
        ("en", "pass", "telex", "alert_card"),
        ("en", "I go to the ballroom and wait, then I end my turn", "ballroom", "alert_card"),
        ("en", "I go to the jamming room and switch it off", "jamming", "alert_card"),
        ("en", "I go to the radio room but I don't activate it", "radio", None),
        ("en", "I go to storage and next turn I'll go to the ballroom", "storage", None),
        ("en", "I attack the guard", "helipad", "fight"),
        ("en", "I go to Simon's hideout", "tunnel", "meeting"),
        ("fr", "je vais au stockage et je pioche un objet", "storage", None),
        ("fr", "j'attaque le garde à l'héliport", "helipad", "fight"),
        ("fr", "je vais dans la salle du garde", "helipad", "fight"),
        ("fr", "je reste là et je passe mon tour", "telex", "alert_card"),
    ],
)
def test_the_actions_are_carried_out_whatever_surrounds_them(lang, text, room, then):
    table = playing(lang).type(text)
    assert (table.state.rooms["Céline"], table.asked[0]) == (room, then)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "that'll do"),
        ("en", "oh, that's me!"),
        ("en", "I could go to the radio room"),
        ("en", "if I go to the helipad, I deliver the documents"),
        ("en", "you should go to the radio room and activate it"),
        ("en", "I draw an item"),
        ("fr", "j'irais bien au stockage"),
        ("fr", "va au stockage et pioche une carte"),
        ("fr", "quand je serai dans ma cachette je décrypte"),
    ],
)
def test_musing_and_advice_get_silence(lang, text):
    assert not playing(lang).type(text).last


def test_a_turn_that_is_only_a_guess_is_asked_about():
    table = mission().do(Unsure((Several((Move("ballroom"), EndTurn())),)))
    assert table.said == "Are you moving to the ballroom? Is your turn over?"
    assert table.type("yes").state.rooms["Céline"] == "ballroom"


def test_rooms_go_by_what_is_in_them():
    table = with_the_vip().type("I go to where the VIP is")
    assert table.state.here == "ballroom"
    assert table.type("game master, I go back to my hideout").state.here == "telex"
    assert table.type("I stay here and decode my microfilm").state.decoding == {"Céline"}
    assert table.refused("I attack the guard") == "no_guard"
    assert table.type("I go to the radio room", "I move to", "my hideout").state.here == "telex"


def test_of_several_guards_the_agent_says_which():
    table = with_guards("radio", "helipad").type("I attack the guard and end my turn")
    assert table.said == "Which guard: in the radio room or on the helipad?"
    assert table.type("the helipad", "I win").asked == ("alert_card", "Simon")
    assert table.state.guards == ("radio",)


def test_going_to_a_guard_and_attacking_him_are_one_move():
    table = with_guards("radio", "helipad").type("I go to the helipad and attack the guard")
    assert table.type("I win").asked == (None, "Céline")


def test_what_is_said_after_the_end_of_a_turn_is_not_dropped_in_silence():
    assert "not counted the move" in mission().type("end of turn, I move to the ballroom").said


def test_a_turn_with_no_move_says_where_the_agent_stays():
    assert mission().type("I stay here, end of turn").said.count("stays in the telex room") == 1
    assert mission().type(*NEXT, "end of turn").said.startswith("Simon stays in the tunnel.")
    assert "stays" not in mission().type("I move to the ballroom", "end of turn").said


@pytest.mark.parametrize(
    ("lang", "text", "yes"),
    [
        ("en", "I sneak into the library and grab an item", "yes"),
        ("en", "I go to the trophy room", "yes"),
        ("fr", "je vais à la bibliothèque et je pioche", "oui"),
    ],
)
def test_a_move_to_a_room_with_no_name_is_offered(lang, text, yes):
    table = playing(lang).type(text)
    assert table.state.here == "telex"
    assert table.type(yes).state.here == "other"


def test_a_card_in_mid_turn_asks_whether_the_turn_is_over():
    table = playing("en").type("one, storage")
    assert table.said == "Has Céline finished, and is that Simon's card?"
    assert table.type("no").state.active == "Céline"
    table.type("one, storage", "yes")
    assert (table.state.active, table.state.level) == ("Simon", 1)
    assert not table.type("one, storage").said  # someone only says it again
    assert table.type("game master, undo").state.active == "Céline"


def test_a_whole_card_can_be_corrected():
    table = danger_zone().start_clock().type("two, ballroom", "no, I said three, radio")
    assert [(card.value, card.room) for card in table.state.alerts] == [(3, "radio")]


def test_a_score_in_the_first_person_asks_whose_it_is():
    table = playing("en").type("game master, I have two points", "Simon")
    assert table.state.scores == {"Céline": 0, "Simon": 2}


def test_half_a_card_is_asked_for_again_and_no_other_is_drawn():
    table = danger_zone().start_clock().type("ballroom")
    assert table.said == "I need the card's number too. Say the number, then the room."
    assert table.type("two, ballroom").state.level == 2


@pytest.mark.parametrize(
    ("lang", "turn", "card"),
    [
        ("en", "I move to the storage room and activate it, end of turn", "one, radio"),
        ("fr", "je vais au stockage et je l'active, fin du tour", "un, radio"),
    ],
)
def test_a_turn_told_while_the_card_is_due_is_played_after_it(lang, turn, card):
    table = danger_zone(lang).start_clock().type(turn)
    assert (table.state.here, table.asked) == ("telex", ("alert_card", "Céline"))
    state = table.type(card).state
    assert (state.rooms["Céline"], state.level, table.asked) == (
        "storage",
        1,
        ("alert_card", "Simon"),
    )


def test_what_is_only_said_again_while_the_card_is_due_counts_once():
    table = mission().type("I activate the radio room", "I call the helicopter")
    table.type("end of turn", "end of turn", "one, tunnel", "end of turn", "one, tunnel")
    assert (table.state.level, table.asked) == (2, (None, "Simon"))


def test_a_sentence_may_go_on_after_its_answer():
    table = playing("en").type("I attack the guard")
    table.do(Several((do.Fight("lose"), do.RoomAnswer("ballroom"), do.EndTurn())))
    assert (table.state.rooms["Céline"], table.asked) == ("ballroom", ("alert_card", "Simon"))
    table.do(Several((do.AlertCard(1, "radio"), do.Move("ballroom"))))
    table.do(Several((do.Stay(), do.RoomAnswer("computer"), do.Deliver())))
    assert table.state.rooms == {"Céline": "computer", "Simon": "ballroom"}
    assert "No helicopter yet" in table.said
