"""Which lines of a plain list are locations, and which are roles under them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from gm.catalog.agent_trouble.packs import bullets, words
from gm.catalog.agent_trouble.packs.entries import Remarks, quoted
from gm.files.rows import MAX_ROWS, too_many_rows

_HEADING = re.compile(r"#+ *(.*)|\[([^\[\]]+)\]|\*\*([^*]+)\*\*:?")
_SAMPLE = 200  # lines that are enough to judge by
_INDENT = 2  # columns; a single space is taken for a typing mistake
_HEADING_MARK, _NUMBER_MARK, _NO_MARK, _BULLET_MARK = range(4)


@dataclass
class OutlineLine:
    where: str
    text: str  # without its bullet, number or heading sign
    mark: int
    indent: int
    set_apart: bool  # a blank line stands above it
    comment: bool  # it starts with #, so it is left out unless it proves to be a heading
    under: list["OutlineLine"] = field(default_factory=list)

    @property
    def style(self) -> tuple[int, int]:
        return self.mark, self.indent


def lines_of(text: str, path: Path) -> list[OutlineLine]:
    lines: list[OutlineLine] = []
    set_apart = False
    for number, written in enumerate(text.split("\n"), 1):
        line = written.strip()
        if not line.strip("-=_*# ") or line.startswith("//"):
            set_apart = set_apart or not line
            continue
        where = f"{path}, line {number}"
        if len(lines) == MAX_ROWS:
            raise too_many_rows(where)
        indent = len(written[: written.index(line)].expandtabs(4))
        lines.append(OutlineLine(where, *_unmarked(line), indent, set_apart, line.startswith("#")))
        set_apart = False
    return lines


def outline(lines: list[OutlineLine], remarks: Remarks) -> list[OutlineLine]:
    """The locations, each with its roles under it."""
    headed = _grouped(lines, [line.mark == _HEADING_MARK for line in lines])
    headings = [line for line in headed if line.under]
    if len(headings) > 1 and not _are_locations(_children(headings)):
        as_roles = _evidence(headings) > 0
        if not (as_roles and any(map(words.is_place, _texts(headings)))):
            _report_reading(headings[0], as_roles, remarks)
        if as_roles:
            return [line for line in headed if line.under or not line.comment]
    lines = _without_title([line for line in lines if not line.comment], remarks)
    return _nested(lines, remarks) or _paragraphs(lines, remarks) or _flat(lines)


def _unmarked(line: str) -> tuple[str, int]:
    mark = _NO_MARK
    if heading := _HEADING.fullmatch(line):
        line, mark = "".join(heading.groups("")).strip(), _HEADING_MARK
    for pattern, kind in ((bullets.NUMBER, _NUMBER_MARK), (bullets.BULLET, _BULLET_MARK)):
        if found := pattern.match(line):
            line, mark = line[found.end() :], mark if heading else kind
    return line.replace("**", ""), mark


def _without_title(lines: list[OutlineLine], remarks: Remarks) -> list[OutlineLine]:
    if len(lines) < 2:
        return lines
    first, *others = lines
    name, _, roles = first.text.partition(": ")
    below_it = all(_is_under(line, first) for line in others)
    heads_all = below_it and len(others) > 2 and words.evidence([], _texts(others)) <= 0
    if not roles and (bullets.is_title(name) or (heads_all and not words.is_place(name))):
        remarks.add(first.where, f"skipped the title {quoted(name.rstrip(':'))}")
        return others
    return lines


def _is_under(line: OutlineLine, above: OutlineLine) -> bool:
    if _has_roles_beside(above):
        return False
    if line.indent >= above.indent + _INDENT:
        return True
    if line.indent < above.indent:
        return False
    if above.text.endswith(":") and not line.text.endswith(":") and not line.set_apart:
        return ": " not in line.text
    numbered_under_plain = (above.mark, line.mark) == (_NO_MARK, _NUMBER_MARK)
    return numbered_under_plain or line.mark == _BULLET_MARK != above.mark


def _nested(lines: list[OutlineLine], remarks: Remarks) -> list[OutlineLine] | None:
    """Reads roles that are indented or bulleted under their location. None if there are none."""
    starts: list[bool] = []
    above = None
    for line in lines:
        starts.append(not above or not _is_under(line, above))
        above = line if starts[-1] else above
    top_lines = _grouped(lines, starts)
    parents = [line for line in top_lines if line.under]
    if not (children := _children(parents)):
        return None
    all_through = len(parents) > 1 and 2 * len(parents) >= len(top_lines)
    tidy = len({line.style for line in top_lines}) == len({p.under[0].style for p in parents}) == 1
    if tidy and all_through and _are_categories(top_lines):
        for line in parents:
            remarks.add(line.where, f"skipped the heading {quoted(line.text.rstrip(':'))}")
        return _nested(children, remarks) or _flat(children)
    if _are_locations(children):
        return None  # a list of places, untidily typed
    (mark, indent), (child_mark, child_indent) = parents[0].style, children[0].style
    set_in = mark != child_mark and child_indent >= indent + _INDENT
    known_roles = any(map(words.is_role, _texts(children)))
    as_roles = known_roles or (tidy and (all_through or set_in))
    if not (known_roles and any(map(words.is_place, _texts(parents)))):
        _report_reading(parents[0], as_roles, remarks)
    return top_lines if as_roles else None


def _are_categories(top_lines: list[OutlineLine]) -> bool:
    """Whether the lines under them are the locations, perhaps with roles under those in turn."""
    if any(len(line.under) < 2 or words.is_place(line.text) for line in top_lines):
        return False
    children = _children(top_lines)
    deeper = sum(line.indent >= children[0].indent + _INDENT for line in children)
    return _are_locations(children) or 2 * deeper >= len(children)


def _are_locations(lines: list[OutlineLine]) -> bool:
    """Whether more are known places, or have roles of their own, than are known roles."""
    sample = lines[:_SAMPLE]
    return words.evidence(_texts(sample), []) + sum(map(_has_roles_beside, sample)) > 0


def _has_roles_beside(line: OutlineLine) -> bool:
    """True of "Bank: teller", but not of "Roles: teller" or "Teller: counts the money"."""
    name, colon, _ = line.text.partition(": ")
    return bool(colon) and not words.column(name) and not words.is_role(name)


def _paragraphs(lines: list[OutlineLine], remarks: Remarks) -> list[OutlineLine] | None:
    """Reads paragraphs whose first line is a location and whose others are its roles, or None."""
    top_lines = _grouped(lines, [line.set_apart or line is lines[0] for line in lines])
    parents = [line for line in top_lines if line.under]
    if len(parents) < 2 or any(re.search("[:,;] ?.", line.text) for line in parents):
        return None
    if _are_locations(_children(parents)):
        return None
    as_roles = any(map(words.is_role, _texts(_children(parents)))) and _evidence(parents) > 1
    _report_reading(parents[0], as_roles, remarks)  # "Baker" under "School" may be a shop
    return top_lines if as_roles else None


def _grouped(lines: list[OutlineLine], starts: list[bool]) -> list[OutlineLine]:
    """Each line that starts a group gets those below it. Any before the first stand alone."""
    top_lines: list[OutlineLine] = []
    head = None
    for line, start in zip(lines, starts, strict=True):
        line.under = []
        if head and not start:
            head.under.append(line)
        else:
            top_lines.append(line)
            head = line if start else None
    return top_lines


def _flat(lines: list[OutlineLine]) -> list[OutlineLine]:
    return _grouped(lines, [True] * len(lines))


def _evidence(parents: list[OutlineLine]) -> int:
    return words.evidence(_texts(parents), _texts(_children(parents)))


def _children(parents: list[OutlineLine]) -> list[OutlineLine]:
    return [child for line in parents for child in line.under]


def _texts(lines: list[OutlineLine]) -> list[str]:
    return [line.text.partition(": ")[0] for line in lines]


def _report_reading(line: OutlineLine, as_roles: bool, remarks: Remarks) -> None:
    """Says which of the two readings was taken, and how to get the other."""
    reading = "locations: if they are its roles, write `location: role, role`"
    if as_roles:
        reading = "its roles, and so on: if they are locations, write one plain list, with no"
        reading += " blank lines, headings, bullets or indents"
    remarks.add(line.where, f"took the lines under {quoted(line.text)} for {reading}")
