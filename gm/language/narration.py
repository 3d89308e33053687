"""From an Event to what the game master says, with the lines in voices/."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from gm.core.cues import COMMON_CUES, Cue
from gm.core.events import Event, event
from gm.core.game import Term
from gm.core.names import fold
from gm.core.roster import Roster
from gm.files import read_yaml
from gm.files.located import where
from gm.files.overrides import read_if_shipped
from gm.games import all_games

FIELD = re.compile(r"\{([\w.]+)((?::\w+)*)\}")
_LONG_LIST = 12  # a full table
_FEW_SCORES = 6
_BREATH = 5  # a long list is cut into sentences of this many items, so that it can be stopped


@dataclass(frozen=True)
class Line:
    event: Event
    text: str  # empty for an event that is not spoken
    cue: Cue | None = None


class Narrator:
    def __init__(
        self, lang: str, game: str, terms: Sequence[Term] = (), roster: Roster | None = None
    ) -> None:
        self._lang, self._game, self.roster = lang, game, roster or Roster()
        common = read_yaml(f"voices/{lang}/common.yaml")
        own = read_if_shipped(f"voices/{lang}/{game}.yaml")
        if game.endswith(".setup"):  # the set-up, with the words for that game's options
            shared = read_yaml(f"voices/{lang}/setup.yaml")
            forms = own.get("forms", {}) | shared["forms"]
            lines = _overlaid(shared["lines"], own.get("lines", {}))
            own = {"forms": forms, "lines": _overlaid(lines, _users_own(shared["lines"]))}
        self.brief = False
        self._cues = {**COMMON_CUES, **(all_games()[game].cues if game in all_games() else {})}
        self._full = _overlaid(common["lines"], own["lines"])
        self._brief = _overlaid(_overlaid(self._full, common["brief"]), own.get("brief", {}))
        # These lines and forms are said once in each wording, or twice if they have only one.
        # A line then gives way to its brief one, and a form to nothing.
        self._wearing: Sequence[str] = own.get("wears_off", ())
        self._joins: Mapping[str, str] = common["joins"]
        self._forms = {
            name: [(re.compile(pattern), replacement) for pattern, replacement in rules]
            for name, rules in (common["forms"] | own.get("forms", {})).items()
        }
        self._terms = {term.id: term for term in terms}
        # Variants take turns rather than being drawn: none comes twice running, and the
        # wording cannot hint at the seed, and so at the deal.
        self._turns: Counter[tuple[Any, ...]] = Counter()

    def learn(self, terms: Sequence[Term]) -> None:
        self._terms |= {term.id: term for term in terms}

    def reword(self, lines: Mapping[str, Any]) -> None:
        """Use these lines in place of those that they name, as a screen does."""
        self._full = _overlaid(self._full, _sparing_the_users(lines, self._full))

    def line(self, event: Event, nested: bool = False) -> Line:
        if event.name == "quoted":  # another game's event, in its words and with its terms
            game, said, terms = (event.fields[key] for key in ("game", "said", "terms"))
            return Narrator(self._lang, game, terms, self.roster).line(said)
        lines = self._brief if self.brief else self._full
        entry, kind = lines.get(event.name), event.fields.get("kind")
        unknown = entry is None or (isinstance(entry, dict) and not {kind, "other"} & set(entry))
        if unknown and event.fields.get("game", self._game) != self._game:
            # The set-up borrows a game's own words to explain it, and to ask about its options.
            return Narrator(self._lang, event.fields["game"], (), self.roster).line(event)
        entry = _of_kind(lines[event.name], kind)
        key = (event.name, kind, event.to)
        if event.name in self._wearing and self._is_worn(key, entry):
            entry = _of_kind(self._brief[event.name], kind)
        template = self._variant(key, entry)
        template = _without_unknowns(template, event)

        # One pass over our own template: what fills a field is never read as a template.
        def fill(field: re.Match[str]) -> str:
            value: Any = event.fields
            for key in field[1].split("."):
                value = value[key]
            text = self._render(self.roster.named(value), field[2].split(":")[1:])
            opens_sentence = re.search(r"(^|[.?!] )$", template[: field.start()])
            ours = field[2] or isinstance(value, Event)  # a player's name is left as written
            if not ours or not opens_sentence or (nested and not field.start()):
                return text
            return text[:1].upper() + text[1:]

        return Line(event, FIELD.sub(fill, template).replace("  ", " "), self._cues.get(event.name))

    def has_line(self, event: Event) -> bool:
        entry = self._full.get(event.name)
        return bool(entry) and (not isinstance(entry, dict) or event.fields.get("kind") in entry)

    def rehearse(self, event: Event) -> Line:
        """The line as it would be said next, without using up its variant."""
        turns = self._turns.copy()
        try:
            return self.line(event)
        finally:
            self._turns = turns

    def _variant(self, key: tuple[Any, ...], entry: str | Sequence[str]) -> str:
        self._turns[key] += 1
        return entry if isinstance(entry, str) else entry[(self._turns[key] - 1) % len(entry)]

    def _is_worn(self, key: tuple[Any, ...], entry: str | Sequence[str]) -> bool:
        return self._turns[key] >= (2 if isinstance(entry, str) else len(entry))

    def _render(self, value: Any, forms: list[str]) -> str:
        join = self._joins[next((form for form in forms if form in self._joins), "and")]
        alphabetical = "sorted" in forms
        forms = [form for form in forms if form not in (*self._joins, "sorted")]
        if isinstance(value, Event):
            value = self.line(value, nested=True).text
        if isinstance(value, Mapping):
            rows = self._tied(value) if len(value) > _FEW_SCORES else value.items()
            pause = ". " if len(value) > _FEW_SCORES else ", "  # ties have commas of their own
            worded = ((who, self._render(item, forms)) for who, item in rows)
            return pause.join(f"{who} {words}" for who, words in worded if words)
        if isinstance(value, list | tuple):
            items = [self._render(item, forms) for item in value]
            if all(isinstance(one, Event) for one in value) and "".join(items).endswith((".", "?")):
                return " ".join(one[:1].upper() + one[1:] for one in items)  # whole sentences
            return _listed(sorted(items, key=fold) if alphabetical else items, join)
        text = f"{value:g}" if isinstance(value, float) else str(value)
        for form in forms:
            text = self._inflect(text, form)
        return text

    def _tied(self, scores: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """A large table hears each score once, and no roll call of those who trail.

        The scores must be everyone's, or "everyone else" would take in those who are left out.
        """
        ties = [(points, list(names)) for points, names in groupby(scores, scores.get)]
        for points, names in ties:
            if len(names) > _FEW_SCORES / 2 and names is ties[-1][1]:
                yield self.line(event("everyone", "else" if ties[1:] else "all")).text, points
            else:
                yield _listed(names, self._joins["and"]), points

    def _inflect(self, text: str, form: str) -> str:
        if form == "name" and text in self._terms:
            return self._terms[text].name
        if text in self._terms and (wordings := self._terms[text].forms.get(form)):
            key = tuple(wordings)  # several terms may share them
            worn = form in self._wearing and self._is_worn(key, wordings)
            return "" if worn else self._variant(key, wordings)
        for pattern, replacement in self._forms.get(form, ()):
            if match := pattern.fullmatch(text):
                return str(match.expand(replacement))
        return self._terms[text].name if form == "title" and text in self._terms else text


def _of_kind(entry: Any, kind: str | None) -> Any:
    return entry[kind if kind in entry else "other"] if isinstance(entry, dict) else entry


def _without_unknowns(template: str, event: Event) -> str:
    """A sentence about something that nobody knows is left out."""
    fields = (field for field, _ in FIELD.findall(template))
    if not (unknown := {one for one in fields if event.fields.get(one.split(".")[0]) is None}):
        return template
    sentences = re.split(r"(?<=[.?!]) ", template)
    return " ".join(one for one in sentences if unknown.isdisjoint(dict(FIELD.findall(one))))


def _users_own(lines: Mapping[str, Any]) -> dict[str, Any]:
    """What the user wrote for the set-up holds, whatever the game."""
    groups = {name: _users_own(entry) for name, entry in lines.items() if isinstance(entry, dict)}
    return {name: entry for name, entry in lines.items() if where(entry)} | groups


def _sparing_the_users(rewordings: Mapping[str, Any], lines: Mapping[str, Any]) -> dict[str, Any]:
    """A line that the user wrote gives way to their own rewording, and never to ours."""
    kept = {}
    for name, entry in rewordings.items():
        if isinstance(entry, dict) and isinstance(lines.get(name), dict):
            kept[name] = _sparing_the_users(entry, lines[name])
        elif where(entry) or not where(lines.get(name)):
            kept[name] = entry
    return kept


def _overlaid(lines: Mapping[str, Any], others: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(lines)
    for name, entry in others.items():
        by_kind = isinstance(entry, dict) and isinstance(lines.get(name), dict)
        merged[name] = lines[name] | entry if by_kind else entry
    return merged


def _listed(items: list[str], join: str) -> str:
    if len(items) > _LONG_LIST:
        breaths = (", ".join(items[i : i + _BREATH]) for i in range(0, len(items), _BREATH))
        return ". ".join(breath[:1].upper() + breath[1:] for breath in breaths)
    return join.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def labels(lang: str) -> Mapping[str, str]:
    """The words that screens show around the captions."""
    found: Mapping[str, str] = read_yaml(f"voices/{lang}/common.yaml")["labels"]
    return found
