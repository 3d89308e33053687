"""Talk gets silence, a request gets an answer, and the question comes again in a lull."""

import pytest

from gm.language.meaning import Wake
from tests.helpers.process import run
from tests.helpers.typist import agent_trouble, danger_zone, setting_up


def voting():
    return agent_trouble().start_clock().type("céline accuses simon", "yes")


def talk(table, seconds):
    """All that gm says while the table talks for that long."""
    before = len(table.lines)
    for _ in range(seconds // 2):
        table.do(None).wait(2)
    return table.lines[before:]


@pytest.mark.parametrize(
    "start",
    [
        voting,
        setting_up,
        danger_zone,
        agent_trouble,
        lambda: agent_trouble().start_clock().wait(480),
    ],
)
def test_it_waits_for_as_long_as_they_talk_and_still_answers_a_request(start):
    table = start()
    asked = table.asked
    assert not talk(table, 600) and table.asked == asked
    for _ in range(4):
        assert table.do(Wake(unclear=True)).said.startswith("I can't do that.")
    assert table.type("game master, louder").said


def test_the_question_comes_again_once_in_each_lull_and_less_eagerly_each_time():
    table = voting().do(None)
    assert not table.wait(3).said
    assert table.wait(1).said == "Nicolas, do you agree?"
    assert not table.wait(60).said
    assert not table.do(None).wait(7).said and table.wait(1).said


def test_speech_that_was_not_made_out_counts_as_talk():
    table = agent_trouble().start_clock().type("i accuse simon").wait(9)
    table.host.talking(table.now)
    assert table.wait(9).asked == ("accuser", None)


def test_a_question_of_its_own_lapses_after_ten_seconds_of_quiet_and_costs_no_time():
    table = agent_trouble().start_clock().type("i accuse simon")
    assert not talk(table, 60)
    assert table.wait(7).asked == ("accuser", None)
    assert table.wait(1).asked == (None, None) and table.left == 480


def test_it_does_not_hold_the_clock_for_a_table_that_has_gone_back_to_play():
    table = agent_trouble().start_clock().type("i accuse simon")
    assert talk(table, 122) and table.asked == (None, None)


def test_talk_does_not_close_a_result_to_correction():
    table = agent_trouble().start_clock().type("i am the spy", "simon", "the beach", "yes")
    talk(table.type("the bank"), 30)
    assert table.type("no, I said the beach").state.scores["Simon"] == 4


def test_the_time_is_not_announced_to_a_table_that_would_rather_not():
    table = agent_trouble().start_clock().type("game master, stop announcing the time")
    assert not table.wait(425).said
    assert table.type("game master, announce the time").wait(30).said == "30 seconds left."


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_only_the_terminal_shows_that_a_typed_line_was_passed_over(flags):
    game = ("play", "agent-trouble", "--lang", "en", "--players", "Ann,Bob,Cy", "--deal", "cards")
    shown = run(*game, "--text", *flags, typed="pass the crisps please\n").stdout
    assert ("passed over" in shown) == (not flags) and "crisps" not in shown
