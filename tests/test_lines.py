"""Each event that the code makes has its line in every language, and the fields that it needs."""

import ast

import pytest

from gm.files import SHIPPED, languages
from gm.files.overrides import shipped
from gm.language.narration import FIELD
from gm.speaking.script import texts

NAMED_BY_THE_FUNCTION = ("ask", "refused", "undone", "shown")


def events_made():
    """Those whose name and fields are written out. A kind that is worked out is None."""
    for path in sorted((SHIPPED / "gm").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            maker = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if maker != "event" and maker not in NAMED_BY_THE_FUNCTION:
                continue
            written = [getattr(one, "value", None) for one in call.args]
            written = [one if isinstance(one, str) else None for one in written]
            name, kind, *_ = [*([] if maker == "event" else [maker]), *written, None]
            fields = {one.arg for one in call.keywords}
            if name and name != "quoted" and None not in fields:
                yield f"{path.relative_to(SHIPPED)}:{call.lineno}", name, kind, fields


def lines_for(place, lang):
    """A game's code has its own files and the common ones. Shared code may have any."""
    files = sorted((SHIPPED / "voices" / lang).glob("*.yaml"))
    own = [one for one in files if one.name.split(".")[0].replace("-", "_") in place.split("/")]
    files = [*own, *(one for one in files if one.name.startswith("common"))] if own else files
    return [shipped(f"voices/{lang}/{one.name}").get("lines", {}) for one in files]


@pytest.mark.parametrize("lang", languages())
def test_no_event_lacks_its_line_or_one_of_its_fields(lang):
    faults = []
    for place, name, kind, given in events_made():
        entries = [lines[name] for lines in lines_for(place, lang) if name in lines]
        if kind:
            by_kind = [
                one.get(kind, one.get("other")) if isinstance(one, dict) else one for one in entries
            ]
            entries = [one for one in by_kind if one is not None]
        needs = [
            {field.split(".")[0] for text in texts(entry) for field, _ in FIELD.findall(text)}
            for entry in entries
        ]
        # With a kind that is worked out, it is enough that some of the name's lines can be said.
        sure = kind or not any(isinstance(entry, dict) for entry in entries)
        if not entries or (sure and not any(one <= {*given, "kind"} for one in needs)):
            faults.append(f"{place}: {name} {kind}, with {given}, against {needs}")
    assert not faults, "\n".join(faults)
