"""Properties that hold whatever the players do."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gm.games.agent_trouble.state import Secret
from gm.games.danger_zone.objectives import POINTS
from gm.games.danger_zone.settings import DIFFICULTIES
from tests.helpers.random_play import a_choice, anything
from tests.helpers.typist import FOUR, agent_trouble, danger_zone

LANGS = ("en", "fr")


def play_out(table, random, check=lambda: None):
    """Nonsense for a while. Then the offered choices alone must be able to end the game."""
    for step in range(3000):
        if not table.host.question:
            return
        anything(table, random) if step < 150 else table.do(a_choice(table.host, random))
        check()
    raise AssertionError(f"wedged at {table.asked}")


@pytest.mark.parametrize("seed", range(24))
def test_agent_trouble_always_ends_and_no_location_repeats(seed):
    deal = ("screen", "earphone", "phones", "cards")[seed % 4]
    table = agent_trouble(lang=LANGS[seed // 4 % 2], seed=seed, deal=deal, rounds=4, locations=8)
    play_out(table, Random(seed))
    places = [result["location"] for result in table.events("round_ended")]
    assert deal == "cards" or len(set(places)) == len(places) == 4


@pytest.mark.parametrize("seed", range(30))
def test_what_the_table_hears_does_not_depend_on_the_secret(seed):
    def transcript(spy, location):
        deal = ("screen", "earphone", "phones")[seed % 3]
        table, random = agent_trouble(lang=LANGS[seed % 2], deal=deal), Random(seed)
        table.type("ready" if seed % 2 == 0 else "prêt")
        roles = dict.fromkeys(set(FOUR) - {spy}, ("cook",))
        table.host.play.state = replace(table.state, secret=Secret(spy, location, roles))
        heard = []
        while len(heard) < 200:
            anything(table, random)
            if table.events("round_ended") or table.events("round_voided"):
                break
            buttons = [table.host.choices(player) for player in FOUR]
            rendered_ahead = [line.text for line in table.host.likely_replies()]
            heard.append((table.said, table.asked, table.left, buttons, rendered_ahead))
        return heard

    assert transcript("Simon", "bank") == transcript("Étienne", "submarine")


def test_the_spy_is_uniform_over_the_seats():
    spies = Counter(
        agent_trouble(seed=seed, deal="phones").type("ready").state.secret.spy
        for seed in range(600)
    )
    chi_squared = sum((spies[player] - 150) ** 2 / 150 for player in FOUR)
    assert chi_squared < 16.3  # p = 0.001, with three degrees of freedom


@pytest.mark.parametrize("seed", range(32))
def test_the_mission_keeps_its_invariants_and_always_ends(seed):
    alerts = ("cards", "virtual")[seed // 4 % 2]
    table = danger_zone(
        LANGS[seed // 8 % 2], seed, alerts=alerts, difficulty=DIFFICULTIES[seed % 4]
    )
    before = table.state

    def check():
        nonlocal before
        state, names = table.state, [line.event.name for line in table.last]
        listed = [room for room in state.guards if room != "other"]
        assert len(state.guards) <= 4
        assert len(set(listed)) == len(listed)
        if "guard_arrived" in names and "moved" not in names and listed == list(state.guards):
            assert state.guards[-1] not in state.rooms.values()
        if "undone" not in names:
            scored = [line.event.fields for line in table.last if line.event.name == "scored"]
            for agent, total in state.scores.items():
                gained = sum(POINTS[one["objective"]] for one in scored if one["player"] == agent)
                assert total == before.scores[agent] + gained
        before = state

    play_out(table, Random(seed), check)
