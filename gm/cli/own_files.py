"""Checking what users wrote, before play and for `gm pack check`."""

import sys
from collections.abc import Callable
from itertools import islice

from gm.catalog.packs.alike import sound_alikes
from gm.errors import printable
from gm.files.misnamed import misnamed
from gm.games.agent_trouble.settings import Location
from gm.language import checks
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook

MOST_WARNINGS = 20
MOST_COUNTED = 5000  # pairs that sound alike


def warn(message: str) -> None:
    print(f"gm: warning: {printable(message)}", file=sys.stderr)


def check_own_files(lang: str) -> None:
    for warning in misnamed(lang):
        warn(warning)
    checks.check_grammars(lang)
    checks.check_voices(lang)


def pack_warnings(
    locations: tuple[Location, ...], lang: str, can_hear: Callable[[str], bool]
) -> list[str]:
    book = phrasebook(lang, "agent-trouble")
    warnings = [
        f"the recognizer cannot hear {place.name!r}: give it an alias in everyday words"
        for place in locations
        if not any(can_hear(bare(name, book)) for name in (place.name, *place.aliases))
    ]
    warnings += [
        f"{one!r} and {other!r} sound alike: rename one"
        for one, other in islice(sound_alikes(locations, lang), MOST_COUNTED)
    ]
    if (more := len(warnings) - MOST_WARNINGS) > 0:
        warnings[MOST_WARNINGS:] = [f"and {more} more like these"]
    return warnings
