"""`gm`, `gm play`, `gm resume` and `gm serve`: from the greeting to the last game."""

import secrets
import shlex
import sys
from argparse import Namespace
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

from gm import catalog
from gm.catalog.packs import read_pack, usual_pack
from gm.commands import saves
from gm.commands.options import Options, split_players
from gm.commands.own_files import check_own_files, pack_warnings
from gm.commands.venue import Venue
from gm.errors import GmError, UsageError
from gm.games.base import Game, event
from gm.games.options import Answers
from gm.games.setup import Idle, Setup
from gm.host.play import Play
from gm.language.narration import labels
from gm.language.phrasebook import phrasebook
from gm.settings import Memory

GAME_FLAGS = (
    *("game", "first", "seed", "journal"),
    *("deal", "rounds", "minutes", "locations", "alerts", "difficulty", "hideout"),
)


def play(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = _given(flags, options.lang)
    if "players" in given and "game" in given:
        game = catalog.create(given, options.lang)  # mistakes are told before anything starts
        with Venue(options) as venue:
            _begin(venue, game, given)
        return
    catalog.check(given, options.lang)
    with Venue(options) as venue:
        _set_up_and_play(venue, given, "hello")


def resume(flags: Namespace) -> None:
    options = Options.gather(flags)
    if not (path := flags.file or saves.latest()):
        raise UsageError("there is no saved game: start one with `gm`, or name its journal")
    saved = saves.load(path)
    check_own_files(saved.header["lang"])
    with Venue(replace(options, lang=saved.header["lang"])) as venue:
        _carry_on(venue, saved)


def serve(flags: Namespace) -> None:
    options = Options.gather(flags)
    given = _given(flags, options.lang)
    opening = [event("asleep")]
    with Venue(options) as venue:
        while not venue.table.input_ended and venue.host(Play(Idle(opening), 0)):
            opening, greeting = [], "hello"
            try:
                while _set_up_and_play(venue, {**given, "no_screen": True}, greeting):
                    greeting = "another"
                    venue.speak(options.lang)
            except GmError as error:
                print(f"gm: {error}", file=sys.stderr)
                opening = [event("problem")]
            venue.speak(options.lang)


def _given(flags: Namespace, lang: str) -> dict[str, Any]:
    check_own_files(lang)
    given = {key: value for key in GAME_FLAGS if (value := getattr(flags, key, None)) is not None}
    if (players := getattr(flags, "players", None)) is not None:
        given["players"] = split_players(players)
    path = getattr(flags, "pack", None)
    pack = read_pack(path) if path else usual_pack(lang)
    for skipped in pack.skipped:
        print(f"gm: warning: {skipped}", file=sys.stderr)
    given["pack"] = pack.locations
    given["location_count"] = given.get("locations", len(given["pack"]))
    return given


def _set_up_and_play(venue: Venue, given: Answers, greeting: str) -> bool:
    """False if the table wanted no game after all, or typed input ended."""
    lang, memory = venue.options.lang, Memory()
    given = {"no_screen": not venue.has_screen, **given}
    if venue.earphone or not venue.table.voice:
        given["earphone"] = venue.earphone
    unfinished = saves.unfinished() if "game" not in given and greeting == "hello" else None
    if unfinished:
        header = unfinished[1]
        given["unfinished"] = {"game": header["game"], "players": header["settings"]["players"]}
    forms = {name: entry.form for name, entry in catalog.GAMES.items()}
    code_names = phrasebook(lang, "setup").section("code_names")
    remembered = catalog.usable_players(memory.recall("players"))
    setup = Play(Setup(given, forms, venue, code_names, remembered, greeting), 0)
    if not venue.host(setup) or setup.state.abandoned:
        return False
    answers = setup.state.answers
    if answers.get("another") is False:
        return False
    if unfinished and answers["resume"]:
        saved = saves.load(unfinished[0])
        return _carry_on(venue, saved)
    return _begin(venue, catalog.create(answers, lang), answers)


def _begin(venue: Venue, game: Game[Any], answers: Answers) -> bool:
    memory, players = Memory(), answers["players"]
    spellings = memory.recall("heard_as") | answers.get("heard_as", {})
    heard_as = {name: spellings[name] for name in players if spellings.get(name)}
    earphone = venue.earphone or answers.get("earphone")
    venue.deal_to(getattr(game.settings, "deal", None), earphone)
    _warn_of_names(venue, game, heard_as)
    if venue.options.phones or getattr(game.settings, "deal", None) == "phones":
        venue.invite_phones()  # if the port is taken, no journal is left behind
    seed = answers.get("seed", secrets.randbits(63))
    header = {"lang": venue.options.lang, "seed": seed, "heard_as": heard_as, "earphone": earphone}
    saved = saves.begin(game, header, answers.get("journal"))
    memory.keep("players", {game.name: players})
    memory.keep("heard_as", {name: heard_as.get(name, ()) for name in players})
    return _carry_on(venue, saved)


def _carry_on(venue: Venue, saved: saves.Saved) -> bool:
    game, header = saved.play, saved.header
    deal = header["settings"].get("deal")
    try:
        venue.speak(header["lang"])
        venue.deal_to(deal, header.get("earphone"))
        invitation = venue.invite_phones() if venue.options.phones or deal == "phones" else None
    except GmError:
        game.close(0)
        raise
    try:
        return venue.host(game, header.get("heard_as"), invitation)
    finally:
        if game.question and game.journal and game.journal.saved and not venue.options.json:
            _tell_how_to_resume(game.journal.path, header["lang"])


def _tell_how_to_resume(path: Path, lang: str) -> None:
    command = "gm resume" if path == saves.latest() else f"gm resume {shlex.quote(str(path))}"
    print("\n" + labels(lang)["saved"].replace("{command}", command), file=sys.stderr)


def _warn_of_names(venue: Venue, game: Game[Any], heard_as: Answers) -> None:
    players = game.settings.players
    warnings = [
        f"the recognizer cannot hear {name!r}: use a nickname, or sign up by voice with `gm`"
        for name in players
        if name not in heard_as and not venue.can_hear(name)
    ]
    warnings += [
        f"{one!r} and {other!r} sound alike: give one a nickname"
        for one, other in combinations(players, 2)
        if venue.sound_alike(one, other)
    ]
    locations = getattr(game.settings, "locations", ())
    for warning in [*warnings, *pack_warnings(locations, venue.options.lang, venue.can_hear)]:
        print(f"gm: warning: {warning}", file=sys.stderr)
