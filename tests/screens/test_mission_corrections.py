"""The mission's board, put right from phones in a real browser."""

import re

from tests.helpers.browser import MISSION, asked


def test_the_waiting_agent_moves_a_guard_with_his_objective_once_the_other_agrees(party):
    gm = party.start(*MISSION, typed=("skip", "ready", "five, radio"))
    ann, bob = party.seat("Ann"), party.seat("Bob")
    bob.unfold("More actions", re.compile("^Move a guard"))
    bob.page.get_by_label("From").select_option("radio")
    bob.page.get_by_label("Room", exact=True).locator("visible=true").select_option("helipad")
    assert asked(party.tap(bob, "Send"))[0] == "confirm"
    party.tap(ann, "Yes")
    said = " ".join(one.get("say", "") for one in gm.type("status"))
    assert "One guard, on the helipad. He carries an Objective." in said


def pick(party, phone, fold, room, *outer):
    phone.catch_up(party.gm).unfold(*outer, re.compile(f"^{fold}"))
    return party.tap(phone, f"{fold} {room}")


def told(events):
    return " ".join(one.get("say", "") for one in events)


def test_a_wrong_room_is_put_right_into_a_fight_and_a_card_left_behind_into_its_room(party):
    gm = party.start(*MISSION, typed=("skip", "ready", "five, radio"))
    ann, bob = party.seat("Ann"), party.seat("Bob")
    pick(party, ann, "Move to", "Helipad")
    assert asked(pick(party, ann, "Correct where I am", "Radio room", "More actions"))[0] == "fight"
    for button in ("I win", "Take the Objective", "No"):
        party.tap(ann, button)
    pick(party, bob, "Correct where the Objective is", "Radio room", "More actions")
    party.tap(ann, "Yes")
    assert "An Objective lies in the radio room." in told(gm.type("status"))
    # It is the card that she looked at, and no new one from the pile, which might be the VIP file.
    assert "The Objective is yours" in told(party.tap(ann, "Take the Objective"))


def test_an_activation_goes_with_the_room_and_a_room_is_added_while_its_card_is_due(party):
    party.start(*MISSION, typed=("skip", "ready", "one, radio"))
    ann = party.seat("Ann")
    pick(party, ann, "Move to", "Radio room")
    assert asked(party.tap(ann, "Activate this room"))[0] == "alert_card"
    ann.catch_up(party.gm).unfold("More actions").sees("Name another room", "body")
    reply = pick(party, ann, "Correct where I am", "Storage room")
    assert "remove the helicopter" in told(reply) and asked(reply) == (None, "Ann")
