"""Tables of players and things, and what takes the place of each placeholder."""

import re
from functools import cache
from random import Random
from typing import Any

import yaml

from gm.catalog.data_files import files_of
from gm.core.game import Term
from gm.core.names import fold
from gm.games import all_games
from gm.language.grammar import bare
from gm.language.numbers import is_range
from gm.language.phrasebook import phrasebook
from gm.language.text import number_words
from training.examples import FOLDER, Piece, kind_of

TABLES = 60  # each costs an index of its names
_KINDS = {"P": "player", "C": "player", "L": "location", "R": "room", "N": "name"}
_KINDS |= {"D": "2-9", "T": "seconds"}
_UNLISTED = {"location": "places", "room": "rooms", "label": "rooms"}


@cache
def fills(lang: str) -> dict[str, Any]:
    file = yaml.safe_load((FOLDER / lang / "fills.yaml").read_bytes())
    lists = ("names", "places", "rooms", "lengths", "hails", "hesitations", "rambling", "replies")
    return file | {key: file[key].split(", ") for key in lists}


@cache
def shipped_terms(lang: str, game: str) -> tuple[Term, ...]:
    own = all_games().get(game)
    return tuple(own.create({"players": ()}, files_of(game, lang)).terms(None)) if own else ()


@cache
def table(lang: str, game: str, number: int) -> tuple[Term, ...]:
    """Players, and the game's things. One table in three has things of its own too."""
    random = Random(number)
    names = {fold(name): name for name in random.sample(fills(lang)["names"], 8)}
    things = shipped_terms(lang, game)
    if things and number % 3 == 2:
        kind, own = things[0].kind, Random(number % 4)
        things += tuple(
            Term(kind, one, one) for one in own.sample(fills(lang)[_UNLISTED[kind]], 12)
        )
    return (*(Term("player", name, name) for name in names.values()), *things)


class Filler:
    """For one sentence. With `slips`, some names are misspelt, shortened or not at the table."""

    def __init__(self, lang: str, game: str, random: Random, slips: bool) -> None:
        self._lang, self._game, self._random, self._slips = lang, game, random, slips
        self._book = phrasebook(lang, game)
        self.terms = table(lang, game, random.randrange(TABLES if slips else 3))
        self._players = [term.name for term in self.terms if term.kind == "player"]
        random.shuffle(self._players)
        self.candidate = self._players.pop()
        self.unlisted = False  # the last thing that it gave is not in the game
        self._same = {"@C": self.candidate}

    def fill(self, piece: Piece, may_be_unlisted: bool) -> str:
        code = piece.text
        if code[1:] in ("accused", "suspect") and self._chance(0.15):
            return self.candidate
        if code not in self._same:
            kind = _KINDS.get(code[1]) or kind_of(code[1:], self._game)
            self.unlisted = may_be_unlisted and self._chance(0.12 if kind == "location" else 0.05)
            text = self._value(kind, self.unlisted)
            if not code[-1].isdigit():
                return text
            self._same[code] = text
        return self._same[code]

    def fitted(self, before: str, text: str) -> tuple[str, str]:
        """The words before a placeholder, and what fills it, as they go together."""
        articles = "|".join([*self._book.articles, "au", "du", "that", "this", "my"])
        if re.search(rf"(?i)\b({articles}) ?$", before) or self._chance(0.1):
            short = bare(text, self._book)
            text = short if len(short.split()) < len(text.replace("'", " ").split()) else text
        for pattern, replacement in fills(self._lang)["contractions"]:
            before, text = re.sub(pattern, replacement, f"{before}|{text}").rsplit("|", 1)
        return before, text

    def _value(self, kind: str, unlisted: bool) -> str:
        random, own = self._random, fills(self._lang)
        if kind == "player":
            self._players.append(name := self._players.pop(0))
            if self._chance(0.02):
                return self._newcomer()
            name = name.split()[0] if name[-2:].islower() and self._chance(0.4) else name
            return self._misspelt(name) if self._chance(0.07) else name
        if kind == "name":
            return self._players[-1] if self._chance(0.04) else self._newcomer()
        if kind == "seconds":
            return str(random.choice(own["lengths"]).replace("#", self._number(2, 10)))
        if is_range(kind):
            least, most = map(int, kind.split("-"))
            return self._number(max(least, 2) if most > 2 else least, most)
        things = [term for term in self.terms if term.kind == kind]
        if unlisted or not things:
            return str(random.choice(own[_UNLISTED.get(kind, "rooms")]))
        thing = random.choice(things)
        if not self._chance(0.3):
            return thing.name
        synonyms = [text for text, one in _synonyms(kind, self._book).items() if one == thing.id]
        name = random.choice([*thing.aliases, *synonyms, thing.name.split()[-1]])
        article = thing.name.removesuffix(bare(thing.name, self._book))
        article = "" if name.startswith(article) or len(article) > 4 else article
        return article + (self._misspelt(name) if self._chance(0.15) else name)

    def _newcomer(self) -> str:
        seated = {fold(term.name) for term in self.terms}
        name = self._random.choice([n for n in fills(self._lang)["names"] if fold(n) not in seated])
        return self._misspelt(name) if self._chance(0.3) else str(name)

    def _number(self, least: int, most: int) -> str:
        most = min(most, least + 8) if self._random.random() < 0.85 else most
        number = self._random.randint(least, most)
        return str(number) if self._random.random() < 0.3 else number_words(number, self._lang)[0]

    def _misspelt(self, name: str) -> str:
        if len(name) > 5 and " " not in name and self._random.random() < 0.3:
            return name[:4]
        return misspelt(name, self._random)

    def _chance(self, probability: float) -> bool:
        return self._slips and self._random.random() < probability


@cache
def _synonyms(kind: str, book: Any) -> dict[str, Any]:
    return dict(book.other_names(kind))


def misspelt(word: str, random: Random) -> str:
    if len(word) < 4 or not word.isalpha():
        return word
    at = random.randrange(1, len(word))
    put = random.choice(
        ["", word[at] * 2, random.choice("aeiouy"), word[at] + random.choice("ehs")]
    )
    return word[:at] + put + word[at + 1 :]
