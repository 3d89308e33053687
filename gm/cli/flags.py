"""Every command and its flags."""

import argparse
import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from gm.catalog import GAMES
from gm.catalog.samples import expects
from gm.core.options import Option
from gm.errors import UsageError
from gm.files import languages
from gm.settings import ENGINES, VOICES, WAKE


def _engine(name: str) -> str:
    if name == "whisper":
        raise argparse.ArgumentTypeError("Whisper was removed: use parakeet, which hears better")
    return name


# Every flag but the games' own. A flag that is not given is None, and leaves room for a setting.
FLAGS: dict[str, dict[str, object]] = {
    "lang": {"choices": languages(), "help": "default: the system's language"},
    "players": {"metavar": '"A,B,C"', "help": "clockwise; with this, no question is asked"},
    "first": {"metavar": "NAME", "help": "the first dealer, or the agent who starts"},
    "seed": {"type": int, "metavar": "N", "help": "the same seed gives the same deals"},
    "journal": {"type": Path, "metavar": "FILE", "help": "where the game is saved"},
    "pack": {
        "type": Path,
        "action": "append",
        "metavar": "FILE",
        "help": "your own locations; repeat it to merge packs, and `builtin` adds gm's",
    },
    "text": {"action": "store_true", "help": "type instead of speaking"},
    "json": {"action": "store_true", "help": "print one JSON object per line"},
    "plain": {"action": "store_true", "help": "lines only, for a screen reader"},
    "clock": {"choices": ("real", "manual"), "help": "manual: time passes by `/wait SECONDS`"},
    "phones": {"action": "store_true", "help": "let phones join, on the local network"},
    "address": {"metavar": "IP", "help": "where phones reach this computer"},
    "port": {"type": int, "metavar": "N", "help": "for phones (default: 8007, or any free one)"},
    "satellite": {"metavar": "URI", "help": "esphome://HOST[:PORT], or Wyoming's tcp://HOST:PORT"},
    "engine": {
        "type": _engine,
        "choices": ENGINES,
        "help": "default: Parakeet if installed, else Vosk",
    },
    "model": {"type": Path, "metavar": "DIR", "help": "a model's folder, instead of a download"},
    "mic": {"metavar": "NAME", "help": "any part of its name"},
    "speaker": {"metavar": "NAME", "help": "any part of its name"},
    "earphone": {"metavar": "NAME", "help": "a second output, for spoken cards"},
    "wake": {"choices": WAKE, "help": "always: every command needs the wake phrase"},
    "voice": {"choices": VOICES, "help": "off: a screen reader speaks"},
    "voice-model": {"type": Path, "metavar": "DIR", "help": "Kokoro's folder, not a download"},
    "explain": {"action": "store_true", "help": "say why each utterance was taken or dropped"},
    "aloud": {"action": "store_true", "help": "let each voice say its name and a sentence"},
    "large": {"action": "store_true", "help": "also fetch Parakeet, which hears best (2.5 GB)"},
    "wav": {"type": Path, "metavar": "FILE", "help": "write to a file instead of the loudspeaker"},
}
GAME = "lang players first seed journal"
TABLE = "text json plain clock phones address port satellite"
VOICE = "voice voice-model"
AUDIO = f"engine model mic speaker earphone wake {VOICE} explain"
# The games' own flags, each with a game that has it.
OWNERS = {one.key: name for name, game in GAMES.items() for one in game.options if one.flag}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def read_flags(arguments: Sequence[str]) -> argparse.Namespace:
    """A flag of gm's that cannot apply to this command is refused, with the reason."""
    top = parser()
    for key in _keys(takewhile("--".__ne__, arguments)):
        # argparse would take its value for a command, and complain of that.
        if key not in (*_keys(f"--{name}" for name in FLAGS), *OWNERS, "expect", "help"):
            top.error(f"unrecognized arguments: {_flag(key)}")
    flags, strays = top.parse_known_args(arguments)
    game, sets_up = getattr(flags, "game", None), flags.run.startswith(("play.", "serve."))
    for key in [*_keys(strays), *(key for key in OWNERS if key in flags)]:
        flag, owner = _flag(key), OWNERS.get(key)
        if flags.run == "resume.resume" and (owner or key in (*GAME.split(), "pack")):
            raise UsageError(
                f"{flag} cannot change a saved game: leave it out, or start a new game"
            )
        if owner and game and key not in (one.key for one in GAMES[game].options if one.flag):
            raise UsageError(f"{flag} is a setting of {owner}, not of {game}: leave it out")
        if owner and not sets_up:
            raise UsageError(f"{flag} sets up a game, which this command does not: leave it out")
    if strays:
        top.error(f"unrecognized arguments: {' '.join(strays)}")
    return flags


def _keys(words: Iterable[str]) -> list[str]:
    """Those of the flags among them."""
    flags = (re.fullmatch(r"--([\w-]+)(=.*)?", word) for word in words)
    return [flag[1].replace("-", "_") for flag in flags if flag]


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"


def _add_games_options(one: argparse.ArgumentParser) -> None:
    for name, game in GAMES.items():
        group = one.add_argument_group(f"{name}, if the table chooses it")
        for option in game.options:
            if OWNERS.get(option.key) == name:  # two games may share a flag
                _add_option(group, option)


def _add_option(one: argparse._ActionsContainer, option: Option) -> None:
    if not (flag := option.flag):
        return
    name = _flag(option.key)
    if flag.type is bool:
        one.add_argument(name, action="store_true", default=argparse.SUPPRESS, help=flag.help)
        return
    one.add_argument(
        name,
        type=flag.type,
        choices=flag.choices,
        metavar="N" if flag.type in (int, float) and not flag.choices else None,
        default=argparse.SUPPRESS,
        help=flag.help if option.default is None else f"{flag.help} (default: {option.default})",
    )


def parser() -> Parser:
    top = Parser(prog="gm", description="An offline game master that listens and talks.")
    commands = top.add_subparsers(metavar="COMMAND", help="with none, gm asks aloud what to play")

    def take(one: argparse.ArgumentParser, run: str, flags: str) -> None:
        one.set_defaults(run=run)
        one.allow_abbrev = False  # a short form that works today would break with the next flag
        for name in flags.split():
            # SUPPRESS, or a command's defaults would wipe the flags given before its name.
            one.add_argument(f"--{name}", default=argparse.SUPPRESS, **FLAGS[name])  # type: ignore[arg-type]

    def command(name: str, run: str, flags: str, about: str) -> argparse.ArgumentParser:
        one = commands.add_parser(name, help=about, description=about)
        take(one, run, flags)
        return one

    take(top, "play.evening", f"{GAME} {TABLE} {AUDIO}")
    # Under its own name, or a command's packs would replace those given before the command.
    top.add_argument("--pack", dest="first_pack", **FLAGS["pack"])  # type: ignore[arg-type]
    play = command("play", "play.play", f"{GAME} {TABLE} {AUDIO}", "play one game")
    _add_games_options(top)
    _add_games_options(play)
    games = play.add_subparsers(dest="game")
    for name, game in GAMES.items():
        one = games.add_parser(name)
        take(one, "play.play", GAME + " pack" * ("pack" in game.options.keys))
        for option in game.options:
            _add_option(one, option)
        take(one, "play.play", f"{TABLE} {AUDIO}")
    resume = command(
        "resume", "resume.resume", f"lang {TABLE} {AUDIO}", "carry on with a saved game"
    )
    resume.add_argument("file", nargs="?", type=Path, help="its journal (default: the last game)")
    served = f"lang pack {TABLE} {AUDIO}"
    _add_games_options(command("serve", "serve.serve", served, "wait to be called, all evening"))
    hear = command(
        "hear", "hear.hear", "lang players engine model wake json explain", "try recordings"
    )
    hear.add_argument("--expect", choices=sorted(expects()), default="talk", metavar="KIND")
    hear.add_argument("files", nargs="+", metavar="FILE")
    heard = f"lang engine model speaker {VOICE} wav json explain"
    command("demo", "demo.demo", heard, "hear a short game")
    checked = f"lang satellite phones address port plain {AUDIO}"
    command("doctor", "doctor.doctor", checked, "check sound, voices, models and the network")
    voices = command("voices", "voices.voices", "lang speaker aloud", "list the system's voices")
    voices.add_argument("name", nargs="?", default="", help="only those with this in their name")
    say = command("say", "say.say", f"lang speaker {VOICE} wav", "hear gm speak a text")
    say.add_argument("words", nargs="+", metavar="TEXT")
    fetched = f"lang engine model {VOICE} large"
    command("models", "models.fetch_models", fetched, "download the models ahead")
    pack = commands.add_parser("pack", help="check a pack of locations")
    check = pack.add_subparsers(required=True).add_parser("check")
    take(check, "pack.pack_check", "lang engine model")
    check.add_argument("file", type=Path, nargs="+", metavar="FILE")
    return top
