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
        from gm.cli.engines import hearing_check  # slow to load, so a bad file is refused first

        return hearing_check(options)

    for game in GAMES:
        for line in files_of(game, options.lang).describe(flags.file, hearing):
            print(line)
