"""A table that has forgotten a question, or a pause, is reminded once."""

from tests.helpers.typist import agent_trouble


def test_a_question_is_put_again_after_two_minutes_with_what_it_is_about():
    table = agent_trouble().start_clock().type("I accuse Simon", "Céline")
    assert not table.wait(119).said
    assert "Céline accuses Simon. Nicolas" in table.wait(2).said
    assert not table.type("repeat").wait(3600).said
    assert "Étienne" in table.type("yes").wait(121).said  # the next question has its own


def test_a_table_that_asks_something_has_not_forgotten():
    table = agent_trouble().wait(100).type("game master, who is playing?")
    assert not table.wait(100).said and table.wait(21).said


def test_a_pause_is_mentioned_after_ten_minutes():
    table = agent_trouble().start_clock().type("pause the game")
    assert not table.wait(599).said
    assert "still paused" in table.wait(2).said
    assert not table.wait(3600).said and table.left == 480
