"""The sound connection and the voice that the options ask for."""

from gm.commands.engines import piper_voice
from gm.commands.options import Options
from gm.speaking.synthesizer import Synthesizer
from gm.tables.satellite import Satellite
from gm.tables.soundcard import SoundCard


def connect(options: Options) -> SoundCard | Satellite:
    if options.satellite:
        return Satellite(options.satellite)
    return SoundCard(options.mic, options.speaker)


def synthesizer(options: Options) -> Synthesizer:
    """It starts up in the background."""
    piper = piper_voice(options.lang) if options.voice == "auto" else None
    made = Synthesizer(options.lang, piper)
    if options.voice != "off":
        made.warm_up()
    return made
