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
