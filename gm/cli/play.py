"""`gm play` is one game, and `gm` an evening. Both ask aloud what the flags leave open."""

from argparse import Namespace

from gm import catalog
from gm.cli.all_evening import play_all_evening
from gm.cli.devices import Devices
from gm.cli.one_game import begin, given_answers, set_up_and_play
from gm.cli.options import Options


def play(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = given_answers(flags, options.lang)
    if "players" in given and "game" in given:
        game = catalog.create(given, options.lang)  # mistakes are told before anything starts
        with Devices(options) as devices:
            begin(devices, game, given)
        return
    catalog.check(given, options.lang)
    with Devices(options) as devices:
        set_up_and_play(devices, given, "hello")


def evening(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = given_answers(flags, options.lang)
    catalog.check(given, options.lang)
    with Devices(options) as devices:
        play_all_evening(devices, flags, given)
