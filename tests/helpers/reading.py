"""What a sentence is read as, in a few words that a test can compare."""

from gm.catalog.samples import listening_for
from gm.language.matching import TYPED, Slack
from gm.language.meaning import Unsure, Wake
from gm.language.tolerant.sentence import Sentence
from gm.language.understanding import understand

PLAYERS = ("Margaux", "Tom", "Inès", "Nicolas")
BY_SOUND = Slack(by_sound=True, fixed=0.15, slot=0.25)
WAKE = {"en": "game master", "fr": "maître du jeu"}


def sentence(text, expect="talk", lang="en", slack=TYPED):
    return Sentence(text, listening_for(expect, lang, PLAYERS), slack)


def read(text, expect="talk", lang="en", slack=TYPED):
    """ "accuse Tom" is carried out, "accuse Tom?" is only offered, and "nothing" is neither."""
    intent = understand(text, listening_for(expect, lang, PLAYERS), slack)
    if not intent or isinstance(intent, Wake):
        return "nothing"
    if isinstance(intent, Unsure):
        return " or ".join(map(_in_words, intent.options)) + "?"
    return _in_words(intent.command)


def asked(text, lang="en", slack=TYPED):
    """After the wake phrase."""
    return read(f"{WAKE[lang]}, {text}", "talk", lang, slack)


def _in_words(intent):
    return " ".join([intent.key, *sorted(map(str, intent.slots.values()))])
