"""Packs in rows and columns: CSV, and the sheets of a workbook."""

import re
from itertools import zip_longest
from pathlib import Path

from gm.catalog.agent_trouble.packs import bullets, words
from gm.catalog.agent_trouble.packs.entries import Entry, Remarks, check_count, quoted
from gm.core.names import fold
from gm.errors import UsageError
from gm.files.cells import split_cell
from gm.files.rows import SEPARATORS, Row, csv_rows, unclosed_quote

MAX_COLUMNS = 1000  # up to the last that is filled
SAMPLE = 20_000  # characters that are enough to judge by
_TITLE_ROWS = 10  # the headings are looked for this far down
_NO_ROLE = ("-", "–", "—")


def from_csv(text: str, path: Path) -> list[Row]:
    """The rows, cut at the separator that gives the most headings, or else cuts the most rows."""
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's hint
        return csv_rows(text[declared.end() - 1 :], declared[1], path)
    start = text.lstrip()[:SAMPLE]
    best = max(SEPARATORS, key=lambda one: _separator_score(csv_rows(start, one, path)))
    return csv_rows(text, best, path)


def headed_columns(rows: list[Row]) -> int:
    index = _find_headings(rows)
    return 0 if index is None else rows[index].filled


def read(rows: list[Row], remarks: Remarks) -> list[Entry]:
    rows = _trimmed(rows)
    index = _find_headings(rows)
    if index is None:
        rows = _one_location_a_row(_without_numbering(_without_titles(rows, remarks)), remarks)
        kinds = [words.column(cell) for row in rows[:1] for cell in row.cells if cell]
        if all(kinds) and (len(kinds) > 1 or kinds == ["roles"]):
            message = "no column names the locations: add one, headed name"
            raise UsageError(f"{rows[0].where}: {message}")
        return _read(rows, ["name", "roles"])
    for row in rows[:index]:
        _skip_title(row, remarks)
    headings, *rows = rows[index:]
    if _labels_go_down(headings, rows):
        headings, *rows = _transposed([headings, *rows])
    repeated = [cell.casefold() for cell in headings.cells]
    rows = [row for row in rows if [*map(str.casefold, row.cells)] != repeated]
    return _read(rows, _columns(headings, rows, remarks))


def _separator_score(rows: list[Row]) -> tuple[int, int]:
    headed, split = headed_columns(rows), sum(len(row.cells) > 1 for row in rows)
    # Under a lone heading, a comma here and there is part of a name.
    return headed, split if not headed or 2 * split > len(rows) else 0


def _trimmed(rows: list[Row]) -> list[Row]:
    """The rows without ruled lines, and without blank columns on either side."""
    kept = []
    for row in rows:
        if row.open_quote:
            raise unclosed_quote(row.where)
        if any(row.cells[MAX_COLUMNS:]):
            message = f"more than the limit of {MAX_COLUMNS} columns: remove some"
            raise UsageError(f"{row.where}: {message}")
        if "".join(row.cells).strip("-=_:+ "):
            kept.append(row)
    margin = 0
    while kept and not any(row.cells[margin] for row in kept):
        margin += 1
    return [row._replace(cells=row.cells[margin:MAX_COLUMNS]) for row in kept]


def _find_headings(rows: list[Row]) -> int | None:
    """The index of the row with the most known headings. Only titles may stand above it."""
    best, most = None, 0.0
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        if (score := _headings_score(row, rows[:index])) > most:
            best, most = index, score
        if row.filled > 2:
            break
    return best


def _headings_score(row: Row, above: list[Row]) -> float:
    """How surely that row is the headings. Zero if it is not."""
    cells = [*filter(None, row.cells[:MAX_COLUMNS])]
    plain, likely = [*map(words.column, cells)], words.columns(cells)
    known = len(cells) - plain.count(None)
    if "name" in plain and known > 1:
        return known
    titles_above = not any(_reads_like_a_location(title.cells[0]) for title in above)
    if "name" not in plain:
        first_is_free = bool(cells) and not likely[0] and not words.is_place(cells[0])
        named = "name" in likely or (first_is_free and "roles" in plain)
        is_data = any(map(words.is_role, cells)) or not (titles_above or known)
        return 1.5 * (named and "roles" in likely and not is_data)
    if "roles" in likely or not words.is_one(cells[plain.index("name")], "also_a_place"):
        return 1
    # In French, "Place" and "Location" may be locations themselves, so more proof is needed.
    under_a_title = len(above) <= 2 or row.set_apart or row.filled > above[-1].filled
    return titles_above and under_a_title and not any(map(words.is_role, cells))


def _reads_like_a_location(text: str) -> bool:
    return not words.has_one(text, "title", "weak_title") and (
        text[:1].islower() or words.is_place(text)
    )


def _labels_go_down(headings: Row, rows: list[Row]) -> bool:
    """Whether "Location", "Role 1", "Role 2" are the first column, not the first row."""
    labels = [row.cells[0] for row in rows if row.cells[0]]
    return bool(labels) and headings.filled > 1 and all(map(words.column, labels))


def _columns(headings: Row, rows: list[Row], remarks: Remarks) -> list[str]:
    kinds = words.columns(headings.cells)
    if "name" not in kinds:  # as with "Where, Roles"
        first = next(index for index, cell in enumerate(headings.cells) if cell)
        kinds[first] = "name"
        remarks.add(headings.where, f"took {quoted(headings.cells[first])} for a heading")
    columns: list[str] = []
    for cell, kind in zip(headings.cells, kinds, strict=True):
        if not kind and cell.isdigit() and "roles" not in kinds:
            kind = "roles"
        elif not kind and fold(cell) not in ("", "n", "no"):
            if "roles" not in kinds:  # this column may be the roles, so it must not be skipped
                message = f"unknown column {quoted(cell)}: head it roles, aliases or notes"
                raise UsageError(f"{headings.where}: {message}")
            remarks.add(headings.where, f"skipped the column {quoted(cell)}: gm has no use for it")
        elif not cell and columns[-1:] in (["name"], ["roles"], ["aliases"]):
            # Roles often run on under blank headings.
            follows_name = "notes" if "roles" in kinds else "roles"
            kind = follows_name if columns[-1] == "name" else columns[-1]
        columns.append(kind or "notes")
    if columns == ["name"]:
        columns.append("roles")
    if columns.count("name") > 1:
        message = "two columns name the location: head one of them notes"
        raise UsageError(f"{headings.where}: {message}")
    for row in rows:
        if any(row.cells[len(columns) :]) and columns[-1] not in ("roles", "aliases"):
            message = "more cells than headings: put quotes round a name with a comma"
            raise UsageError(f"{row.where}: {message}")
    return columns


def _without_titles(rows: list[Row], remarks: Remarks) -> list[Row]:
    """With no headings, a first row that has no roles is a title, or a location that has none."""
    bare = next((index for index, row in enumerate(rows) if row.filled > 1), len(rows))
    stand_out = bare <= _TITLE_ROWS and all(row.filled > 1 for row in rows[bare:])
    for index, row in enumerate(rows[: min(bare, len(rows) - 1)]):
        text = " ".join(row.cells).strip()
        if stand_out and bare < len(rows):
            if not (bullets.is_title(text) or _may_be_title(text, rows[bare].set_apart)):
                remarks.add(
                    row.where, f"took {quoted(text)} for a location, though it has no roles"
                )
                return rows[index:]
        elif index or not bullets.is_title(text):
            return rows[index:]
        _skip_title(row, remarks)
    return rows[min(bare, max(len(rows) - 1, 0)) :]


def _may_be_title(text: str, set_apart: bool) -> bool:
    if words.has_one(text, "weak_title") or re.search(r":|\D\d{4}", text):
        return True
    return not _reads_like_a_location(text) and (set_apart or len(text.split()) > 2)


def _skip_title(row: Row, remarks: Remarks) -> None:
    remarks.add(row.where, f"skipped the title {quoted(' '.join(row.cells))}")


def _without_numbering(rows: list[Row]) -> list[Row]:
    firsts = [row.cells[0] for row in rows]
    if all(row.filled > 1 for row in rows) and bullets.is_numbering(firsts):
        return [row._replace(cells=row.cells[1:]) for row in rows]
    return rows


def _one_location_a_row(rows: list[Row], remarks: Remarks) -> list[Row]:
    """A sheet with no headings is turned round if known words show a location in each column."""
    names, roles = [row.cells[0] for row in rows], [c for row in rows[:50] for c in row.cells[1:]]
    if not any(roles):
        return rows
    if words.evidence(rows[0].cells[1:], []) > 1 and words.evidence(names[1:], []) <= 0:
        remarks.add(rows[0].where, "took each column for a location, since this row names places")
        return _transposed(rows)
    if words.evidence(names, []) < 0 or words.evidence(names, roles) <= 0:
        remark = "took the first cell of each row for a location and the rest for its roles"
        remarks.add(rows[0].where, f"{remark}: if that is wrong, add the headings name and roles")
    return rows


def _transposed(rows: list[Row]) -> list[Row]:
    rows = rows[:MAX_COLUMNS]
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(rows[0].where, [*cells]) for cells in columns if any(cells)]


def _read(rows: list[Row], columns: list[str]) -> list[Entry]:
    """Cells beyond the last of `columns` count as more of that column."""
    named = columns.index("name")
    names = bullets.unnumbered(["".join(row.cells[named : named + 1]) for row in rows])
    one_role_a_row = _has_a_row_for_each_role(rows, names, columns)
    found: list[Entry] = []
    by_name: dict[str, Entry] = {}
    for row, name in zip(rows, names, strict=True):
        if "\n" in name:
            message = "a name runs over several lines: close the quote, or join them"
            raise UsageError(f"{row.where}: {message}")
        entry = by_name.get(name.casefold()) if one_role_a_row else None
        if not entry:
            found.append(entry := Entry(row.where, name))
            check_count(found)
        by_name[name.casefold()] = by_name[""] = entry
        for kind, cell in zip_longest(columns, row.cells, fillvalue=""):
            kind = kind or columns[-1]
            if kind == "roles" and cell and cell not in _NO_ROLE:
                entry.roles += split_cell(cell)
            elif kind == "aliases" and cell:
                entry.aliases += split_cell(cell)
            elif kind == "id":
                entry.id = entry.id or cell
    return found


def _has_a_row_for_each_role(rows: list[Row], names: list[str], columns: list[str]) -> bool:
    """In such a sheet, a location's name is repeated, or left blank as under a merged cell."""
    if columns.count("roles") != 1 or any(any(row.cells[len(columns) :]) for row in rows):
        return False
    at = columns.index("roles")
    roles = ["".join(row.cells[at : at + 1]) for row in rows]
    pairs = {(name.casefold(), role) for name, role in zip(names, roles, strict=True) if role}
    return names.count("") > 1 or len(pairs) > len({name for name, _ in pairs})
