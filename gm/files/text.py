"""Reads a text file however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from gm.errors import UsageError

MAX_BYTES = 2**20
MAX_LINE = 10_000  # characters

_MARKS = (  # UTF-32's begins like UTF-16's, so it is tried first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def read_text(path: Path) -> str:
    """The text, with plain line feeds and no character that could drive a terminal."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    if data.startswith(_DOCUMENTS):
        raise UsageError(f"{path} is a spreadsheet or a document: save it as CSV or as plain text")
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB: shorten it")
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not text that gm can read: save it as UTF-8") from error
    text = re.sub(r"\r+\n|[\r\u2028\u2029]", "\n", text).rstrip("\x1a")
    text = unicodedata.normalize("NFC", re.sub(r"[\ufeff\u200b]", "", text))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise UsageError(
                f"{path}, line {number}: longer than the limit of {MAX_LINE} characters: split it"
            )
        if found := _CONTROL.search(line):
            raise UsageError(
                f"{path}, line {number}: holds the control character U+{ord(found[0]):04X}: "
                "remove it, or save the file as plain UTF-8 text"
            )
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if data.count(0) > len(data) / 8:  # UTF-16 without its mark
        return data.decode("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le")
    # Line by line, since a file may have been added to in another editor.
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")
