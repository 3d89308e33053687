"""Fetching models, once. A model's folder appears only when all of it is there and checked."""

import hashlib
import json
import logging
import re
import shutil
import warnings
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock

from gm.errors import VoiceError
from gm.files import cache_folder, read_yaml
from gm.hearing import engines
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
    """The folder of a model of data/models.yaml, downloaded if need be."""
    ready = intact if verify else installed
    if not ready(name):
        source = read_yaml("data/models.yaml").get(name) or _voice_source(name)
        finish = build or {"unzip": unzip, "copy": _copy}.get(source["then"])
        finish = finish or engines.module(f"{source['then']}_convert").convert

        def make(target: Path) -> None:
            if lack := lack_of_room(name):
                raise VoiceError(f"cannot download {name}: {lack}")
            downloads = target.with_name(f"{name}.download")
            _download(name, source, downloads)
            finish(downloads, target)
            shutil.rmtree(downloads)

        install(name, make, ready)
    return folder_of(name)


def lack_of_room(name: str) -> str | None:
    needed = float(read_yaml("data/models.yaml").get(name, {}).get("room_gb", 0))
    begun = folder_of(name).with_name(f"{name}.download")
    disk = next(folder for folder in begun.parents if folder.exists())
    free = shutil.disk_usage(disk).free + sum(path.stat().st_size for path in begun.rglob("*"))
    return f"it needs {needed:g} GB free in {disk}" if free < needed * 1e9 else None


def install(
    name: str, make: Callable[[Path], None], ready: Callable[[str], bool] = installed
) -> Path:
    folder = folder_of(name)
    draft = folder.with_name(f"{name}.draft")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not ready(name):  # another process may have got there first
                shutil.rmtree(draft, ignore_errors=True)
                try:
                    make(draft)
                    (draft / MANIFEST).write_text(json.dumps(_manifest(draft)))
                    shutil.rmtree(folder, ignore_errors=True)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise VoiceError(f"cannot store {name} in {folder.parent}: {error.strerror}") from error
    return folder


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
    if re.fullmatch(r"[a-z]{2}_[a-z]+", name):
        source: dict[str, Any] = read_yaml("data/models.yaml")["af_heart"]
        return source | {"files": {f"voices/{name}.bin": ""}}
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise VoiceError(f"{name!r} is no voice: name one such as bf_emma or en_GB-cori-high")
    path = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{name}.onnx"
    files = {f"{path}.json": "", path: ""}
    return {"repository": "rhasspy/piper-voices", "size": "a voice", "then": "copy", "files": files}


def _download(name: str, source: Mapping[str, Any], folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    repository, revision, files = source["repository"], source.get("revision"), source["files"]
    for file, digest in files.items():
        if "size" in source and file == list(files)[-1]:
            report(f"downloading {name} ({source['size']}), once")
        path = folder / file
        for _ in range(2):  # the first look may find what a broken try left
            try:
                with warnings.catch_warnings(action="ignore"):
                    hf_hub_download(repository, file, revision=revision, local_dir=folder)
            except Exception as error:  # the hub's client and its HTTP library have dozens
                raise VoiceError(
                    f"cannot download {repository} from huggingface.co ({type(error).__name__}): "
                    "check the connection and run `gm models`, "
                    "or give a folder with --model or --voice-model"
                ) from error
            if digest in ("", _sha256(path)):
                break
            path.unlink()
        else:
            raise VoiceError(f"{file} of {repository} arrives corrupt: try `gm models` later")


def _copy(downloads: Path, target: Path) -> None:
    target.mkdir()
    for path in downloads.rglob("*"):
        if path.is_file() and ".cache" not in path.relative_to(downloads).parts:
            shutil.move(path, target / path.name)


def _manifest(folder: Path) -> dict[str, list[int | str]]:
    return {
        path.relative_to(folder).as_posix(): [path.stat().st_size, _sha256(path)]
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.name != MANIFEST
    }


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
