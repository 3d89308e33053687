"""A player is an id: the rules never see a name change, and nobody else ever sees an id."""

import json
from dataclasses import replace
from random import Random

import pytest

from gm.core.commands import Join, Rename, Yes
from gm.core.roster import Roster
from gm.screens.json_lines import JsonLines
from gm.screens.phones.page_builder import PageBuilder
from tests.helpers.random_play import anything
from tests.helpers.typist import SIX, agent_trouble, danger_zone

TABLES = {
    "dealt": lambda seed: agent_trouble(SIX, seed=seed, deal="screen", spies=2),
    "box": lambda seed: agent_trouble(seed=seed),
    "mission": lambda seed: danger_zone(seed=seed),
}
NEW = ("Ulla", "Vera", "Walt", "Xena", "Yuri", "Zack")
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))]


def shown(table):
    """All that the screens put in front of people."""
    pages = PageBuilder(real_clock=False).pages(table.screen, {}, {}, holders=[])
    drawn = [one.drawn for seat in pages.seats.values() for one in seat.buttons]
    buttons = [(one["label"], [each["values"] for each in one["options"]]) for one in drawn]
    own = [(seat.card, seat.question, seat.note) for seat in pages.seats.values()]
    return json.dumps([pages.view(), pages.table, buttons, own], ensure_ascii=False)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", TABLES)
def test_a_former_name_is_never_said_shown_or_published(kind, seed, capsys):
    random, table = Random(seed), TABLES[kind](seed).start_clock()
    play, began = table.host.play, table.state
    for old, new in zip(play.game.settings.players, NEW, strict=False):
        table.do(Rename(old, new)).do(Yes())
    assert replace(table.state, roster=began.roster) == began
    for _ in range(80):
        if not table.asked:
            break
        anything(table, random)
        if any("renam" in str(line.event) for line in table.last):  # "undo" names both
            continue
        JsonLines().told(table.last, table.screen)
        told = capsys.readouterr().out + shown(table)
        former = set(SIX) - set(play.roster.names.values())
        assert not [name for name in former if name in told], told


def test_a_newcomer_may_take_a_name_that_another_has_given_up():
    roster = Roster.of(["Ann", "Bob"])
    _, bob = roster.seated
    roster, _ = roster.renamed(Rename(bob, "Robert"))
    roster, [newcomer] = roster.joined(Join("Bob"))
    assert newcomer != bob and roster.id_of("Bob") == newcomer
    assert roster.named(roster.seated) == ("Ann", "Robert", "Bob")
    assert Roster.of(["Bob", "robert"], roster.names).seated == (newcomer, bob)
