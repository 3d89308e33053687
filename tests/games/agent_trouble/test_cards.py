"""The way that cards come can change at any moment."""

import pytest

from gm import catalog
from gm.core.deal import Delivery
from gm.host.dealing import Outlets
from gm.host.play import Play
from tests.helpers.typist import FOUR, TWELVE, Typist, agent_trouble, danger_zone


def private(table):
    return [(line.event.name, line.event.to) for line in table.last if line.event.to]


def test_a_blind_player_who_is_handed_the_screen_gets_the_same_card_by_ear():
    table = agent_trouble(deal="screen").type("ready", "ready")
    secret = table.state.secret
    assert table.type("I am blind").asked == ("have_earphone", None)
    assert "Céline, take the earphone" in table.type("yes").said
    assert private(table.type("ready")) == [("dealt", "Céline")] and table.state.secret == secret
    assert table.refused("game master, use the screen") == "cannot_be_spoken"


def test_with_no_earphone_every_card_goes_to_its_phone():
    table = agent_trouble(deal="screen").type("ready", "I am blind", "no")
    assert private(table) == [("dealt", one) for one in FOUR]
    assert table.screen.deal.delivery == "phones" and table.asked == ("ready", None)


def test_in_mid_round_the_scores_the_clock_and_the_vote_are_kept():
    table = agent_trouble(deal="phones").start_clock().wait(60)
    table.type("game master, give Simon two points", "céline accuses simon", "yes", "yes")
    assert table.type("game master, use an earphone").asked == ("vote", "Étienne")
    table.type("no", "game master, my card", "nicolas", "ready")
    assert private(table) == [("dealt", "Nicolas")]
    assert (table.left, table.state.scores["Simon"]) == (420, 2)


def test_cards_from_the_box_that_are_in_play_last_until_the_next_deal():
    table = agent_trouble().start_clock().type("game master, use our phones")
    assert "next deal" in table.said and not private(table)
    table.type("i am the spy", "simon", "the zoo", "yes", "the zoo", "ready")
    assert len(private(table)) == 4 and table.state.scores["Simon"] == 4


def test_before_the_clock_starts_the_box_gives_way_at_once():
    assert len(private(agent_trouble().type("ready", "use our phones"))) == 4


def test_what_cannot_be_done_is_refused():
    assert agent_trouble(TWELVE, deal="phones").refused("use the box") == "bag_is_full"
    assert danger_zone().refused("game master, use our phones") == "no_cards"


class TwoOutputs(Outlets):
    def earphones_to_try(self):
        return ["television", "headset"]

    def send_cards(self, delivery):
        self.delivery = delivery


def test_no_card_goes_to_an_output_until_the_table_has_heard_it_tried():
    outlets = TwoOutputs()
    game = catalog.create({"game": "agent-trouble", "players": FOUR, "deal": "screen"}, "en")
    table = Typist(Play(game, 1), outlets=outlets).type("ready", "use an earphone", "no")
    assert [one["device"] for one in table.events("earphone_test")] == ["television", "headset"]
    assert outlets.delivery == Delivery("screen")
    table.type("yes")
    assert outlets.delivery == Delivery("earphone", "headset")


@pytest.mark.parametrize("deal", ["earphone", "screen", "phones", "cards"])
@pytest.mark.parametrize("moment", [(), ("céline accuses simon", "yes")])
def test_a_list_that_is_asked_for_in_private_is_never_read_to_the_table(deal, moment):
    table = agent_trouble(deal=deal).start_clock().type(*moment)
    table.type("game master, read me the places, but only in the earphone")
    if deal in ("earphone", "screen") and not moment:
        table.type("simon", "ready")
        assert private(table) == [("dealt", "Simon"), ("locations", "Simon")]
    else:
        assert table.last[0].event.name == "refused"
    assert not [one for one in table.lines if one.event.name == "locations" and not one.event.to]
