"""Unlisted rooms that the players give a name to."""

from dataclasses import replace
from random import Random

import pytest

from gm import catalog
from gm.core.commands import Undo
from gm.games.danger_zone.commands import AddRoom, NameRoom
from gm.saves import begin, load
from tests.helpers.missions import NEXT, NOTHING, mission, with_the_vip
from tests.helpers.random_play import a_choice
from tests.helpers.typist import Typist, danger_zone

KITCHEN = "game master, call this room the kitchen"
GUARD_ELSEWHERE = ("end of turn", "five, another room", "yes")


def in_the_kitchen():
    return mission().type("I move to another room", KITCHEN)


def test_a_named_room_is_told_from_other_unlisted_rooms():
    table = in_the_kitchen()
    assert table.said == "Céline is in the kitchen."
    table.type(*GUARD_ELSEWHERE, "I move to the kitchen")
    assert table.asked == ("meeting", "Simon")


def test_an_alert_card_can_show_a_named_room():
    table = in_the_kitchen().type("I move to the radio room", "end of turn", "five, kitchen")
    assert "A guard, in the kitchen!" in table.said
    assert table.refused("I take the objective") == "objective_guarded"
    assert table.type("I move to the kitchen").asked[0] == "fight"


def test_a_guards_room_is_named_with_his_objective():
    table = mission().type(*GUARD_ELSEWHERE, "game master, call the guard's room the library")
    assert table.said == "Is a guard in the library?"
    table.type("yes")
    assert (table.state.guards, table.state.objective.room) == (("the library",), "the library")
    assert table.type("I move to another room").asked[0] is None


@pytest.mark.parametrize(("answer", "room"), [("yes", "the kitchen"), ("no", "other")])
def test_of_two_guards_the_players_say_which_has_the_objective(answer, room):
    table = mission().type(*GUARD_ELSEWHERE * 2, KITCHEN, "yes", answer)
    assert (table.state.guards, table.state.objective.room) == (("other", "the kitchen"), room)


def test_the_vip_is_asked_about():
    table = with_the_vip().type("I move to the ballroom", "I escort the VIP to another room")
    assert table.type(KITCHEN, "yes").state.vip == table.state.here == "the kitchen"


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("the radio", "room_exists"),
        ("telex room", "room_exists"),
        ("Kitchen", "room_exists"),
        ("kitchen" * 6, "bad_room_name"),
    ],
)
def test_a_name_that_would_confuse_is_refused(name, why):
    table = in_the_kitchen().type("I move to another room")
    assert table.refused(f"game master, call this room {name}") == why


def test_a_room_is_added_while_a_card_is_due():
    table = mission().type("end of turn", "game master, add a room called the gym")
    assert table.asked == ("alert_card", "Simon")
    assert table.type("five, gym").state.guards == ("the gym",)


def test_a_listed_room_keeps_its_name():
    assert mission().refused(KITCHEN) == "room_has_name"


def test_an_undone_name_is_forgotten():
    table = in_the_kitchen().type("game master, undo")
    assert table.state.here == "other"
    assert not table.type("I'm going to the kitchen").last


def test_a_named_room_survives_a_resume(tmp_path):
    game = catalog.create({"game": "danger-zone", "players": ("Ann", "Bob")}, "en")
    play = begin(game, {"lang": "en", "seed": 1}, tmp_path / "saved.jsonl").play
    table = Typist(play).start_clock().type(NOTHING, "game master, add a room called the gym")
    table.type("I move to the gym", *NEXT)
    play.close(0)
    resumed = Typist(load(tmp_path / "saved.jsonl").play)
    resumed.host.play.close(0)
    assert resumed.state == table.state
    assert "in the gym" in resumed.said


@pytest.mark.parametrize("name", ["la cuisine", "l'infirmerie", "la salle des coffres"])
def test_in_french(name):
    table = danger_zone("fr").type("passe", "oui", "zéro, radio", "je vais dans une autre salle")
    table.type(f"maître du jeu, appelle cette salle {name}", "je vais à la radio")
    assert table.type(f"je vais dans {name}").last[0].text.endswith(f" dans {name}.")


@pytest.mark.parametrize(
    ("name", "where"),
    [("cuisine", "la cuisine"), ("bureau", "le bureau"), ("zinc", "la pièce appelée zinc")],
)
def test_a_french_name_with_no_article_gets_one(name, where):
    table = danger_zone("fr").type("passe", "oui", "zéro, radio", "je vais dans une autre salle")
    assert table.do(NameRoom(name)).said.lower() == f"céline est dans {where}."


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_named_each_guard_has_a_room_of_his_own(seed):
    table, random = danger_zone(("en", "fr")[seed % 2]), Random(seed)
    for number in range(200):
        if not table.host.question:
            break
        intent, roll = a_choice(table.host, random), random.random()
        if roll < 0.15:
            intent = random.choice([NameRoom, AddRoom])(f"attic {number}")
        elif roll < 0.25:
            intent = Undo()
        elif roll < 0.7 and "room" in intent.slots:
            intent = replace(intent, room="other")
        table.do(intent)
        state = table.state
        told_apart = [room for room in state.guards if room != "other"]
        assert len(set(told_apart)) == len(told_apart)
        if state.objective and state.objective.carried and table.asked != ("carrier", state.active):
            assert state.objective.room in state.guards or table.asked[0] == "inside"
        if table.asked == (None, state.active):
            assert set(told_apart).isdisjoint(state.rooms.values())


@pytest.mark.parametrize("politeness", ["please", "now", "thank you"])
def test_politeness_is_no_name_for_a_room(politeness):
    table = mission().type("I move to another room", f"game master, call this room {politeness}")
    assert table.state.here == "other" and "call this room the kitchen" in table.said
    assert table.type(f"{KITCHEN} {politeness}").state.here == "the kitchen"
