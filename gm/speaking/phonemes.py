"""Text to phonemes, by the espeak-ng of `espeakng-loader`, so that every system speaks alike.

That library is under the GPL, and keeps one state for the whole process: only the worker loads it.
"""

import contextlib
import ctypes
import re
from functools import cache

import espeakng_loader

_SYNCHRONOUS, _DO_NOT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2  # from speak_lib.h


class _Wanted(ctypes.Structure):
    """espeak_VOICE, to ask for one by its language."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("languages", ctypes.c_char_p),
        ("rest", ctypes.c_byte * 32),
    )


def phonemes(text: str, accent: str) -> str:
    """espeak-ng drops punctuation, which sets the tune, so it is given a clause at a time."""
    clauses = re.findall(r"([^,.?!:;…]+)([,.?!:;…]?)", text)
    return " ".join(ipa + mark for clause, mark in clauses if (ipa := _ipa(clause, accent)))


def _ipa(clause: str, accent: str) -> str:
    # It cannot open its data by a long path, nor on Windows by one with accents.
    with contextlib.chdir(espeakng_loader.get_data_path()):
        espeak, parts = _espeak(), []
        if espeak.espeak_SetVoiceByProperties(ctypes.byref(_Wanted(languages=accent.encode()))):
            raise LookupError(f"espeak-ng has no language {accent!r}")
        rest = ctypes.c_char_p(clause.encode(errors="replace"))  # the library moves it along
        while rest.value:
            parts.append(espeak.espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, _IPA))
    ipa = b" ".join(parts).decode()
    return " ".join(re.sub(r"\([^)]+\)", "", ipa).split())  # "(en)" marks a change of language


@cache
def _espeak() -> ctypes.CDLL:
    espeak = ctypes.CDLL(espeakng_loader.get_library_path())
    espeak.espeak_TextToPhonemes.restype = ctypes.c_char_p
    if espeak.espeak_Initialize(_SYNCHRONOUS, 0, b".", _DO_NOT_EXIT) <= 0:
        raise OSError("espeak-ng cannot read its data")
    return espeak
