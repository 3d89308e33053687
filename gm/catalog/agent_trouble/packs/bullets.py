"""The bullets, numbers and titles that people put in a list."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gm.catalog.agent_trouble.packs import words

_SYMBOLS = "•◦▪▫‣⁃·●○■□☐➢➤►→\uf0b7\uf0a7"  # the last two are Word's
BULLET = re.compile(
    rf"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[{_SYMBOLS}]\s*|[-–](?=[^\W\d_])|o\t|[a-z][.)]\t|[a-z]\)\s+"
)
NUMBER = re.compile(r"\d{1,3}[.)]\s+")
# "1 Bank" counts as numbered only if the lines around it count up, because of "10 Downing Street".
_LOOSE_NUMBER = re.compile(r"[#(]?(\d{1,3})(?: ?[-–.):/,;]\s*|\s+)(?=[^\W\d_])")
_LONE_MARK = re.compile(rf"[-*–{_SYMBOLS}]|#\d{{1,3}}|\d{{1,3}}[.)]")


def is_title(text: str) -> bool:
    """Whether the words of a file's first line show that it is a title."""
    return words.column(text) == "name" or words.has_one(text, "title")


def are_row_numbers(texts: Sequence[str]) -> bool:
    """Whether those are numbers that count from the start, though some may be left out."""
    numbers = len(texts) > 1 and all(re.fullmatch("[0-9]{1,3}", text) for text in texts)
    return numbers and min(map(int, texts)) <= 1


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether a column holds nothing but bullets or the numbers of its rows."""
    return are_row_numbers(cells) or all(map(_LONE_MARK.fullmatch, cells))


def unnumbered(texts: list[str]) -> list[str]:
    """The texts without their numbers, if most have one and those count up."""
    matches = [*map(_LOOSE_NUMBER.match, texts)]
    numbers = [match[1] for match in matches if match]
    in_order = all(int(one) < int(other) for one, other in pairwise(numbers))
    if 2 * len(numbers) <= len(texts) or not (are_row_numbers(numbers) and in_order):
        return texts
    return [text[match.end() if match else 0 :] for text, match in zip(texts, matches, strict=True)]
