"""Written forms, as they are said and as they are understood."""

from dataclasses import replace

import pytest

from gm.catalog.samples import listening_for
from gm.core.game import Term
from gm.language.meaning import command_of
from gm.language.spoken import spoken
from gm.language.understanding import understand

# As written, as gm says it, then other ways in which a player may.
PLACES = {
    "en": [
        ("Bed & Breakfast", "Bed and Breakfast", "bed n breakfast"),
        ("St. Mary's Hospital", "Saint Mary's Hospital"),
        ("Main St. Diner", "Main Street Diner"),
        ("Mt. Everest", "Mount Everest"),
        ("World War II Bunker", "World War two Bunker", "World War 2 bunker"),
        ("Henry VIII's Court", "Henry the eighth's Court", "Henry the eighth"),
        ("Malcolm X Library", "Malcolm X Library"),
        ("Area 51", "Area fifty-one"),
        ("Room 101", "Room one oh one", "room one hundred and one"),
        ("7-Eleven", "seven-Eleven"),
        ("The U.N.", "The U-N.", "the UN"),
        ("1920s Speakeasy", "nineteen twenties Speakeasy", "the twenties speakeasy"),
        ("5th Ave", "fifth Avenue"),
        ("Dr. Brown's Lab", "Doctor Brown's Lab"),
        ("$5 Shop", "five dollars Shop", "the five dollar shop"),
        ("🏖️ Beach", "Beach"),
        ("Zoo 👨‍👩‍👧 {night}", "Zoo night"),
    ],
    "fr": [
        ("La cour de Louis XIV", "La cour de Louis quatorze", "Louis quatorze", "Louis XIV"),
        ("Le château de François Ier", "Le château de François premier"),
        ("Le 36 quai des Orfèvres", "Le trente-six quai des Orfèvres"),
        ("L'église St-Pierre", "L'église Saint-Pierre"),
        ("Le wagon de 1re classe", "Le wagon de première classe"),
        ("Le 3ème étage", "Le troisième étage"),
        ("Paris au XIXe siècle", "Paris au dix-neuvième siècle"),
        ("Le cabinet du Dr Martin", "Le cabinet du docteur Martin"),
        ("Le bar & grill", "Le bar et grill", "le bar and grill"),
        ("Les 1001 nuits", "Les mille et une nuits"),
        ("20 000 lieues", "vingt mille lieues"),
        ("Les années 80", "Les années quatre-vingts", "les années quatre-vingt"),
        ("🏖️ La plage", "La plage", "plage"),
    ],
}


@pytest.mark.parametrize("lang", PLACES)
def test_a_place_is_said_and_guessed_as_people_say_it(lang):
    terms = tuple(Term("location", place[0], place[0]) for place in PLACES[lang])
    listening = replace(listening_for("location", lang, ()), terms=terms)
    for written, *said in PLACES[lang]:
        assert spoken(written, lang) == said[0]
        for guess in (written, *said):
            intent = command_of(understand(guess, listening))
            assert intent and intent.slots.get("location") == written, (guess, intent)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Charles, I agree. Is it the VIP? No. Di and Liv vote."),
        ("en", "नमस्ते, Zoë."),
        ("fr", "Ce tour est à Vic. Le Vietnam, c'est la vie."),
    ],
)
def test_plain_words_are_left_alone(lang, text):
    assert spoken(text, lang) == text


@pytest.mark.parametrize("text", ["»", "", " … ", "🏖️", "?!", "[[]]"])
def test_some_texts_have_nothing_to_say(text):
    assert spoken(text, "fr") == ""


def test_a_very_long_number_is_read_in_digits():
    assert spoken("9" * 5000, "en").split() == ["nine"] * 5000
