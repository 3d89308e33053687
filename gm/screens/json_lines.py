"""`--json`: one object per line, for programs. docs/interface.md is the contract."""

import json
from collections.abc import Sequence
from typing import Any

from gm.core.names import TABLE
from gm.host.host import Host
from gm.language.narration import Line
from gm.language.understanding import Heard
from gm.screens.display import Display

_ALWAYS_PUBLISHED = ("refused", "undone")  # whatever their type, and with no fields


class JsonLines(Display):
    def heard(self, heard: Heard) -> None:
        if intent := heard.command:
            emit(
                {
                    "event": "heard",
                    "intent": intent.name,
                    "slots": intent.slots,
                    "engine": heard.engine,
                }
            )

    def told(self, lines: Sequence[Line], host: Host) -> None:
        for line in lines:
            said = line.event
            promised = () if said.name in _ALWAYS_PUBLISHED else said.published
            record = {"event": "said" if promised is None else said.name}
            record |= {key: said.fields[key] for key in promised or ()}
            if line.text:
                record |= {"say": line.text, "to": said.to or TABLE}
            if line.text or promised is not None:
                emit(record)

    def waiting(self, host: Host, now: float) -> None:
        assert host.question
        left = host.play.clock.left(now)
        emit(
            {
                "event": "waiting",
                "expect": host.question.expect,
                "question": host.question.name,
                "from": host.question.who,
                "seconds_left": None if left is None else _tidy(left),
            }
        )


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record, ensure_ascii=False), flush=True)


def _tidy(seconds: float) -> float:
    seconds = round(seconds, 2)
    return int(seconds) if seconds == int(seconds) else seconds
