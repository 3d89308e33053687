"""Phones, in real Chromium."""

import contextlib
import json
import os
import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.process import PATIENCE, named
from tests.helpers.threaded import GmOnAThread
from tests.supplies import AXE

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
LOCAL = ("--text", "--clock", "manual", "--address", "127.0.0.1", "--port", 0)
TROUBLE = ("play", "agent-trouble", "--players", "Ann,Bob,Cyril,Dora", "--deal", "phones")
MISSION = ("play", "danger-zone", "--players", "Ann,Bob", "--first", "Ann", "--phones")
TALKING = ("ready", "ready")  # from the start of TROUBLE to its first round's talk
SMALLEST = {"width": 320, "height": 568}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Words that lie on two lines. A hyphen may end a line.
SPLIT_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), split = [];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest(".unseen")) continue;
        for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1) split.push(word[0]);
        }
    }
    return split;
}"""
# A page that is kept for the next test must not connect again, nor remember its seat.
RETIRE = """() => {
    window.WebSocket = class { close() {} };
    if (location.host) localStorage.clear();
}"""
# Whether an element is whole on the screen, with nothing over its top or its bottom.
IN_VIEW = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 2) && shows(bottom - 2);
}"""

needs_axe = pytest.mark.skipif(
    not AXE.exists() and "CI" not in os.environ, reason="axe-core is fetched with npm"
)
expect.set_options(timeout=30_000)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


def asked(events):
    return events[-1]["question"], events[-1]["from"]


class Phone:
    def __init__(self, browser, url, width=390, height=800):
        self.page = browser.new_context(viewport={"width": width, "height": height}).new_page()
        self.received, self.sent, self.errors = [], [], []
        self.page.on("websocket", self._record)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)

    def _record(self, link):
        received, sent = self.received, self.sent
        link.on("framereceived", lambda data: received.append(data))
        link.on("framesent", lambda data: sent.append(json.loads(data)))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def sees(self, text, selector=None):
        """With no selector, around the question and its answers."""
        if selector:
            expect(self[selector]).to_contain_text(text, use_inner_text=True)
        else:
            expect(self["#latest, #since"].filter(has_text=text).first).to_be_visible()
        return self

    def has_in_view(self, *parts):
        """Each is a locator or a selector."""
        for part in parts:
            element = self[part] if isinstance(part, str) else part
            expect(element).to_be_in_viewport()
            assert element.evaluate(IN_VIEW), part
        return self

    def until(self, happened):
        """For what is sent and received, which Playwright only reports while it is called."""
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline, self.received[-1:]
            self.page.wait_for_timeout(10)

    @property
    def state(self):
        messages = (json.loads(one) for one in reversed(self.received) if isinstance(one, str))
        return next((one for one in messages if "turn" in one), {})

    def catch_up(self, gm):
        """A page ignores a tap that comes as its state changes, so none may be on its way."""

        def moment(state):
            return state.get("turn"), state.get("captions")

        if isinstance(gm, GmOnAThread):
            self.until(lambda: moment(self.state) == moment(gm.pages.view()))
        return self

    def tap(self, name):
        self._rested(name).click()
        return self

    def aim(self, name):
        """Where a finger on its way to that button will land."""
        self.has_in_view(self._rested(name))
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def key_in(self, name):
        """By keyboard alone."""
        button = self._rested(name)
        element = button.element_handle()
        for _ in range(80):
            if element.evaluate("button => button === document.activeElement"):
                expect(button).to_be_enabled()
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def unfold(self, *summaries):
        for summary in summaries:
            self["summary"].get_by_text(summary).locator("visible=true").click()
        return self

    def _rested(self, name):
        """The button, once the page takes taps again."""
        self.button(name).wait_for()
        self.skip_rest()
        return self.button(name)

    def skip_rest(self):
        """On the real clock, a click waits for it."""

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def faults(self):
        """What axe finds. Then sideways scrolling and split words, also at 320 px."""
        page, size = self.page, self.page.viewport_size
        self.skip_rest()  # axe passes over buttons that rest
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]}
        result = page.evaluate("options => axe.run(options)", options)
        found = [(one["id"], one["nodes"][0]["html"]) for one in result["violations"]]
        for width in (320, size["width"]):
            self.resize(width, size["height"])
            found += [("split", word, width) for word in page.evaluate(SPLIT_WORDS)]
            if page.evaluate("document.documentElement.scrollWidth") > width:
                found.append(("scrolls sideways", width))
        return found + self.errors


class HurriedPhone(Phone):
    """Its clock runs as usual, but a test can move it on."""

    def __init__(self, browser):
        super().__init__(browser, "about:blank")
        self.page.clock.install()
        self.page.emulate_media(reduced_motion="reduce")  # drawing is most of a test's cost

    def skip_rest(self):
        self.page.clock.fast_forward(2000)


class Party:
    """One `gm`, and phones at its table. Pages are slow to open, so each is used again."""

    def __init__(self, browser):
        self._browser, self._spare, self._out = browser, [], []
        self.gm = None

    def start(self, *arguments, typed=(), program=GmOnAThread, clock="manual"):
        if self.gm:
            self.gm.kill()
        self.gm = program(*arguments, *LOCAL, "--clock", clock)
        [invitation] = named(self.gm.reply(), "phones")
        self.url, self.code = invitation["url"], invitation["code"]
        self.gm.type(*typed)
        return self.gm

    def blank(self, width=390, height=800):
        phone = self._spare.pop() if self._spare else HurriedPhone(self._browser)
        phone.received, phone.sent, phone.errors = [], [], []
        phone.resize(width, height)
        self._out.append(phone)
        return phone

    def scan(self, **size):
        phone = self.blank(**size)
        phone.page.goto(f"{self.url}#{self.code}")
        return phone

    def set_up(self, *players, **size):
        """An evening that has come to Agent Trouble's settings, with a phone for each of these."""
        self.start("--phones")
        phones = [self.sign_up(player, **size) for player in players]
        self.gm.type("Agent Trouble")
        return phones

    def television(self):
        screen = self.blank(1366, 650)
        screen.page.goto(f"{self.url}table#{self.code}")
        return screen

    def sign_up(self, name, **size):
        phone = self.scan(**size)
        phone["#name"].fill(name)
        self.tap(phone, "Join the table")
        return phone

    def seat(self, name, **size):
        return self.sit(self.scan(**size), name)

    def sit(self, phone, name):
        self.tap(phone, name)
        expect(phone["h1"]).to_have_text(name)
        return phone

    def tap(self, phone, name):
        """What gm replies."""
        phone.catch_up(self.gm).tap(name)
        return self.gm.reply()

    def choose(self, phone, setting, value):
        phone.catch_up(self.gm).page.get_by_label(setting, exact=True).select_option(value)
        return self.gm.reply()

    def end(self):
        errors = [error for phone in self._out for error in phone.errors]
        for phone in self._out:
            phone.page.evaluate(RETIRE)
        self._spare, self._out = self._spare + self._out, []
        if gm := self.gm:
            self.gm = None
            gm.kill()
            assert "Traceback" not in gm.errors
        assert not errors
