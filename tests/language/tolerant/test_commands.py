import pytest

from tests.helpers.reading import asked, read


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "how do you unclog a toilet"),
        ("en", "turn off the lights"),
        ("en", "can we use fewer locations"),
        ("en", "cancel my dentist appointment"),
        ("fr", "éteins la lumière"),
        ("fr", "annule mon rendez-vous chez le dentiste"),
    ],
)
def test_a_key_word_among_other_matters_is_no_command(lang, text):
    assert asked(text, lang) == "nothing"


def test_a_pet_name_hides_no_main_word():
    assert asked("pause my podcast") == "pause?"


def test_wait_is_a_pause_but_not_before_a_question():
    assert asked("hold on, somebody's knocking") == "pause"
    assert asked("wait, who invented this") == "pause?"


def test_a_reading_that_leaves_a_main_word_over_is_offered():
    assert asked("pause the film") == "pause?"
    assert asked("c'est quoi les règles des échecs", "fr") == "rules?"


def test_another_clause_may_say_why():
    assert asked("the baby is asleep, quieter please") == "quieter"


def test_the_reading_that_explains_most_wins():
    assert asked("wait, the scores") == "scores"
    assert asked("teach us how to play") == "rules"
    assert asked("comment l'espion arrête la partie", "fr") == "rule_guess"


def test_a_negation_takes_a_command_away_but_may_be_part_of_a_question():
    assert asked("don't void the round") == "nothing"
    assert asked("who hasn't used their accusation") == "who_has_accused"


def test_a_change_under_a_condition_is_only_offered():
    assert asked("if it rains, void the round") == "void?"


def test_in_free_talk_a_command_is_all_that_is_said():
    assert read("that does it, I'm accusing Tom") == "accuse Tom"
    assert read("my aunt wonders why I'm accusing Tom") == "nothing"


def test_a_request_to_repeat_needs_no_wake_phrase_at_a_question():
    assert read("what did you just ask me", "yes_no") == "repeat"
    assert read("what did you just ask the waiter", "yes_no") == "nothing"
