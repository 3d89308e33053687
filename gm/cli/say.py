"""`gm say`: a text as gm would speak it, to try a voice or a pronunciation."""

import contextlib
from argparse import Namespace

import soundfile

from gm.audio import devices
from gm.audio.sound import VOICE_RATE
from gm.cli.options import Options
from gm.cli.own_files import check_own_files
from gm.errors import UsageError
from gm.models.voice_choice import open_voice


def say(flags: Namespace) -> None:
    options, wav = Options.gather(flags), getattr(flags, "wav", None)
    if options.voice == "off":
        raise UsageError("the voice is off: choose one with --voice")
    check_own_files(options.lang)
    preferences = options.preferences
    text = preferences.pronounce(" ".join(flags.words))
    with contextlib.closing(open_voice(options)) as voice:
        sound = voice.secret(text, preferences.speed) * preferences.volume
    if not wav:
        return devices.play_aloud(sound, options.speaker)
    try:
        with wav.open("wb") as file:
            soundfile.write(file, sound, VOICE_RATE, "PCM_16", format="WAV")
    except OSError as error:
        raise UsageError(f"cannot write {wav} ({error.strerror}): name another file") from error
