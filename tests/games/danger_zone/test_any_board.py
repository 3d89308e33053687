"""After any mistakes, corrections reach any legal board, and play goes on as if there were none."""

from dataclasses import replace
from random import Random

import pytest

from gm.games.danger_zone import commands as do
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import Acting
from tests.helpers.typist import danger_zone

BOARD = (
    "active",
    "rooms",
    "scores",
    "level",
    "pile",
    "vip",
    "vip_found",
    "decoding",
    "jammed",
    "helicopter",
    "deliveries",
)


def board(state):
    objective = state.objective and (state.objective.room, state.objective.carried)
    return {key: getattr(state, key) for key in BOARD} | {
        "guards": sorted(state.guards),
        "objective": objective,
    }


def any_of(choices, random):
    choice = random.choice([one for one in choices if not one.typed and one.kind.key != "quit"])
    options = {
        slot: [v for v in values if v != ELSEWHERE] or values
        for slot, values in choice.options.items()
    }
    return choice.made(
        {
            slot: random.choice(values[:3] if slot == "value" else values)
            for slot, values in options.items()
        }
    )


def carry_out(table, said, random):
    """With its questions answered at random, short of ending the mission."""
    table.do(said)
    for _ in range(50):
        if isinstance(table.state.phase, Acting) and table.asked[0] is None:
            return
        kind = table.host.question.prompt.fields["kind"]
        if kind in ("seven_points", "third_delivery", "fifth_guard"):
            table.tap(None, "no").tap(None, "undo")
        elif table.asked[0] in ("slip", "vip_along"):
            table.tap(None, "no")
        else:
            table.do(any_of(table.screen.choices(None), random))


def played(seed, mistakes):
    random, table = Random(seed), danger_zone().start_clock()
    carry_out(table, do.AlertCard(0, "radio"), random)
    for _ in range(60):
        wrong = random.random() < mistakes
        carry_out(
            table,
            any_of(table.extras("Simon") if wrong else table.screen.choices(None), random),
            random,
        )
    return table


def differences(now, goal):
    """What a table would say on comparing the two boards."""
    for room in sorted(set(now.guards) - set(goal.guards)) + [ELSEWHERE] * (
        ELSEWHERE in now.guards
    ):
        yield do.RemoveGuard(room)
    for agent, room in goal.rooms.items():
        if now.rooms[agent] != room:
            # The two may have to change places.
            yield do.Locate(ELSEWHERE if room in now.rooms.values() else room, player=agent)
    yield from (do.AddGuard(room) for room in goal.guards if room not in now.guards)
    yield (
        do.LocateVip(goal.vip)
        if goal.vip
        else do.SetPiece("vip_safe" if goal.vip_found else "vip_off")
    )
    yield (
        do.LocateObjective(goal.objective.room) if goal.objective else do.SetPiece("objective_off")
    )
    if goal.objective and not goal.carrier:
        yield do.SetPiece("objective_lying")
    yield do.SetPiece("token_on" if goal.jammed else "token_off")
    yield do.SetPiece("helicopter_on" if goal.helicopter else "helicopter_off")
    for agent in goal.agents:
        yield do.SetScore(goal.scores[agent], agent)
        yield do.SetAgent(agent, "decoding" if agent in goal.decoding else "idle")
    yield do.SetAgent(goal.active, "playing")
    yield from (do.SetCount("alert", goal.level), do.SetCount("pile", goal.pile))
    yield do.SetCount("deliveries", goal.deliveries)


def with_fresh_cards(table):
    """Which cards make up the alert level is no part of the board."""
    table.host.play.state = replace(table.state, alerts=(), miscount=table.state.level)
    return table


@pytest.mark.parametrize("seed", range(30))
def test_corrections_reach_any_board_and_play_goes_on_from_it(seed):
    honest, muddled, random = played(seed, 0), played(-seed - 1, 0.5), Random(seed)
    if len(set(honest.state.rooms.values())) == 1:  # both stayed, after they met
        honest.do(do.Move(ELSEWHERE))
    for _ in range(4):
        for said in list(differences(muddled.state, honest.state)):
            carry_out(muddled, said, random)
    assert board(muddled.state) == board(honest.state)

    tables = [with_fresh_cards(honest), with_fresh_cards(muddled)]
    for table in tables:
        table.do(do.EndTurn())
    for _ in range(40):
        if not honest.asked:
            break
        said = any_of(honest.screen.choices(None), random)
        for table in tables:
            table.do(said)
            if table.asked and table.asked[0] == "vip":  # the table alone knows what it has seen
                table.tap(None, "no")
        assert (board(muddled.state), muddled.asked) == (board(honest.state), honest.asked)
