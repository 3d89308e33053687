from dataclasses import replace

import pytest

from gm.catalog.samples import listening_for
from gm.core.game import Term
from gm.language.namesakes import can_be_said, said_instead
from gm.language.understanding import understand
from gm.settings import Preferences
from tests.helpers.reading import asked, in_words, read


def test_a_new_name_keeps_its_spelling():
    assert asked("Jean-Noël is joining us") == "join Jean-Noël"


def test_a_pronoun_or_a_number_is_no_new_name():
    assert asked("he is joining us") in ("nothing", "join")  # the host then asks who
    assert "join" not in asked("add 61 minutes")


def test_marks_round_a_name_are_no_part_of_it():
    assert {read(text, "name") for text in ("¡Ana!", "¿Ana?", "(Ana)", "'Ana'")} == {"name Ana"}


@pytest.mark.parametrize("name", ["Lucas", "Łukasz", "Øyvind", "Mary Jane", "Ярослав", "McCoy"])
def test_a_newcomer_may_be_written_in_any_alphabet(name):
    assert asked(f"{name} just walked in and wants to play") == f"join {name}"


def test_a_label_is_kept_as_it_was_typed():
    assert read("game master, call this room the 5m pool", "mission").endswith("5m pool")


def test_a_slip_or_a_nickname_finds_the_player():
    assert read("I'm accusing Nicolaz") == read("I'm accusing Nico") == "accuse Nicolas"


def test_a_guessed_name_is_no_key_word():
    assert "beach" not in asked("who will teach")


def guessed(text, *places):
    terms = tuple(Term("location", name, name) for name in (*places, "Bank", "Circus"))
    meaning = understand(text, replace(listening_for("location", "en", ()), terms=terms))
    return in_words(meaning)


@pytest.mark.parametrize(
    ("said", "listed"),
    [
        ("the jail", "Gaol"),
        ("the airplane", "Aeroplane"),
        ("the theater", "Boulevard Theatre"),
        ("we're at the harbor", "Harbour"),
        ("the space station", "Space Stn"),
    ],
)
def test_a_place_is_known_as_gm_says_it_and_by_its_other_spellings(said, listed):
    assert guessed(said, listed) == f"location {listed}"


@pytest.mark.parametrize(
    ("said", "listed"),
    [
        ("the café", "Coffee Shop"),
        ("I think it's the cemetery", "Graveyard"),
        ("the lab", "Laboratory"),
    ],
)
def test_a_synonym_or_a_short_form_of_a_place_is_offered(said, listed):
    assert guessed(said, listed) == f"location {listed}?"


def test_a_place_that_only_shares_a_word_with_one_on_the_list_is_not_on_it():
    assert guessed("we're at the fire station", "Police Station") == "not_listed"


def test_two_players_who_are_said_alike_are_asked_about():
    listening = listening_for("talk", "en", ("李明", "黎明", "Bob"))
    assert in_words(understand("I accuse Li Ming", listening)) == "accuse 李明 or accuse 黎明?"
    assert in_words(understand("I accuse 黎明", listening)) == "accuse 黎明"


def test_the_voice_says_the_nickname_of_a_name_that_it_cannot_say():
    assert not can_be_said("سارة") and can_be_said("李明") and can_be_said("JP")
    nicknames = said_instead({"سارة": ["Sara"], "Niamh": ["Neev"]})
    assert Preferences(nicknames=nicknames).pronounce("سارة and Niamh") == "Sara and Niamh"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ensuite il y a Thi Lan", "name Thi Lan"),
        ("tu peux noter Ravi Kumar", "name Ravi Kumar"),
        ("ensuite il y a Thi et Lan", "names ['Thi', 'Lan']"),
    ],
)
def test_two_words_with_nothing_between_them_are_one_name(text, meant):
    assert read(text, "name", lang="fr") == meant


def test_talk_that_runs_into_a_name_is_no_wish_that_was_missed():
    assert read("Duplication of effort and My name is Naomi.", "name") == "name Naomi"
    assert "part_missed" in read("I'm Gordon, and can we have background music", "name")
