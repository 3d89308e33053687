"""The sheets of an .xlsx, .ods or .xls file.

They are read in a process of its own. A tiny file can ask for gigabytes (one cell at XFD1048576 is
enough), and calamine then aborts the process that it runs in.
"""

import contextlib
import io
import sys
import zipfile
from pathlib import Path
from typing import Any

from gm.child import Child, NoAnswer, serve
from gm.errors import UsageError
from gm.files.document import scalar
from gm.files.rows import MAX_ROWS, Row, too_many_rows

MAX_UNPACKED = 5 * 2**20  # bytes
MAX_CELLS = 200_000  # from A1 to each sheet's last cell, blank ones included
MAX_TEXT = 2**20  # characters
MAX_MEMORY = 150 * 2**20  # bytes
MAX_SECONDS = 20

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = "is not a spreadsheet that gm can read, or has a password: save it as CSV"
_TOO_LARGE = (
    f"spreads over more than the limit of {MAX_CELLS} cells, holds more than {MAX_TEXT >> 20} MB "
    "of text, or takes too long to read: delete what is not part of the pack"
)


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_sheets(data: bytes, path: Path) -> dict[str, list[Row]]:
    """The rows of each sheet that has some, by its name. Hidden sheets come last."""
    try:
        with Child("gm.files.workbook") as child:
            return dict(child.ask(data, str(path), seconds=MAX_SECONDS))
    except NoAnswer:
        raise UsageError(f"{path} {_TOO_LARGE}") from None


def _read_in_child(data: bytes, path: str) -> dict[str, list[Row]]:
    if sys.platform == "linux":  # elsewhere there is no such limit, or it is not enforced
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already set
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        _check_unpacked_size(data, path)
        return _sheets(data, path)
    except UsageError:
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        too_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        raise UsageError(f"{path} {_TOO_LARGE if too_large else _UNREADABLE}") from None


def _check_unpacked_size(data: bytes, path: str) -> None:
    if zipfile.is_zipfile(file := io.BytesIO(data)):
        archive = zipfile.ZipFile(file)
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            limit = f"the limit of {MAX_UNPACKED >> 20} MB"
            raise UsageError(f"{path} unpacks to more than {limit}: save it as CSV")
        if archive.testzip():  # a part is not of the size that it declares
            raise UsageError(f"{path} {_UNREADABLE}")


def _sheets(data: bytes, path: str) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, list[Row]] = {}
    area = characters = 0
    for about in sorted(book.sheets_metadata, key=lambda s: s.visible != SheetVisibleEnum.Visible):
        sheet, last_filled = book.get_sheet_by_name(about.name), 0
        last_row, last_column = sheet.end or (0, 0)
        if (area := area + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
            raise UsageError(f"{path} {_TOO_LARGE}")
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
            cells, where = [*map(_text, values)], f"{path}, sheet {about.name!r}, row {number}"
            if (characters := characters + sum(map(len, cells))) > MAX_TEXT:
                raise UsageError(f"{path} {_TOO_LARGE}")
            if scalar("".join(cells), where):  # this also refuses control characters
                rows = sheets.setdefault(about.name, [])
                if len(rows) == MAX_ROWS:
                    raise too_many_rows(where)
                rows.append(Row(where, cells, set_apart=number > last_filled + 1))
                last_filled = number
    return sheets


def _text(value: Any) -> str:
    """A cell that shows 1984 is held as 1984.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


if __name__ == "__main__":
    serve(_read_in_child)
