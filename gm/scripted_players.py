"""Recorded players, who take their turns in a script and say again what was not understood."""

from collections import Counter
from collections.abc import Sequence

from gm.audio.recording import Recording
from gm.audio.sound import RATE, Samples, resample
from gm.core.commands import Yes
from gm.errors import GmError
from gm.host.snapshot import Snapshot
from gm.language.meaning import Heard, Unsure
from gm.language.understanding import understand
from gm.screens.display import Display

THINKING_SECONDS = 0.4
PATIENCE_SECONDS = 1.5
TAKES = (1, 0.94, 1.06, 0.9, 1.1, 0.97)  # speeds: nobody says a thing the same way twice


class ScriptedPlayers(Display):
    def __init__(
        self, room: Recording, lines: Sequence[tuple[str, Samples]], yes: Samples | None = None
    ) -> None:
        """`yes` is their answer when gm offers the right line back, as in "Étienne?"."""
        self._room, self._lines, self._yes = room, lines, yes
        self._offered = False
        self._place = 0  # in the script
        self._opened_at = 0  # the last line said in free talk
        self._meant: Heard | None = None  # by the line that is being said
        self._answers = False  # that line answers a question
        self._misses: Counter[int] = Counter()
        self._next_at = 0.0

    def heard(self, heard: Heard) -> None:
        if not self._meant:
            return
        if not heard.command:
            meant = self._meant.command
            self._offered |= bool(meant and heard.meaning == Unsure((meant,)))
        elif heard.command == self._meant.command or (self._offered and heard.command == Yes()):
            self._place, self._meant, self._offered = self._place + 1, None, False
        else:
            raise GmError(f"{self._meant.text!r} was misheard as {heard.text!r}")

    def refresh(self, game: Snapshot, speaking: bool) -> None:
        now = game.now
        if not self._room.players.done:
            self._next_at = now + PATIENCE_SECONDS
        elif speaking:
            self._next_at = now + THINKING_SECONDS
        elif game.question and now >= self._next_at:
            self._find_place(in_free_talk=game.question.name is None)
            self._speak(game)

    def _find_place(self, in_free_talk: bool) -> None:
        if self._meant and not self._meant.command:
            self._place += 1  # table talk, which gets no answer
        elif self._meant:
            self._misses[self._place] += 1
            if self._misses[self._place] == len(TAKES):
                raise GmError(f"{self._meant.text!r} was not understood: try another --engine")
            if self._answers and in_free_talk:  # the question lapsed meanwhile
                self._place, self._meant = self._opened_at, None
            else:
                return
        if self._place == len(self._lines):
            raise GmError("the script ended before the game did")
        self._answers = not in_free_talk
        if in_free_talk:
            self._opened_at = self._place

    def _speak(self, game: Snapshot) -> None:
        assert game.listening and game.question
        text, sound = self._lines[self._place]
        self._offered &= game.question.name == "follow_up"
        if self._offered and self._yes is not None:
            sound = self._yes
        else:
            self._meant = Heard(understand(text, game.listening), text)
        self._room.speak(resample(sound, RATE * TAKES[self._misses[self._place]], RATE))
