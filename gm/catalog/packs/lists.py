"""Packs in plain text: a location on each line, with its roles beside it or under it."""

import re
from typing import NamedTuple

from gm.catalog.packs import marks, words
from gm.catalog.packs.entries import Entry, Remarks, check_count, quoted, split_cell
from gm.catalog.packs.outlines import Line, outline
from gm.errors import UsageError


class Separator(NamedTuple):
    pattern: str
    in_names: bool  # as in "Paris, Texas": known words must show that roles follow it


_COLON = r":(?:\s|$)"
_SEPARATORS = (
    Separator(r" ?(?:=>|->|[=|;→]) ?", in_names=False),
    Separator(r":(?=\D)", in_names=False),
    Separator(r" [-–—] ", in_names=True),
    Separator(r" ?\((?=[^()]*\)$)|\)$", in_names=True),
    Separator(r",", in_names=True),
    Separator(r" ?/ ?", in_names=True),
    Separator(r"(?<!\bCo)(?<!\bEx)-(?![a-zà-ÿ])", in_names=True),  # never "Drive-in", "Co-Pilot"
    Separator(r"-", in_names=True),
)
_TO_KEEP_WHOLE = "if each line is one location, end every line with a colon"
_CODE = re.compile(r"""[=:(] ?[\[{]$|^[\]}][,;]?$|^<[?!]?\w.*>$|[\[{] ?["']""")


def entries(lines: list[Line], remarks: Remarks) -> list[Entry]:
    for line in lines:
        line.text = " ".join(line.text.split())
        if not line.comment and _CODE.search(line.text):
            message = "this is code, not a list: save the locations as JSON, YAML or CSV"
            raise UsageError(f"{line.where}: {message}")
    tops = outline(lines, remarks)
    if len(tops) == 1 and not tops[0].under and (row := _all_on_one_line(tops[0])):
        return row
    texts = marks.unnumbered([line.text.rstrip(",;") for line in tops])
    separator = _separator(texts, tops, remarks)
    found: list[Entry] = []
    for line, text in zip(tops, texts, strict=True):
        name, *beside = _split(text, separator)
        if found and ": " in text and words.column(name) in ("roles", "aliases"):
            _add(found[-1], line, remarks)
        else:
            if beside and words.column(name) == "name" and _is_labelled(texts):
                name, *beside = beside
            found.append(Entry(line.where, name, [r for part in beside for r in split_cell(part)]))
            check_count(found)
        for child in line.under:
            _add(found[-1], child, remarks)
    return found


def _is_labelled(texts: list[str]) -> bool:
    """ "Location: Bank", then "Roles: teller": the word comes back, as no name does."""
    return sum(words.column(text.partition(":")[0]) == "name" for text in texts[:5]) > 1


def _add(entry: Entry, line: Line, remarks: Remarks) -> None:
    """A line of roles, perhaps after "Roles:" or "Aliases:"."""
    label, *rest = re.split(_COLON, line.text, maxsplit=1)
    kind = words.column(label) if rest else None
    if kind == "aliases":
        entry.aliases += split_cell(*rest)
    elif kind == "roles":
        entry.roles += split_cell(*rest)
    elif kind != "notes":
        entry.roles += split_cell(label)
        if any(rest):
            remarks.add(line.where, "skipped what follows the colon after a role")


def _all_on_one_line(line: Line) -> list[Entry]:
    names = split_cell(line.text)
    if ":" in line.text or len(names) < 4 or words.evidence(names[1:], []) < 0:
        return []
    return [Entry(line.where, name) for name in names]


def _split(text: str, separator: str | None) -> list[str]:
    parts = re.split(_COLON, text, maxsplit=1)
    if len(parts) == 1 and separator:
        parts = re.split(separator, text)
    return [parts[0].strip(), *filter(None, map(str.strip, parts[1:]))]


def _separator(texts: list[str], lines: list[Line], remarks: Remarks) -> str | None:
    """What stands between a location and its roles, if most lines have it and it is no colon."""
    sample = [text[:500] for text in texts[:100] if not re.search(_COLON, text)]
    doubted = None
    for pattern, in_names in _SEPARATORS:
        split = [parts for text in sample if len(parts := _split(text, pattern)) > 1]
        if len(split) < 2 or 2 * len(split) < len(texts[:100]):
            continue
        roles = [role for parts in split for part in parts[1:] for role in split_cell(part)]
        first = next(line for line, text in zip(lines, texts, strict=True) if split[0][0] in text)
        known_roles = words.evidence([], roles) > 0
        if in_names and not known_roles:
            doubted = doubted or (first, pattern)
        elif pattern == "-":  # its roles are there, but so may be "drive-in"
            doubted = (first, pattern)
        else:
            if in_names or not known_roles:
                remark = f"took {quoted(split[0][0])} for a location and the rest for its roles"
                remarks.add(first.where, f"{remark}, and so on each line: {_TO_KEEP_WHOLE}")
            return pattern
    if doubted:
        line, pattern = doubted
        sign = "".join(re.findall(pattern, line.text)[:1]).strip()
        remarks.add(
            line.where,
            f"took all of {quoted(line.text)} for one location, and so on each line: "
            f"if roles follow the {sign!r}, write `location: role, role`",
        )
    return None
