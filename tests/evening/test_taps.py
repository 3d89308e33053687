"""The set-up and the rematch, from screens."""

import random

import pytest

from gm import catalog
from gm.core.commands import Rules
from gm.core.events import event
from gm.core.question import Choice
from gm.language.narration import Narrator
from tests.helpers.typist import FOUR, SIX, TWELVE, after_a_game, agent_trouble, refusal, setting_up

CELINE, SIMON, NICOLAS, ETIENNE = FOUR


def settings_of(table):
    return catalog.create(table.state.answers, table.host.lang).settings


def offered(table, key, player=SIMON):
    groups = table.screen.offers(player).values()
    return [one for group in groups for one in group if one.kind.key == key]


def test_screens_and_voices_set_a_game_up_together():
    table = setting_up()
    turn = table.host.turn
    for name in (" Ann ", "Bob", "Cy", "Di"):
        table.tap(None, "join", name=name)
    assert table.host.turn == turn  # so none of those taps came too late
    assert refusal(table, None, "join", name="ann") == "name_taken"
    table.type("Agent Trouble", "Eve and Flo", "Gus")
    table.tap("Di", "leave", player="Di")
    table.tap("Bob", "choose", first="Cy").tap("Cy", "rename", player="Cy", name="Cyril")
    table.tap("Ann", "move_seat", player="Ann", after="Eve")
    for setting in ({"spies": 2}, {"vary_spy": True}, {"minutes": 3}, {"left_out": "the bank"}):
        table.tap("Bob", "choose", **setting)
    assert refusal(table, "Bob", "choose", deal="cards") == "not_on_offer"
    assert table.type("that's everyone", "yes", "two rounds").asked == ("spoken_cards", None)
    assert table.tap("Bob", "start").asked is None
    settings = settings_of(table)
    assert settings.players == ("Bob", "Cyril", "Eve", "Ann", "Flo", "Gus")
    assert (settings.deal, settings.rounds, settings.minutes) == ("phones", 2, 3)
    assert (settings.spies, settings.vary_spy, len(settings.locations)) == (2, True, 29)
    assert settings.first == "Cyril"


def test_changing_a_setting_never_starts_the_game():
    table = setting_up(players=FOUR, explain=False).type("Agent Trouble", "yes")
    assert table.tap(SIMON, "choose", deal="phones").asked == ("confirm", None)
    assert table.type("ready").asked is None


def all_have_words(table, player):
    host, game = table.host, table.host.play.game
    narrator = Narrator(host.lang, game.wording(table.state), game.terms(None))
    offered = [
        *table.screen.choices(player),
        *game.extras(table.state, player),
        *game.queries(table.state),
        Choice(Rules),
    ]
    for choice in offered:
        assert narrator.line(event("button", choice.kind.key)).text
        for slot, values in choice.options.items():
            assert not (label := game.label(slot, values[0])) or narrator.line(label).text
    return offered


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_any_taps_end_in_a_game_that_can_be_played(lang):
    for seed in range(8):
        dice, table = random.Random(seed), setting_up(lang)
        while table.asked:
            by = dice.choice([None, *table.state.players])
            choice = dice.choice(
                [one for one in all_have_words(table, by) if one.kind.key != "quit"]
            )
            slots = {slot: dice.choice(values) for slot, values in choice.options.items()}
            slots |= {choice.typed: dice.choice(TWELVE)} if choice.typed else {}
            table.tap(by, choice.kind.key, **choice.slots, **slots)
            if dice.random() < 0.3 and table.asked:
                table.tap(None, "join", name=dice.choice(TWELVE))
        assert catalog.create(table.state.answers, lang).settings.players == table.state.players
    assert len(all_have_words(agent_trouble(lang=lang).start_clock(), SIMON)) > 20


@pytest.mark.parametrize("start", [lambda: setting_up(players=FOUR), after_a_game])
def test_a_guest_leaves_alone_and_the_rest_needs_someone_elses_yes(start):
    table = start()
    all_have_words(table, SIMON)
    assert offered(table, "leave")[0].slots == {"player": SIMON}
    assert table.tap(SIMON, "leave", player=SIMON).state.players == (CELINE, NICOLAS, ETIENNE)
    assert CELINE in table.tap(CELINE, "quit").said
    assert refusal(table, CELINE, "yes")
    assert "Remove Nicolas" in table.tap(NICOLAS, "no").tap(CELINE, "leave", player=NICOLAS).said
    assert refusal(table, CELINE, "yes")
    assert table.tap(ETIENNE, "yes").state.players == (CELINE, ETIENNE)


def test_a_tap_on_a_game_for_two_keeps_the_table_and_can_be_taken_back():
    table = after_a_game().tap(SIMON, "game", game="danger-zone")
    assert table.screen.players == FOUR
    assert offered(table, "name")[0].options == {"name": FOUR}
    assert table.tap(SIMON, "undo").asked == ("again", None)
    table.tap(SIMON, "game", game="danger-zone").tap(SIMON, "name", name=NICOLAS)
    assert table.tap(SIMON, "name", name=SIMON).state.players == (NICOLAS, SIMON)
    assert table.tap(CELINE, "choose", game="agent-trouble").state.players == FOUR


def test_start_stays_on_offer_and_says_what_stands_in_its_way():
    table = setting_up(game="agent-trouble")
    for name in FOUR:
        table.tap(None, "join", name=name)
    assert offered(table.tap(SIMON, "choose", spies=2), "start") and table.screen.scene.details
    assert table.tap(SIMON, "start").said.startswith("Two spies. That takes at least 6 players.")


def test_a_thirteenth_player_is_told_why_not():
    assert "12 players at most" in after_a_game(TWELVE).tap(None, "join", name="Pat").said


def test_places_can_be_left_out_until_too_few_are_left_for_the_rounds():
    table = setting_up(game="agent-trouble", players=SIX, rounds=24)
    table.tap(SIMON, "choose", locations=28)

    def places():
        return next(
            o.options["left_out"] for o in offered(table, "choose") if "left_out" in o.options
        )

    for _ in range(3):
        table.tap(SIMON, "choose", left_out=places()[0])
    assert len(places()) == settings_of(table).in_play == 27
    assert refusal(table, SIMON, "choose", left_out=places()[0]) == "not_on_offer"


def test_each_setting_is_offered_once_with_its_value():
    table = setting_up(players=FOUR[:2]).type("Danger Zone", "change the difficulty")
    values = [pair for one in offered(table, "choose") for pair in one.current.items()]
    assert {("alerts", "cards"), ("difficulty", "normal")} <= set(values)
    assert [one.kind.key for one in table.screen.choices(SIMON)] == ["start"]


def test_the_tally_follows_a_new_name_and_stays_in_view():
    table = after_a_game(wins={SIMON: 2}).tap(SIMON, "review")
    table.tap(SIMON, "rename", player=SIMON, name="Si").tap(None, "join", name="Pat")
    assert table.screen.scene.tally == {"Si": 2}
    assert table.tap("Si", "scores").said.startswith("Tonight, after 1 game: Si 2 wins. Change")
    assert table.state.record.last_table == (CELINE, "Si", NICOLAS, ETIENNE, "Pat")


def test_a_phone_that_joins_leaves_the_offer_to_resume_open():
    table = setting_up(unfinished={"game": "agent-trouble", "players": FOUR})
    assert table.tap(None, "join", name="Pat").asked == ("resume", None)
    assert table.type("Agent Trouble").asked == ("name", None)


def test_a_setting_that_cuts_the_rounds_says_so_first():
    table = setting_up(game="agent-trouble", players=FOUR).tap(SIMON, "choose", locations=4)
    assert table.said == "4 locations in play. That also means: 1 round. Go ahead?"
    assert "locations" not in table.tap(SIMON, "no").state.answers


def test_a_ninth_player_is_told_that_the_box_is_the_limit():
    table = setting_up(game="agent-trouble", players=TWELVE[:8], deal="cards")
    said = table.tap(None, "join", name="Pat").said
    assert "cards from the box. That seats 8 players at most" in said
