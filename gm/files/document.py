"""A user's YAML, as texts, lists and mappings that know their line. "No" and "1984" stay text."""

import re
from pathlib import Path
from typing import Any

import yaml

from gm.core.names import unprintable
from gm.errors import UsageError
from gm.files.located import Fields, Items, Text, at, mistake
from gm.files.text import check_lines, decode, read_bytes

MAX_DEPTH = 12
MAX_VALUES = 50_000  # a YAML *alias counts as all the values that it stands for

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("~", "null")


def read_document(path: Path) -> Any:
    """The file's content. An empty file gives an empty text."""
    return parse_yaml(decode(read_bytes(path), path), path)


def parse_yaml(text: str, path: Path) -> Any:
    check_lines(text, path)
    # Word processors and web pages put tabs and no-break spaces where YAML takes only spaces.
    text = re.sub(r"(?m)^[ \t\xa0]+", lambda indent: " " * len(indent[0].expandtabs(2)), text)
    builder = _Builder(path)
    try:
        for event in yaml.parse(re.sub(r"(?<=[:-])\xa0|\t", " ", text), LOADER):
            builder.add(event)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        opened = getattr(error, "context_mark", None)
        # An unclosed quote or bracket is noticed far below the line that has it.
        if opened and re.search("flow|quoted|simple key", getattr(error, "context", "")):
            mark = opened
        raise UsageError(
            f"{path}, line {mark.line + 1 if mark else 1}: "
            f"not valid YAML ({getattr(error, 'problem', 'unreadable text')}): "
            "check the indentation, and put quotes round text with a colon, quote or bracket"
        ) from error
    return builder.document


def scalar(value: str, where: str) -> Text:
    text = at(where, Text(value))
    if not value.isprintable() and unprintable("".join(set(value) - set("\r\n\t"))):
        raise mistake(text, "holds an escaped control character: remove it")
    return text


def too_deep(where: str) -> UsageError:
    return UsageError(f"{where}: nested deeper than the limit of {MAX_DEPTH}: flatten it")


class _Builder:
    """Builds from the parser's events, so that limits apply before much memory is used."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.document: Any = at(f"{path}, line 1", Text())
        self._open: list[tuple[Any, Items, int]] = []  # start event, children, values before it
        self._anchors: dict[str, tuple[Any, int]] = {}  # the value, and how many it counts for
        self._values = 0

    def add(self, event: Any) -> None:
        where = f"{self._path}, line {event.start_mark.line + 1}"
        if isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == MAX_DEPTH:
                raise too_deep(where)
            self._open.append((event, at(where, Items()), self._values))
        elif isinstance(event, yaml.CollectionEndEvent):
            start, children, before = self._open.pop()
            value = paired(children) if isinstance(start, yaml.MappingStartEvent) else children
            self._place(value, where, 1)
            self._anchors[start.anchor] = value, self._values - before
        elif isinstance(event, yaml.ScalarEvent):
            text = scalar("" if event.value in _NOTHING and not event.style else event.value, where)
            self._place(text, where, 1)
            self._anchors[event.anchor or ""] = text, 1 + len(text) // 100
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise UsageError(f"{where}: *{event.anchor} names no earlier &anchor: quote it")
            value, count = self._anchors[event.anchor]
            self._place(value, where, count)

    def _place(self, value: Any, where: str, count: int) -> None:
        self._values += count
        if self._values > MAX_VALUES:
            raise UsageError(
                f"{where}: more than the limit of {MAX_VALUES} values, counting what each alias "
                "stands for: shorten the file"
            )
        if self._open:
            self._open[-1][1].append(value)
        elif not self.document:
            self.document = value
        elif value:
            raise mistake(value, "a second YAML document starts here: remove the --- above")


def paired(children: Items) -> Fields:
    """A mapping, from its keys and values in turn."""
    fields = at(children.where, Fields())
    inherited: dict[str, Any] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, str):
            raise mistake(key, "a list or braces cannot be a key: put the text in quotes")
        if key in fields:
            raise mistake(key, f"{key!r} is given twice: remove one")
        if key == "<<" and isinstance(value, dict):
            inherited |= value
        else:
            fields[key] = value
    fields.update({key: value for key, value in inherited.items() if key not in fields})
    return fields
