import pytest

from gm.catalog.samples import listening_for
from gm.language.matching import EXACT, MAX_TOKENS, TYPED, matcher
from tests.helpers.reading import BY_SOUND, PLAYERS


def readings(text, slack=EXACT, expect="talk"):
    return matcher(listening_for(expect, "en", PLAYERS).grammar, slack).readings(text)


def clauses(text, *more):
    return [[(one.name, one.slots) for one in found.clauses] for found in readings(text, *more)]


@pytest.mark.parametrize("text", ["I accuse Inès", "um, i accuse INES please", "Iaccuse In es"])
def test_case_accents_spaces_and_small_words_change_nothing(text):
    assert clauses(text) == [[("accuse", {"accused": "Inès"})]]


def test_the_whole_utterance_must_fit():
    assert clauses("I accuse Tom of nothing") == clauses("never I accuse Tom") == []


def test_a_slip_costs_its_edits_and_needs_slack():
    assert clauses("I accuse Nicolaz") == []
    [found] = readings("I accuse Nicolaz", TYPED)
    assert (found.text, found.cost) == ("i accuse nicolas", 1)


def test_a_name_may_be_matched_by_its_sound():
    assert clauses("I accuse Nikolas", BY_SOUND)[0] == [("accuse", {"accused": "Nicolas"})]


def test_the_wake_phrase_counts_at_either_end_and_by_itself():
    assert [readings(text)[0].woke for text in ("game master, undo", "undo, game master")] == [1, 1]
    assert readings("undo")[0].everyday and not readings("undo")[0].woke
    assert clauses("game master") == [[]]


def test_only_chained_intents_follow_one_another():
    turn = [("move", {"room": "radio"}), ("end_turn", {})]
    assert clauses("I go to the radio room and end my turn", EXACT, "mission") == [turn]
    assert clauses("pause the game and I accuse Tom") == []


def test_a_beginning_names_the_slot_that_it_stops_before():
    found = matcher(listening_for("talk", "en", PLAYERS).grammar, EXACT).beginnings("I accuse")
    assert [(one.clauses[0].name, slot) for one, slot in found] == [("accuse", "accused")]


def test_a_text_longer_than_any_command_is_not_searched():
    assert readings("I accuse Tom" + " please" * MAX_TOKENS) == []
