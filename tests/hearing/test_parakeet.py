"""Parakeet's conversion and decoding on a tiny random model, and when it is chosen."""

import math
import os
import pty
import sys
from argparse import Namespace
from contextlib import closing

import numpy as np
import pytest
from safetensors.numpy import load_file

from gm.cli import large_model
from gm.cli.options import Options
from gm.core.names import fold
from gm.errors import UsageError, VoiceError
from gm.hearing.engines import parakeet_search
from gm.hearing.engines.parakeet_convert import convert
from gm.hearing.engines.parakeet_model import ParakeetModel
from gm.hearing.engines.parakeet_search import likelihoods
from gm.models import engine_choice, store
from tests.helpers import tiny_models
from tests.helpers.process import events_of, named, run
from tests.helpers.speech import PARAKEET_FLAGS, clip, clip_path
from tests.supplies import VOSK_EN


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tiny_models.parakeet(tmp_path / "source")


@pytest.fixture
def model(source, tmp_path):
    convert(source, tmp_path / "converted")
    return ParakeetModel(tmp_path / "converted")


def test_the_predictor_and_the_joint_compute_what_the_weights_say(source, model):
    w = load_file(source / "model.safetensors")
    gates = w["decoder.lstm.weight_ih_l0"] @ w["decoder.embedding.weight"][3]
    gates += w["decoder.lstm.bias_ih_l0"] + w["decoder.lstm.bias_hh_l0"]
    enter, _, _, leave = np.split(1 / (1 + np.exp(-gates)), 4)
    hidden = leave * np.tanh(enter * np.tanh(np.split(gates, 4)[2]))
    expected = w["decoder.decoder_projector.weight"] @ hidden + w["decoder.decoder_projector.bias"]
    prediction, _ = model.predict([3], np.zeros((1, model.state_size), np.float32))
    assert prediction[0] == pytest.approx(expected, abs=0.01)

    odds = np.exp(w["joint.head.weight"] @ np.maximum(expected, 0) + w["joint.head.bias"])
    tokens, durations = model.join(prediction)
    assert tokens[0] == pytest.approx(odds[:-3] / odds[:-3].sum(), abs=0.01)
    assert durations[0] == pytest.approx(odds[-3:] / odds[-3:].sum(), abs=0.01)


def test_the_encoder_gives_a_frame_each_80_ms_and_attends_to_what_came_before(model):
    features = model.features(clip("Simon: Yes.")[:12_800])
    alone = model.encode(features)
    following = model.encode(features, after=alone)
    assert alone.frames.shape == following.frames.shape == (10, tiny_models.HIDDEN)
    assert np.isfinite(following.frames).all() and not np.allclose(alone.frames, following.frames)


def test_a_likelihood_is_the_sum_over_every_way_to_say_it(model, monkeypatch):
    frames = model.encode(model.features(clip("Simon: Yes.")[:3840])).frames
    pieces = ["" if piece == "<unk>" else fold(piece) for piece in model.pieces]

    def every_way(frame, rest, prediction, state, tokens_left):
        if frame >= len(frames):
            return float(not rest)
        (tokens,), (durations,) = model.join(frames[frame] + prediction)
        total = sum(
            tokens[model.blank]
            * share
            * every_way(frame + max(1, step), rest, prediction, state, tokens_left)
            for step, share in enumerate(durations)
        )
        for token, piece in enumerate(pieces):
            if rest.startswith(piece) and tokens_left:
                after = model.predict([token], state)
                for step, share in enumerate(durations):
                    later = every_way(frame + step, rest[len(piece) :], *after, tokens_left - 1)
                    total += tokens[token] * share * later
        return total

    monkeypatch.setattr(parakeet_search, "BEAM", 64)
    found = likelihoods(model, frames, ["no", "yes"])
    start = model.predict([model.blank], np.zeros((1, model.state_size), np.float32))
    for word in ("no", "yes"):
        assert found[word] == pytest.approx(math.log(every_way(0, word, *start, 4)), abs=0.15)


def test_published_weights_are_converted_and_run_with_no_other_model(source):
    file = clip_path("Simon: Yes.", "en")
    result = run("hear", "--lang", "en", "--model", source, "--json", "--explain", file)
    assert [event["engine"] for event in events_of(result)] == ["parakeet"], result.stderr
    assert "  free " in result.stderr


def test_a_conversion_that_fails_leaves_nothing(source):
    weights = source / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(UsageError, match="cannot read the Parakeet model"):
        engine_choice.load_recognizer("en", None, source)
    assert not [path for path in store.folder_of("").iterdir() if path.suffix != ".lock"]


def test_once_installed_it_is_used_unless_another_is_named(source):
    store.install(engine_choice.PARAKEET, lambda target: convert(source, target))
    recognizer, why = engine_choice.choose_recognizer("fr", None, None)
    recognizer.close()
    assert (recognizer.name, why) == ("parakeet", "it is installed, and hears best")
    assert engine_choice.load_recognizer("en", None, VOSK_EN).name == "vosk"


@pytest.fixture
def french_vosk_fails(source, monkeypatch):
    """The English model is no good for French. The small model stands in for the download."""
    monkeypatch.setattr(store, "lack_of_room", lambda name: None)
    monkeypatch.setattr(
        store, "fetch", lambda name, *_: store.install(name, lambda to: convert(source, to))
    )
    return lambda wanted=None: engine_choice.load_recognizer("fr", wanted, VOSK_EN)


def test_it_takes_over_unless_vosk_was_asked_for(french_vosk_fails, capsys):
    with closing(french_vosk_fails()) as recognizer:
        assert recognizer.name == "parakeet"
    assert "Parakeet instead of Vosk" in capsys.readouterr().err
    with pytest.raises(VoiceError, match="lacks words"):
        french_vosk_fails("vosk")


def test_a_small_machine_keeps_vosk_and_is_told(french_vosk_fails, monkeypatch, capsys):
    monkeypatch.setattr(engine_choice, "LEAST_MEMORY", 1e15)
    assert french_vosk_fails().name == "vosk"
    assert "Parakeet cannot take over: it needs 4 GB" in capsys.readouterr().err
    assert not store.installed(engine_choice.PARAKEET)


@pytest.mark.parametrize("saved", ["engine: Whisper", "engine: whisper\nmodel: old", "model: old"])
def test_settings_that_name_whisper_still_open(configure, tmp_path, capsys, saved):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/config.json").write_text('{"model_type": "whisper"}')
    configure("settings.yaml", f"{saved}\nwake: always\n")
    options = Options.gather(Namespace())
    assert (options.engine, options.model, options.wake) == (None, None, "always")
    [line] = capsys.readouterr().err.splitlines()
    assert "Whisper, which was removed: using Parakeet if installed, else Vosk" in line


def test_the_flag_for_whisper_names_its_successor():
    result = run("hear", "--engine", "whisper", "clip.wav")
    assert result.returncode == 2 and "Whisper was removed: use parakeet" in result.stderr


@pytest.fixture
def terminal(source, monkeypatch):
    """Starts the offer in a real terminal, types a line, and returns what is shown."""
    monkeypatch.setattr(engine_choice, "LEAST_MEMORY", 0)
    monkeypatch.setattr(store, "lack_of_room", lambda name: None)
    monkeypatch.setattr(large_model.keyboard, "at_keyboard", lambda: sys.stdin.isatty())
    # The small model stands in for the download.
    monkeypatch.setattr(
        store, "fetch", lambda name, *_: store.install(name, lambda to: convert(source, to))
    )

    def offer(options, typed=""):
        keys, device = pty.openpty()
        os.write(keys, f"{typed}\n".encode())
        with (
            os.fdopen(device) as stdin,
            os.fdopen(os.dup(device), "w") as stdout,
            monkeypatch.context() as on,
        ):
            on.setattr(sys, "stdin", stdin)
            on.setattr(sys, "stdout", stdout)
            large_model.offer(options)
            print("END", flush=True)
            shown = b""
            while b"END" not in shown:
                shown += os.read(keys, 1000)
        os.close(keys)
        return shown.decode()

    return offer


def test_it_is_offered_once_and_fetched_only_on_a_yes(terminal):
    shown = terminal(Options("en"))
    assert "(2.5 GB)? [y/N]" in shown and "gm models --large" in shown
    assert "GB" not in terminal(Options("fr"), "oui")
    assert not store.installed(engine_choice.PARAKEET)


def test_a_yes_fetches_it(terminal):
    assert "gm models" not in terminal(Options("fr"), "Oui")
    assert store.installed(engine_choice.PARAKEET)


def test_a_download_that_was_interrupted_is_offered_again(terminal, monkeypatch):
    def ctrl_c(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(store, "fetch", ctrl_c)
        terminal(Options("en"), "y")
    assert "(2.5 GB)? [y/N]" in terminal(Options("en"), "y")


def test_no_program_service_or_small_machine_is_asked(terminal, monkeypatch, capsys):
    large_model.offer(Options("en"))  # with no terminal
    assert not capsys.readouterr().out
    for options in ({"json": True}, {"unattended": True}, {"engine": "vosk"}):
        assert "GB" not in terminal(Options("en", **options), "y")
    monkeypatch.setattr(engine_choice, "LEAST_MEMORY", 1e15)
    assert "GB" not in terminal(Options("en"), "y")


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_real_model_plays_the_demo(lang):
    flags = ("--lang", lang, "--voice", "system", "--wav", "demo.wav", "--json")
    events = events_of(run("demo", *PARAKEET_FLAGS, *flags))
    assert events[-1]["winners"] == ["Simon"]
    assert {event["engine"] for event in named(events, "heard")} == {"parakeet"}
