"""Agent Trouble's locations: ours, or the packs that players have."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from gm.catalog.agent_trouble.packs import Pack, merged_packs, shipped_pack, usual_pack
from gm.catalog.agent_trouble.packs.alike import sound_alikes
from gm.catalog.data_files import CanHear, Files
from gm.core.options import Answers
from gm.errors import UsageError
from gm.games.agent_trouble.settings import SPARE_LOCATIONS, Location, Settings
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook
from gm.reporting import printable

MOST_WARNINGS = 20
MOST_COUNTED = 5000  # pairs that sound alike


class Locations(Files):
    pack_folder = "data/locations"

    def read(self, name: str) -> Any:
        return usual_pack(self.lang).locations if name == "locations" else super().read(name)

    def answers(self, packs: Sequence[Path], chosen: bool, warn: Callable[[str], None]) -> Answers:
        if packs:
            pack = merged_packs(packs, self.lang)
        else:
            pack = usual_pack(self.lang) if chosen else self._usual_or_ours(warn)
        for remark in pack.remarks:
            warn(remark)
        own, ours = pack.locations, shipped_pack(self.lang).locations
        # A screen may choose between the two. The first is the one in force.
        return {"pack": own, "packs": {"own": own, "built_in": ours} if own != ours else {}}

    def warnings(self, settings: Settings, can_hear: CanHear) -> list[str]:
        return pack_warnings(settings.locations, self.lang, can_hear)

    def check(self) -> str:
        return f"{len(usual_pack(self.lang).locations)} locations in {self.lang!r}"

    def describe(self, packs: Sequence[Path], hearing: Callable[[], CanHear]) -> Iterator[str]:
        pack = merged_packs(packs, self.lang)
        count = len(pack.locations)
        yield f"{count} location{'s' * (count != 1)}"
        for place in pack.locations:
            yield place.name
            if place.aliases:
                yield f"  also: {', '.join(place.aliases)}"
            if place.roles:
                yield f"  roles: {', '.join(' / '.join(role) for role in place.roles)}"
        warnings = [*pack.remarks, *pack_warnings(pack.locations, self.lang, hearing())]
        if count <= SPARE_LOCATIONS:
            warnings.append(f"even one round needs {SPARE_LOCATIONS + 1} locations: add some")
        yield from (f"warning: {printable(warning)}" for warning in warnings)

    def _usual_or_ours(self, warn: Callable[[str], None]) -> Pack:
        try:
            pack = usual_pack(self.lang)
            if len(pack.locations) <= SPARE_LOCATIONS:
                raise UsageError(f"your data/locations/{self.lang}.yaml has too few locations")
        except UsageError as error:
            warn(f"{error}. Until that is put right, Agent Trouble uses the built-in pack")
            return shipped_pack(self.lang)
        return pack


FILES = Locations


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
