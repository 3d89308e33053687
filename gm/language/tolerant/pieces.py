"""Cuts an utterance into the fewest phrases that account for it, each with its role."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from gm.core.game import Intent
from gm.language.corrections import YES_OR_NO
from gm.language.tolerant.lattice import GUESSED, HOMOPHONE, SHORTEST_HOMOPHONE, Lattice
from gm.language.tolerant.phrasing import Link, Phrases, Phrasing, Role

UNKNOWN_WORD = 1.6  # a phrase costs 1, so a long one beats short ones with no word left over
RANK = {role: 0.001 * rank for rank, role in enumerate(Role)}
CUES = (Role.SAY, Role.EVERYDAY, Role.THEN, Role.BARE, Role.ALONE, Role.HINT)
BLOCKING = (Role.VETO, Role.NEGATION, Role.ASIDE, Role.DISMISSAL)
LINK = 0.2  # what joining a cue to the word before it costs


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    role: Role
    cost: float = 0
    intent: Intent | None = None  # what a cue asks for, or what a dismissal rules out
    link: Link | None = None
    rival: Intent | None = None  # another reading of the same words, as good as this one
    opens_clause: bool = False  # it has a subject of its own, or is a word such as "yes"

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


def up_to_reason(pieces: Sequence[Piece], cue: Piece) -> Sequence[Piece]:
    reasons = (i for i, p in enumerate(pieces) if p.role is Role.REASON and p.start > cue.start)
    return pieces[: next(reasons, len(pieces))]


def cut(
    lattice: Lattice, phrasing: Phrasing, kinds: Sequence[Phrases], answers: Collection[str]
) -> list[Piece]:
    count = len(lattice.sounds)
    starting = defaultdict(list)
    for piece in _found(lattice, kinds):
        starting[piece.start].append(piece)
    for start, end in lattice.wake_phrases:
        starting[start].append(Piece(start, end, Role.WAKE, HOMOPHONE))
    for start in reversed(range(count)):
        # One of each, or "sorry, sorry, sorry" would double them at every word.
        linked = _linked(start, starting, lattice, phrasing, answers)
        distinct = {(p.end, p.role, p.link, p.cost, p.name, *p.values): p for p in linked}
        starting[start] += distinct.values()

    best: dict[int, tuple[float, list[Piece]]] = {count: (0, [])}
    for start in reversed(range(count)):
        options = [(_price(one, answers), one) for one in starting[start]]
        options.append((UNKNOWN_WORD, Piece(start, start + 1, Role.UNKNOWN)))
        cost, piece = min(options, key=lambda option: option[0] + best[option[1].end][0])
        rival = _rival(piece, starting[start])
        piece = replace(piece, rival=rival, opens_clause=lattice.opens_clause(start))
        best[start] = cost + best[piece.end][0], [piece, *best[piece.end][1]]
    return best[0][1]


def _price(piece: Piece, answers: Collection[str]) -> float:
    """Of two cues in the same words, the one that answers the question is the cheaper."""
    beside_the_point = bool(answers) and piece.role is Role.SAY and piece.name not in answers
    rank = RANK[Role.ALONE if beside_the_point else piece.role]
    return 1 + piece.cost + rank + (LINK if piece.link else 0)


def _found(lattice: Lattice, kinds: Sequence[Phrases]) -> Iterator[Piece]:
    for start, heard in enumerate(lattice.sounds):
        symbols = frozenset(lattice.edges[start])
        for phrases in (one for one in kinds if not symbols.isdisjoint(one.node.first)):
            for end, slots, cost in lattice.search.phrases(phrases.node, start):
                by_ear = end == start + 1 and cost == HOMOPHONE and not slots
                if by_ear and len(heard) < SHORTEST_HOMOPHONE and phrases.role is not Role.AROUND:
                    continue
                intent = phrases.intent or (Intent("") if slots else None)
                if intent:
                    intent = Intent(intent.name, {**intent.slots, **dict(slots)})
                yield Piece(start, end, phrases.role, cost, intent)


def _linked(
    start: int,
    starting: dict[int, list[Piece]],
    lattice: Lattice,
    phrasing: Phrasing,
    answers: Collection[str],
) -> Iterator[Piece]:
    """A cue together with the "no wait" or the "but" before it."""
    for link, node in phrasing.links.items():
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


def _cues_from(start: int, starting: dict[int, list[Piece]]) -> Iterator[Piece]:
    reached, seen = [start], {start}
    for at in reached:
        for piece in starting[at]:
            if piece.is_cue and piece.role not in (Role.HINT, Role.ALONE):
                yield piece
            elif piece.role in (Role.FILLER, Role.HEDGE, Role.AROUND) and piece.end not in seen:
                reached.append(piece.end)
                seen.add(piece.end)


def _polar(piece: Piece) -> bool:
    return piece.is_cue and piece.name in YES_OR_NO


def _rival(piece: Piece, others: Sequence[Piece]) -> Intent | None:
    """The same phrase with another name in it."""
    for other in others if piece.intent and piece.guessed else ():
        same = (other.end, other.role, other.cost) == (piece.end, piece.role, piece.cost)
        if same and other.intent != piece.intent:
            return other.intent
    return None
