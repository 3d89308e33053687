"""A vote at a table that argues."""

from dataclasses import replace

import pytest

from gm.core.commands import No, Yes
from gm.games.agent_trouble.commands import RedoVote
from tests.helpers.typist import SIX, agent_trouble


def voting(players=SIX, **answers):
    """Céline accuses Simon with six minutes left. Nicolas has agreed, and Étienne is asked."""
    table = agent_trouble(players, **answers).start_clock().wait(120)
    return table.type("céline accuses simon", "yes", "yes")


def naming():
    return agent_trouble().start_clock().wait(480).type("ready", "simon")


@pytest.mark.parametrize(
    "objection",
    [
        "I didn't vote",
        "that wasn't Étienne",
        "game master, redo the vote",
        "Étienne takes back his vote",
        "game master, undo",
    ],
)
def test_any_objection_reopens_a_failed_vote_as_it_stood(objection):
    table = voting().type("no").wait(19)
    assert table.left == 341
    assert table.type(objection).asked == ("vote", "Étienne") and table.left == 360
    table.type("yes", "yes", "yes", "yes", "simon", "the bank")
    assert table.state.scores["Céline"] == 2


def test_the_vote_that_was_meant_may_be_the_objection():
    assert voting().type("no", "Étienne says yes").asked == ("vote", "Margaux")


def test_it_reopens_after_talk_a_pause_and_a_second_try_at_the_accusation():
    table = voting().type("no", "well that went badly").wait(5)
    table.type("i accuse simon", "céline", "pause the game").wait(300)
    assert table.type("redo the vote").asked == ("vote", "Étienne") and table.left == 360


def test_a_no_to_the_verdict_reopens_at_the_verdict():
    table = voting().type("we all agree", "no", "redo the vote")
    assert table.asked == ("confirm", None) and "Is that final?" in table.said


def test_a_phones_no_to_the_verdict_has_a_name():
    assert "No from Tom" in voting().type("we all agree").tap("Tom", "no").said


def test_after_twenty_seconds_the_vote_stands():
    table = voting().type("no")
    assert RedoVote in [choice.kind for choice in table.screen.choices("Étienne")]
    table.wait(21)
    assert RedoVote not in [choice.kind for choice in table.screen.choices("Étienne")]
    assert table.refused("game master, redo the vote") == "vote_stands"
    assert not table.type("I didn't vote").said


def test_the_way_to_object_is_told_once():
    table = voting().type("no")
    assert "tell me now" in table.said
    assert "tell me now" not in table.type("tom accuses simon", "yes", "no").said


def test_in_french():
    table = agent_trouble(lang="fr").start_clock().type("céline accuse simon", "oui", "non")
    assert table.type("j'ai rien dit").said == (
        "Le vote contre Simon est rouvert. Nicolas, êtes-vous d'accord ?"
    )


def test_a_no_from_the_middle_of_talk_is_asked_for_again():
    overheard = replace(No(), amid_talk=True)
    table = voting().do(overheard)
    assert table.said == "I heard a no, but I am not sure whose. Étienne, your vote?"
    assert table.do(replace(Yes(), amid_talk=True)).asked == ("vote", "Margaux")
    assert table.do(overheard).asked == ("vote", "Margaux")
    assert "The vote fails" in table.type("oh come on").do(overheard).said


def test_same_is_the_last_vote():
    assert "Étienne" in voting().type("same").state.phase.in_favour
    assert voting(spies=2).type("no", "same").asked == (None, None)
    table = naming().type("nicolas")
    assert table.refused("same") == "self_named"
    assert table.type("céline", "same").state.phase.named["Étienne"] == "Céline"


def test_a_voter_takes_theirs_back_and_the_accusation_stays():
    table = voting().type("I retract my vote")
    assert table.type("nicolas").asked == ("vote", "Nicolas")
    assert voting().type("that wasn't Nicolas").asked == ("vote", "Nicolas")
    assert voting().refused("that wasn't Céline") == "accuser_agrees"
    assert naming().type("I didn't vote").asked == ("suspect", "Céline")


def test_me_and_another_are_two_votes():
    table = voting().type("me and Tom both say yes")
    assert table.state.phase.voters == ("Margaux",)
    table = naming().type("Étienne and I say Nicolas")
    assert table.state.phase.named == {"Céline": "Simon", "Simon": "Nicolas", "Étienne": "Nicolas"}


def test_a_show_of_hands_is_counted_down_and_asked_about_once():
    table = voting().type("a show of hands")
    assert "One. Two. Three!" in table.said and table.asked == ("vote", None)
    assert "Everyone is against Simon" in table.type("yes").said
    table = voting().type("a show of hands", "no")
    assert "The vote fails" in table.said
    assert table.type("redo the vote").asked == ("vote", "Étienne")


def test_a_tap_during_a_show_of_hands_is_only_its_owners():
    table = voting().type("a show of hands").tap("Tom", "yes")
    assert table.state.phase.voters == ("Étienne", "Margaux")


def test_at_time_up_everyone_points():
    debating = agent_trouble().start_clock().wait(480)
    assert "Everyone is against Simon" in debating.type("count us down", "simon").said
    assert "You do not all agree" in naming().type("count us down", "no").said


def test_it_remembers_who_voted_and_who_accused_until_the_next_deal():
    table = voting().type("no", "game master, who voted no")
    assert "Saying no: Étienne. Saying yes: Céline and Nicolas." in table.said
    table.type("i am the spy", "simon", "the zoo", "yes", "the zoo")
    assert "Saying no: Étienne." in table.type("who voted no").said
    assert "Céline accused Simon." in table.type("whom did Céline accuse").said
    assert "Tom has accused nobody." in table.type("whom did Tom accuse").said


def test_why_four_points_is_answered_with_the_points():
    table = naming().type("we all say Simon", "yes", "nicolas", "the zoo", "why four points")
    assert "two for winning, and two more because you all named an agent" in table.said
