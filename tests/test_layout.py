"""The shape of the project: shared files know no game, and tests stand alone."""

import ast
import re

import pytest

from gm.catalog import GAMES
from gm.core import deal_options
from gm.files import SHIPPED
from gm.files.overrides import shipped
from tests.helpers.fixtures import TESTS

GAME_NAMES = re.compile("|".join(name.replace("-", ".") for name in GAMES), re.IGNORECASE)
# Options that any game may list, and that the set-up and the command line therefore know.
SHARED_OPTIONS = {"first", "explain", "pack", "earphone", *deal_options.DEAL_ANSWERS}
# Plain words that these shared files use in a sense of their own.
HOMONYMS = {
    "accused": ("gm/screens/phones/page_builder.py",),  # a released key of the phones' messages
    "location": ("gm/hearing/engines/parakeet_convert.py",),  # ONNX's word
    "locations": ("voices/*/common.yaml",),  # a plural
    "minutes": ("gm/core/events.py", "voices/*/common.yaml", "grammars/*/numbers.yaml"),
    "points": ("gm/screens/phones/table_view.py", "voices/*/common.yaml"),
    "result": ("gm/screens/phones/story.py", "gm/hearing/engines/vosk.py"),
    "rounds": ("voices/*/common.yaml",),
    "value": ("gm/settings.py",),
}


def own_words():
    options = {key for game in GAMES.values() for key in game.options.keys} - SHARED_OPTIONS
    slots = {slot for name in GAMES for slot in shipped(f"grammars/{name}.questions.yaml")["slots"]}
    return options | slots


def shared_files(pattern):
    paths = (path.relative_to(SHIPPED) for path in sorted(SHIPPED.glob(pattern)))
    return [path for path in paths if not GAME_NAMES.search(str(path))]


def keys_in(value, with_items):
    if isinstance(value, dict):
        for key, item in value.items():
            yield key
            yield from keys_in(item, with_items)
    elif with_items:
        yield from [value] if isinstance(value, str) else keys_in(dict(enumerate(value)), True)


def names_in(path):
    if path.suffix == ".yaml":
        return set(keys_in(shipped(path.as_posix()), with_items=path.name == "questions.yaml"))
    nodes = ast.walk(ast.parse((SHIPPED / path).read_bytes()))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@pytest.mark.parametrize("pattern", ["gm/**/*.py", "grammars/**/*.yaml", "voices/**/*.yaml"])
def test_no_shared_file_names_a_game_or_one_of_its_options_or_slots(pattern):
    found, words = [], own_words()
    for path in shared_files(pattern):
        found += [(path, name) for name in GAME_NAMES.findall((SHIPPED / path).read_text("utf-8"))]
        for word in words & names_in(path):
            if not any(map(path.match, HOMONYMS.get(word, ()))):
                found.append((path, word))
    assert not found, "\n".join(f"{path}: {word}" for path, word in found)


def test_no_test_imports_another_or_the_benchmarks():
    imports = re.compile(r"^\s*(?:from|import) (bench\b|tests\.[\w.]*\btest_)", re.MULTILINE)
    assert not [path for path in TESTS.rglob("*.py") if imports.search(path.read_text("utf-8"))]


def test_the_benchmarks_import_only_what_gm_has():
    """They are too long for CI to run, so a name that has moved would go unnoticed."""
    imports = re.compile(r"^from gm\S* import (?:\([^)]*\)|.*)", re.MULTILINE)
    for path in (SHIPPED / "bench").rglob("*.py"):
        exec("\n".join(imports.findall(path.read_text("utf-8"))), {})
