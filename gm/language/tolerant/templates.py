"""Matches hassil's templates as trees, because they stand for too many sentences to list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import hassil


@dataclass(frozen=True, eq=False)
class Node:
    first: frozenset[str]  # the symbols that it can begin with
    optional: bool = False


@dataclass(frozen=True, eq=False)
class Symbol(Node):
    """A word, a `stem*`, or a {kind} of thing, whose value goes to `slot`."""

    slot: str | None = None


@dataclass(frozen=True, eq=False)
class Row(Node):
    items: Sequence[Node] = ()


@dataclass(frozen=True, eq=False)
class Either(Node):
    items: Sequence[Node] = ()

    @cached_property
    def by_first(self) -> Mapping[str, list[Node]]:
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


Edges = Mapping[str, Sequence[Edge]]  # by symbol


class Match(NamedTuple):
    end: int
    slots: tuple[tuple[str, Any], ...] = ()
    cost: float = 0


def row(items: Sequence[Node]) -> Node:
    items = [item for item in items if item.first]
    if len(items) == 1:
        return items[0]
    needed = next((i for i, item in enumerate(items) if not item.optional), len(items))
    return Row(_first(items[: needed + 1]), needed == len(items), items)


def either(items: Sequence[Node]) -> Node:
    if len(items) == 1:
        return items[0]
    return Either(_first(items), any(item.optional for item in items), items)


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
    if isinstance(node, Row | Either):
        return frozenset[str]().union(*map(symbols, node.items))
    return frozenset() if isinstance(node, Symbol) and node.slot else node.first


@cache
def slot_sets(node: Node) -> frozenset[frozenset[str]]:
    """Each set of slots that a match can fill."""
    found = {frozenset[str]()}
    if isinstance(node, Symbol):
        found = {frozenset(filter(None, [node.slot]))}
    elif isinstance(node, Row):
        for item in node.items:
            found = {slots | more for slots in found for more in slot_sets(item)}
    elif isinstance(node, Either):
        found = set().union(*map(slot_sets, node.items))
    return frozenset(found)


class Search:
    """Matches in one utterance. Inside a phrase, `inner` also steps over adverbs."""

    def __init__(self, outer: Sequence[Edges], inner: Sequence[Edges]) -> None:
        self._edges = {True: outer, False: inner}
        self._known: dict[tuple[Node, int, bool], list[Match]] = {}

    def phrases(self, node: Node, start: int) -> list[Match]:
        return [match for match in self._matches(node, start, True) if match.end > start]

    def _matches(self, node: Node, at: int, opening: bool) -> list[Match]:
        edges = self._edges[opening][at]
        if node.first.isdisjoint(edges):
            return [Match(at)] if node.optional else []
        if isinstance(node, Symbol):
            [symbol] = node.first
            return [
                Match(end, ((node.slot, value),) if node.slot else (), cost)
                for end, value, cost in edges[symbol]
            ]
        if (node, at, opening) not in self._known:
            self._known[node, at, opening] = _cheapest(self._compound(node, at, opening))
        return self._known[node, at, opening]

    def _compound(self, node: Node, at: int, opening: bool) -> list[Match]:
        if isinstance(node, Either):
            edges = self._edges[opening][at]
            items = {item: None for symbol in edges for item in node.by_first.get(symbol, ())}
            found = [match for item in items for match in self._matches(item, at, opening)]
            return [*found, Match(at)] if node.optional else found
        assert isinstance(node, Row)
        found = [Match(at)]
        for item in node.items:
            found = [
                Match(more.end, so_far.slots + more.slots, so_far.cost + more.cost)
                for so_far in found
                for more in self._matches(item, so_far.end, opening and so_far.end == at)
            ]
            if not found:
                break
        return found


def _first(items: Iterable[Node]) -> frozenset[str]:
    return frozenset[str]().union(*(item.first for item in items))


def _cheapest(matches: list[Match]) -> list[Match]:
    if len(matches) < 2:
        return matches
    best: dict[Any, Match] = {}
    for match in matches:
        if match.cost < best.setdefault(match[:2], match).cost:
            best[match[:2]] = match
    return list(best.values())
