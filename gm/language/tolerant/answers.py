"""Finds the answer to a question. It opens or closes the sentence, and little else is said."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gm.language.corrections import YES_OR_NO
from gm.language.intent import Doubt, Intent
from gm.language.tolerant.names import GUESSED
from gm.language.tolerant.segments import BLOCKING, Segment, up_to_reason
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import Role

MAX_REMARK = 3  # words beside an answer, unless they are all explained
MAX_REASON = 4  # main words that may go unexplained in the reason for it


def answer_in(
    sentence: Sentence, segments: Sequence[Segment], wanted: Collection[str]
) -> Intent | Doubt | None:
    dismissed = [value for one in segments if one.role is Role.DISMISSAL for value in one.values]
    if named := [one for one in segments if one.is_cue and one.name in wanted and one.values]:
        segments = [one for one in segments if not _gives_way(one, named[-1], dismissed)]
    cues = [one for one in segments if one.is_cue and one.name in wanted]
    if not cues:
        return None
    stated = up_to_reason(segments, cues[0].start)
    reason = segments[len(stated) :]
    cue = next((one for one in cues if one in stated and one.role is Role.SAY), cues[0])
    others = [one for one in stated if one not in cues]
    assert cue.intent

    if cue.name == "no" and "yes" not in wanted:  # only a plain "no" calls a question off
        return None if others or named or len(cue.words) > 2 else cue.intent
    if cue.role is Role.SAY and cue.cost < GUESSED:
        if any(one.role is Role.VETO for one in others):
            return None
        if not _stands_apart(sentence, cue, others):
            named_last = cue.values and cue.start in sentence.pauses and cue is stated[-1]
            return Doubt((cue.intent,)) if named_last else None
    elif others or (not cue.values and any(one.role is Role.NEGATION for one in reason)):
        return None  # "of course he isn't lying"
    if rival := cue.rival or _second_answer(sentence, cue, cues, stated):
        return Doubt((cue.intent, rival))
    topic = YES_OR_NO if cue.name in YES_OR_NO else [cue.name]
    long = sum(len(one.words) for one in others) > MAX_REMARK
    strays = long and sentence.unexplained(others, topic)
    if strays or len(sentence.unexplained(reason[1:], topic)) > MAX_REASON:
        return Doubt((cue.intent,))
    if dismissed and cue.values:
        return replace(cue.intent, corrects=True, instead_of=dismissed[0])
    return cue.intent


def _gives_way(segment: Segment, name: Segment, dismissed: Sequence[object]) -> bool:
    """Whether it only leads up to the name: "no, Simon", "me, Simon", "not Nicolas, Simon"."""
    short = len(segment.words) <= (2 if segment.start < name.start else 1)  # "Simon, no wait"
    if segment.name == "me" or (segment.name in YES_OR_NO and short):
        return True
    return segment.role is Role.DISMISSAL or any(value in dismissed for value in segment.values)


def _stands_apart(sentence: Sentence, cue: Segment, others: Sequence[Segment]) -> bool:
    """Whether the cue is said for itself, and is not a part of some other remark."""
    before = [one for one in others if one.start < cue.start]
    after = [one for one in others if one.start > cue.start]
    if before and after:
        return False
    opens_clause = sentence.lattice.opens_clause(cue.start)
    if before:
        if before[-1].end == cue.start and not sentence.starts_clause(cue.start):
            return False  # "he always looks guilty"
        # A clause of its own is out of the reach of all but the last words before it.
        near = before[-2:] if opens_clause and len(cue.words) > 1 else before
        return not any(one.role in BLOCKING or one.name in sentence.book.queries for one in near)
    if cue.name in YES_OR_NO and opens_clause and len(cue.words) == 1:
        return True  # the word "yes" or "no" itself, which anything may follow
    # "He's guilty, you think" is a question, and "j'approuve pas" is no approval.
    touches = after and (after[0].start == cue.end or after[0].role is Role.NEGATION)
    return not (touches and after[0].role in BLOCKING)


def _second_answer(
    sentence: Sentence, cue: Segment, cues: Sequence[Segment], stated: Sequence[Segment]
) -> Intent | None:
    """Another cue that contradicts this one, and is not a name or a word in passing."""
    for other in cues:
        differs = (
            other.intent != cue.intent and {other.name, cue.name} not in sentence.book.synonyms
        )
        as_strong = other.role is Role.SAY or (other in stated and cue.role is Role.BARE)
        if differs and (as_strong or other is stated[-1]):
            return other.intent
    return None
