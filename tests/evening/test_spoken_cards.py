"""Someone who needs their card spoken is never handed a screen, or a card from the box."""

import pytest

from gm.core.commands import Several, parse
from gm.core.deal_options import chosen_delivery
from gm.evening.setup import COMMANDS
from tests.helpers.typist import FOUR, after_a_game, setting_up

SPOKEN = parse("spoken_cards", {}, COMMANDS)


def delivery_after_saying_no_to_the_rest(table):
    while table.asked:
        table.type("yes" if table.asked[0] == "confirm" else "no")
    return chosen_delivery(table.state.answers)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("mute", ["screen", "cards"])
def test_in_one_sentence_in_either_order(mute, order):
    clauses = (SPOKEN, parse("deal", {"deal": mute}, COMMANDS))[::order]
    table = setting_up(game="agent-trouble", players=FOUR).do(Several(clauses))
    assert delivery_after_saying_no_to_the_rest(table) == "phones"


def test_asking_for_the_screen_afterwards_is_refused_with_the_reason():
    table = setting_up(game="agent-trouble", players=FOUR).do(SPOKEN)
    assert table.refused("on the screen") == "cannot_be_spoken"
    assert table.refused("with the box") == "cannot_be_spoken"
    table.type("no spoken cards", "on the screen")
    assert chosen_delivery(table.state.answers) == "screen"


def test_it_overrules_a_flag_and_the_last_game():
    flagged = setting_up(game="agent-trouble", players=FOUR, deal="screen").do(SPOKEN)
    assert delivery_after_saying_no_to_the_rest(flagged) == "phones"
    again = after_a_game(kept={"deal": "screen"}).do(SPOKEN)
    assert delivery_after_saying_no_to_the_rest(again) == "phones"
