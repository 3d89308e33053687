"""A tap counts as it was meant. Fingers go to fixed places, on the smallest phone, in Chromium."""

import pytest

from tests.helpers.browser import TALKING, TROUBLE
from tests.helpers.process import said

EIGHT = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
OF_EIGHT = (*TROUBLE, "--players", ",".join(EIGHT), "--first", "Ann")
TIME_UP = (*TALKING, "/wait 480", "ready")
SMALLEST = {"width": 320, "height": 568}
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
