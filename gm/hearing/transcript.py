"""The words of the last few seconds, each with its place in the sound."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gm.hearing.recognizer import Recognizer, Word
from gm.hearing.segmenter import MARGIN, PAUSE, Segmenter, Span, frames
from gm.language.grammar import Listening

# A recognizer's times are rough. A word may be dated this long before a gap's start or after its
# end, and still be the one that follows the gap.
EARLY, LATE = frames(0.06), frames(0.14)
TAIL = frames(0.3)  # and it may go on for this long after it is said to end
SKIPPED, LATELY = frames(0.24), frames(1.3)  # sound without words: this long, and this recent
KEPT = frames(2.4)  # of endless talk, this much is always transcribed again
REMEMBERED = 40  # words


@dataclass
class Spoken:
    text: str
    start: int  # positions in the segmenter
    end: int
    gap: int = 0  # frames of quiet after it

    @property
    def ends_sentence(self) -> bool:
        return self.gap >= PAUSE or self.text.endswith((".", "?", "!"))


class Transcript:
    """One run of talk, up to its next pause."""

    def __init__(self, recognizer: Recognizer, segmenter: Segmenter) -> None:
        self._recognizer, self._segmenter = recognizer, segmenter
        self.words: list[Spoken] = []  # from the segmenter's `start`. Each look writes them anew
        self.unfinished: list[Spoken] = []  # the part of their first sentence that was let go
        self.since_talk = math.inf  # frames between the last table talk and its start
        self.whole = True  # nothing has been let go yet

    def look(self, start: int, listening: Listening) -> bool:
        """False if the recognizer failed."""
        words = self._transcribe(start, self._segmenter.end, listening)
        self.words = words or []
        # Parakeet may follow one voice and leave another out, but hears that one by itself.
        for span in list(self._skipped(start)) if words else ():
            self.words += self._transcribe(*span, listening) or []
        self.words.sort(key=lambda word: word.start)
        return words is not None

    def before(self, index: int) -> list[Spoken]:
        """The words that lead straight up to one."""
        words = [*self.unfinished, *self.words[:index]]
        return words if words and self.words[index].start - words[-1].end < LATELY else []

    def place_to_move_on(self, start: int, latest: int) -> int:
        """Between phrases if possible, else between words."""
        latest = min(latest, self._segmenter.position - KEPT)
        phrases = [word.start for earlier, word in pairwise(self.words) if earlier.gap]
        start = max([start, *(place for place in phrases if place <= latest)])
        one_is_coming = any(latest < place <= latest + KEPT // 2 for place in phrases)
        if latest - start < KEPT * 2 // 3 or one_is_coming:
            return start
        return max(
            (word.start for word in self.words if start < word.start <= latest), default=latest
        )

    def let_go(self, until: int, ended: bool = False) -> list[list[Spoken]]:
        """The sentences that are over by then. No later look holds their sound."""
        sentences: list[list[Spoken]] = [self.unfinished]
        while self.words and self.words[0].start < until:
            sentences[-1].append(word := self.words.pop(0))
            if word.ends_sentence or len(sentences[-1]) == REMEMBERED:
                sentences.append([])
        if sentences[-1] and not sentences[-1][-1].gap:
            sentences[-1][-1].gap = sum(b - a for a, b in self._segmenter.gaps if b == until)
        self.unfinished, self.whole = [] if ended else sentences.pop(), False
        self._segmenter.start = min(until, self._segmenter.end - 1)
        return [sentence for sentence in sentences if sentence]

    def _transcribe(self, start: int, end: int, listening: Listening) -> list[Spoken] | None:
        segmenter = self._segmenter
        words = self._recognizer.transcribe(segmenter.cut(start, end).samples, listening)
        gaps = [gap for gap in segmenter.gaps if start <= gap[1] and gap[0] <= end]
        placed = _placed(words or (), segmenter.with_margins(start, end), gaps)
        for word in () if self._recognizer.verbatim else placed:
            word.text += "," * bool(word.gap)  # it writes no punctuation
        return None if words is None else placed

    def _skipped(self, start: int) -> Iterator[Span]:
        """Recent sound that has no word."""
        segmenter, gaps = self._segmenter, self._segmenter.gaps
        edges = [start, *(at for word in self.words for at in (word.start, word.end))]
        for first, last in zip(edges[::2], [*edges[1::2], segmenter.end], strict=True):
            quiet = sum(max(0, min(last, gap[1]) - max(first, gap[0])) for gap in gaps)
            if last - first - quiet >= SKIPPED and last > segmenter.position - LATELY:
                after_gap = (gap[1] for gap in gaps if gap[0] <= first + EARLY < gap[1] + TAIL)
                before_gap = (gap[0] for gap in gaps if gap[1] == last)
                span = next(after_gap, max(start, first - TAIL)), next(before_gap, last)
                yield from [span] if span[0] < span[1] else ()


def _placed(words: Sequence[Word], window: Span, gaps: Sequence[Span]) -> list[Spoken]:
    """Next to a gap, the gap says where a word starts or ends."""
    offset, limit = window
    said = [Spoken(text, offset + frames(a), offset + frames(b)) for text, a, b in words]
    for word, next_start in zip(said, [*(one.start for one in said[1:]), limit], strict=False):
        word.start = min(word.start, limit - 1)
        word.end = max(word.start + 1, min(word.end + TAIL, next_start + EARLY, limit))
    for gap, later in zip(gaps, [*gaps[1:], None], strict=False):
        first, last = gap
        following = _after_gap(said, first, last) if last < limit else None
        if following:
            following.start, following.end = last, max(following.end, last + 1)
        elif later and later[0] - first <= TAIL:
            continue  # it is the hold before a word's last consonant, as in "Felix"
        before = [word for word in said if word.start < first and word is not following]
        if before and not before[-1].gap:
            _end_at_gap(before[-1], gap, bool(following))
    for earlier, word in pairwise(said):
        word.start = max(word.start, earlier.start)
        word.end = max(word.end, word.start + 1)
    return said


def _end_at_gap(word: Spoken, gap: Span, another_follows: bool) -> None:
    first, last = gap
    reaches_it, runs_past_it = first <= word.end + TAIL // 2, word.end - TAIL > last
    if another_follows or (reaches_it and not runs_past_it):
        word.end, word.gap = first if reaches_it else word.end, last - first


def _after_gap(said: Sequence[Spoken], first: int, last: int) -> Spoken | None:
    """Of the words dated near a gap, one that begins a sentence or a clause, else the first."""
    marks = [".", *(word.text[-1] for word in said)]
    near = [
        (mark not in ".?!", mark.isalnum(), word.start < last - MARGIN, index)
        for index, (mark, word) in enumerate(zip(marks, said, strict=False))
        if first - EARLY <= word.start <= last + LATE
    ]
    return said[min(near)[-1]] if near else None
