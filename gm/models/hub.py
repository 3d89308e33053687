"""One file from the model hub. A download that is cut short carries on where it stopped."""

import hashlib
import logging
import urllib.request
from pathlib import Path

from gm.errors import VoiceError

CURE = "run `gm models`, or give a folder with --model or --voice-model"


def download(repository: str, revision: str, file: str, digest: str, path: Path) -> None:
    """`digest` is its SHA-256, or empty if that is not known."""
    if path.exists() and sha256(path) == digest:
        return
    for _ in range(2):  # what an earlier try left may be at fault
        try:
            _add_the_rest(repository, revision, file, path)
        except Exception as error:  # the hub's client and its HTTP library have dozens
            raise VoiceError(f"cannot download {repository} {_trouble(error, path)}") from error
        if digest in ("", sha256(path)):
            return
        path.unlink()
    raise VoiceError(f"{file} of {repository} arrives corrupt: try `gm models` later")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _add_the_rest(repository: str, revision: str, file: str, path: Path) -> None:
    """hf_hub_download would do, but that it deletes what it has when it is interrupted."""
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url
    from huggingface_hub.file_download import http_get

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    constants.DOWNLOAD_CHUNK_SIZE = 2**16  # the most that an interruption loses
    try:
        size = get_hf_file_metadata(url := hf_hub_url(repository, file, revision=revision)).size
    except Exception as error:
        if _status(error) != 404:
            raise
        # A mirror may have only the latest revision. The hash tells if the file is the same.
        size = get_hf_file_metadata(url := hf_hub_url(repository, file)).size
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as partial:
        begun = partial.tell()
        if size is None or begun < size:
            http_get(url, partial, resume_size=begun, expected_size=size, displayed_filename=file)


def _trouble(error: BaseException, path: Path) -> str:
    """The cause in brackets, then its cure."""
    if status := _status(error):
        return f"(the hub answers with error {status}): later, {CURE}"
    if isinstance(error, OSError) and error.strerror and not isinstance(error, ConnectionError):
        return f"({error.strerror.lower()}): see to {path.parent}, then {CURE}"
    detail = " ".join(str(error).replace(": ", ", ").split())[:120] or type(error).__name__
    if urllib.request.getproxies().keys() & {"http", "https", "all"}:
        return f"through the proxy ({detail}): check the proxy's settings, then {CURE}"
    return f"({detail}): check the connection, then {CURE}"


def _status(error: BaseException) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)
