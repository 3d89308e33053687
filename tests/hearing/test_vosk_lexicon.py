"""The French grammar in the words of a model that, like Vosk's French one, lacks "j'" and "l'"."""

import re

import pytest

from gm.catalog.samples import expects, listening_for
from gm.hearing import sentences
from gm.hearing.engines.vosk_lexicon import Lexicon, SpelledGrammar

PLAYERS = ("Simon", "Étienne", "Aïcha")
ACCUSE = "j'accuse"
LETTERS = {"c", "d", "j", "m", "n", "s", "qu", "jusqu", "quelqu"}


def lexicon(tmp_path, lacks=(), whole=("aujourd'hui",)):
    """It has every word without an apostrophe, but for those that it `lacks`."""
    (tmp_path / "graph").mkdir()
    (tmp_path / "graph/words.txt").write_text("simon 1\n")
    return Lexicon(
        tmp_path, "fr", lambda word: word in whole or ("'" not in word and word not in lacks)
    )


@pytest.mark.parametrize(
    ("model", "spelled"),
    [
        ({"whole": ["j'accuse"]}, "j'accuse simon"),
        ({}, "j accuse simon"),
        ({"lacks": ["j"]}, "je accuse simon"),
        ({"lacks": ["j", "je"]}, "accuse simon"),
    ],
)
def test_an_elision_is_spelled_as_the_model_allows_and_read_back(tmp_path, model, spelled):
    grammar = listening_for("talk", "fr", PLAYERS).grammar
    written = SpelledGrammar(grammar, words := lexicon(tmp_path, **model))
    assert f"{words.spell(ACCUSE)} simon" == spelled
    assert "j'accuse simon" in written.readings(spelled)


@pytest.mark.parametrize("lacks", [(), LETTERS], ids=["letters", "few letters"])
def test_no_command_with_an_elision_is_left_out(tmp_path, lacks):
    words = lexicon(tmp_path, lacks)
    for expect in expects():
        grammar = listening_for(expect, "fr", PLAYERS).grammar
        written = SpelledGrammar(grammar, words)
        heard = {reading for one in written.sentences for reading in written.readings(one)}
        elided = {one for one in sentences.commands(grammar) if "'" in one}
        # A template puts "l'" before every place, but nobody says "l'casino".
        assert {one for one in elided - heard if not re.search("'[^aeiouyhéè]", one)} == set()


def test_words_that_are_not_elided_stay_apart(tmp_path):
    assert lexicon(tmp_path).joined("le héros l a vu l v i p") == "le héros l'a vu l v i p"
