import pytest

from tests.helpers.reading import read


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
def test_a_yes_in_a_long_remark_about_something_else_is_asked_about(lang, text):
    assert read(text, "yes_no", lang) == "yes?"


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
