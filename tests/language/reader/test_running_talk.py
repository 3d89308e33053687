import pytest

from gm.catalog.samples import listening_for
from gm.language.understanding import stretches
from tests.helpers.reading import BY_SOUND, PLAYERS, in_words


def found(text, expect="talk", lang="en"):
    talk = text.split()
    every = stretches(talk, listening_for(expect, lang, PLAYERS), BY_SOUND)
    return [(" ".join(talk[one.start : one.end]), in_words(one.meaning)) for one in every]


@pytest.mark.parametrize(
    ("lang", "before", "command", "after", "meant"),
    [
        ("en", "It rained all week.", "Game master, add 90s.", "Where was I?", "add_time 90"),
        ("fr", "Il pleuvait toute la semaine.", "J'accuse Inès.", "Passe le sel.", "accuse Inès"),
    ],
)
def test_a_command_is_found_between_other_peoples_words(lang, before, command, after, meant):
    assert found(f"{before} {command} {after}", lang=lang) == [(command, meant)]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "look I won't say I accuse Tom but it is odd"),
        ("en", "and if I accuse Tom what happens"),
        ("fr", "et là il a dit je suis l'espion et on a ri"),
    ],
)
def test_the_words_around_it_may_show_that_it_is_not_meant(lang, text):
    assert found(text, lang=lang) == []


@pytest.mark.parametrize(
    ("lang", "text", "meant"),
    [
        ("en", "so the battery is flat I accuse Tom and then we", "accuse Tom"),
        ("fr", "de la boîte vocale, j'accuse Inès, veuillez", "accuse Inès"),
    ],
)
def test_it_needs_no_full_stop_around_it(lang, text, meant):
    assert [meaning for _, meaning in found(text, lang=lang)] == [meant]
