"""Downloads, from a hub of our own on loopback."""

import errno
import hashlib
import io
import os
import random
import re
import resource
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from subprocess import DEVNULL

import pytest
from huggingface_hub import constants

from gm.cli import main
from gm.errors import VoiceError
from gm.files import read_yaml
from gm.models import downloads, store
from tests.helpers.hub import Hub
from tests.helpers.process import run, wait_for
from tests.supplies import VOSK_EN


def archive(*names, padding=b""):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        for name in names:
            file.writestr(name, "weights")
        file.writestr("model/padding", padding)
    return packed.getvalue()


GOOD = archive("model/am/final.mdl", padding=random.Random(0).randbytes(10**6))
REVISION = "1" * 40


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    (tmp_path / "hub").mkdir()
    (tmp_path / "hub/m.zip").write_bytes(GOOD)
    files = {"m.zip": hashlib.sha256(GOOD).hexdigest()}
    source = {"repository": "our/models", "revision": REVISION, "then": "unzip", "files": files}
    monkeypatch.setattr(store, "read_yaml", lambda _: {"tiny": source})
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with Hub(tmp_path / "hub") as hub:
        template = hub.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield hub


@pytest.mark.parametrize(
    "bad", [GOOD[:50], GOOD.replace(b"weights", b"wrights")], ids=["cut", "corrupt"]
)
def test_a_bad_download_is_never_used_and_the_next_try_mends_it(hub, bad):
    (hub.folder / "m.zip").write_bytes(bad)
    with pytest.raises(VoiceError, match="corrupt"):
        store.fetch("tiny")
    assert not store.folder_of("tiny").exists()
    (hub.folder / "m.zip").write_bytes(GOOD)
    assert (store.fetch("tiny") / "am/final.mdl").read_text() == "weights"


@pytest.mark.parametrize(("damage", "verify"), [("wei", False), ("wrights", True)])
def test_a_damaged_model_is_fetched_again(damage, verify):
    (store.fetch("tiny") / "am/final.mdl").write_text(damage)
    assert (store.fetch("tiny", verify) / "am/final.mdl").read_text() == "weights"


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_download_carries_on_after_ctrl_c_and_leaves_nothing_behind(hub, takes_ranges):
    hub.takes_ranges = takes_ranges
    begun = store.folder_of("tiny.download/m.zip")
    hub.stall(after=800_000)
    command = "import sys; from gm.models.hub import *; download(*sys.argv[1:5], Path(sys.argv[5]))"
    arguments = "our/models", REVISION, "m.zip", "", begun
    with subprocess.Popen([sys.executable, "-c", command, *arguments], stderr=DEVNULL) as process:
        wait_for(lambda: begun.exists() and begun.stat().st_size > 700_000)
        process.send_signal(signal.SIGINT)
    kept = begun.stat().st_size
    assert store.intact(store.fetch("tiny").name)
    assert hub.sent == [("m.zip", 0), ("m.zip", kept * takes_ranges)]
    assert not begun.parent.exists()


def test_a_part_that_is_wrong_is_fetched_again(hub):
    (begun := store.folder_of("tiny.download")).mkdir(parents=True)
    (begun / "m.zip").write_bytes(b"something else")
    assert store.intact(store.fetch("tiny").name)
    assert hub.sent == [("m.zip", 14), ("m.zip", 0)]


def test_the_pinned_revision_is_asked_for_and_a_mirror_may_lack_it(hub):
    hub.revisions = {REVISION}
    (store.fetch("tiny") / "am/final.mdl").unlink()
    hub.revisions = {"main"}
    assert store.intact(store.fetch("tiny").name)


def test_every_model_is_pinned():
    for source in read_yaml("data/models.yaml").values():
        assert len(source["revision"]) == 40
        assert {len(digest) for digest in source["files"].values()} == {64}


def test_a_scanner_that_refuses_renames_loses_nothing(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "rename", refuse)
    monkeypatch.setattr(os, "replace", refuse)
    assert store.intact(store.fetch("tiny").name)


def test_a_model_that_cannot_be_stored_keeps_its_download(hub):
    with pytest.raises(VoiceError, match=r"cannot store tiny \(no space left on device\)"):
        store.fetch("tiny", build=lambda *_: Path("/dev/full").write_text("weights"))
    assert store.intact(store.fetch("tiny").name)
    assert len(hub.sent) == 1


def test_a_full_disk_is_not_blamed_on_the_connection():
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limit[1]))
    try:
        with pytest.raises(VoiceError, match=r"\(file too large\): see to .*tiny.download"):
            store.fetch("tiny")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)


@pytest.mark.parametrize(
    ("variable", "cause"),
    [
        ("HF_ENDPOINT", r"refused\): check the connection"),
        ("http_proxy", r"through the proxy \(.*refused\): check the proxy"),
        (None, "the hub answers with error 404"),
    ],
)
def test_a_failure_names_its_cause(monkeypatch, variable, cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        if variable:
            monkeypatch.setenv(variable, f"http://127.0.0.1:{closed.getsockname()[1]}")
        result = run("models", "--lang", "en", "--engine", "vosk")
    assert result.returncode == 1 and re.search(cause, result.stderr)


def test_an_interrupted_install_leaves_no_model():
    def interrupted(folder):
        folder.mkdir()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.install("tiny", interrupted)
    assert not store.installed("tiny")
    assert store.intact(store.fetch("tiny").name)


@pytest.mark.parametrize("name", ["model/../../escaped", "../escaped", "{tmp}/escaped"])
def test_an_archive_cannot_write_outside_its_folder(tmp_path, name):
    (downloads := tmp_path / "downloads").mkdir()
    (downloads / "m.zip").write_bytes(archive(name.format(tmp=tmp_path)))
    with pytest.raises(VoiceError, match="outside its folder"):
        store.unzip(downloads, tmp_path / "models/target")
    assert not list(tmp_path.rglob("escaped"))


def test_fetching_one_language_leaves_the_other_offline(monkeypatch):
    downloads.notes().keep("failed", {"vosk-fr": True})
    assert main(["models", "--lang", "en", "--voice", "system", "--model", str(VOSK_EN)]) == 0
    assert downloads.notes().recall("failed") == {"vosk-fr": True}
