"""Each person can always see where they stand. In Chromium."""

import signal

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import MISSION, TALKING, TROUBLE
from tests.helpers.process import Gm, named
from tests.helpers.typist import TWELVE

SMALL = {"width": 375, "height": 553}
TO_THE_VERDICT = (*TALKING, "Ann accuses Bob", "yes", "yes", "yes")
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.slow]


# What concerns me stays until I have seen it.


def test_a_latecomer_is_told_when_they_play_for_as_long_as_that_holds(party):
    gm = party.start(*TROUBLE, "--rounds", 1, typed=TALKING)
    late, tv = party.sign_up("Zoé"), party.television()
    gm.type("yes")
    gm.reply()
    gm.type("pause the game")
    late.sees("paused").sees("“One more round”", "#note").has_in_view("#note")
    tv.sees("watching", "#scores")
    assert "next round" not in tv["#scores"].inner_text()
    assert "say:" not in tv["#captions"].text_content()
    party.tap(late.unfold("More actions"), "One more round")
    gm.type("yes")
    late.sees("You play from the next round", "#note")
    tv.sees("next round", "#scores")


def test_a_latecomer_whom_nobody_confirms_is_told_so(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    late = party.sign_up("Zoé", **SMALL).sees("must confirm", "#asking")
    gm.type("/wait 11")
    late.sees("Nobody confirmed", "#asking").has_in_view("#asking", "#name")
    assert "Nothing changes" not in late["#seats"].inner_text()


def test_a_practice_round_leaves_a_latecomer_a_round_and_ends_in_a_reveal(party):
    gm = party.start(*TROUBLE, "--rounds", 1, typed=("let's do a practice round", "ready"))
    late, tv = party.sign_up("Zoé"), party.television()
    gm.type("yes")
    gm.reply()
    late.sees("You play from the next round", "#note")
    gm.type("Ann accuses Bob", "yes", "we all agree", "yes")
    tv.sees("Practice:", "#happening").sees("SPY", "#cast").sees("The location was", "#details")


def test_the_votes_stay_on_the_television_while_the_cards_are_turned_over(party):
    gm = party.start(*TROUBLE, "--deal", "cards", "--phones", typed=(*TALKING, "/wait 480"))
    tv = party.television()
    gm.type("we all say Bob", "yes")
    tv.sees("Turn your cards over", "#happening").sees("Named by 3", "#cast")
    bob = tv["#cast li"].filter(has_text="Named by").inner_text()
    assert "ACCUSED" in bob and "Nobody" not in bob


def test_a_thirteenth_player_is_told_why_not(party):
    gm = party.start(*TROUBLE, "--players", ",".join(TWELVE), typed=TALKING)
    late = party.sign_up("Ann", **SMALL)
    gm.type("pause the game")
    late.catch_up(gm).sees("12 players at most", "#problem").has_in_view("#problem")


def test_someone_who_scans_during_the_mission_is_told_to_wait(party):
    party.start(*MISSION)
    party.seat("Ann")
    party.scan(**SMALL).sees("takes no new player", "#seats").has_in_view("#no-room")


def test_the_answer_to_a_question_is_on_the_askers_phone_alone_until_they_close_it(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    party.tap(ann.unfold("Ask the game master"), "The rules")
    assert "Everyone gets a card" not in bob.catch_up(gm)["main"].inner_text()
    gm.type("pause the game")
    ann.sees("paused").sees("Everyone gets a card", "#answer")
    expect(ann.tap("Close")["#answer"]).to_be_empty()


def test_a_second_latecomer_types_on_while_the_first_is_confirmed(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    second = party.scan()
    second["#name"].press_sequentially("Hu")
    party.sign_up("Zoé")
    second.sees("Zoé joins", "#guest-news").page.keyboard.type("go\n")
    second.sees("Try again in a moment", "#problem")
    gm.type("yes")
    gm.reply()
    expect(second.catch_up(gm)["#name"]).to_be_focused()
    party.tap(second, "Join the table")
    assert named(gm.type("yes"), "joined")[0]["player"] == "Hugo"


# The reply to a tap is in view.


def test_a_guards_arrival_is_in_view_of_the_player_who_drew_it(party):
    party.start(*MISSION, typed=("skip", "ready"))
    phone = party.seat("Ann", **SMALL)
    phone["#actions"].get_by_label("Top number").select_option("5")
    phone["#actions"].get_by_label("Room").select_option("Radio room")
    assert named(party.tap(phone, "Send"), "guard_arrived")
    phone.sees("guard", "#news").has_in_view("#news")


def test_a_refusal_is_in_view_from_far_down_the_set_up(party):
    phone, _ = party.set_up("Ann", "Bob", **SMALL)
    phone.unfold("More actions", "Change my name")["#more"].get_by_label("Name").fill("Bob")
    party.tap(phone, "Send")
    party.gm.type("Dora")
    phone.catch_up(party.gm).sees("We already have Bob", "#problem").has_in_view("#problem")


def test_start_stays_on_offer_with_the_reason_that_it_cannot_work(party):
    [phone] = party.set_up("Ann", **SMALL)
    party.gm.type("Bob, Cyril and Dora", "two spies")
    phone.sees("6 players", "#details").has_in_view("#details")
    party.tap(phone, "Start the game")
    phone.sees("6 players", "#problem").has_in_view("#problem")


def test_a_new_question_is_clear_of_the_header(party):
    gm = party.start(*TROUBLE, typed=TALKING)
    phone = party.seat("Ann", **SMALL)
    for line, question in (("I am the spy", "Who"), ("Ann", "where are we"), ("the zoo", "Final")):
        phone["#leave"].scroll_into_view_if_needed()
        gm.type(line)
        phone.sees(question, "#question").has_in_view("#standing", phone["#actions button"].first)


@pytest.mark.parametrize("count", [4, 8])
def test_the_rounds_spy_and_play_again_are_above_the_fold(party, count):
    gm = party.start("--phones", typed=("Agent Trouble", *TWELVE[1:count]))
    phone = party.sign_up("Ann", **SMALL)
    party.choose(phone, "Rounds", "1")
    party.tap(phone, "Start the game")
    gm.type(*TALKING, "Ann accuses Simon", *["yes"] * count)
    gm.reply()
    phone.sees("Location", "#result-story").has_in_view("#result", phone.button("Play again"))


# Say what happened.


def test_the_table_is_told_who_claims_to_be_the_spy(party):
    party.start(*TROUBLE, typed=TALKING)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    party.tap(bob.tap("I am the spy"), "Yes")
    ann.sees("Bob", "#news").sees("spy", "#news")


def test_all_vote_at_once_and_a_failed_vote_stays_in_view(party):
    gm = party.start(*TROUBLE, typed=(*TALKING, "Ann accuses Bob", "yes"))
    dora, tv = party.seat("Dora"), party.television()
    party.tap(dora.sees("Dora, is Bob the spy?").sees("YOUR MOVE", "#actions-title"), "Yes")
    dora.sees("Waiting for Cyril", "#awaited")
    gm.type("no", "what are the scores")
    for screen in (dora, tv):
        screen.catch_up(gm).sees("Ann accused Bob.", "#details").sees("No: Cyril", "#details")


def test_the_missions_last_screen_names_no_turn(party):
    gm = party.start(*MISSION, typed=("skip", "ready", "one, storage"))
    phone, tv = party.seat("Ann"), party.television()
    gm.type("end of turn", "two, helipad", "end of turn", "five, computer", "quit the game", "yes")
    for screen, top in ((phone, "header, #result, #latest"), (tv, "#now")):
        screen.until(lambda screen=screen: screen.state.get("closed"))
        screen.sees("has closed", "main")
        assert "'s turn" not in " ".join(screen[top].all_inner_texts())


def test_the_set_up_keeps_what_was_chosen_and_shows_each_value(party):
    ann, bob = party.set_up("Ann", "Bob")
    tv = party.television()
    party.choose(ann, "Locations in play", "28")
    for place in ("zoo", "bank", "beach"):
        ann["#in-play-section"].evaluate("menu => menu.open = true")
        ann.catch_up(party.gm).page.get_by_role("checkbox", name=place).click()
        party.gm.reply()
    expect(ann["#in-play :checked"]).to_have_count(27)
    expect(ann["#in-play input"]).to_have_count(30)

    party.gm.type("Danger Zone")
    first = ann.page.get_by_role("group", name="Who starts")
    ann.catch_up(party.gm).skip_rest()
    first.get_by_role("button", name="Bob").click()
    party.gm.reply()
    bob.unfold("More actions", "Change my name")["#more"].get_by_label("Name").fill("Robert")
    party.tap(bob, "Send")
    expect(first.get_by_role("button", pressed=True)).to_have_text("Robert")
    assert all(tv.sees("Robert", "#settings")["#settings dd"].all_inner_texts())
    assert "Choose" not in ann["#actions"].inner_text()


# Say when gm is gone.


def test_the_screens_say_that_gm_has_been_stopped(party):
    gm = party.start(*TROUBLE, program=Gm)
    phone, tv = party.seat("Ann"), party.television().sees("Ready", "#question")
    phone["#leave"].scroll_into_view_if_needed()
    gm.process.send_signal(signal.SIGTERM)
    tv.sees("The game master has stopped", "#now")
    expect(tv["#question"]).to_be_empty()
    phone.sees("has stopped", "#closed").has_in_view("#closed")


def test_a_lost_connection_is_in_view_and_leaves_no_live_button(party):
    gm = party.start(*TROUBLE, typed=(*TALKING, "Ann accuses Bob"), program=Gm)
    phone, tv = party.seat("Dora", **SMALL), party.television().sees("Bob", "#question")
    phone["#leave"].scroll_into_view_if_needed()
    gm.kill()
    phone.sees("connection is lost", "#problem").has_in_view("#problem").skip_rest()
    expect(phone["#game button:visible:not([aria-disabled])"]).to_have_count(0)
    tv.sees("connection is lost", "#now")
    expect(tv["#question"]).to_be_empty()


def test_a_phone_that_was_locked_at_the_verdict_gets_the_result_and_keeps_it(party):
    gm = party.start(*TROUBLE, "--rounds", 1, typed=TO_THE_VERDICT, program=Gm)
    locked, other = party.seat("Ann"), party.seat("Cyril")
    locked.page.evaluate(SET_HIDDEN, True)
    [ended] = named(party.tap(other, "Yes"), "game_ended")
    other.sees("has closed", "#closed")
    expect(locked["#result"]).to_be_hidden()
    locked.page.evaluate(SET_HIDDEN, False)
    locked.sees(ended["say"], "#result").page.reload()
    locked.sees(ended["say"], "#result").page.goto("about:blank")
    gm.process.stdin.close()
    assert gm.process.wait() == 0
    locked.page.go_back()
    locked.sees(ended["say"], "#result")


def test_the_table_view_keeps_the_screen_awake_on_localhost(party):
    party.start(*TROUBLE)
    tv = party.blank(1366, 650)
    tv.page.add_init_script("""if (window.WakeLock) {
        const request = WakeLock.prototype.request;
        WakeLock.prototype.request = function (kind) {
            return request.call(this, window.held = kind);
        };
    }""")
    tv.page.goto(f"{party.url.replace('127.0.0.1', 'localhost')}table#{party.code}")
    assert tv.sees("Ready", "#question").page.evaluate("held") == "screen"
