"""A tap counts as it was meant. Fingers go to fixed places, on the smallest phone, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import SMALLEST, TALKING, TROUBLE, asked
from tests.helpers.process import said

EIGHT = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
OF_EIGHT = (*TROUBLE, "--players", ",".join(EIGHT), "--first", "Ann")
TIME_UP = (*TALKING, "/wait 480", "ready")
pytestmark = pytest.mark.xdist_group("browser")


def land(party, phone, finger):
    """What gm replies to a tap there, once the page shows all that has happened."""
    phone.catch_up(party.gm).page.mouse.click(*finger)
    return party.gm.reply()


def places(phone):
    return [one.bounding_box() for one in phone["#actions button"].all()]


@pytest.mark.parametrize("count", [3, pytest.param(7, marks=pytest.mark.slow)])
def test_all_aim_at_the_spy_and_one_is_quicker(party, count):
    party.start(*OF_EIGHT, typed=TIME_UP)
    voters = [one for one in reversed(EIGHT) if one != "Dee"][:count]
    phones = [party.seat(name, **SMALLEST) for name in voters]
    fingers = [phone.catch_up(party.gm).aim("Dee") for phone in phones]
    for phone, finger in zip(phones, fingers, strict=True):
        land(party, phone, finger)
    party.television().sees(f"Named by {count}", "#cast")


def test_an_abstention_stays_one_when_another_votes_first(party):
    gm = party.start(*OF_EIGHT, typed=(*TALKING, "Ann accuses Dee", "yes"))
    phone = party.seat("Hal", **SMALLEST)
    finger, before = phone.aim("Abstain"), places(phone)
    for line in ("yes", "Cy, Eve and Fay vote yes", "game master, what are the scores"):
        gm.type(line)
        assert places(phone.catch_up(gm)) == before, line
    assert "Hal abstains" in said(land(party, phone, finger))


def test_a_vote_is_changed_where_it_was_given_and_costs_nobody_their_tap(party):
    gm = party.start(*OF_EIGHT, typed=TIME_UP)
    hal, gus = party.seat("Hal", **SMALLEST), party.seat("Gus", **SMALLEST)
    finger, before = gus.aim("Dee"), places(hal.catch_up(gm))
    party.tap(hal, "Eve")
    expect(hal["#actions [aria-pressed=true]"]).to_have_text("Eve")
    assert places(hal) == before
    assert "Hal changes their vote" in said(party.tap(hal, "Dee"))
    assert "Hal changes their vote" in said(gm.type("Hal changes their vote"))
    land(party, gus, finger)
    gus.sees("Your vote: Dee.")

    assert asked(gm.type("we all say Dee"))[0] == "confirm"
    gus.sees("Is that final?").has_in_view("#note", gus.button("Change my vote"))
    assert asked(party.tap(gus, "Change my vote")) == ("suspect", "Gus")


def test_a_refusal_that_comes_and_goes_moves_no_answer(party):
    gm = party.start(*TROUBLE, typed=(*TALKING, "I accuse Bob"))
    phone = party.seat("Dora", **SMALLEST)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 600)
    try:
        gm.type("Ann")
        before = places(phone.sees("is Bob the spy"))
        phone.button("No").click(force=True)
        assert places(phone.sees("did not count", "#problem")) == before
    finally:
        phone.page.clock.resume()
    party.tap(phone, "Yes")
    assert places(phone.sees("Your vote: yes.")) == before


@pytest.mark.slow
def test_the_offer_to_redo_a_vote_runs_out_and_moves_nothing(party):
    gm = party.start(*OF_EIGHT, typed=(*TALKING, "Ann accuses Dee", "yes", "no"))
    phone = party.seat("Hal", **SMALLEST).catch_up(gm)
    redo = phone["#actions button"].first
    before = places(phone.has_in_view(redo))
    gm.type("/wait 21")
    phone.skip_rest()
    expect(redo).to_be_disabled()
    assert places(phone) == before and "vote" in redo.inner_text()


@pytest.mark.slow
def test_at_a_show_of_hands_a_phone_asks_for_the_one_vote_that_it_gives(party):
    gm = party.start(*OF_EIGHT, typed=(*TALKING, "Ann accuses Dee", "yes", "show of hands"))
    hal, gus = party.seat("Hal", **SMALLEST), party.seat("Gus", **SMALLEST)
    finger = gus.sees("Is Dee the spy?", "#question").catch_up(gm).aim("Abstain")
    party.tap(hal, "Yes")
    assert "Gus abstains" in said(land(party, gus, finger))
