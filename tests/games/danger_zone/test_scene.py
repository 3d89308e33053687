"""What the screens show of the board."""

from tests.helpers.missions import NEXT, ROUND, with_the_vip


def together(table):
    tiles = ([mark.text.fields["kind"] for mark in one.marks] for one in table.screen.scene.places)
    return ["agent", "vip"] in tiles


def test_the_vip_shares_an_unlisted_room_with_his_escort_until_she_moves_on():
    table = with_the_vip().type(*ROUND, "I move to the ballroom")
    assert together(table.type("I escort the VIP to another room"))
    assert together(table.type(*NEXT, "I move to another room"))
    assert not together(table.type(*NEXT, "I move to another room"))
