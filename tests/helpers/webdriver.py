"""Firefox and WebKitGTK, through the few WebDriver commands that an evening needs."""

import base64
import contextlib
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time

from tests.helpers.process import PATIENCE
from tests.supplies import CACHE

OFFLINE_FIREFOX = {
    "network.dns.disabled": True,
    "services.settings.server": "data:,",
    **dict.fromkeys(
        (
            *("app.update.enabled", "app.normandy.enabled", "extensions.update.enabled"),
            *("toolkit.telemetry.enabled", "datareporting.policy.dataSubmissionEnabled"),
            *("datareporting.healthreport.uploadEnabled", "browser.region.update.enabled"),
            *("network.captive-portal-service.enabled", "network.connectivity-service.enabled"),
            *("browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled"),
            *("media.gmp-manager.updateEnabled", "dom.push.connection.enabled"),
        ),
        False,
    ),
}
GECKODRIVER = shutil.which("geckodriver") or CACHE / "geckodriver/bin/geckodriver"
# Each browser's driver, and what to ask it for. WebKit's MiniBrowser calls nobody by itself.
BROWSERS = {
    "firefox": (
        [GECKODRIVER],
        {"moz:firefoxOptions": {"args": ["-headless"], "prefs": OFFLINE_FIREFOX}},
    ),
    "webkit": (["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", "WebKitWebDriver"], {}),
}
LIVE_BUTTON = """return [...document.querySelectorAll("button:not([aria-disabled]), summary")].find(
    (one) => one.checkVisibility() && (one.ariaLabel ?? one.textContent) === arguments[0])"""


def eventually(found, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)
    return result


@contextlib.contextmanager
def session(browser):
    command, capabilities = BROWSERS[browser]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or that server is asked
    driver = subprocess.Popen(
        [*command, "--host=127.0.0.1", f"--port={port}"], env=environment, start_new_session=True
    )
    try:
        opened = Session(port, capabilities)
        yield opened
        opened.call("DELETE", "")
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


class Session:
    def __init__(self, port, capabilities):
        self._port, self._root = port, ""
        eventually(self._is_up)
        made = self.call("POST", "/session", capabilities={"alwaysMatch": capabilities})
        self._root = f"/session/{made['sessionId']}"

    def call(self, method, path, /, **body):
        link = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        with contextlib.closing(link):
            link.request(method, self._root + path, json.dumps(body) if method == "POST" else None)
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def _is_up(self):
        with contextlib.suppress(ConnectionError):
            return self.call("GET", "/status")


class Window:
    def __init__(self, session, url, width, height):
        self._session = session
        self._handle = session.call("POST", "/window/new", type="window")["handle"]
        self._call("POST", "/window/rect", width=width, height=height)
        self._call("POST", "/url", url=url)

    def run(self, script, *arguments):
        return self._call("POST", "/execute/sync", script=script, args=arguments)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def sees(self, text, selector="main"):
        eventually(lambda: text in self.text(selector), lambda: self.text("main"))
        return self

    def tap(self, name):
        button = eventually(lambda: self.run(LIVE_BUTTON, name), lambda: self.text("main"))
        return self._act(button, "click")

    def click(self, selector):
        return self._act(self._visible(selector), "click")

    def choose(self, label, value):
        """A setting, whether it is a list or a row of buttons."""
        script = """const [label, value] = arguments;
            const reads = (text) => (one) => one.textContent === text;
            const setting = [...document.querySelectorAll("label, legend")].find(reads(label));
            const values = setting?.parentElement.querySelectorAll("option, button") ?? [];
            return [...values].find((one) => reads(value)(one) && !one.ariaDisabled)"""
        return self._act(eventually(lambda: self.run(script, label, value)), "click")

    def type(self, selector, text):
        return self._act(self._visible(selector), "value", text=text)

    def reload(self):
        self._call("POST", "/refresh")
        return self

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._call("GET", "/screenshot")))

    def _visible(self, selector):
        script = """const one = document.querySelector(arguments[0]);
            return one?.checkVisibility() && one"""
        return eventually(lambda: self.run(script, selector), lambda: self.text("main"))

    def _act(self, element, action, **body):
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)  # clear of the header
        [reference] = element.values()
        self._call("POST", f"/element/{reference}/{action}", **body)
        return self

    def _call(self, method, path, /, **body):
        self._session.call("POST", "/window", handle=self._handle)
        return self._session.call(method, path, **body)
