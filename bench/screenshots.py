"""Makes the manual's pictures: python -m bench.screenshots"""

import base64
import os
import tempfile
from pathlib import Path

from tests.helpers.browser import Phone, chromium
from tests.helpers.television import FOUR, Television, danger_zone

DOCS = Path(__file__).parent.parent / "docs"

with tempfile.TemporaryDirectory() as home, chromium() as browser:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
    flags = ("--players", ",".join(FOUR), "--first", "Céline", "--deal", "phones")
    tv = Television(browser, "en", "play", "agent-trouble", *flags)
    phone = Phone(browser, f"{tv.invitation['url']}#{tv.invitation['code']}", 360, 720)
    phone.tap("Aïcha")
    tv.gm.reply()
    tv.say("ready", "ready", "I am the spy", "Simon", "the zoo", "yes", "ready", "ready")
    tv.say("/wait 243")
    phone.tap("Show my card").tap("Hide my card")
    tv.say("I accuse Nicolas", "Céline", "yes")
    tv.resize(1280, 720)
    phone.button("Yes").wait_for()
    phone.page.wait_for_timeout(1500)  # new buttons take a moment to come alive
    shots = [base64.b64encode(screen.page.screenshot()).decode() for screen in (tv, phone)]
    both = Phone(browser, "about:blank", 1656, 720).page
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    both.set_content(f'<body style="margin:0;display:flex;gap:16px">{images}')
    both.screenshot(path=DOCS / "table.png")
    tv.gm.kill()

    for tv, phase in danger_zone(browser, "en", FOUR):
        if phase == "mission":
            tv.resize(1280, 720)
            tv.page.screenshot(path=DOCS / "mission.png")
