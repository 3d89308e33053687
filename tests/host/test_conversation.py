"""The rules of the conversation, which are the same for every game."""

from dataclasses import replace

import pytest

from gm.core.commands import Brief, Faster, Pause, Quieter
from gm.language.meaning import Unsure
from gm.language.understanding import understand
from gm.settings import Memory, Preferences
from tests.helpers.typist import SIX, agent_trouble


@pytest.fixture
def table():
    return agent_trouble().start_clock()


@pytest.mark.parametrize(
    "talk",
    [
        *("I'm not the spy", "I accuse Simon of nothing", "If I accuse Simon, will you vote?"),
        *("yes", "Simon", "repeat", "help", "undo", "the submarine", "I accuse Gertrude"),
    ],
)
def test_table_talk_gets_silence(table, talk):
    assert not table.type(talk).last


def test_everyday_words_need_the_wake_phrase_only_in_free_talk(table):
    assert "You can say" in table.type("game master, help").said
    assert "Say one name" in table.type("I accuse Simon", "help").said


def test_the_wake_phrase_alone_holds_for_a_few_seconds(table):
    assert "You can say" in table.type("game master").wait(3).type("help").said
    assert not table.type("game master").wait(9).type("help").last


def test_wake_always():
    table = agent_trouble(always_wake=True).start_clock()
    assert not table.type("I accuse Simon").last
    assert table.type("game master, I accuse Simon", "Nicolas").asked[0] == "vote"


def test_an_unanswered_accusation_lapses_and_costs_nothing(table):
    table.wait(50).type("I accuse Simon").wait(10)
    assert (table.asked, table.left, table.state.accusers) == ((None, None), 430, frozenset())


def test_me_gets_your_name(table):
    assert table.type("I accuse Simon", "me").said == "Your name?"


def test_the_clock_is_announced_on_its_marks(table):
    assert table.wait(480).said == (
        "Half time. 4 minutes left. 2 minutes left. 1 minute left. 30 seconds left. "
        "Time is up! Talk it over. When you want to name your suspects, say ready."
    )


def test_pause_and_resume(table):
    table.wait(30).type("pause the game").wait(1000).type("resume the game").wait(15)
    assert table.type("how much time is left").said == "7 minutes 15 seconds left."


def test_undo_says_which_step(table):
    table.type("I accuse Simon", "Nicolas", "yes", "undo")
    assert table.said.startswith("Undone: the vote from Étienne.")
    assert table.asked == ("vote", "Étienne")


def test_undo_stops_at_a_secret_but_a_score_can_be_corrected():
    table = agent_trouble(deal="screen").start_clock()
    table.type("I accuse Simon", "Nicolas", "yes", "yes", "yes")
    assert table.refused("game master, undo") == "nothing_to_undo"
    assert table.type("game master, Simon has 9 points").screen.scores["Simon"] == 9


def test_annule_cancels_what_is_pending_and_otherwise_undoes():
    table = agent_trouble(lang="fr").start_clock()
    assert table.type("j'accuse Simon", "annule").asked == (None, None)
    table.type("mets le jeu en pause", "maître du jeu, annule")
    assert not table.state.paused


def test_a_card_is_shown_again_only_to_its_owner_with_the_clock_stopped():
    table = agent_trouble(deal="earphone").start_clock()
    table.type("repeat my card", "Simon")
    assert not any(line.event.to for line in table.last)
    assert {line.event.to for line in table.wait(60).type("ready").last} == {"Simon", None}
    assert {line.event.to for line in table.type("the list").last} == {"Simon", None}
    assert table.left == 480


def test_names_are_never_read_as_templates():
    table = agent_trouble(("{dealer}", "<b>Bob</b>", "$(reboot) %s"))
    assert "{dealer}, <b>Bob</b> and $(reboot) %s" in table.said


@pytest.mark.parametrize("name", ["Jean-Noël", "Marie Claire", "D'Artagnan", "Дмитрий", "李明"])
def test_any_name_can_be_accused(name):
    table = agent_trouble(("Ann", "Bob", name)).start_clock()
    assert table.type(f"I accuse {name}").state.phase.accused == name


def test_changes_of_voice_are_remembered():
    preferences = Preferences.load({}, Memory())
    assert all(preferences.adjust(change) for change in (Faster(), Quieter(), Brief()))
    later = Preferences.load({}, Memory())
    assert (later.speed, later.volume, later.narration) == (1.2, 0.4, "brief")
    assert Preferences.load({"speed": 2.0}, Memory()).speed == 2.0


def test_a_name_can_be_given_a_pronunciation():
    preferences = Preferences(pronunciations={"Niamh": "Neev"})
    assert preferences.pronounce("Niamh accuses Niamhy.") == "Neev accuses Niamhy."


def test_stop_needs_no_wake_phrase_while_it_speaks(table):
    listening = table.host.listening(0)
    assert understand("stop", listening) is None
    assert understand("stop", replace(listening, speaking=True)).command.key == "stop"


def test_declining_to_void_does_not_sound_like_voiding():
    table = agent_trouble(lang="fr").start_clock().type("annule la manche", "non")
    assert table.said == "Alors, rien ne change."
    assert "Il reste une minute." in table.wait(420).type("il reste combien de temps").said


def test_who_was_the_spy_takes_a_whole_sentence(table):
    table.type("Nicolas accuses Simon", "yes", "yes", "yes", "yes", "Simon was the spy")
    assert table.asked[0] == "true_location"


@pytest.mark.parametrize(
    ("lang", "accusation", "text"),
    [
        ("en", "I accuse Simon", "the spy was Nicolas"),
        ("en", "I accuse Simon", "Nicolas was the spy"),
        ("fr", "j'accuse Simon", "l'espion c'était Nicolas"),
        ("fr", "j'accuse Simon", "Nicolas était l'espion"),
    ],
)
def test_naming_the_spy_keeps_its_released_intent_and_names_no_accuser(lang, accusation, text):
    table = agent_trouble(lang=lang).start_clock().type(accusation)
    assert understand(text, table.host.listening(0)).command.key == "correct_spy"
    assert table.refused(text) == "not_now"


def test_naming_the_spy_answers_whom_and_the_call_for_the_other_spy():
    table = agent_trouble(SIX, spies=2).start_clock().type("I accuse", "the spy is Simon")
    assert table.asked == ("accuser", None)
    table.type("cancel", "I am the spy", "Simon", "the bank", "yes", "the spy is Tom")
    assert table.asked == ("guess", "Tom")


@pytest.mark.parametrize("request_", ["quit the game", "void the round"])
@pytest.mark.parametrize("dropped", ["declined", "lapsed"])
def test_what_was_dropped_in_a_vote_is_not_brought_back_by_the_voter(request_, dropped):
    table = agent_trouble().start_clock().type("I accuse Simon", "Céline", request_)
    table.type("no") if dropped == "declined" else table.wait(11)
    table.wait(300).type("I said yes")
    assert table.asked == ("vote", "Étienne")
    assert not table.events("round_voided") and not table.events("game_ended")


def test_what_has_lapsed_in_free_talk_stays_dropped():
    table = agent_trouble().start_clock().type("quit the game").wait(11).type("sorry, I meant yes")
    assert not table.events("game_ended")


def test_an_offer_does_not_make_late_what_a_player_had_begun_to_say(table):
    turn = table.host.turn
    table.host.hear(Unsure((Pause(),)), table.now)
    assert (table.host.question.name, table.host.turn) == ("follow_up", turn)
    assert table.type("yes").host.turn > turn
