"""Whatever is answered, corrected or waited for, what the table has turned down stays so."""

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers.seeded import seeded
from tests.helpers.typist import agent_trouble

# What each request would do, once confirmed.
REQUESTS = {
    "quit the game": "game_ended",
    "void the round": "round_voided",
    "game master, Étienne is leaving": "left",
    "game master, rename Nicolas to Olga": "renamed",
}
ANSWERS = ("yes", "no", "cancel", "undo", "Céline", "Nicolas", "ready", "repeat", "blah blah")
CORRECTIONS = ("I said yes", "sorry, I meant yes", "no, I said no", "no, I said Nicolas")
MOVES = ("I accuse Simon", "I accuse", "I am the spy", "game master", "game master, add a minute")
INPUTS = st.sampled_from([*REQUESTS, *REQUESTS, *ANSWERS, *CORRECTIONS * 3, *MOVES, 1, 11, 11, 500])
STARTS = st.sampled_from([(), ("I accuse Simon", "Céline"), ("I am the spy", "Simon"), (500,)])


@seeded(100)
@given(STARTS, st.lists(INPUTS, min_size=6, max_size=25))
def test_nothing_declined_or_lapsed_is_carried_out_after_another_question(start, inputs):
    table = agent_trouble(rounds=20, deal="phones").start_clock()
    may_happen = None  # the request that is being confirmed, or was declined in free talk just now
    for one in (*start, *inputs):
        before = table.host.question
        table.wait(one) if isinstance(one, int) else table.type(one)
        done = {line.event.name for line in table.last} & set(REQUESTS.values())
        done -= {"round_voided"} if "left" in done else set()  # the spy may be the one to leave
        assert done <= {may_happen}, (one, table.said)
        if not (asked := table.host.question) or "left" in done:
            return
        is_the_hosts = asked != table.host.play.question
        if is_the_hosts and asked != before:
            may_happen = REQUESTS.get(one)
        elif not is_the_hosts and (
            asked.name or done or (isinstance(one, int) and asked != before)
        ):
            may_happen = None


def test_a_verdict_that_was_declined_is_not_brought_back_by_the_next_voter():
    table = agent_trouble().start_clock().wait(500)
    table.type("ready", "Simon", "Céline", "Simon", "Simon", "no", "I said yes")
    assert table.asked == ("suspect", "Céline")
