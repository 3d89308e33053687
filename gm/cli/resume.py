"""`gm resume`: carry on with a saved game, and with its evening if it was part of one."""

from argparse import Namespace
from dataclasses import replace

from gm import saves
from gm.cli.all_evening import play_on
from gm.cli.devices import Devices
from gm.cli.one_game import carry_on, given_answers
from gm.cli.options import Options
from gm.cli.own_files import check_own_files
from gm.errors import UsageError


def resume(flags: Namespace) -> None:
    options = Options.gather(flags)
    if not (path := flags.file or saves.latest()):
        raise UsageError("there is no saved game: start one with `gm`, or name its journal")
    saved = saves.load(path)
    lang = saved.header["lang"]
    if getattr(flags, "lang", lang) != lang:
        saved.play.close(0)
        raise UsageError(f"the saved game is in {lang!r}, and keeps its language: leave --lang out")
    check_own_files(lang)
    with Devices(replace(options, lang=lang)) as devices:
        if evening := saves.evening.around(saved):
            given = given_answers(Namespace(first_pack=None), lang)
            play_on(devices, given, saved, evening)
        else:
            carry_on(devices, saved)
