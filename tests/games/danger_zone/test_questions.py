"""What the mission answers, and that the open question survives it."""

import pytest

from gm.files import read_yaml
from gm.games.danger_zone.questions import TOPICS
from gm.games.danger_zone.rules.objectives import POINTS
from gm.language.understanding import understand
from tests.helpers.missions import DELIVER, NOTHING, SEND, mission, with_the_vip
from tests.helpers.typist import danger_zone, setting_up

ASKED = {
    "options_here": (
        "what can I do here?|what are my options|is there anything to do in this room",
        "qu'est-ce que je peux faire ici ?|je peux faire quoi|à quoi sert cette salle",
    ),
    "still_needed": (
        "what does each objective still need?|what's left to do|what do I need for the data",
        "qu'est-ce qu'il me manque ?|où en sont les objectifs|il faut quoi pour les documents",
    ),
    "where_agents": ("where is everybody?|who's where", "où est tout le monde ?|qui est où"),
    "alert_level": ("how high is the alert?", "on en est à combien d'alerte ?"),
    "fights": (
        "how do fights work?|what happens if I lose a fight|can I use combat items",
        "comment marchent les combats ?|il se passe quoi si je perds|comment on se bat",
    ),
    "guards": (
        "how do the guards work?|when does a guard come|do guards move",
        "explique-moi les gardes|quand est-ce qu'un garde arrive|les gardes, ça marche comment",
    ),
    "alerts": ("when do we draw an alert card?", "quand est-ce qu'on tire une carte alerte ?"),
    "objective_cards": ("how do I get an objective?", "comment on trouve un objectif ?"),
    "actions": ("how many actions do I get?", "on a combien d'actions par tour ?"),
    "meetings": ("what happens when we meet?", "que se passe-t-il si on se croise ?"),
    "ending": ("how does the game end?", "quand est-ce que la partie se termine ?"),
    "difficulty": (
        "what's dynamic?|what does expert mean|explain the difficulty",
        "c'est quoi dynamique ?|expert, ça veut dire quoi|explique la difficulté",
    ),
    "vip": ("how does the VIP work?|how do I escort the VIP", "comment on escorte le VIP ?"),
    "codes": ("how does decoding work?", "c'est quoi la règle pour les codes ?"),
    "data": ("how do I send the data?", "comment j'envoie les données ?"),
    "documents": ("how do I deliver the documents?", "comment livrer les documents ?"),
}
WAKE = {"en": "game master", "fr": "maître du jeu"}
# From the briefing to a confirmation, by way of each kind of question.
MOMENTS = {
    "en": "skip|ready|five, radio|I move to the radio room|I lose|the tunnel|quit the game",
    "fr": "passe|oui|cinq, radio|je vais à la radio|j'ai perdu|le tunnel|quitte la partie",
}


@pytest.mark.parametrize("lang", WAKE)
def test_questions_are_understood_in_everyday_words(lang):
    listening = danger_zone(lang).start_clock().host.listening(0)
    for meant, phrasings in ASKED.items():
        for text in phrasings[lang == "fr"].split("|"):
            intent = understand(f"{WAKE[lang]}, {text}", listening).command
            assert intent.slots.get("topic", intent.key) == meant, text


@pytest.mark.parametrize("lang", WAKE)
def test_every_question_is_answered_at_any_point_and_changes_nothing(lang):
    table = danger_zone(lang)
    for sentence in MOMENTS[lang].split("|"):
        before = table.type(f"{WAKE[lang]}, {sentence}").state, table.asked
        for phrasings in ASKED.values():
            table.type(f"{WAKE[lang]}, {phrasings[lang == 'fr'].split('|')[0]}")
            assert table.last[0].event.name not in ("refused", "ask", "not_understood", "offer")
            assert (table.state, table.asked) == before
    assert table.asked[0] == "confirm"


@pytest.mark.parametrize("text", ["how do fights work", "what can I do", "what do I need"])
def test_a_question_for_a_neighbour_gets_no_answer(text):
    assert not mission().type(text).last


@pytest.mark.parametrize(
    ("sentences", "answer"),
    [
        ((), "activate the room or start decoding"),
        (("I move to the ballroom",), "no action"),
        (DELIVER[:3], "was the activation. On the helipad, the next action could be to"),
        (("I move to the computer room",), "fight the guard"),
    ],
)
def test_what_can_be_done_here(sentences, answer):
    assert answer in mission("five, computer").type(*sentences, "what can I do here").said


def test_a_helicopter_that_has_come_is_not_offered():
    assert (
        "helicopter" not in mission().type(*DELIVER[:2], "what can I do here").said.split(". ")[1]
    )


@pytest.mark.parametrize("lang", WAKE)
def test_each_rule_has_its_own_answer_and_can_be_asked_for_aloud(lang):
    table = danger_zone(lang)
    assert len({table.tap(None, "explain", topic=one).last[0].text for one in TOPICS}) == len(
        TOPICS
    )
    assert set(read_yaml(f"grammars/{lang}/danger-zone.yaml")["lists"]["topic"]) == set(TOPICS)


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "game master, explain wounds", "Lay your pawn on its side"),
        ("en", "game master, explain the guards", "alert level 4"),
        ("en", "game master, how do I win", "seven points"),
        ("fr", "maître du jeu, explique les escortes", "une seule salle"),
    ],
)
def test_the_set_up_answers_about_the_rules(lang, text, answer):
    table = setting_up(lang, game="danger-zone", difficulty="expert")
    asked = table.asked
    assert answer in table.type(text).said and table.asked == asked


@pytest.mark.parametrize("lang", WAKE)
def test_a_latecomer_is_briefed_in_under_fifty_words(lang):
    said = danger_zone(lang).tap(None, "brief_newcomer").last[0].text
    assert "VIP" in said and len(said.split()) < 50


def test_winning_and_the_next_guard_are_told_as_what_is_missing():
    table = mission("two, radio").type(*DELIVER)
    assert "seven points to win. Céline has 2, and needs 5" in table.tap(None, "still_needed").said
    assert "That is 3 away" in table.type("how close is the next guard").said


def needs(table):
    table.type("what do the objectives still need")
    return [line.event.fields["kind"] for line in table.last if line.event.name == "needs"]


def test_what_the_objectives_need_follows_the_board():
    assert needs(mission()) == ["vip_file", "microfilm", "token", "helicopter"]
    table = with_the_vip().type("I call the helicopter", NOTHING, *SEND[:3], "I start decoding")
    assert needs(table) == ["reach_vip", "decoding", "floppy", "secrets"]
    assert needs(table.type("I move to the ballroom"))[0] == "escort"
    assert needs(table.type("I escort the VIP to my hideout"))[0] == "vip_gone"


@pytest.mark.parametrize("objective", POINTS)
def test_an_objective_is_explained_by_itself(objective):
    [line] = mission().type(f"game master, explain the {objective}").last
    assert line.event.fields["kind"] == objective


@pytest.mark.parametrize(("level", "answer"), [("expert", "level 4"), ("dynamic", "threshold")])
def test_the_rule_for_guards_is_that_of_the_difficulty(level, answer):
    assert answer in danger_zone(difficulty=level).type("explain the guards").said


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "how many points is the VIP worth", "worth three points"),
        ("en", "how do I get the codes", "Start decoding"),
        ("fr", "combien de points vaut le VIP", "vaut trois points"),
        ("en", "is Simon still playing", "Céline and Simon"),
        ("fr", "est-ce que Simon est dans la partie", "Céline et Simon"),
    ],
)
def test_a_question_may_name_one_objective_or_one_player(lang, text, answer):
    assert answer in danger_zone(lang).type(f"{WAKE[lang]}, {text}").said


def test_the_alert_level_stands_until_the_guard_has_found_a_room():
    table = mission("five, tunnel")
    assert table.screen.scene.headline.fields["level"] == 5
    assert "Alert level 5" in table.type("game master, how high is the alert?").said


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "what does Simon still need?"),
        ("en", "what does Simon need for the data"),
        ("en", "what can Simon do"),
        ("fr", "qu'est-ce qu'il manque à Simon ?"),
        ("fr", "que manque-t-il à Simon pour les données"),
        ("fr", "que peut faire Simon ?"),
    ],
)
def test_a_question_about_the_waiting_agent_is_answered_for_them(lang, text):
    said = danger_zone(lang, alerts="virtual").start_clock().type(f"{WAKE[lang]}, {text}").said
    assert "Simon" in said and "tunnel" in said and "Céline" not in said
