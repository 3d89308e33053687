"""Cuts an utterance into the fewest phrases that account for it, each with its role."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from gm.language.corrections import YES_OR_NO
from gm.language.intent import Intent
from gm.language.tolerant.lattice import SHORTEST_HOMOPHONE, Lattice
from gm.language.tolerant.names import GUESSED, HOMOPHONE
from gm.language.tolerant.vocabulary import Link, Role, Template, Vocabulary

UNKNOWN_WORD = 1.6  # a phrase costs 1, so a long one beats short ones with no word left over
RANK = {role: 0.001 * rank for rank, role in enumerate(Role)}
CUES = (Role.SAY, Role.EVERYDAY, Role.THEN, Role.BARE)  # the roles that give an intent
BLOCKING = (Role.VETO, Role.NEGATION, Role.ASIDE, Role.DISMISSAL)
LINK = 0.2  # what joining a cue to the word before it costs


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
    def guessed(self) -> bool:
        return self.cost >= GUESSED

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


def cut(
    lattice: Lattice,
    vocabulary: Vocabulary,
    templates: Sequence[Template],
    answers: Collection[str],
) -> list[Segment]:
    count = len(lattice.sounds)
    starting = defaultdict(list)
    for segment in _found(lattice, templates):
        starting[segment.start].append(segment)
    for start, end in lattice.wake_phrases:
        starting[start].append(Segment(start, end, Role.WAKE, HOMOPHONE))
    for start in reversed(range(count)):
        # One of each, or "sorry, sorry, sorry" would double them at every word.
        linked = _linked(start, starting, lattice, vocabulary, answers)
        distinct = {(p.end, p.role, p.link, p.cost, p.name, *p.values): p for p in linked}
        starting[start] += distinct.values()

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
    return 1 + segment.cost + rank + (LINK if segment.link else 0)


def _found(lattice: Lattice, templates: Sequence[Template]) -> Iterator[Segment]:
    for start, heard in enumerate(lattice.sounds):
        symbols = frozenset(lattice.edges[start])
        for template in (one for one in templates if not symbols.isdisjoint(one.node.first)):
            for end, slots, cost in lattice.search.phrases(template.node, start):
                by_ear = end == start + 1 and cost == HOMOPHONE and not slots
                if by_ear and len(heard) < SHORTEST_HOMOPHONE and template.role is not Role.AROUND:
                    continue
                intent = template.intent or (Intent("") if slots else None)
                if intent:
                    intent = Intent(intent.name, {**intent.slots, **dict(slots)})
                yield Segment(start, end, template.role, cost, intent)


def _linked(
    start: int,
    starting: dict[int, list[Segment]],
    lattice: Lattice,
    vocabulary: Vocabulary,
    answers: Collection[str],
) -> Iterator[Segment]:
    """A cue together with the "no wait" or the "but" before it."""
    for link, node in vocabulary.links.items():
        for marker in lattice.search.phrases(node, start):
            if marker.cost >= HOMOPHONE:
                continue
            # "No" before a name corrects it. Before "of course" it is the answer itself.
            is_answer = any(one.end == marker.end and _polar(one) for one in starting[start])
            for cue in _cues_from(marker.end, starting):
                if cue.name not in answers and (link is Link.PIVOT or cue.start > marker.end):
                    continue
                if link is Link.PIVOT and cue.role is Role.BARE and not cue.values:  # "so sure"
                    continue
                if not (is_answer and "yes" in answers):
                    stronger = cue.link if cue.link is Link.AMENDMENT else link
                    yield replace(cue, start=start, link=stronger)


def _cues_from(start: int, starting: dict[int, list[Segment]]) -> Iterator[Segment]:
    reached, seen = [start], {start}
    for at in reached:
        for segment in starting[at]:
            if segment.is_cue:
                yield segment
            elif segment.role in (Role.FILLER, Role.HEDGE, Role.AROUND) and segment.end not in seen:
                reached.append(segment.end)
                seen.add(segment.end)


def _polar(segment: Segment) -> bool:
    return segment.is_cue and segment.name in YES_OR_NO


def _rival(segment: Segment, others: Sequence[Segment]) -> Intent | None:
    """The same phrase with another name in it."""
    for other in others if segment.intent and segment.guessed else ():
        same = (other.end, other.role, other.cost) == (segment.end, segment.role, segment.cost)
        if same and other.intent != segment.intent:
            return other.intent
    return None
