"""A pack with its invented values taken out, for an owner who has the real ones in the box.

What was a stand-in becomes not known, which every format already prints as room to write in.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from rulewright.backends.print.basis_marks import basis_of
from rulewright.model.expressions import ByPlayers, Constant, Expression, TermUse
from rulewright.model.pack import (
    Basis,
    Entry,
    Pack,
    Phrase,
    Provenance,
    Resource,
    Rule,
    Sort,
    Term,
    Value,
)
from rulewright.model.routines import Routine
from rulewright.model.statements import Call
from rulewright.model.walk import LEAVES, walk

Tree = TypeVar("Tree")
Definition = TypeVar("Definition", Phrase, Term, Rule)
Numeric = Constant | ByPlayers


class _Gap(int):
    """A number that prints as a gap, even after wording has done sums with it."""

    def __str__(self) -> str:
        return "____"

    def __format__(self, specification: str) -> str:
        return str(self)

    def _itself(self, *others: Any) -> _Gap:
        return self

    __abs__ = __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _itself


_GAP = _Gap(7)  # any number that takes a plural
_SOUND: Basis = "rulebook"
_UNKNOWN: Basis = "unknown"


def without_stand_ins(pack: Pack) -> Pack:
    invented = {name for name, value in pack.values.items() if _is_invented(value.provenance)}

    def is_invented(number: Numeric) -> bool:
        return number.name in invented

    def definition(found: Definition) -> Definition:
        return _definition(pack, found, is_invented)

    return replace(
        pack,
        values={name: _value(value) for name, value in pack.values.items()},
        resources={name: _resource(one, invented) for name, one in pack.resources.items()},
        sorts={name: _sort(pack, sort, invented) for name, sort in pack.sorts.items()},
        terms={id: definition(term) for id, term in pack.terms.items()},
        phrases={id: definition(phrase) for id, phrase in pack.phrases.items()},
        rules=tuple(definition(rule) for rule in pack.rules),
        setup=tuple(definition(step) for step in pack.setup),
        game=_gapped(pack.game, is_invented),
        defaults=_gapped(pack.defaults, is_invented),
    )


def _is_invented(provenance: Provenance) -> bool:
    return provenance.basis == "stand-in"


def _not_known(provenance: Provenance, parts: set[str] | None = None) -> Provenance:
    """Its notes go too, since they often quote what was invented."""
    fields = tuple(
        (part, _UNKNOWN, "") if part in (parts or ()) else (part, basis, note)
        for part, basis, note in provenance.fields
    )
    if _is_invented(provenance):
        provenance = replace(provenance, basis="unknown", note="")
    return replace(provenance, fields=fields)


def _value(value: Value) -> Value:
    if not _is_invented(value.provenance):
        return value
    return replace(value, value=_gapped(value.value), provenance=_not_known(value.provenance))


def _resource(resource: Resource, invented: set[str]) -> Resource:
    provenance = resource.provenance
    parts = {part for part, basis, _ in provenance.fields if basis == "stand-in"} & {"start"}
    whole = bool(parts) or _is_invented(provenance)
    start = _gapped(resource.start, lambda number: whole or number.name in invented)
    return replace(resource, start=start, provenance=_not_known(provenance, parts))


def _definition(
    pack: Pack, found: Definition, is_invented: Callable[[Numeric], bool]
) -> Definition:
    if _is_invented(found.provenance):
        # Cards may quote a term's usual value.
        gapped = _gapped(found) if isinstance(found, Term) else _gapped(found, is_invented)
        return replace(gapped, provenance=_not_known(found.provenance))
    gapped_words = _in_words(
        pack, found.formula if isinstance(found, Term) else found.routine, is_invented
    )
    keys = vars(found).keys() & {"says", "text", "reminder"}
    words: dict[str, Any] = {key: gapped_words(getattr(found, key)) for key in keys}
    return replace(_gapped(found, is_invented), **words)


def _sort(pack: Pack, sort: Sort, invented: set[str]) -> Sort:
    entries = sort.entries
    if sort.category in ("piece", "row") and _is_invented(sort.provenance):
        entries = tuple(
            replace(e, provenance=replace(e.provenance, basis=e.provenance.basis or "stand-in"))
            for e in entries
        )
    whole = _is_invented(sort.provenance)
    return replace(
        sort,
        entries=tuple(_entry(pack, entry, sort, invented) for entry in entries),
        capacity=_gapped(sort.capacity, lambda number: whole or number.name in invented),
        provenance=_not_known(sort.provenance),
    )


def _entry(pack: Pack, entry: Entry, sort: Sort, invented: set[str]) -> Entry:
    def among(names: Any) -> set[str]:
        return {name for name in names if basis_of(entry, name) == "stand-in"}

    own_values = entry.named_values or {}
    fields = among([*sort.fields, *entry.values, "spaces"])
    numbers = among([*own_values, "values"])
    counts = among(["count", "each player"]) if sort.category == "piece" else set()
    names = (invented - own_values.keys()) | (set(own_values) if "values" in numbers else numbers)

    def is_invented(number: Numeric) -> bool:
        return number.name in names

    def count(key: str, number: Expression | None) -> Expression | None:
        return _gapped(number) if key in counts else number

    gone = {part for name in fields for part in _sorts_of(sort, name)}
    parts = () if sort.category == "track" and "spaces" in fields else entry.parts
    effects = {name: rule for name, rule in entry.effects.items() if name not in fields}
    text = {name: words for name, words in (entry.text or {}).items() if name not in fields}
    reminder = entry.reminder if effects or not entry.effects else ""
    provenance = _not_known(entry.provenance, fields | numbers | counts)
    # What an invented card does not have, the real one is not asked for.
    had = {*entry.values, *entry.effects, *(name for name in fields if _sorts_of(sort, name))}
    absent = tuple((name, _SOUND, "") for name in sorted(fields - had) if name in sort.fields)
    if text or reminder:
        gapped_words = _in_words(pack, effects, is_invented)
        text, reminder = {k: gapped_words(text[k]) for k in text}, gapped_words(reminder)
    return replace(
        entry,
        values={
            name: _gapped(value, lambda number: name in fields or is_invented(number))  # noqa: B023
            for name, value in entry.values.items()
            if name not in fields or sort.category == "track"
        },
        effects=_gapped(effects, is_invented),
        parts=tuple(_gapped(part, is_invented) for part in parts if part.sort not in gone),
        count=count("count", entry.count),
        each_player=count("each player", entry.each_player),
        text=text or None,
        reminder=reminder,
        provenance=replace(provenance, fields=(*provenance.fields, *absent)),
    )


def _sorts_of(sort: Sort, field: str) -> tuple[str, ...]:
    found = sort.fields.get(field)
    return found.type.sorts if found and found.type and found.role == "parts" else ()


def _in_words(
    pack: Pack, rule: object, is_invented: Callable[[Numeric], bool]
) -> Callable[[str], str]:
    """A designer's words have their values filled in, so a gap goes wherever one is spelt."""
    numbers: set[int] = set()
    rules, seen = [rule], set()
    for body in rules:  # grows as phrases and terms are met
        for node in walk(body):
            if isinstance(node, Numeric) and is_invented(node):
                numbers.update(_numbers(node))
            elif isinstance(node, Call) and node.phrase not in seen:
                seen.add(node.phrase)
                rules.append(pack.phrases[node.phrase].routine)
            elif isinstance(node, TermUse) and node.term not in seen:
                seen.add(node.term)
                rules.append(pack.terms[node.term].formula)
    return partial(_with_gaps, numbers)


def _with_gaps(numbers: set[int], words: str) -> str:
    return re.sub(r"\b\d{1,9}\b", lambda n: str(_GAP) if int(n[0]) in numbers else n[0], words)


def _numbers(number: Numeric) -> list[int]:
    if isinstance(number, ByPlayers):
        return [abs(each) for _, each in number.numbers]
    values = number.value if isinstance(number.value, tuple) else (number.value,)
    return [abs(each) for each in values if isinstance(each, int)]


def _has(tree: object, is_invented: Callable[[Numeric], bool]) -> bool:
    return any(isinstance(node, Numeric) and is_invented(node) for node in walk(tree))


def _gapped(tree: Tree, is_invented: Callable[[Numeric], bool] = lambda number: True) -> Tree:
    def rebuilt(node: Any) -> Any:
        if isinstance(node, LEAVES):
            return node
        if isinstance(node, tuple):
            return tuple(map(rebuilt, node))
        if isinstance(node, dict):
            return {key: rebuilt(value) for key, value in node.items()}
        if isinstance(node, ByPlayers) and is_invented(node):
            return replace(node, numbers=tuple((players, _GAP) for players, _ in node.numbers))
        if isinstance(node, Constant) and is_invented(node):
            if isinstance(node.value, tuple):
                return replace(node, value=(_GAP,) * len(node.value))
            return replace(node, value=_GAP) if type(node.value) is int else node
        if isinstance(node, Routine) and node.prose:
            own = (n for n in walk(node.body) if isinstance(n, Numeric) and is_invented(n))
            numbers = {number for each in own for number in _numbers(each)}
            node = replace(node, prose=_with_gaps(numbers, node.prose))
        return replace(node, **{k: rebuilt(v) for k, v in vars(node).items() if k != "examples"})

    return rebuilt(tree) if _has(tree, is_invented) else tree
