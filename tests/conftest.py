import signal

import pytest

from gm.files import overrides
from gm.language import grammar, phrasebook, sounds
from gm.models.engine_choice import load_recognizer
from tests.helpers.process import Gm
from tests.helpers.sound_server import SoundServer
from tests.supplies import CACHE, PARAKEET, VOSK_EN


def pytest_configure():
    """A job in the background ignores these signals, and so would every gm that it starts.

    A handler that does nothing is as deaf, but is not inherited.
    """
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the user's own files, or their sound server."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(CACHE))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    monkeypatch.delenv("GM_SATELLITE_KEY", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def configure(tmp_path):
    """Writes a file of the user's config folder."""

    def forget():
        for cached in (
            overrides._merged_file,
            phrasebook.phrasebook,
            grammar._grammar,
            sounds._rules,
        ):
            cached.cache_clear()

    def write(relative, text):
        path = tmp_path / "config/gm" / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        forget()
        return path

    yield write
    forget()


@pytest.fixture
def gm():
    """Starts the real program, with --json."""
    started = []

    def start(*arguments, **options):
        started.append(Gm(*arguments, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()


@pytest.fixture
def sound(monkeypatch, configure):
    configure("settings.yaml", "voice: system\nspeed: 2.1\nnarration: brief\n")
    with SoundServer() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


_engines = {}


@pytest.fixture
def engine(lang):
    """English on Vosk, French on Parakeet."""
    if lang not in _engines:
        _engines[lang] = load_recognizer(
            lang, *(("vosk", VOSK_EN) if lang == "en" else ("parakeet", PARAKEET))
        )
    return _engines[lang]
