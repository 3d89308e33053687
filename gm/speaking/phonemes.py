"""Text to phonemes, by the espeak-ng of `espeakng-loader`, so that every system speaks alike.

That library is under the GPL, and keeps one state for the whole process: only the worker loads it.
"""

import contextlib
import ctypes
import re
from functools import cache

import espeakng_loader

TIE = "^"  # between the letters of one sound, such as a diphthong
_SYNCHRONOUS, _DO_NOT_EXIT, _UTF8 = 2, 0x8000, 1
_IPA_WITH_TIES = 0x02 | 0x80 | ord(TIE) << 8

# Kokoro learned English in the alphabet of misaki, its makers' phonemizer. The order matters.
_ENGLISH = {
    **{"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "ɔ^ɪ": "Y", "o^ʊ": "O", "ə^ʊ": "Q", "e^ə": "ɛː"},
    **{"d^ʒ": "ʤ", "t^ʃ": "ʧ", "ə^l": "ᵊl", "ɚ": "əɹ", "ɐ": "ə", "r": "ɹ", "x": "k", "ʲ": ""},
    **{"ʔˌn̩": "tn", "ʔn̩": "tn", "ʔ": "t", "ɾ": "T"},
}
_AMERICAN = {"ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɪə": "iə", "ː": ""}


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


def in_kokoros_alphabet(ipa: str, accent: str) -> str:
    if accent.startswith("en"):
        for old, new in (_ENGLISH | (_AMERICAN if accent == "en-us" else {})).items():
            ipa = ipa.replace(old, new)
        ipa = re.sub(r"(?<!\S)I\b", "ˌI", ipa)  # with no stress at all, the word "I" is swallowed
    return ipa


def _ipa(clause: str, accent: str) -> str:
    # It cannot open its data by a long path, nor on Windows by one with accents.
    with contextlib.chdir(espeakng_loader.get_data_path()):
        espeak, parts = _espeak(), []
        if espeak.espeak_SetVoiceByProperties(ctypes.byref(_Wanted(languages=accent.encode()))):
            raise LookupError(f"espeak-ng has no language {accent!r}")
        rest = ctypes.c_char_p(clause.encode(errors="replace"))  # the library moves it along
        while rest.value:
            parts.append(espeak.espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, _IPA_WITH_TIES))
    ipa = b" ".join(parts).decode()
    return " ".join(re.sub(r"\([^)]+\)", "", ipa).split())  # "(en)" marks a change of language


@cache
def _espeak() -> ctypes.CDLL:
    espeak = ctypes.CDLL(espeakng_loader.get_library_path())
    espeak.espeak_TextToPhonemes.restype = ctypes.c_char_p
    if espeak.espeak_Initialize(_SYNCHRONOUS, 0, b".", _DO_NOT_EXIT) <= 0:
        raise OSError("espeak-ng cannot read its data")
    return espeak
