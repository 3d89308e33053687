"""Commands, and things that are none, set into real conversation."""

import time
from collections import Counter
from collections.abc import Sequence

import numpy as np

from bench.conversation import TABLES, conversation
from bench.rig import Rig, report
from bench.sets import Clip, share
from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from gm.hearing.utterances import Utterance


def tables(rig: Rig) -> None:
    for table in TABLES:
        score(
            rig, table, [one for one in rig.clips if one.meant and one.listening.expect == "talk"]
        )


def answers(rig: Rig) -> None:
    score(rig, "lively", [one for one in rig.clips if one.meant and one.listening.expect != "talk"])


def near_misses(rig: Rig) -> None:
    score(rig, "lively", [clip for clip in rig.clips if not clip.meant])


def score(rig: Rig, table: str, clips: Sequence[Clip]) -> None:
    """Only what is heard where the clip is counts: at a vote, the talk has its own yes and no."""
    counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    waits = []
    for clip, talk in zip(clips, conversation(rig.speech, rig.lang, rig.tuning), strict=False):
        samples, start, end = talk.around(clip.samples, table)
        said, at = _first_meaning(rig, clip, samples, start, end)
        heard = said.verdict.heard if said else None
        command = heard and heard.command
        outcome = "right" if command == clip.meant else "wrong" if command else "missed"
        count = counts[clip.listening.expect == "talk"]
        count.update([outcome, "all", *["asked"] * bool(heard and not command)])
        waits += [at - end] if command and outcome == "right" else []
        if outcome != "right" or (heard and not command):
            print(f"  {clip.path.name} {clip.text!r} -> {heard or ''}")
    for in_free_talk, count in counts.items():
        if count:
            report(
                f"{table}, {'in free talk' if in_free_talk else 'at questions and in the mission'}",
                f"{share(count['right'], count['all'])} right, {count['wrong']} wrong, "
                f"{count['asked']} asked about",
            )
    if waits:
        median, most = np.percentile(waits, [50, 90]) * 1000
        report(f"{table}, understood after", f"median {median:.0f} ms, 9 in 10 by {most:.0f} ms")


def _first_meaning(rig: Rig, clip: Clip, samples, start, end) -> tuple[Utterance | None, float]:
    """With when it was heard: the time in the sound, plus the processor's for that frame."""
    pipeline = Pipeline(rig.recognizer)
    for count, frame in enumerate(frames_of(np.concatenate([samples, silence(1)])), 1):
        began, now = time.process_time(), count * FRAME / RATE
        said = pipeline.hear(Frame(frame, now), clip.listening)
        if said and said.verdict.heard.meaning:
            inside = said.start < end - 0.1 and said.end > start + 0.1
            if inside:
                return said, now + time.process_time() - began
    return None, 0
