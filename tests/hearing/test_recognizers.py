"""Loading and running the recognizers."""

import os
import signal
import weakref
from contextlib import closing

import pytest

from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.core.commands import No
from gm.hearing import worker
from gm.hearing.engines import vosk
from gm.models import engine_choice, store
from tests.helpers.listening import english, hear
from tests.helpers.process import children
from tests.supplies import PARAKEET, VOSK_EN


def test_vosk_loads_from_a_folder_with_an_accent(tmp_path):
    (tmp_path / "Céline").symlink_to(VOSK_EN)
    assert engine_choice.load_recognizer("en", "vosk", tmp_path / "Céline").knows("spy")


def test_a_recognizer_that_hangs_is_replaced(monkeypatch, capsys):
    before = set(children(os.getpid(), "hearing.worker"))
    with closing(engine_choice.load_recognizer("fr", "parakeet", PARAKEET)) as parakeet:
        [process] = set(children(os.getpid(), "hearing.worker")) - before
        os.kill(process, signal.SIGSTOP)
        with monkeypatch.context() as impatient:
            impatient.setattr(worker, "TIMEOUT_SECONDS", 0.2)
            assert not parakeet.recognize(silence(1), listening_for("yes_no", "fr", ())).hypotheses
        assert "parakeet stopped answering" in capsys.readouterr().err
        assert hear(parakeet, "fr", "Céline: Non.", expect="yes_no") == No()


def test_french_vosk():
    if not store.installed("vosk-fr"):
        pytest.skip("the hub refuses the French Vosk model")
    assert engine_choice.passes_self_test(engine_choice.load_recognizer("fr", "vosk"), "fr")


@english
def test_a_whole_vocabulary_recognizer_is_not_kept_for_long(engine, lang, monkeypatch):
    """Each keeps all that it has ever explored."""
    name = "Simon: My name is Simon."
    assert hear(engine, lang, name, expect="name")
    first = weakref.ref(engine._free)
    monkeypatch.setattr(vosk, "FREE_LIFETIME", 2)
    for _ in range(3):
        assert hear(engine, lang, name, expect="name")
    assert first() is None
