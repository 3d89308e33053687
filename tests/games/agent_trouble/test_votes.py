"""Votes in any order, for a named player or for the table, and nothing asked twice."""

import pytest

from gm.core.ballots import VotesNo
from gm.core.commands import Yes
from gm.language.meaning import Unsure
from tests.helpers.typist import agent_trouble

EIGHT = ("Ann", "Bob", "Cy", "Dee", "Eve", "Felix", "Gus", "Hannah")
ACCUSE = {"en": "I accuse Bob", "fr": "j'accuse Bob"}


def playing(lang="en", **answers):
    return agent_trouble(EIGHT, lang, **answers).start_clock()


def voting(lang="en", **answers):
    """Ann accuses Bob, and Cy is asked."""
    return playing(lang, **answers).type(ACCUSE[lang], "Ann")


def naming(lang="en", **answers):
    return playing(lang, **answers).wait(480).start_clock()


def votes(table):
    return [(one["kind"], one["voter"]) for one in table.events("voted")]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        *(("en", text) for text in ("we all agree", "everyone but Bob", "we all say Bob")),
        *(("fr", text) for text in ("on est tous d'accord", "à l'unanimité")),
    ],
)
def test_the_table_agrees_at_once_and_the_verdict_is_still_confirmed(lang, text):
    table = voting(lang).type(text)
    assert table.asked == ("confirm", None)
    assert not table.events("cards_up")


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", "Dee votes no"),
        ("en", "everyone but Dee"),
        ("en", "we all agree except Dee"),
        ("en", "I agree but Dee doesn't"),
        ("en", "we don't all agree/Dee"),
        ("fr", "Dee vote non"),
        ("fr", "Dee n'est pas d'accord"),
        ("fr", "tout le monde sauf Dee"),
    ],
)
def test_a_no_is_the_named_players_and_never_that_of_whoever_was_asked(lang, texts):
    table = voting(lang).type(*texts.split("/"))
    assert (votes(table), table.asked) == ([("no", "Dee")], (None, None))


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "come on Dee, just say yes"), ("en", "Dee, vote no"), ("fr", "allez Dee, vote oui")],
)
def test_urging_a_neighbour_is_no_vote(lang, text):
    assert not votes(voting(lang).type(text))


def test_a_bare_answer_is_the_asked_players_and_nobody_is_asked_twice():
    table = voting().type("Dee and Eve agree")
    assert table.asked == ("vote", "Cy")
    assert table.type("yes").asked == ("vote", "Felix")
    assert table.refused("same as Hannah") == "has_not_voted"
    assert table.refused("Bob votes no") == "accused_cannot_vote"
    assert table.type("same as Dee").asked == ("vote", "Gus")
    assert votes(table) == [("yes", "Cy"), ("yes", "Felix")]


def test_with_two_spies_one_exception_is_let_pass_and_a_vote_can_change_at_the_verdict():
    table = voting(spies=2).type("everyone but Dee")
    assert table.said.endswith("All but one are against Bob. Is that final?")
    assert "Everyone is against Bob" in table.type("Dee changes her vote").said
    assert table.type("Eve and Gus vote no").asked == (None, None)
    assert table.type("game master, undo").asked == ("confirm", None)


def test_a_large_table_is_told_once_that_it_can_answer_together():
    table = voting().type("no", "I accuse Cy", "Bob")
    assert table.events("explained") == [{"kind": "vote_together"}, {"kind": "objection"}]
    assert not agent_trouble().start_clock().type("I accuse Simon", "Céline").events("explained")


def test_phones_vote_in_any_order_and_each_for_its_owner():
    table = voting(deal="phones")
    for voter in reversed(EIGHT[2:]):
        assert Yes in [choice.kind for choice in table.screen.choices(voter)]
        table.tap(voter, "yes")
    assert votes(table) == [("yes", voter) for voter in reversed(EIGHT[2:])]
    assert table.asked == ("confirm", None)

    table = naming(deal="phones").tap("Gus", "player", player="Cy")
    assert (table.asked, table.state.phase.named) == (("suspect", "Ann"), {"Gus": "Cy"})
    table.tap("Gus", "all_name", suspect="Bob").tap("Eve", "change_vote", player="Gus")
    assert table.state.phase.named == {"Gus": "Cy"}
    table.tap("Gus", "change_vote", player="Gus").tap("Gus", "player", player="Dee")
    assert table.state.phase.named == {"Gus": "Dee"}


@pytest.mark.parametrize(
    ("lang", "together", "change"),
    [
        ("en", "we all say Bob", "Dee changes her vote to Cy"),
        ("en", "we all say Bob", "I want to change my vote/Dee/Cy"),
        ("fr", "on dit tous Bob", "Dee change son vote pour Cy"),
    ],
)
def test_all_name_one_suspect_and_one_changes_their_vote(lang, together, change):
    table = naming(lang).type(together)
    assert (table.asked, table.host.question.candidate) == (("confirm", None), "Bob")
    table.type(*change.split("/"))
    assert table.asked == ("confirm", None)
    assert table.state.phase.named == dict.fromkeys(EIGHT, "Bob") | {"Dee": "Cy", "Bob": None}


def test_in_turn_every_player_is_asked_even_the_last_whom_all_have_named():
    assert naming().type(*["Hannah"] * 7).asked == ("suspect", "Hannah")


@pytest.mark.parametrize(
    ("deal", "wait", "texts"),
    [
        ("cards", 0, "I accuse Bob/Ann/we all agree/yes/it was Bob, at the beach"),
        ("phones", 0, "I accuse Bob/Ann/we all agree/yes"),
        ("cards", 480, "ready/we all say Bob/yes/it was Bob, at the beach"),
        ("phones", 480, "ready/we all say Bob/yes"),
        ("phones", 480, "we all say Bob/yes"),
    ],
)
def test_how_little_eight_players_must_say_to_end_a_round(deal, wait, texts):
    assert playing(deal=deal).wait(wait).type(*texts.split("/")).events("round_ended")


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "game master, let's vote now"), ("fr", "maître du jeu, on passe au vote")],
)
def test_the_table_can_end_the_talk_early(lang, text):
    table = playing(lang).wait(60).type(text)
    assert table.asked == ("confirm", None)
    assert table.do(Yes()).asked == ("ready", None)
    assert table.start_clock().asked == ("suspect", "Ann")


@pytest.mark.parametrize(
    ("lang", "claim", "change"),
    [
        ("en", "you got me, I'm the spy, is it the casino?", "no wait, the bank"),
        ("fr", "vous m'avez eu, je suis l'espion, c'est le casino ?", "non attends, la banque"),
    ],
)
def test_a_guess_is_kept_from_the_claim_and_changed_at_its_confirmation(lang, claim, change):
    table = playing(lang).type(claim, "Bob")
    assert (table.asked, table.state.phase.location) == (("confirm", "Bob"), "casino")
    assert table.events("claimed") == [{"player": "Bob"}]
    table.type(change)
    assert (table.asked, table.state.phase.location) == (("confirm", "Bob"), "bank")


@pytest.mark.parametrize(
    ("lang", "claim"),
    [
        ("en", "I'm revealing myself, I'm the spy, I say the bank"),
        ("en", "I'm the spy and I'm going with the bank"),
        ("fr", "je me dévoile, c'est moi l'espion, je dis la banque"),
        ("fr", "je suis l'espion, je dirais la banque"),
    ],
)
def test_a_claim_keeps_its_guess_however_it_is_put(lang, claim):
    assert playing(lang).type(claim, "Bob").state.phase.location == "bank"


def test_a_claim_stands_when_its_guess_is_ambiguous():
    assert playing().type("I'm the spy and we're at the station", "Bob").asked == ("guess", "Bob")


def test_with_the_box_the_spy_can_be_put_right():
    table = voting("fr").type("on est tous d'accord", "oui", "Bob", "ah mince, c'était Cy", "plage")
    assert table.events("round_ended")[0]["spy"] == "Cy"


def test_a_pause_ends_with_no_wake_phrase_but_not_on_table_talk():
    table = playing("fr")
    assert table.type("mets le jeu en pause", "vas-y", "je suis là").state.paused
    for text in ("C'est bon, on reprend", "on reprend"):
        assert not table.type("mets le jeu en pause", text).state.paused


def test_a_doubtful_vote_for_nobody_in_particular_gets_a_question_that_has_words():
    table = voting().do(Unsure((VotesNo(),)))
    assert table.said.endswith("?")
    assert votes(table.type("Dee")) == [("no", "Dee")]
