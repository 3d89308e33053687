"""Loads grammars/<lang>/*.tolerant.yaml: the phrases of one language, in one game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache, cached_property
from typing import Any

from hassil import parse_sentence

from gm.core.names import fold
from gm.files import read_yaml
from gm.files.located import as_list, mistake
from gm.language.intent import Intent
from gm.language.phrasebook import Phrasebook
from gm.language.sounds import sound
from gm.language.text import spelled_out
from gm.language.tolerant.templates import Match, Node, compiled, either, row, symbols


class Special(StrEnum):
    """What a template may hold in every game, besides that game's slots."""

    WORD = "{word}"  # one that no template has
    QUESTION = "{question}"  # as a key word: the sentence asks something
    CANDIDATE = "{candidate}"  # the name of the player whom a yes-or-no question is about
    NAME = "{name}"  # any few words, for a new player
    LABEL = "{label}"  # any few words, for a thing
    SECONDS = "{seconds}"  # any length of time


_parsed = cache(parse_sentence)  # the common files are read again for each game
# What earlier releases called these, as users' files may still do.
_FORMER_NAMES = {"hint": "keywords", "gist": "keywords", "{the_accused}": "{candidate}"}


class Role(Enum):
    """What a phrase does in a sentence. Of two roles for the same words, the earlier counts."""

    WAKE = "wake"
    SAY = "say"  # it gives an intent, and is distinctive enough for free talk
    EVERYDAY = "everyday"  # it gives an intent, in a sentence meant for the game master
    THEN = "then"  # it gives an intent, after another one
    BARE = "bare"  # it gives an answer, if nothing but a reason comes with it
    ALONE = "alone"  # it gives an intent, if it is all that is said
    INTRODUCTION = "introductions"  # so does this, and it brings a new name
    ABOUT = "about"  # it only picks the command to suggest, when nothing was understood
    GUESS = "guess"  # in a turn that is not understood, it picks the action to offer
    AROUND = "around"  # it is harmless beside one intent: "it must be"
    DISMISSAL = "dismissals"  # "not Simon"
    VETO = "vetoes"  # the sentence is not meant: "if", "just kidding"
    NEGATION = "negations"
    FILLER = "fillers"
    PREAMBLE = "preambles"  # in free talk, it may lead up to a move: "that does it"
    HEDGE = "hedges"  # a filler, except before a move in free talk
    REASON = "reasons"  # the rest of the sentence only explains what came before
    ASIDE = "asides"  # before an answer, it shows a question or a remark to a neighbour
    CHORE = "chore"  # part of a turn, but nothing to keep track of: "I draw a card"
    UNKNOWN = "unknown"  # a word that is in no phrase


IDLE = (Role.WAKE, Role.FILLER, Role.HEDGE)


class Link(Enum):
    """How a phrase bears on what was said before it."""

    CORRECTION = "corrections"  # "no wait": it replaces the phrase before
    AMENDMENT = "amendments"  # "I meant": it replaces that, or else the last answer given
    PIVOT = "pivots"  # "but": whatever came before no longer matters


@dataclass(frozen=True)
class Template:
    node: Node
    role: Role
    intent: Intent | None = None  # with the slots that the template itself settles

    def filled(self, match: Match) -> Intent:
        """Its intent, with the slots of that match too. A phrase that has none gives a blank."""
        own = self.intent or Intent("")
        return Intent(own.name, {**own.slots, **dict(match.slots)})


class Vocabulary:
    def __init__(self, book: Phrasebook) -> None:
        self.lang, self.book = book.lang, book
        self._files = book.files("tolerant.yaml")
        self._common = common = read_yaml(f"grammars/{book.lang}/common.tolerant.yaml")
        forms = (form for file in self._files for form in file.get("spoken_forms", ()))
        self._spoken_forms = [(re.compile(old), new) for old, new in forms]
        self._rules = {name: text for f in self._files for name, text in f["rules"].items()}
        self._leaves: dict[str, Node | None] = {}
        self._spellings: dict[str, str] = {}  # of each word in a template, by its symbol
        self.kinds: set[str] = set()  # of the things that templates name

        self.other_tenses = re.compile(common["other_tenses"])
        self.pet_endings: list[str] = common["pet_endings"]
        self.wake, self.adverbs = self._section("wake"), self._section("adverbs")
        self.requests, self.questions = self._section("requests"), self._section("questions")
        self.clause_starts = self._section("clause_starts")
        self.chores, self.first_person = self._section("chores"), self._section("first_person")
        self.links = {link: self._section(link.value) for link in Link}
        sections = [role for role in Role if role is not Role.INTRODUCTION]
        self.general = [Template(self._section(role.value), role) for role in sections]
        self.general.append(Template(self.adverbs, Role.HEDGE))  # outside a phrase

        # By the name of the intent.
        self.phrases: dict[str, list[Template]] = defaultdict(list)
        self.keywords: dict[str, list[tuple[Intent, list[Node]]]] = defaultdict(list)
        self.own_words: dict[str, set[str]] = defaultdict(set)  # those of all its templates
        for file in self._files:
            for key, groups in file["intents"].items():
                name, *settled = key.split()
                slots = dict(one.split("=") for one in settled)
                intent = Intent(name, {k: int(v) if v.isdecimal() else v for k, v in slots.items()})
                for group, templates in groups.items():
                    self._add(intent, _FORMER_NAMES.get(group, group), templates)
            for name, templates in file.get("introductions", {}).items():
                self._add(Intent(name), "introductions", templates)

        self.small_words = symbols(self._section("small_words")) | symbols(self.adverbs)
        self.asking_words = symbols(self._section("asking_words"))
        self.known = frozenset(self._spellings)
        self.stems = frozenset(word for word in self.known if word.endswith("*"))

    def words(self, text: str) -> list[str]:
        """With contractions undone and slang made plain, as the templates' own words are."""
        text = spelled_out(text, self.lang)
        for old, new in self._spoken_forms:
            text = old.sub(new, text)
        return [word for word in text.split() if fold(word)]

    def templates(self, role: Role, intents: Iterable[str]) -> list[Template]:
        return [one for name in intents for one in self.phrases.get(name, ()) if one.role is role]

    def synonyms(self, kind: str) -> Mapping[str, Any]:
        """Further spellings for the things of one kind."""
        return self.book.listed(kind, self._files)

    @cached_property
    def sounding_like(self) -> Mapping[str, list[str]]:
        """The templates' words, by their sound. Listed homophones are under "=" and a word."""
        found = defaultdict(list)
        for symbol in sorted(self.known - self.stems):
            found[sound(self._spellings[symbol], self.lang)].append(symbol)
        for same in (list(map(fold, listed.split())) for listed in self._common["homophones"]):
            found |= {f"={word}": same for word in same}
        return dict(found)

    def _add(self, intent: Intent, group: str, templates: list[str]) -> None:
        name = intent.name
        if group == "keywords":
            rules = [[self._compile([key]) for key in str(one).split("+")] for one in templates]
            self.keywords[name] += [(intent, keys) for keys in rules]
            node = either([key for keys in rules for key in keys])
        else:
            node = self._compile(templates)
        self.own_words[name] |= symbols(node)
        if group == "does":  # an action, whose subject may be left out after another one
            for subject, role in (("<doer>", Role.SAY), ("<next_doer>", Role.THEN)):
                self.phrases[name].append(Template(row([self._leaf(subject), node]), role, intent))
        elif group != "keywords":
            self.phrases[name].append(Template(node, Role(group), intent))

    def _section(self, name: str) -> Node:
        return self._compile(text for file in self._files for text in file.get(name, ()))

    def _compile(self, templates: Iterable[str]) -> Node:
        nodes = []
        for template in templates:
            try:
                nodes.append(compiled(_parsed(template).expression, self._leaf))
            except Exception as error:  # hassil's parser also fails by assertion
                why = error if isinstance(error, ValueError) else "close each bracket"
                raise mistake(template, f"cannot read {str(template)[:60]!r}: {why}") from error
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
        if part.startswith("<"):
            if name not in self._rules:
                raise ValueError(f"there is no rule {part}")
            return self._compile(as_list(self._rules[name], part))
        if part.startswith("{"):
            return self._slot(_FORMER_NAMES.get(part, part)[1:-1])
        spellings = [part] if part.endswith("*") else self.words(part)
        found = [fold(word) + "*" * word.endswith("*") for word in spellings]
        self._spellings.update(zip(found, spellings, strict=True))
        return row([Node(frozenset([symbol])) for symbol in found])

    def _slot(self, name: str) -> Node:
        kind = slot = name.removeprefix("a_")  # {a_player} is said, but is no slot of the intent
        if f"{{{slot}}}" not in list(Special):
            if slot not in self.book.slot_kinds:
                raise ValueError(f"there is no slot {{{name}}}")
            self.kinds.add(kind := self.book.slot_kinds[slot])
        fills = slot == name and name not in ("word", "question", "candidate")
        return Node(frozenset([f"{{{kind}}}"]), slot=slot if fills else None)


@cache
def vocabulary_for(book: Phrasebook) -> Vocabulary:
    return Vocabulary(book)
