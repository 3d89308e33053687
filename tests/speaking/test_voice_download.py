"""Kokoro's real files, from a hub of our own on loopback."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import soundfile

from tests.helpers.process import run
from tests.supplies import KOKORO

pytestmark = pytest.mark.skipif(not (KOKORO / "voices").exists(), reason="Kokoro comes by npm")


class Hub(BaseHTTPRequestHandler):
    """It has Kokoro's repository and no other."""

    def do_HEAD(self):
        path = KOKORO / self.path.partition("/resolve/")[2].partition("/")[2]
        found = path.is_file() and not path.match(self.server.lacks)
        self.send_response(200 if found else 404)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{path.stem}"')
        self.send_header("Content-Length", str(path.stat().st_size if found else 0))
        self.end_headers()
        return found and path

    def do_GET(self):
        if path := self.do_HEAD():
            self.server.sent.append(path.name)
            with path.open("rb") as file:
                shutil.copyfileobj(file, self.wfile)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.sent, server.lacks = [], "nothing"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield server
    server.shutdown()
    shutil.rmtree(tmp_path / "cache")


def test_kokoro_is_downloaded_once_for_both_languages(hub, tmp_path):
    first = run("say", "--lang", "en", "--voice", "kokoro", "--wav", "en.wav", "Yes.")
    assert "downloading kokoro-82m (326 MB), once" in first.stderr
    second = run("say", "--lang", "fr", "--voice", "kokoro", "--wav", "fr.wav", "Oui.")
    assert "downloading" not in second.stderr
    assert hub.sent == ["af_heart.bin", "tokenizer.json", "model.onnx", "ff_siwis.bin"]
    assert all(soundfile.info(tmp_path / f"{lang}.wav").duration > 0.2 for lang in ("en", "fr"))


def test_a_hub_without_the_voices_costs_one_line_and_no_large_download(hub, tmp_path):
    hub.lacks = "voices/*"
    result = run("say", "--lang", "fr", "--wav", "said.wav", "Bonjour.")
    [line] = result.stderr.splitlines()
    assert line.startswith(
        "gm: speaking with the system's voice instead of Kokoro: cannot download"
    )
    assert not hub.sent and soundfile.info(tmp_path / "said.wav").duration > 0.2
