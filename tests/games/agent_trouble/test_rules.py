import pytest

from gm.catalog.agent_trouble.packs import shipped_pack
from gm.errors import UsageError
from tests.helpers.process import events_of, named, run
from tests.helpers.typist import FOUR, agent_trouble

CONVICT = ("I accuse Simon", "Nicolas", "yes", "yes", "yes")
GUESS = ("I am the spy", "Simon", "the bank", "yes")


def playing(**answers):
    return agent_trouble(**answers).start_clock()


def suspects(*names):
    return ("time", "ready", *names, "yes")


# Céline, Simon, Nicolas, Étienne. With physical cards, the table says who the spy was.
@pytest.mark.parametrize(
    ("lines", "points"),
    [
        pytest.param((*CONVICT, "Simon", "bank"), [1, 0, 2, 1], id="spy convicted"),
        pytest.param((*CONVICT, "Céline", "bank"), [4, 0, 0, 0], id="agent convicted"),
        pytest.param((*CONVICT, "Nicolas", "bank"), [0, 0, 4, 0], id="agent convicted by the spy"),
        pytest.param((*GUESS, "bank"), [0, 4, 0, 0], id="right guess"),
        pytest.param((*GUESS, "beach"), [1, 0, 1, 1], id="wrong guess"),
        pytest.param((*GUESS, "the spy was Céline", "bank"), [2, 0, 0, 0], id="false claim"),
        pytest.param(
            (*suspects("Simon", "Céline", "Simon", "Simon"), "Simon", "bank"),
            [1, 0, 1, 1],
            id="time up, spy named",
        ),
        pytest.param(
            (*suspects("Simon", "Céline", "Simon", "Simon"), "Étienne", "bank"),
            [0, 0, 0, 4],
            id="time up, agent named",
        ),
        pytest.param(
            (*suspects("Simon", "Céline", "Simon", "Nicolas"), "Simon", "bank"),
            [0, 2, 0, 0],
            id="time up, no agreement",
        ),
    ],
)
def test_scoring(lines, points):
    table = playing()
    for line in lines:
        table.wait(480) if line == "time" else table.type(line)
    [result] = table.events("round_ended")
    assert result["points"] == dict(zip(FOUR, points, strict=True))


def test_a_false_claim_is_found_out_only_after_the_guess_is_confirmed():
    table = playing(deal="screen")
    [spy], place = table.state.secret.spies, table.state.secret.location
    agent = next(player for player in FOUR if player != spy)
    table.type("I am the spy", agent, place.replace("_", " "))
    assert table.asked == ("confirm", agent)
    table.type("yes")
    assert table.events("round_ended")[0]["points"] == {**dict.fromkeys(FOUR, 0), spy: 2}


def test_votes_go_clockwise_from_the_accuser_and_skip_the_accused():
    table = playing().type("I accuse Étienne", "Nicolas")
    assert table.asked == ("vote", "Céline")
    assert table.type("yes").asked == ("vote", "Simon")
    assert table.type("yes").asked == ("confirm", None)


def test_the_first_no_ends_the_vote_and_spends_the_accusation():
    table = playing().type("Nicolas accuses Simon", "yes", "no")
    assert table.asked == (None, None)
    assert table.refused("Nicolas accuses Céline") == "accusation_spent"
    assert table.type("Simon accuses Céline").asked[0] == "confirm"


def test_nobody_accuses_or_names_themselves():
    table = playing().type("I accuse Simon")
    assert table.refused("Simon") == "self_accused"
    table.type("cancel").wait(480).type("ready")
    assert table.refused("Céline") == "self_named"


def test_the_spy_cannot_guess_during_a_vote_or_after_time():
    table = playing().type("I accuse Simon")
    assert table.refused("I am the spy") == "vote_under_way"
    table.type("cancel").wait(480)
    assert table.refused("I am the spy") == "too_late_to_guess"


def test_a_spy_who_gave_their_name_cannot_go_back():
    table = playing().type("I am the spy", "Simon")
    assert table.refused("cancel") == "spy_cannot_go_back"
    table.type("game master undo").wait(60)
    assert table.asked == ("guess", "Simon")


def test_only_the_accuser_withdraws():
    table = playing().type("I accuse Simon", "Nicolas", "cancel")
    assert "Only the accuser" in table.said
    assert table.type("no").asked == ("vote", "Étienne")
    assert table.type("cancel", "yes").asked == (None, None)


def test_the_last_spy_deals_and_a_tie_is_shared():
    table = playing(rounds=2).type(*GUESS, "bank")
    assert "Simon, pick a bag" in table.type("ready").said
    table.start_clock().type("I am the spy", "Céline", "the beach", "yes", "beach", "yes")
    assert table.events("game_ended")[0]["winners"] == ["Céline", "Simon"]


def test_a_void_round_keeps_the_dealer_and_does_not_count():
    table = playing(deal="screen").wait(100)
    seen = table.state.secret.location
    table.type("void the round", "yes").start_clock()
    assert (table.state.round, table.state.dealer, table.left) == (1, "Céline", 480)
    assert table.state.secret.location != seen
    assert not any(table.screen.scores.values())


def test_fewer_locations_need_three_more_than_the_rounds():
    assert len(agent_trouble(locations=8).state.in_play) == 8
    with pytest.raises(UsageError, match="at least 8 locations"):
        agent_trouble(locations=7)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_thirty_locations_of_seven_roles(lang):
    locations = shipped_pack(lang).locations
    assert [len(place.roles) for place in locations] == [7] * 30
    assert {place.id for place in locations} == {place.id for place in shipped_pack("en").locations}


@pytest.mark.parametrize(
    ("guess", "location"),
    [
        ("je pense qu'on est dans le sous marin", "submarine"),
        ("SOUS-MARINS", "submarine"),
        ("l'hopital", "hospital"),
        ("le poste de police", "police_station"),
        ("la base polaire", "polar_station"),
        ("l'ambasade", "embassy"),
    ],
)
def test_a_guess_is_matched_loosely_and_read_back(guess, location):
    table = playing(lang="fr").type("je suis l'espion", "Simon", guess)
    assert table.asked[0] == "confirm"
    assert table.state.phase.location == location


def test_an_ambiguous_or_unknown_place_does_not_cost_the_guess():
    table = playing(lang="fr").type("je suis l'espion", "Simon", "la station")
    assert table.said.lower() == "polaire ou spatiale ?"
    assert "pas sur la liste" in table.type("la piscine").said
    assert table.type("spatiale").state.phase.location == "space_station"


def test_the_rulebooks_crusade():
    """Céline, the spy, gives herself away by serving potatoes on a crusade."""
    players = "Étienne,Céline,Simon,Nicolas"
    typed = """prêt
        prêt
        Nicolas, on s'est baignés où, hier ?
        En Méditerranée.
        Céline, il y avait quoi au dîner ?
        Des pommes de terre.
        /wait 95
        J'accuse Céline
        Étienne
        oui
        oui
        oui
        Céline
        la croisade
        oui"""
    events = events_of(
        run(
            *("play", "agent-trouble", "--lang", "fr", "--players", players, "--first", "Simon"),
            *("--deal", "cards", "--rounds", 1, "--text", "--json", "--clock", "manual"),
            typed=typed,
        )
    )
    assert [event["from"] for event in events if event.get("question") == "vote"] == [
        "Simon",
        "Nicolas",
    ]
    assert named(events, "waiting")[-1]["seconds_left"] == 385
    assert events[-1]["scores"] == {"Étienne": 2, "Céline": 0, "Simon": 1, "Nicolas": 1}
