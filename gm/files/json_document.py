"""A user's JSON, read into the same texts, lists and mappings as their YAML."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from gm.errors import UsageError
from gm.files.document import MAX_DEPTH, MAX_VALUES, paired, scalar, too_deep
from gm.files.located import Items, at

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|(?<![^\s,\[{{])//.*")
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s,:"\[\]{{}}]+')
_CONSTANTS = {None: "", True: "true", False: "false"}


class NotJsonError(UsageError):
    pass


def without_comments(text: str) -> str:
    """Removes `//` comments, which JSON often has when it is copied out of a program."""
    return _COMMENT.sub(r"\1", text) if "//" in text else text


def parse_json(text: str, path: Path) -> Any:
    places = _places(text, path)
    try:
        document = json.loads(
            text,
            object_pairs_hook=lambda pairs: tuple(chain(*pairs)),
            parse_int=str,
            parse_float=str,
            parse_constant=str,
        )
    except json.JSONDecodeError as error:
        raise NotJsonError(
            f"{path}, line {error.lineno}: not valid JSON at column {error.colno} ({error.msg}): "
            "check the commas, quotes and brackets"
        ) from error
    return _located(document, iter(places))


def _places(text: str, path: Path) -> list[str]:
    """Where each key and value starts, which `json` does not tell. The limits apply here."""
    places: list[str] = []
    line, position, depth = 1, 0, 0
    for token in _TOKEN.finditer(text):
        line, position = line + text.count("\n", position, token.start()), token.start()
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth < 0:
            break  # `json` will say what is wrong
        if token[0] not in "]}":
            places.append(f"{path}, line {line}")
        if depth > MAX_DEPTH:
            raise too_deep(places[-1])
        if len(places) > MAX_VALUES:
            message = f"more than the limit of {MAX_VALUES} values: shorten the file"
            raise UsageError(f"{places[-1]}: {message}")
    return places


def _located(value: Any, places: Iterator[str]) -> Any:
    where = next(places)
    if not isinstance(value, list | tuple):
        return scalar(_CONSTANTS.get(value, value), where)
    children = at(where, Items(_located(child, places) for child in value))
    return paired(children) if isinstance(value, tuple) else children
