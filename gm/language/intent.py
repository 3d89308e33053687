"""What matching finds in a sentence. It never leaves this package: see meaning.py."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Intent:
    """The name of an intent in grammars/, and what filled its slots."""

    name: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    # "No, I said Simon", "not Nicolas, Simon": it may be meant to replace the last answer.
    corrects: bool = field(default=False, compare=False, repr=False)
    instead_of: Any = field(default=None, compare=False, repr=False)


def in_a_row(clauses: Sequence[Intent]) -> Intent:
    """Those of one sentence, as a single intent."""
    steps = [{"intent": clause.name, "slots": clause.slots} for clause in clauses]
    return Intent("sequence", {"steps": steps}) if clauses[1:] else clauses[0]


@dataclass(frozen=True)
class Doubt:
    """What a sentence may mean. It is to be asked about, and not carried out."""

    options: tuple[Intent, ...]
