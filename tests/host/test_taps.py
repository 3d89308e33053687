"""What screens send: intents that say who sent them."""

from gm import catalog
from gm.core.events import event
from gm.core.question import confirmation
from gm.host.journal import VERSION, Journal
from gm.host.play import Play
from tests.helpers.typist import FOUR, SIX, Typist, agent_trouble, refusal

CELINE, SIMON, NICOLAS, ETIENNE = FOUR


def in_play(players=FOUR, **answers):
    return agent_trouble(players, deal="phones", **answers).start_clock()


def at_the_verdict(table):
    table.tap(CELINE, "accuse", accused=SIMON).tap(CELINE, "yes")
    return table.tap(NICOLAS, "yes").tap(ETIENNE, "yes")


def test_a_player_who_has_walked_off_can_be_removed_from_another_screen():
    table = in_play(SIX).tap(SIMON, "accuse", accused=NICOLAS)
    _, voter = table.tap(SIMON, "yes").asked
    assert any(voter in one.options.get("player", ()) for one in table.extras(SIMON))
    assert table.tap(SIMON, "leave", player=voter).asked[0] == "confirm"
    assert voter not in table.tap(CELINE, "yes").state.players


def test_only_the_spy_who_stopped_the_round_guesses():
    table = in_play().tap(SIMON, "reveal")
    assert table.asked == ("guess", SIMON)
    assert refusal(table, NICOLAS, "player", player=NICOLAS) == "not_yours"
    assert refusal(table, NICOLAS, "location", location="bank") == "not_yours"
    assert table.refused("the spy is Nicolas") == "not_yours"
    table.tap(SIMON, "location", location="bank")
    for intent in ("yes", "no", "cancel", "undo"):
        assert refusal(table, NICOLAS, intent) == "not_yours"
    assert table.tap(SIMON, "yes").events("round_ended")


def test_the_other_spy_can_only_give_their_own_name():
    table = in_play(SIX, spies=2).tap(SIMON, "reveal")
    table.tap(SIMON, "location", location="bank").tap(SIMON, "yes")
    assert refusal(table, NICOLAS, "player", player="Tom") == "own_name_only"
    assert refusal(table, SIMON, "me") == "already_named"
    assert table.tap("Tom", "me").asked == ("guess", "Tom")


def test_a_vote_is_the_voters_alone_and_the_accused_has_no_say():
    table = in_play().tap(CELINE, "accuse", accused=SIMON)
    assert table.asked == ("confirm", CELINE)
    assert refusal(table, SIMON, "no") == "not_yours"
    assert table.tap(CELINE, "yes").asked == ("vote", NICOLAS)
    assert refusal(table, ETIENNE, "cancel") == "not_yours"
    assert table.tap(ETIENNE, "yes").asked == ("vote", NICOLAS)
    assert table.tap(ETIENNE, "yes").asked == ("vote", NICOLAS)  # it is still his own
    for intent in ("yes", "abstain"):
        assert refusal(table, CELINE, intent) == "not_yours"
    table.tap(NICOLAS, "yes")
    for intent in ("no", "cancel", "undo", "void", "quit"):
        assert refusal(table, SIMON, intent) == "accused_has_no_say"
    assert not (
        table.screen.choices(SIMON) or table.extras(SIMON) or table.screen.offers(SIMON)["undo"]
    )
    assert "Céline accuses Simon" in table.tap(SIMON, "vote_status").said
    assert table.tap(NICOLAS, "yes").events("round_ended")


def test_nor_has_the_suspect_whom_all_name_at_time_up():
    table = in_play().wait(500).type("ready", "Simon", "Céline", "Simon", "Simon")
    assert refusal(table, SIMON, "no") == "accused_has_no_say"


def test_undo_is_signed_and_anothers_step_is_confirmed_also_after_a_resume(tmp_path):
    game = catalog.create({"game": "agent-trouble", "players": FOUR, "deal": "phones"}, "en")
    table = Typist(Play(game, 1, Journal.create(tmp_path / "game", {}))).start_clock()
    at_the_verdict(table).host.play.close(0)
    journal, records = Journal.reopen(tmp_path / "game")
    play = Play(game, 1, journal)
    play.replay(records[1:], VERSION)
    table = Typist(play)
    assert "Céline accuses Simon" in table.said
    assert refusal(table, SIMON, "no") == "accused_has_no_say"

    assert table.tap(ETIENNE, "undo").asked == ("vote", ETIENNE)
    assert table.said.startswith("Étienne takes a step back. Undone: the vote from Étienne.")
    assert "Nicolas's step" in table.tap(ETIENNE, "undo").said
    assert refusal(table, SIMON, "yes") == "accused_has_no_say"
    assert table.wait(10).asked == ("vote", ETIENNE)
    assert table.tap(ETIENNE, "undo").tap(NICOLAS, "yes").asked == ("vote", NICOLAS)
    assert table.said.startswith("Étienne takes a step back. Undone: the vote from Nicolas.")
    assert table.type("yes").tap(NICOLAS, "undo").asked == ("confirm", None)  # it was spoken
    play.close(0)


def test_a_proposal_is_put_to_the_table_and_leaves_the_game_as_it_was():
    table = at_the_verdict(in_play())
    before, asked = table.state, confirmation(event("ask", "seat", player=SIMON))
    assert table.host.propose(asked, event("seat", "moved", player=SIMON), 0)
    assert not table.host.propose(asked, event("cancelled"), 0)
    assert "moved to another phone" in table.tap(SIMON, "yes").said
    assert table.state is before and table.screen.offers(ETIENNE)["undo"]
