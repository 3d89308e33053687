"""`gm voices`: lists the system's voices for a language, and lets each be heard."""

import contextlib
from argparse import Namespace

from gm.audio import devices
from gm.cli.options import Options
from gm.core.events import event
from gm.errors import UsageError
from gm.language.narration import Narrator
from gm.speaking.synthesizer import Synthesizer


def voices(flags: Namespace) -> None:
    options = Options.gather(flags)
    with contextlib.closing(Synthesizer(options.lang)) as synthesizer:
        known = synthesizer.system_voices()
    wanted = [name for name in known if flags.name.casefold() in name.casefold()]
    if not wanted:
        raise UsageError(f"no voice for {options.lang!r} is named {flags.name!r}: see `gm voices`")
    for name in wanted:
        print(f"{name} (default)" if name == known[0] else name, flush=True)
        if getattr(flags, "aloud", False):
            _introduce(name, options)


def _introduce(name: str, options: Options) -> None:
    preferences = options.preferences
    sample = Narrator(options.lang, "setup").line(event("voice_sample")).text
    with contextlib.closing(Synthesizer(options.lang, system_voice=name)) as synthesizer:
        sound = synthesizer.speech(f"{name}. {sample}", preferences.speed)
    devices.play_aloud(sound * preferences.volume, options.speaker)
