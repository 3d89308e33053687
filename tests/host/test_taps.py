"""What screens send: intents that say who sent them, and the set-up's menu."""

import random

import pytest

from gm import catalog
from gm.catalog.agent_trouble.packs import shipped_pack
from gm.core.commands import Rules
from gm.core.events import event
from gm.core.question import Choice, confirmation
from gm.evening import Rematch, Setup
from gm.host.journal import VERSION, Journal
from gm.host.play import Play
from gm.language.narration import Narrator
from tests.helpers.typist import FOUR, SIX, TWELVE, Keyboard, Typist, agent_trouble

CELINE, SIMON, NICOLAS, ETIENNE = FOUR


def refusal(table, by, intent, **slots):
    before, question = table.state, table.asked
    table.tap(by, intent, **slots)
    assert (table.state, table.asked) == (before, question)
    return table.last[0].event.fields["kind"]


def in_play(players=FOUR, **answers):
    return agent_trouble(players, deal="phones", **answers).start_clock()


def at_the_verdict(table):
    table.tap(CELINE, "accuse", accused=SIMON).tap(CELINE, "yes")
    return table.tap(NICOLAS, "yes").tap(ETIENNE, "yes")


def test_a_player_who_has_walked_off_can_be_removed_from_another_screen():
    table = in_play(SIX).tap(SIMON, "accuse", accused=NICOLAS)
    _, voter = table.tap(SIMON, "yes").asked
    assert any(voter in one.options.get("player", ()) for one in table.extras(SIMON))
    assert table.tap(SIMON, "leave", player=voter).asked[0] == "confirm"
    assert voter not in table.tap(CELINE, "yes").state.players


def test_only_the_spy_who_stopped_the_round_guesses():
    table = in_play().tap(SIMON, "reveal")
    assert table.asked == ("guess", SIMON)
    assert refusal(table, NICOLAS, "player", player=NICOLAS) == "not_yours"
    assert refusal(table, NICOLAS, "location", location="bank") == "not_yours"
    assert table.refused("the spy is Nicolas") == "not_yours"
    table.tap(SIMON, "location", location="bank")
    for intent in ("yes", "no", "cancel", "undo"):
        assert refusal(table, NICOLAS, intent) == "not_yours"
    assert table.tap(SIMON, "yes").events("round_ended")


def test_the_other_spy_can_only_give_their_own_name():
    table = in_play(SIX, spies=2).tap(SIMON, "reveal")
    table.tap(SIMON, "location", location="bank").tap(SIMON, "yes")
    assert refusal(table, NICOLAS, "player", player="Tom") == "own_name_only"
    assert refusal(table, SIMON, "me") == "already_named"
    assert table.tap("Tom", "me").asked == ("guess", "Tom")


def test_a_vote_is_the_voters_alone_and_the_accused_has_no_say():
    table = in_play().tap(CELINE, "accuse", accused=SIMON)
    assert table.asked == ("confirm", CELINE)
    assert refusal(table, SIMON, "no") == "not_yours"
    assert table.tap(CELINE, "yes").asked == ("vote", NICOLAS)
    for intent in ("yes", "abstain", "cancel"):
        assert refusal(table, ETIENNE, intent) == "not_yours"
    table.tap(NICOLAS, "yes").tap(ETIENNE, "yes")
    for intent in ("no", "cancel", "undo", "void", "quit"):
        assert refusal(table, SIMON, intent) == "accused_has_no_say"
    assert not (
        table.screen.choices(SIMON) or table.extras(SIMON) or table.screen.offers(SIMON)["undo"]
    )
    assert "Céline accuses Simon" in table.tap(SIMON, "vote_status").said
    assert table.tap(NICOLAS, "yes").events("round_ended")


def test_nor_has_the_suspect_whom_all_name_at_time_up():
    table = in_play().wait(500).type("ready", "Simon", "Céline", "Simon", "Simon")
    assert refusal(table, SIMON, "no") == "accused_has_no_say"


def test_undo_is_signed_and_anothers_step_is_confirmed_also_after_a_resume(tmp_path):
    game = catalog.create({"game": "agent-trouble", "players": FOUR, "deal": "phones"}, "en")
    table = Typist(Play(game, 1, Journal.create(tmp_path / "game", {}))).start_clock()
    at_the_verdict(table).host.play.close(0)
    journal, records = Journal.reopen(tmp_path / "game")
    play = Play(game, 1, journal)
    play.replay(records[1:], VERSION)
    table = Typist(play)
    assert "Céline accuses Simon" in table.said
    assert refusal(table, SIMON, "no") == "accused_has_no_say"

    assert table.tap(ETIENNE, "undo").asked == ("vote", ETIENNE)
    assert table.said.startswith("Étienne takes a step back. Undone: the vote from Étienne.")
    assert "Nicolas's step" in table.tap(ETIENNE, "undo").said
    assert refusal(table, SIMON, "yes") == "accused_has_no_say"
    assert table.wait(10).asked == ("vote", ETIENNE)
    assert table.tap(ETIENNE, "undo").tap(NICOLAS, "yes").asked == ("vote", NICOLAS)
    assert table.said.startswith("Étienne takes a step back. Undone: the vote from Nicolas.")
    assert table.type("yes").tap(NICOLAS, "undo").asked == ("confirm", None)  # it was spoken
    play.close(0)


def test_a_proposal_is_put_to_the_table_and_leaves_the_game_as_it_was():
    table = at_the_verdict(in_play())
    before, asked = table.state, confirmation(event("ask", kind="seat", player=SIMON))
    assert table.host.propose(asked, event("seat", kind="moved", player=SIMON), 0)
    assert not table.host.propose(asked, event("cancelled"), 0)
    assert "moved to another phone" in table.tap(SIMON, "yes").said
    assert table.state is before and table.screen.offers(ETIENNE)["undo"]


def setting_up(lang="en", **given):
    pack = shipped_pack(lang).locations
    given = {"pack": pack, "packs": {"own": pack, "built_in": pack[:9]}, "earphone": None, **given}
    return Typist(Play(Setup(given, catalog.GAMES, Keyboard(), ["Falcon"], {}), 0), lang)


def test_screens_and_voices_set_a_game_up_together():
    table = setting_up()
    turn = table.host.turn
    for name in (" Ann ", "Bob", "Cy", "Di"):
        table.tap(None, "join", name=name)
    assert table.host.turn == turn  # so none of those taps came too late
    assert refusal(table, None, "join", name="ann") == "name_taken"
    assert refusal(table, "Ann", "choose", game="danger-zone") == "wrong_count"
    table.type("Agent Trouble", "Eve and Flo", "Gus")
    table.tap("Ann", "leave", player="Di")
    table.tap("Cy", "rename", player="Cy", name="Cyril")
    table.tap("Ann", "move_seat", player="Ann", after="Eve")
    for setting in ({"spies": 2}, {"vary_spy": True}, {"minutes": 3}, {"left_out": "the bank"}):
        table.tap("Bob", "choose", **setting)
    assert refusal(table, "Bob", "choose", deal="cards") == "not_on_offer"
    assert table.type("that's everyone", "yes", "two").asked == ("spoken_cards", None)
    assert table.tap("Bob", "start").asked is None
    settings = catalog.create(table.state.answers, "en").settings
    assert settings.players == ("Bob", "Cyril", "Eve", "Ann", "Flo", "Gus")
    assert (settings.deal, settings.rounds, settings.minutes) == ("phones", 2, 3)
    assert (settings.spies, settings.vary_spy, len(settings.locations)) == (2, True, 29)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", "let's have two spies;vary the spy;twelve locations"),
        ("fr", "on joue avec deux espions;varie l'espion;douze lieux"),
    ],
)
def test_what_the_set_up_never_asks_can_be_said(lang, lines):
    table = setting_up(lang, game="agent-trouble", players=SIX).type(*lines.split(";"))
    assert table.asked == ("rounds", None)
    settings = catalog.create(table.state.answers, lang).settings
    assert (settings.spies, settings.vary_spy, settings.in_play) == (2, True, 12)


def test_changing_a_setting_never_starts_the_game():
    table = setting_up(players=FOUR[:2]).type("Danger Zone", "no", "easy", "Simon")
    assert table.tap(SIMON, "choose", hideout="tunnel").asked == ("start", None)
    assert table.type("ready").asked is None
    assert catalog.create(table.state.answers, "en").settings.hideout == "tunnel"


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
        assert narrator.line(event("button", kind=choice.kind.key)).text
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


def test_the_table_changes_between_games_and_a_tap_does_not_end_the_evening():
    table = Typist(Play(Rematch(catalog.GAMES, "agent-trouble", 2, {SIMON: 2}, False, FOUR), 0))
    all_have_words(table, SIMON)
    table.tap(SIMON, "rename", player=SIMON, name="Si").tap(None, "join", name="Pat")
    assert "Si 2 wins" in table.tap("Si", "scores").said
    assert table.tap("Si", "no_more").asked == ("confirm", None)
    table.tap(CELINE, "no").tap(CELINE, "same_again")
    assert table.state.players == (CELINE, "Si", NICOLAS, ETIENNE, "Pat")
