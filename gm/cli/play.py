"""`gm play` is one game, and `gm` an evening. Both ask aloud what the flags leave open."""

from argparse import Namespace

from gm import catalog, saves
from gm.cli.all_evening import play_all_evening
from gm.cli.devices import Devices
from gm.cli.one_game import begin_game, carry_on, given_answers, new_setup, set_up
from gm.cli.options import Options
from gm.core.options import Answers
from gm.evening import Evening
from gm.evening.state import State


def play(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = given_answers(flags, options.lang)
    if "players" in given and "game" in given:
        game = catalog.create(given, options.lang)  # mistakes are told before anything starts
        with Devices(options) as devices:
            carry_on(devices, begin_game(devices, game, given))
        return
    _check(given, options.lang)
    with Devices(options) as devices:
        match set_up(devices, new_setup(devices, given, Evening())):
            case State(abandoned=False, answers=answers):
                carry_on(
                    devices, begin_game(devices, catalog.create(answers, options.lang), answers)
                )
            case saves.Saved() as unfinished:
                carry_on(devices, unfinished)


def evening(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = given_answers(flags, options.lang)
    _check(given, options.lang)
    with Devices(options) as devices:
        play_all_evening(devices, flags, given)


def _check(given: Answers, lang: str) -> None:
    catalog.check_flags(given, lang)
    count = len(given.get("players", ()))
    for name, game in catalog.GAMES.items():
        if count in game.seats and count not in game.seats_given(given):
            catalog.create({**given, "game": name}, lang)  # it says which flag is at fault
