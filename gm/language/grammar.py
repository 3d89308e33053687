"""What can be said at one moment: the phrasebook, narrowed to a question and a table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from gm.core.commands import Commands
from gm.core.game import Term
from gm.core.names import fold
from gm.language.layout import SETUP, free_talk
from gm.language.phrasebook import Pattern, Phrasebook, Slot, phrasebook
from gm.language.spoken import spoken, ways_to_say
from gm.language.text import tokens, words

FREE_TALK = free_talk()


@dataclass(frozen=True)
class Listening:
    """All that a recognizer needs to know about the present moment."""

    lang: str
    game: str
    expect: str
    terms: tuple[Term, ...]
    commands: Commands = field(compare=False, repr=False)  # those of the game
    awake: bool = False  # the wake phrase was said on its own a moment ago
    always_wake: bool = False
    speaking: bool = False  # so "stop" can only be meant for the game master
    behind: str | None = None  # a further section: the `expect` that a follow-up interrupted, say
    amends: tuple[str, ...] = ()  # the kinds of answer that could correct the last one
    candidate: str | None = None  # whom a vote is about: "" is nobody, None could be anybody
    shows_a_secret: bool = False  # the answer shows a secret, so a bare "okay" will not do
    final: bool = False  # the answer cannot be corrected afterwards
    consulted: "tuple[Listening, ...]" = ()  # those of other games, for their queries

    @property
    def needs_wake(self) -> bool:
        """A smart speaker waits all day, amid talk that has nothing to do with a game."""
        return self.always_wake or self.expect == "idle"

    @property
    def takes_any_words(self) -> bool:
        """As when a new player gives a name."""
        return self.expect in ("name", "letters")

    @property
    def takes_lists(self) -> bool:
        """One remark may give all the names and settings, with a breath between them."""
        return self.game == SETUP

    @cached_property
    def grammar(self) -> "Grammar":
        return _grammar(self.lang, self.game, self.expect, self.terms, self.behind)


@dataclass(frozen=True)
class Ambiguous:
    """Part of a name that several things share, with the words that would tell them apart."""

    choices: tuple[str, ...]


class Grammar:
    def __init__(
        self, lang: str, game: str, expect: str, terms: Sequence[Term], behind: str | None = None
    ) -> None:
        self.lang, self.expect, self.terms = lang, expect, terms
        self.spells = expect == "letters"  # a name is being given letter by letter
        self.book = book = phrasebook(lang, game)
        own = book.intents(expect) + (book.intents(behind) if behind else [])
        self.answers = frozenset(() if expect in FREE_TALK else own)
        # Where two intents share a sentence, the one listed first has it.
        self.intents = dict.fromkeys([*own, *book.intents("always")]).keys()

    @cached_property
    def patterns(self) -> list[Pattern]:
        return [pattern for intent in self.intents for pattern in self.book.patterns(intent)]

    @cached_property
    def lists(self) -> dict[str, dict[str, Any]]:
        slots = {part.name for p in self.patterns for part in p.parts if isinstance(part, Slot)}
        kinds = {self.book.slot_kinds[slot] for slot in slots}
        return {kind: self._spellings(kind) for kind in kinds}

    def values(self, slot: Slot) -> Mapping[str, Any]:
        """Spelling to value, for everything that may fill the slot."""
        return self.lists[self.book.slot_kinds[slot.name]]

    def whole_names(self, kind: str) -> dict[str, Any]:
        found = self.book.fixed_list(kind)
        terms = [term for term in self.terms if term.kind == kind]
        # Names before aliases, so that an alias never takes another's name.
        named = [(term.name, term) for term in terms]
        named += [(alias, term) for term in terms for alias in term.aliases]
        named += [(said, term) for name, term in named for said in ways_to_say(name, self.lang)]
        for name, term in named:
            spelling = " ".join(words(name)) if kind == "player" else bare(name, self.book)
            found.setdefault(spelling, term.id)
        return found

    def parts_of_names(self, kind: str) -> dict[str, Any]:
        terms = [term for term in self.terms if term.kind == kind]
        if kind == "player":
            return _short_names(terms)
        return _parts_of_names(terms, kind, self.book) if kind in self.book.named_in_part else {}

    def loose_spellings(self, kind: str) -> dict[str, Any]:
        """Plurals: matched in text, but never offered to a recognizer."""
        if kind not in self.book.named_in_part:
            return {}
        return {
            plural: value
            for spelling, value in self.whole_names(kind).items()
            for plural in _plurals(spelling.split(), self.book)
        }

    def _spellings(self, kind: str) -> dict[str, Any]:
        parts = self.parts_of_names(kind) if kind in self.book.named_in_part else {}
        return parts | self.whole_names(kind)


@lru_cache(maxsize=32)
def _grammar(
    lang: str, game: str, expect: str, terms: tuple[Term, ...], behind: str | None
) -> Grammar:
    return Grammar(lang, game, expect, terms, behind)


def bare(name: str, book: Phrasebook) -> str:
    """A name without its article."""
    text = " ".join(words(name))
    for article in sorted(book.articles, key=len, reverse=True):
        prefix = article if article.endswith("'") else f"{article} "
        if text.startswith(prefix) and text != prefix:
            return text.removeprefix(prefix)
    return text


def _parts_of_names(terms: Iterable[Term], kind: str, book: Phrasebook) -> dict[str, Any]:
    """ "pirate" is the pirate ship; "station" is a question: polar or space?"""
    small_words = book.lead_in(kind)
    by_name: dict[str, dict[str, str]] = defaultdict(dict)  # word, then id, to the rest
    by_alias: dict[str, dict[str, str]] = defaultdict(dict)
    for term in terms:
        said = spoken(term.name, book.lang)
        # A numeral or an abbreviation goes with its neighbour: "Louis XIV", "Dr Martin".
        for pair in map(" ".join, pairwise(term.name.split())):
            forms = bare(spoken(pair, book.lang), book), bare(pair, book)
            for part in forms if forms[0] != forms[1] else ():
                if " " in part:
                    by_name[part].setdefault(term.id, bare(said, book))
        for index, names in (
            (by_name, [term.name, *ways_to_say(term.name, book.lang)]),
            (by_alias, term.aliases),
        ):
            for name in names:
                parts = tokens(bare(name, book), book.lang)
                for word in parts:
                    if len(parts) > 1 and len(word) > 3 and fold(word) not in small_words:
                        rest = " ".join(other for other in parts if other != word)
                        index[word].setdefault(term.id, rest.replace("' ", "'"))
    found: dict[str, Any] = {}
    for word, owners in by_name.items():
        if len(owners) == 1:
            owners = by_alias[word] | owners
        if len(owners) == 1:
            found[word] = next(iter(owners))
            continue
        found[word] = Ambiguous(tuple(owners.values()))
        for owner, rest in owners.items():
            found.setdefault(rest, owner)
    return found


def _short_names(terms: Iterable[Term]) -> dict[str, Any]:
    """Mary Jane is also "Mary", "Jane" and "MJ", unless another player could be."""
    owners = defaultdict(set)
    for term in terms:
        if len(parts := words(term.name)) > 1:
            for short in (*parts, "".join(part[0] for part in parts)):
                owners[short].add(term.id)
    return {short: ids.pop() for short, ids in owners.items() if len(ids) == 1 < len(short)}


def _plurals(parts: list[str], book: Phrasebook) -> set[str]:
    def plural(word: str) -> str:
        ending, replacement = next(rule for rule in book.plurals if rule[0].search(word))
        return str(ending.sub(replacement, word, count=1))

    first, last = [plural(parts[0]), *parts[1:]], [*parts[:-1], plural(parts[-1])]
    return {" ".join(variant) for variant in (first, last, map(plural, parts))}
