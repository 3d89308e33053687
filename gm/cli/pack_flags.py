"""The locations that `--pack` and the config folder ask for."""

from argparse import Namespace

from gm.catalog import GAMES
from gm.catalog.packs import merged_packs, shipped_pack, usual_pack
from gm.cli.own_files import warn
from gm.errors import UsageError
from gm.games.agent_trouble.settings import SPARE_LOCATIONS, Location


def packs_on_offer(chosen: tuple[Location, ...], lang: str) -> dict[str, tuple[Location, ...]]:
    """For a screen to choose from. The first is the one in force."""
    ours = shipped_pack(lang).locations
    return {"own": chosen, "built_in": ours} if chosen and chosen != ours else {}


def chosen_locations(flags: Namespace, lang: str) -> tuple[Location, ...]:
    game = getattr(flags, "game", None)
    if game and not GAMES[game].options.keys.count("pack"):
        return ()
    if named := [*(flags.first_pack or ()), *getattr(flags, "pack", ())]:
        pack = merged_packs(named, lang)
    elif game:
        pack = usual_pack(lang)
    else:  # the table may well choose the other game
        try:
            pack = usual_pack(lang)
            if len(pack.locations) <= SPARE_LOCATIONS:
                raise UsageError(f"your data/locations/{lang}.yaml has too few locations")
        except UsageError as error:
            warn(f"{error}. Until that is put right, Agent Trouble uses the built-in pack")
            pack = shipped_pack(lang)
    for remark in pack.remarks:
        warn(remark)
    return pack.locations
