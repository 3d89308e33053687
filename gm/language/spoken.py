"""From how a text is written to how people say it, by the rules of grammars/<lang>/spoken.yaml."""

import re
import unicodedata
from functools import cache, lru_cache

from gm.files import read_yaml
from gm.language.text import APOSTROPHES, number_rules

_FORM = re.compile(r"\{([a-z-]+) (\w+)\}")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}
_NOT_SAID = re.compile(r"[^\w\s',.?!:;…-]|_")
_MOST_WAYS = 3


def spoken(text: str, lang: str) -> str:
    """Dr. No & Henry VIII are "Doctor No and Henry the eighth". It may be empty."""
    return _rewritten(text, lang, 0)


def ways_to_say(text: str, lang: str) -> list[str]:
    """The spoken form, then the other ways in which people say it."""
    return list(dict.fromkeys(_rewritten(text, lang, way) for way in range(_MOST_WAYS)))


@lru_cache(maxsize=4096)
def _rewritten(text: str, lang: str, way: int) -> str:
    # Braces go first, since a rule writes its numbers between them.
    text = re.sub(r"[{}]", " ", unicodedata.normalize("NFC", text).translate(APOSTROPHES))
    for pattern, replacements in _rules(lang):
        text = pattern.sub(replacements[min(way, len(replacements) - 1)], text)
        text = _FORM.sub(lambda form: _in_form(form[1], form[2], lang), text)
    # A mark belongs to the letter before it, and goes if that was an emoji.
    text = _NOT_SAID.sub(lambda sign: sign[0] if _marks_a_letter(sign) else " ", text)
    text = re.sub(r" (?=[,.?!:;…])", "", " ".join(text.split()))
    return text if any(map(str.isalnum, text)) else ""


def _marks_a_letter(sign: re.Match[str]) -> bool:
    return unicodedata.category(sign[0])[0] == "M" and sign.string[: sign.start()][-1:].isalpha()


def _in_form(form: str, written: str, lang: str) -> str:
    """`written` is in digits or Roman numerals. The form is `digits`, or one of Unicode's."""
    if form == "digits":
        return " ".join(_in_form("numbering", digit, lang) for digit in written)
    rules, name = number_rules(lang), f"spellout-{form}"
    if name not in rules.rulesets or not re.fullmatch(r"\d{1,12}|[IVXL]+", written):
        return written
    number = int(written) if written.isdecimal() else _roman(written)
    return rules.format_number(number, ruleset_names=[name]).text


def _roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-one if one < max(values[at:]) else one for at, one in enumerate(values))


@cache
def _rules(lang: str) -> list[tuple[re.Pattern[str], list[str]]]:
    return [
        (re.compile(pattern), [said] if isinstance(said, str) else said)
        for pattern, said in read_yaml(f"grammars/{lang}/spoken.yaml")
    ]
