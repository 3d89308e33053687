"""The phone page, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import MISSION, TALKING, TROUBLE, asked, needs_axe
from tests.helpers.process import Gm, named, said

MARKUP = "<img src=x onerror=alert(1)>"
pytestmark = pytest.mark.xdist_group("browser")


def taps(phone):
    return [message["button"] for message in phone.sent if message["type"] == "tap"]


# From the first second to the last.


def test_an_evening_is_set_up_played_and_played_again_on_phones(party):
    gm = party.start("--phones")
    assert gm.events[0]["event"] == "phones"
    phones = [party.scan() for _ in range(3)]
    ann, bob, last = phones
    for phone, name in zip(phones, (" Ann ", "Bob", MARKUP), strict=True):
        phone["#name"].fill(name)  # all at once: nobody's typing is lost to another's
    for phone in phones:
        party.tap(phone, "Join the table")
    last.sees(MARKUP, "h1")
    ann.sees(MARKUP, "#roster")

    party.tap(ann, "Move Ann after Bob")
    gm.type("Agent Trouble")
    bob.page.get_by_label("Rounds", exact=True).select_option("1")
    gm.reply()
    expect(ann.page.get_by_label("Rounds", exact=True)).to_have_value("1")
    ann.unfold("Pick the locations (30)").page.get_by_role("checkbox", name="zoo").click()
    gm.reply()
    last.sees("29", "#in-play-title")
    assert "1 round, with Bob, Ann and <img" in said(party.tap(last, "Start the game"))
    expect(ann["#board li"]).to_have_count(29)

    spy = next(card["to"] for card in named(gm.type(*TALKING), "dealt") if card["spy"])
    party.tap(ann, "Accuse Bob")
    gm.type("yes", "yes", "yes")
    gm.reply()
    winner = "Ann wins" if spy == "Bob" else f"{spy} wins"
    for phone in phones:
        phone.sees(winner, "#result")
        assert not phone["img"].count()

    assert "1 round, with Bob, Ann" in said(party.tap(bob, "Play again"))
    expect(ann["#result"]).to_be_hidden()
    gm.type("ready")
    ann.button("Show my card").wait_for()
    party.tap(ann.unfold("More actions"), "Quit the game")
    party.tap(bob, "Yes")
    gm.reply()

    party.tap(bob.unfold("More actions", "Remove a player"), f"Remove a player {MARKUP}")
    party.tap(ann, "Yes")
    party.tap(bob.sees("Goodbye"), "Danger Zone")
    assert "Ann" in said(party.tap(bob, "Start the game"))
    for phone in (ann, bob):
        phone.button("Skip the set-up").wait_for()
    expect(last.button("Skip the set-up")).to_have_count(0)


def test_the_result_stays_when_gm_exits(party):
    to_the_verdict = (*TALKING, "Ann accuses Bob", "yes", "yes", "yes")
    gm = party.start(*TROUBLE, "--rounds", 1, typed=to_the_verdict, program=Gm)
    phone, unseated = party.seat("Ann"), party.scan()
    unseated.button("Bob").wait_for()
    [ended] = named(party.tap(phone, "Yes"), "game_ended")
    assert gm.process.wait() == 0
    for screen in (phone, unseated):
        screen.sees("has closed", "#closed").page.clock.fast_forward(5000)
        screen.sees(ended["say"], "#result").sees("Location:", "#result")
        expect(screen["#problem"]).to_be_empty()


def test_people_come_and_go_abstain_and_ask(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    cyril, late = party.seat("Cyril"), party.sign_up("Zoé")
    late.sees("Zoé joins the game", "#guest-news")
    assert named(party.tap(cyril, "Yes"), "joined")
    gm.reply()
    late.sees("Zoé", "h1")
    expect(late.button("Show my card")).to_be_hidden()
    cyril.sees("no card: Ann, Bob, Dora.", "#card")

    gm.type("Ann accuses Bob", "yes")
    cyril.button("Abstain").wait_for()
    party.tap(cyril.unfold("Ask the game master"), "Can the spy accuse?")
    expect(cyril.sees("the spy may accuse")["#answer"]).to_be_in_viewport()
    assert "Cyril abstains" in said(party.tap(cyril, "Abstain"))

    party.tap(late.unfold("More actions"), "I am leaving")
    assert named(party.tap(late, "Yes"), "left")
    late.sees("Change seat", "#actions-section")  # one of the free seats may be theirs
    party.tap(late, "Join this game")
    assert named(gm.type("yes"), "joined")


def test_a_round_is_played_by_keyboard_and_no_screen_learns_a_secret(party):
    gm = party.start(*TROUBLE)
    ann = party.blank()
    ann.page.goto(party.url)
    ann.button("Join").wait_for()
    for keys in ("Tab", *party.code, "Enter"):
        ann.page.keyboard.press(keys)
    ann.key_in("Ann")
    gm.reply()
    phones = {"Ann": ann, "Cyril": party.seat("Cyril")}
    unseated = party.scan()
    unseated.button("Bob").wait_for()

    cards = {event["to"]: event for event in named(gm.type(*TALKING), "dealt")}
    for name, phone in phones.items():
        phone.button("Pause").wait_for()
        assert not any(cards[name]["say"] in message for message in phone.received)
        (phone.key_in if phone is ann else phone.tap)("Show my card")
        expect(phone["#card-text"]).to_have_text(cards[name]["say"].partition(" Again")[0])
    ann.page.keyboard.press("Shift+Tab")
    ann.catch_up(gm).key_in("Pause")
    gm.reply()
    ann.sees("paused").key_in("Accuse Bob")
    gm.reply()
    ann.key_in("Yes")
    assert asked(gm.reply()) == ("vote", "Cyril")
    expect(ann["#actions-title"]).to_have_text("Waiting for Cyril, Dora")
    cyril = phones["Cyril"]
    cyril.page.reload()
    party.tap(cyril, "Yes")
    expect(cyril["#card-text"]).to_be_empty()
    gm.type("yes")
    ann.sees("Is that final?")

    # Take away each phone's own card, and the list of all places: no secret is left.
    for name, phone in [*phones.items(), (None, unseated)]:
        assert phone.received
        for message in map(json.loads, phone.received):
            if message["type"] == "card":
                assert message["text"] == cards[name]["say"]
                continue
            assert not any(tile["marks"] for tile in message.pop("board", ()))
            text = json.dumps(message, ensure_ascii=False)
            for card in cards.values():
                assert card["say"] not in text
                assert card["spy"] or (card["role"] not in text and card["location"] not in text)

    ann.key_in("Yes")
    assert named(gm.reply(), "round_ended")
    expect(ann["#card-text"]).to_be_empty()


def test_each_line_is_announced_once_and_the_clock_never(party):
    gm = party.start(*TROUBLE, clock="real")
    phone = party.seat("Ann").sees("Ann has joined")
    phone.page.evaluate("""() => {
        window.announced = [];
        const regions = "[aria-live], [role=log], [role=alert], [role=status]";
        for (const region of document.querySelectorAll(regions))
            new MutationObserver((changes) => changes.forEach(({addedNodes}) =>
                addedNodes.forEach((node) => announced.push(node.textContent))
            )).observe(region, {childList: true, subtree: true});
    }""")
    gm.type("ready", "table talk", "ready")
    phone.catch_up(gm).sees("left", "[role=timer]").page.clock.fast_forward(2000)
    captions = phone.sees("7:", "[role=timer]").state["captions"]
    spoken = [caption["text"] for caption in captions if not caption["by_player"]][2:]
    assert phone.page.evaluate("announced") == spoken


def test_a_connection_that_stalls_is_tried_again(party):
    party.start(*TROUBLE)
    phone = party.blank()
    phone.page.goto(party.url)
    phone.page.evaluate("""() => {
        const real = WebSocket;
        window.WebSocket = class {  // Safari's: it neither opens nor fails
            constructor() { window.WebSocket = real; }
            close() {}
        };
    }""")
    phone["#code"].fill(party.code)
    phone.tap("Join").page.clock.fast_forward(3000)
    expect(phone.button("Ann")).to_be_visible()


# Taps are safe.


def test_a_phone_knows_its_owner_so_nobody_is_asked_who_the_spy_is(party):
    party.start(*TROUBLE, typed=TALKING)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    ann.tap("I am the spy").tap("No").tap("I am the spy")
    assert not taps(ann)
    assert asked(party.tap(ann, "Yes")) == ("guess", "Ann")
    bob.sees("Ann, where are we?")
    expect(bob["#actions button"]).to_have_count(0)


def test_the_accused_has_no_say(party):
    party.start(*TROUBLE, typed=(*TALKING, "Ann accuses Bob", "yes", "yes", "yes"))
    bob, dora = party.seat("Bob").sees("Is that final?"), party.seat("Dora")
    expect(bob["#actions button, #undo button, #more button"]).to_have_count(0)
    assert named(party.tap(dora, "Yes"), "round_ended")


def tap_twice(party, phone, name):
    """0.4 s apart by the page's clock, the second where the next question's button has come."""
    clock, last = phone.page.clock, phone["#actions button"].last
    phone.catch_up(party.gm).button(name).wait_for()
    shown, earlier = phone["#latest"].text_content(), len(taps(phone))
    clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 600)
    try:
        events = party.tap(phone, name)
        expect(phone["#latest"]).not_to_have_text(shown)
        clock.run_for(400)
        (phone.button(name) if name == "Ready" else last).click(force=True)
        heard = len(phone.catch_up(party.gm).received)
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.until(lambda: phone.sent[-1]["type"] == "sync")  # all before it has been recorded
        # Left unanswered for long, the page would connect again and lose the next tap.
        phone.until(lambda: len(phone.received) > heard)
        assert len(taps(phone)) == earlier + 1
    finally:
        clock.resume()
    return events


def test_the_second_of_two_taps_is_ignored(party):
    party.start(*TROUBLE)
    phone = party.seat("Ann").sees("Ann has joined")
    assert named(tap_twice(party, phone, "Deal the cards"), "dealt")
    assert party.tap(phone, "Start the clock")[-1]["expect"] == "talk"
    assert "paused" in said(tap_twice(party, phone, "Pause"))

    party.start(*MISSION)
    phone.page.goto(f"{party.url}#{party.code}")
    tap_twice(party, party.sit(phone, "Ann").sees("Ann has joined"), "Ready")


def test_a_second_players_tap_never_answers_the_next_question(party):
    gm = party.start(*MISSION)
    ann, bob = party.seat("Ann"), party.seat("Bob").sees("Bob has joined")
    step, clock = bob["#question"].text_content(), bob.page.clock
    clock.pause_at(bob.page.evaluate("Date.now()") / 1000 + 600)
    try:
        party.tap(ann, "Ready")
        expect(bob["#question"]).not_to_have_text(step)
        clock.run_for(1500)
        bob.button("Ready").click(force=True)
    finally:
        clock.resume()
    party.tap(bob.catch_up(gm), "Skip the set-up")
    assert taps(bob) == ["move skip"]


def test_a_voter_sees_who_is_accused_beside_the_buttons_also_after_a_resume(party):
    party.start(*TROUBLE, typed=(*TALKING, "Ann accuses Bob", "yes", "yes"))
    phone = party.seat("Dora", width=320, height=568)
    for resumed in (False, True):
        if resumed:
            phone.catch_up(party.start("resume"))
        phone.sees("Ann accuses Bob", "#standing")
        for shown in (phone["#standing"], phone.button("Yes"), phone.button("No")):
            expect(shown).to_be_in_viewport(ratio=1)


def test_undo_is_signed_and_anothers_step_is_confirmed(party):
    party.start(*TROUBLE, typed=TALKING)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    party.tap(ann, "Pause")
    events = party.tap(ann.sees("paused"), "Undo")
    assert named(events, "undone") and "Ann" in said(events)
    party.tap(ann, "Pause")
    expect(bob["#captions"]).to_contain_text("Undone")
    events = party.tap(bob, "Undo")
    assert asked(events)[0] == "confirm" and not named(events, "undone")
    ann.sees("Bob wants to undo Ann's step: the pause")
    assert "Bob takes a step back. Undone: the pause" in said(party.tap(ann, "Yes"))


def test_a_taken_seat_moves_only_once_its_holder_or_the_table_agrees(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    ann, bob, other = party.seat("Ann"), party.seat("Bob"), party.scan()
    assert asked(party.tap(other, "Ann (on another phone)"))[0] == "confirm"
    other.sees("must agree", "#asking")
    expect(bob.sees("asks for Ann's seat")["#actions button"]).to_have_count(0)
    party.tap(ann, "No")
    other.sees("You did not get that seat", "#asking")

    party.tap(other, "Ann (on another phone)")
    other.sees("must agree", "#asking")
    assert asked(gm.type("/wait 11"))[0] is None  # silence is no agreement
    other.sees("You did not get that seat", "#asking")
    assert {json.loads(message)["type"] for message in other.received} == {"seats"}

    party.tap(other, "Ann (on another phone)")
    ann.page.goto("about:blank")  # her battery is flat
    assert "Ann's seat has moved" in said(party.tap(bob, "Yes"))
    expect(other.tap("Show my card")["#card-text"]).not_to_be_empty()
    ann.page.goto(party.url)
    ann.sees("no longer holds a seat", "#problem")


def test_changing_seat_frees_the_old_one(party):
    party.start(*TROUBLE)
    phone, other = party.seat("Ann"), party.scan()
    other.button("Ann (on another phone)").wait_for()
    assert "Ann's seat is free" in said(party.tap(phone, "Change seat"))
    phone.button("Bob").wait_for()
    phone.page.reload()
    party.sit(phone, "Bob")
    party.sit(other, "Ann")


def test_crossings_outlast_a_resume_and_show_among_the_guesses(party):
    party.start(*TROUBLE, typed=TALKING)
    phone = party.seat("Ann")
    phone.page.get_by_role("checkbox", name="submarine").check()
    gm = party.start("resume", typed=("I am the spy", "Ann"))
    phone.catch_up(gm).page.reload()
    expect(phone.page.get_by_role("checkbox", name="submarine")).to_be_checked()
    expect(phone["#actions s"]).to_have_text(["Submarine"])
    party.tap(phone, "Submarine (crossed off)")
    gm.type("yes", "ready")
    expect(phone.page.get_by_role("checkbox", name="submarine")).not_to_be_checked()
    assert "submarine" not in json.dumps(phone.sent[:-1])


def test_a_question_comes_into_view_and_is_announced(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    phone = party.seat("Cyril", width=320, height=568)
    phone.page.get_by_role("checkbox", name="zoo").check()
    expect(phone["#actions"]).not_to_be_in_viewport()
    gm.type("Ann accuses Bob", "yes")
    expect(phone["[role=log] p"].last).to_contain_text("Cyril, is Bob the spy?")
    for shown in (phone["#question"], phone.button("Yes")):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(phone["#actions-title"]).to_be_focused()


def correct(party, phone, label, room):
    return party.tap(phone.unfold("More actions", label), f"{label} {room}")


def room(phone, name):
    return phone["#board li"].filter(has_text=name)


def test_a_corrected_position_leaves_the_rest_consistent(party):
    calm = "zero, storage"
    gm = party.start(*MISSION, typed=("skip", "ready", "five, computer room"))
    gm.type("end of turn", calm, "end of turn", calm, "I start decoding")
    ann = party.seat("Ann")
    events = correct(party, ann, "Correct where I am", "Computer room")
    assert asked(events) == ("fight", "Ann") and "loses the decoding" in said(events)
    party.tap(ann, "I win")
    expect(room(ann, "Computer room")).not_to_contain_text("Guard")

    gm.type("I take the objective", "yes", "end of turn", calm, "end of turn", calm)
    gm.type("I move to the ballroom", "I escort the VIP to the helipad")
    expect(room(ann, "Helipad")).to_contain_text("VIP")
    correct(party, ann, "Correct where I am", "Radio room")
    for who in ("Ann", "VIP"):
        expect(room(ann, "Radio room")).to_contain_text(who)
    assert asked(correct(party, ann, "Correct where I am", "Tunnel"))[0] == "meeting"


def test_the_waiting_agents_correction_is_confirmed_first(party):
    party.start(*MISSION, typed=("skip", "ready", "one, storage"))
    ann, bob = party.seat("Ann"), party.seat("Bob")
    assert asked(correct(party, bob, "Correct where I am", "Helipad"))[0] == "confirm"
    expect(room(ann.sees("From Bob: Bob is on the helipad"), "Tunnel")).to_contain_text("Bob")
    expect(bob["#actions button"]).to_have_text(["Cancel"])
    party.tap(ann, "Yes")
    expect(room(ann, "Helipad")).to_contain_text("Bob")

    correct(party, ann, "Add a guard", "Ballroom")
    expect(room(bob, "Ballroom")).to_contain_text("Guard")
    party.tap(ann.sees("carry an Objective?"), "No")
    correct(party, ann, "Remove a guard", "Ballroom")
    expect(room(bob, "Ballroom")).not_to_contain_text("Guard")


def test_the_alert_card_form_sends_nothing_that_was_not_chosen(party):
    gm = party.start(*MISSION, typed=("skip", "ready"))
    phone = party.seat("Ann")
    value, place = (phone["#actions"].get_by_label(one) for one in ("Top number", "Room"))
    phone.tap("Send")
    value.select_option("5")
    phone.tap("Send")
    place.select_option("Radio room")
    assert named(party.tap(phone, "Send"), "guard_arrived")[0]["room"] == "radio"
    assert len(taps(phone)) == 1
    gm.type("I move to the jamming room and activate it")
    for field in (value, place):
        expect(field).to_have_value("")


# Every screen can be used by everyone.


def unfolded(phone):
    phone.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
    return phone


def tour(party, lang):
    """Each kind of screen in turn."""
    lines = {
        "en": ("ready", "Bob accuses Cyril", "yes", "no", "quit the game", "skip"),
        "fr": ("prêt", "Bob accuse Cyril", "oui", "non", "quitte la partie", "passe"),
    }
    ready, accusation, yes, no, stop, skip = lines[lang]
    gm = party.start("--phones", "--lang", lang)
    phone = party.blank(320, 568)
    phone.page.goto(f"{party.url}#000")
    expect(phone["#problem"]).not_to_be_empty()
    yield "code", phone
    phone.page.goto(f"{party.url}#{party.code}")
    gm.type("Agent Trouble", "Bob", "Cyril")
    phone["#name"].fill("Venkatanarasimharajuvaripeta")
    phone.button("Cyril").wait_for()
    yield "name", phone
    phone["#sign-up button"].click()
    gm.reply()
    phone["#roster li"].nth(2).wait_for()
    yield "set-up", unfolded(phone)
    phone["#actions .main"].click()
    gm.reply()
    gm.type(ready, ready)
    phone["#actions .danger"].wait_for()
    phone["#show-card"].click()
    phone["#board input"].first.check()
    phone["#card-text span"].first.wait_for()
    yield "round", unfolded(phone)
    gm.type(accusation, yes)
    phone["#actions .yes"].wait_for()
    yield "vote", phone
    gm.type(no)
    phone.catch_up(gm)["#actions .danger"].click()
    yield "sure", phone
    phone["#sure-yes"].click()
    gm.reply()
    phone["#actions s"].wait_for()
    yield "guess", phone
    gm.type(stop, yes)
    gm.reply()
    phone["#actions .main"].first.wait_for()
    yield "result", phone
    party.start(*MISSION, "--lang", lang, "--difficulty", "dynamic", typed=(skip, ready))
    phone.page.goto(f"{party.url}#{party.code}")
    party.sit(phone, "Ann")
    yield "mission", unfolded(phone)


@needs_axe
@pytest.mark.parametrize("lang", ["fr", pytest.param("en", marks=pytest.mark.slow)])
def test_every_screen_is_accessible_and_splits_no_word(party, lang):
    for screen, phone in tour(party, lang):
        assert not phone.faults(), screen
