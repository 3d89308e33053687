"""Properties that hold whatever the players do."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gm import saves
from gm.core.ballots import AllAgree
from gm.core.commands import Ready, Yes
from gm.games.agent_trouble.commands import (
    AboutRound,
    Accuse,
    Practise,
    QuestionIdea,
    Roles,
    RuleSpy,
    Teach,
    VoteNow,
    WhyPoints,
)
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.state import Secret
from gm.games.danger_zone.rules.objectives import POINTS
from gm.games.danger_zone.settings import DIFFICULTIES
from gm.host.chance import Dice
from tests.helpers.random_play import a_choice, a_table_change, anything
from tests.helpers.typist import FOUR, SIX, TWELVE, Typist, agent_trouble, danger_zone

LANGS = ("en", "fr")


def change_or_anything(table, random):
    table.do(a_table_change(table.host, random)) if random.random() < 0.1 else anything(
        table, random
    )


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
    table = agent_trouble(
        lang=LANGS[seed // 4 % 2],
        seed=seed,
        deal=deal,
        rounds=4,
        locations=8,
        explain=seed % 3 == 0,
    )
    play_out(table, Random(seed))
    places = [result["location"] for result in table.events("round_ended")]
    assert deal == "cards" or len(set(places)) == len(places)


@pytest.mark.parametrize("seed", range(12))
def test_a_changing_table_stays_whole_and_resumes_to_the_same_state(seed, tmp_path):
    deal, lang = ("screen", "phones", "cards", "earphone")[seed % 4], LANGS[seed // 4 % 2]
    players = (FOUR, SIX, TWELVE[:8])[seed % 3]
    game = agent_trouble(players, lang, deal=deal, spies=1 + (players != FOUR)).host.play.game
    path = tmp_path / "game.jsonl"
    table, random = (
        Typist(saves.begin(game, {"lang": lang, "seed": seed}, path).play, lang),
        Random(seed),
    )
    for _ in range(120):
        if not table.host.question:
            break
        change_or_anything(table, random)
        state = table.state
        assert set(state.in_round) <= set(state.players) <= set(state.scores)
        assert len(set(state.players)) == len(state.players) and state.dealer in state.players
        assert not table.asked or table.asked[1] in (None, *state.in_round)
        assert not state.secret or set(state.secret.spies) <= set(state.in_round)
        for player in state.players:
            table.screen.choices(player)
    table.host.play.close(table.now)
    resumed = saves.load(path).play
    resumed.close(0)
    assert resumed.state == table.state
    assert resumed.clock.left(0) == pytest.approx(table.left, abs=0.01)


ENDINGS = ("round_ended", "round_voided", "practice_ended")
ASIDES = (QuestionIdea(), AboutRound(), Roles(), Roles(2), RuleSpy(), AllAgree(), VoteNow())


def secret_round(table, seed):
    """The first round, a practice round with its explanations, or a round with one behind it."""
    if seed % 5 == 1:
        table.do(Teach()).do(Practise())
    elif seed % 5 == 2:
        table.start_clock().do(Accuse("Simon", "Céline")).do(Yes()).do(AllAgree()).do(Yes())
        table.lines.clear()
    return table.do(Ready()).do(Ready())


@pytest.mark.parametrize("seed", range(30))
def test_what_the_table_hears_does_not_depend_on_the_secret(seed):
    players, count = ((FOUR, 1), (SIX, 2))[seed // 6 % 2]

    def transcript(spies, location):
        deal = ("screen", "earphone", "phones")[seed % 3]
        table, random = (
            agent_trouble(players, LANGS[seed % 2], deal=deal, spies=count),
            Random(seed),
        )
        secret_round(table, seed)
        spies = tuple(map(table.state.roster.id_of, spies))
        secret = Secret(spies, location, dict.fromkeys(set(players) - set(spies), ("cook",)))
        table.host.play.state = replace(table.state, secret=secret)
        heard = []
        while len(heard) < 200 and table.host.question:
            if random.random() < 0.15:
                table.do(random.choice([*ASIDES, WhyPoints(table.state.players[0])]))
            else:
                change_or_anything(table, random)
            if any(map(table.events, ENDINGS)):
                goodbyes = table.events("left") + table.events("farewell")
                heard.append(table.events("suspense"))  # it comes before anything is shown
                return heard, any(one["kind"] == "spy" for one in goodbyes)
            buttons = [table.screen.choices(player) for player in table.state.players]
            rendered_ahead = [line.text for line in table.host.likely_replies()]
            heard.append(
                (table.said, table.screen.scene, table.asked, table.left, buttons, rendered_ahead)
            )
        return heard, False

    one, one_left = transcript(players[:count], "bank")
    other, other_left = transcript(players[-count:], "submarine")
    shared = (
        min(len(one), len(other)) - 1 if one_left or other_left else None
    )  # a spy's leaving shows
    assert one[:shared] == other[:shared]


def test_the_spy_is_uniform_over_the_seats():
    spies = Counter(
        agent_trouble(seed=seed, deal="phones").type("ready").state.secret.spies[0]
        for seed in range(600)
    )
    chi_squared = sum((spies[player] - 150) ** 2 / 150 for player in FOUR)
    assert chi_squared < 16.3  # p = 0.001, with three degrees of freedom


@pytest.mark.parametrize(("vary", "share"), [(False, 1 / 4), (True, 1 / 10)])
def test_how_often_the_last_spy_is_the_next(vary, share):
    state = agent_trouble(deal="phones", vary_spy=vary).state
    state = replace(state, last_spies=("Simon",))
    spies = Counter(rounds.deal(state, Dice(seed)).state.secret.spies for seed in range(2000))
    assert spies["Simon",] / 2000 == pytest.approx(share, abs=0.03)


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
        claims = [
            line.event.fields["claim"] for line in table.last if line.event.name == "corrected"
        ]
        if "undone" not in names and not any(one.kind == "set_score" for one in claims):
            scored = [line.event.fields for line in table.last if line.event.name == "scored"]
            for (agent, total), was in zip(
                state.scores.items(), before.scores.values(), strict=True
            ):
                gained = sum(POINTS[one["objective"]] for one in scored if one["player"] == agent)
                assert total == was + gained
        before = state

    play_out(table, Random(seed), check)
