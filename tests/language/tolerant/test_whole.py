from tests.helpers.reading import asked, read


def test_a_weak_word_is_an_answer_only_by_itself():
    assert read("well, fine", "yes_no") == "yes"
    assert read("fine weather", "yes_no") == "nothing"


def test_a_new_name_keeps_its_spelling():
    assert asked("Jean-Noël is joining us") == "join Jean-Noël"


def test_a_pronoun_or_a_number_is_no_new_name():
    assert asked("he is joining us") == "nothing"
    assert "join" not in asked("add 61 minutes")


def test_marks_round_a_name_are_no_part_of_it():
    assert {read(text, "name") for text in ("¡Ana!", "¿Ana?", "(Ana)", "'Ana'")} == {"name Ana"}
