"""Phones, in real Chromium."""

import contextlib
import shutil

from playwright.sync_api import sync_playwright

from tests.supplies import AXE

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


class Phone:
    def __init__(self, browser, url, width=390, height=800):
        self.page = browser.new_context(viewport={"width": width, "height": height}).new_page()
        self.received, self.errors = [], []
        self.page.on(
            "websocket",
            lambda link: link.on("framereceived", lambda data: self.received.append(data)),
        )
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).click()

    def key_in(self, name):
        """By keyboard alone."""
        self.button(name).wait_for()
        for _ in range(80):
            if self.button(name).evaluate("button => button === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def faults(self):
        """What axe finds, and sideways scrolling: light and dark, at 320 px and at 200% zoom."""
        page, found = self.page, []
        size = page.viewport_size
        page.evaluate(AXE.read_text())
        for scheme, width in (
            ("light", size["width"]),
            ("dark", size["width"]),
            ("light", 320),
            ("dark", 640),
        ):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": size["height"]})
            result = page.evaluate("tags => axe.run({runOnly: tags})", WCAG_22_AA)
            found += [(one["id"], one["nodes"][0]["html"]) for one in result["violations"]]
            if page.evaluate("document.documentElement.scrollWidth") > width:
                found.append(("scrolls sideways", width))
        page.set_viewport_size(size)
        return found + self.errors
