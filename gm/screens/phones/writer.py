"""From an Event to words for the eye: the voice's lines, but where a screen has its own."""

import contextlib
import re
from collections.abc import Sequence

from gm.core.events import Event
from gm.files.located import mistake
from gm.files.overrides import read_if_shipped
from gm.host.snapshot import Snapshot
from gm.language.narration import Line, Narrator
from gm.language.text import number_words

LARGEST_SPELLED = 12  # the voice's lines spell out no larger number


class Writer:
    def __init__(self, game: Snapshot) -> None:
        lang = game.lang
        self._voice = Narrator(lang, game.wording, game.terms, game.roster)
        self._narrator = Narrator(lang, game.wording, game.terms, game.roster)
        paths = (f"voices/{lang}/{name}.screen.yaml" for name in ("common", game.name))
        files = [*filter(None, map(read_if_shipped, paths))]
        self._own = [file["lines"] for file in files]
        for lines in self._own:
            self._narrator.reword(lines)
        self._digits = {
            word: str(number)
            for number in range(LARGEST_SPELLED + 1)
            for word in number_words(number, lang)
        }
        spelled = rf"(?<![\w-])(?P<number>{'|'.join(self._digits)})(?![\w-])"
        self._figures = [_figure(pattern, spelled) for pattern in files[0]["figures"].values()]

    def words(self, said: Event | None) -> str:
        return self._in_digits(self._narrator.rehearse(said).text) if said else ""

    def as_spoken(self, said: Event | str | None) -> str:
        """In the voice's own words. A text is a player."""
        return self._voice.rehearse(said).text if isinstance(said, Event) else said or ""

    def caption(self, lines: Sequence[Line]) -> str:
        public = [line for line in lines if line.text and not line.event.to]
        # Every screen shows the scores, so they are only captioned when they were asked for.
        worth_reading = public[:1] + [line for line in public[1:] if line.event.name != "scores"]
        return " ".join(map(self._caption, worth_reading))

    def _caption(self, line: Line) -> str:
        """In the variant that was spoken. A question has one wording, since it stays in view."""
        said = line.event
        if said.name == "ask" or self._rewords(said):
            return self.words(said)
        return self._in_digits(line.text)

    def _rewords(self, said: Event) -> bool:
        entries = (lines[said.name] for lines in self._own if said.name in lines)
        return any(not isinstance(one, dict) or said.fields.get("kind") in one for one in entries)

    def _in_digits(self, text: str) -> str:
        for figure in self._figures:
            text = figure.sub(lambda found: self._digits[found["number"].lower()], text)
        return text


def _figure(pattern: str, spelled: str) -> re.Pattern[str]:
    if "{number}" in pattern:
        with contextlib.suppress(re.error):
            return re.compile(pattern.replace("{number}", spelled), re.IGNORECASE)
    raise mistake(pattern, f"{pattern!r} should be a regular expression with one {{number}}")
