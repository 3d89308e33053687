import pytest

from gm.core.commands import Ready
from gm.games.agent_trouble.commands import QuestionIdea
from tests.helpers.typist import SIX, agent_trouble

GUESS = ("I am the spy", "Simon", "the bank", "yes")


def kinds(table, name):
    return [one["kind"] for one in table.events(name)]


def test_the_lesson_comes_in_short_parts_and_ready_alone_leads_to_the_game():
    table = agent_trouble(explain=True, deal="phones").start_clock()
    assert kinds(table, "lesson") == ["cards", "questions", "endings", "practice"]
    assert max(len(line.text.split()) for line in table.lines) < 45
    assert (table.state.round, table.left, table.state.practice) == (1, 480, ())


def test_the_lesson_can_be_skipped_or_asked_for():
    table = agent_trouble(explain=True).type("skip")
    assert "To begin" in table.said
    assert "same location" in table.type("we have never played").said


def test_each_thing_is_explained_once_and_only_to_newcomers():
    def two_rounds(explain):
        table = agent_trouble(explain=explain, deal="phones")
        for _ in range(2):
            table.start_clock().type("I accuse Simon", "Céline", "no", *GUESS)
        return kinds(table, "explained")

    assert two_rounds(explain=True) == ["talk", "vote", "objection", "guess", "scores"]
    assert two_rounds(explain=False) == ["objection"]


@pytest.mark.parametrize("deal", ["phones", "cards"])
def test_a_practice_round_is_short_and_uses_up_nothing(deal):
    table = agent_trouble(explain=True, deal=deal).type("ready", "ready", "ready", "yes")
    few = table.start_clock().state.unplayed
    assert (len(few), table.left) == (6, 180)
    assert deal == "cards" or table.state.secret.location in few
    place = few[0].replace("_", " ")
    table.type("I am the spy", "Simon", place, "yes", *[place] * (deal == "cards"))
    assert "nobody scores" in table.said
    state = table.start_clock().state
    assert (state.round, state.dealer, len(state.unplayed), table.left) == (1, "Céline", 30, 480)
    assert not any(state.scores.values()) and not table.events("round_ended")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_idea_comes_twice_in_an_evening(lang):
    answers, ideas = {}, []
    for count in (20, 50):
        table = agent_trouble(lang=lang, **answers).start_clock()
        for _ in range(count):
            table.do(QuestionIdea())
        ideas += [one["text"] for one in table.events("idea")]
        answers = table.host.play.game.carried_over(table.state, answers)
    assert len(set(ideas)) == len(ideas) >= 60
    assert kinds(table, "refused")[-1] == "no_idea_left"


def test_an_idea_does_not_put_an_earlier_step_beyond_undoing():
    table = agent_trouble().start_clock().type("I accuse Simon", "Nicolas", "no")
    table.do(QuestionIdea()).type("game master, undo", "game master, undo")
    assert table.asked[0] == "vote"


def test_an_idea_owes_nothing_to_the_seed():
    tables = [agent_trouble(seed=seed, deal="phones").start_clock() for seed in range(4)]
    [idea] = {table.type("game master, give me a question idea").said for table in tables}
    assert idea.endswith("?")


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "what does the spy do?", "does not know the location"),
        ("en", "can I lie?", "answer as you like"),
        ("en", "how long is a round?", "8 minutes"),
        ("fr", "il fait quoi, l'espion ?", "ne connaît pas le lieu"),
        ("fr", "on a le droit de mentir ?", "on répond ce qu'on veut"),
        ("fr", "ça dure combien de temps, une manche ?", "8 minutes"),
    ],
)
def test_a_newcomers_questions(lang, text, answer):
    wake = {"en": "game master", "fr": "maître du jeu"}[lang]
    assert answer in agent_trouble(lang=lang).start_clock().type(f"{wake}, {text}").said


def test_the_dealer_is_told_what_to_do_with_the_box():
    table = agent_trouble(played=["zoo"])
    assert "Leave out the bags that you have played. Zoo." in table.said
    assert "Take 4 cards from the top" in table.type("ready").said
    assert "come up before" in table.start_clock().type(*GUESS, "the zoo").said
    assert table.type("ready").said.startswith("Set the used bag aside.")
    assert "Take 5 cards" in agent_trouble(SIX, spies=2).type("ready").said


def test_the_shiftiest_player_deals_first():
    for player in ("Simon", "Nicolas"):
        table = agent_trouble(lang="fr", first=None)
        assert "le plus louche" in table.said
        table.type(f"c'est {player} qui a l'air le plus louche", "prêt")
        assert f"{player}, prenez un sachet" in table.said


def test_two_ready_questions_in_a_row_never_share_a_button():
    table, labels = agent_trouble(explain=True, deal="phones"), []
    while table.asked[0] == "ready":
        labels += [one.label for one in table.screen.choices("Simon") if one.kind is Ready]
        table.do(Ready())
    assert len(set(labels)) == len(labels) == 6
