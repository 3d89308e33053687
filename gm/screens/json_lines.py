"""`--json`: one object per line, for programs. docs/interface.md is the contract."""

import json
from collections.abc import Sequence
from typing import Any

from gm.core.names import TABLE
from gm.core.roster import Roster
from gm.host.snapshot import Snapshot
from gm.language.meaning import Heard
from gm.language.narration import Line
from gm.screens.display import Display


class JsonLines(Display):
    _roster = Roster()  # as last told

    def heard(self, heard: Heard) -> None:
        if said := heard.command:
            emit(
                {
                    "event": "heard",
                    "intent": said.key,
                    "slots": self._roster.named(said.slots),
                    "engine": heard.engine,
                }
            )

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        self._roster = game.roster
        for line in lines:
            said = line.event
            promised = game.published.get(said.name)
            record: dict[str, Any] = {"event": "said" if promised is None else said.name}
            record |= {key: said.fields.get(key) for key in promised or ()}
            if line.text:
                record |= {"say": line.text, "to": said.to or TABLE}
            if line.text or promised is not None:
                emit(game.roster.named(record))

    def waiting(self, game: Snapshot) -> None:
        assert game.question
        emit(
            {
                "event": "waiting",
                "expect": game.question.expect,
                "question": game.question.name,
                "from": game.roster.named(game.question.who),
                "seconds_left": _tidy(game.clock.left) if game.clock else None,
            }
        )


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record, ensure_ascii=False), flush=True)


def _tidy(seconds: float) -> float:
    seconds = round(seconds, 2)
    return int(seconds) if seconds == int(seconds) else seconds
