"""One natural correction of one slip gives the game that would have been, hidden counts included.

Céline starts, in the telex room. Simon hides in the tunnel.
"""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from gm.core.commands import No, Yes
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.rules import actions
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import Acting, Drawing
from tests.helpers.missions import (
    BEAT_THE_GUARD,
    NEXT,
    NOTHING,
    ROUND,
    mission,
    with_guards,
    with_the_vip,
)
from tests.helpers.typist import danger_zone

SEEDS = 12


def listed_rooms(state):
    return [room.id for room in state.embassy if room.id != ELSEWHERE]


def honest_step(table, random):
    """A move, perhaps an action, and the end of the turn, by agents who like to fight."""
    state, rooms = table.state, listed_rooms(table.state)
    free = [room for room in rooms if not state.occupied(room)]
    match table.asked[0]:
        case "alert_card":
            return do.AlertCard(random.randrange(4), random.choice(rooms))
        case "fight":
            return do.Fight(random.choice(["win", "win", "win", "lose"]))
        case "evade" | "meeting":
            return do.RoomAnswer(random.choice(free))
        case "vip":
            return random.choice([Yes(), No(), No()])
        case "confirm":
            return Yes()
    can = [one for one in actions.possible(state) if one is not do.LeaveObjective]
    if not state.actions and do.Escort in can:
        return do.Escort(random.choice(free))
    if not state.moved and not state.actions:
        goals = [*state.guards * 3, state.vip, "radio", "helipad", state.hideouts[state.active]]
        return do.Move(
            random.choice([one for one in (*goals, *free[:6]) if one not in (None, state.here)])
        )
    if not state.actions and do.TakeObjective in can:
        return random.choice([do.TakeObjective(), do.LookAtObjective()])
    return random.choice(can)() if can and not state.actions else do.EndTurn()


def honest_mission(seed, alerts):
    """Each step, with the table's state and question before it."""
    table, random, steps = danger_zone(seed=seed, alerts=alerts).start_clock(), Random(seed), []
    while table.asked and table.asked[0] != "confirm" and len(steps) < 70:
        steps.append((table.state, table.asked, said := honest_step(table, random)))
        table.do(said)
    return steps


# Each yields a slip, with what the table says on noticing it, if this step can slip so.


def wrong_room(before, said, then, random):
    if isinstance(said, do.Move | do.Escort | do.RoomAnswer) and isinstance(before.phase, Acting):
        taken = (said.room, *before.rooms.values(), *before.guards * isinstance(said, do.Escort))
        room = random.choice([one for one in listed_rooms(before) if one not in taken])
        yield replace(said, room=room), [do.Locate(said.room, player=before.active)]


def wrong_card(before, said, then, random):
    if isinstance(said, do.AlertCard) and len(before.guards) < 4:
        wrong = do.AlertCard(random.randrange(6), random.choice(listed_rooms(before)))
        yield wrong, [do.LastCard(said.value, said.room)]


def wrong_number(before, said, then, random):
    if brings_no_guard(before, said, then):
        yield replace(said, value=said.value + 2), [do.SetCount("alert", then.level)]


def objective_wrongly_taken(before, said, then, random):
    if isinstance(said, do.LookAtObjective):
        yield do.TakeObjective(), [do.LocateObjective(before.here)]


def guard_who_never_came(before, said, then, random):
    if brings_no_guard(before, said, then) and not before.occupied(said.room):
        yield replace(said, value=7), [do.RemoveGuard(said.room), Yes(), said]


def brings_no_guard(before, said, then):
    quiet = before.shuffles == then.shuffles and len(before.guards) < 4
    return isinstance(before.phase, Drawing) and quiet


def is_too_late(kind, agent, first, state, said):
    """A slip is noticed before its piece is played again."""
    if kind is wrong_room:
        again = isinstance(said, do.Move | do.Escort | do.RoomAnswer | do.Fight)
        return again or (state.active == agent and state.turns > first.turns)
    if kind is objective_wrongly_taken:
        return isinstance(said, do.TakeObjective | do.LookAtObjective)
    return isinstance(said, do.AlertCard | do.Fight)


@pytest.mark.parametrize(
    ("kind", "alerts"),
    [
        *((kind, "cards") for kind in (wrong_room, wrong_card, wrong_number, guard_who_never_came)),
        *((kind, "virtual") for kind in (wrong_room, objective_wrongly_taken)),
        (objective_wrongly_taken, "cards"),
    ],
)
def test_a_mission_with_a_slip_put_right_is_the_twin_of_one_without(kind, alerts):
    compared = 0
    for seed in range(SEEDS):
        steps, random = honest_mission(seed, alerts), Random(seed)
        slips = [
            (at, slip)
            for at, ((before, _, said), (then, _, _)) in enumerate(pairwise(steps[:-8]))
            for slip in kind(before, said, then, random)
        ]
        if not slips:
            continue
        at, (slip, correction) = random.choice(slips)
        first, twin = steps[at][0], danger_zone(seed=seed, alerts=alerts).start_clock()
        for _, _, said in steps[:at]:
            twin.do(said)
        twin.do(slip)
        at += 1
        # Play goes on for a while, unless gm asks or refuses something that gives the slip away.
        for state, asked, said in steps[at : at + random.randrange(1, 7)]:
            before = twin.state
            late = is_too_late(kind, first.active, first, state, said)
            if twin.asked != asked or late or twin.do(said).state is before:
                break
            at += 1
        still_lying = kind is not objective_wrongly_taken or getattr(
            steps[at][0].objective, "seen", 0
        )
        if twin.asked[0] == "confirm" or not still_lying:
            continue
        for said in correction:
            twin.do(said)
        if twin.asked[0] == "slip":
            twin.do(Yes())
        for state, asked, said in steps[at:]:
            assert (twin.state, twin.asked) == (state, asked), f"seed {seed}"
            twin.do(said)
        compared += 1
    assert compared >= SEEDS / 4


def test_a_wrong_room_put_right_is_a_fight_with_the_guard_who_has_just_come():
    table = mission("five, radio").tap("Céline", "move", room="helipad")
    table.tap("Céline", "locate", player="Céline", room="radio")
    assert (table.asked[0], table.state.guards, table.state.carrier) == (
        "fight",
        ("radio",),
        "radio",
    )


def test_a_meeting_in_the_wrong_room_gives_way_to_the_fight():
    table = mission("five, radio").type("I move to the tunnel", "Céline is in the radio room")
    assert (table.asked[0], table.state.rooms["Simon"]) == ("fight", "tunnel")


@pytest.mark.parametrize("said", [do.LocateVip("telex"), do.SetPiece("vip_safe")])
def test_a_vip_who_was_really_escorted_home_scores(said):
    table = with_the_vip().type("I move to the ballroom", "I escort the VIP to the helipad")
    state = table.do(said).type("yes").state
    assert (state.here, state.vip, state.scores["Céline"]) == ("telex", None, 3)


def test_an_objective_that_was_left_costs_the_pile_no_card():
    table = mission("five, computer").type(*BEAT_THE_GUARD)
    pile = table.state.pile
    table.tap("Céline", "take_objective").type("no", *NEXT)
    state = table.tap("Simon", "locate_objective", room="computer").state
    assert (state.pile, state.objective.room, table.asked[0]) == (pile, "computer", None)


def test_an_activation_follows_the_room():
    table = mission().type(
        "I move to the radio room", "I activate it", "Céline is in the storage room"
    )
    assert (table.state.helicopter, table.asked[0]) == (False, None)
    assert "remove the helicopter. No card to draw" in table.said
    table.type("Céline is in the jamming room")
    assert (table.state.jammed, table.asked[0]) == (True, "alert_card")


@pytest.mark.parametrize(("answer", "helicopter", "level"), [("yes", False, 0), ("no", True, 2)])
@pytest.mark.parametrize(("since", "room"), [(ROUND, "storage"), ((), "ballroom")])
def test_it_asks_before_it_takes_back_what_may_have_happened(
    since, room, answer, helicopter, level
):
    table = mission().type("I activate the radio room", "two, tunnel", *since)
    table.do(do.Locate(room, player="Céline"))
    assert table.said == "Did I get the move wrong, in Céline's turn?"
    state = table.type(answer).state
    assert (state.here, state.helicopter, state.level) == (room, helicopter, level)


def test_a_table_that_plays_on_has_said_that_it_was_no_slip():
    table = mission("five, radio").type("remove the guard from the radio room", "end of turn")
    assert (table.state.guards, table.asked) == ((), ("alert_card", "Simon"))


def test_a_slip_in_the_other_agents_turn_is_theirs_to_admit():
    table = mission().type("I activate the radio room", NOTHING, *NEXT)
    table.tap("Simon", "set_piece", fact="helicopter_off")
    assert table.tap("Simon", "yes").asked == ("slip", "Céline")
    assert not table.tap("Céline", "yes").state.helicopter


def test_an_end_of_turn_that_went_unheard_draws_its_card():
    table = mission().type("I move to the ballroom").do(do.SetAgent("Simon", "playing"))
    assert table.asked == ("alert_card", "Simon")
    assert (
        table.do(do.SetAgent("Céline", "playing")).state
        == mission().type("I move to the ballroom").state
    )


def test_a_guard_who_was_gone_leaves_his_room_to_the_new_one():
    table = with_guards("radio").type("end of turn", "five, radio", "one, ballroom")
    table.type("remove the guard from the radio room", "no")
    assert table.state.guards == ("radio",)


@pytest.mark.parametrize(
    ("slots", "said", "level"),
    [
        ({"value": 0}, "was a 0.", 0),
        ({"room": "ballroom"}, "showed the ballroom.", 2),
        ({"value": 5, "room": "ballroom"}, "was a 5, with the ballroom. On the board: put a", 0),
    ],
)
def test_a_corrected_card_is_said_back(slots, said, level):
    table = mission("two, radio").type("I move to the helipad").do(do.LastCard(**slots))
    assert f"the last card {said}" in table.said and table.state.level == level


def test_a_card_of_our_own_deck_cannot_be_corrected():
    table = danger_zone(alerts="virtual").start_clock().do(do.LastCard(3))
    assert table.said == "I draw the cards myself, so none was misheard."
