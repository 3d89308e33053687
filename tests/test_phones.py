"""The pages, in Chromium."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import Phone, chromium
from tests.helpers.process import named
from tests.supplies import AXE

LOCAL = ("--text", "--address", "127.0.0.1", "--port", 0)
PLAYERS = ["Ann", "Bob", "Céline", "<img src=x onerror=alert(1)>"]
pytestmark = pytest.mark.xdist_group("browser")
needs_axe = pytest.mark.skipif(
    not AXE.exists() and "CI" not in os.environ, reason="axe-core is fetched with npm"
)
expect.set_options(timeout=20_000)


@pytest.fixture
def browser():
    with chromium() as launched:
        yield launched


def start(gm, *flags):
    game = gm("play", *flags, *LOCAL)
    [invitation] = named(game.reply(), "phones")
    return game, invitation["url"], invitation["code"]


def test_four_phones_play_a_round_and_none_learns_a_secret(gm, browser):
    flags = ("--players", ",".join(PLAYERS), "--deal", "phones", "--rounds", 2)
    game, url, code = start(gm, "agent-trouble", *flags)
    ann = Phone(browser, url)
    ann.button("Join").wait_for()
    for keys in ("Tab", *code, "Enter"):
        ann.page.keyboard.press(keys)
    ann.key_in("Ann")
    game.reply()
    phones = {"Ann": ann}
    for name in PLAYERS[1:]:
        phones[name] = Phone(browser, f"{url}#{code}")
        phones[name].tap(name)
        assert f"{name} has joined" in game.reply()[0]["say"]
    view = Phone(browser, f"{url}table#{code}", 1280, 720)
    _, bob, celine, last = phones.values()

    cards = {event["to"]: event for event in named(game.type("ready"), "dealt")}
    for name, phone in phones.items():
        expect(phone.button("Show my card")).to_be_visible()
        assert not any(cards[name]["say"] in message for message in phone.received)
        (phone.key_in if phone is ann else phone.tap)("Show my card")
        expect(phone.page.locator("#card-text")).to_have_text(cards[name]["say"])
    bob.page.get_by_label("submarine").check()
    bob.tap("Ready")
    game.reply()

    ann.key_in("Accuse Bob")
    assert game.reply()[-1]["question"] == "confirm"
    assert game.type("yes")[-1]["from"] == "Céline"
    expect(celine.button("Yes")).to_be_visible()
    expect(bob.button("Yes")).to_have_count(0)
    for phone in (celine, bob):
        phone.page.reload()
    expect(bob.page.get_by_label("submarine")).to_be_checked()
    expect(bob.page.locator("#card-text")).to_be_empty()
    celine.tap("Yes")
    game.reply()
    last.tap("Yes")
    game.reply()
    expect(view.page.locator("#latest")).to_contain_text("Is that final?")

    # Take away each phone's own card: all that remains is public, and the same for everyone.
    public = {"type", "turn", "lang", "game", "deal", "over", "headline", "question", "free_talk"}
    public |= {"clock", "scores", "board_of", "board", "captions", "seats", "token"}
    public |= {"result", "invitation"}
    for name, phone in [*phones.items(), (None, view)]:
        for message in map(json.loads, phone.received):
            if message["type"] == "card":
                assert message["text"] == cards[name]["say"]
                continue
            assert set(message) <= public | {"player", "buttons", "has_card"}
            assert not any(tile["marks"] for tile in message.pop("board", ()))
            text = json.dumps(message, ensure_ascii=False)
            for card in cards.values():
                assert card["say"] not in text
                assert card["spy"] or (card["role"] not in text and card["location"] not in text)

    ann.key_in("Yes")
    assert named(game.reply(), "round_ended")
    expect(celine.page.locator("#card-text")).to_be_empty()
    expect(bob.page.get_by_label("submarine")).not_to_be_checked()
    assert view.page.locator("img").count() == 0


def test_a_card_is_spoken_and_a_seat_moves_in_the_open(gm, browser):
    game, url, code = start(gm, "agent-trouble", "--players", "Ann,Bob,Cyril", "--deal", "phones")
    game.type("ready")
    sounds = []
    for name in ("Ann", "Bob", "Cyril"):
        phone = Phone(browser, f"{url}#{code}")
        phone.tap(name)
        phone.tap("Speak it (use an earphone)")
        while not any(isinstance(message, bytes) for message in phone.received):
            phone.page.wait_for_timeout(50)
        sounds += [message for message in phone.received if isinstance(message, bytes)]
    assert len(set(map(len, sounds))) == 1 and len(set(sounds)) == 3

    Phone(browser, f"{url}#{code}").tap("Cyril (on another phone)")
    game.until_said("Cyril's seat has moved")
    expect(phone.page.get_by_role("alert")).to_contain_text("no longer holds a seat")


def test_each_line_is_announced_once_and_the_clock_never(gm, browser):
    game, url, code = start(
        gm, "agent-trouble", "--players", "Ann,Bob,Cyril", "--deal", "cards", "--phones"
    )
    phone = Phone(browser, f"{url}#{code}")
    phone.tap("Ann")
    expect(phone.page.locator("#latest")).to_contain_text("Ann has joined")
    phone.page.evaluate("""() => {
        window.announced = [];
        for (const region of document.querySelectorAll("[aria-live], [role=log], [role=alert]"))
            new MutationObserver((changes) => changes.forEach(({addedNodes}) =>
                addedNodes.forEach((node) => announced.push(node.textContent))
            )).observe(region, {childList: true, subtree: true});
    }""")
    game.reply()
    game.type("ready", "table talk", "ready")
    expect(phone.page.get_by_role("timer")).to_contain_text("7:5")
    captions = json.loads(phone.received[-1])["captions"]
    spoken = [caption["text"] for caption in captions if not caption["by_player"]][2:]
    assert phone.page.evaluate("announced") == spoken


@needs_axe
def test_every_screen_of_agent_trouble_is_accessible(gm, browser):
    flags = ("--players", ",".join(PLAYERS), "--deal", "phones", "--lang", "fr")
    game, url, code = start(gm, "agent-trouble", *flags)
    phone, view = Phone(browser, f"{url}#000"), Phone(browser, f"{url}table", 1280, 720)
    expect(phone.page.get_by_role("alert")).to_contain_text("pas le code")
    assert phone.faults() == view.faults() == []
    for screen in (phone, view):
        screen.page.get_by_role("textbox").fill(code)
        screen.tap("Rejoindre")
    phone.button("Ann").wait_for()
    assert phone.faults() == []
    phone.tap("Ann")
    game.reply()
    game.type("prêt", "prêt", "annule la manche", "oui", "prêt")
    phone.tap("Voir ma carte")
    phone.page.get_by_role("checkbox").first.check()
    assert phone.faults() == view.faults() == []
    game.type("je suis l'espion", "Ann")
    phone.page.get_by_role("button", name="zoo").wait_for()
    assert phone.faults() == []


@needs_axe
def test_the_mission_is_played_by_buttons_and_is_accessible(gm, browser):
    game, url, code = start(gm, "danger-zone", "--players", "Ann,Bob", "--first", "Ann", "--phones")
    phone, view = Phone(browser, f"{url}#{code}"), Phone(browser, f"{url}table#{code}", 1280, 720)
    for name in ("Ann", "Skip the set-up", "Ready"):
        phone.tap(name)
        game.reply()
    phone.page.get_by_label("Top number").select_option("5")
    phone.page.get_by_role("combobox", name="Room").select_option("Radio room")
    assert phone.faults() == []
    phone.tap("Send")
    assert named(game.reply(), "guard_arrived")
    expect(view.page.locator("#board li", has_text="Radio room")).to_contain_text("a guard")
    phone.page.get_by_text("Move to").click()
    assert phone.faults() == view.faults() == []
    phone.tap("Radio room")
    assert game.reply()[-1]["question"] == "fight"
