"""What the pieces of an utterance add up to. How much may go unexplained depends on the moment:

- after a question, the answer may sit among any words that do not show it to be something else;
- after the wake phrase, so may a command;
- in free talk, every word has to be accounted for.
"""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.game import Intent
from gm.language.corrections import amended
from gm.language.grammar import FREE_TALK, Ambiguous, Listening
from gm.language.matching import Slack
from gm.language.text import is_question
from gm.language.tolerant.answers import answer_in, whole_answer
from gm.language.tolerant.commands import command_among, whole_command
from gm.language.tolerant.gist import Gists
from gm.language.tolerant.introductions import introduction
from gm.language.tolerant.lattice import Lattice
from gm.language.tolerant.phrasing import Link, Phrases, Role, phrasing
from gm.language.tolerant.pieces import Piece, cut
from gm.language.units import with_unit

MAX_WORDS = 45
MAX_SHORT_ANSWER = 4  # pieces
MENTIONS = ("player", "location", "room", "number")  # which may correct the slot of a command


def read_freely(text: str, listening: Listening, slack: Slack) -> Intent | None:
    """What a person would take the sentence to mean, if it is meant for the game master."""
    return Utterance(text, listening, slack).intent()


class Utterance:
    def __init__(self, text: str, listening: Listening, slack: Slack) -> None:
        self._listening, self._asks = listening, is_question(text)
        self._grammar, self._book = listening.grammar, listening.grammar.book
        self._phrasing = phrasing(listening.lang, listening.game)
        self._free_talk = listening.expect in FREE_TALK
        self._answers = self._grammar.answers & self._book.answers
        self._text = text
        self._words = words = self._phrasing.words(text)
        self._lattice = Lattice(words if len(words) <= MAX_WORDS else [], listening, slack)
        self._addressed = listening.awake or self._lattice.may_wake()
        self.pieces = self._cut()
        self._woke = any(piece.role is Role.WAKE for piece in self.pieces)
        self._addressed = listening.awake or self._woke  # not so in "the game master said"

    @property
    def vetoed(self) -> bool:
        return any(piece.role is Role.VETO for piece in self.pieces)

    def intent(self) -> Intent | None:
        found = self._introduction() or self._or_gist(self._meaning())
        if found and self._asks and not self._woke and found.name in self._book.statements:
            return None
        for option in found.slots.get("options", [found]) if found else ():
            if isinstance(place := option.slots.get("location"), Ambiguous):
                return Intent("which_location", {"choices": place.choices})
        return with_unit(found, self._text, self._book) if found else self._call()

    @property
    def requests(self) -> bool:
        """Whether it asks for something to be done: "could we…"."""
        return self._lattice.has(self._phrasing.requests)

    def names_place(self, place: str) -> bool:
        return self._lattice.names_in_full("location", place)

    def _or_gist(self, found: Intent | None) -> Intent | None:
        """Key words overrule a phrase that leaves words over, if they account for more."""
        if not self._addressed or (found and found.name in (*self._answers, "unsure")):
            return found
        telling = self._telling(self.pieces)
        cues = [one for one in telling if found and one.is_cue and one.name == found.name]
        phrases = [one for one in cues if one.role is not Role.HINT]
        if found and (not cues or phrases == telling):
            return found
        if any(one.role is Role.SAY and one.name not in self._book.queries for one in cues):
            return found
        gists = Gists(self._text, self._lattice, self.pieces, self._phrasing)
        gist = gists.best(self._grammar.intents)
        shaky = bool(found and not found.slots and not gists.best([found.name]))
        return gist.intent if gist and gist.beats(phrases or cues, shaky) else found

    def _introduction(self) -> Intent | None:
        asked = not self._free_talk and not self._listening.always_wake and not self._asks
        if not self._phrasing.introductions or not (self._addressed or asked):
            return None
        wanted = self._grammar.intents
        return introduction(self._text, self._words, self._lattice, self._phrasing, wanted)

    def _meaning(self) -> Intent | None:
        pieces = self._corrected(self._telling(self.pieces))
        may_command = self._addressed or not self._listening.always_wake
        if any(piece.link is Link.AMENDMENT for piece in pieces):
            # "No, I said Simon" is about the last answer, or repeats one that was missed.
            wanted = self._answers.union(self._listening.amends if may_command else ())
            if found := answer_in(pieces, wanted, self._book):
                return replace(found, corrects=True)
        elif found := answer_in(pieces, self._answers, self._book):
            return found
        commands = self._grammar.intents - self._answers
        if self._addressed:
            meant = [one for one in pieces if not self._runs_on(one)]
            found = command_among(meant, commands, self._book)
        elif may_command:
            found = whole_command(pieces, commands, self._book)
        overheard = self._free_talk and not self._addressed
        if found or overheard or self._listening.wary or len(pieces) > MAX_SHORT_ANSWER:
            return found
        return whole_answer(self._telling(self._cut(short_answers=True)), self._grammar.intents)

    def _runs_on(self, piece: Piece) -> bool:
        """Whether its last words begin a phrase about something else: "Tom left the oven on"."""
        if piece.role is not Role.EVERYDAY or piece.name in self._book.queries:
            return False
        others = self._lattice.matches(self._phrasing.other_matters)
        return any(piece.start <= start < piece.end < match.end for start, match in others)

    def _cut(self, short_answers: bool = False) -> list[Piece]:
        names = dict.fromkeys([*self._grammar.intents, *self._listening.amends, *MENTIONS])
        cues: list[Phrases] = [
            phrases
            for name in names
            for phrases in self._phrasing.cues.get(name, ())
            if self._listens_for(name, phrases.role, short_answers)
        ]
        small_words = [
            phrases
            for phrases in self._phrasing.small_words
            if phrases.role is not Role.PREAMBLE or (self._free_talk and not self._addressed)
        ]
        return cut(self._lattice, self._phrasing, cues + small_words, self._answers)

    def _listens_for(self, name: str, role: Role, short_answers: bool) -> bool:
        if name not in self._grammar.intents:
            return role is Role.BARE or (role is Role.SAY and name in self._listening.amends)
        match role:
            case Role.AROUND:
                return name in self._answers
            case Role.ALONE:
                meant = self._addressed or name in self._answers | self._book.interjections
                return short_answers and meant
            case Role.THEN:
                return self._free_talk
            case Role.HINT:
                return self._addressed and not short_answers
            case Role.EVERYDAY:
                return self._addressed or (name in self._book.interjections and not self._free_talk)
        return True

    def _telling(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Without the words that change nothing. In free talk, a hedge before a command does."""
        idle = {Role.WAKE, Role.FILLER, Role.AROUND}
        kept = []
        for piece in pieces:
            if self._addressed or not self._free_talk or piece.role is Role.SAY:
                idle.add(Role.HEDGE)
            if piece.role not in idle:
                kept.append(piece)
        return kept

    def _corrected(self, pieces: Sequence[Piece]) -> list[Piece]:
        """What is left once the speaker has had their second thoughts."""
        kept: list[Piece] = []
        for piece in pieces:
            cues = [i for i, one in enumerate(kept) if one.is_cue and one.role is not Role.HINT]
            last = kept[cues[-1]] if cues else None
            meant = last and last.intent and piece.intent and amended(last.intent, piece.intent)
            mention = piece.role is Role.BARE and piece.name not in self._answers
            if piece.link is Link.PIVOT:
                kept = [piece]
            elif not piece.link:
                kept.append(piece)
            elif last and meant and mention:  # "I accuse Simon, no wait, Nicolas"
                kept[cues[-1] :] = [replace(last, intent=meant)]
            elif mention and piece.link is Link.CORRECTION:
                continue  # "sorry, Simon" is an apology
            elif last:
                role = last.role if piece.role is Role.THEN else piece.role
                start = cues[-1] if piece.name in self._book.chained else cues[0]
                bare_no = last.name == "no" and last.end == last.start + 1
                kept[start:] = [replace(piece, role=role, link=piece.link if bare_no else None)]
            else:
                kept.append(piece)
        return kept

    def _call(self) -> Intent | None:
        """The wake phrase at either end of a sentence always gets an answer."""
        said = [piece.role for piece in self.pieces if piece.role not in (Role.FILLER, Role.HEDGE)]
        if Role.WAKE not in (*said[:1], *said[-1:]):
            return None
        if set(said) == {Role.WAKE}:
            return Intent("wake")
        for name, topic in self._phrasing.topics.items():
            if name in self._grammar.intents and self._lattice.has(topic):
                return Intent("unclear", {"nearest": name})
        return Intent("unclear")
