"""A sentence of the set-up, which may give a game, names and settings in any order.

The phrases that it knows are found first. Each gap between them is then a list of names, a change
at the table, or only the small words that join clauses.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from gm.core.names import fold
from gm.language import signup
from gm.language.corrections import YES_OR_NO
from gm.language.grammar import Listening
from gm.language.intent import Intent, in_a_row
from gm.language.matching import Slack
from gm.language.tolerant.names import GUESSED
from gm.language.tolerant.new_names import as_written
from gm.language.tolerant.segments import CUES, Segment, cut
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.templates import Node
from gm.language.tolerant.vocabulary import IDLE, Link, Role
from gm.language.tolerant.whole import whole_sentence

# Each wish after the first excuses this many unexplained words. With more, it is table talk.
MISSED_PER_WISH = 5
_MISSED = Intent("part_missed")


class WishList:
    def __init__(self, sentence: Sentence, listening: Listening, slack: Slack) -> None:
        self._sentence, self._listening, self._slack = sentence, listening, slack
        self._vocabulary, self._signing_up = sentence.vocabulary, listening.expect == "name"
        self._idle = self._in_role(*IDLE, Role.AROUND) | self._covered(
            *self._vocabulary.links.values()
        )
        self._missed: set[int] = set()

    def intent(self) -> Intent | None:
        """None leaves the sentence to the other readings."""
        sentence, segments = self._sentence, self._cut()
        if sentence.asks and not sentence.is_request:
            return None
        cues = [one for one in segments if self._is_wish(one, segments)]
        with_wishes = any(one.name not in YES_OR_NO for one in cues)
        if self._signing_up and not with_wishes:
            return None
        clauses = list(self._clauses(segments, cues, with_wishes))
        wishes = [one for one in clauses if one.name not in YES_OR_NO]
        # "Same again, but…" must not pass for "same again".
        excused = len(wishes) - 1 or bool(self._missed and self._has_exception(cues))
        vetoed = not wishes[1:] and self._missed & self._in_role(Role.VETO)
        if not wishes or vetoed or len(self._missed) > MISSED_PER_WISH * excused:
            return None
        return in_a_row([one for one, _ in groupby(clauses)] + [_MISSED] * bool(self._missed))

    def _cut(self) -> list[Segment]:
        """The wishes come first, or "no wait, five minutes" would only be a no."""
        lattice, wanted = self._sentence.lattice, self._sentence.book.intents("chained")
        templates = [one for role in CUES for one in self._vocabulary.templates(role, wanted)]
        segments = cut(lattice, templates, ())
        limit = next((one.start for one in segments if one.is_cue), len(self._sentence.words))
        if answer := max(self._answers(limit), key=lambda one: one.end, default=None):
            return [answer, *segments[answer.end :]]
        return segments

    def _answers(self, limit: int) -> Iterator[Segment]:
        """A yes or a no that opens the sentence answers the question, but "no wait" does not."""
        wanted = [name for name in YES_OR_NO if name in self._listening.grammar.answers]
        corrections = self._covered(self._vocabulary.links[Link.CORRECTION])
        for template in self._vocabulary.templates(Role.SAY, wanted):
            for start, match in self._sentence.lattice.matches(template.node):
                opens = self._idle.issuperset(range(start)) and start + 1 not in corrections
                if opens and match.end <= limit and not match.cost:
                    yield Segment(0, match.end, Role.SAY, intent=template.intent)

    def _in_role(self, *roles: Role) -> set[int]:
        templates = [*self._vocabulary.general, *self._vocabulary.phrases["sequence"]]
        return self._covered(*(one.node for one in templates if one.role in roles))

    def _covered(self, *nodes: Node) -> set[int]:
        """The positions of the words that any of those templates takes in."""
        found = (pair for node in nodes for pair in self._sentence.lattice.matches(node))
        return {at for start, match in found if not match.cost for at in range(start, match.end)}

    def _has_exception(self, cues: Sequence[Segment]) -> bool:
        buts = self._sentence.lattice.matches(self._vocabulary.links[Link.PIVOT])
        return any(one.end == start for start, _ in buts for one in cues)

    def _is_wish(self, segment: Segment, segments: Sequence[Segment]) -> bool:
        if not segment.is_cue or segment.cost >= GUESSED:  # Norman is no slip for "normal"
            return False
        if segment.role is Role.THEN:
            return any(one.is_cue for one in segments[: segments.index(segment)])
        if segment.role is Role.BARE and self._signing_up:  # "the first one is Ann" names no game
            main = self._sentence.topic_words(segment.words)
            everyday = any(fold(self._sentence.words[at]) in self._vocabulary.known for at in main)
            return len(main) > 1 or (len(segments) == 1 and not everyday)
        return True

    def _clauses(
        self, segments: Sequence[Segment], cues: Sequence[Segment], with_wishes: bool
    ) -> Iterator[Intent]:
        denied, negations = False, self._in_role(Role.NEGATION)
        for is_cue, group in groupby(segments, cues.__contains__):
            run = list(group)
            if is_cue:
                yield from map(self._filled, run[denied:])  # "not three rounds, two rounds"
                continue
            words = range(run[0].start, run[-1].end)
            denied = words[-1] in negations and words.stop not in self._sentence.pauses
            main = self._sentence.topic_words(set(words[: len(words) - denied]) - self._idle)
            for span in self._stretches(words, main):
                if people := self._people(span, with_wishes):
                    yield people
                    main -= set(span)
                    break
            self._missed |= main

    def _filled(self, cue: Segment) -> Intent:
        """In "with Ann and Bob, Ann starts", Ann is not yet a player whom the grammar knows."""
        assert cue.intent
        if cue.name != "set_first" or any(cue.values):
            return cue.intent
        at = min(self._sentence.topic_words(cue.words))
        return Intent(cue.name, {"player": as_written(self._sentence, range(at, at + 1))})

    def _stretches(self, words: range, main: set[int]) -> list[range]:
        """Longest first. Each has all the main words, or else is made of whole clauses."""
        edges = [*words, words.stop]
        breaks = {words.start, *self._sentence.pauses, words.stop}
        spans = (range(*pair) for pair in combinations(edges, 2))
        found = (one for one in spans if main.issubset(one) or {one.start, one.stop} <= breaks)
        return sorted(found, key=len, reverse=True)

    def _people(self, span: range, with_wishes: bool) -> Intent | None:
        text = as_written(self._sentence, span)
        said = signup.names_in(text, self._listening.lang)
        if said and self._is_meant(said, span, text, with_wishes):
            return said
        if not with_wishes or not self._sentence.topic_words(span):
            return None
        part = Sentence(text, self._listening, self._slack)
        return whole_sentence(part, Role.INTRODUCTION, self._sentence.book.intents("chained"))

    def _is_meant(self, said: Intent, span: range, text: str, with_wishes: bool) -> bool:
        """Any word could be a name, so something has to show that these are."""
        if said.name not in ("name", "names") or said.slots.get("replaces"):
            return True
        names = said.slots.get("names") or [said.slots["name"]]
        if not with_wishes and not all(name in text for name in names):  # it has no capital
            return False
        signs = self._vocabulary.templates(Role.ABOUT, ["names"])
        found = (at for one in signs for at, _ in self._sentence.lattice.matches(one.node))
        return said.name == "names" or any(at in span for at in found)
