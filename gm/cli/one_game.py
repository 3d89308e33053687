"""What `gm play`, `gm resume` and `gm serve` share: from the greeting to a game's end."""

import secrets
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from gm import catalog, saves
from gm.awake import stay_awake
from gm.catalog.data_files import files_of
from gm.catalog.saved import fits
from gm.cli.devices import Devices
from gm.cli.flags import OWNERS
from gm.cli.options import split_players
from gm.cli.own_files import check_own_files
from gm.core.game import Game
from gm.core.options import Answers
from gm.errors import GmError
from gm.evening import Evening, Setup
from gm.evening.state import State
from gm.host.play import Play
from gm.language.namesakes import is_command
from gm.language.narration import labels
from gm.language.phrasebook import phrasebook
from gm.reporting import warn
from gm.screens.terminal import Terminal
from gm.settings import Memory

GAME_FLAGS = ("game", "first", "seed", "journal", *OWNERS)


class _KeptSetup(Play):
    """A set-up that has the evening saved at each step, as a game has its journal written."""

    def __init__(self, setup: Setup, keep: Callable[[Evening], None]) -> None:
        super().__init__(setup, 0)
        self._keep = keep

    def _enter(self, state: State) -> None:
        super()._enter(state)
        self._keep(state.record)


def given_answers(flags: Namespace, lang: str) -> dict[str, Any]:
    check_own_files(lang)
    given = {key: value for key in GAME_FLAGS if (value := getattr(flags, key, None)) is not None}
    if (players := getattr(flags, "players", None)) is not None:
        given["players"] = split_players(players)
    if "seed" not in given:  # for what is no secret, and should differ from evening to evening
        given["whim"] = secrets.randbits(32)
    packs = [*(flags.first_pack or ()), *getattr(flags, "pack", ())]
    for game in [given["game"]] if "game" in given else catalog.GAMES:
        given |= files_of(game, lang).answers(packs, "game" in given, warn)
    return given


def new_setup(devices: Devices, given: Answers, evening: Evening) -> Setup:
    lang = devices.options.lang
    given = {"no_screen": not devices.has_screen, **given}
    if devices.earphone or not devices.loop.voice:
        given["earphone"] = devices.earphone
    code_names = phrasebook(lang, "setup").section("code_names")
    remembered = catalog.usable_players(Memory().recall("players"), lang)
    aloud = bool(devices.loop.voice)
    return Setup(given, catalog.GAMES, devices, code_names, remembered, evening, aloud=aloud)


def set_up(
    devices: Devices,
    setup: Setup,
    heard_as: Any = None,
    keep: Callable[[Evening], None] = lambda evening: None,
) -> State | saves.Saved | None:
    """The table's answers, or the unfinished game if it wants that. None if typed input ended."""
    devices.serve_phones_for(setup.given.get("deal"))
    unfinished = None if setup.rematch or "game" in setup.given else saves.unfinished()
    if unfinished:
        setup = replace(setup, given={**setup.given, "unfinished": unfinished[1]})
    play = _KeptSetup(setup, keep)
    if not devices.host(play, heard_as, invites=not setup.rematch and not devices.phone_holders):
        return None
    state: State = play.state
    return saves.load(unfinished[0]) if unfinished and state.answers.get("resume") else state


def begin_game(devices: Devices, game: Game[Any], answers: Answers) -> saves.Saved:
    memory, players = Memory(), answers["players"]
    known = {name: one for name, one in memory.recall("heard_as").items() if fits(one, list[str])}
    spellings = known | answers.get("heard_as", {})
    heard_as = {name: spellings[name] for name in players if spellings.get(name)}
    earphone = devices.earphone or answers.get("earphone")
    devices.deal_to(game.delivery(None), earphone)  # if it fails, no journal is left behind
    _warn_of_names(devices, game, heard_as)
    seed = answers.get("seed", secrets.randbits(63))
    header = {
        "lang": devices.options.lang,
        "seed": seed,
        "heard_as": heard_as,
        "earphone": earphone,
    }
    saved = saves.begin(game, header, answers.get("journal"))
    memory.keep("players", {game.name: players})
    memory.keep("heard_as", {name: heard_as.get(name, ()) for name in players})
    return saved


def carry_on(devices: Devices, saved: saves.Saved) -> bool:
    """False if typed input ended before the game did."""
    game, header = saved.play, saved.header
    try:
        devices.speak(header["lang"])
        devices.deal_to(game.game.delivery(game.state), header.get("earphone"))
    except GmError:
        game.close(0)
        raise
    try:
        # The address is long to hear, so it is only said again while it can be of use.
        invites = not set(game.game.first_roster.seated) <= set(devices.phone_holders)
        with stay_awake(devices.options.clock == "real"):
            return devices.host(game, header.get("heard_as"), invites)
    finally:
        if game.question and game.journal and game.journal.saved and not devices.options.json:
            for display in devices.loop.displays:
                if isinstance(display, Terminal):
                    display.close()  # or what follows would be wiped along with a card
            _tell_how_to_resume(game.journal.path, header["lang"])


def _tell_how_to_resume(path: Path, lang: str) -> None:
    file = "" if [path] == saves.newest_first()[:1] else f" {shlex.quote(str(path))}"
    print("\n" + labels(lang)["saved"].replace("{command}", f"gm resume{file}"), file=sys.stderr)


def _warn_of_names(devices: Devices, game: Game[Any], heard_as: Answers) -> None:
    players, lang = game.settings.players, devices.options.lang
    for name in players:
        if name not in heard_as and (trouble := devices.trouble_hearing(name)):
            warn(trouble)
    for one, other in combinations(players, 2):
        if devices.sound_alike(one, other):
            warn(f"{one!r} and {other!r} sound alike: give one a nickname")
    for name in players:
        if is_command(name, lang, game.name):
            warn(f"{name!r} is also a command: give that player a nickname")
    for warning in files_of(game.name, lang).warnings(game.settings, devices.can_hear):
        warn(warning)
