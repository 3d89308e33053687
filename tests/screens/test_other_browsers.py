"""An evening in Firefox and in WebKitGTK. Its screenshots are left in pytest's folder."""

import pytest

from tests.helpers.browser import LOCAL
from tests.helpers.process import named
from tests.helpers.television import MISFITS
from tests.helpers.webdriver import BROWSERS, Window, session

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.slow]


@pytest.mark.parametrize("name", BROWSERS)
def test_an_evening_on_two_phones_and_the_table_view(gm, name, tmp_path):
    game = gm("--phones", *LOCAL)
    [invitation] = named(game.reply(), "phones")
    url, code = invitation["url"], invitation["code"]

    def tap(phone, button):
        phone.tap(button)
        return game.reply()

    def look(moment):
        ann.screenshot(tmp_path / f"{moment}-phone.png")
        tv.screenshot(tmp_path / f"{moment}-table.png")
        assert ann.run("return document.documentElement.scrollWidth <= innerWidth"), moment
        assert not tv.run(f"return ({MISFITS})(innerHeight / 65)"), moment

    with session(name) as browser:
        tv = Window(browser, f"{url}table#{code}", 1366, 768)
        ann = Window(browser, f"{url}#{code}", 390, 750)
        # Under another name for this computer, a page has storage of its own, as a phone has.
        bob = Window(browser, url.replace("127.0.0.1", "localhost"), 390, 750)
        bob.type("#code", code).tap("Join")
        for phone, player in ((ann, "Ann"), (bob, "Bob")):
            tap(phone.type("#name", player), "Join the table")
        game.type("Agent Trouble", "Cyril")
        for setting, value in (("Rounds", "1"), ("Cards", "On your phones")):
            ann.choose(setting, value)
            game.reply()
        tv.sees("Cyril", "#cast")
        assert ann.sees("on your phones", "#since").run("return scrollY")  # she keeps her place
        look("set-up")

        tap(bob, "Start the game")
        cards = {one["to"]: one for one in named(game.type("ready"), "dealt")}
        for phone, player in ((ann, "Ann"), (bob.reload(), "Bob")):
            phone.tap("Show my card").sees(cards[player]["say"].partition(".")[0], "#card-text")
        tv.sees("card: Cyril.", "#now")
        look("card")
        game.type("ready")
        ann.sees("8:00").click("#board input").tap("Hide my card")

        tap(ann, "Accuse Cyril")
        tap(ann, "Yes")
        tv.sees("Ann accuses Cyril", "#now")
        look("vote")
        tap(bob, "Yes")
        [ended] = named(tap(ann.sees("final"), "Yes"), "game_ended")
        game.reply()
        for screen in (ann, bob):
            screen.sees(ended["say"], "#result")
        tv.sees("wins!", "#now")
        look("result")

        game.type("Cyril is leaving")
        tap(bob, "Danger Zone")
        tap(ann, "Start the game")
        tap(bob, "Skip the set-up")
        game.type("ready", "five, radio")
        tv.sees("Guard", "#places")
        ann.sees("Guard", "#board")
        look("mission")

        game.process.terminate()
        tv.sees("The game master has stopped", "#now")
        bob.sees("The game master has stopped", "#closed")
        look("stopped")
