"""The files of grammars/: what players can say in one language, in one game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from hassil import parse_sentence, sample_expression

from gm.core.names import fold
from gm.files import SHIPPED, read_yaml
from gm.files.document import read_document
from gm.files.located import as_fields, as_list
from gm.files.overrides import TOLERANT, read_if_shipped, users_file
from gm.language.layout import SETUP, layout_of
from gm.language.text import number_words, words

_SLOT = re.compile(r"(\{\w+\})")


@dataclass(frozen=True)
class Slot:
    name: str


Parts = tuple[str | Slot, ...]


@dataclass(frozen=True)
class Pattern:
    """One way to say an intent: fixed words and slots, in order."""

    intent: str
    parts: Parts
    # "say": distinctive; "everyday": needs the wake phrase in free talk;
    # "then": only after another clause of the same sentence.
    group: str


class Phrasebook:
    def __init__(self, lang: str, game: str) -> None:
        self.lang, self.game = lang, game
        common = read_yaml(f"grammars/{lang}/common.yaml")
        self._own = own = read_yaml(f"grammars/{lang}/{game}.yaml")
        layout = layout_of(game)
        self._layouts = [layout[game], layout["common"]]
        self._files = self.files("yaml")
        self._rules = {
            name: parse_sentence(template)
            for file in self._files
            for name, template in file.get("rules", {}).items()
        }
        self._patterns: dict[str, list[Pattern]] = {}

        self.slot_kinds: Mapping[str, str] = layout["slots"]
        self.asked_as: Mapping[str, str] = layout["asked_as"]
        self.taken_for: Mapping[str, str] = layout["taken_for"]
        self.named_in_part = frozenset(layout["named_in_part"])
        self.chained = frozenset(layout[game].get("chained", ()))
        self.answers = frozenset(layout["answers"])
        self.queries = frozenset(layout["queries"])
        self.interjections = frozenset(layout["interjections"]).union(self.intents("interjections"))
        self.synonyms = [set(pair) for pair in layout["synonyms"]]
        self.asked_instead: Mapping[str, str] = layout["asked_instead"]
        self.statements = frozenset(layout["statements"])
        self.completed = frozenset(layout["completed"])
        self.common_openings = tuple(self.expand(own.get("common_openings", ())))
        self.wake = self.expand(common["wake"])
        self.openers = self.expand(common["openers"])
        self.closers = self.expand(common["closers"])
        self.amendments, self.denials, self.contrasts = (
            self.expand(common[key]) for key in ("amendments", "denials", "contrasts")
        )
        self.joiners = self.expand(common["joiners"])
        self.articles = self.expand(common["articles"])
        self.negation = re.compile(common["negation"])
        self.plurals = [(re.compile(ending), plural) for ending, plural in common["plurals"]]

    @cached_property
    def file_names(self) -> list[str]:
        """The common file, the roster's and the game's. Of two rules, the later one counts."""
        # Each game adds the sentences that set its options.
        added = (SHIPPED / "grammars" / self.lang).glob(f"*.{SETUP}.yaml")
        more = sorted(path.stem for path in added if self.game == SETUP)
        return ["common", "roster", self.game, *more]

    def files(self, suffix: str) -> list[dict[str, Any]]:
        names = (f"grammars/{self.lang}/{name}.{suffix}" for name in self.file_names)
        return [{"rules": {}, "intents": {}, **read_if_shipped(name)} for name in names]

    @cached_property
    def own_files(self) -> dict[str, dict[str, Any]]:
        """Those in which the user has added phrases. gm ships none."""
        names = (f"grammars/{self.lang}/{name}{TOLERANT}" for name in self.file_names)
        paths = {name: path for name in names if (path := users_file(name))}
        return {name: as_fields(read_document(path), "the file") for name, path in paths.items()}

    def is_statement(self, intent: str, slots: Iterable[str]) -> bool:
        """Whether a question mark stops it. If it names something, the mark is about that."""
        return intent in self.statements and self.asked_as.keys().isdisjoint(slots)

    def section(self, name: str) -> Any:
        """A part of the game's file that only one kind of question uses."""
        return self._own.get(name, ())

    @cached_property
    def compounds(self) -> list[str]:
        """The hyphenated words of its sentences, which matching takes apart."""
        intents = str([file["intents"] for file in self._files])
        return list(dict.fromkeys(re.findall(r"\w+(?:-\w+)+", intents)))

    def lead_in(self, intent: str) -> frozenset[str]:
        """Words that may come before the intent, in any order and number."""
        return frozenset(
            fold(word)
            for file in self._files
            for word in file["intents"].get(intent, {}).get("lead_in", "").split()
        )

    def intents(self, section: str) -> list[str]:
        """The intents that questions.yaml lists under an `expect`, or under "always"."""
        return [intent for layout in self._layouts for intent in layout.get(section, ())]

    def patterns(self, intent: str) -> list[Pattern]:
        if intent not in self._patterns:
            self._patterns[intent] = [
                Pattern(intent, _parts(sentence), group)
                for file in self._files
                for group in ("say", "everyday", "then")
                for sentence in self._sentences(file["intents"].get(intent, {}).get(group, ()))
            ]
        return self._patterns[intent]

    def fixed_list(self, kind: str) -> dict[str, Any]:
        """Spelling to value, for a range such as "0-40" or a list in the language's files."""
        if match := re.fullmatch(r"(\d+)-(\d+)", kind):
            numbers = range(int(match[1]), int(match[2]) + 1)
            return {
                " ".join(words(text)): n for n in numbers for text in number_words(n, self.lang)
            }
        ours = self._listed(kind, self._files)
        own = self._listed(kind, self.own_files.values())
        return ours | {text: value for text, value in own.items() if value in ours.values()} | ours

    def other_names(self, kind: str) -> dict[str, Any]:
        """Further spellings, which are read in a text but never offered to a recognizer."""
        return self._listed(kind, [*self.files("synonyms.yaml"), *self.own_files.values()])

    def _listed(self, kind: str, files: Iterable[Any]) -> dict[str, Any]:
        """Spelling to value, for one of the `lists` in those files."""
        lists = (as_fields(file.get("lists", ""), "lists").get(kind, "") for file in files)
        return {
            spelling: value
            for values in lists
            for value, templates in as_fields(values, kind).items()
            for spelling in self.expand(as_list(templates, value))
        }

    def expand(self, templates: Iterable[str]) -> list[str]:
        """Every sentence of templates that have no slots."""
        return list(dict.fromkeys(" ".join(words(text)) for text in self._sentences(templates)))

    def _sentences(self, templates: Iterable[str]) -> list[str]:
        sentences = (
            " ".join(text.split())
            for template in templates
            for text in sample_expression(
                parse_sentence(template).expression, None, self._rules, expand_lists=False
            )
        )
        return list(dict.fromkeys(sentences))


@cache
def phrasebook(lang: str, game: str) -> Phrasebook:
    return Phrasebook(lang, game)


def _parts(sentence: str) -> Parts:
    pieces = (
        Slot(piece[1:-1]) if _SLOT.fullmatch(piece) else " ".join(words(piece))
        for piece in _SLOT.split(sentence)
    )
    return tuple(piece for piece in pieces if piece)
