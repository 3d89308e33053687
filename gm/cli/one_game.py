"""What `gm play`, `gm resume` and `gm serve` share: from the greeting to a game's end."""

import secrets
import shlex
import sys
from argparse import Namespace
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from gm import catalog
from gm.catalog.data_files import files_of
from gm.catalog.saved import fits
from gm.cli import saves
from gm.cli.awake import stay_awake
from gm.cli.devices import Devices
from gm.cli.options import split_players
from gm.cli.own_files import check_own_files, warn
from gm.core.game import Game
from gm.core.options import Answers
from gm.errors import GmError
from gm.evening import Setup
from gm.host.play import Play
from gm.language.namesakes import is_command
from gm.language.narration import labels
from gm.language.phrasebook import phrasebook
from gm.screens.terminal import Terminal
from gm.settings import Memory

GAME_FLAGS = (
    *("game", "first", "seed", "journal"),
    *(option.key for game in catalog.GAMES.values() for option in game.options if option.flag),
)


@dataclass(frozen=True)
class Played:
    """A game that reached its end."""

    play: Play
    answers: Answers


def given_answers(flags: Namespace, lang: str) -> dict[str, Any]:
    check_own_files(lang)
    given = {key: value for key in GAME_FLAGS if (value := getattr(flags, key, None)) is not None}
    if (players := getattr(flags, "players", None)) is not None:
        given["players"] = split_players(players)
    packs = [*(flags.first_pack or ()), *getattr(flags, "pack", ())]
    for game in [given["game"]] if "game" in given else catalog.GAMES:
        given |= files_of(game, lang).answers(packs, "game" in given, warn)
    return given


def set_up_and_play(devices: Devices, given: Answers, greeting: str) -> Played | None:
    """None if the table wanted no game after all, or typed input ended."""
    lang, memory = devices.options.lang, Memory()
    devices.serve_phones_for(given.get("deal"))
    given = {"no_screen": not devices.has_screen, **given}
    if devices.earphone or not devices.loop.voice:
        given["earphone"] = devices.earphone
    unfinished = saves.unfinished() if "game" not in given and greeting == "hello" else None
    if unfinished:
        given["unfinished"] = unfinished[1]
    code_names = phrasebook(lang, "setup").section("code_names")
    remembered = catalog.usable_players(memory.recall("players"), lang)
    setup = Play(Setup(given, catalog.GAMES, devices, code_names, remembered, greeting), 0)
    invites = greeting == "hello" and not devices.phone_holders
    if not devices.host(setup, invites=invites) or setup.state.abandoned:
        return None
    answers = setup.state.answers
    if unfinished and answers["resume"]:
        saved = saves.load(unfinished[0])
        return carry_on(devices, saved, {})
    return begin(devices, catalog.create(answers, lang), answers)


def begin(devices: Devices, game: Game[Any], answers: Answers) -> Played | None:
    memory, players = Memory(), answers["players"]
    known = {name: one for name, one in memory.recall("heard_as").items() if fits(one, list[str])}
    spellings = known | answers.get("heard_as", {})
    heard_as = {name: spellings[name] for name in players if spellings.get(name)}
    earphone = devices.earphone or answers.get("earphone")
    deal = game.delivery
    devices.deal_to(deal, earphone)
    _warn_of_names(devices, game, heard_as)
    devices.serve_phones_for(deal)  # if the port is taken, no journal is left behind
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
    return carry_on(devices, saved, answers)


def carry_on(devices: Devices, saved: saves.Saved, answers: Answers) -> Played | None:
    game, header = saved.play, saved.header
    deal = game.game.delivery
    try:
        devices.speak(header["lang"])
        devices.deal_to(deal, header.get("earphone"))
        devices.serve_phones_for(deal)
    except GmError:
        game.close(0)
        raise
    try:
        # The address is long to hear, so it is only said again while it can be of use.
        invites = not set(header["settings"]["players"]) <= set(devices.phone_holders)
        with stay_awake(devices.options.clock == "real"):
            ended = devices.host(game, header.get("heard_as"), invites)
        return Played(game, {**answers, "earphone": header.get("earphone")}) if ended else None
    finally:
        if game.question and game.journal and game.journal.saved and not devices.options.json:
            for display in devices.loop.displays:
                if isinstance(display, Terminal):
                    display.close()  # or what follows would be wiped along with a card
            _tell_how_to_resume(game.journal.path, header["lang"])


def _tell_how_to_resume(path: Path, lang: str) -> None:
    command = (
        "gm resume" if [path] == saves.newest_first()[:1] else f"gm resume {shlex.quote(str(path))}"
    )
    print("\n" + labels(lang)["saved"].replace("{command}", command), file=sys.stderr)


def _warn_of_names(devices: Devices, game: Game[Any], heard_as: Answers) -> None:
    players = game.settings.players
    warnings = [
        why for name in players if name not in heard_as and (why := devices.trouble_hearing(name))
    ]
    warnings += [
        f"{one!r} and {other!r} sound alike: give one a nickname"
        for one, other in combinations(players, 2)
        if devices.sound_alike(one, other)
    ]
    commands = (name for name in players if is_command(name, devices.options.lang, game.name))
    warnings += [f"{name!r} is also a command: give that player a nickname" for name in commands]
    files = files_of(game.name, devices.options.lang)
    for warning in [
        *warnings,
        *files.warnings(game.settings, devices.can_hear),
    ]:
        warn(warning)
