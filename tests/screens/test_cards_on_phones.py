"""A card is never given away by a tap. In Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import LOCAL, TALKING, TROUBLE, asked
from tests.helpers.process import named, said
from tests.helpers.threaded import GmOnAThread

EIGHT = ("--players", "Ann,Bob,Cyril,Dora,Eve,Fred,Gina,Hugo")
SPEAK = "Speak it (use an earphone)"
pytestmark = pytest.mark.xdist_group("browser")


def asked_for(phone):
    return [message["type"] for message in phone.sent if message["type"] in ("card", "speak")]


def card(phone):
    phone.tap("Show my card")
    expect(phone["#card-text"]).not_to_be_empty()
    return phone["#card-text"].inner_text()


@pytest.mark.parametrize(
    ("players", "width", "height"),
    [((), 320, 568), pytest.param(EIGHT, 390, 664, marks=pytest.mark.slow)],
)
def test_the_card_comes_into_view_and_hide_stays_under_the_finger(party, players, width, height):
    gm = party.start(*TROUBLE, *players)
    phone = party.seat("Ann", width=width, height=height)
    gm.type(*TALKING)
    button = phone.catch_up(gm)["#show-card"]
    for edge in ("end", "center"):
        button.evaluate("(one, block) => one.scrollIntoView({block})", edge)
        phone.skip_rest()
        box = button.bounding_box()
        finger = box["x"] + box["width"] / 2, box["y"] + box["height"] - 3
        phone.page.mouse.click(*finger)
        phone.sees("HIDE", "#show-card").has_in_view("#card-text")
        assert button.bounding_box() == box and "Again" not in phone["#card-text"].inner_text()
        phone.page.mouse.click(*finger)
        expect(phone["#card-text"]).to_be_empty()
    assert asked_for(phone) == ["card", "card"]


def test_speaking_the_card_is_confirmed_the_first_time_and_can_be_stopped(party):
    party.start(*TROUBLE, typed=TALKING)
    phone = party.seat("Ann")
    phone.page.evaluate("""() => {
        const play = Audio.prototype.play;
        Audio.prototype.play = function () {
            Object.assign(window.earphone = this, {loop: true});  // it ends only when stopped
            return play.call(this);
        };
    }""")
    phone.tap(SPEAK).sees("the whole table hears it", "#sure").tap("No").tap(SPEAK)
    assert not asked_for(phone)
    phone.tap("Yes").page.wait_for_function("() => window.earphone?.paused === false")
    assert phone.tap("Stop").page.evaluate("earphone.paused")
    phone.tap(SPEAK).button("Stop").wait_for()
    assert asked_for(phone) == ["speak", "speak"]


def test_after_a_resume_a_phone_gets_its_own_seat_back_and_no_other(party):
    party.start(*TROUBLE, typed=TALKING)
    ann = party.seat("Ann")
    own = card(ann)
    gm = party.start("resume")
    ann.catch_up(gm).sees("Ann", "h1")  # with no new code
    assert card(ann) == own

    other = party.scan()
    assert asked(party.tap(other, "Dora"))[0] == "confirm"
    party.tap(ann, "No")
    other.sees("You did not get that seat", "#asking").has_in_view("#asking")
    assert {json.loads(message)["type"] for message in other.received} == {"seats"}
    party.tap(other, "Dora")
    assert "Dora has joined" in said(party.tap(ann, "Yes"))
    assert card(other)


@pytest.mark.slow
def test_a_resume_from_the_set_up_gives_no_card_for_a_typed_name(party):
    party.start(*TROUBLE, typed=TALKING)
    ann = party.seat("Ann")
    gm = party.start("--phones")
    ann.catch_up(gm)
    other = party.sign_up("Dora").sees("Dora", "h1")
    gm.type("yes")
    assert card(ann.catch_up(gm).sees("Ann", "h1"))
    assert asked(party.tap(other, "Dora"))[0] == "confirm"


def test_a_seat_given_up_in_mid_round_goes_back_freely_only_to_its_own_phone(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    ann, other = party.seat("Ann"), party.scan()
    party.tap(ann, "Change seat")
    for phone, seat in ((other, "Ann"), (ann, "Bob")):
        assert asked(party.tap(phone, seat))[0] == "confirm"
        gm.type("no")
    assert card(party.sit(ann, "Ann"))


@pytest.mark.slow
def test_the_table_sees_who_has_yet_to_look_at_their_card(party):
    gm = party.start(*TROUBLE)
    ann, bob, tv = party.seat("Ann"), party.seat("Bob"), party.television()
    assert named(gm.type("ready"), "dealt")
    tv.sees("card: Ann, Bob, Cyril, Dora.", "#now")
    card(bob)
    tv.sees("card: Ann, Cyril, Dora.", "#now")
    ann.sees("Yet to look at their card: Ann.", "#card")


def test_a_seat_whose_phone_was_locked_between_rounds_is_still_taken_after_a_resume(party):
    round_over = (*TALKING, "Ann accuses Bob", "yes", "yes", "yes", "yes")
    party.start(*TROUBLE, typed=round_over)
    dora, url = party.seat("Dora"), party.url
    dora.page.goto("about:blank")
    gm = party.start("resume")
    assert party.url == url
    other = party.scan()
    assert asked(party.tap(other, "Dora (on another phone)"))[0] == "confirm"
    cards = {one["to"]: one["say"] for one in named(gm.type("no") + gm.type("ready"), "dealt")}
    assert {json.loads(one)["type"] for one in other.catch_up(gm).received} == {"seats"}
    dora.page.goto(url)
    assert card(dora.sees("Dora", "h1")).split() == cards["Dora"].partition(" Again")[0].split()


@pytest.mark.slow
def test_a_table_turns_to_its_phones_in_mid_round_and_gets_the_cards_that_it_had(party):
    gm = party.gm = GmOnAThread(*TROUBLE, "--deal", "screen", *LOCAL)
    gm.reply()
    dealt = named(gm.type("ready", *["ready", "done"] * 4, "ready"), "dealt")
    [way_in] = named(gm.type("game master, use our phones"), "phones")
    party.url, party.code = way_in["url"], way_in["code"]
    own = next(one["say"] for one in dealt if one["to"] == "Ann")
    assert card(party.seat("Ann")).split() == own.partition(" Again")[0].split()
