"""With the box, the table says what the cards show, and can slip."""

from tests.helpers.typist import agent_trouble


def guessed_the_beach(**answers):
    table = agent_trouble(**answers).start_clock()
    return table.type("i am the spy", "simon", "the beach", "yes")


def test_the_result_that_ends_a_game_is_read_back_and_can_be_put_right():
    table = guessed_the_beach(rounds=1).type("the bank")
    assert table.asked == ("confirm", None) and not table.events("round_ended")
    assert "the bank. The spy guessed wrong." in table.said
    table.type("no, the beach")
    assert "the beach. The spy guessed right. That gives Simon the game." in table.said
    assert table.type("yes").events("game_ended")[0]["winners"] == ["Simon"]


def test_a_bare_no_asks_for_the_location_again_and_silence_ends_nothing():
    table = guessed_the_beach(rounds=1).type("the bank").wait(600)
    assert table.type("no").asked == ("true_location", None)


def test_a_wrong_spy_is_put_right_without_asking_for_the_location_again():
    table = agent_trouble(rounds=1).start_clock()
    table.type("céline accuses simon", "yes", "we all agree", "yes", "nicolas", "the bank")
    table.type("no it was simon", "yes")
    assert table.events("game_ended")[0]["winners"] == ["Céline"]


def test_in_french():
    table = agent_trouble(lang="fr", rounds=1).start_clock()
    table.type("je suis l'espion", "simon", "la plage", "oui", "la banque", "non, la plage")
    assert "L'espion a vu juste. Simon gagne donc la partie." in table.said


def test_an_earlier_round_is_scored_again_at_each_correction():
    table = guessed_the_beach().type("the bank", "no, I said the beach")
    assert table.state.scores == {"Céline": 0, "Simon": 4, "Nicolas": 0, "Étienne": 0}
    assert table.state.played == ("beach",)
    assert table.type("no, I said the bank").state.scores["Simon"] == 0
