"""A sure command ends sooner than other utterances, where that can do no harm."""

from dataclasses import replace

import numpy as np
import pytest

from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.catalog.samples import listening_for
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from tests.helpers.listening import english
from tests.helpers.speech import clip


@english
@pytest.mark.parametrize(
    ("line", "expect", "final", "seconds"),
    [
        ("Simon: Yes.", "yes_no", False, 0.2),
        ("Nicolas: It's Nicolas.", "player", False, 0.14),
        ("Simon: Yes.", "yes_no", True, 0.38),
        ("Céline: No.", "yes_no", False, 0.38),
        ("Simon: Simon.", "player", False, 0.38),
        ("Nicolas: I accuse Simon.", "talk", False, 0.14),
    ],
)
def test_the_wait_for_silence(engine, lang, line, expect, final, seconds):
    listening = replace(listening_for(expect, lang, ["Simon", "Nicolas", "Céline"]), final=final)
    pipeline = Pipeline(engine)
    for index, samples in enumerate(
        frames_of(np.concatenate([silence(1), clip(line), silence(1)]))
    ):
        now = index * FRAME / RATE
        if utterance := pipeline.hear(Frame(samples, now), listening):
            break
    assert utterance.verdict.heard.command
    assert now - utterance.end == pytest.approx(seconds)
