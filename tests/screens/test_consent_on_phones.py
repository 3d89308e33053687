"""What costs others names who asked, and needs someone else's yes. In Chromium."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import MISSION, SMALLEST, TALKING, TROUBLE, asked
from tests.helpers.process import named, said

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.slow]


def only_the_other_can_agree(party, asker, other, name):
    """What gm replies to that yes."""
    asker.sees("SOMEONE ELSE MUST AGREE", "#actions-title")
    expect(asker["#actions button"]).to_have_text(["Cancel"])
    return party.tap(other.sees(name, "#question"), "Yes")


@pytest.mark.parametrize(
    ("folded", "button", "outcome"),
    [
        ((), "Void the round", "The round is void"),
        (("Remove a player",), "Remove a player Dora", "Goodbye, Dora"),
        ((), "I am leaving", "Ann"),
        ((), "Quit the game", "The game is over"),
        ((), "One more round", "6 rounds"),
        ((), "Make this the last round", "This round is the last"),
    ],
)
def test_a_costly_request_is_signed(party, folded, button, outcome):
    party.start(*TROUBLE, typed=TALKING)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    party.tap(ann.unfold("More actions", *folded), button)
    assert outcome in said(only_the_other_can_agree(party, ann, bob, "Ann"))


def test_more_time_cannot_wipe_the_suspects_at_one_players_wish(party):
    party.start(*TROUBLE, "--first", "Ann", typed=(*TALKING, "/wait 480", "ready", "Bob"))
    ann, bob, tv = party.seat("Ann"), party.seat("Bob"), party.television()
    party.tap(bob.unfold("More actions", "Add minutes"), "Add minutes 2")
    assert asked(party.tap(ann.sees("Bob", "#question"), "No"))[0] == "suspect"
    tv.sees("Named by 1", "#cast")


def test_undoing_anothers_vote_names_the_step(party):
    party.start(*TROUBLE, typed=(*TALKING, "Ann accuses Bob", "yes"))
    ann, dora = party.seat("Ann"), party.seat("Dora")
    party.tap(dora, "Yes")
    party.tap(ann, "Undo")
    assert named(only_the_other_can_agree(party, ann, dora, "the vote from Dora"), "undone")


def test_a_guest_leaves_the_set_up_alone_and_removing_another_takes_a_second_player(party):
    ann, bob, cyril, _ = party.set_up("Ann", "Bob", "Cyril", "Dora")
    reply = party.tap(cyril.unfold("More actions"), "I am leaving")
    assert named(reply, "left") and not named(reply, "game_ended")
    party.tap(ann.unfold("More actions", "Remove a player"), "Remove a player Dora")
    assert named(only_the_other_can_agree(party, ann, bob, "Ann"), "left")
    party.tap(ann.unfold("More actions"), "End the evening for everyone")
    assert named(only_the_other_can_agree(party, ann, bob, "Ann"), "game_ended")


def test_dealing_and_starting_the_clock_are_two_buttons(party):
    party.start(*TROUBLE)
    ann, bob = party.seat("Ann"), party.seat("Bob")
    party.tap(ann, "Deal the cards")
    expect(bob["#actions button"]).to_have_text(["Start the clock"])


def test_the_mission_at_the_rematch_keeps_the_table_and_the_tally(party):
    ann, *_ = party.set_up("Ann", "Bob", "Cyril")
    tv = party.television()
    party.tap(ann, "Start the game")
    party.gm.type("game master, give 1 point to Bob", "quit the game", "yes")
    party.gm.reply()
    party.tap(ann, "Danger Zone")
    expect(ann.sees("two agents")["#roster li"]).to_have_count(3)
    ann.sees("Bob", "#tally")
    tv.sees("Bob", "#scores").sees("Danger Zone", "#settings")
    ann["#settings"].get_by_role("button", name="Agent Trouble").click()
    party.gm.reply()
    assert "Ann, Bob and Cyril" in said(party.tap(ann, "Start the game"))


def test_one_no_to_a_verdict_is_signed_and_is_the_vote_that_stays_in_view(party):
    failed = ("Bob accuses Ann", "yes", "no")
    party.start(*TROUBLE, typed=(*TALKING, *failed, "Ann accuses Bob", "yes", "we all agree"))
    dora = party.seat("Dora")
    assert "Dora" in said(party.tap(dora, "No"))
    dora.sees("Ann accused Bob.", "#details").sees("No: Dora.", "#details")


def test_an_agent_whose_rival_has_gone_home_just_confirms(party):
    party.start(*MISSION)
    ann = party.seat("Ann")
    party.tap(ann.unfold("More actions"), "Quit the game")
    assert named(party.tap(ann, "Yes"), "game_ended")


def test_a_watcher_agrees_takes_a_pawn_and_is_picked_for_the_rematch(party):
    ann, bob, ivy, _ = party.set_up("Ann", "Bob", "Ivy", "Dora", **SMALLEST)
    party.tap(ann, "Start the game")
    party.gm.type("quit the game", "yes")
    party.gm.reply()
    party.gm.type("Danger Zone with Ann and Bob")
    party.tap(ann.sees("Playing: Ann and Bob. Watching: Ivy and Dora."), "Start the game")

    party.tap(ivy.unfold("More actions", "Take over from"), "Take over from Ann")
    assert named(only_the_other_can_agree(party, ivy, bob, "Ivy"), "handed_over")
    ivy.sees("Ivy", "h1").button("Skip the set-up").wait_for()
    ann.sees("Ann", "h1").sees("not in this game", "#note")
    party.tap(ivy.unfold("More actions"), "Quit the game")
    assert named(only_the_other_can_agree(party, ivy, ann, "Ivy"), "game_ended")
    party.gm.reply()

    ann.sees("Bob and Ivy would play again.").has_in_view("#standing", ann.button("Play again"))
    party.tap(ann, "Pick other players")
    for name in ("Ann", "Dora"):
        party.tap(ann, name)
    assert "Ann and Dora" in said(party.tap(ann.sees("Watching: Bob and Ivy."), "Start the game"))
