"""The rows of a table, and reading them from CSV."""

import csv
from pathlib import Path
from typing import NamedTuple

from gm.errors import UsageError

MAX_ROWS = 25_000  # that are not blank
SEPARATORS = "\t;,|"


class Row(NamedTuple):
    where: str
    cells: list[str]  # stripped, and at least one is filled
    set_apart: bool = False  # a blank row stands above it
    open_quote: bool = False  # a quote was never closed, so the lines below are in this row

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def csv_rows(text: str, separator: str, path: Path) -> list[Row]:
    """The rows, but for blank ones and comments. A wrong separator raises no error."""
    lines = text.split("\n")
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    start = end_of_last = 0
    try:
        for cells in reader:
            if "".join(cells).strip(f"{SEPARATORS} \xa0\n") and not cells[0].startswith("# "):
                where = f"{path}, line {start + 1}"
                if len(rows) == MAX_ROWS:
                    raise too_many_rows(where)
                open_quote = _has_open_quote(lines[start : reader.line_num], separator)
                rows.append(Row(where, [*map(str.strip, cells)], start > end_of_last, open_quote))
                end_of_last = reader.line_num
            start = reader.line_num
    except csv.Error as error:
        raise unclosed_quote(f"{path}, line {start + 1}") from error
    return rows


def too_many_rows(where: str) -> UsageError:
    return UsageError(f"{where}: more than the limit of {MAX_ROWS} rows: shorten the file")


def unclosed_quote(where: str) -> UsageError:
    return UsageError(f"{where}: a quote is never closed: close it")


def _has_open_quote(lines: list[str], separator: str) -> bool:
    """Whether a row takes several lines because of a quote that is not properly closed."""
    if not "".join(lines[1:]).strip():
        return False
    try:
        strict = csv.reader(
            map(str.rstrip, lines), delimiter=separator, skipinitialspace=True, strict=True
        )
        next(strict)
    except csv.Error:
        return True
    return False
