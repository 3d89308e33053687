"""Packs of locations, from the files that players have (docs/files.md).

`formats` picks a reader: `trees` for YAML and JSON, `tables` for CSV and workbooks, `plain_text`
for the rest. Each reader returns a list of Entry, which `entries` checks and turns into locations.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gm.catalog.agent_trouble.packs.entries import (
    MAX_LOCATIONS,
    Entry,
    Remarks,
    combined,
    free_id,
    locations,
)
from gm.catalog.agent_trouble.packs.formats import read_entries
from gm.core.names import fold
from gm.errors import UsageError
from gm.files.overrides import shipped, users_file
from gm.games.agent_trouble.settings import Location
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook

_BUILT_IN = ("builtin", "built-in", "default")


@dataclass(frozen=True)
class Pack:
    locations: tuple[Location, ...]
    remarks: tuple[str, ...] = ()  # what was skipped or guessed, with where and why


def usual_pack(lang: str) -> Pack:
    own = users_file(f"data/locations/{lang}.yaml")
    return read_pack(own, lang) if own else shipped_pack(lang)


def shipped_pack(lang: str) -> Pack:
    entries = [Entry("", **place) for place in shipped(f"data/locations/{lang}.yaml")]
    return Pack(locations(entries, Remarks()))


def read_pack(path: Path, lang: str) -> Pack:
    remarks = Remarks()
    if not (entries := read_entries(path, lang, remarks)):
        why = "; ".join(remarks.lines()[:3]) or "write one on each line"
        raise UsageError(f"{path} has no locations: {why}")
    return Pack(locations(entries, remarks), remarks.lines())


def merged_packs(paths: Sequence[Path], lang: str) -> Pack:
    """A location that an earlier pack has, with or without its article, adds its roles."""
    book = phrasebook(lang, "agent-trouble")
    merged: list[Location] = []
    earlier: dict[str, tuple[int, Path]] = {}  # each name's index in `merged`, and its file
    ids: set[str] = set()
    remarks: list[str] = []
    for path in paths:
        is_ours = str(path).lower() in _BUILT_IN and not path.is_file()
        pack = shipped_pack(lang) if is_ours else read_pack(path, lang)
        remarks += pack.remarks
        added = {}  # kept apart until the end, so that "le tour" and "la tour" in one file stay two
        for place in pack.locations:
            key = fold(bare(place.name, book))
            if key in earlier:
                index, source = earlier[key]
                merged[index] = combined(merged[index], place)
                remarks.append(
                    f"{path}: duplicate: {place.name!r} is already in {source}: merged their roles"
                )
            else:
                added[key] = len(merged), path
                merged.append(replace(place, id=free_id(place.id, ids)))
        earlier |= added
        if len(merged) > MAX_LOCATIONS:
            message = f"the packs come to more than the limit of {MAX_LOCATIONS} locations"
            raise UsageError(f"{path}: {message}: leave one out")
    return Pack(tuple(merged), tuple(remarks))
