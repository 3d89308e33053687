"""Commands with a silence before their last word, made from the sets' own clips."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bench.accuracy import score
from bench.overlap import trimmed
from bench.rig import Rig
from bench.sets import Clip
from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.games.agent_trouble.commands import Accuse
from tests.helpers.speech import clip as test_clip

BEGINNING = {"en": "Nicolas: I accuse", "fr": "Nicolas: J'accuse"}


def pauses(rig: Rig) -> None:
    for seconds in (0.5, 1, 2):
        score(rig, f"an accusation with {seconds} s before the name", _paused(rig, seconds))


def _paused(rig: Rig, seconds: float) -> Iterator[Clip]:
    beginning = trimmed(test_clip(BEGINNING[rig.lang], rig.lang))
    for clip in rig.clips:
        name = clip.meant.slots.get("player") if clip.meant else None
        if name == clip.text.rstrip("."):
            players = [term.name for term in clip.listening.terms if term.kind == "player"]
            yield replace(
                clip,
                listening=listening_for("talk", rig.lang, players),
                meant=Accuse(accused=name),
                altered=np.concatenate(
                    [silence(0.5), beginning, silence(seconds), trimmed(clip.samples)]
                ),
            )
