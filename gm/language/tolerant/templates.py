"""Matches hassil's templates as trees, because they stand for too many sentences to list."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import hassil


@dataclass(frozen=True, eq=False)
class Node:
    """A row of items, or a choice of them. With none, it is a word, a `stem*` or a {kind}."""

    first: frozenset[str]  # the symbols that it can begin with
    items: Sequence["Node"] = ()
    is_row: bool = False
    optional: bool = False
    slot: str | None = None  # where the value of a {kind} goes

    @cached_property
    def by_first(self) -> Mapping[str, list["Node"]]:
        found = defaultdict(list)
        for item in self.items:
            for symbol in item.first:
                found[symbol].append(item)
        return dict(found)


class Edge(NamedTuple):
    """One way to read on from a position of the utterance."""

    end: int
    value: Any = None
    cost: float = 0


Edges = Sequence[Mapping[str, list[Edge]]]  # by position, then by symbol


class Match(NamedTuple):
    end: int
    slots: tuple[tuple[str, Any], ...] = ()
    cost: float = 0


def row(items: Sequence[Node]) -> Node:
    items = [item for item in items if item.first]
    needed = next((i for i, item in enumerate(items) if not item.optional), len(items))
    first = frozenset[str]().union(*(item.first for item in items[: needed + 1]))
    return items[0] if len(items) == 1 else Node(first, items, True, needed == len(items))


def either(items: Sequence[Node]) -> Node:
    first = frozenset[str]().union(*(item.first for item in items))
    optional = any(item.optional for item in items)
    return items[0] if len(items) == 1 else Node(first, items, False, optional)


def compiled(expression: hassil.Expression, leaf: Callable[[str], Node]) -> Node:
    """`leaf` gives the node for a word, a <rule> or a {slot}."""
    match expression:
        case hassil.TextChunk():
            return row([leaf(word) for word in expression.text.split()])
        case hassil.RuleReference():
            return leaf(f"<{expression.rule_name}>")
        case hassil.ListReference():
            return leaf(f"{{{expression.list_name}}}")
        case hassil.Alternative():
            return either([compiled(item, leaf) for item in expression.items])
        case hassil.Sequence():
            return row([compiled(item, leaf) for item in expression.items])
    raise ValueError("use no semicolon")


@cache
def symbols(node: Node) -> frozenset[str]:
    """Every word of the template, and every kind of thing that it names without filling a slot."""
    own = () if node.items or node.slot else node.first
    return frozenset(own).union(*map(symbols, node.items))


class Search:
    """Matches in one utterance. Inside a phrase, `inner` also steps over adverbs."""

    def __init__(self, outer: Edges, inner: Edges) -> None:
        self._edges = {True: outer, False: inner}
        self._known: dict[tuple[Node, int, bool], list[Match]] = {}

    def phrases(self, node: Node, start: int) -> list[Match]:
        return [match for match in self._matches(node, start, True) if match.end > start]

    def _matches(self, node: Node, at: int, opening: bool) -> list[Match]:
        edges = self._edges[opening][at]
        if node.first.isdisjoint(edges):
            return [Match(at)] if node.optional else []
        if not node.items:
            found = (edge for symbol in node.first for edge in edges[symbol])
            return [
                Match(e.end, ((node.slot, e.value),) if node.slot else (), e.cost) for e in found
            ]
        if (node, at, opening) not in self._known:
            cheapest: dict[Any, Match] = {}
            for match in sorted(self._compound(node, at, opening), key=lambda match: match.cost):
                cheapest.setdefault(match[:2], match)
            self._known[node, at, opening] = list(cheapest.values())
        return self._known[node, at, opening]

    def _compound(self, node: Node, at: int, opening: bool) -> list[Match]:
        if not node.is_row:
            edges = self._edges[opening][at]
            items = {item: None for symbol in edges for item in node.by_first.get(symbol, ())}
            found = [match for item in items for match in self._matches(item, at, opening)]
            return [*found, Match(at)] if node.optional else found
        found = [Match(at)]
        for item in node.items:
            found = [
                Match(more.end, so_far.slots + more.slots, so_far.cost + more.cost)
                for so_far in found
                for more in self._matches(item, so_far.end, opening and so_far.end == at)
            ]
        return found
