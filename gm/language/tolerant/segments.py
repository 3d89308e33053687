"""Cuts an utterance into the fewest phrases that account for it, each with its role."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from gm.language.intent import Intent
from gm.language.tolerant.lattice import Lattice
from gm.language.tolerant.names import GUESSED, HOMOPHONE
from gm.language.tolerant.vocabulary import Link, Role, Template

UNKNOWN_WORD = 1.6  # a phrase costs 1, so a long one beats short ones with no word left over
RANK = {role: 0.001 * rank for rank, role in enumerate(Role)}
CUES = (Role.SAY, Role.EVERYDAY, Role.THEN, Role.BARE)  # the roles that give an intent
BLOCKING = (Role.VETO, Role.NEGATION, Role.ASIDE, Role.DISMISSAL)


@dataclass(frozen=True)
class Segment:
    start: int
    end: int
    role: Role
    cost: float = 0
    intent: Intent | None = None  # what a cue asks for, or what a dismissal rules out
    link: Link | None = None
    rival: Intent | None = None  # another reading of the same words, as good as this one

    @property
    def words(self) -> range:
        return range(self.start, self.end)

    @property
    def is_cue(self) -> bool:
        return self.role in CUES

    @property
    def name(self) -> str:
        return self.intent.name if self.intent else ""

    @property
    def values(self) -> list[object]:
        return list(self.intent.slots.values()) if self.intent else []


def up_to_reason(segments: Sequence[Segment], start: int) -> Sequence[Segment]:
    """Without the reason that is given for what begins at `start`."""
    reasons = (i for i, p in enumerate(segments) if p.role is Role.REASON and p.start > start)
    return segments[: next(reasons, len(segments))]


def cut(lattice: Lattice, templates: Sequence[Template], answers: Collection[str]) -> list[Segment]:
    count, starting = len(lattice.sounds), defaultdict(list)
    for segment in _found(lattice, templates):
        starting[segment.start].append(segment)
    best: dict[int, tuple[float, list[Segment]]] = {count: (0, [])}
    for start in reversed(range(count)):
        options = [(_price(one, answers), one) for one in starting[start]]
        options.append((UNKNOWN_WORD, Segment(start, start + 1, Role.UNKNOWN)))
        cost, segment = min(options, key=lambda option: option[0] + best[option[1].end][0])
        segment = replace(segment, rival=_rival(segment, starting[start]))
        best[start] = cost + best[segment.end][0], [segment, *best[segment.end][1]]
    return best[0][1]


def _price(segment: Segment, answers: Collection[str]) -> float:
    """Of two cues in the same words, the one that answers the question is the cheaper."""
    beside_the_point = bool(answers) and segment.role is Role.SAY and segment.name not in answers
    rank = RANK[Role.DISMISSAL if beside_the_point else segment.role]
    return 1 + segment.cost + rank


def _found(lattice: Lattice, templates: Sequence[Template]) -> Iterator[Segment]:
    yield from (Segment(start, end, Role.WAKE, HOMOPHONE) for start, end in lattice.wake_phrases)
    for template in templates:
        for start, match in lattice.matches(template.node):
            if template.role is Role.AROUND or not lattice.only_by_ear(start, match):
                yield Segment(start, match.end, template.role, match.cost, template.filled(match))


def _rival(segment: Segment, others: Sequence[Segment]) -> Intent | None:
    """The same phrase with another name in it."""
    for other in others if segment.cost >= GUESSED else ():
        same = (other.end, other.role, other.cost) == (segment.end, segment.role, segment.cost)
        if same and other.intent != segment.intent:
            return other.intent
    return None
