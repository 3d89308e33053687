"""People come and go, the game is made longer or shorter, and questions are asked."""

import pytest

from gm.catalog.samples import listening_for
from gm.language.meaning import Heard
from gm.language.understanding import understand
from tests.helpers.typist import FOUR, SIX, TWELVE, Typist, agent_trouble


def talking(players=FOUR, **answers):
    return agent_trouble(players, **{"deal": "phones", **answers}).start_clock()


def agents(table):
    return [one for one in table.state.players if one not in table.state.secret.spies]


def test_a_newcomer_sits_last_and_is_dealt_in_at_the_next_round():
    table = talking().wait(10).type("game master, Patrick is joining us")
    assert table.asked == ("confirm", None)
    assert table.type("yes").state.players == (*FOUR, "Patrick")
    assert (table.asked, table.left) == ((None, None), 470)
    assert table.refused("I accuse Patrick") == "not_dealt_in"
    table.type("Céline accuses Simon", *["yes"] * 4)
    assert table.events("round_ended")[0]["points"]["Patrick"] == 0
    table.type("ready")
    assert "Patrick" in [line.event.to for line in table.last if line.event.name == "dealt"]


@pytest.mark.parametrize("deal", ["cards", "screen"])
def test_a_newcomer_plays_at_once_if_nobody_has_seen_a_card(deal):
    table = agent_trouble(deal=deal).type("ready", "someone is joining us", "Mary Jane", "yes")
    assert "Mary Jane" in table.state.in_round


def test_a_newcomer_can_be_the_next_spy_though_the_next_deal_was_tried_before():
    def next_spy(seed):
        table = talking(seed=seed).type("void the round", "no")
        table.type("game master, Patrick is joining us", "yes", "void the round", "yes")
        return table.state.secret.spies[0]

    assert "Patrick" in map(next_spy, range(25))


def test_a_vote_goes_on_without_an_agent_who_leaves_even_if_that_is_undone():
    table = talking(SIX, deal="cards").type("Céline accuses Simon", "yes")
    table.type("game master, Nicolas is leaving", "yes")
    assert table.asked == ("leaver_card", None)
    assert table.type("no").asked == ("vote", "Étienne")
    assert table.type("undo", "no").asked == ("vote", "Étienne")


def test_a_leaver_keeps_their_points_and_may_come_back():
    table = talking()
    agent = agents(table)[0]
    table.type(f"game master, give {agent} three points", f"game master, {agent} is leaving", "yes")
    assert agent not in table.state.players and not table.events("round_voided")
    table.type(f"game master, {agent.lower()} is back", "yes")
    assert table.state.players[-1] == agent and table.state.scores[agent] == 3


def test_a_spy_who_leaves_voids_the_round_only_once_it_is_confirmed():
    table = talking()
    [spy] = table.state.secret.spies
    assert table.type(f"game master, {spy} is leaving").said.endswith("Is that right?")
    table.type("yes")
    assert table.events("round_voided") and table.state.round == 1
    assert table.refused("undo") == "nothing_to_undo"


def test_whoever_named_a_leaver_is_asked_again():
    table = talking(SIX, deal="cards").wait(480).type("ready", "Tom", "Céline")
    table.type("game master, Tom is leaving", "yes", "no")
    assert table.asked == ("suspect", "Céline")
    assert table.type("Simon").asked == ("suspect", "Nicolas")


def test_two_players_may_wait_for_a_third_or_end_the_game():
    table = talking(FOUR[:3], deal="cards").type("game master, Simon is leaving", "yes")
    assert table.type("no", "game master, add Patrick", "yes").start_clock().asked == (None, None)
    assert table.type("game master, Patrick is leaving", "yes", "yes").asked is None


def test_a_new_name_takes_over_the_card_the_vote_and_the_score():
    table = talking().type("Céline accuses Simon", "yes")
    card = table.screen.deal.cards["Nicolas"].fields
    table.type("game master, rename Nicolas to Jean-Noël", "yes")
    assert table.asked == ("vote", player := table.state.roster.id_of("Jean-Noël"))
    assert table.screen.deal.cards[player].fields == card
    scores = table.type("game master, what are the scores").said
    assert "Jean-Noël" in scores and "Nicolas" not in scores


def test_several_join_at_once_and_a_close_name_gets_a_warning():
    table = talking().type("game master, Ann, Bob and Cy are joining us", "yes")
    assert table.state.players[-3:] == ("Ann", "Bob", "Cy")
    assert [one["player"] for one in table.events("joined")] == ["Ann", "Bob", "Cy"]
    assert table.said.count("Welcome") == 1
    assert table.type("game master, undo").state.players == FOUR
    table.type("game master, someone is joining us", "Ann and Nicholas")
    assert "sounds much like Nicolas" in table.said
    assert talking(TWELVE[:11]).refused("game master, add Ann and Bob") == "table_is_full"


def test_several_leave_at_once_and_show_their_cards():
    table = talking(SIX, deal="cards").type("Céline accuses Simon", "yes")
    table.type("game master, Nicolas and Tom are leaving", "yes")
    assert table.said.startswith("Nicolas and Tom, show your cards")
    assert table.type("no").asked == ("vote", "Étienne")
    assert [one["player"] for one in table.events("left")] == ["Nicolas", "Tom"]
    everyone = "game master, Céline, Simon, Étienne and Margaux have to go"
    assert table.refused(everyone) == "last_player"


@pytest.mark.parametrize(
    ("lang", "lines"),
    [("en", "Simon is leaving;yes;no, we'll wait"), ("fr", "Simon s'en va;oui;on attend")],
)
def test_a_table_of_two_may_say_that_it_waits(lang, lines):
    assert agent_trouble(FOUR[:3], lang).type(*lines.split(";")).state.phase.waiting


def test_a_large_table_hears_each_score_once():
    table = talking(TWELVE)
    assert table.type("what are the scores").said == "Scores: everyone 0 points."
    table.type(*(f"game master, {name} has 2 points" for name in ("Tom", "Hugo")))
    assert (
        "Tom and Hugo 2 points. Everyone else 0 points." in table.type("what are the scores").said
    )


def test_both_spies_are_named_at_once():
    table = talking(SIX, deal="cards", spies=2).wait(500)
    table.type("ready", *["I don't know"] * 6, "yes")
    assert table.refused("Tom, Simon and Céline") == "spy_count"
    table.type("Tom and Simon", "the bank")
    assert table.events("round_ended")[0]["spies"] == ("Tom", "Simon")


def test_time_and_rounds_are_added_during_a_confirmation_which_still_stands():
    table = talking().type("Céline accuses Simon", "add two minutes", "two more rounds")
    assert table.asked == ("confirm", "Céline")
    assert table.type("yes").asked == ("vote", "Nicolas")
    assert (table.left, table.state.rounds) == (600, 7)


def test_names_that_are_taken_and_full_tables_are_refused():
    assert talking().refused("game master, celine is joining us") == "name_taken"
    assert talking(("Sam 2", *FOUR)).refused("game master, Sam Two is joining us") == "name_taken"
    assert talking(TWELVE).refused("game master, Patrick is joining us") == "table_is_full"
    assert talking(TWELVE[:8], deal="cards").refused("game master, add Patrick") == "bag_is_full"


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Céline sits after Nicolas", "SNCÉ"),
        ("Étienne is now sitting between Nicolas and Simon", "CSÉN"),
        ("Céline and Nicolas swapped seats", "NSCÉ"),
        ("Patrick is joining us, on the right of Simon;yes", "CPSNÉ"),
    ],
)
def test_seats(text, order):
    table = talking().type(*f"game master, {text}".split(";"))
    assert "".join(player[0] for player in table.state.players) == order


def test_abstaining_is_a_no_and_names_nobody():
    table = talking().type("Céline accuses Simon", "yes", "I abstain")
    assert table.asked == (None, None)
    table.wait(480).type("ready", "I abstain", "Céline", "Simon", "Simon", "yes")
    assert table.events("round_ended")[0]["kind"] == "spy_escaped"


def test_added_time_can_be_undone_and_reopens_a_round_whose_time_was_up():
    table = talking().wait(100).type("game master, add two minutes")
    assert table.wait(10).left == 490
    assert table.type("game master, undo").left == 370
    assert table.wait(370).type("add a minute").wait(59).asked == (None, None)
    assert table.wait(1).asked == ("ready", None)


def test_more_rounds_or_fewer():
    table = talking(rounds=1, locations=5).type("game master, one more round")
    assert table.refused("game master, one more round") == "too_few_locations"
    table.type("game master, make this the last round", "Céline accuses Simon", *["yes"] * 4)
    assert table.asked is None


@pytest.mark.parametrize(("right", "points"), [("yes", 4), ("no", 0)])
def test_a_guess_is_scored_though_nobody_can_name_the_location(right, points):
    table = talking(deal="cards").type("I am the spy", "Simon", "I don't know")
    assert table.asked == ("guess", "Simon")
    table.type("the bank", "yes", "I don't know", right)
    assert table.state.scores["Simon"] == points


def test_the_location_may_be_skipped():
    table = talking(deal="cards").type("Céline accuses Simon", *["yes"] * 4, "Simon", "skip")
    assert table.events("round_ended")[0]["location"] is None
    assert "location was" not in table.said and table.state.round == 2


@pytest.mark.parametrize(("count", "spies"), [(8, 1), (9, 2), (12, 2)])
def test_two_spies_from_nine_players(count, spies):
    assert sum(card["spy"] for card in talking(TWELVE[:count]).events("dealt")) == spies


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("Céline accuses Simon;yes;no;yes;yes;yes;yes;Tom;Simon;skip", "201111"),
        ("Céline accuses Nicolas;yes;yes;yes;yes;yes;yes;Simon;Tom;skip", "040004"),
        ("I am the spy;Tom;the bank;yes;Simon;the zoo;yes;the zoo", "040000"),
        ("I am the spy;Tom;the zoo;yes;Simon;the zoo;yes;the zoo", "040004"),
        ("I am the spy;Tom;the bank;yes;Simon;the bank;yes;the zoo", "101110"),
        ("/;ready;Tom;Céline;Tom;Tom;Tom;Simon;yes;Simon;Tom;skip", "111110"),
        ("/;ready;Tom;Céline;Tom;I abstain;Tom;Simon;yes;Simon;Tom;skip", "020002"),
    ],
)
def test_scores_with_two_spies(lines, points):
    table = talking(SIX, deal="cards", spies=2)
    for line in lines.split(";"):
        table.wait(480) if line == "/" else table.type(line)
    [ended] = table.events("round_ended")
    assert set(ended["spies"]) == {"Simon", "Tom"}
    assert "".join(map(str, ended["points"].values())) == points


def test_with_two_spies_the_second_no_ends_the_vote():
    table = talking(SIX, spies=2).type("Céline accuses Simon", "yes", "no", "I abstain")
    assert table.asked == (None, None)


@pytest.mark.parametrize(
    "lines", ["Céline accuses Simon", "Céline accuses Simon;yes;yes", "game master, I accuse"]
)
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many rounds are we playing?", "round 1 of 5"),
        ("who's in the game?", "Céline, Simon, Nicolas and Étienne"),
        ("is the spy allowed to accuse people?", "Yes, the spy may"),
        ("is the submarine on the list?", "has not been played"),
        ("is the hostel a location?", "no location by exactly that name. Here is the nearest."),
        ("is the bench on the list?", "no location by that name"),
    ],
)
def test_a_question_leaves_what_was_open(lines, question, answer):
    table = talking().type(*lines.split(";"))
    before = table.asked, table.state
    assert answer in table.type(f"game master, {question}").said
    assert (table.asked, table.state) == before


def test_repeat_and_the_tally_say_who_is_accused():
    table = talking().type("Céline accuses Simon", "yes", "yes", "repeat")
    assert table.said == "Céline accuses Simon. Yes from Nicolas. Étienne, your vote?"
    assert (
        "yes: Céline and Nicolas. Still to vote: Étienne"
        in table.type("how does the vote stand").said
    )


def test_the_french_list_is_in_french_order():
    said = agent_trouble(lang="fr").type("la liste").said.lower()
    assert said.index("ambassade") < said.index("avion") < said.index("école") < said.index("plage")


SENTENCES = {
    "en": {
        "join Patrick": "Patrick has just arrived and wants to play / can you add Patrick please"
        " / my friend Patrick is joining / deal patrick in / we have a new player, Patrick",
        "join O'Neil": "O'Neil is joining us",
        "join": "someone is joining us / can I join",
        "leave Tom": "Tom has to go / Tom's going home / take Tom out of the game"
        " / Tom left the room / Tom left to catch his train / Tom quit, sadly / we lost Tom"
        " / Tom quit the game / Tom left an hour ago / Tom is leaving, it is late"
        " / Tom has to leave to get his kids",
        "rename Tom Thomas": "call Tom Thomas from now on / change Tom's name to Thomas",
        "add_time 3": "can we have three more minutes / put 3 minutes on the clock",
        "add_time": "give us another minute / we need more time",
        "one_more_round": "let's play another round",
        "last_round": "this is the last round / let's stop after this round",
        "which_round": "what round is it? / how many rounds are left? / is this the last round?",
        "who_deals": "who's dealing?",
        "who_has_accused": "who has already accused?",
        "who_has_accused Tom": "has Tom accused yet? / can Tom accuse again",
        "who_is_accused": "who are we voting on?",
        "vote_status": "who hasn't voted yet?",
        "about_location bank": "have we already played the bank? / was the bank played?",
        "about_unknown_location": "is the aquarium on the list?",
        "rule_accusations": "can I accuse twice? / how many times can we accuse?",
        "rule_guess": "when is the spy allowed to guess?",
        "rule_scoring": "how does scoring work? / how many points does the spy get?",
        "rule_roles": "do I have to play my role?",
        "rule_asking": "can I ask the same person back?",
        "nothing": "nobody is joining us / Patrick is not joining us / Tom isn't leaving"
        " / maybe Patrick is joining us / he is joining us / don't add two minutes"
        " / Tom left the oven on / Tom left his phone / Tom has gone red / Tom quit smoking"
        " / Tom is off his head / Tom has lost / Patrick joined a gym",
    },
    "fr": {
        "join Patrick": "Patrick nous rejoint / ajoute Patrick / y a Patrick qui veut jouer"
        " / Patrick vient d'arriver / Patrick se joint à nous",
        "leave Tom": "Tom doit partir / Tom s'en va / Tom ne joue plus / Tom quitte la partie"
        " / Tom abandonne la partie / Tom quitte la soirée / Tom arrête de jouer"
        " / Tom doit partir chercher sa fille",
        "rename Tom Thomas": "renomme Tom en Thomas / Tom s'appelle maintenant Thomas",
        "move_seat Tom Inès": "Tom s'assoit à gauche d'Inès",
        "swap_seats Tom Inès": "Tom et Inès ont changé de place",
        "add_time 2": "rajoute deux minutes / on peut avoir deux minutes de plus",
        "one_more_round": "on fait encore une manche",
        "last_round": "on s'arrête après cette manche",
        "which_round": "on joue combien de manches ? / on en est à quelle manche ?",
        "who_plays": "qui joue ? / qui est dans la partie ?",
        "who_deals": "c'est qui le donneur ? / qui distribue ?",
        "who_has_accused": "qui a déjà accusé ?",
        "who_is_accused": "on vote contre qui ?",
        "about_location bank": "la banque est sur la liste ? / on a déjà fait la banque ?",
        "rule_spy_accuses": "l'espion a-t-il le droit d'accuser ? / l'espion peut-il accuser ?",
        "rule_accusations": "on peut accuser combien de fois ?",
        "rule_guess": "quand est-ce que l'espion peut deviner ?",
        "rule_scoring": "comment marchent les points ?",
        "rule_roles": "ça sert à quoi les rôles ?",
        "rule_asking": "est-ce que je peux interroger la même personne ?",
        "nothing": "personne ne nous rejoint / Patrick ne nous rejoint pas / Tom ne part pas"
        " / Tom a quitté sa femme / Tom arrête de fumer / Tom sort les poubelles"
        " / Tom part du principe que c'est moi / Patrick arrive toujours en retard"
        " / Tom arrête la musique / Tom arrête de poser des questions / Tom part fumer",
    },
}


@pytest.mark.parametrize(("lang", "wake"), [("en", "game master"), ("fr", "maître du jeu")])
def test_new_sentences_are_read_tolerantly_and_need_the_wake_phrase(lang, wake):
    listening = listening_for("talk", lang, ("Margaux", "Tom", "Inès"))

    def meaning(text):
        intent = Heard(understand(text, listening)).command
        return " ".join(map(str, [intent.key, *intent.slots.values()])) if intent else "nothing"

    meant = {text: key for key, texts in SENTENCES[lang].items() for text in texts.split(" / ")}
    assert {text: meaning(f"{wake}, {text}") for text in meant} == meant
    assert not [text for text in meant if understand(text, listening)]


def test_a_newcomer_whom_the_recognizer_cannot_hear_is_warned_before_the_confirmation():
    game = talking().host.play
    table = Typist(game, can_hear=lambda name: name != "Niamh")
    assert "not recognize Niamh" in table.type("game master, Niamh is joining us").said
    assert "not recognize Niamh" in table.type("no", "game master, rename Simon to Niamh").said
    assert "not recognize" not in table.type("no", "game master, Patrick is joining us").said


def test_a_newcomer_who_chose_a_seat_hears_the_new_order():
    table = talking().type("game master, Patrick is joining us after Simon", "yes")
    assert "Simon, Patrick, Nicolas" in table.said


def test_a_round_void_for_want_of_players_does_not_sound_like_the_spy_leaving():
    table = talking(FOUR[:3]).type("game master, Patrick is joining us", "yes")
    table.type(f"game master, {agents(table)[0]} is leaving", "yes")
    assert "Too few players are left in this round. The round is void." in table.said


def test_a_leaver_is_not_told_to_show_the_spy_the_location():
    table = talking(deal="cards").type("game master, Simon is leaving", "yes")
    assert "show your card, with a hand over any location" in table.said


@pytest.mark.parametrize(("lang", "nobody"), [("en", "nobody"), ("fr", "personne")])
def test_a_suspect_may_be_nobody(lang, nobody):
    table = talking(lang=lang).wait(480).start_clock().type(nobody)
    assert table.state.phase.named == {"Céline": None}


@pytest.mark.parametrize(
    ("lang", "text", "intent"),
    [
        ("en", "game master, add half a minute", "add_time"),
        ("en", "game master, add a few minutes", "add_time"),
        ("fr", "maître du jeu, ajoute quelques minutes", "add_time"),
        ("en", "game master, Simon's got to run", "leave"),
        ("en", "game master, Simon and Nicolas are leaving", "leave_together"),
        ("fr", "maître du jeu, Simon et Nicolas s'en vont", "leave_together"),
        ("en", "game master, Patrick just showed up", "join"),
    ],
)
def test_looser_requests_are_not_taken_for_something_else(lang, text, intent):
    assert understand(text, talking(lang=lang).host.listening(0)).command.key == intent


@pytest.mark.parametrize(
    ("leaver", "told"), [("Céline", "off. Simon may accuse again."), ("Simon", "off. Play on.")]
)
def test_the_table_hears_that_a_vote_ends_with_whoever_leaves(leaver, told):
    table = talking(deal="cards").type("Simon accuses Céline", "yes")
    assert told in table.type(f"game master, {leaver} is leaving", "yes", "no").said


def test_a_newcomer_in_the_last_round_is_promised_no_next_one_and_given_no_score():
    table = talking(rounds=1).type("game master, Patrick is joining us", "yes")
    assert "say: game master, one more round" in table.said
    assert "too late" in table.type("game master, who's in the game").said
    assert "Patrick" not in table.type("what are the scores").said
    assert "Patrick" not in table.type("Céline accuses Simon", *["yes"] * 4).said
    assert table.events("game_ended")[0]["scores"]["Patrick"] == 0


def test_whoever_named_a_leaver_is_told_why_they_are_asked_again():
    table = talking(SIX, deal="cards").wait(480).type("ready", "Tom", "Céline")
    table.type("game master, Tom is leaving", "yes", "no")
    assert "Céline named someone who has left" in table.said and "Simon" not in table.said
    assert table.asked == ("suspect", "Céline")
