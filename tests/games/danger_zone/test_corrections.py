"""Corrections, and changes of agent. Céline starts, in the telex room. Simon is in the tunnel."""

from dataclasses import replace
from random import Random

import pytest

from gm.games.danger_zone.commands import Locate
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import Evading, Fighting, Meeting
from gm.language.understanding import understand
from gm.saves import begin, load
from tests.helpers.missions import NEXT, ROUND, mission, scored, with_guards, with_the_vip
from tests.helpers.typist import Typist, danger_zone


def offered(table, player):
    return {choice.kind.key: choice.options.get("room") for choice in table.extras(player)}


def test_the_active_agent_found_in_a_guards_room_fights_him():
    table = mission("five, ballroom").type(*ROUND, "Céline is in the ballroom")
    assert (table.state.here, table.asked) == ("ballroom", ("fight", "Céline"))
    assert table.type("I win").state.guards == ()


@pytest.mark.parametrize(
    ("lead_up", "agent", "then"), [(NEXT, "Céline", None), (NEXT[:1], "Simon", "alert_card")]
)
def test_an_agent_who_cannot_fight_now_is_asked_whether_the_guard_is_gone(lead_up, agent, then):
    table = mission("five, ballroom").type(*lead_up, f"{agent} is in the ballroom")
    if table.asked[0] == "slip":
        table.type("no")
    assert (table.asked[0], table.state.guards) == ("confirm", ("ballroom",))
    state = table.type("yes").state
    assert (state.rooms[agent], state.guards, table.asked) == ("ballroom", (), (then, "Simon"))
    assert (state.objective.room, state.objective.carried) == ("ballroom", False)


def test_an_escort_to_the_wrong_room_is_put_right_with_the_vip():
    table = with_the_vip().type("I move to the ballroom", "I escort the VIP to the helipad")
    table.type("Céline is in the storage room")
    assert (table.state.here, table.state.vip, table.asked[0]) == ("storage", "storage", None)


@pytest.mark.parametrize(("answer", "here"), [("yes", "storage"), ("no", "helipad")])
def test_the_vip_in_another_room_may_have_his_escort_with_him(answer, here):
    table = with_the_vip().type("I move to the ballroom", "I escort the VIP to the helipad")
    table.type("the VIP is in the storage room", answer)
    assert (table.state.here, table.state.vip, table.asked[0]) == (here, "storage", None)


def test_an_escort_that_really_went_to_the_hideout_scores():
    table = with_the_vip().type("I move to the ballroom", "I escort the VIP to the helipad")
    assert scored(table.type("Céline is in the telex room")) == [("Céline", "vip", 3)]


def test_an_agent_who_never_left_the_hideout_keeps_their_decoding():
    table = mission().type("I start decoding", "I move to the helipad")
    table.type("Céline is in the telex room", *ROUND)
    assert scored(table) == [("Céline", "codes", 1)]


@pytest.mark.parametrize(
    "back", [("I move to the telex room",), (*ROUND, "Céline is in the telex room")]
)
def test_coming_back_later_brings_no_decoding_back(back):
    table = mission().type("I start decoding", "Céline is on the helipad", *back, *ROUND)
    assert not scored(table)


def test_a_mission_saved_earlier_replays_its_corrections_as_they_were():
    table = mission().type("I start decoding", "I move to the helipad")
    back = table.host.play.game.replay(
        table.state, Locate("telex", player="Céline"), None, version=1
    )
    assert back.state.here == "telex" and not back.state.decoding


def test_a_guard_is_moved_with_what_he_carries():
    table = mission("five, computer").type(*ROUND, "game master, move the guard to the radio room")
    assert (table.state.guards, table.state.carrier, table.state.here) == (
        ("radio",),
        "radio",
        "telex",
    )


def test_of_several_guards_the_one_to_move_is_confirmed_or_named():
    table = with_guards("radio", "ballroom").type("game master, move the guard to the helipad")
    assert table.said == "Shall I move the guard who is in the ballroom to the helipad?"
    table.type("no", "move the guard from the radio room to the helipad")
    assert ({*table.state.guards}, table.state.carrier) == ({"ballroom", "helipad"}, "helipad")


@pytest.mark.parametrize(
    "lead_up", [(), ("add a guard in the ballroom", "yes", "remove the guard from the ballroom")]
)
@pytest.mark.parametrize(("answer", "carrier"), [("yes", "radio"), ("no", None)])
def test_a_guard_who_is_added_may_carry_the_objective(lead_up, answer, carrier):
    table = mission().type(*lead_up, "add a guard in the radio room", answer)
    assert (table.state.carrier, table.asked[0]) == (carrier, None)


@pytest.mark.parametrize(("answer", "carrier"), [("yes", "radio"), ("no", None)])
def test_the_pile_may_have_been_emptied_by_the_new_guard(answer, carrier):
    state = mission("five, radio").type("the pile is empty", answer).state
    assert (state.carrier, state.pile) == (carrier, 0)


@pytest.mark.parametrize("next_card", [(), ("one, radio",)])
def test_a_guard_comes_in_the_room_where_an_agent_turns_out_not_to_be(next_card):
    table = mission("five, tunnel").type(*next_card, "Simon is in the ballroom")
    assert (table.state.guards, table.state.carrier, table.asked[0]) == (
        ("tunnel",),
        "tunnel",
        None,
    )


def test_a_fight_with_a_guard_who_is_not_there_is_called_off():
    table = mission("five, radio").type("I move to the radio room and activate it")
    table.type("game master, the guard is in the ballroom")
    assert (table.state.guards, table.state.helicopter) == (("ballroom",), True)


def test_nobody_is_put_in_the_room_of_a_fight():
    table = mission("five, radio").type("I move to the radio room")
    assert table.refused("Simon is in the radio room") == "not_now"


def test_a_count_that_reaches_its_limit_has_its_effect():
    table = mission("two, radio").type("game master, the alert level is five")
    assert (table.state.guards, table.state.level) == (("radio",), 0)
    assert table.refused("game master, Simon has forty points") == "too_high"
    table.type("game master, Simon has seven points", "yes")
    assert table.events("game_ended")[0]["winners"] == ["Simon"]


def test_of_two_unlisted_rooms_the_question_says_which_card():
    table = mission("two, another room").type("end of turn", "three, another room")
    assert "last card" in table.said
    assert "second card from the top" in table.type("no").said


def test_pieces_in_unlisted_rooms_are_shown_apart():
    table = mission("five, another room").type("yes", "Céline is in another room")
    places = table.type("Simon is in another room").screen.scene.places[11:]
    assert [(len(one.marks), one.tone) for one in places] == [
        (1, "plain"),
        (1, "plain"),
        (2, "bad"),
    ]
    assert {"name_room", "add_room"} <= set(offered(table, "Céline"))


def test_a_correction_may_name_a_room_by_what_is_in_it():
    table = mission("five, radio").type("game master, the VIP is in my hideout")
    state = table.type("game master, the objective is in this room").state
    assert (state.vip, state.objective.room, state.carrier) == ("telex", "telex", None)
    assert table.type("I move the guard to the ballroom").state.guards == ("ballroom",)


def test_undoing_a_correction_says_where_the_pawn_goes():
    table = mission().type("Simon is in the ballroom", "game master, undo")
    assert "put Simon's pawn back in the tunnel" in table.said


@pytest.mark.parametrize(
    ("english", "french", "key", "slots"),
    [
        ("I'm in the ballroom", "je suis dans la salle de bal", "locate", {"room": "ballroom"}),
        (
            "put the guard on the helipad",
            "mets le garde à l'héliport",
            "move_guard",
            {"room": "helipad"},
        ),
        (
            "the guard in the tunnel should be on the roof",
            "le garde du tunnel est en fait sur le toit",
            "move_guard",
            {"origin": "tunnel", "room": "helipad"},
        ),
        (
            "the objective is in the tunnel",
            "l'objectif est au tunnel",
            "locate_objective",
            {"room": "tunnel"},
        ),
        (
            "the token is in the jamming room",
            "le jeton est posé",
            "set_piece",
            {"fact": "token_on"},
        ),
        ("the chopper has left", "il n'y a plus d'hélico", "set_piece", {"fact": "helicopter_off"}),
        (
            "set the alert level to 3",
            "l'alerte est à 3",
            "set_count",
            {"gauge": "alert", "number": 3},
        ),
        (
            "Simon's score is 4",
            "Simon en est à 4 points",
            "set_score",
            {"player": "Simon", "number": 4},
        ),
        (
            "it's still Simon's turn",
            "c'est encore à Simon",
            "set_agent",
            {"player": "Simon", "doing": "playing"},
        ),
    ],
)
def test_corrections_in_everyday_words(english, french, key, slots):
    for lang, text in (("en", f"game master, {english}"), ("fr", f"maître du jeu, {french}")):
        listening = danger_zone(lang, alerts="virtual").start_clock().host.listening(0)
        said = understand(text, listening).command
        assert (said.key, said.slots) == (key, slots)


@pytest.mark.parametrize("correction", ["that room is occupied", "the pile is empty"])
def test_a_second_guard_in_an_unnamed_room_does_not_take_the_first_ones_objective(correction):
    table = mission("five, another room").type("yes", "end of turn", "five, another room", "yes")
    assert table.type(correction).state.objective.carried


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(
    ("intent", "slots"),
    [
        ("locate", {"player": "Simon", "room": "radio"}),
        ("locate_vip", {"room": "radio"}),
        ("add_guard", {"room": "radio"}),
        ("remove_guard", {"room": "computer"}),
        ("occupied", {}),
        ("pile_empty", {}),
    ],
)
def test_the_waiting_agents_correction_is_confirmed_first(lang, intent, slots):
    table = danger_zone(lang).start_clock()
    before = table.tap("Céline", "alert_card", value=5, room="computer").state
    table.tap("Simon", intent, **slots)
    assert (table.state, table.asked[0]) == (before, "confirm")
    assert "Simon" in table.said
    assert table.tap("Simon", "yes").state == before
    assert table.tap("Céline", "no").state == before
    assert table.tap("Céline", intent, **slots).state != before


def test_buttons_add_a_guard_to_a_free_room_and_remove_one_who_is_there():
    table = mission()
    assert "remove_guard" not in offered(table, "Simon")
    buttons = offered(table.tap("Céline", "add_guard", room="radio").type("no"), "Simon")
    assert buttons["remove_guard"] == ["radio"]
    assert {"radio", "telex", "tunnel"}.isdisjoint(buttons["add_guard"])


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_buttons_leaves_the_board_inconsistent(seed):
    random = Random(seed)
    table = danger_zone(seed=seed, alerts=("cards", "virtual")[seed % 2]).start_clock()
    table.host.play.state = replace(table.state, vip="ballroom", vip_found=True)
    for _ in range(300):
        player = random.choice(table.state.agents)
        buttons = [*table.screen.choices(player), *table.extras(player)]
        moves = [one for one in buttons if one.kind.key != "quit" and not one.typed]
        if not moves:
            continue
        [choice] = random.choices(moves, [4 if one.kind.key == "locate" else 1 for one in moves])
        picks = {slot: random.choice(values) for slot, values in choice.options.items()}
        state = table.tap(player, choice.kind.key, **choice.slots, **picks).state
        if not table.asked:
            break
        listed = [room for room in state.guards if room != ELSEWHERE]
        assert len(set(listed)) == len(listed) <= len(state.guards) <= 4
        for agent, room in state.rooms.items():
            fighting = agent == state.active and isinstance(state.phase, Fighting | Evading)
            assert room not in listed or fighting
            assert agent not in state.decoding or room == state.hideouts[agent]
        if state.objective and state.objective.carried and table.asked[0] != "carrier":
            assert state.objective.room in state.guards
        if state.arrival:
            assert state.arrival.room in state.guards
        if any(line.event.name == "met" for line in table.last):
            assert isinstance(state.phase, Meeting)


def test_a_renamed_agents_steps_replay(tmp_path):
    game = danger_zone().host.play.game
    table = Typist(begin(game, {"lang": "en", "seed": 1}, tmp_path / "saved.jsonl").play)
    table.start_clock().type("game master, rename Simon to Patrick", "yes")
    table.type("Patrick is in the ballroom").host.play.close(0)
    resumed = load(tmp_path / "saved.jsonl").play
    resumed.close(0)
    assert resumed.roster.named(resumed.state.rooms) == {"Céline": "telex", "Patrick": "ballroom"}


def test_an_agent_cannot_take_the_others_name():
    assert mission().refused("game master, rename Céline to Simon") == "name_taken"


@pytest.mark.parametrize(
    ("lang", "joining", "leaving"),
    [
        ("en", "game master, Patrick is joining us", "game master, Simon is leaving"),
        ("fr", "maître du jeu, Patrick nous rejoint", "maître du jeu, Simon s'en va"),
    ],
)
def test_the_mission_takes_two_agents_no_more_and_no_fewer(lang, joining, leaving):
    table = danger_zone(lang).start_clock()
    assert table.refused(joining) == "two_agents"
    assert table.type(leaving).tap(None, "no").asked == ("alert_card", "Céline")
    assert table.type(leaving).tap(None, "yes").events("game_ended")[0]["winners"] == []
