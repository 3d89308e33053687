"""Decides what to carry out, what to offer, and what to leave alone."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from unicodedata import normalize

from gm.core.commands import NotListed, by_key
from gm.core.names import fold
from gm.language.corrections import YES_OR_NO
from gm.language.grammar import FREE_TALK, Ambiguous, Listening
from gm.language.intent import Doubt, Intent, in_a_row
from gm.language.layout import SETUP
from gm.language.matching import Slack
from gm.language.meaning import Meaning, Stretch, Understood, Unfinished, Wake, command_of
from gm.language.numbers import is_range
from gm.language.reader.clauses import PART_MISSED, Clause, clauses, listened_for
from gm.language.reader.names import WAKE
from gm.language.reader.network import TALK, UNKNOWN, network
from gm.language.reader.phrases import own_command
from gm.language.reader.sentence import Sentence
from gm.language.signup import ABOUT_NAMES
from gm.language.text import is_question, tokens
from gm.language.typed import typed

MAX_WORDS, MAX_LETTERS = 60, 600
# The least probability at which a reading is carried out, and at which it is offered.
SURE, LIKELY = 0.8, 0.6
# After the wake phrase, some answer is owed, and a mistake about a query costs little.
SURE_OF_A_QUERY, LIKELY_IF_CALLED = 0.6, 0.35
# At a question, with no wake phrase, the odds are cut for each word that is outside the command,
# or more than a yes or a no needs: a long remark is seldom an answer. These were chosen on real
# people's sentences: the first on the even rows, the second on all of them.
OTHER_WORD, WORDS_OF_A_VOTE = 0.5, 5


def sentence_of(text: str, listening: Listening, slack: Slack) -> Sentence:
    """It has no words if it is too long to be a command."""
    text = "" if len(text) > MAX_LETTERS or len(text.split()) > MAX_WORDS else text
    return Sentence(text, listening, slack, network().everyday.get(listening.lang, ()))


def may_hold_a_slip(text: str, listening: Listening) -> bool:
    """Not if it is all everyday words: "salle de bain" is no slip for "salle de bal"."""
    everyday = network().everyday.get(listening.lang, frozenset())
    return not everyday.issuperset(map(fold, tokens(text, listening.lang)))


def read_remark(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """What one speaker's whole remark comes to."""
    sentence = sentence_of(text, listening, slack)
    own, is_whole = own_command(sentence)
    meaning = None if is_whole else _remark(sentence)
    return typed(own, text, listening) if own and not command_of(meaning) else meaning


def _remark(sentence: Sentence) -> Meaning | None:
    listening = sentence.listening
    for one in sentence.mentions:  # "Nico" by itself, where a name is asked for
        is_all = len(one.words) == len(sentence.words) and not is_question(sentence.text)
        if is_all and one.kind == listening.expect == "player" and not one.values[1:]:
            return typed(Intent(one.kind, {one.kind: one.values[0]}), sentence.text, listening)
    reading = _Reading(sentence, running=False)
    found = [(group, reading.meaning(group)) for group in reading.groups()]
    sure = [group for group, meaning in found if isinstance(meaning, Understood)]
    if {group[0].label for group in sure}.issuperset(YES_OR_NO):
        return typed(Doubt(tuple(map(Intent, YES_OR_NO))), sentence.text, sentence.listening)

    def weight(pair: tuple[list[Clause], Meaning | None]) -> tuple[bool, ...]:
        # A query beside a move only clears the way for it, as stopping the clock does.
        group, meaning = pair
        is_move = group[0].label not in sentence.book.queries
        has_slots = any(one.slots for one in group[0].options)
        return bool(meaning), not isinstance(meaning, Wake), group in sure, is_move, has_slots

    best = max(reversed(found), key=weight, default=((), None))[1]
    return best or reading.call()


def read_talk(talk: Sequence[str], listening: Listening, slack: Slack) -> list[Stretch]:
    """The commands among words that several people may have said."""
    sentence = sentence_of(" ".join(talk), listening, slack)
    starts = [0, *accumulate(len(normalize("NFC", word)) + 1 for word in talk)]
    reading, found = _Reading(sentence, running=True), []
    for group in reading.groups():
        if meaning := reading.meaning(group):
            words = [group[0].words[0], group[-1].words[-1], *reading.wake_of(group)]
            first, last = (sentence.words[pick(words)].start for pick in (min, max))
            start, end = bisect_right(starts, first) - 1, bisect_right(starts, last)
            found.append(Stretch(start, end, meaning, min(one.probability for one in group)))
    return found


class _Reading:
    def __init__(self, sentence: Sentence, running: bool) -> None:
        self._sentence, self._running = sentence, running
        self._listening, self._book = sentence.listening, sentence.book
        self._wakes = [one.words for one in sentence.mentions if one.kind == WAKE]
        self._other_words = 0  # those that are in no command
        self._chained = set(self._book.chained)
        if self._book.game == SETUP:
            self._chained.update(ABOUT_NAMES, YES_OR_NO, [PART_MISSED])
        elif self._chained.intersection(self._listening.grammar.intents):
            self._chained.add(self._listening.expect)  # a turn may follow the answer

    def groups(self) -> Iterator[list[Clause]]:
        """Each command by itself, or the clauses of a turn together."""
        net, listening = network(), self._listening
        # It has not learned to tell a new game's table talk from a command.
        is_known = listening.game in net.inventory.commands or bool(self._wakes)
        is_trained = is_known and listening.lang in net.everyday
        if not is_trained or not 0 < len(self._sentence.words) <= MAX_WORDS:
            return
        found = [one for one in clauses(self._sentence, self._running) if one.label != TALK]
        self._other_words = len(self._sentence.words) - sum(len(one.words) for one in found)
        for chained, group in groupby(found, lambda clause: clause.label in self._chained):
            run = [*group]
            yield from _with_one_answer(run) if chained else ([clause] for clause in run)

    def wake_of(self, group: Sequence[Clause]) -> list[int]:
        """The words of a wake phrase in those clauses or next to them."""
        start, stop = group[0].words.start, group[-1].words.stop
        near = (one for one in self._wakes if one.stop >= start and one.start <= stop)
        return [at for words in (near if self._running else self._wakes) for at in words]

    def _is_answer(self, label: str) -> bool:
        asked = self._listening.expect not in FREE_TALK
        return label in self._listening.grammar.answers or (asked and label in ABOUT_NAMES)

    def call(self) -> Wake | None:
        """A remark that opens with the wake phrase always gets an answer."""
        first = next((words for words in self._wakes if not words.start), None)
        return Wake(unclear=first.stop < len(self._sentence.words)) if first else None

    def meaning(self, group: Sequence[Clause]) -> Meaning | None:
        wake = self.wake_of(group)
        called = bool(wake) or self._listening.awake
        if not (called or self._running) and self._listening.expect not in FREE_TALK:
            group = [_overheard(one, self._other_words / len(group)) for one in group]
        least = LIKELY_IF_CALLED if called or group[1:] else LIKELY
        heeded = [one for one in group if one.probability >= least and self._is_heeded(one, called)]
        wanted = any(one.label != PART_MISSED for one in heeded)
        if wanted and (meaning := self._command(heeded, called, bool(wake))):
            return meaning
        if not wake:
            return None
        said = {at for one in group for at in one.words}.difference(wake)
        more = any(self._sentence.words[at].text not in self._book.openers for at in said)
        return Wake(unclear=more, nearest=group[0].nearest if more else None)

    def _is_heeded(self, clause: Clause, called: bool) -> bool:
        listening, label = self._listening, clause.label
        if label == UNKNOWN:
            return False
        if label not in listened_for(listening):  # it may only correct the last answer
            return clause.options[0].corrects and (called or not listening.needs_wake)
        if listening.shows_a_secret and self._is_answer(label) and len(clause.words) < 2:
            return False  # a stray "okay" must not show a card
        if called or self._is_answer(label) or (listening.speaking and label == "stop"):
            return True
        seen = network().inventory
        plain = {*seen.overheard}
        if listening.expect not in FREE_TALK:
            plain.update(seen.interjected, self._book.interjections, self._chained)
        return label in plain and not listening.needs_wake

    def _command(self, group: list[Clause], called: bool, woke: bool) -> Meaning | None:
        sentence, first = self._sentence, group[0]
        harmless = woke and first.label in self._book.queries
        bar = SURE_OF_A_QUERY if harmless else SURE
        sure = [one for one in group if one.probability >= bar and not one.missing]
        if first.missing and not group[1:]:
            # In free talk, a name that is nobody's is a joke, unless it may have been misheard.
            heeded = called or sentence.slack.by_sound or self._listening.expect not in FREE_TALK
            joke = not heeded and first.is_unknown
            return self._unfinished(first) if first.probability >= bar and not joke else None
        if not sure and not called and max(one.probability for one in group) < LIKELY:
            return None
        if not group[1:]:
            found = first.options[0] if sure and not first.options[1:] else Doubt(first.options)
            return typed(found, sentence.text, self._listening)
        sure = [one for one in sure if not one.options[1:]]
        if self._book.game == SETUP:  # it is all read back, so what is likely is kept too
            kept = [one for one in group if one.probability >= LIKELY and one.label != PART_MISSED]
            kept = [one for one in kept if not one.missing and not one.options[1:]]
            # Small words between two clauses may pass for a third, and so may talk before a name.
            lost = (one for one in group if one not in kept and len(one.words) > 1)
            missed = any(one.missing != "name" or one.is_unknown for one in lost)
            if sure and kept:
                steps = [*_steps(kept), *[Intent(PART_MISSED)] * missed]
                return typed(in_a_row(steps), sentence.text, self._listening)
        if not (steps := _steps([one for one in group if not one.missing])):
            return None
        turn = in_a_row(steps)
        return typed(turn if sure == group else Doubt((turn,)), sentence.text, self._listening)

    def _unfinished(self, clause: Clause) -> Meaning | None:
        assert clause.missing
        book, slots = self._book, clause.options[0].slots
        if clause.label in (self._listening.expect, self._listening.behind):
            listed = book.slot_kinds.get(clause.missing) in book.named_in_part
            return Understood(NotListed()) if listed else None
        command = by_key(self._listening.commands)[clause.label]
        askable = clause.missing in book.asked_as and clause.missing in command.slot_names()
        askable &= not (clause.is_unknown and is_range(book.slot_kinds.get(clause.missing, "")))
        whole = all(not isinstance(value, list | Ambiguous) for value in slots.values())
        others = (one for one in command.slot_names() if one != clause.missing)
        if askable and whole and all(one in slots or hasattr(command, one) for one in others):
            return Unfinished(command, slots, clause.missing)
        return None


def _overheard(clause: Clause, other_words: float) -> Clause:
    if clause.label in YES_OR_NO:
        other_words += max(0, len(clause.words) - WORDS_OF_A_VOTE)
    odds = clause.probability * OTHER_WORD**other_words
    return replace(clause, probability=odds / (odds + 1 - clause.probability))


def _with_one_answer(run: list[Clause]) -> Iterator[list[Clause]]:
    """A second yes or no is someone else's, or a change of mind, and never a further clause."""
    answers = [at for at, clause in enumerate(run) if clause.label in YES_OR_NO]
    return (run[start:end] for start, end in pairwise([0, *answers[1:], len(run)]))


def _steps(group: Sequence[Clause]) -> list[Intent]:
    """A clause that is said twice over counts once."""
    return [step for step, _ in groupby(clause.options[0] for clause in group)]
