"""Finds the mistakes in a user's grammars and voice lines before play, not in the middle of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from hassil import parse_sentence, sample_expression

from gm.files import SHIPPED, config_folder, read_yaml
from gm.files.located import as_list, as_text, mistake, where
from gm.files.overrides import read_if_shipped, shipped
from gm.games import all_games
from gm.language.layout import SETUP
from gm.language.narration import FIELD
from gm.language.own_phrases import parsed, unused_rules
from gm.language.phrasebook import phrasebook
from gm.language.text import words

MAX_SENTENCES = 500  # that one template stands for
MAX_IN_ALL = 5000
_RULE_LISTS = ("plurals", "rewrites", "name_variants", "respellings", "written_forms")
_PLAIN = (
    "words",
    "not_names",
    "also_names",
    "name_particles",
    "code_names",
    "lead_in",
    "pronounced",
)

Keys = tuple[str, ...]


def check_grammars(lang: str) -> None:
    common = read_yaml(f"grammars/{lang}/common.yaml")
    total = 0
    check_phrasing(lang)
    for relative in _overridden(f"grammars/{lang}"):
        file = read_yaml(relative)
        if isinstance(file, list):
            _check_rules(file, several=relative.endswith("spoken.yaml"))
            continue
        for key in _RULE_LISTS:
            _check_rules(file.get(key, ()), several=key != "plurals")
        rules = {
            name: parsed(template)
            for one in (common, file)
            for name, template in one.get("rules", {}).items()
        }
        for keys, text in _own_texts(file):
            if keys[0] in ("negation", "foreign"):
                _pattern(text)
            elif not set(keys) & {*_RULE_LISTS, *_PLAIN}:
                sentences = _sentences(text, rules)
                if keys[0] != "rules":
                    _check_slots(text, sentences, keys, shipped(relative))
                if (total := total + len(sentences)) > MAX_IN_ALL:
                    raise mistake(text, f"over the limit of {MAX_IN_ALL} sentences: remove some")


def check_phrasing(lang: str) -> list[str]:
    """Raises the first mistake in a table's own phrases. Returns the rules that none uses."""
    if not any((config_folder() / "grammars" / lang).glob("*.tolerant.y*ml")):
        return []
    books = [phrasebook(lang, game) for game in (*all_games(), SETUP)]
    for file in (file for book in books for file in book.own_files.values()):
        for _, text in _own_texts({"lists": file.get("lists", "")}):
            _sentences(text, {})
    return [f"{where(name)}: rules.{name}" for name in unused_rules(books)]


def check_voices(lang: str) -> None:
    names = _files_of(f"voices/{lang}")
    common = read_yaml(f"voices/{lang}/common.yaml")
    common_lines = shipped(f"voices/{lang}/common.yaml")["lines"]
    for relative in _overridden(f"voices/{lang}"):
        file, ours = read_yaml(relative), shipped(relative)
        for rules in file.get("forms", {}).values():
            _check_rules(rules)
        forms = {"sorted", *common["joins"]}
        forms.update(*(read_yaml(name).get("forms", ()) for name in names))
        for section, entry in file.items():
            if section in ("lines", "brief"):
                _Lines(relative, forms, [ours["lines"], common_lines]).check(entry)
            elif section == "respell":
                _check_rules(entry)
            elif section in ("system", "wears_off"):
                for item in as_list(entry, section):
                    as_text(item, "a language tag" if section == "system" else "a line's name")
            elif section != "forms":
                for value in entry.values() if isinstance(entry, dict) else [entry]:
                    as_text(value, section)


def _files_of(folder: str) -> list[str]:
    return sorted(f"{folder}/{path.name}" for path in (SHIPPED / folder).glob("*.yaml"))


def _overridden(folder: str) -> list[str]:
    return [name for name in _files_of(folder) if read_yaml(name) is not shipped(name)]


def _own_texts(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """The texts that the user wrote: only those know where they stand."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _own_texts(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            flat = not keys or keys[0] in _RULE_LISTS
            yield from _own_texts(item, keys) if flat else _own_sentence(item, keys)
    elif where(value):
        yield keys, value


def _own_sentence(item: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if not isinstance(item, str):
        raise mistake(item, "a sentence that starts with [ or { needs quotes round it")
    if where(item):
        yield keys, item


def _sentences(template: str, rules: dict[str, Any]) -> list[str]:
    expression = parsed(template).expression
    try:
        found = sample_expression(expression, None, rules, expand_lists=False)
        sentences = list(islice(found, MAX_SENTENCES + 1))
    except Exception as error:  # an unknown rule, or one that uses itself
        known = ", ".join(f"<{name}>" for name in rules) or "none is defined"
        raise mistake(
            template, f"{template!r} has an unknown or circular <rule> ({known})"
        ) from error
    if len(sentences) > MAX_SENTENCES:
        raise mistake(template, f"over the limit of {MAX_SENTENCES} ways to say it: split it")
    return sentences


def _check_slots(template: str, sentences: list[str], keys: Keys, ours: Any) -> None:
    """The rules of the game count on each intent's slots."""
    allowed = {frozenset[str]()}
    if keys[0] == "intents":
        rules = {name: parse_sentence(text) for name, text in ours.get("rules", {}).items()}
        allowed = {
            _slots(sentence)
            for group, templates in ours["intents"][keys[1]].items()
            if group != "lead_in"
            for text in templates
            for sentence in _sentences(text, rules)
        }
    for sentence in sentences:
        if not words(sentence):
            raise mistake(template, f"{template!r} can be said with no word at all: add one")
        if _slots(sentence) not in allowed:
            ways = (" and ".join(sorted(slots)) or "no {slot}" for slots in allowed)
            raise mistake(template, f"{template!r} should have {', or '.join(sorted(ways))}")


def _slots(sentence: str) -> frozenset[str]:
    return frozenset(re.findall(r"\{.*?\}", sentence))


def _check_rules(rules: Any, several: bool = False) -> None:
    for rule in as_list(rules, "rules") if rules else ():
        if not isinstance(rule, list) or len(rule) != 2:
            raise mistake(rule, "a rule is a pair: write [pattern, replacement]")
        pattern = _pattern(rule[0])
        for replacement in as_list(rule[1], "replacements") if several else [rule[1]]:
            as_text(replacement, "a replacement")
            try:
                pattern.sub(replacement, "")
            except (re.error, IndexError) as error:
                raise mistake(rule, f"cannot use {replacement!r} ({error}): correct it") from error


def _pattern(text: Any) -> re.Pattern[str]:
    as_text(text, "a pattern")
    try:
        return re.compile(text)
    except (re.error, OverflowError) as error:
        raise mistake(text, f"{text!r} is no regular expression ({error}): correct it") from error


@dataclass(frozen=True)
class _Lines:
    """The lines of one file of voices/."""

    relative: str
    forms: set[str]
    shipped: list[Any]  # that file's lines, then the common ones

    def check(self, entry: Any, keys: Keys = (), originals: list[Any] | None = None) -> None:
        originals = originals or self.shipped
        if isinstance(entry, dict):
            for key, item in entry.items():
                below = [one[key] for one in originals if isinstance(one, dict) and key in one]
                if not below:
                    name = ".".join((*keys, key))
                    raise mistake(key, f"there is no line named {name}: remove it")
                self.check(item, (*keys, key), below)
        elif where(entry):
            # One "" silences every kind.
            if isinstance(originals[0], dict) and entry != "":
                kinds = ", ".join(originals[0])
                raise mistake(entry, f"{keys[-1]!r} has a line for each of {kinds}")
            if entry == []:
                raise mistake(entry, 'a list of variants needs one at least: write "" for silence')
            for text in [entry] if isinstance(entry, str) else entry:
                as_text(text, "a line that starts with a {field}")
                self._check_fields(text, self._fields(keys, originals[0]))

    def _fields(self, keys: Keys, original: Any) -> list[str]:
        """Those that our own line uses, and those that fields.yaml lists for it."""
        game = "" if "setup." in self.relative else Path(self.relative).name.partition(".")[0]
        listed = read_yaml("voices/fields.yaml") | read_if_shipped(f"voices/{game}.fields.yaml")
        spare = [*listed.get(keys[0], ()), *listed.get(".".join(keys[:2]), ())]
        return sorted({*spare, *(one[1] for one in FIELD.finditer(str(original)))})

    def _check_fields(self, text: str, fields: list[str]) -> None:
        for field in re.findall(r"\{.*?\}|[{}]", text):
            used = FIELD.fullmatch(field)
            if not used or used[1] not in fields:
                cure = ", ".join(f"{{{one}}}" for one in fields) or "no field here"
                raise mistake(text, f"unknown field {field}: use {cure}")
            # Some forms, such as `name`, only suit the fields that our own lines use them on.
            ours = (one for one in FIELD.finditer(str(self.shipped)) if one[1] == used[1])
            known = self.forms.union(*(one[2].split(":") for one in ours))
            if unknown := set(used[2].split(":")[1:]) - known:
                raise mistake(text, f"unknown field {field}: it has no form {min(unknown)!r}")
