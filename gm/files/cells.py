"""One text of a user's file, which may hold a list."""

import re

from gm.files.text import unescaped


def split_cell(cell: str) -> list[str]:
    """Several roles or aliases in one text. A comma separates only where nothing else does."""
    cell = unescaped(cell)
    parts = re.split(r"[;|\n]" if re.search(r"[;|\n]", cell.strip()) else ",", cell)
    return [*filter(None, map(str.strip, parts))]
