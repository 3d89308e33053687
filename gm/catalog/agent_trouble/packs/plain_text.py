"""Packs in plain text: a location on each line, with its roles beside it or under it."""

import re

from gm.catalog.agent_trouble.packs import bullets, words
from gm.catalog.agent_trouble.packs.entries import Entry, Remarks, check_count, quoted
from gm.catalog.agent_trouble.packs.outlines import OutlineLine, outline
from gm.errors import UsageError
from gm.files.cells import split_cell

_COLON = r":(?:\s|$)"
_SEPARATORS = (r" ?(?:=>|->|[=|;→]) ?", r":(?=\D)")
# Names often hold these, as in "Paris, Texas". They separate only if known roles follow them.
_SEPARATORS_IN_NAMES = (
    r" [-–—] ",
    r" ?\((?=[^()]*\)$)|\)$",
    r",",
    r" ?/ ?",
    r"(?<!\bCo)(?<!\bEx)-(?![a-zà-ÿ])",  # never in "Drive-in" or "Co-Pilot"
    r"-",
)
_TO_KEEP_WHOLE = "if each line is one location, end every line with a colon"
_CODE = re.compile(r"""[=:(] ?[\[{]$|^[\]}][,;]?$|^<[?!]?\w.*>$|[\[{] ?["']""")


def read(lines: list[OutlineLine], remarks: Remarks) -> list[Entry]:
    for line in lines:
        line.text = " ".join(line.text.split())
        if not line.comment and _CODE.search(line.text):
            message = "this is code, not a list: save the locations as JSON, YAML or CSV"
            raise UsageError(f"{line.where}: {message}")
    top_lines = outline(lines, remarks)
    if len(top_lines) == 1 and not top_lines[0].under and (row := _all_on_one_line(top_lines[0])):
        return row
    texts = bullets.unnumbered([line.text.rstrip(",;") for line in top_lines])
    separator = _separator(texts, top_lines, remarks)
    # In "Location: Bank", the first word is a label if it comes again, which a name would not.
    labelled = sum(words.column(text.partition(":")[0]) == "name" for text in texts[:5]) > 1
    found: list[Entry] = []
    for line, text in zip(top_lines, texts, strict=True):
        name, *beside = _split(text, separator)
        if found and ": " in text and words.column(name) in ("roles", "aliases"):
            _add(found[-1], line, remarks)
        else:
            if beside and words.column(name) == "name" and labelled:
                name, *beside = beside
            found.append(Entry(line.where, name, [r for part in beside for r in split_cell(part)]))
            check_count(found)
        for child in line.under:
            _add(found[-1], child, remarks)
    return found


def _add(entry: Entry, line: OutlineLine, remarks: Remarks) -> None:
    """Adds a line of roles or aliases, perhaps after "Roles:" or "Aliases:"."""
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


def _all_on_one_line(line: OutlineLine) -> list[Entry]:
    names = split_cell(line.text)
    if ":" in line.text or len(names) < 4 or words.evidence(names[1:], []) < 0:
        return []
    return [Entry(line.where, name) for name in names]


def _split(text: str, separator: str | None) -> list[str]:
    parts = re.split(_COLON, text, maxsplit=1)
    if len(parts) == 1 and separator:
        parts = re.split(separator, text)
    return [parts[0].strip(), *filter(None, map(str.strip, parts[1:]))]


def _separator(texts: list[str], lines: list[OutlineLine], remarks: Remarks) -> str | None:
    """The pattern, other than a colon, that stands between location and roles on most lines."""
    sample = [text[:500] for text in texts[:100] if not re.search(_COLON, text)]
    possible = None
    for pattern in _SEPARATORS + _SEPARATORS_IN_NAMES:
        split = [parts for text in sample if len(parts := _split(text, pattern)) > 1]
        if len(split) < 2 or 2 * len(split) < len(texts[:100]):
            continue
        roles = [role for parts in split for part in parts[1:] for role in split_cell(part)]
        first = next(line for line, text in zip(lines, texts, strict=True) if split[0][0] in text)
        in_names, known_roles = pattern in _SEPARATORS_IN_NAMES, words.evidence([], roles) > 0
        if in_names and not known_roles:
            possible = possible or (first, pattern)
        elif pattern == "-":  # roles follow, but splitting here would also cut "drive-in"
            possible = (first, pattern)
        else:
            if in_names or not known_roles:
                remark = f"took {quoted(split[0][0])} for a location and the rest for its roles"
                remarks.add(first.where, f"{remark}, and so on each line: {_TO_KEEP_WHOLE}")
            return pattern
    if possible:
        line, pattern = possible
        sign = "".join(re.findall(pattern, line.text)[:1]).strip()
        remarks.add(
            line.where,
            f"took all of {quoted(line.text)} for one location, and so on each line: "
            f"if roles follow the {sign!r}, write `location: role, role`",
        )
    return None
