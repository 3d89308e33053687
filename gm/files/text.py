"""Reads a text file however an editor or a spreadsheet saved it."""

import re
from functools import cache
from pathlib import Path

from gm.errors import UsageError
from gm.reporting import warn

MAX_BYTES = 2**20
MAX_LINE = 10_000  # characters

# One or two accents fit many code pages, and French and English computers save this one.
_ODDS = {"Windows-1252": 2}
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Marks that cannot be seen, and the extra return of a line end that was converted twice.
_STRAY = re.compile(r"[\ufeff\u200b]|\r{1,2}(?=\r\n)")
_ACCENTED_WORD = re.compile(r"\w{0,12}[^\0-\x7f]\w{0,12}")
_FENCE = re.compile(r"(?m)^```\w* *$")  # comes along with text that is copied out of a chat
_LONG_LINE = re.compile(rf"(?m)^.{{{MAX_LINE + 1}}}")

_warn_once = cache(warn)  # some files are read several times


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
    # With the ISO and mainframe eras too, one Polish list from Windows in twelve is misjudged.
    era = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC | chardet.EncodingEra.DOS
    guesses = chardet.detect_all(
        data, ignore_threshold=True, encoding_era=era, max_bytes=MAX_BYTES, prefer_superset=True
    )
    best = max(guesses, key=lambda one: one["confidence"] * _ODDS.get(one["encoding"] or "", 1))
    encoding = best["encoding"]
    try:
        # Control characters make a file look binary. It is read all the same, to name their line.
        text = _STRAY.sub("", data.decode(encoding or "utf-8")).rstrip("\x1a")
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not text that gm can read: save it as UTF-8") from error
    if control := _CONTROL.search(text):
        raise UsageError(
            f"{path}, line {_line(control)}: holds the control character "
            f"U+{ord(control[0]):04X}: remove it, or save the file as plain UTF-8 text"
        )
    text = _FENCE.sub("", repaired(text))
    is_usual = encoding and encoding.lower().startswith(("utf", "windows-1252"))
    if (not is_usual or best is not guesses[0]) and (word := _ACCENTED_WORD.search(text)):
        _warn_once(
            f"{path}, line {_line(word)}: read {word[0]!r}, guessing that the file is in "
            f"{encoding}: if its accents are wrong, save it as UTF-8"
        )
    return text


def repaired(text: str) -> str:
    """Puts right line ends and garbled accents ("CafÃ©"). What the writer chose stays."""
    if text.isascii() and "\r" not in text:
        return text
    import ftfy  # slow to load

    return ftfy.fix_text(
        text,
        unescape_html=False,  # &quot; would end a string of JSON: see `unescaped`
        uncurl_quotes=False,
        fix_latin_ligatures=False,
        fix_character_width=False,
    )


def unescaped(text: str) -> str:
    """Decodes the HTML entities of text copied from a web page. "R&D" is left alone."""
    if "&" not in text:
        return text
    from ftfy.fixes import unescape_html

    return unescape_html(text)


def check_lines(text: str, path: Path) -> None:
    if long := _LONG_LINE.search(text):
        raise UsageError(
            f"{path}, line {_line(long)}: longer than the limit of {MAX_LINE} characters: split it"
        )


def _line(found: re.Match[str]) -> int:
    return len(found.string[: found.start() + 1].splitlines())
