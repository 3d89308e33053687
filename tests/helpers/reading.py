"""What a sentence is read as, in a few words that a test can compare."""

from gm.catalog.samples import listening_for
from gm.language.matching import TYPED, Slack
from gm.language.meaning import Unfinished, Unsure, Wake
from gm.language.understanding import understand

PLAYERS = ("Margaux", "Tom", "Inès", "Nicolas")
BY_SOUND = Slack(by_sound=True, fixed=0.15, slot=0.25)
WAKE = {"en": "game master", "fr": "maître du jeu"}


def read(text, expect="talk", lang="en", slack=TYPED):
    """ "accuse Tom" is carried out, "accuse Tom?" is only offered, and "nothing" is neither."""
    return in_words(understand(text, listening_for(expect, lang, PLAYERS), slack))


def in_words(meaning):
    if not meaning or isinstance(meaning, Wake):
        return "nothing"
    if isinstance(meaning, Unfinished):
        return f"{meaning.kind.key}…"
    if isinstance(meaning, Unsure):
        return " or ".join(map(_in_words, meaning.options)) + "?"
    return _in_words(meaning.command)


def asked(text, lang="en", slack=TYPED):
    """After the wake phrase."""
    return read(f"{WAKE[lang]}, {text}", "talk", lang, slack)


def _in_words(intent):
    return " ".join([intent.key, *sorted(map(str, intent.slots.values()))])
