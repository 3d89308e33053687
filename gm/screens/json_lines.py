"""`--json`: one object per line, for programs. docs/interface.md is the contract."""

import json
from collections.abc import Sequence
from typing import Any

from gm.games.declaration import declarations
from gm.games.events import GameEnded
from gm.games.names import TABLE
from gm.games.seating import Joined, Left, Renamed, Reseated
from gm.games.typed import published
from gm.host.host import Host
from gm.language.narration import Line
from gm.language.understanding import Heard
from gm.screens.display import Display

# Programs may rely on these for good, as on those that each game declares.
# Any other event is just "said".
PUBLISHED: dict[str, Sequence[str]] = {
    "clock_warning": (),
    "phones": ("url", "code"),
    "refused": (),
    "undone": (),
    **published((GameEnded, Joined, Left, Renamed, Reseated)),
}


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
        declared = declarations().get(host.play.game.name)
        promised = {**PUBLISHED, **(declared.published if declared else {})}
        for line in lines:
            name, fields = line.event.name, line.event.fields
            record = {"event": name if name in promised else "said"}
            record |= {key: fields[key] for key in promised.get(name, ())}
            if line.text:
                record |= {"say": line.text, "to": line.event.to or TABLE}
            if line.text or name in promised:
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
