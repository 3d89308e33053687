"""`gm pack check`: what is read from a pack."""

from argparse import Namespace

from gm.catalog import GAMES
from gm.catalog.data_files import CanHear, files_of
from gm.cli.options import Options
from gm.cli.own_files import check_own_files


def pack_check(flags: Namespace) -> None:
    options = Options.gather(flags)
    check_own_files(options.lang)

    def hearing() -> CanHear:
        # It is slow to load, so a bad file is refused first.
        from gm.models.engine_choice import hearing_check

        return hearing_check(options.lang, options.engine, options.model)

    for game in GAMES:
        for line in files_of(game, options.lang).describe(flags.file, hearing):
            print(line)
