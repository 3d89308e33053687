"""The evening on disk, beside the journal of its last game, so that a crash loses nothing."""

import contextlib
import time
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from gm import catalog
from gm.catalog.saved import fits
from gm.core.names import check_players
from gm.core.options import Answers
from gm.errors import GmError
from gm.evening import Evening
from gm.files import data_folder
from gm.reporting import warn
from gm.saves.games import Saved, load
from gm.settings import Memory

LASTS_SECONDS = 8 * 3600  # after that, `gm` begins a new evening


@dataclass(frozen=True)
class _Record:
    evening: Evening
    lang: str
    journal: str | None
    saved_at: float


def keep(game: Saved, evening: Evening) -> None:
    record = _Record(evening, game.header["lang"], _journal_of(game), time.time())
    _file().replace("evening", msgspec.to_builtins(record, enc_hook=str))


def forget() -> None:
    _file().replace("evening", {})


def around(game: Saved) -> Evening | None:
    """The evening that a saved game belongs to, however long ago it was."""
    record = _read({})
    return record.evening if record and record.journal == _journal_of(game) else None


def recent(lang: str, given: Answers) -> Evening:
    """The evening that was cut short a while ago, or else a new one."""
    record = _read(given)
    if not record or record.lang != lang or time.time() - record.saved_at > LASTS_SECONDS:
        return Evening()
    evening = record.evening
    with contextlib.suppress(GmError):  # the offer to resume says what is wrong with a journal
        if evening.playing and record.journal:
            play = load(Path(record.journal)).play
            play.close(0)
            if play.state is not None and play.question is None:  # cut off just as it ended
                evening = evening.after(play.game, play.state, play.last_events)
    return evening


def _read(given: Answers) -> _Record | None:
    """What is `given`, by a flag or a file, takes the place of what was kept."""
    if not (found := _file().recall("evening")):
        return None
    types = {one.key: one.saved_as for game in catalog.GAMES.values() for one in game.options}
    try:
        if not fits(found, _Record):
            raise ValueError("it has the wrong shape")
        record = msgspec.convert(found, _Record)
        evening = record.evening.forgetting("earphone")  # it has to be tried again
        kept = {key: msgspec.convert(v, types.get(key, object)) for key, v in evening.kept.items()}
        check_players(evening.called(evening.table), range(len(evening.table) + 1))
        for game in evening.played:
            catalog.check_flags({**kept, "game": game}, record.lang)
    except (GmError, LookupError, TypeError, ValueError, AttributeError) as error:
        warn(f"the saved evening is damaged ({error}): starting a new one")
        return None
    evening = replace(evening, kept=kept)
    try:
        for game in evening.played:
            catalog.check_flags({**kept, **given, "game": game}, record.lang)
    except GmError:  # the choices do not go with today's flags
        evening = evening.forgetting(*types)
    return replace(record, evening=evening)


def _journal_of(game: Saved) -> str | None:
    return str(game.play.journal.path.resolve()) if game.play.journal else None


def _file() -> Memory:
    return Memory(data_folder() / "evening.json")
