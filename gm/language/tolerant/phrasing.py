"""The files grammars/<lang>/*.tolerant.yaml: kinds of phrasing, in one language and one game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Any

from gm.core.game import Intent
from gm.core.names import fold
from gm.files import read_yaml
from gm.files.located import mistake
from gm.language.phrasebook import Phrasebook, phrasebook
from gm.language.sounds import sound
from gm.language.text import spelled_out
from gm.language.tolerant.templates import Node, Symbol, either, parse, row

ANY_WORD = "{word}"  # one that no template has
FREE_SLOTS = ("{name}", "{label}")  # any few words, in an introduction: of a player, of a thing
QUESTION = "{question}"  # in a gist: the sentence asks something
SUSPECT = "{the_accused}"  # the name of the player whom a vote is about


class Role(Enum):
    """What a phrase does in a sentence. Of two roles for the same words, the earlier counts."""

    WAKE = "wake"
    SAY = "say"  # a cue for an intent, distinctive enough for free talk
    EVERYDAY = "everyday"  # a cue, in a sentence that is meant for the game master
    THEN = "then"  # a cue, after another one
    BARE = "bare"  # a cue, with nothing unknown around it but a reason
    ALONE = "alone"  # a cue, with nothing unknown around it at all
    HINT = "hint"  # a key word, which is enough after the wake phrase
    AROUND = "around"  # harmless beside one kind of answer: "it must be"
    DISMISSAL = "dismissals"  # "not Simon"
    VETO = "vetoes"  # anywhere, it makes the sentence no command: "if", "just kidding"
    NEGATION = "negations"
    FILLER = "fillers"
    PREAMBLE = "preambles"  # in free talk, it may lead up to a move: "that does it"
    HEDGE = "hedges"  # a filler, except in free talk
    REASON = "reasons"  # after a cue, the rest only explains it
    ASIDE = "asides"  # before a cue, it shows a question or a remark to a neighbour
    UNKNOWN = "neutral"  # words in no template, and phrases that are to count as such


class Link(Enum):
    """How a cue bears on what was said before it."""

    CORRECTION = "corrections"  # "no wait": it replaces the cue before
    AMENDMENT = "amendments"  # "I meant": that, or else the last answer given
    PIVOT = "pivots"  # "but": whatever came before no longer matters


@dataclass(frozen=True)
class Phrases:
    node: Node
    role: Role
    intent: Intent | None = None  # with the slots that the phrases themselves settle


class Phrasing:
    def __init__(self, book: Phrasebook) -> None:
        self.lang, self.book = book.lang, book
        self._files = book.files("tolerant.yaml")
        self._common = read_yaml(f"grammars/{book.lang}/common.tolerant.yaml")
        self._spoken_forms = [(re.compile(old), new) for old, new in self._common["spoken_forms"]]
        self._rules = {name: text for f in self._files for name, text in f["rules"].items()}
        self._leaves: dict[str, Node | None] = {}
        self._spellings: dict[str, str] = {}  # of each word in a template, by its symbol
        self.kinds: set[str] = set()

        self.wake = self._section("wake")
        self.adverbs = self._section("adverbs")
        self.requests = self._section("requests")
        self.other_matters = self._section("other_matters")
        self.questions = self._section("questions")
        self.links = {link: self._section(link.value) for link in Link}
        self.other_tenses = re.compile(self._common["other_tenses"])
        self.clause_starts = self._section("clause_starts")
        self.pet_endings: list[str] = self._common["pet_endings"]
        self.small_words = [
            Phrases(self._section(role.value), role)
            for role in Role
            if any(role.value in file for file in self._files)
        ]
        self.small_words.append(Phrases(self.adverbs, Role.HEDGE))
        self.cues: dict[str, list[Phrases]] = defaultdict(list)
        self.topics: dict[str, Node] = {}
        self.gists: dict[str, list[list[Node]]] = defaultdict(list)
        for file in self._files:
            for key, groups in file["intents"].items():
                name, *settled = key.split()
                intent = Intent(name, dict(one.split("=") for one in settled))
                self.cues[name] += self._cues(intent, groups)
                for rule in groups.get("gist", ()):
                    self.gists[name].append([self._compile([key]) for key in str(rule).split("+")])
                if "about" in groups:
                    self.topics[name] = self._compile(groups["about"])
        parts = [file.get("introductions", {}) for file in self._files]
        self.introductions = {
            name: self._compile(text for part in parts for text in part.get(name, ()))
            for name in dict.fromkeys(name for part in parts for name in part)
        }
        self.vocabulary = frozenset(self._spellings)
        self.stems = frozenset(word for word in self.vocabulary if word.endswith("*"))

    def words(self, text: str) -> list[str]:
        """With contractions undone and slang made plain, as the templates' own words are."""
        text = spelled_out(text, self.lang)
        for old, new in self._spoken_forms:
            text = old.sub(new, text)
        return [word for word in text.split() if fold(word)]

    def synonyms(self, kind: str) -> Mapping[str, Any]:
        """Further spellings for the things of one kind."""
        return {
            spelling: value
            for file in self._files
            for value, templates in file.get("lists", {}).get(kind, {}).items()
            for spelling in self.book.expand(templates)
        }

    def homophones(self, word: str, its_sound: str) -> set[str]:
        """The templates' other words that a recognizer may have written so."""
        listed = (same for same in self._listed_homophones if word in same)
        return set(self._by_sound.get(its_sound, ())).union(*listed) - {word}

    @cached_property
    def _listed_homophones(self) -> list[set[str]]:
        return [set(map(fold, same.split())) for same in self._common["homophones"]]

    @cached_property
    def _by_sound(self) -> Mapping[str, list[str]]:
        found = defaultdict(list)
        for symbol, spelling in self._spellings.items():
            if symbol not in self.stems:
                found[sound(spelling, self.lang)].append(symbol)
        return dict(found)

    def _cues(self, intent: Intent, groups: Mapping[str, list[str]]) -> Iterator[Phrases]:
        for group, templates in groups.items():
            if group == "does":  # an action: its subject may be left out after another one
                action = self._compile(templates)
                yield Phrases(row([self._leaf("<doer>"), action]), Role.SAY, intent)
                yield Phrases(row([self._leaf("<next_doer>"), action]), Role.THEN, intent)
            elif group not in ("about", "gist"):
                yield Phrases(self._compile(templates), Role(group), intent)

    def _section(self, name: str) -> Node:
        return self._compile(text for file in self._files for text in file.get(name, ()))

    def _compile(self, templates: Iterable[str]) -> Node:
        nodes = []
        for template in templates:
            try:
                nodes.append(parse(template, self._leaf))
            except (ValueError, TypeError, RecursionError) as error:
                raise mistake(template, f"cannot read {str(template)[:60]!r}: {error}") from error
        return either(nodes)

    def _leaf(self, part: str) -> Node:
        if part not in self._leaves:
            self._leaves[part] = None
            self._leaves[part] = self._new_leaf(part)
        if (node := self._leaves[part]) is None:
            raise ValueError(f"the rule {part} uses itself")
        return node

    def _new_leaf(self, part: str) -> Node:
        name = part[1:-1]
        if part in (ANY_WORD, SUSPECT, QUESTION):
            return Symbol(frozenset([part]))
        if part in FREE_SLOTS:
            return Symbol(frozenset([part]), slot=name)
        if part.startswith("<"):
            if name not in self._rules:
                raise ValueError(f"there is no rule {part}")
            return self._compile([self._rules[name]])
        if part.startswith("{"):
            slot = name.removeprefix("a_")  # {a_room} is said, but is no slot of the intent
            if slot not in self.book.slot_kinds:
                raise ValueError(f"there is no slot {part}")
            self.kinds.add(kind := self.book.slot_kinds[slot])
            return Symbol(frozenset([f"{{{kind}}}"]), slot=slot if slot == name else None)
        spellings = [part] if part.endswith("*") else self.words(part)
        symbols = [fold(word) + "*" * word.endswith("*") for word in spellings]
        self._spellings.update(zip(symbols, spellings, strict=True))
        return row([Symbol(frozenset([symbol])) for symbol in symbols])


def phrasing(lang: str, game: str) -> Phrasing:
    return _phrasing(phrasebook(lang, game))


@cache
def _phrasing(book: Phrasebook) -> Phrasing:
    return Phrasing(book)
