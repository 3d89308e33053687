"""Finds the `chained` actions of a turn among whatever else its player says.

"I go to the shop, draw a card, and that's my turn" is read clause by clause. The actions are
carried out, and the rest is left alone, unless it may be an action too: the turn is then offered.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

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
    if not (actions := [name for name in wanted if name in sentence.book.chained]):
        return None
    turn, clauses = _Turn(sentence, actions), _clauses(sentence, _with_chores(sentence, segments))
    for clause in clauses:
        first, last = clause[0], clause is clauses[-1]
        if any(one.role is Role.VETO for one in clause):
            if turn.told and first.role is not Role.VETO:  # "and see what is there"
                continue
            turn.hear_veto(clause, last)
            break  # what follows is only a plan
        if first.is_cue and first.name in actions:
            turn.hear_action(clause, last)
        elif first.role is Role.CHORE and _is_own(sentence, first):
            turn.playing = turn.told = True
        elif first.role not in (Role.CHORE, Role.REASON):
            turn.hear_other(clause)
    return turn.meaning()


@dataclass
class _Turn:
    """What the clauses so far come to."""

    sentence: Sentence
    actions: Collection[str]
    found: list[Segment] = field(default_factory=list)  # one that is not sure is a GUESS
    playing: bool = False  # the last clause was about what the speaker does
    told: bool = False  # some clause has told of a part of the speaker's turn

    def hear_action(self, clause: Clause, last: bool) -> None:
        sentence, (cue, *rest) = self.sentence, clause
        apart = cue.start in sentence.pauses or _is_joined(sentence, cue.start)
        buried = len(cue.words) == 1 and not apart and not last  # "I use my pass and go in"
        if _is_distinctive(sentence, cue):
            sure = self.playing or cue.role in _STATED
        elif buried or any(one.role is Role.NEGATION for one in rest):
            return
        else:  # "pass" and "your turn" are also said at other times
            sure = not rest and (self.playing or self.told or _is_own(sentence, cue))
        self.found.append(cue if sure else replace(cue, role=Role.GUESS))
        if sure:
            self.playing = self.told = True

    def hear_other(self, clause: Clause) -> None:
        sentence, (first, *rest) = self.sentence, clause
        guesses = _guesses(sentence, clause, self.actions)
        words = set(range(_after_subject(sentence, first), clause[-1].end))
        if _is_a_remark(sentence, first, words.difference(*(one.words for one in guesses))):
            self.playing = False
            return
        self.playing = self.playing or _is_own(sentence, first)
        for guess in guesses:
            alone = guess.words == first.words and not rest  # "the shop, and I am done"
            self.found.append(replace(guess, role=Role.THEN) if alone else guess)
            self.told = self.told or self.playing

    def hear_veto(self, clause: Clause, last: bool) -> None:
        """What came before stands, unless this takes it back: "just kidding", "or the shop"."""
        if clause[0].role is not Role.VETO or _is_joined(self.sentence, clause[0].start):
            return
        if last and len(clause) == 1:
            self.found = []
        elif _guesses(self.sentence, clause, self.actions):
            self.found = [replace(one, role=Role.GUESS) for one in self.found]

    def meaning(self) -> Intent | Doubt | None:
        # "I am in the hall, and go to the shop" is one move, and leaves nothing to guess.
        sure = {one.name for one in self.found if one.is_cue}
        found = [one for one in self.found if one.is_cue or one.name not in sure]
        turn = together(self.sentence, found) if found and self.told else None
        if isinstance(turn, Intent) and not all(one.is_cue for one in found):
            return Doubt((turn,))
        return turn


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
    """Whether it could hardly be anything but an action, unlike "it is your turn"."""
    impersonal = sentence.lattice.opens_clause(cue.start) and not _is_own(sentence, cue)
    long = len(cue.words) > 3 and not impersonal
    return bool(cue.values) or long or len(sentence.topic_words(cue.words)) > 1


def _is_own(sentence: Sentence, first: Segment) -> bool:
    return _after_subject(sentence, first) > first.start


def _after_subject(sentence: Sentence, first: Segment) -> int:
    """Where the "I" or "I will" that opens a clause ends. With none, where the clause starts."""
    found = sentence.lattice.search.phrases(sentence.vocabulary.first_person, first.start)
    return max((match.end for match in found), default=first.start)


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
    hints = (
        Segment(start, match.end, Role.GUESS, intent=template.filled(match))
        for template in sentence.vocabulary.templates(Role.GUESS, actions)
        for start, match in sentence.lattice.matches(template.node)
        if clause[0].start <= start < clause[-1].end and match.cost < GUESSED
    )
    return sorted(hints, key=lambda one: one.end)[-1:]
