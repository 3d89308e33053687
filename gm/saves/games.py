"""Journals on disk: starting one, finding the last one, and coming back to it."""

import contextlib
import itertools
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gm.catalog import GAMES
from gm.catalog.saved import fits, restored
from gm.core.game import Game
from gm.core.names import named_apart
from gm.errors import GmError, UsageError
from gm.files import data_folder, languages
from gm.host.journal import Journal, Record, damaged, is_torn_at_the_start
from gm.host.play import Play
from gm.reporting import report, warn
from gm.settings import Memory


@dataclass(frozen=True)
class Saved:
    play: Play
    header: Record


def begin(game: Game[Any], header: Record, path: Path | None) -> Saved:
    """`header` has the language, the seed, and whatever else the table needs to carry on."""
    header = {"game": game.name, **header, "known": game.known, "settings": asdict(game.settings)}
    try:
        journal = Journal.create(path or _new_path(game.name), header)
    except (OSError, UsageError) as error:
        if path:
            raise
        report(f"this game cannot be saved ({error}): playing on")
        return Saved(Play(game, header["seed"], None, unsaved=True), header)
    Memory().keep("journal", {"last": str(journal.path.absolute())})
    return Saved(Play(game, header["seed"], journal), header)


def load(path: Path) -> Saved:
    journal, (header, *records) = Journal.reopen(path)
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(journal.close)
        play = Play(_game(header, path), header["seed"], journal)
        play.replay(records, header["version"])
        on_failure.pop_all()
    return Saved(play, header)


def latest() -> Path | None:
    """The journal last written to that holds a game, wherever `--journal` put it."""
    for path in newest_first():
        if not is_torn_at_the_start(path):
            return path
        warn(f"skipped {path}: its first line is damaged, so it holds no game")
    return None


def newest_first() -> list[Path]:
    paths = [*(data_folder() / "journals").glob("*.jsonl")]
    if isinstance(last := Memory().recall("journal").get("last"), str):
        copy = data_folder() / "journals" / Path(last).name
        if copy in paths and copy != Path(last) and Path(last).parent.name == "journals":
            # The data folder was copied or moved, which may also have reset the files' times.
            return sorted(paths, key=lambda path: (path == copy, path), reverse=True)
        paths.append(Path(last))
    written = {}
    for path in paths:
        with contextlib.suppress(OSError, ValueError):  # a damaged memory may name anything
            if path.is_file() and path.stat().st_size:
                written[path] = path.stat().st_mtime_ns
    return sorted(written, key=written.__getitem__, reverse=True)


def unfinished() -> tuple[Path, Record] | None:
    """The last game, if it is there to be resumed, with its name and present players."""
    if not (path := latest()):
        return None
    try:
        saved = load(path)
    except GmError as error:
        if isinstance(error, UsageError):  # otherwise it is being played just now
            report(error)
        return None
    play = saved.play
    begun = play.state is not None
    players = play.roster.named(play.players) if begun else play.game.settings.players
    over = begun and play.question is None
    play.close(0)
    return None if over else (path, {"game": play.game.name, "players": players})


def _game(header: Record, path: Path) -> Game[Any]:
    with contextlib.suppress(
        UsageError, LookupError, TypeError, ValueError, AttributeError, RecursionError
    ):
        game = restored(GAMES[header["game"]], header["settings"])
        if (
            game
            and header["lang"] in languages()
            and fits(header["seed"], int)
            and fits(header.get("heard_as"), dict[str, list[str]] | None)
            and isinstance(header.get("earphone"), str | None)
            and fits(known := header.get("known", {}), dict[str, str])
            and named_apart([*known.values()])
        ):
            game.known = known
            return game
    raise damaged(path, 1)


def _new_path(game: str) -> Path:
    folder = data_folder() / "journals"
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{game}"
    for count in itertools.count(1):
        path = folder / (f"{stem}.jsonl" if count == 1 else f"{stem}-{count}.jsonl")
        with contextlib.suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
            break
    return path
