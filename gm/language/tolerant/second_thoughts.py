"""Drops what the speaker took back within the sentence: "Simon, no wait, Nicolas"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gm.language.corrections import amended
from gm.language.tolerant.segments import Segment
from gm.language.tolerant.vocabulary import Link, Role


def corrected(
    segments: Sequence[Segment], answers: Collection[str], chained: Collection[str]
) -> list[Segment]:
    """Of several `chained` actions, a correction replaces only the last."""
    kept: list[Segment] = []
    for segment in segments:
        cues = [i for i, one in enumerate(kept) if one.is_cue]
        last = kept[cues[-1]] if cues else None
        meant = last and last.intent and segment.intent and amended(last.intent, segment.intent)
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
            start = cues[-1] if segment.name in chained else cues[0]
            # After a lone "no", it is still the answer before this sentence that is corrected.
            link = segment.link if last.name == "no" and len(last.words) == 1 else None
            kept[start:] = [replace(segment, role=role, link=link)]
        else:
            kept.append(segment)
    return kept
