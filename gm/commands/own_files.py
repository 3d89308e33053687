"""Checking what users wrote, before play and for `gm pack check`."""

from argparse import Namespace
from collections.abc import Callable

from gm.catalog.packs import read_pack, sound_alikes
from gm.commands.options import Options
from gm.errors import VoiceError
from gm.files import overrides
from gm.games.agent_trouble import Location
from gm.games.agent_trouble.settings import SPARE_LOCATIONS
from gm.language import checks
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook

MOST_WARNINGS = 20


def check_own_files(lang: str) -> None:
    overrides.check_names()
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
        for one, other in sound_alikes(locations, lang)
    ]
    if (more := len(warnings) - MOST_WARNINGS) > 0:
        warnings[MOST_WARNINGS:] = [f"and {more} more like these"]
    return warnings


def pack_check(flags: Namespace) -> None:
    options = Options.gather(flags)
    check_own_files(options.lang)
    pack = read_pack(flags.file)
    count = len(pack.locations)
    print(f"{count} location{'s' * (count != 1)}")
    for place in pack.locations:
        print(place.name)
        if place.aliases:
            print(f"  also: {', '.join(place.aliases)}")
        if place.roles:
            print(f"  roles: {', '.join(' / '.join(role) for role in place.roles)}")
    warnings = [*pack.skipped, *pack_warnings(pack.locations, options.lang, _hearing(options))]
    if count <= SPARE_LOCATIONS:
        warnings.append(f"even one round needs {SPARE_LOCATIONS + 1} locations: add some")
    for warning in warnings:
        print(f"warning: {warning}")


def _hearing(options: Options) -> Callable[[str], bool]:
    """Only Vosk has a closed vocabulary. Checking a file downloads nothing."""
    from gm.commands.engines import kind_of
    from gm.hearing import models

    name = f"vosk-{options.lang}"
    folder = options.model or (models.folder_of(name) if models.installed(name) else None)
    if folder and options.engine != "whisper" and kind_of(folder, options.engine) == "vosk":
        from gm.hearing.vosk_engine import VoskEngine

        try:
            return VoskEngine(folder, options.lang).can_hear
        except VoiceError as error:
            print(f"warning: {error}")
    return lambda name: True
