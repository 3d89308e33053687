from tests.helpers.reading import read


def test_a_correction_replaces_the_answer():
    assert read("Tom, no wait, Inès", "player") == "player Inès"


def test_a_corrected_name_goes_into_the_command():
    assert read("I accuse Tom, no wait, Inès") == "accuse Inès"


def test_what_comes_before_but_no_longer_matters():
    assert read("I was going to say yes but no", "yes_no") == "no"
