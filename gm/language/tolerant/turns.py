"""Finds the `chained` actions of a turn among whatever else its player says.

"I go to the shop, draw a card, and that's my turn" is read clause by clause. The actions are
carried out, and the rest is left alone, unless it may be an action too: the turn is then offered.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from gm.language.intent import Doubt, Intent
from gm.language.tolerant.commands import together
from gm.language.tolerant.names import GUESSED
from gm.language.tolerant.segments import BLOCKING, Segment
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import Role

Clause = list[Segment]
_STATED = (Role.SAY, Role.EVERYDAY)
_DEEDS = (*_STATED, Role.THEN, Role.CHORE)


def narrated_turn(
    sentence: Sentence, segments: Sequence[Segment], wanted: Collection[str]
) -> Intent | Doubt | None:
    actions = [name for name in wanted if name in sentence.book.chained]
    clauses = _clauses(sentence, _with_chores(sentence, segments)) if actions else []
    found: list[Segment] = []  # one that is not sure has the role of a guess
    playing = False  # the clause before told what the speaker does
    is_a_turn = False  # one of the clauses has told of an action, in the first person
    for clause in clauses:
        first, *rest = clause
        if any(one.role is Role.VETO for one in clause):
            # What follows is only a plan. What came before stands, unless this takes it back.
            if first.role is Role.VETO and not _is_joined(sentence, first.start):
                if clause is clauses[-1] and not rest:
                    return None
                if _guesses(sentence, clause, actions):
                    found = [replace(one, role=Role.GUESS) for one in found]
            break
        subject = _first_person(sentence, first.start)
        own = subject > first.start
        if first.role is Role.CHORE:
            playing, is_a_turn = playing or own, is_a_turn or own
        elif first.is_cue and first.name in actions:
            denied = any(one.role is Role.NEGATION for one in rest)
            if _is_distinctive(sentence, first):
                sure = playing or first.role in _STATED
            elif denied:
                continue
            else:  # "pass" and "your turn" are also said at other times
                apart = first.start in sentence.pauses or _is_joined(sentence, first.start)
                if not apart and len(first.words) == 1 and clause is not clauses[-1]:
                    continue  # "I use my pass and go in"
                sure = not rest and (playing or is_a_turn or own)
            found.append(first if sure else replace(first, role=Role.GUESS))
            playing, is_a_turn = playing or sure, is_a_turn or sure
        elif first.role is not Role.REASON:
            guesses = _guesses(sentence, clause, actions)
            words = set(range(subject, clause[-1].end)).difference(*(g.words for g in guesses))
            if _is_a_remark(sentence, first, words):
                playing = False
                continue
            playing = playing or own
            is_a_turn = is_a_turn or (playing and bool(guesses))
            # In "the shop, and I am done", the name by itself is the action.
            found += [
                replace(one, role=Role.THEN) if one.words == first.words and not rest else one
                for one in guesses
            ]
    known = {one.name for one in found if one.is_cue}
    # "I am in the hall, and go to the shop" is one move.
    found = [one for one in found if one.is_cue or one.name not in known]
    turn = together(sentence, found) if found and is_a_turn else None
    guessed = isinstance(turn, Intent) and not all(one.is_cue for one in found)
    return Doubt((turn,)) if isinstance(turn, Intent) and guessed else turn


def _with_chores(sentence: Sentence, segments: Sequence[Segment]) -> list[Segment]:
    """Chores, such as drawing a card, take the place of any phrases but commands."""
    taken = {at for one in segments if one.role in _DEEDS for at in one.words}
    matches = sentence.lattice.matches(sentence.vocabulary.chores)
    chores = []
    for start, end in sorted(((at, one.end) for at, one in matches), key=lambda c: c[0] - c[1]):
        if taken.isdisjoint(range(start, end)):
            chores.append(Segment(start, end, Role.CHORE))
            taken.update(range(start, end))
    others = [one for one in segments if not any(one.start in chore.words for chore in chores)]
    return sorted([*others, *chores], key=lambda one: one.start)


def _clauses(sentence: Sentence, segments: Sequence[Segment]) -> list[Clause]:
    clauses: list[Clause] = []
    for one in segments:
        if not clauses or _opens_a_clause(sentence, one, clauses[-1]):
            clauses.append([])
        clauses[-1].append(one)
    return clauses


def _opens_a_clause(sentence: Sentence, segment: Segment, before: Clause) -> bool:
    """Speech has no commas, so one action after another does too, and so does a new subject."""
    fillers = range(before[-1].end, segment.start)
    paused = segment.start in sentence.pauses or any(map(sentence.starts_clause, fillers))
    if paused or segment.role is Role.REASON or _is_joined(sentence, segment.start):
        return True
    if segment.role in _DEEDS and before[-1].role in _DEEDS:
        return True
    governed = any(one.role in (*BLOCKING, Role.HEDGE) for one in before[-2:])  # "I wish that I"
    return sentence.lattice.opens_clause(segment.start) and not governed


def _is_joined(sentence: Sentence, at: int) -> bool:
    return any(word in sentence.book.joiners for word in sentence.words[max(at - 1, 0) : at + 1])


def _is_distinctive(sentence: Sentence, cue: Segment) -> bool:
    own = _first_person(sentence, cue.start) > cue.start
    long = len(cue.words) > 3 and (own or not sentence.lattice.opens_clause(cue.start))
    return bool(cue.values) or long or len(sentence.topic_words(cue.words)) > 1


def _first_person(sentence: Sentence, start: int) -> int:
    """Where the "I" or "I will" that opens a clause ends. With none, where the clause starts."""
    found = sentence.lattice.search.phrases(sentence.vocabulary.first_person, start)
    return max((match.end for match in found), default=start)


def _is_a_remark(sentence: Sentence, first: Segment, words: set[int]) -> bool:
    """Whether it is advice, a wish or a memory, and so tells of nothing that is being done."""
    vocabulary = sentence.vocabulary
    blocking = (one.node for one in vocabulary.general if one.role in BLOCKING)
    return (
        (first.role is Role.HEDGE and len(first.words) > 1)
        or any(at in words for node in blocking for at, _ in sentence.lattice.matches(node))
        or any(vocabulary.other_tenses.search(sentence.words[at]) for at in words)
    )


def _guesses(sentence: Sentence, clause: Clause, actions: Collection[str]) -> list[Segment]:
    """The action that a clause hints at by naming a thing: the last, if it names several."""

    def hints() -> Iterator[Segment]:
        for template in sentence.vocabulary.templates(Role.GUESS, actions):
            assert template.intent
            for start, match in sentence.lattice.matches(template.node):
                if clause[0].start <= start < clause[-1].end and match.cost < GUESSED:
                    intent = replace(
                        template.intent, slots={**template.intent.slots, **dict(match.slots)}
                    )
                    yield Segment(start, match.end, Role.GUESS, intent=intent)

    return sorted(hints(), key=lambda one: one.end)[-1:]
