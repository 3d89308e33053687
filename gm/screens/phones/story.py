"""What the screens remember of the evening: the captions, the latest news, the last result."""

import secrets
from collections import deque
from collections.abc import Sequence
from typing import Any

from gm.host.snapshot import Snapshot
from gm.language.narration import Line
from gm.screens.phones.writer import Writer

CAPTIONS = 40


class Story:
    def __init__(self) -> None:
        self._captions: deque[dict[str, Any]] = deque(maxlen=CAPTIONS)
        self._news = ""  # the last reply, less its question and the phones' address
        self.result: dict[str, Any] | None = None

    def heard(self, text: str) -> None:
        self._caption(text, by_player=True)

    def told_one_player(self, lines: Sequence[Line], game: Snapshot) -> str:
        """The reply to a tap that concerns nobody else. It is captioned, but it is no news."""
        reply = _without_question(lines, game)
        self._caption(reply, personal=True)
        return reply

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        caption = Writer(game).caption
        if game.question and not game.scene.keeps_result:
            self.result = None
        if not (said := caption(lines)):
            return
        self._caption(said)
        self._news = _without_question([one for one in lines if one.event.name != "phones"], game)
        for line in lines:
            if line.event.name == "game_ended" and (scores := line.event.fields["scores"]):
                self.result = {
                    "text": caption([line]),
                    "story": said,
                    "epilogue": caption(_after_the_scores(lines[: lines.index(line)])),
                    "winners": line.event.fields["winners"],
                    "scores": list(scores.items()),
                }

    def so_far(self) -> dict[str, Any]:
        return {"captions": list(self._captions), "news": self._news, "result": self.result}

    def _caption(self, text: str, by_player: bool = False, personal: bool = False) -> None:
        self._captions.append(
            {"id": secrets.token_hex(4), "text": text, "by_player": by_player, "personal": personal}
        )


def _after_the_scores(lines: Sequence[Line]) -> Sequence[Line]:
    names = [line.event.name for line in lines]
    return lines[names.index("scores") + 1 :] if "scores" in names else []


def _without_question(lines: Sequence[Line], game: Snapshot) -> str:
    """Screens have a place of their own for the question that stands."""
    standing = (game.question.prompt, game.question.reminder) if game.question else ()
    return Writer(game).caption([line for line in lines if line.event not in standing])
