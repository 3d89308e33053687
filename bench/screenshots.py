"""Makes the manual's pictures: python -m bench.screenshots"""

import base64
import os
import tempfile
from pathlib import Path

from tests.helpers.browser import Phone, chromium
from tests.helpers.process import Gm, named

DOCS = Path(__file__).parent.parent / "docs"
LOCAL = ("--lang", "en", "--text", "--clock", "manual", "--address", "127.0.0.1", "--port", 0)


def start(*flags: object) -> tuple[Gm, str, str]:
    game = Gm("play", *flags, "--first", "Céline", "--seed", 7, *LOCAL)
    [invitation] = named(game.reply(), "phones")
    return game, invitation["url"], invitation["code"]


def picture(screen: Phone, scheme: str) -> bytes:
    screen.page.emulate_media(color_scheme=scheme)
    screen.page.wait_for_timeout(1000)
    return screen.page.screenshot()


with tempfile.TemporaryDirectory() as home, chromium() as browser:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
    players = "Céline,Simon,Nicolas,Aïcha"
    game, url, code = start("agent-trouble", "--players", players, "--deal", "phones")
    phone = Phone(browser, f"{url}#{code}", 360, 720)
    view = Phone(browser, f"{url}table#{code}", 1280, 720)
    phone.tap("Aïcha")
    game.reply()
    game.type("ready", "ready", "I am the spy", "Simon", "the zoo", "yes", "ready", "/wait 203")
    game.type("I accuse Simon", "Nicolas")
    phone.tap("Show my card")
    shots = [base64.b64encode(picture(*one)).decode() for one in ((view, "dark"), (phone, "light"))]
    both = Phone(browser, "about:blank", 1656, 720).page
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    both.set_content(f'<body style="margin:0;display:flex;gap:16px">{images}')
    both.screenshot(path=DOCS / "table.png")
    game.kill()

    game, url, code = start("danger-zone", "--players", "Céline,Simon", "--phones")
    view = Phone(browser, f"{url}table#{code}", 1280, 720)
    game.type("skip", "ready", "five, ballroom", "I call the helicopter", "two, storage")
    game.type("end of turn", "three, computer room")
    (DOCS / "mission.png").write_bytes(picture(view, "light"))
    game.kill()
