"""Hearing names, with the real recognizers."""

from dataclasses import replace

import numpy as np
import pytest

from gm.audio.sound import Frame, silence
from gm.catalog.samples import listening_for
from gm.core.commands import Name
from gm.core.game import Term
from gm.evening.commands import Letters
from gm.games.agent_trouble.commands import Accuse
from gm.hearing.clips import frames_of, hear_clip
from gm.hearing.names import trouble_with
from gm.hearing.pipeline import Pipeline
from tests.helpers.listening import both, english, hear
from tests.helpers.speech import clip


@english
@pytest.mark.parametrize(
    ("line", "name", "pronounce"),
    [
        ("Céline: I accuse Niamh.", "Niamh", {}),
        ("Simon: I accuse Joaquin.", "Joaquin", {}),
        ("Simon: I accuse Xqzvbrkt.", "Xqzvbrkt", {"xqzvbrkt": "Oscar"}),
    ],
)
def test_a_name_is_heard_as_it_is_pronounced(engine, lang, line, name, pronounce):
    heard = hear(engine, lang, line, players=[name, "Simon", "Kwame"], pronounce=pronounce)
    assert heard == Accuse(accused=name)
    assert trouble_with(name, lang, pronounce, engine) is None


@english
def test_a_name_that_may_not_be_heard_is_warned_of(engine, lang):
    assert "cannot hear" in trouble_with("Xqzvbrkt", lang, {}, engine)
    assert "pronounce" in trouble_with("Caoilfhionn", lang, {}, engine)


@english
def test_a_name_is_learned_from_its_owner(engine, lang):
    """However it is then spelled, it is known by what the recognizer made of it."""
    name, accusation = clip("Céline: My name is Niamh."), clip("Céline: I accuse Niamh.")
    pipeline, listening = Pipeline(engine), listening_for("name", lang, ())
    frames = frames_of(np.concatenate([silence(0.5), name, silence(1)]))
    heard = (pipeline.hear(Frame(one, index / 50), listening) for index, one in enumerate(frames))
    [said] = (utterance.verdict for utterance in heard if utterance)
    aliases = (said.heard.command.name, *said.spellings)
    terms = Term("player", "Qzz", "Qzz", aliases), Term("player", "Simon", "Simon")
    talk = replace(listening_for("talk", lang, ()), terms=terms)
    assert hear_clip(Pipeline(engine), accusation, talk).command.slots == {"accused": "Qzz"}


@english
def test_a_name_that_vosk_lacks_is_heard_through_a_stand_in(engine, lang):
    heard = hear(engine, lang, "Céline: I accuse Maylis.", players=["Maëlys", "Simon", "Kwame"])
    assert heard == Accuse(accused="Maëlys")
    assert not engine.can_hear("Xqzvbrkt")


@english
def test_a_name_is_spelled(engine, lang):
    heard = hear(engine, lang, "Céline: Mike, alpha, echo, lima.", expect="letters")
    assert heard == Letters(letters="mael")


@both
def test_sign_up_takes_any_name(engine, lang):
    line = {"en": "Simon: My name is Simon.", "fr": "Simon: Je m'appelle Simon."}[lang]
    assert hear(engine, lang, line, expect="name") == Name(name="Simon")
