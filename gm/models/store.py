"""Fetching models, once.

A model is built where it stays, and its manifest is written last: until then it does not count.
Nothing is renamed, which a virus scanner may refuse.
"""

import contextlib
import json
import re
import shutil
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from gm.errors import VoiceError
from gm.files import cache_folder, read_yaml
from gm.hearing import engines
from gm.models import hub
from gm.reporting import report

MANIFEST = "gm-manifest.json"
MAX_UNPACKED = 2**31
Build = Callable[[Path, Path], None]  # from the downloaded files' folder into the model's


def folder_of(name: str) -> Path:
    return cache_folder() / "models" / name


def installed(name: str) -> bool:
    """Whether every file is there, at the size it had when it was checked."""
    folder = folder_of(name)
    try:
        sizes = json.loads((folder / MANIFEST).read_bytes())
        return all((folder / file).stat().st_size == size for file, (size, _) in sizes.items())
    except (OSError, ValueError, AttributeError, TypeError):
        return False


def intact(name: str) -> bool:
    """The thorough check, which reads every byte."""
    folder = folder_of(name)
    return installed(name) and json.loads((folder / MANIFEST).read_bytes()) == _manifest(folder)


def fetch(name: str, verify: bool = False, build: Build | None = None) -> Path:
    """The folder of a model of data/models.yaml. Its download is kept until the model is built."""
    ready = intact if verify else installed
    if ready(name):
        return folder_of(name)
    source = read_yaml("data/models.yaml").get(name) or _voice_source(name)
    finish = build or {"unzip": unzip, "copy": _copy}.get(source["then"])
    finish = finish or engines.module(f"{source['then']}_convert").convert
    downloads = folder_of(f"{name}.download")
    with _alone(name):
        if not ready(name):  # another process may have got there first
            if lack := lack_of_room(name):
                raise VoiceError(f"cannot download {name} ({lack}): make room, then {hub.CURE}")
            for file, digest in source["files"].items():
                if "size" in source and file == list(source["files"])[-1]:
                    report(f"downloading {name} ({source['size']}), once")
                hub.download(
                    source["repository"], source["revision"], file, digest, downloads / file
                )
            _build(name, lambda target: finish(downloads, target))
            shutil.rmtree(downloads, ignore_errors=True)
    return folder_of(name)


def lack_of_room(name: str) -> str | None:
    needed = float(read_yaml("data/models.yaml").get(name, {}).get("room_gb", 0))
    begun = folder_of(f"{name}.download")
    disk = next(folder for folder in begun.parents if folder.exists())
    free = shutil.disk_usage(disk).free + sum(path.stat().st_size for path in begun.rglob("*"))
    return f"it needs {needed:g} GB free in {disk}" if free < needed * 1e9 else None


def install(name: str, make: Callable[[Path], None]) -> Path:
    """A model that is made from the user's own files."""
    with _alone(name):
        if not installed(name):
            _build(name, make)
    return folder_of(name)


@contextlib.contextmanager
def _alone(name: str) -> Iterator[None]:
    lock = folder_of(f"{name}.lock")
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock):
            yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise VoiceError(f"cannot store {name} ({cause}): see to {lock.parent}") from error


def _build(name: str, make: Callable[[Path], None]) -> None:
    shutil.rmtree(folder := folder_of(name), ignore_errors=True)
    try:
        make(folder)
        (folder / MANIFEST).write_text(json.dumps(_manifest(folder)))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def unzip(downloads: Path, target: Path) -> None:
    """Unpack the one archive there, without its top folder."""
    [path] = downloads.rglob("*.zip")
    with zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        if sum(member.file_size for member in members) > MAX_UNPACKED:
            raise VoiceError(f"{path.name} unpacks to more than any model needs: not using it")
        for member in members:
            inside = Path(member.filename)
            destination = target.joinpath(*inside.parts[1:]).resolve()
            if inside.anchor or ".." in inside.parts or target.resolve() not in destination.parents:
                raise VoiceError(f"{path.name} would write outside its folder: not using it")
            destination.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as packed, destination.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)


def _voice_source(name: str) -> dict[str, Any]:
    """A voice's place in its repository follows from its name."""
    sources: dict[str, dict[str, Any]] = read_yaml("data/models.yaml")
    if re.fullmatch(r"[a-z]{2}_[a-z]+", name):
        return sources["af_heart"] | {"files": {f"voices/{name}.bin": ""}}
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise VoiceError(f"{name!r} is no voice: name one such as bf_emma or en_GB-cori-high")
    path = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
    files = {f"{path}.json": "", path: ""}
    return sources["en_US-ljspeech-medium"] | {
        "revision": "main",
        "size": "a voice",
        "files": files,
    }


def _copy(downloads: Path, target: Path) -> None:
    target.mkdir()
    for path in downloads.rglob("*"):
        if path.is_file() and ".cache" not in path.relative_to(downloads).parts:
            shutil.copyfile(path, target / path.name)


def _manifest(folder: Path) -> dict[str, list[int | str]]:
    return {
        path.relative_to(folder).as_posix(): [path.stat().st_size, hub.sha256(path)]
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.name != MANIFEST
    }
