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
from gm.language.intent import Intent
from gm.language.matching import Slack
from gm.language.tolerant.names import GUESSED
from gm.language.tolerant.new_names import as_written
from gm.language.tolerant.segments import CUES, Segment, cut
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import IDLE, Role, Template
from gm.language.tolerant.whole import whole_sentence

# Each wish after the first excuses this many unexplained words. With more, it is table talk.
MISSED_PER_WISH = 5
_MISSED = Intent("part_missed")


class WishList:
    def __init__(self, sentence: Sentence, listening: Listening, slack: Slack) -> None:
        self._sentence, self._listening, self._slack = sentence, listening, slack
        self._vocabulary, self._signing_up = sentence.vocabulary, listening.expect == "name"
        self._missed: set[int] = set()

    def intent(self) -> Intent | None:
        """None leaves the sentence to the other readings."""
        sentence, segments = self._sentence, self._cut()
        if sentence.asks and not sentence.is_request:
            return None
        cues = [one for one in segments if self._is_wish(one, segments)]
        if any(one.name not in YES_OR_NO for one in cues):
            clauses = list(self._clauses(segments, cues, with_wishes=True))
        else:
            clauses = [] if self._signing_up else list(self._clauses(segments, cues, False))
        wishes = [one for one in clauses if one.name not in YES_OR_NO]
        vetoed = any(one.role is Role.VETO and one.start in self._missed for one in segments)
        if (
            not wishes
            or (vetoed and not wishes[1:])
            or len(self._missed) > MISSED_PER_WISH * (len(wishes) - 1)
        ):
            return None
        clauses = [one for one, _ in groupby(clauses)] + [_MISSED] * bool(self._missed)
        steps = [{"intent": one.name, "slots": one.slots} for one in clauses]
        return Intent("sequence", {"steps": steps}) if clauses[1:] else clauses[0]

    def _cut(self) -> list[Segment]:
        vocabulary, book = self._vocabulary, self._sentence.book
        answers = [name for name in YES_OR_NO if name in self._listening.grammar.answers]
        wanted = [*book.intents("chained"), *answers]
        templates = [one for role in CUES for one in vocabulary.templates(role, wanted)]
        templates += vocabulary.templates(Role.AROUND, ["sequence"])
        templates += [Template(node, Role.FILLER) for node in vocabulary.links.values()]
        templates += [
            one for one in vocabulary.general if one.role in (*IDLE, Role.VETO, Role.NEGATION)
        ]
        return cut(self._sentence.lattice, templates, ())

    def _is_wish(self, segment: Segment, segments: Sequence[Segment]) -> bool:
        before = [one for one in segments if one.end <= segment.start]
        if not segment.is_cue or segment.cost >= GUESSED:  # Norman is no slip for "normal"
            return False
        if segment.name in YES_OR_NO:  # it answers the question if it comes first
            return all(one.role in IDLE for one in before)
        if segment.role is Role.THEN:
            return any(one.is_cue for one in before)
        if segment.role is Role.BARE and self._signing_up:  # "the first one is Ann" names no game
            main = self._sentence.topic_words(segment.words)
            everyday = any(fold(self._sentence.words[at]) in self._vocabulary.known for at in main)
            return len(main) > 1 or (len(segments) == 1 and not everyday)
        return True

    def _clauses(
        self, segments: Sequence[Segment], cues: Sequence[Segment], with_wishes: bool
    ) -> Iterator[Intent]:
        denied = False
        for is_cue, group in groupby(segments, cues.__contains__):
            run = list(group)
            if is_cue:
                yield from map(self._filled, run[denied:])  # "not three rounds, two rounds"
                continue
            denied = run[-1].role is Role.NEGATION and run[-1].end not in self._sentence.pauses
            rest = run[: len(run) - denied]
            idle = {at for one in rest if one.role in (*IDLE, Role.AROUND) for at in one.words}
            words = [at for one in rest for at in one.words]
            main = self._sentence.topic_words(set(words) - idle)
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

    def _stretches(self, words: Sequence[int], main: set[int]) -> list[range]:
        """Longest first. Each has all the main words, or else is made of whole clauses."""
        edges = [*words, words[-1] + 1] if words else []
        breaks = {*edges[:1], *self._sentence.pauses, *edges[-1:]}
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
