"""`gm say`: a text as gm would speak it, to try a voice or a pronunciation."""

import contextlib
from argparse import Namespace
from pathlib import Path

import soundfile

from gm.audio import devices
from gm.audio.sound import VOICE_RATE, Samples
from gm.cli.options import Options
from gm.cli.own_files import check_own_files
from gm.cli.voice_choice import open_voice
from gm.errors import UsageError
from gm.settings import Memory, Preferences


def say(flags: Namespace) -> None:
    options, wav = Options.gather(flags), getattr(flags, "wav", None)
    if options.voice == "off":
        raise UsageError("the voice is off: choose one with --voice")
    check_own_files(options.lang)
    preferences = Preferences.load(options.settings, Memory())
    text = preferences.pronounce(" ".join(flags.words))
    with contextlib.closing(open_voice(options)) as voice:
        sound = voice.secret(text, preferences.speed) * preferences.volume
    if wav:
        _write(sound, wav)
        return
    with devices.open_loudspeaker(options.speaker, VOICE_RATE) as stream:
        stream.write(sound)


def _write(sound: Samples, path: Path) -> None:
    try:
        with path.open("wb") as file:
            soundfile.write(file, sound, VOICE_RATE, "PCM_16", format="WAV")
    except OSError as error:
        raise UsageError(f"cannot write {path} ({error.strerror}): name another file") from error
