"""What matters now needs no scrolling, on the smallest phone. In Chromium."""

import pytest

from tests.helpers.browser import MISSION, SMALLEST, TALKING, TROUBLE
from tests.helpers.typist import TWELVE

EIGHT = ("--players", ",".join(("Ann", "Bob", *TWELVE[:6])))
VERDICT = ("Ann accuses Bob", "yes", "we all agree", "yes")
pytestmark = pytest.mark.xdist_group("browser")


def test_the_totals_and_the_result_come_into_view_also_from_the_rules(party):
    gm = party.start(*TROUBLE, *EIGHT, typed=TALKING)
    phone = party.seat("Ann", **SMALLEST)
    party.tap(phone.unfold("Ask the game master"), "The rules")
    phone.sees("Everyone gets a card", "#answer")
    gm.type(*VERDICT)
    phone.sees("Location", "#news").has_in_view("#news", "#scores", phone.button("Deal the cards"))


def test_end_of_turn_is_in_view_after_a_move(party):
    gm = party.start(*MISSION, typed=("skip", "ready", "one, storage"))
    phone = party.seat("Ann", **SMALLEST)
    party.tap(phone.unfold("Move to"), "Move to Ballroom")
    phone.catch_up(gm).has_in_view("#news", phone.button("End of turn"))


@pytest.mark.slow
def test_a_latecomers_name_box_comes_before_the_seats(party):
    party.start(*TROUBLE, *EIGHT, typed=TALKING)
    phone = party.scan(**SMALLEST).sees("Tom", "#free-seats")
    phone.has_in_view("#name", phone.button("Join the table"))


@pytest.mark.slow
def test_newcomers_are_offered_the_lesson_and_can_read_it(party):
    phone, *_ = party.set_up("Ann", "Bob", "Cyril", **SMALLEST)
    party.tap(phone, "Start the game")
    teach = phone["#actions button"].nth(1)
    party.tap(phone.sees("Ready to begin").has_in_view(teach), teach.text_content())
    for _ in range(3):
        go_on = phone.catch_up(party.gm)["#actions .main"]
        assert len(phone.has_in_view("#standing", go_on)["#reminder"].inner_text()) > 100
        party.tap(phone, go_on.text_content())
