"""Events put into words, and what was last said."""

from collections.abc import Sequence
from functools import cache

from gm.core.events import Event, event
from gm.host.play import Play
from gm.language.narration import Line, Narrator
from gm.settings import Preferences


class Announcer:
    def __init__(self, play: Play, lang: str, preferences: Preferences) -> None:
        self._play, self._preferences = play, preferences
        self._narrator_for = cache(lambda wording: Narrator(lang, wording, play.terms))
        self._last_said = ""
        self._warned_unsaved = False

    @property
    def _narrator(self) -> Narrator:
        narrator = self._narrator_for(self._play.game.wording(self._play.state))
        narrator.roster = self._play.roster
        return narrator

    def tell(self, events: Sequence[Event], remember: bool) -> list[Line]:
        narrator = self._narrator
        narrator.learn(self._play.terms)
        narrator.brief = self._preferences.narration == "brief"
        lines = [narrator.line(said) for said in (*self._journal_news(), *events)]
        public = " ".join(line.text for line in lines if line.text and line.event.to is None)
        if remember and public:
            self._last_said = public
        return lines

    def rehearse(self, said: Event) -> Line:
        return self._narrator.rehearse(said)

    def has_words(self, said: Event) -> bool:
        """A line has none if each of its sentences needs a field that is missing."""
        return self._narrator.has_line(said) and bool(self.rehearse(said).text.strip())

    def again(self, about: Event | None) -> list[Line]:
        """The last words, after what the question is about if they left that out."""
        reminder = [about] if about and self.rehearse(about).text not in self._last_said else []
        return self.tell([*reminder, event("repeated", text=self._last_said)], remember=False)

    def _journal_news(self) -> list[Event]:
        unsaved = self._play.unsaved
        if unsaved == self._warned_unsaved:
            return []
        self._warned_unsaved = unsaved
        if not self._play.journal:
            return [event("journal", "unwritable")]
        return [event("journal", "unsaved" if unsaved else "saved")]
