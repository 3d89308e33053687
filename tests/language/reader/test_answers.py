from dataclasses import replace

import pytest

from gm.catalog.samples import listening_for
from gm.language.understanding import understand
from tests.helpers.reading import PLAYERS, read


def test_a_short_remark_or_a_reason_may_come_with_an_answer():
    assert read("guilty as sin", "yes_no") == "yes"
    assert read("yes, he didn't know what the uniform was", "yes_no") == "yes"


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "yeah, my cousin bought a boat in the spring"),
        ("fr", "et c'est vrai que quand j'ai appris ça j'étais contente"),
    ],
)
def test_a_yes_in_a_long_remark_about_something_else_is_no_answer(lang, text):
    assert read(text, "yes_no", lang) == "nothing"


def test_an_answer_in_the_middle_of_a_remark_is_none():
    assert read("my cousin nodded yes at the waiter", "yes_no") == "nothing"


def test_a_veto_takes_the_answer_away():
    assert read("yes if everyone else agrees", "yes_no") == "nothing"


def test_two_answers_are_asked_about():
    assert read("Tom, Inès", "player") == "player Tom or player Inès?"


def test_a_place_after_other_words():
    assert read("Ben je l'ai dit, la plage", "location", "fr") == "location beach"


@pytest.mark.parametrize("text", ["it's the beach resort", "we're at the old beach hut"])
def test_a_sentence_with_a_listed_place_is_never_said_to_be_off_the_list(text):
    assert read(text, "location") != "not_listed"
    assert read("it's the igloo", "location") == "not_listed"


def test_a_weak_yes_before_a_negation_is_no_yes():
    assert read("of course he never lies", "yes_no") == "nothing"


def test_an_answer_that_ends_a_clause_about_something_else_is_none():
    assert read("butlers seem guilty", "yes_no") == "nothing"


def test_a_weak_word_is_an_answer_only_by_itself():
    assert read("well, fine", "yes_no") == "yes"
    assert read("fine weather", "yes_no") == "nothing"


def test_a_correction_replaces_the_answer():
    assert read("Tom, no wait, Inès", "player") == "player Inès"
    assert read("I was going to say yes but no", "yes_no") == "no"


@pytest.mark.parametrize(
    ("lang", "text"),
    [("fr", "Quoi ? Mais non, c'est pas moi !"), ("en", "No, come on, you can't be serious!")],
)
def test_a_protest_is_no_vote(lang, text):
    vote = replace(listening_for("yes_no", lang, PLAYERS), behind="vote", candidate="Tom")
    assert understand(text, vote) is None


@pytest.mark.parametrize(
    "talk",
    [
        "Okay, as you guys step into the back chamber, you light the torches.",
        "Right away, little missy, and she grabs three more arrows.",
        "The minute that the oven pings I'm going to start carving the turkey.",
        "I guess for the sake of ending the evening I'll support my cousin's suggestion.",
    ],
)
@pytest.mark.parametrize("expect", ["yes_no", "player", "ready", "alert_card"])
def test_talk_that_is_like_no_example_is_passed_over_at_a_question(talk, expect):
    assert understand(talk, listening_for(expect, "en", ("Ann", "Bob", "Cy"))) is None
