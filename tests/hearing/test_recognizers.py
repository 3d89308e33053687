"""Loading and running the recognizers."""

import os
import signal
import weakref
from contextlib import closing

import pytest

from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.cli import engines
from gm.core.commands import No
from gm.hearing import models, worker
from gm.hearing.engines import vosk
from gm.hearing.engines.whisper import Whisper
from gm.hearing.engines.whisper_convert import convert
from tests.helpers import tiny_models
from tests.helpers.listening import english, hear
from tests.helpers.process import children
from tests.helpers.speech import clip
from tests.supplies import VOSK_EN


def test_vosk_loads_from_a_folder_with_an_accent(tmp_path):
    (tmp_path / "Céline").symlink_to(VOSK_EN)
    assert engines.load_recognizer("en", "vosk", tmp_path / "Céline").knows("spy")


def test_a_whisper_model_with_128_mel_bands_loads_and_runs(tmp_path):
    convert(tiny_models.whisper(tmp_path / "source", mels=128), tmp_path / "converted")
    found = Whisper(tmp_path / "converted", "en").skim(
        clip("Simon: Yes."), listening_for("talk", "en", ())
    )
    assert found.best("free").score < 0


def test_whisper_hears_a_command_that_it_writes_over_and_over():
    with closing(engines.load_recognizer("en", "whisper")) as whisper:
        assert hear(whisper, "en", "Etienne: I accuse Céline.").slots == {"accused": "Céline"}


def test_a_recognizer_that_hangs_is_replaced(monkeypatch, capsys):
    before = set(children(os.getpid(), "hearing.worker"))
    with closing(engines.load_recognizer("fr", "whisper")) as whisper:
        [process] = set(children(os.getpid(), "hearing.worker")) - before
        os.kill(process, signal.SIGSTOP)
        with monkeypatch.context() as impatient:
            impatient.setattr(worker, "TIMEOUT_SECONDS", 0.2)
            assert not whisper.recognize(silence(1), listening_for("yes_no", "fr", ())).hypotheses
        assert "whisper stopped answering" in capsys.readouterr().err
        assert hear(whisper, "fr", "Céline: Non.", expect="yes_no") == No()


def test_french_vosk():
    if not models.installed("vosk-fr"):
        pytest.skip("the hub refuses the French Vosk model")
    assert engines.passes_self_test(engines.load_recognizer("fr", "vosk"), "fr")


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
