"""The recognizers. Each knows sound and words, and decides nothing."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from gm.errors import VoiceError
from gm.hearing.recognizer import Recognizer


def load(name: str, folder: Path, lang: str) -> Recognizer:
    recognizer: Recognizer = getattr(module(name), name.title())(folder, lang)
    return recognizer


def module(name: str) -> ModuleType:
    """An engine's library is imported only when it is wanted, and may be unusable."""
    try:
        return importlib.import_module(f"{__name__}.{name}")
    except (ImportError, OSError) as error:
        cure = "reinstall gm"
        if sys.platform == "win32" and "dll" in str(error).lower():
            cure = "install Microsoft's Visual C++ Redistributable, which it needs"
        elif "libatomic" in str(error):  # a Raspberry Pi may lack it
            cure = "install it (on Debian: sudo apt install libatomic1)"
        engine = name.partition("_")[0].title()
        raise VoiceError(f"{engine}'s runtime does not load ({error}): {cure}") from error
