"""Kokoro and Piper, for real, and how one is chosen."""

import os
import threading
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import soundfile

from gm.audio.sound import RATE, VOICE_RATE, read_sound, resample
from gm.cli.options import Options
from gm.errors import VoiceError
from gm.models import downloads, voice_choice
from gm.models.voice_choice import choose_voice, open_voice
from gm.screens.phones.earphone import Earphone
from gm.settings import Memory, Preferences
from gm.speaking import cache
from gm.speaking.natural_voice import Piper
from gm.speaking.script import for_espeak, phrases
from gm.speaking.stretch import faster
from gm.speaking.synthesizer import Synthesizer
from tests.helpers.listening import both, hear
from tests.helpers.process import children, run
from tests.supplies import KOKORO

needs_kokoro = pytest.mark.skipif(not (KOKORO / "voices").exists(), reason="it comes by npm")
ACCUSATION = {"en": "I accuse Simon.", "fr": "J'accuse Simon."}


def accused(engine, lang, sound):
    said = hear(engine, lang, sound)
    return said and said.key == "accuse" and said.slots["accused"]


@needs_kokoro
@both
def test_kokoro_is_understood_with_no_espeak_on_the_system(engine, lang, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    flags = "--lang", lang, "--voice-model", KOKORO, "--wav", "said.wav"
    result = run("say", *flags, ACCUSATION[lang])
    assert (result.returncode, result.stderr) == (0, "")
    assert accused(engine, lang, read_sound(tmp_path / "said.wav")) == "Simon"


@pytest.mark.parametrize("lang", ["en"])
def test_piper_is_understood_and_outlives_a_text_with_nothing_to_say(engine, lang):
    voice = open_voice(Options(lang, voice="piper"))
    assert not len(voice.speech("»", 1))
    # Piper draws each take at random, and Vosk misses about one in sixty.
    takes = [resample(voice.secret(ACCUSATION[lang], 1), VOICE_RATE, RATE) for _ in range(7)]
    voice.close()
    assert voice.name == "Piper, en_US-ljspeech-medium"
    assert [accused(engine, lang, take) for take in takes].count("Simon") >= 4


@needs_kokoro
def test_only_public_phrases_are_kept_and_a_needed_one_overtakes(tmp_path, monkeypatch):
    monkeypatch.setattr("gm.speaking.synthesizer.cache_folder", lambda: tmp_path)
    voice = open_voice(Options("en", voice_model=KOKORO))
    usual = voice.secret("You are the spy.", 1)
    voice.foresee(["Nobody may ever need " + "this very long sentence " * 7], 1)
    threading.Event().wait(0.2)
    fast = voice.speech("You are the spy.", 3)
    voice.close()
    assert len(fast) == pytest.approx(len(usual) / 3, rel=0.05)
    [kept] = (tmp_path / "speech").iterdir()
    assert soundfile.info(kept).frames == len(usual)

    later = Synthesizer("en", voice.natural)
    later.close()  # so it can render nothing
    assert np.allclose(later.speech("You are the spy.", 1), usual, atol=1e-3)


@needs_kokoro
def test_a_phone_uses_the_tables_voice_and_gives_way_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr("gm.speaking.synthesizer.cache_folder", lambda: tmp_path)
    voice = open_voice(Options("en", voice_model=KOKORO))
    voice.load()
    workers = children(os.getpid(), "speaking.worker")
    with closing(voice), ThreadPoolExecutor() as phone:
        earphone = Earphone(Preferences(voice=voice))
        card = phone.submit(earphone.wav, "Your role is " + "very " * 12 + "long.", "en", True)
        threading.Event().wait(0.2)
        voice.speech("Yes.", 1)
        assert not card.done()
        assert len(card.result()) > VOICE_RATE
        assert children(os.getpid(), "speaking.worker") == workers
    assert len(list((tmp_path / "speech").iterdir())) == 1


def test_the_cache_is_bounded_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "DISK_BYTES", 100_000)
    noise = np.random.default_rng(0).uniform(-1, 1, VOICE_RATE).astype(np.float32)
    for key in "abcdefgh":
        cache.Cache(tmp_path).put(key, noise)
    files = list(tmp_path.iterdir())
    assert len(files) == 3
    assert cache.Cache(tmp_path).get("h") is not None
    for file in files:
        file.write_bytes(file.read_bytes()[:9000])
    assert cache.Cache(tmp_path).get("h") is None


def test_stretching_keeps_the_pitch():
    tone = np.sin(2 * np.pi * 200 * np.arange(3 * VOICE_RATE) / VOICE_RATE).astype(np.float32)
    fast = faster(tone, 3)
    assert len(fast) == pytest.approx(VOICE_RATE, rel=0.02)
    assert np.abs(np.fft.rfft(fast, VOICE_RATE)).argmax() == pytest.approx(200, abs=2)


def test_a_text_is_cut_where_a_speaker_would_breathe():
    text = "It was Mt. Everest ! » Ann, Bob and Cy win. "
    text += "The spy who escapes scores two, and four for a guess."
    assert phrases(text, "en") == [
        "It was Mount Everest!",
        "Ann, Bob and Cy win.",
        "The spy who escapes scores two,",
        "and four for a guess.",
    ]


def test_respelling():
    assert for_espeak("Une manche de plus, dos rouge.", "fr") == "Une manche de plusse, dô rouge."
    assert for_espeak("Plus vite, de plus près.", "fr") == "Plus vite, de plus près."
    assert for_espeak("李明 accuses Zoë.", "en") == "LiMing accuses Zoë."


@pytest.fixture
def notes(tmp_path, monkeypatch):
    memory = Memory(tmp_path / "notes.json")
    memory.keep("failed", {"af_heart": True, "ff_siwis": True, "fr_FR-siwis-medium": True})
    for module in (downloads, voice_choice):
        monkeypatch.setattr(module, "notes", lambda: memory)
    monkeypatch.setattr(downloads, "_put_off", [])
    return memory


def chosen(lang="en", **settings):
    voice, reason = choose_voice(Options.gather(Namespace(lang=lang), settings))
    voice.close()
    return voice.name, reason


def test_without_kokoro_another_voice_speaks_after_one_line(notes, capsys):
    notes.keep("pace", {"Piper": 0.1})
    assert chosen("en")[0].startswith("Piper")
    assert chosen("fr")[0] == "the system's"
    english, french = capsys.readouterr().err.splitlines()
    assert english.startswith("gm: speaking with Piper instead of Kokoro: af_heart could not")
    assert "`gm models`" in french


def test_a_slow_machine_is_timed_once_and_gets_a_lighter_voice(notes, monkeypatch):
    monkeypatch.setattr(voice_choice, "SLOWEST_PACE", 0)
    assert chosen()[0] == "the system's"
    assert 0 < notes.recall("pace")["Piper"] < 5
    monkeypatch.setattr(Synthesizer, "pace", None)
    monkeypatch.setattr(voice_choice, "SLOWEST_PACE", 5)
    assert chosen()[0].startswith("Piper")


def test_a_slow_board_never_downloads_kokoro(notes, monkeypatch):
    monkeypatch.setattr(voice_choice.platform, "machine", lambda: "aarch64")
    notes.keep("pace", {"Piper": 0.36})  # a Raspberry Pi 4's
    name, reason = chosen()
    assert name.startswith("Piper") and "too slow" in reason and not downloads._put_off
    notes.keep("pace", {"Piper": 0.05})
    assert "af_heart could not be downloaded" in chosen()[1]


def test_a_python_without_the_runtime_is_told_once(notes, monkeypatch, capsys):
    monkeypatch.setattr(voice_choice, "find_spec", lambda name: None)
    assert chosen()[0] == chosen("fr")[0] == "the system's"
    [line] = capsys.readouterr().err.splitlines()
    assert "without Parakeet and its natural voices" in line and "--python 3.13" in line


def test_a_choice_of_the_last_release_still_holds(notes, configure, capsys):
    assert chosen(voice="system")[0] == chosen(system_voice="scotland")[0] == "the system's"
    configure("voices/en/voice.yaml", "piper:\n")
    assert chosen()[0] == "the system's"
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("files", "status", "message"),
    [
        ([], 2, "is not a folder"),
        (["onnx/model.onnx", "tokenizer.json"], 2, "lacks voices/af_heart.bin"),
        (
            ["onnx/model_quantized.onnx", "tokenizer.json", "voices/af_heart.bin"],
            1,
            "Kokoro failed",
        ),
    ],
)
def test_a_bad_folder_is_named(tmp_path, files, status, message):
    for file in files:
        (tmp_path / "own" / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / file).write_text("nonsense")
    result = run("say", "--lang", "en", "--voice-model", "own", "--wav", "said.wav", "Hello")
    [line] = result.stderr.splitlines()
    assert result.returncode == status and message in line


def test_a_voice_that_breaks_in_play_gives_way_to_the_systems(tmp_path, capsys):
    voice = Synthesizer("en", Piper("absent", tmp_path / "a.onnx", tmp_path / "a.json"))
    assert len(voice.speech("Simon is accused. Accuser, say your name.", 1)) > VOICE_RATE
    voice.close()
    assert capsys.readouterr().err.count("using the system's voice") == 1


def test_closing_in_mid_sentence_blames_no_voice(tmp_path, capsys):
    os.mkfifo(slow := tmp_path / "slow.onnx")  # the worker waits on it for ever
    voice = Synthesizer("en", Piper("slow", slow, slow))
    threading.Timer(0.05, voice.close).start()
    with pytest.raises(VoiceError):
        voice.speech("Hello.", 1)
    assert capsys.readouterr().err == ""
