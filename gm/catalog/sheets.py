"""Turns a plain list or a spreadsheet's CSV into the entries that a YAML pack would have."""

import csv
import io
import re
from functools import cache
from pathlib import Path
from typing import Any

from gm.errors import UsageError
from gm.files.located import Fields, Items, Text, at, mistake, where
from gm.files.overrides import shipped
from gm.games.names import fold
from gm.language.text import words

_SEPARATORS = "\t;,|"
_BULLET = re.compile(r"(?:[-*•–]|\d{1,3}[.)])\s+")
_TITLE_ROWS = 10  # the headings are looked for this far down

Row = list[Text]


def column(heading: str) -> str | None:
    """What a heading or key stands for: "Rôle 2" is "roles"."""
    return _columns().get(fold(heading).rstrip("0123456789"))


def split_cell(cell: str) -> list[Text]:
    """Several roles or aliases in one cell. A comma separates only where nothing else does."""
    parts = re.split(r"[;|\n]" if re.search(r"[;|\n]", cell.strip()) else ",", cell)
    return [at(where(cell), Text(part.strip())) for part in parts if part.strip()]


def entries(text: str, path: Path, skipped: list[str]) -> list[Any]:
    """Titles and unknown columns are added to `skipped`, so that nothing is dropped unseen."""
    separators = _SEPARATORS
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's hint
        separators, text = declared[1], text[declared.end() - 1 :]
    readings = [_rows(text, separator, path) for separator in separators]
    headed = [(rows, index) for rows in readings if (index := _headings(rows)) is not None]
    is_sheet = path.suffix.lower() in (".csv", ".tsv")
    if headed:
        rows, index = max(headed, key=lambda found: _filled(found[0][found[1]]))
        if is_sheet or _filled(rows[index]) > 1:
            skipped += [_title(row) for row in rows[:index]]
            return _under_headings(rows[index], rows[index + 1 :], skipped)
    if is_sheet or "\t" in re.sub(r"(?m)^\s+|\s+$", "", text):
        rows = max(readings, key=lambda rows: sum(len(row) > 1 for row in rows))
    else:
        rows = _listed(text, path)
    if is_sheet and rows and _filled(rows[0]) > 1 and all(map(column, filter(None, rows[0]))):
        raise mistake(rows[0][0], "no column names the locations: add one, headed name")
    if rows and _is_title(rows, is_sheet):
        skipped.append(_title(rows.pop(0)))
    return [_entry(row, ["name"] + ["roles"] * len(row)) for row in rows]


def _rows(text: str, separator: str, path: Path) -> list[Row]:
    """Without blank rows, comments, or the blank columns to the left."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            row = [at(f"{path}, line {line}", Text(cell.strip())) for cell in cells]
            if any(cell.strip(_SEPARATORS) for cell in row) and not re.match(r"#\s", row[0]):
                rows.append(row)
            line = reader.line_num + 1
    except csv.Error as error:
        raise UsageError(f"{path}, line {line}: a quote is never closed: close it") from error
    margin = min((next(i for i, cell in enumerate(row) if cell) for row in rows), default=0)
    return [row[margin:] for row in rows]


def _listed(text: str, path: Path) -> list[Row]:
    """One location to a line, perhaps after a bullet, perhaps with `: role, role`."""
    rows = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.strip("-=_*") and not line.startswith("#"):
            bullet = _BULLET.match(line)
            cells = re.split(r":(?:\s|$)", line[bullet.end() if bullet else 0 :], maxsplit=1)
            rows.append([at(f"{path}, line {number}", Text(cell.strip())) for cell in cells])
    return rows


def _headings(rows: list[Row]) -> int | None:
    """The row with the most known headings, if it names the locations' column."""
    found = [
        (sum(column(cell) is not None for cell in row), index)
        for index, row in enumerate(rows[:_TITLE_ROWS])
        if "name" in map(column, row) and all(_filled(above) <= 2 for above in rows[:index])
    ]
    return max(found, key=lambda entry: (entry[0], -entry[1]))[1] if found else None


def _under_headings(headings: Row, rows: list[Row], skipped: list[str]) -> list[Any]:
    columns: list[str] = []
    for cell in headings:
        if cell and not column(cell) and fold(cell) not in ("", "n", "no"):
            if "roles" not in map(column, headings):  # it may well be them
                raise mistake(cell, f"unknown column {cell!r}: head it roles, aliases or notes")
            skipped.append(f"{where(cell)}: skipped the column {cell!r}")
        # Roles often run on under blank headings.
        runs_on = not cell and columns[-1:] in (["roles"], ["aliases"])
        columns.append(columns[-1] if runs_on else column(cell) or "notes")
    if columns.count("name") > 1:
        raise mistake(headings[0], "two columns name the location: head one of them notes")
    rows = [row for row in rows if list(map(fold, row)) != list(map(fold, headings))]
    for row in rows:
        if any(row[len(columns) :]) and columns[-1] not in ("roles", "aliases"):
            raise mistake(row[0], "more cells than headings: put quotes round a name with a comma")
    return [_entry(row, columns + columns[-1:] * len(row)) for row in rows]


def _entry(row: Row, columns: list[str]) -> Fields:
    line = where(row[0])
    entry = at(line, Fields(name="", roles=at(line, Items()), aliases=at(line, Items())))
    for name, cell in zip(columns, row, strict=False):
        if "\n" in cell and name == "name":
            raise mistake(cell, "a name runs over several lines: close the quote, or join them")
        if name in ("roles", "aliases"):
            entry[name] += split_cell(cell)
        elif cell:
            entry[name] = cell
    return entry


def _is_title(rows: list[Row], is_sheet: bool) -> bool:
    first, *others = rows
    if _filled(first) > 1 or not others:
        return False
    only_one_without_roles = is_sheet and all(_filled(row) > 1 for row in others)
    title_words = {fold(word) for word in shipped("data/file-words.yaml")["title"]}
    named_so = column(first[0]) == "name" or not title_words.isdisjoint(map(fold, words(first[0])))
    return only_one_without_roles or named_so


def _title(row: Row) -> str:
    return f"{where(row[0])}: skipped the title {' '.join(' '.join(row).split())!r}"


def _filled(row: Row) -> int:
    return sum(map(bool, row))


@cache
def _columns() -> dict[str, str]:
    known = shipped("data/file-words.yaml")
    return {
        fold(word): name
        for name in ("name", "roles", "aliases", "id", "notes")
        for word in known[name]
    }
