"""The phrases that a table has added in *.tolerant.yaml files, as docs/languages.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import hassil

from gm.core.commands import Command, by_key
from gm.evening.setup import COMMANDS
from gm.files.located import as_fields, as_list, as_text, mistake, one_of
from gm.files.overrides import is_retired, read_yaml
from gm.games import all_games
from gm.language.layout import SETUP
from gm.language.phrasebook import Phrasebook
from gm.language.text import spelled_out

SECTIONS = ("intents", "introductions", "rules", "lists", "wake")
KEYWORDS, EVERYDAY = "keywords", "everyday"
# Each group of phrases, as it counts: a "say" needs no wake phrase in free talk.
GROUPS = dict.fromkeys(("say", "does"), "say") | dict.fromkeys((KEYWORDS, "hint", "gist"), KEYWORDS)
GROUPS |= dict.fromkeys((EVERYDAY, "then", "bare", "alone"), EVERYDAY)
FILL_NOTHING = ("word", "question", "candidate", "the_accused")  # nor does {a_player}
_ANY_GAME = (*FILL_NOTHING, "name", "label", "seconds")


@dataclass(frozen=True)
class Phrase:
    command: type[Command]
    settled: dict[str, str]
    group: str
    keys: list[hassil.Expression]  # several for `keywords`, which may come in any order


class OwnPhrases:
    """Of one game. A mistake in them raises UsageError, which names its line."""

    def __init__(self, book: Phrasebook) -> None:
        self._book, self.phrases, self.wake = book, list[Phrase](), list[str]()
        self.rules: dict[str, hassil.Expression] = {}  # those that the phrases use
        if not book.own_files:
            return
        self.language = read_yaml(f"data/phrase-rules/{book.lang}.yaml")
        self._forms = [(re.compile(old), new) for old, new in self.language["spoken_forms"]]
        self._slots: dict[str, set[frozenset[str]] | None] = {}
        self._texts: dict[str, Any] = {}
        for name in book.file_names:
            self._texts |= self.language["rules"].get(name, {})
        for file in book.own_files.values():
            for name, own in as_fields(file.get("rules", ""), "rules").items():
                ours = as_list(self._texts.get(name, []), name)  # a list adds, and a text replaces
                self._texts[name] = own if isinstance(own, str) else [*ours, *as_list(own, name)]
        for name, file in book.own_files.items():
            self._read(name, file)

    def plain(self, text: str) -> str:
        """With contractions undone and slang made plain."""
        text = spelled_out(text, self._book.lang)
        for old, new in self._forms:
            text = old.sub(new, text)
        return text

    def _read(self, name: str, file: dict[str, Any]) -> None:
        for key in file:
            if not is_retired((name, key)):
                one_of(key, "key in the file", SECTIONS)
        for text in ["<gm>", *as_list(file.get("wake", []), "wake")]:
            expression = self._parsed(text)
            rules = {name: hassil.Sentence(rule) for name, rule in self.rules.items()}
            self.wake += hassil.sample_expression(expression, None, rules, expand_lists=False)
        for key, texts in as_fields(file.get("introductions", ""), "introductions").items():
            self._add(name, key, EVERYDAY, texts)
        for key, groups in as_fields(file.get("intents", ""), "intents").items():
            for group, texts in as_fields(groups, repr(key)).items():
                if not any(is_retired((name, "intents", key, *more)) for more in ([], [group])):
                    self._add(name, key, one_of(group, f"key in {key!r}", GROUPS), texts)

    def _add(self, file: str, key: str, group: str, texts: Any) -> None:
        game, (name, *pairs) = self._book.game, key.split() or [""]
        known = by_key(COMMANDS if game == SETUP else all_games()[game].commands)
        if name not in known:
            games = (game.commands for game in all_games().values())
            everywhere = by_key((*COMMANDS, *(kind for one in games for kind in one)))
            if name in everywhere:  # a common file may speak of another game's command
                return
            name = one_of(key, "key in 'intents'", known)
        command, settled = known[name], dict(pair.partition("=")[::2] for pair in pairs)
        needed = {one.name for one in fields(command) if not hasattr(command, one.name)}
        for text in as_list(texts, group):
            parts = str(text).split("+") if GROUPS[group] == KEYWORDS else [text]
            parts = [f"<doer> ({text})"] if group == "does" else parts
            keys = [self._parsed(part, text) for part in parts]
            ways = self._slot_sets(hassil.Sequence(keys), text)
            if GROUPS[group] != KEYWORDS and any(needed - way - settled.keys() for way in ways):
                slots = " and ".join(sorted(needed))
                raise mistake(text, f"each phrase of {name!r} should have these slots: {slots}")
            self.phrases.append(Phrase(command, settled, GROUPS[group], keys))

    def _parsed(self, text: Any, written: Any = None) -> hassil.Expression:
        expression = parsed(text, written).expression
        self._slot_sets(expression, written or text)
        return expression

    def _slot_sets(self, part: hassil.Expression, text: str) -> set[frozenset[str]]:
        """Each set of slots that it can fill. On the way, this loads the rules that it uses."""
        found = {frozenset[str]()}
        match part:
            case hassil.RuleReference(rule_name=name):
                if name not in self._texts or self._slots.get(name, ()) is None:
                    raise mistake(text, f"cannot read {text!r}: <{name}> is unknown or circular")
                if name not in self._slots:
                    self._slots[name] = None
                    ways = [self._parsed(one) for one in as_list(self._texts[name], name)]
                    self.rules[name] = hassil.Alternative(ways)
                    self._slots[name] = self._slot_sets(self.rules[name], text)
                return self._slots[name] or found
            case hassil.ListReference(list_name=name):
                if name.removeprefix("a_") not in (*self._book.slot_kinds, *_ANY_GAME):
                    raise mistake(text, f"cannot read {text!r}: there is no slot {{{name}}}")
                return {frozenset([name])}
            case hassil.Alternative():
                return set().union(*(self._slot_sets(item, text) for item in part.items))
            case hassil.Sequence():
                for item in part.items:
                    found = {one | more for more in self._slot_sets(item, text) for one in found}
        return found


@cache
def own_phrases(book: Phrasebook) -> OwnPhrases:
    return OwnPhrases(book)


def parsed(template: Any, written: Any = None) -> hassil.Sentence:
    """`written` is the user's text that it is made from, if it is not that text itself."""
    as_text(template, "a sentence")
    balanced = all(template.count(a) == template.count(b) for a, b in ("()", "[]", "{}", "<>"))
    try:
        if balanced and ";" not in template:
            return hassil.parse_sentence(template)
    except Exception:  # hassil's parser also fails by assertion
        pass
    why = "close each bracket, and use no semicolon"
    raise mistake(written or template, f"cannot read {written or template!r}: {why}")


def unused_rules(books: list[Phrasebook]) -> Iterator[str]:
    """Those of the user's own that none of their phrases uses."""
    used = {name for book in books for name in own_phrases(book).rules}
    files = {name: file for book in books for name, file in book.own_files.items()}
    return (key for file in files.values() for key in file.get("rules") or () if key not in used)
