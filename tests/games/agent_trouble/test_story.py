"""The reveal, what is remembered of each round, and the story of a game."""

from tests.helpers.typist import agent_trouble


def convict(table, accuser, accused, spy, place):
    table.start_clock().type(f"{accuser} accuses {accused}", "yes", "we all agree", "yes")
    table.type(f"it was {spy}, at the {place}")
    return table.type("yes") if table.asked == ("confirm", None) else table


def three_rounds(**answers):
    table = agent_trouble(rounds=3, **answers)
    convict(table, "Céline", "Étienne", "Nicolas", "bank")
    convict(table, "Simon", "Nicolas", "Nicolas", "zoo")
    return convict(table, "Céline", "Étienne", "Simon", "beach")


def names(table):
    return [line.event.name for line in table.last if line.text]


def test_the_reveal_has_a_build_up_and_the_next_deal_waits():
    table = agent_trouble(deal="phones").start_clock()
    table.type("Céline accuses Simon", "yes", "we all agree", "yes")
    assert names(table) == ["suspense", "round_ended", "ask"]
    assert (table.asked, table.screen.deal.cards) == (("ready", None), {})
    assert "dealt" in names(table.type("ready"))


def test_whoever_joins_between_rounds_is_in_the_next_deal_which_still_waits():
    table = convict(agent_trouble(), "Céline", "Simon", "Simon", "bank")
    table.type("game master, Patrick is joining us", "yes")
    assert "round 2" in table.said
    assert "Take 5 cards" in table.type("ready").said


def test_past_rounds_are_remembered_under_a_new_name_too():
    table = convict(agent_trouble(), "Céline", "Simon", "Simon", "bank")
    convict(table, "Simon", "Nicolas", "Céline", "zoo").start_clock()
    table.type("game master, rename Simon to Sam", "yes")
    assert (
        "round 2, the spy was Céline" in table.type("game master, who was the spy last round").said
    )
    assert "the spy was Sam. The location was the bank" in (
        table.type("game master, where were we in the first round?").said
    )
    assert "not been played" in table.type("game master, where were we in round three?").said
    table.type(
        "game master, take 1 point from Céline", "game master, why does Céline have 5 points"
    )
    assert table.said == (
        "Céline has 5 points. 2 points in round 1, for accusing the spy. "
        "4 points in round 2, as the spy. You had me take off 1 point."
        " The spy scores two for winning, and two more because you convicted an agent."
    )


def test_roles_are_told_only_once_their_round_is_over():
    table = agent_trouble(deal="phones").start_clock()
    roles = table.state.secret.roles
    assert table.type("game master, who had which role?").said == "No round has ended yet."
    table.type("Céline accuses Simon", "yes", "we all agree", "yes").start_clock()
    table.type("game master, who had which role?")
    assert {
        one["player"]: one["titles"] for one in table.events("role") if "titles" in one
    } == roles


def test_the_story_is_what_happened_and_the_next_game_words_it_otherwise():
    table = three_rounds()
    facts = [(one["kind"], one["player"], one["count"]) for one in table.events("story")]
    assert facts == [("comeback", "Simon", 4), ("wronged", "Étienne", 2), ("sleuth", "Simon", 1)]
    assert names(table)[-1] == "game_ended"

    def told(table):
        return {line.text for line in table.lines if line.event.name == "story"}

    assert told(table).isdisjoint(told(three_rounds(games=1)))


def test_a_shared_lead_is_no_lead_from_start_to_finish():
    table = agent_trouble(rounds=2).start_clock()
    table.type("I am the spy", "Simon", "the zoo", "yes", "the bank")
    convict(table, "Céline", "Simon", "Simon", "beach")
    assert [one["kind"] for one in table.events("story")] == ["sleuth", "agents_won", "margin"]


def test_the_same_ending_twice_running_is_worded_in_two_ways():
    table = convict(agent_trouble(), "Céline", "Simon", "Simon", "bank")
    convict(table, "Céline", "Simon", "Simon", "bank")
    told = [line.text for line in table.lines if line.event.name in ("suspense", "round_ended")]
    assert len(set(told)) == 4


def test_be_brief_turns_the_show_off():
    table = agent_trouble(rounds=1, deal="phones").start_clock().type("game master, be brief")
    table.type("Céline accuses Simon", "yes", "we all agree", "yes")
    assert names(table) == ["round_ended", "scores", "game_ended"]
