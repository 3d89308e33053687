"""What the mission teaches and tells. Céline starts, in the telex room. Simon is in the tunnel."""

import pytest

from tests.helpers.missions import BEAT_THE_GUARD, DELIVER, NEXT, SEND, mission
from tests.helpers.typist import danger_zone


def heard(table):
    return " ".join(line.text for line in table.lines)


@pytest.mark.parametrize(
    ("lang", "asked", "words"),
    [
        ("en", "rules", ("seven points", "three times", "fifth", "rules")),
        ("fr", "les règles", ("sept points", "trois fois", "cinquième", "les règles")),
    ],
)
def test_it_opens_with_the_three_endings_and_offers_the_rules(lang, asked, words):
    table = danger_zone(lang)
    assert all(word in table.said for word in words)
    assert [line.event.name for line in table.type(asked).last] == ["rules", "ask"]


def test_a_table_that_asked_for_the_rules_hears_them_at_once():
    assert danger_zone(explain=True).events("rules") and not danger_zone().events("rules")


@pytest.mark.parametrize(
    ("lang", "text", "opening"),
    [
        ("en", "How do we win?", "The first to seven"),
        ("fr", "comment on gagne ?", "Le premier à sept"),
    ],
)
def test_how_to_win_begins_with_seven_points(lang, text, opening):
    assert danger_zone(lang, alerts="virtual").start_clock().type(text).said.startswith(opening)


def test_whoever_wore_the_turtleneck_picks_a_hideout_and_starts():
    table = danger_zone().type("skip")
    assert table.refused("Simon takes the ballroom") == "not_a_hideout"
    state = table.type("Simon takes the telex room", "ready").state
    assert (state.active, state.rooms) == ("Simon", {"Céline": "tunnel", "Simon": "telex"})


def test_rules_of_honour_are_said_once_and_physical_steps_twice():
    table = mission("five, computer")
    for _ in range(4):
        table.type("I move to the computer room", "it's a tie", "the ballroom")
    counts = [heard(table).count(words) for words in ("turtleneck", "may lie", "Set his weapon")]
    assert counts == [1, 1, 2]
    assert heard(table).count("A tie.") == 4


def test_no_line_of_colour_comes_twice():
    table = mission()
    for _ in range(15):
        table.type("end of turn", "two, radio", "end of turn", "two, radio", "end of turn")
        table.type("one, radio", "remove the guard from the radio room", *NEXT)
    drawn = [line.text for line in table.lines if line.event.name == "alert_drawn"]
    colours = [text.split(". ", 2)[2] for text in drawn if text.count(". ") > 1]
    colours = [one for one in colours if one != "Alarm!"]
    assert len(set(colours)) == len(colours) > 30


def test_entering_a_room_says_what_is_there_and_what_can_be_done():
    assert mission().type("I move to the radio room").said.endswith("You can call the helicopter.")
    said = mission().type(*DELIVER[:2], *NEXT, "I move to the helipad").said
    assert "The helicopter is waiting. You can activate the room or deliver" in said
    assert "You can" not in mission().type("I move to the radio room and activate it").said


def test_the_ending_tells_the_story_and_its_screen_is_nobodys_turn():
    table = mission("five, computer").type(*BEAT_THE_GUARD, *SEND, "I move to the ballroom", *NEXT)
    table.type(*DELIVER * 3, "yes")
    assert (
        "In 2 turns, you roused one guard, and beat 1. Céline sent the data once. "
        "Simon got documents out 3 times."
    ) in table.said
    scene = table.screen.scene
    assert (scene.title.fields["kind"], scene.headline) == ("over", None)
