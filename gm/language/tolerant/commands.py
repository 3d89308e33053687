"""Finds a command, or the actions of a turn.

In free talk it must be all that is said. In a sentence that is meant for the game master, it must
account for the main words of its own clauses, and other clauses may say why it is wanted.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from gm.language.intent import Doubt, Intent, in_a_row
from gm.language.tolerant.keywords import by_keywords
from gm.language.tolerant.segments import Segment, up_to_reason
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import Role

MAX_REMARK = 4  # main words that may go unexplained in the other clauses
SURE_FROM = 3  # with this many main words explained, one more may go unexplained
MAX_GUESSED = 2  # main words that may go unexplained in what is offered


def overheard_command(
    sentence: Sentence, segments: Sequence[Segment], wanted: Collection[str]
) -> Intent | Doubt | None:
    """With no wake phrase, only a preamble may come before it, and only a reason after it."""
    commands = [one for one in segments if one.is_cue and one.name in wanted]
    first = next((one for one in commands if one.role in (Role.SAY, Role.EVERYDAY)), None)
    if not first:
        return None
    lead = [one for one in segments if one.start < first.start]
    is_move = first.name not in sentence.book.queries
    idle = [one for one in lead if one.name == "no" or (one.role is Role.PREAMBLE and is_move)]
    idle += [one for one in segments if one.role is Role.DISMISSAL]
    stated = [one for one in up_to_reason(segments, first.start) if one not in idle]
    if stated[0].intent != first.intent or any(one not in commands for one in stated):
        return None
    return together(sentence, stated)


@dataclass(frozen=True)
class _Candidate:
    meaning: Intent | Doubt
    words: set[int]  # the positions that it was found from
    near: set[int]  # the main words that it leaves unexplained in its own clauses
    far: set[int]  # and in the others
    harmless: bool  # it only asks for something to be said, or for something easily put right
    whole: bool = False  # it is a phrase, and nothing but fillers comes with it


def addressed_command(
    sentence: Sentence, segments: Sequence[Segment], wanted: Collection[str], wake: set[int]
) -> Intent | Doubt | None:
    """The reading that leaves the fewest main words unexplained, and then has the most words."""
    found = _candidates(sentence, segments, wanted, wake)
    allowed = [one for one in found if not _is_denied(sentence, segments, one)]
    if not allowed:
        return None
    best = min(allowed, key=_rank)
    said = {at for one in segments for at in one.words}
    clauses, near, far = sentence.clauses_of(best.words), best.near, best.far
    explained = sentence.topic_words((clauses & said | best.words) - near)
    # "Wait" may be a command, but before a question it is only a filler.
    aside = len(far) > MAX_REMARK or (far and sentence.is_inquiry and said.isdisjoint(best.words))
    vetoed = any(one.role is Role.VETO and not far.isdisjoint(one.words) for one in segments)
    if len(near) <= (len(explained) >= SURE_FROM) and not aside and (best.harmless or not vetoed):
        return best.meaning
    if len(near) <= min(len(explained) - (not best.harmless), MAX_GUESSED) or not near:
        return Doubt((best.meaning,)) if isinstance(best.meaning, Intent) else best.meaning
    return None


def _rank(one: _Candidate) -> tuple[int, ...]:
    return len(one.near) + len(one.far), len(one.near), not one.whole, -len(one.words)


def _candidates(
    sentence: Sentence, segments: Sequence[Segment], wanted: Collection[str], wake: set[int]
) -> Iterator[_Candidate]:
    def candidate(meaning: Intent | Doubt, names: list[str], words: set[int]) -> _Candidate:
        left, clauses = sentence.unexplained(segments, names) - words, sentence.clauses_of(words)
        harmless = sentence.book.queries.issuperset(names)
        return _Candidate(meaning, words, left & clauses, left - clauses, harmless)

    cues = [one for one in segments if one.is_cue and one.role is not Role.BARE]
    cues = [one for one in cues if one.name in wanted]
    turn = [one for one in cues if one.name in sentence.book.chained]
    # The last comes first, because of two that are as good it is the one that is meant.
    for group in filter(None, [turn, *([one] for one in reversed(cues) if one not in turn)]):
        if meaning := together(sentence, group):
            words = {at for one in group for at in one.words}
            found = candidate(meaning, [one.name for one in group], words)
            yield replace(found, whole=len(group) == len(segments))
    for intent, keys in (one for name in wanted for one in sentence.vocabulary.keywords[name]):
        if keyed := by_keywords(sentence, intent, keys, wake):
            yield candidate(keyed[0], [intent.name], keyed[1])


def _is_denied(sentence: Sentence, segments: Sequence[Segment], candidate: _Candidate) -> bool:
    """Whether it leaves out a number, or a negation or a veto bears on it.

    A question may hold a negation: "who hasn't voted?"
    """
    words = candidate.words
    negating = (Role.NEGATION, Role.DISMISSAL)
    denials = {one.end - 1 for one in segments if one.role in negating} - words
    if candidate.near & sentence.lattice.numbers:
        return True
    if candidate.harmless:
        return min(words) - 1 in denials and min(words) not in sentence.pauses
    vetoes = {at for one in segments if one.role is Role.VETO for at in one.words}
    return bool(vetoes & candidate.near or sentence.clauses_of(words).intersection(denials))


def together(sentence: Sentence, cues: Sequence[Segment]) -> Intent | Doubt | None:
    """One command, which may be said twice over, or the actions of a turn in order."""
    steps = [intent for intent, _ in groupby(cue.intent for cue in cues) if intent]
    if rival := next((cue.rival for cue in cues if cue.rival), None):
        return Doubt((steps[0], rival)) if len(steps) == 1 else None
    full = max(steps, key=lambda step: len(step.slots))  # it may be said again with more detail
    if all(one.name == full.name and one.slots.items() <= full.slots.items() for one in steps):
        return full
    if all(step.name in sentence.book.chained for step in steps):
        return in_a_row(steps)
    # A query beside a move only clears the way for it, as stopping the clock does.
    moves = [step for step in steps if step.name not in sentence.book.queries]
    return moves[0] if len(moves) == 1 else None
