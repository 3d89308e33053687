import pytest

from tests.helpers.reading import asked


def test_key_words_come_in_any_order():
    assert asked("decrease the volume") == asked("I want the volume decreased") == "quieter"


@pytest.mark.parametrize("name", ["Lucas", "Łukasz", "Øyvind", "Mary Jane", "Ярослав"])
def test_a_newcomer_is_found_by_a_capital_of_any_alphabet(name):
    assert asked(f"{name} just walked in and wants to play") == f"join {name}"


def test_a_guessed_name_is_no_key_word():
    assert "beach" not in asked("who will teach")
