"""Downloads, from a hub of our own on loopback."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from gm.cli import engines, main
from gm.errors import VoiceError
from gm.hearing import models
from tests.supplies import VOSK_EN


def archive(*names):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        for name in names:
            file.writestr(name, "weights")
    return packed.getvalue()


GOOD = archive("model/am/final.mdl")


class Hub(BaseHTTPRequestHandler):
    body = GOOD

    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", '"one"')
        self.send_header("Content-Length", str(len(self.body)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    server = HTTPServer(("127.0.0.1", 0), Hub)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    template = (
        f"http://127.0.0.1:{server.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
    )
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    files = {"m.zip": hashlib.sha256(GOOD).hexdigest()}
    source = {"repository": "our/models", "size": "1 kB", "then": "unzip", "files": files}
    monkeypatch.setattr(models, "read_yaml", lambda _: {"tiny": source})
    yield
    server.shutdown()


@pytest.mark.parametrize(
    "bad", [GOOD[:50], GOOD.replace(b"weights", b"wrights")], ids=["cut", "corrupt"]
)
def test_a_bad_download_is_never_used_and_the_next_try_mends_it(monkeypatch, bad):
    monkeypatch.setattr(Hub, "body", bad)
    with pytest.raises(VoiceError, match="corrupt"):
        models.fetch("tiny")
    assert not models.folder_of("tiny").exists()
    monkeypatch.setattr(Hub, "body", GOOD)
    assert (models.fetch("tiny") / "am/final.mdl").read_text() == "weights"


@pytest.mark.parametrize(("damage", "verify"), [("wei", False), ("wrights", True)])
def test_a_damaged_model_is_fetched_again(damage, verify):
    (models.fetch("tiny") / "am/final.mdl").write_text(damage)
    assert (models.fetch("tiny", verify) / "am/final.mdl").read_text() == "weights"


def test_an_interrupted_install_leaves_no_model():
    def interrupted(folder):
        folder.mkdir()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        models.install("tiny", interrupted)
    assert not models.installed("tiny")
    assert models.intact(models.fetch("tiny").name)


@pytest.mark.parametrize("name", ["model/../../escaped", "../escaped", "{tmp}/escaped"])
def test_an_archive_cannot_write_outside_its_folder(tmp_path, name):
    (downloads := tmp_path / "downloads").mkdir()
    (downloads / "m.zip").write_bytes(archive(name.format(tmp=tmp_path)))
    with pytest.raises(VoiceError, match="outside its folder"):
        models.unzip(downloads, tmp_path / "models/target")
    assert not list(tmp_path.rglob("escaped"))


def test_fetching_one_language_leaves_the_other_offline(monkeypatch):
    engines.notes().keep("failed", {"vosk-fr": True})
    assert main(["models", "--lang", "en", "--voice", "system", "--model", str(VOSK_EN)]) == 0
    assert engines.notes().recall("failed") == {"vosk-fr": True}
