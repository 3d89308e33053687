"""Reads a text file however an editor or a spreadsheet saved it."""

import re
import unicodedata
from pathlib import Path

from gm.errors import UsageError

MAX_BYTES = 2**20
MAX_LINE = 10_000  # characters

# What French and English computers save. Mac Roman and the DOS code pages are left out, because
# with them to choose from, short Windows-1252 files are misjudged.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Their accents then come out as these signs, which no word has inside it: "CinŽma".
_WRONG_ACCENT = re.compile(r"[a-z][ŽŠ‚ƒˆ‰]|[a-z][™“”‡][a-z]|‚[a-z]")
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FENCE = re.compile(r"(?m)^```\w* *$")  # comes along with text that is copied out of a chat
_LONG_LINE = re.compile(rf"(?m)^.{{{MAX_LINE + 1}}}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB: shorten it")
    return data


def decode(data: bytes, path: Path) -> str:
    """The text, with plain line feeds and no character that could drive a terminal."""
    import chardet  # slow to load, and most games read no file of the user's

    if data.startswith(_DOCUMENTS):
        raise UsageError(f"{path} is a spreadsheet or a document: save it as CSV or as plain text")
    data = data.removesuffix(b"\x1a")  # the end-of-file mark of DOS
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not text that gm can read: save it as UTF-8") from error
    text = re.sub(r"\r{0,2}\r\n|[\r\u2028\u2029]", "\n", text).rstrip("\x1a")
    text = unicodedata.normalize("NFC", re.sub(r"[\ufeff\u200b]", "", text))
    text = _FENCE.sub("", text)
    if found["encoding"] == "Windows-1252" and (wrong := _WRONG_ACCENT.search(text)):
        raise UsageError(f"{path}, line {_line(wrong)}: an accent cannot be read: save it as UTF-8")
    if control := _CONTROL.search(text):
        raise UsageError(
            f"{path}, line {_line(control)}: holds the control character "
            f"U+{ord(control[0]):04X}: remove it, or save the file as plain UTF-8 text"
        )
    return text


def check_lines(text: str, path: Path) -> None:
    if long := _LONG_LINE.search(text):
        raise UsageError(
            f"{path}, line {_line(long)}: longer than the limit of {MAX_LINE} characters: split it"
        )


def _line(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
