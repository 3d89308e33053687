"""Hands a pack's file to the reader of its format, going by its content more than its suffix."""

import contextlib
import re
from pathlib import Path
from typing import Any

from gm.catalog.agent_trouble.packs import outlines, plain_text, tables, trees
from gm.catalog.agent_trouble.packs.entries import Entry, Remarks
from gm.errors import UsageError
from gm.files import workbook
from gm.files.document import parse_yaml
from gm.files.json_document import NotJsonError, parse_json, without_comments
from gm.files.text import check_lines, decode, read_bytes, unescaped


def read_entries(path: Path, lang: str, remarks: Remarks) -> list[Entry]:
    data = read_bytes(path)
    if workbook.is_workbook(data):
        return _from_workbook(data, path, remarks)
    text = decode(data, path)
    document = _document(text, path)
    if not isinstance(document, str):
        return trees.read(document, lang, remarks)
    check_lines(text, path)
    # Entities are decoded first, as their semicolons would cut cells. &quot; waits until after.
    text = "&quot;".join(map(unescaped, text.split("&quot;")))
    if path.suffix.lower() in (".csv", ".tsv"):
        return tables.read(tables.from_csv(text, path), remarks)
    lines = outlines.lines_of(text.replace("&quot;", '"'), path)
    has_tabs = any("\t" in line.text and ":\t" not in line.text for line in lines)
    if has_tabs or tables.headed_columns(tables.from_csv(text[: tables.SAMPLE], path)) > 1:
        return tables.read(tables.from_csv(text, path), remarks)
    return plain_text.read(lines, remarks)


def _document(text: str, path: Path) -> Any:
    """The lists and mappings of a YAML or JSON file. For any other file, its text."""
    suffix = path.suffix.lower()
    is_yaml = suffix in (".yaml", ".yml", ".json")
    json = without_comments(text)
    # In a plain list, "[Bank]" is a heading.
    if not re.match(r"\s*+[{\[]" if is_yaml else r'\s*+(?:\{|\[\s*+["{\[])', json):
        return parse_yaml(text, path) if is_yaml else text
    try:
        return parse_json(json, path)
    except NotJsonError:
        if suffix in (".yaml", ".yml"):
            return parse_yaml(text, path)
        with contextlib.suppress(UsageError):  # YAML forgives single quotes and trailing commas
            return parse_yaml(json, path)
        raise


def _from_workbook(data: bytes, path: Path, remarks: Remarks) -> list[Entry]:
    """The first sheet that has headings, or else the first."""
    sheets = workbook.read_sheets(data, path)
    if not sheets:
        return []
    chosen = max(sheets, key=lambda name: tables.headed_columns(sheets[name]) > 0)
    for name in sheets:
        if name != chosen:
            remarks.add(str(path), f"skipped the sheet {name!r}: only {chosen!r} is read")
    return tables.read(sheets[chosen], remarks)
