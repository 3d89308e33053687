"""`gm hear`: what live play would make of some recordings."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gm.audio.sound import read_sound
from gm.catalog.samples import listening_for
from gm.cli.options import Options, split_players
from gm.cli.own_files import check_own_files
from gm.core.commands import Command
from gm.core.names import check_players
from gm.errors import UsageError
from gm.hearing import explain
from gm.hearing.clips import hear_clip
from gm.hearing.names import trouble_with
from gm.hearing.pipeline import Pipeline
from gm.models.engine_choice import load_recognizer
from gm.reporting import warn
from gm.screens.json_lines import emit


def hear(flags: Namespace) -> None:
    options = Options.gather(flags)
    check_own_files(options.lang)
    players = split_players(getattr(flags, "players", ""))
    check_players(players, range(13))
    if missing := [name for name in flags.files if not Path(name).is_file()]:
        raise UsageError(f"cannot read {missing[0]}: no such file")
    listening = listening_for(flags.expect, options.lang, players)
    listening = replace(listening, always_wake=options.wake == "always")
    if options.explain:
        explain.switch_on()
    with closing(load_recognizer(options.lang, options.engine, options.model)) as recognizer:
        own = options.settings.get("pronounce", {})
        for player in players:
            if trouble := trouble_with(player, options.lang, own, recognizer):
                warn(trouble)
        for name in flags.files:
            heard = hear_clip(Pipeline(recognizer, own), read_sound(Path(name)), listening)
            _report(name, recognizer.name, heard.command, options.json)


def _report(file: str, engine: str, command: Command | None, as_json: bool) -> None:
    intent, slots = (command.key, command.slots) if command else (None, {})
    if as_json:
        emit({"file": file, "engine": engine, "intent": intent, "slots": slots})
    else:
        filled = "".join(f" {slot}={value}" for slot, value in slots.items())
        print(f"{file}: {intent or '(nothing)'}{filled}", flush=True)
