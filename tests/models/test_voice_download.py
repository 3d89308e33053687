"""Kokoro's real files, from a hub of our own on loopback."""

import shutil

import pytest
import soundfile

from gm.models import store
from gm.models.downloads import KOKORO as MODEL
from tests.helpers.hub import Hub
from tests.helpers.process import run, wait_for
from tests.helpers.speech import ENGINE_FLAGS
from tests.supplies import KOKORO

pytestmark = pytest.mark.skipif(not (KOKORO / "voices").exists(), reason="Kokoro comes by npm")


@pytest.fixture
def hub(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with Hub(KOKORO) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield hub
    shutil.rmtree(tmp_path / "cache")


def test_kokoro_is_downloaded_once_for_both_languages(hub, tmp_path):
    first = run("say", "--lang", "en", "--voice", "kokoro", "--wav", "en.wav", "Yes.")
    assert "downloading kokoro-82m (326 MB), once" in first.stderr
    second = run("say", "--lang", "fr", "--voice", "kokoro", "--wav", "fr.wav", "Oui.")
    assert "downloading" not in second.stderr
    assert [name for name, _ in hub.sent] == [
        "af_heart.bin",
        "tokenizer.json",
        "model.onnx",
        "ff_siwis.bin",
    ]
    assert all(soundfile.info(tmp_path / f"{lang}.wav").duration > 0.2 for lang in ("en", "fr"))


def test_a_hub_that_refuses_costs_one_line_and_no_large_download(hub, tmp_path):
    hub.revisions = ()
    result = run("say", "--lang", "fr", "--wav", "said.wav", "Bonjour.")
    [line] = result.stderr.splitlines()
    assert line.startswith(
        "gm: speaking with the system's voice instead of Kokoro: cannot download"
    )
    assert not hub.sent and soundfile.info(tmp_path / "said.wav").duration > 0.2


@pytest.mark.live
def test_after_a_failure_play_does_not_wait_and_the_next_start_has_the_voice(hub, gm, sound):
    flags = ("--lang", "en", "--voice", "auto")
    hub.revisions = ()
    assert "the system's voice" in run("say", *flags, "--wav", "said.wav", "Yes.").stderr
    hub.revisions = None
    carry_on = hub.stall(after=10**6)
    game = gm(*flags, *ENGINE_FLAGS["en"], "--address", "127.0.0.1")
    assert game.reply()[-1]["expect"] == "game"
    assert "tries again during play" in game.errors and not store.installed(MODEL)
    carry_on()
    wait_for(lambda: store.installed(MODEL))
    game.kill()
    hub.revisions = ()
    assert run("say", "--lang", "en", "--voice", "kokoro", "--wav", "said.wav", "Yes.").stderr == ""
