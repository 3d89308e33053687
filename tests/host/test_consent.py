"""What costs others names who asked, and needs someone else's yes."""

import pytest

from gm.core.commands import Leave
from tests.helpers.missions import mission
from tests.helpers.typist import FOUR, after_a_game, agent_trouble

CELINE, SIMON, NICOLAS, ETIENNE = FOUR
REQUESTS = [
    ("void", {}),
    ("quit", {}),
    ("leave", {"player": NICOLAS}),
    ("leave", {"player": SIMON}),  # he may be a spy who is about to lose
    ("add_time", {"number": 2}),
    ("one_more_round", {}),
    ("last_round", {}),
]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("key", "slots"), REQUESTS)
def test_whoever_asks_is_named_and_cannot_agree(key, slots, lang):
    table = agent_trouble(lang=lang, deal="phones").start_clock()
    before = table.state
    assert SIMON in table.tap(SIMON, key, **slots).said
    assert [choice.kind.key for choice in table.screen.choices(SIMON)] == ["cancel"]
    assert table.tap(SIMON, "yes").state is before
    assert table.tap(CELINE, "yes").state is not before


def test_so_it_is_in_the_mission():
    table = mission().tap(SIMON, "quit").tap(SIMON, "yes")
    assert table.tap(CELINE, "yes").asked is None


def test_between_rounds_a_player_leaves_on_their_own_word():
    table = agent_trouble(deal="phones").tap(SIMON, "leave", player=SIMON)
    assert SIMON not in table.tap(SIMON, "yes").state.players


def test_the_last_player_just_confirms():
    table = after_a_game(FOUR[:1]).tap(CELINE, "no_more")
    assert table.tap(CELINE, "yes").asked is None


def test_the_only_phone_that_is_on_is_not_alone_among_several_rivals():
    table = agent_trouble(deal="phones").start_clock()
    before = table.state
    assert table.do(Leave(SIMON, by=SIMON, only_phone=True)).tap(SIMON, "yes").state is before


def test_the_spy_cannot_add_time_alone_once_it_is_up():
    table = agent_trouble(deal="phones").start_clock().wait(500).type("ready", "Simon")
    before = table.state
    assert table.tap(SIMON, "add_time", number=1).wait(11).state is before


@pytest.mark.parametrize(
    ("lang", "step"), [("en", "the vote from Nicolas."), ("fr", "le vote de Nicolas.")]
)
def test_an_undo_says_which_step(lang, step):
    table = agent_trouble(lang=lang, deal="phones").start_clock()
    table.tap(CELINE, "accuse", accused=SIMON).tap(CELINE, "yes").tap(NICOLAS, "yes")
    assert f": {step} " in table.tap(CELINE, "undo").said
    assert table.tap(CELINE, "yes").asked == ("confirm", None)
    assert table.tap(NICOLAS, "yes").asked == ("vote", NICOLAS)
