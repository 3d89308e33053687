"""Gathers the speech to train on: python -m bench.foreground.speech VOICES FOLDER

It shares no voice, name or table talk with the sets that hearing is measured on. Needs what
bench/kokoro.py needs, Piper, and Debian's flite, ffmpeg and asterisk-core-sounds-{it,ru}-g722.
"""

import io
import subprocess
import sys
import wave
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from piper import PiperVoice

from bench.kokoro import Kokoro
from bench.stream import read_recording
from gm.audio.sound import RATE, Samples, read_sound
from gm.catalog.samples import expects, listening_for
from gm.files import read_yaml
from gm.hearing import sentences
from gm.models import store

KOKORO = """af_alloy af_nicole af_sky am_santa jf_alpha jf_gongitsune jf_nezumi jf_tebukuro jm_kumo
hf_beta pm_santa em_santa zf_xiaobei zf_xiaoni zf_xiaoxiao zf_xiaoyi zm_yunjian zm_yunxi zm_yunxia
zm_yunyang"""
PIPER = ("en_US-ljspeech-medium", "en_US-john-medium")
FLITE = ("awb", "rms", "slt")
PROMPTS = ("it_IT_m_Carlo", "ru_RU_f_IvrvoiceRU")
NAMES = """Amelia Boris Chloe Dmitri Elsa Farid Gaspard Helen Igor Julia Kenji Lucy Margot Noah Omar
Paul Quentin Ruth Sasha Tom Ursula Victor Wendy Yasmine"""

random = Random(0)


def text(lang: str) -> str:
    """A few commands and strings of everyday words."""
    everyday = read_yaml(f"grammars/{lang}/rivals.yaml")["words"].split()
    said = [random.choice(_commands(lang, random.choice(list(expects())))) for _ in range(2)]
    said += [" ".join(random.sample(everyday, random.choice([1, 1, 2, 4, 7]))) for _ in range(3)]
    random.shuffle(said)
    return " ".join(sentence + random.choice("...?!") for sentence in said)


@cache
def _commands(lang: str, expect: str) -> list[str]:
    return sentences.commands(listening_for(expect, lang, NAMES.split()).grammar)


def _kokoro(kokoro: Kokoro) -> Samples:
    lang = random.choice(["en", "en", "fr"])
    voice = "+".join(random.sample(KOKORO.split(), random.randint(1, 2)))
    return kokoro.say(text(lang), lang, voice, random.uniform(0.95, 1.25))


def _piper(voice: PiperVoice) -> Samples:
    with wave.open(sound := io.BytesIO(), "wb") as file:
        voice.synthesize_wav(text("en"), file)
    return read_sound(io.BytesIO(sound.getvalue()))


def _flite(voice: str) -> Samples:
    command = ["flite", "-voice", voice, "-t", text("en"), "-o", "/dev/stdout"]
    return read_sound(io.BytesIO(subprocess.check_output(command)))


def _prompt(paths: Iterator[Path]) -> Samples:
    return read_recording(next(paths))


def sources(voices: Path) -> Iterator[tuple[str, Callable[[], Samples], float]]:
    """Each with the minutes to take from it."""
    for name in PROMPTS:
        paths = sorted(Path("/usr/share/asterisk/sounds", name).glob("*.g722"))
        yield name, partial(_prompt, iter(random.sample(paths, len(paths)))), 12
    for name in FLITE:
        yield name, partial(_flite, name), 4
    for name in PIPER:
        yield name, partial(_piper, PiperVoice.load(store.fetch(name) / f"{name}.onnx")), 10
    yield "kokoro", partial(_kokoro, Kokoro(voices)), 30


if __name__ == "__main__":
    for name, say, minutes in sources(Path(sys.argv[1])):
        (folder := Path(sys.argv[2], name)).mkdir(parents=True)
        done = 0
        while done < minutes * 60 * RATE:
            done += len(samples := say())
            soundfile.write(folder / f"{done:09}.flac", np.clip(samples, -1, 1), RATE)
