"""What the table view is sent, and what it shows in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from gm.core.events import event
from gm.errors import UsageError
from gm.files import SHIPPED, config_folder, read_yaml
from gm.screens.phones.table_view import describe
from gm.screens.phones.writer import Writer
from tests.helpers import television
from tests.helpers.browser import LOCAL, needs_axe
from tests.helpers.missions import mission, with_the_vip
from tests.helpers.random_play import a_choice
from tests.helpers.television import FOUR, LONG, Television
from tests.helpers.threaded import GmOnAThread
from tests.helpers.typist import SIX, agent_trouble, danger_zone


def caption(table):
    return Writer(table.screen).caption(table.last)


def scene(table):
    return describe(table.screen, Writer(table.screen))["scene"]


def marks(cards):
    """By name, for those that have any."""
    told = {one["name"]: [one["stamp"], *(m["text"] for m in one["marks"])] for one in cards}
    return {name: " ".join(filter(None, texts)) for name, texts in told.items() if any(texts)}


def test_each_vote_shows_as_it_comes():
    table = agent_trouble(SIX, deal="phones", spies=2).start_clock()
    table.type("Simon accuses Tom", "yes", "yes", "no")
    shown = scene(table)
    assert (shown["title"], shown["who"]) == ("Simon accuses Tom", "Margaux")
    assert shown["question"] == "Margaux, is Tom the spy?"
    assert marks(shown["cast"]) == {
        **{"Simon": "Accuses", "Nicolas": "Yes", "Étienne": "No"},
        **{"Margaux": "Voting now", "Tom": "Accused", "Céline": "To vote"},
    }
    votes = "Simon accused Tom. Yes: Simon and Nicolas. No: Étienne and Margaux."
    assert scene(table.type("no"))["details"] == votes
    assert scene(table.type("game master, undo"))["cast"] == shown["cast"]
    assert scene(table.type("no", "pause the game", "resume the game"))["details"] == votes


def test_suspects_show_at_time_up():
    table = agent_trouble().start_clock().wait(480).type("ready", "Simon", "I abstain")
    assert marks(scene(table)["cast"]) == {
        "Céline": "Simon",
        "Simon": "Nobody Named by 1",
        "Nicolas": "Naming now",
    }


def test_a_rounds_result_stays_until_the_next_begins_or_it_is_undone():
    table = agent_trouble().start_clock()
    shown = scene(table.type("I am the spy", "Simon", "the zoo", "yes", "the zoo", "the scores"))
    assert shown["title"] == "Round 1: the location is found!"
    assert shown["details"] == "The spy was Simon. The location was the zoo."
    assert marks(shown["cast"]) == {"Simon": "Spy +4 points"}
    assert scene(table.type("game master, undo"))["title"] == "Turn your cards over"
    assert marks(scene(table.type("the zoo", "ready", "ready"))["places"]) == {"Zoo": "played"}


def test_a_confirmation_takes_the_headlines_place():
    shown = scene(agent_trouble().start_clock().type("void the round"))
    assert (shown["title"], shown["question"]) == ("", "Void this round, and deal again?")


def test_the_mission_shows_every_piece_and_what_each_objective_needs():
    table = with_the_vip().type("end of turn", "five, storage", "I start decoding")
    shown = scene(table.type("end of turn", "two, tunnel", "I call the helicopter", "one, radio"))
    assert marks(shown["places"]) == {
        **{"Tunnel": "Simon", "Radio room": "Céline", "Ballroom": "VIP"},
        **{"Helipad": "Helicopter", "Storage room": "Guard Objective"},
    }
    assert [(one["value"], one["limit"]) for one in shown["gauges"]] == [(3, 5), (1, 4), (0, 3)]
    vip, codes, data, documents = marks(shown["goals"]).values()
    assert "ballroom" in vip and "Simon" in codes and "jamming" in data and "waiting" in documents


def test_at_dynamic_difficulty_the_alert_is_set_against_the_last_card():
    [alert, *_] = scene(mission("three, seven, radio", difficulty="dynamic"))["gauges"]
    assert (alert["value"], alert["limit"]) == (3, 7)


@pytest.mark.parametrize(
    ("lang", "said", "written"),
    [
        ("en", event("repeated", text="One point each, two for Ann."), "1 point each, 2 for Ann."),
        ("en", event("repeated", text="No one asks one more."), "No one asks one more."),
        ("fr", event("repeated", text="Quatre points. Un agent."), "4 points. Un agent."),
        ("fr", event("repeated", text="« Une manche de plus »"), "« Une manche de plus »"),
        ("fr", event("repeated", text="vingt et une secondes"), "vingt et une secondes"),
        (
            "en",
            event("phones", address="10.0.0.2:80", code="123456"),
            "10.0.0.2:80 and type 123456",
        ),
        ("fr", event("ask", "accuser", accused="Zoé"), "Qui accuse Zoé ?"),
    ],
)
def test_captions_are_written_for_the_eye(lang, said, written):
    assert written in Writer(agent_trouble(lang=lang).screen).words(said)


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        ({"agent-trouble": "Hush, spy."}, "Hush, spy."),
        ({"agent-trouble": "Hush, spy.", "agent-trouble.screen": "SPY"}, "SPY"),
    ],
)
def test_a_users_wording_is_shown_unless_they_wrote_one_for_screens(files, shown):
    folder = config_folder() / "voices/en"
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(f"lines:\n  dealt:\n    spy: {text}\n")
    writer = Writer(agent_trouble().screen)
    assert writer.words(event("dealt", "spy")) == shown
    agent = event("dealt", "agent_without_role", location="beach")
    assert writer.words(agent).endswith("Make up your own role.")


@pytest.mark.parametrize("pattern", ["({number}", "points"])
def test_a_users_broken_pattern_for_digits_is_named(pattern):
    own = config_folder() / "voices/en/common.screen.yaml"
    own.parent.mkdir(parents=True)
    own.write_text(f"figures:\n  counted: '{pattern}'\n")
    with pytest.raises(UsageError, match=r"common\.screen\.yaml.*regular expression"):
        Writer(agent_trouble().screen)


@pytest.mark.parametrize(
    "path", sorted(SHIPPED.glob("voices/en/*.screen.yaml")), ids=lambda one: one.name
)
def test_a_screen_rewords_only_lines_that_exist_and_does_so_in_both_languages(path):
    def keys(name, lang="en"):
        lines = read_yaml(f"voices/{lang}/{name}")["lines"]
        kinds = {name: entry if isinstance(entry, dict) else [""] for name, entry in lines.items()}
        return {(name, kind) for name in kinds for kind in kinds[name]}

    spoken = keys("common.yaml") | keys(path.name.replace(".screen", ""))
    assert {name for name, _ in keys(path.name) - spoken} <= {"shown"}
    assert keys(path.name) == keys(path.name, "fr")


@pytest.mark.parametrize("seed", range(8))
def test_nothing_in_a_scene_or_a_caption_depends_on_the_deal_until_the_round_ends(seed):
    options = {"lang": ("en", "fr")[seed % 2], "spies": 1 + seed // 2 % 2}
    deal = ("phones", "earphone")[seed // 4]
    tables = [agent_trouble(SIX, seed=own, deal=deal, **options) for own in (seed, seed + 50)]
    randoms, told = [Random(seed), Random(seed)], ("round_ended", "round_voided", "game_ended")
    differed = False
    for _ in range(60):
        differed |= tables[0].state.secret != tables[1].state.secret
        for table, random in zip(tables, randoms, strict=True):
            table.wait(random.choice([0, 0, 0, 5, 400])).do(a_choice(table.host, random))
        sent = [(scene(table), caption(table)) for table in tables]
        if any(table.events(name) for table in tables for name in told):
            break
        assert sent[0] == sent[1]
    assert differed


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_a_game_has_its_words(lang, seed):
    deal, random = ("cards", "screen", "phones")[seed], Random(seed)
    for table in (agent_trouble(SIX, lang, seed, deal=deal), danger_zone(lang, seed)):
        for _ in range(80):
            if not table.asked:
                break
            table.do(a_choice(table.host, random))
            shown = scene(table)
            assert shown["title"] or shown["question"] or not table.asked
            assert caption(table)


@pytest.mark.slow
def test_no_byte_sent_to_the_table_view_depends_on_the_deal(browser):
    def sent(seed):
        flags = ("--players", ",".join(FOUR), "--first", FOUR[0], "--deal", "phones")
        tv = Television(browser, "en", "play", "agent-trouble", *flags, seed=seed)
        states = []
        for line in ("ready", "ready", "I accuse Simon", "Aïcha", "no", "I am the spy", "Simon"):
            tv.say(line)
            state = tv.state
            drawn_by_chance = ("turn", "deal", "invitation", "captions")
            states.append({key: state[key] for key in state.keys() - drawn_by_chance})
        tv.gm.kill()
        cards = [one["say"] for one in tv.gm.events if one["event"] == "dealt"]
        return cards, states, [one["text"] for one in state["captions"][1:]]

    one, other = sent(1), sent(2)
    assert one[0] != other[0]
    assert one[1:] == other[1:]


def test_it_follows_a_new_code_in_its_address_and_shows_the_mission(browser):
    tv = Television(browser, "en", "play", "danger-zone", "--players", "Ann,Bob")
    tv.page.evaluate("window.stayed = true; location.hash = 'wrong'")
    tv.page.get_by_text("That is not the code").wait_for()
    tv.page.evaluate("code => location.hash = code", tv.invitation["code"])
    tv.page.get_by_text("Set-up, step 1 of 7").wait_for()
    assert tv.page.evaluate("window.stayed") and not tv.text("#problem")
    tv.say("skip", "ready", "five, computer")
    assert "Computer room Guard Objective" in tv.text("#places") and not tv.misfits()
    tv.say("quit the game")
    assert tv.text("#question") and not tv["#captions .latest"].count()

    tv.gm.kill()
    again = GmOnAThread("resume", "--phones", *LOCAL)  # on the same port
    try:
        tv.sees("Type its new code", "#problem")
    finally:
        again.kill()


@needs_axe
def test_twelve_long_names_fit_and_the_result_stays_when_gm_has_gone(browser):
    for tv, phase in television.agent_trouble(browser, "fr", LONG):
        assert (phase, tv.misfits()) == (phase, [])
        if phase == "vote":
            assert not tv.faults()
    assert "Victoire" in tv.text("#cast") and not tv.text("#problem")


def test_the_lobby_shows_who_has_joined_and_the_encore_the_evenings_tally(browser):
    shown = {}
    for tv, phase in television.evening(browser, "en", FOUR):
        assert (phase, tv.misfits()) == (phase, [])
        shown[phase] = tv.text("#game")
    assert all(name in shown["lobby"] for name in (*FOUR, tv.invitation["code"], "Agent Trouble"))
    assert "Céline wins!" in shown["encore"] and "WINS TONIGHT Céline 1" in shown["encore"]


@needs_axe
@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("players", [FOUR, LONG], ids=["four", "twelve"])
@pytest.mark.parametrize("tour", ["agent_trouble", "danger_zone", "evening"])
def test_every_phase_fits_and_passes_axe(browser, tour, players, lang):
    for tv, phase in getattr(television, tour)(browser, lang, players):
        assert (phase, tv.misfits() + tv.faults()) == (phase, [])


@pytest.mark.slow
def test_a_game_gives_its_players_their_figure(party):
    gm = party.start("--phones", typed=("Agent Trouble", "Ann, Bob and Cyril"))
    figure = party.television()["#cast .figure"].first
    expect(figure).to_have_css("mask-image", f'url("{party.url}player.svg")')
    party.tap(party.seat("Ann"), "Start the game")
    gm.type("ready", "ready", "I accuse Bob")
    expect(figure).to_have_css("mask-image", f'url("{party.url}spy.svg")')
