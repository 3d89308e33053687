"""Numbers of several words and lengths of time, from grammars/<lang>/numbers.yaml.

They are found whole, so that no slot takes the "five" of "one point five".
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gm.core.game import Term
from gm.core.names import fold
from gm.files import read_yaml
from gm.language.text import number_words, tokens

Words = Sequence[str]  # folded
Table = Mapping[tuple[str, ...], float]
Reach = Iterator[tuple[int, float]]  # where each reading ends, and its value


class Quantity(NamedTuple):
    start: int
    end: int
    seconds: int  # 0 if it is no length of time
    number: tuple[int, int] | None  # where its number is, if it is just one whole number
    amount: int | None  # what that number is, or what "a couple" comes to


class Numerals:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        file = read_yaml(f"grammars/{lang}/numbers.yaml")
        self._written = [(re.compile(old), new) for old, new in file["written_forms"]]
        regions = [lang, *file.get("regions", ())]
        self._small = self._table(
            {n: [text for one in regions for text in number_words(n, one)] for n in range(100)}
        )
        self._scales, self._amounts, self._fractions, self._units = (
            self._table(file[key]) for key in ("scales", "amounts", "fractions", "units")
        )
        self._point, self._minus, self._and, self._padding = (
            self._table({0: file[key]}) for key in ("point", "minus", "and", "padding")
        )
        self._counted = self._table({0: file.get("counted", ())})

    def in_words(self, text: str, terms: Sequence[Term] = ()) -> str:
        """With the signs in and around its numbers written out, or splitting would lose them.

        The names of `terms` stay as they are: "1920s Speakeasy" is no length of time.
        """
        names = [re.escape(term.name) for term in terms if re.search(r"\d", term.name)]
        parts = re.split(f"(?i)({'|'.join(names)})", text) if names else [text]
        for old, new in self._written:
            parts[::2] = [old.sub(new, part) for part in parts[::2]]
        return "".join(parts)

    def quantities(self, words: Words) -> Iterator[Quantity]:
        """From left to right, each as long as it can be."""
        at = 0
        while at < len(words):
            start = max(_optional(self._minus, words, at))
            amounts, lengths = dict(self._amount(words, start)), dict(self._length(words, start))
            if not amounts:
                at += 1
                continue
            end = max([*amounts, *lengths])
            seconds = lengths.get(end, 0) if start == at else 0
            whole, count = max(self._whole(words, at), default=(at, 0))
            just_a_unit = any(end == e for e, _ in self._unit(words, whole))
            plain = (at, whole) if whole == end or just_a_unit else None
            if whole > at or end > at + 1:  # "a" by itself is no number
                count = count if plain else amounts.get(end, 0.5)
                is_whole = start == at and count == int(count)
                yield Quantity(at, end, round(seconds), plain, int(count) if is_whole else None)
            at = end

    def _whole(self, words: Words, at: int) -> Reach:
        """ "Two", "a hundred and five"."""
        yield from _look_up(self._small, words, at)
        heads = [(at, 1), *_look_up(self._small, words, at), *_look_up(self._amounts, words, at)]
        for middle, head in heads:
            for end, scale in _look_up(self._scales, words, middle):
                yield end, head * scale
                for start in _optional(self._and, words, end):
                    yield from ((e, head * scale + n) for e, n in self._whole(words, start))

    def _amount(self, words: Words, at: int) -> Reach:
        """ "Two", "two and a half", "two point five", "a couple of"."""
        yield from _look_up(self._amounts, words, at)
        for end, whole in self._whole(words, at):
            yield end, whole
            yield from ((e, whole + part) for e, part in _look_up(self._fractions, words, end))
            for start, _ in _look_up(self._point, words, end):
                digits = ""
                while found := max(_look_up(self._small, words, start), default=None):
                    start, digits = found[0], f"{digits}{found[1]:.0f}"
                    yield start, whole + float(f"0.{digits}")

    def _unit(self, words: Words, at: int) -> Reach:
        for start in _optional(self._padding, words, at):
            yield from _look_up(self._units, words, start)

    def _length(self, words: Words, at: int) -> Reach:
        """In seconds: "two minutes", then "and a half", "thirty" or "and ten seconds"."""
        for middle, amount in self._amount(words, at):
            for end, unit in self._unit(words, middle):
                yield end, amount * unit
                for more, part in _look_up(self._fractions, words, end):
                    yield more, (amount + part) * unit
                for start in _optional(self._and, words, end) if unit > 1 else ():
                    smaller = [(e, n) for e, n in self._length(words, start) if n < unit]
                    bare = [(e, n * unit / 60) for e, n in _look_up(self._small, words, end)]
                    if any(any(_look_up(self._counted, words, e)) for e, _ in bare):
                        bare = []
                    yield from ((e, amount * unit + n) for e, n in [*bare, *smaller])

    def _table(self, spellings: Mapping[float, Sequence[str]]) -> Table:
        return {
            tuple(map(fold, tokens(text, self._lang))): float(value)
            for value, texts in spellings.items()
            for text in texts
        }


def is_range(kind: str) -> bool:
    """Whether that kind of slot holds a number, as "0-40" does."""
    return kind[:1].isdigit() and "-" in kind


@cache
def numerals(lang: str) -> Numerals:
    return Numerals(lang)


def _look_up(table: Table, words: Words, at: int) -> Reach:
    for end in range(at + 1, min(at + 5, len(words)) + 1):
        if (key := tuple(words[at:end])) in table:
            yield end, table[key]


def _optional(table: Table, words: Words, at: int) -> list[int]:
    return [at, *(end for end, _ in _look_up(table, words, at))]
