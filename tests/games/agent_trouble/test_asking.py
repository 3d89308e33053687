"""What a blind player, or a new one, asks."""

import pytest

from gm import catalog
from gm.games.agent_trouble.commands import AboutRule, EndAfter, QuestionIdea
from gm.host.play import Play
from gm.settings import Preferences
from tests.helpers.typist import FOUR, Typist, agent_trouble, danger_zone, setting_up


def test_who_sits_where():
    table = agent_trouble().start_clock().type("game master, who is next to me", "céline")
    assert table.said == "Simon is on Céline's left, and Étienne on the right."
    assert "Nicolas is on Simon's left" in table.tap("Simon", "neighbours").said
    assert (
        "Céline, Simon, Nicolas and Étienne." in table.type("game master, how are we seated").said
    )


def test_it_follows_the_questions_and_keeps_only_names():
    table = agent_trouble().start_clock()
    assert table.type("game master, whose turn is it").said.startswith("I don't know")
    table.type("Simon, is it hot here?", "A bit. I think Nicolas looks nervous.")
    assert "Céline asked Simon" in table.type("game master, who asked that").said
    table.type("What are you wearing, Étienne?")
    assert "I heard, it is Étienne's turn" in table.type("game master, whose turn is it").said
    assert "Simon asked Étienne" in table.type("game master, who asked that").said
    assert "for Céline or Nicolas." in table.type("game master, who hasn't been asked").said
    table.type("void the round", "yes").start_clock()
    assert table.type("game master, whose turn is it").said.startswith("I don't know")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_rule_has_an_answer_in_the_set_up_the_lesson_and_a_vote(lang):
    tables = (setting_up(lang, game="agent-trouble", players=FOUR),)
    tables += (agent_trouble(lang=lang, explain=True),)
    tables += (agent_trouble(lang=lang).start_clock().tap("Céline", "accuse", accused="Simon"),)
    book = tables[-1].host.listening(0).grammar.book
    for rule in AboutRule.__subclasses__():
        question = f"{book.wake[-1]} {book.patterns(rule.key)[0].parts[0]}"
        answers = {table.type(question).last[0].text for table in tables}
        assert len(answers) == 1 and tables[-1].last[0].event.name == "rule", question


def test_so_has_one_that_comes_before_a_game_is_chosen():
    assert setting_up().type("does the spy know").said.startswith("Yes. The spy's card says spy")


@pytest.mark.parametrize(
    ("lang", "request_"), [("en", "the rules in short"), ("fr", "les règles en bref")]
)
def test_a_latecomer_is_briefed_in_twenty_seconds(lang, request_):
    table = agent_trouble(lang=lang).type(request_)
    assert table.last[0].event.name == "briefing" and 30 < len(table.last[0].text.split()) <= 55


def test_time_is_taken_off_down_to_zero_which_is_time_up():
    table = agent_trouble().start_clock().wait(30).type("game master, take two minutes off")
    assert table.left == 330 and "That leaves 5 minutes 30 seconds" in table.said
    assert table.type("game master, undo").left == 450
    table.type("game master, take ten minutes off")
    assert table.asked == ("confirm", None) and table.left == 450
    assert "Time is up" in table.type("yes").said and table.left == 0
    assert table.type("undo").left == 450


def test_one_more_and_we_stop():
    table = agent_trouble().start_clock()
    assert table.do(EndAfter()).state.rounds == 2
    table = agent_trouble().start_clock().type("i am the spy", "simon", "the zoo", "yes", "the zoo")
    assert table.type("one more and we stop").state.rounds == 2


def test_the_volume_is_set_to_a_level_and_the_speed_back_to_normal():
    preferences = Preferences(speed=2.1)
    table = Typist(danger_zone().host.play, preferences=preferences)
    assert table.type("game master, volume ten") and preferences.volume == 1
    assert table.type("game master, volume fifty") and preferences.volume == 0.25
    assert table.type("game master, normal speed") and preferences.speed == 1


def test_evenings_begin_with_different_ideas_whatever_the_deal():
    def first_idea(whim, seed):
        answers = {"game": "agent-trouble", "players": FOUR, "deal": "phones", "whim": whim}
        table = Typist(Play(catalog.create(answers, "en"), seed)).start_clock()
        return table.do(QuestionIdea()).events("idea")[0]["text"]

    assert len({first_idea(whim, 1) for whim in range(10)}) > 5
    assert len({first_idea(1, seed) for seed in range(10)}) == 1
