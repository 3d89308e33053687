"""Céline starts, in the telex room. Simon hides in the tunnel."""

import pytest

from gm.catalog.danger_zone import rooms
from tests.helpers.missions import (
    BEAT_THE_GUARD,
    DELIVER,
    NEXT,
    NOTHING,
    SEND,
    mission,
    scored,
    with_guards,
    with_the_vip,
)
from tests.helpers.typist import danger_zone


def test_the_briefing_goes_step_by_step_with_repeat_and_skip():
    table = danger_zone(alerts="virtual")
    second = table.type("ready").said
    assert table.type("repeat").said == second
    assert "our own" in table.type(*["ready"] * 4).said or "my own" in table.said
    assert danger_zone().type("skip", "ready").asked == ("alert_card", "Céline")


def test_the_agent_who_starts_chooses_the_hideout():
    table = mission(first="Simon", hideout="telex")
    assert (table.state.active, table.state.rooms) == (
        "Simon",
        {"Simon": "telex", "Céline": "tunnel"},
    )


@pytest.mark.parametrize(("difficulty", "threshold"), [("easy", 6), ("normal", 5), ("expert", 4)])
def test_a_guard_comes_at_the_threshold_in_the_last_cards_room(difficulty, threshold):
    table = mission(f"{threshold - 1}, radio", difficulty=difficulty)
    assert not table.state.guards
    table.type("end of turn", "one, ballroom")
    assert (table.state.guards, table.state.level) == (("ballroom",), 0)
    assert table.events("alert_drawn")[-1]["level"] == threshold


def test_in_dynamic_difficulty_the_last_card_sets_the_threshold():
    table = mission("three, seven, radio", difficulty="dynamic").type("end of turn")
    assert table.refused("one, ballroom") == "threshold_needed"
    assert table.type("one, four, ballroom").state.guards == ("ballroom",)


def test_an_occupied_room_sends_the_guard_down_the_cards():
    table = with_guards("radio").type("end of turn", "one, helipad", "end of turn", "one, radio")
    table.type("end of turn", "three, tunnel")
    assert table.state.guards == ("radio", "helipad")


def test_cards_are_drawn_until_a_room_is_free():
    table = mission("five, telex").type("two, tunnel")
    assert table.asked == ("alert_card", "Céline")
    assert table.type("one, radio").state.guards == ("radio",)
    assert table.state.level == 0


def test_the_vip_does_not_occupy_a_room():
    assert with_the_vip().type("end of turn", "five, ballroom").state.guards == ("ballroom",)


def test_a_room_that_is_not_in_the_file_is_asked_about():
    table = mission("two, radio").type("end of turn", "three, another room")
    assert table.host.question.expect == "yes_no"
    assert table.type("no").state.guards == ("radio",)
    assert table.type("end of turn", "five, another room", "yes").state.guards[-1] == "other"


@pytest.mark.parametrize(
    ("action", "draws"),
    [
        ("I activate the radio room", True),
        ("I call the helicopter", True),
        ("I place the jamming token", True),
        ("I activate the storage room", False),
        ("I start decoding", False),
        ("I move to the helipad", False),
        ("end of turn", True),
    ],
)
def test_what_draws_an_alert_card(action, draws):
    table = mission().type(action)
    assert table.last
    assert (table.asked[0] == "alert_card") == draws


def test_a_room_with_no_function_cannot_be_activated():
    assert mission().refused("I activate the ballroom") == "no_function"


def test_only_one_objective_is_on_the_boards():
    table = with_guards("radio", "ballroom")
    loads = [one["load"].fields["kind"] for one in table.events("guard_arrived")]
    assert loads == ["objective", "nothing"]


def test_an_empty_pile_gives_nothing_until_a_card_returns_to_it():
    table = mission().type("the pile is empty", "end of turn", "five, radio")
    assert table.state.objective is None
    table.type("I start decoding", "end of turn", "five, ballroom")
    assert table.state.objective.room == "ballroom"


@pytest.mark.parametrize(("result", "discards"), [("I lose", True), ("it's a tie", False)])
def test_a_fight_that_is_not_won_ends_in_evading(result, discards):
    table = mission("five, computer").type("I move to the computer room", result)
    assert ("discard" in table.said.lower()) == discards
    assert table.asked == ("evade", "Céline")
    assert table.refused("the computer room") == "must_evade"
    table.type("the ballroom")
    assert (table.state.here, table.state.guards) == ("ballroom", ("computer",))


def test_the_guards_weapons_are_reshuffled_every_third_fight():
    table = mission("five, computer")
    for _ in range(4):
        table.type("I move to the computer room", "it's a tie", "the ballroom")
    assert len(table.events("weapons_used_up")) == 1


def test_an_objective_can_be_left_for_the_other_agent():
    table = mission("five, computer")
    assert table.refused("I take the objective") == "objective_guarded"
    table.type(*BEAT_THE_GUARD, "I look at the objective", "no", "I leave the objective")
    table.type(
        "I move to the ballroom", *NEXT, "I move to the computer room", "I take the objective"
    )
    assert (table.state.guards, table.state.objective) == ((), None)


def test_the_vip_is_escorted_through_empty_rooms_to_ones_own_hideout():
    table = with_the_vip().type("end of turn", "five, radio", *NEXT)
    assert table.refused("I escort the VIP to the helipad") == "vip_elsewhere"
    table.type("I move to the ballroom")
    assert table.refused("I escort the VIP to the radio room") == "escort_into_guard"
    assert table.refused("I escort the VIP to the tunnel") == "escort_into_agent"
    table.type("I escort the VIP to the helipad")
    assert table.state.here == table.state.vip == "helipad"
    assert scored(table.type("I escort the VIP to the telex room")) == [("Céline", "vip", 3)]
    assert table.refused("I escort the VIP to the helipad") == "vip_gone"


def test_decoding_scores_at_the_next_turn_before_its_card():
    table = mission().type("I start decoding", *NEXT, "end of turn")
    assert scored(table) == [("Céline", "codes", 1)]
    assert table.asked == ("alert_card", "Céline")
    assert (
        table.type(NOTHING, "I move to the helipad").refused("I start decoding") == "not_in_hideout"
    )


def test_an_agent_driven_from_their_hideout_loses_their_decoding():
    table = mission().type("I start decoding", *NEXT, "I move to the telex room")
    table.type("I stay", "the ballroom", *NEXT)
    assert table.state.rooms == {"Céline": "ballroom", "Simon": "telex"}
    assert not scored(table)


def test_data_needs_the_token_and_the_hideout_each_time():
    table = mission()
    assert table.refused("I send the data") == "not_jammed"
    assert table.type(*SEND[:2]).refused("I send the data") == "not_in_hideout"
    assert scored(table.type(*SEND[2:])) == [("Céline", "data", 1)]
    assert table.refused("I send the data") == "not_jammed"


def test_documents_need_the_helicopter_and_the_helipad_each_time():
    table = mission()
    assert table.refused("I deliver the documents") == "no_helicopter"
    assert table.type(*DELIVER[:2]).refused("I deliver the documents") == "not_on_helipad"
    assert scored(table.type(*DELIVER[2:])) == [("Céline", "documents", 2)]
    assert table.refused("I deliver the documents") == "no_helicopter"


def test_a_fifth_guard_loses_for_both_after_a_confirmation():
    table = with_guards("radio", "ballroom", "computer", "helipad")
    assert "next" in table.said.lower() or "one more" in table.said.lower()
    table.type("end of turn", "five, storage")
    assert table.type("no").asked[0] == "alert_card"
    assert table.type("five, storage", "yes").events("game_ended")[0]["winners"] == []


def caught():
    table = danger_zone(alerts="virtual").start_clock()
    while not table.asked[0]:
        table.type("end of turn")
    return table


def test_a_fifth_guard_from_our_own_deck_ends_it_unless_someone_objects():
    table = caught()
    assert "Alarm!" in table.said and "fifth guard" in table.said
    assert table.wait(60).events("game_ended")[0]["winners"] == []


def test_an_objection_to_the_fifth_guard_gives_no_turn_back():
    table = caught()
    active, gone = table.state.active, table.state.guards[0]
    table.type("no").wait(60)
    assert (table.state.active, table.asked[0]) == (active, "confirm")
    assert "remove_guard" in {one.kind.key for one in table.extras(active)}
    table.type(f"remove the guard from {table.state.room(gone).name}")
    assert (len(table.state.guards), table.asked) == (4, (None, active))


def test_a_guard_who_is_added_while_the_fourth_is_coming_makes_that_one_the_fifth():
    table = with_guards("radio", "ballroom", "computer").type("end of turn", "five, radio")
    table.tap(None, "add_guard", room="helipad").type("one, storage")
    assert table.host.question.prompt.fields["kind"] == "fifth_guard"
    assert len(table.type("no").state.guards) == 4


def test_seven_points_win():
    table = mission().type(*DELIVER, *DELIVER, *SEND, *SEND, *SEND)
    assert table.asked[0] == "confirm"
    [ended] = table.type("yes").events("game_ended")
    assert (ended["winners"], ended["scores"]) == (["Céline"], {"Céline": 7, "Simon": 0})


@pytest.mark.parametrize(("sent", "winners"), [(0, ["Simon"]), (2, ["Céline", "Simon"])])
def test_the_third_delivery_ends_it_on_points(sent, winners):
    table = mission().type(*SEND * sent, *DELIVER, "I move to the ballroom", *NEXT)
    table.type(*DELIVER, *DELIVER, "yes")
    assert table.events("game_ended")[0]["winners"] == winners


def test_forgotten_moves_are_put_right_in_one_sentence():
    table = mission("two, helipad").type("end of turn", "three, radio", "that room is occupied")
    assert table.state.guards == ("helipad",)
    assert table.state.objective.room == "helipad"
    assert table.type("Céline is in the ballroom").state.rooms["Céline"] == "ballroom"


def test_undo_never_redraws_a_virtual_card():
    table = danger_zone(alerts="virtual").start_clock()
    for _ in range(8):
        drawn = table.type("end of turn").state
        assert table.type("game master, undo", "end of turn").state == drawn


def test_one_sentence_holds_a_whole_turn():
    table = mission().type("I move to the radio room and activate it, end of turn", "one, storage")
    assert table.state.helicopter
    assert table.asked == ("alert_card", "Simon")


def test_a_refused_clause_keeps_what_came_before_it_and_says_what_was_dropped():
    table = mission().type("I move to the computer room and activate it, end of turn")
    assert (table.state.here, table.state.active) == ("computer", "Céline")
    assert table.said.count("computer") == 1
    assert "no function" in table.said
    assert "not counted the activation or the end of the turn" in table.said
    assert table.type("game master, undo").state.here == "telex"


def test_a_refused_first_clause_leaves_nothing_to_undo():
    table = mission().type("I move to the helipad")
    assert table.refused("I deliver the documents and end my turn") == "no_helicopter"
    assert "end of the turn" in table.said
    assert table.type("game master, undo").state.here == "telex"


def test_a_second_action_is_remarked_on_and_still_counts():
    table = mission().type("I start decoding", "I activate the radio room")
    assert "second action this turn, after the decoding" in table.said
    assert (table.state.helicopter, table.asked[0]) == (True, "alert_card")
    assert "second action" not in table.type(NOTHING, *NEXT, "I start decoding").said


def test_looking_at_an_objective_and_keeping_it_are_one_action():
    table = mission("five, computer").type(*BEAT_THE_GUARD, "I look at the objective", "no")
    assert not table.type("I take the objective").events("second_action")


@pytest.mark.parametrize(
    ("sentences", "steps"),
    [
        ((), ("Place his pawn", "face down", "Shuffle all")),
        (("I move to the computer room",), ("combat items",)),
        (("I move to the computer room", "I lose"), ("wounded", "on its side")),
        (("that room is occupied",), ("take his pawn back", "Objective back")),
        (("I activate the radio room",), ("put it on the helipad",)),
        (DELIVER, ("remove the helicopter", "two discs")),
    ],
)
def test_each_physical_step_is_said(sentences, steps):
    said = mission("five, computer").type(*sentences).said
    assert all(step in said for step in steps)


def test_undo_says_what_to_put_back_on_the_board():
    said = mission("five, computer").type("game master, undo").said
    assert "remove the guard in the computer room and put the Objective back on its pile" in said
    table = mission("five, computer").type("I move to the computer room", "I lose", "storage")
    assert "Céline is in the computer room" in table.type("game master, undo").said
    said = mission().type(*DELIVER, "game master, undo").said
    assert "put the helicopter on the helipad and set Céline to 0 points" in said


def test_the_discarded_objectives_are_shuffled_once_the_pile_is_used_up():
    table = mission().type("the pile is empty", "I start decoding", "end of turn", "five, radio")
    assert "Shuffle the discarded" in table.said


def test_the_set_up_names_the_rooms_with_no_function():
    said = danger_zone().type("skip").said
    assert [room.name in said for room in rooms("en") if room.activation == "none"] == [True] * 5


def test_an_unbeaten_guard_in_another_room_keeps_his_objective():
    table = mission("five, another room").type("yes", "I move to another room", "yes")
    assert table.refused("I take the objective") == "objective_guarded"


@pytest.mark.parametrize(("answer", "carried"), [("yes", False), ("no", True)])
def test_of_two_guards_in_unlisted_rooms_the_players_say_which_had_the_objective(answer, carried):
    table = mission("five, another room").type("yes", "end of turn", "five, another room", "yes")
    table.type("I move to another room", "no", "I win", answer)
    assert (table.state.objective.carried, table.asked[0]) == (carried, None)


def test_a_correction_into_the_rivals_room_starts_a_meeting():
    table = mission().type("I start decoding", "end of turn", "Simon is in the telex room")
    assert table.asked == ("meeting", "Simon")
    table.type("Céline is in the ballroom", "Simon stays")
    assert table.state.rooms == {"Céline": "ballroom", "Simon": "telex"}
    assert (table.state.decoding, table.asked) == (set(), ("alert_card", "Simon"))


def test_correcting_the_rival_does_not_stop_an_objective_being_put_back():
    table = mission("five, computer").type(*BEAT_THE_GUARD, "I take the objective", "no")
    table.type("Simon is in the ballroom", "I leave the objective")
    assert table.state.objective.room == "computer"


def test_a_correction_leaves_the_vip_behind_and_can_bring_him_back():
    table = with_the_vip().type("I move to the ballroom", "Céline is in the radio room")
    assert table.state.vip == "ballroom"
    table.type("the VIP is in the radio room", "I escort the VIP to my hideout")
    assert table.type("the VIP is in the radio room", "no").state.vip == "radio"


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("status", "radio"),
        ("where are the agents", "Simon is in the tunnel"),
        ("where are the guards", "radio"),
        ("what is in the radio room", "guard"),
        ("what is the alert level", "0"),
        ("what are the scores", "Céline 0"),
        ("whose turn is it", "Simon"),
        ("how do I score the documents", "helipad"),
    ],
)
def test_the_board_by_ear(query, answer):
    assert answer in with_guards("radio").type(query).said


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_room_has_three_lines_of_atmosphere(lang):
    assert all(len(set(room.atmosphere)) >= 3 for room in rooms(lang))


def test_an_arrival_names_the_room_first_and_never_repeats_its_atmosphere():
    table = mission()
    for _ in range(5):
        table.type("end of turn", "five, radio", "remove the guard from the radio room")
    texts = [line.text for line in table.lines if line.event.name == "guard_arrived"]
    [radio] = [room for room in rooms("en") if room.id == "radio"]
    assert all("radio room" in text[:30] for text in texts)
    assert [sum(line in text for text in texts) for line in radio.atmosphere] == [1, 1, 1]


def test_a_late_correction_leaves_an_earlier_guard_alone():
    table = mission("five, ballroom").type(*NEXT)
    assert table.type("Simon is in the ballroom", "no").state.guards == ("ballroom",)
    assert table.type("the pile is empty").state.objective.room == "ballroom"


def test_the_table_hears_why_a_guard_went_elsewhere():
    table = mission("two, radio").type("end of turn", "three, tunnel")
    assert "avoids the tunnel, where Simon is. A guard, in the radio room!" in table.said


def test_a_further_cards_room_is_said_once():
    table = mission("five, telex")
    assert table.type("two, tunnel").said.count("tunnel") == 1
    assert table.type("one, ballroom").said.count("ballroom") == 1


def test_a_french_turn_in_one_sentence():
    table = danger_zone("fr").type("passe", "oui", "zéro, radio")
    assert table.type("je vais au télex et commence le décryptage").state.decoding == {"Céline"}
