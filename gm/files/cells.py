"""One text of a user's file, which may hold a list, or come from a web page."""

import html
import re

_ENTITY = re.compile(r"&#?\w{1,10};")


def unescaped(text: str) -> str:
    """Decodes the HTML entities of text copied from a web page. "R&D" is left alone."""
    return _ENTITY.sub(lambda entity: _character(entity[0]), text) if "&" in text else text


def split_cell(cell: str) -> list[str]:
    """Several roles or aliases in one text. A comma separates only where nothing else does."""
    cell = unescaped(cell)
    parts = re.split(r"[;|\n]" if re.search(r"[;|\n]", cell.strip()) else ",", cell)
    return [*filter(None, map(str.strip, parts))]


def _character(entity: str) -> str:
    character = html.unescape(entity)
    if len(character) != 1:  # "&notes;" is no entity, though it starts like one
        return entity
    return character if character.isprintable() or not character.isspace() else " "
