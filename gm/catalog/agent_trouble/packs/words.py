"""What the words in a pack's file stand for, by data/file-words.yaml."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from gm.core.names import fold
from gm.files import languages
from gm.files.overrides import shipped

_COLUMNS = ("name", "roles", "aliases", "id", "notes")
_LONGEST = 100  # characters; a longer text cannot be a known word, so the rest is ignored
_SAMPLE = 200  # texts that are enough to judge by
_WORD = re.compile(r"[^\W_]+")


@cache
def word_list(group: str) -> frozenset[str]:
    return frozenset(map(fold, shipped("data/file-words.yaml")[group]))


@lru_cache(maxsize=8192)
def is_one(text: str, *groups: str) -> bool:
    """Whether it is a word of those groups, perhaps with a number: "Rôle 2"."""
    stem = fold(text[:_LONGEST]).rstrip("0123456789")
    return any(stem in word_list(group) for group in groups)


@lru_cache(maxsize=8192)
def has_one(text: str, *groups: str) -> bool:
    """Whether one of its words is in those groups: "Rôles possibles", "customLocations"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    return any(is_one(word, *groups) for word in _WORD.findall(spaced))


@lru_cache(maxsize=1024)
def column(heading: str) -> str | None:
    """What a heading or key plainly stands for."""
    return next((name for name in _COLUMNS if is_one(heading, name)), None)


def columns(headings: Sequence[str]) -> list[str | None]:
    """What each heading stands for. If none plainly says roles or name, the likeliest is taken."""
    found = [*map(column, headings)]
    if "roles" not in found:
        for index, heading in enumerate(headings):
            if not found[index] and _may_be_roles(heading):
                found[index] = "roles"
    if "name" not in found:
        spare = [index for index, kind in enumerate(found) if kind in (None, "notes")]
        likely = [index for index in spare if is_one(headings[index], "other_name")]
        likely += [index for index in spare if _may_be_name(headings[index])]
        if likely:
            found[likely[0]] = "name"
    return found


def means_spy(role: str) -> bool:
    return is_one(" ".join(_bare(role)), "spy")


def is_place(text: str) -> bool:
    return _place_score(text) > 0


def is_role(text: str) -> bool:
    return _place_score(text) < 0


def evidence(places: Sequence[str], roles: Sequence[str]) -> int:
    """Positive if the words that gm knows agree that those are places and roles, else not."""
    return sum(map(_place_score, places[:_SAMPLE])) - sum(map(_place_score, roles[:_SAMPLE]))


def _may_be_roles(heading: str) -> bool:
    if is_one(heading, "numbered_roles"):
        return heading[-1].isdigit()
    in_passing = has_one(heading, "in_a_roles_heading") and not has_one(heading, "counting")
    return in_passing or is_one(heading, "other_roles")


def _may_be_name(heading: str) -> bool:
    return has_one(heading, "name") and not has_one(heading, "id", "notes", "counting")


def _bare(text: str) -> list[str]:
    words = [*map(fold, _WORD.findall(text[:_LONGEST]))]
    return words[1:] if len(words) > 1 and words[0] in word_list("articles") else words


def _place_score(text: str) -> int:
    """1 for a known place and -1 for a known role, by all of it or by its main word."""
    words, known = _bare(text), _known()
    # "bank robber" is a robber, and "gardien de zoo" a gardien.
    main = words[-1:] if word_list("of").isdisjoint(words) else words[:1]
    return known.get("".join(words)) or known.get("".join(main), 0)


@cache
def _known() -> dict[str, int]:
    places, roles = set(word_list("common_places")), {*word_list("common_roles"), *word_list("spy")}
    for lang in languages():
        for place in shipped(f"data/locations/{lang}.yaml"):
            places |= {"".join(_bare(name)) for name in (place["name"], *place.get("aliases", ()))}
            roles |= {"".join(_bare(form)) for role in place["roles"] for form in role.split("/")}
    return dict.fromkeys(roles, -1) | dict.fromkeys(places, 1)
