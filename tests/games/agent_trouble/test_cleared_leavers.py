"""Leaving in mid-round shows that one is no spy, and "undo" cannot make the table forget."""

from gm.core.commands import Leave, LeaveTogether
from tests.helpers.typist import FOUR, SIX, agent_trouble


def two_agents_leave(players):
    table = agent_trouble(players, deal="phones").start_clock()
    two = [one for one in players if one not in table.state.secret.spies][:2]
    return table.do(LeaveTogether(two)).type("yes", "game master, undo"), two


def test_they_get_their_seats_back_and_a_yes_deals_everyone_in_again():
    table, two = two_agents_leave(SIX)
    assert table.asked == ("confirm", None) and "Shall I void it" in table.said
    assert table.state.players == SIX and not set(two) & set(table.state.in_round)
    assert table.type("yes").events("round_voided") and table.state.in_round == SIX


def test_after_a_no_they_sit_the_round_out_and_no_undo_puts_them_back():
    table, two = two_agents_leave(SIX)
    assert table.type("no").asked == (None, None) and table.state.waiting == two
    assert table.refused("game master, undo") == "nothing_to_undo"
    spy = table.state.secret.spies[0]
    table.type("i am the spy", spy, "the zoo", "yes")
    assert [table.state.scores[one] for one in two] == [0, 0]


def test_a_round_with_too_few_cards_left_can_only_be_voided():
    table, _ = two_agents_leave(FOUR)
    assert table.refused("no") == "round_cannot_go_on"
    assert table.type("yes").state.in_round == FOUR


def test_with_the_box_it_is_the_card_shown_that_clears_them():
    table = agent_trouble().start_clock().do(Leave("Simon")).type("yes", "undo")
    assert table.state.in_round == FOUR
    table.do(Leave("Simon")).type("yes", "no", "game master, undo")
    assert table.state.waiting == ["Simon"] and table.asked == ("confirm", None)


def test_a_misheard_answer_about_that_card_is_still_put_right():
    table = agent_trouble().start_clock().do(Leave("Simon")).type("yes", "no", "I said yes")
    assert table.events("round_voided") and "Simon" not in table.state.players
