"""One renaming serves every game."""

from dataclasses import replace
from random import Random

import pytest

from gm.core.commands import Rename, Yes
from tests.helpers.random_play import anything
from tests.helpers.typist import SIX, agent_trouble, danger_zone

TABLES = {
    "dealt": lambda seed: agent_trouble(SIX, seed=seed, deal="screen", spies=2),
    "box": lambda seed: agent_trouble(seed=seed),
    "mission": lambda seed: danger_zone(seed=seed),
}


@pytest.mark.parametrize("kind", TABLES)
def test_an_old_name_is_left_nowhere_in_the_state(kind):
    random, table, renamings = Random(1), TABLES[kind](1).start_clock(), 0
    play = table.host.play
    for number in range(60):
        if not table.asked:
            break
        anything(table, random)
        if table.asked and table.host.question == play.question:
            old = random.choice(play.players)
            if table.do(Rename(old, f"Zed{number}")).host.question != play.question:
                table.do(Yes())
                renamings += 1
                assert repr(old) not in repr(replace(table.state, settings=None))
    assert renamings > 5
