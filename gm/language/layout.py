"""Which intents are listened for, and when: questions.yaml, and what each game adds to it."""

from collections.abc import Callable
from functools import cache, reduce
from typing import Any

from gm.files import SHIPPED
from gm.files.overrides import extended, shipped


def layout_from(read: Callable[[str], Any]) -> Any:
    added = (f"grammars/{path.name}" for path in SHIPPED.glob("grammars/*.questions.yaml"))
    return reduce(extended, map(read, ["grammars/questions.yaml", *sorted(added)]))


@cache
def shipped_layout() -> Any:
    return layout_from(shipped)
