"""A number is taken whole, or refused."""

import pytest

from gm.language.matching import TYPED
from tests.helpers.reading import BY_SOUND, asked, read

SLACKS = pytest.mark.parametrize("slack", [TYPED, BY_SOUND], ids=["typed", "spoken"])
LENGTHS = {
    "en": {
        "1.5 minutes": 90,
        "a minute and a half": 90,
        "two and a half minutes": 150,
        "1 1/2 minutes": 90,
        "1:30": 90,
        "one minute thirty": 90,
        "2 minutes and 15 seconds": 135,
        "half a minute": 30,
        "45s": 45,
        "20.5 minutes": 1230,
        "a quarter of an hour": 900,
        "a hundred and twenty seconds": 120,
    },
    "fr": {
        "30 secondes": 30,
        "1,5 minute": 90,
        "1m30": 90,
        "une minute trente": 90,
        "deux minutes et demie": 150,
        "une demi-minute": 30,
        "une trentaine de secondes": 30,
        "quatre-vingt-dix secondes": 90,
        "un quart d'heure": 900,
    },
}


@SLACKS
@pytest.mark.parametrize(("lang", "add"), [("en", "add"), ("fr", "ajoute"), ("fr", "encore")])
def test_any_length_of_time(lang, add, slack):
    found = {text: asked(f"{add} {text}", lang, slack) for text in LENGTHS[lang]}
    assert found == {text: f"add_time {n}" for text, n in LENGTHS[lang].items()}


@pytest.mark.parametrize(("lang", "text"), [("en", "add 2 min"), ("fr", "ajoute 2mn")])
def test_short_units(lang, text):
    assert asked(text, lang) == "add_time 2"


@SLACKS
@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "give Tom 1.5 points"),
        ("en", "give Tom 105 points"),
        ("en", "give Tom 45 points"),
        ("en", "give Tom -2 points"),
        ("en", "Tom has 1,000 points"),
        ("en", "11 more rounds"),
        ("en", "twenty two more rounds"),
        ("fr", "donne 2,5 points à Tom"),
        ("fr", "donne quatre-vingt-deux points à Tom"),
        ("fr", "vingt-deux manches de plus"),
    ],
)
def test_a_number_that_no_slot_takes_is_not_cut_or_rounded(lang, text, slack):
    assert asked(text, lang, slack) == "nothing"


@SLACKS
@pytest.mark.parametrize(
    ("expect", "text"),
    [
        ("number", "2.5"),
        ("number", "seven minutes thirty"),
        ("number", "90 seconds"),
        ("number", "65 minutes"),
        ("alert_card", "25 radio"),
        ("alert_card", "1.5 radio"),
    ],
)
def test_nor_is_an_answer(expect, text, slack):
    assert read(text, expect, slack=slack) == "nothing"


def test_two_numbers_in_a_row_stay_two():
    assert read("3, 5, radio", "alert_card") == "alert_card 3 5 radio"


def test_a_choice_of_two_numbers_is_never_made_for_the_table():
    assert asked("add 2 or 3 minutes") in ("nothing", "add_time 2 or add_time 3?")
