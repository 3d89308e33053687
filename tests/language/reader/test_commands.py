import pytest

from gm.catalog.samples import listening_for
from gm.language.meaning import Wake
from gm.language.understanding import understand
from tests.helpers.reading import PLAYERS, WAKE, asked, read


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


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "pause my podcast"),
        ("en", "wait, who invented this"),
        ("fr", "c'est quoi les règles des échecs"),
    ],
)
def test_a_request_that_gm_has_no_command_for_gets_an_answer(lang, text):
    meaning = understand(f"{WAKE[lang]}, {text}", listening_for("talk", lang, PLAYERS))
    assert isinstance(meaning, Wake) and meaning.unclear


def test_wait_is_a_pause():
    assert asked("hold on, somebody's knocking") == "pause"


def test_key_words_come_in_any_order():
    assert asked("decrease the volume") == asked("I want the volume decreased") == "quieter"


def test_a_corrected_name_goes_into_the_command():
    assert read("I accuse Tom, no wait, Inès") == "accuse Inès"


@pytest.mark.parametrize(
    ("lang", "text", "meant"),
    [
        ("en", "take two minutes off the timer", "remove_time 2"),
        ("en", "let's just do one more and finish", "end_after"),
        ("fr", "arrête de nous annoncer le temps", "no_time_warnings"),
        ("fr", "ajoute septante-cinq secondes", "add_time 75"),
    ],
)
def test_a_command_is_not_taken_for_one_that_shares_its_words(lang, text, meant):
    assert asked(text, lang) == meant


def test_only_two_minutes_more_adds_none():
    assert not asked("plus que deux minutes", "fr").startswith("add_time")


def test_a_request_in_free_talk_needs_no_set_wording():
    assert read("stop, arrêtez le chrono, j'accuse Tom", lang="fr") == "accuse Tom"
    assert read("on fait une pause", lang="fr") == "pause"


def test_another_clause_may_say_why():
    assert asked("the baby is asleep, quieter please") == "quieter"


def test_the_reading_that_explains_most_wins():
    assert asked("wait, the scores") == "scores"
    assert asked("teach us how to play") == "rules"
    assert asked("comment l'espion arrête la partie", "fr") == "rule_guess"


def test_a_negation_takes_a_command_away_but_may_be_part_of_a_question():
    assert asked("don't void the round") == "nothing"
    assert asked("who hasn't used their accusation") == "who_has_accused"


def test_a_change_under_a_condition_is_not_carried_out():
    assert asked("if it rains, void the round") in ("void?", "nothing")


def test_in_free_talk_a_command_is_all_that_is_said():
    assert read("that does it, I'm accusing Tom") == "accuse Tom"
    assert read("my aunt wonders why I'm accusing Tom") == "nothing"


def test_a_request_to_repeat_needs_no_wake_phrase_at_a_question():
    assert read("what did you just ask me", "yes_no") == "repeat"
    assert read("what did you just ask the waiter", "yes_no") == "nothing"
