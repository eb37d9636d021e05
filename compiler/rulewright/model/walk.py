"""Generic travel through the model's trees."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum
from itertools import islice
from typing import Any, TypeVar, cast

from rulewright.diagnostics import Span
from rulewright.model.expressions import Expression
from rulewright.model.statements import Action, Block, Statement
from rulewright.model.types import Type

Node = TypeVar("Node")

LEAVES = (str, int, frozenset, Enum, Span, Type, type(None))


class _Shapes(dict[type, str]):
    """Asking each value what it is an instance of would be most of the work of a walk."""

    def __missing__(self, sort: type) -> str:
        shapes = {"leaf": LEAVES, "sequence": (tuple, list), "mapping": (dict,)}
        self[sort] = next((name for name, of in shapes.items() if issubclass(sort, of)), "node")
        return self[sort]


_SHAPES = _Shapes()


def walk(root: object) -> Iterator[object]:
    """Every node in a tree, a block or a mapping of them, parents first and in written order."""
    pending = [root]
    while pending:
        node: Any = pending.pop()
        shape = _SHAPES[type(node)]
        if shape == "leaf":
            continue
        if shape == "node":
            yield node
            pending += reversed(node.__dict__.values())
        else:
            pending += reversed(node.values() if shape == "mapping" else node)


def find(root: object, wanted: type[Node]) -> Iterator[Node]:
    return (node for node in walk(root) if isinstance(node, wanted))


def rebuilt(root: Node, change: Callable[[Any], Any]) -> Node:
    """The tree with `change` made to each node, after it was made to that node's parts."""
    if isinstance(root, LEAVES):
        return root
    if isinstance(root, tuple):
        return cast("Node", tuple(rebuilt(part, change) for part in root))
    parts = {name: rebuilt(part, change) for name, part in vars(root).items()}
    return cast("Node", change(type(root)(**parts)))


def is_larger_than(root: object, nodes: int) -> bool:
    """Counts a part as often as it is used, and stops counting at the limit."""
    return any(True for _ in islice(walk(root), nodes, None))


def expressions_in(root: object) -> Iterator[Expression]:
    return (node for node in walk(root) if isinstance(node, Expression))


def statements_in(root: object) -> Iterator[Statement]:
    return (node for node in walk(root) if isinstance(node, Statement))


def actions_in(root: object) -> Iterator[Action]:
    return (node for node in walk(root) if isinstance(node, Action))


def with_blocks(statement: Statement, change: Callable[[Block], Block]) -> Statement:
    """A copy with each block directly inside it changed."""
    parts: dict[str, Any] = {}
    for name in ("body", "otherwise"):
        if block := getattr(statement, name, ()):
            parts[name] = change(block)
    if options := getattr(statement, "options", ()):
        parts["options"] = tuple(replace(one, body=change(one.body)) for one in options)
    if (shortfall := getattr(statement, "shortfall", None)) and shortfall.body:
        parts["shortfall"] = replace(shortfall, body=change(shortfall.body))
    return replace(statement, **parts) if parts else statement
