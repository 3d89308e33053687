"""Drops what the speaker took back within the sentence: "Simon, no wait, Nicolas"."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile

from gm.language.corrections import YES_OR_NO, amended
from gm.language.phrasebook import Phrasebook
from gm.language.tolerant.names import HOMOPHONE
from gm.language.tolerant.segments import Segment
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import IDLE, Link, Role


def linked(
    sentence: Sentence, segments: Sequence[Segment], answers: Collection[str]
) -> list[Segment]:
    """Joins each cue to the "no wait", "I meant" or "but" before it."""
    markers = [
        (start, match.end, link)
        for link, node in sentence.vocabulary.links.items()
        for start, match in sentence.lattice.matches(node)
        if match.cost < HOMOPHONE
    ]
    kept: list[Segment] = []
    for segment in segments:
        while segment.is_cue:
            is_answer = segment.name in answers  # only an answer may follow them after fillers
            idle = takewhile(lambda one: one.role in (*IDLE, Role.AROUND), reversed(kept))
            reach = {segment.start, *(one.start for one in idle if is_answer)}
            # "No" before a name corrects it. Before "of course" it is the answer itself.
            said = {(one.start, one.end) for one in kept if one.name in YES_OR_NO and one.is_cue}
            may_pivot = is_answer and (segment.values or segment.role is not Role.BARE)
            found = [
                (start, link)
                for start, end, link in markers
                if end in reach
                and (link is not Link.PIVOT or may_pivot)
                and not _goes_on(sentence, start, segment)
                and ("yes" not in answers or (start, end) not in said)
            ]
            if not found:
                break
            start, link = min(found, key=lambda one: (one[0], one[1] is not Link.AMENDMENT))
            kept = [one for one in kept if one.start < start]
            stronger = segment.link if segment.link is Link.AMENDMENT else link
            segment = replace(segment, start=start, link=stronger)
        kept.append(segment)
    return kept


def _goes_on(sentence: Sentence, marker: int, cue: Segment) -> bool:
    """In "I go there and wait, then I pass", "wait" takes nothing back."""
    around = (sentence.words[cue.start], *sentence.words[max(marker - 2, 0) : marker])
    return cue.name in sentence.book.chained and any(one in sentence.book.joiners for one in around)


def corrected(
    segments: Sequence[Segment], answers: Collection[str], book: Phrasebook
) -> list[Segment]:
    """Of several `chained` actions, a correction replaces only the last."""
    kept: list[Segment] = []
    for segment in segments:
        cues = [i for i, one in enumerate(kept) if one.is_cue]
        last = kept[cues[-1]] if cues else None
        earlier = last.intent if last else None
        meant = earlier and segment.intent and amended(earlier, segment.intent, book)
        only_a_name = segment.role is Role.BARE and segment.name not in answers
        if segment.link is Link.PIVOT:
            kept = [segment]
        elif not segment.link:
            kept.append(segment)
        elif last and meant and only_a_name:  # the command stands, with the new name in it
            kept[cues[-1] :] = [replace(last, intent=meant)]
        elif only_a_name and segment.link is Link.CORRECTION:
            continue  # "sorry, Simon" is an apology
        elif last:
            role = last.role if segment.role is Role.THEN else segment.role
            start = cues[-1] if segment.name in book.chained else cues[0]
            # After a lone "no", it is still the answer before this sentence that is corrected.
            link = segment.link if last.name == "no" and len(last.words) == 1 else None
            kept[start:] = [replace(segment, role=role, link=link)]
        else:
            kept.append(segment)
    return kept
