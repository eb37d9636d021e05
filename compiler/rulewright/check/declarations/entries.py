"""Checks cards, kinds of piece, rows and tracks: their fields, parts and effects."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.declarations import (
    definitions,
    examples,
    fields,
    literals,
    plurals,
    prose,
    sections,
)
from rulewright.check.declarations.sections import TRACK_SPACE
from rulewright.check.mechanisms import kept
from rulewright.check.mistakes import mistake, unknown
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Diagnostic, Span, unknown_name
from rulewright.english import slug
from rulewright.model import expressions as e
from rulewright.model.pack import Entry, Field, Sort
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import NUMBER, TRUTH, Type
from rulewright.model.walk import expressions_in
from rulewright.source.nodes import Mapping, Node, Scalar
from rulewright.syntax.vocabulary import key

_FURTHER_KEYS = {"track": ("from", "to", "circular", "fields", "spaces"), "card": ("reminder",)}


Written = tuple[str, Span, Mapping]  # an id, where it is, and what is under it
EntryChecker = Callable[[Symbols, Sort, Sequence[Written]], list[Entry]]


def each(symbols: Symbols, sort: Sort, written: Sequence[Written]) -> list[Entry]:
    return [entry(symbols, sort, *one) for one in written]


def complete(symbols: Symbols, sort: Sort, check_entries: EntryChecker = each) -> Sort:
    """The sort with its entries and its capacity."""
    capacity = None
    declaration = symbols.nodes.get(sort.name)
    if declaration and (text := declaration.entries.get("capacity")):
        with symbols.recovering():
            scope = Scope.opening(symbols, "subject")
            place = scope.this = scope.define(sort.name, Type("thing", (sort.name,)))
            scope.mention(place)
            if isinstance(text, Scalar):
                capacity = definitions.formula(scope, text, [place], NUMBER)
            else:
                by_players = literals.number(symbols, text)
                capacity = Formula((scope.you.variable, place.variable), by_players, text.span)
            if min(prose.numbers(capacity.value), default=0) < 0:
                _report_below_zero(symbols, "capacity", text.span)
    written = list(sections.entry_nodes(symbols, sort))
    return replace(sort, capacity=capacity, entries=tuple(check_entries(symbols, sort, written)))


def entry(symbols: Symbols, sort: Sort, id: str, span: Span, node: Mapping) -> Entry:
    declaration = symbols.nodes.get(sort.name, node)
    if sort.category in ("piece", "row", "place"):
        node = _inheriting(node, declaration)
    _expect_known_keys(symbols, sort, node)
    name = sections.entry_name(sort, id, node)
    presence = symbols.presence(node)
    named = _named_values(symbols, node)
    values, effects, parts = _contents(symbols, sort, id, node, named)
    count = each_player = inside = None
    with symbols.recovering():
        count, each_player = _counts(symbols, sort, node, span)
    with symbols.recovering():
        written = yaml_values.scalar(node, "in")
        inside = literals.holder(symbols, written) if written else None
    art = yaml_values.scalar(node, "art")
    many = sort.plural if id == sort.name else name
    if sort.category == "piece" and id != sort.name:
        many = plurals.of(symbols, name, span, node)
    return Entry(
        id,
        sort.name,
        name,
        yaml_values.text(node, "plural", many),
        symbols.provenance(node, span),
        presence,
        values,
        effects,
        parts,
        count,
        each_player,
        inside,
        named or None,
        _own_text(symbols, sort, node, named, effects),
        prose.flavour(node),
        (art.text, art.span) if art else None,
        examples.read(symbols, node, presence, id if sort.category == "card" else ""),
        "" if "reminder" in sort.fields else prose.under(symbols, node, "reminder", named),
    )


def _inheriting(node: Mapping, declaration: Mapping) -> Mapping:
    """What a sort says of counts and modules holds for each of its entries."""
    keys = ("count", "each player", "module", "without")
    shared = {name: declaration.entries[name] for name in keys if name in declaration.entries}
    return Mapping({**shared, **node.entries}, node.span, node.keys)


def _expect_known_keys(symbols: Symbols, sort: Sort, node: Mapping) -> None:
    known = [*sort.fields, *fields.COMMON_KEYS, *_FURTHER_KEYS.get(sort.category, ())]
    for name in node.entries:
        if name not in known:
            message = f'{sort.plural} have no "{name}"'
            hint = (
                f"they have {', '.join(sort.fields) or 'no fields'}; add others to their `fields`"
            )
            span = yaml_values.key_span(node, name)
            symbols.diagnostics.append(
                unknown_name("unknown-key", message, name, span, known, hint)
            )


def _counts(
    symbols: Symbols, sort: Sort, node: Mapping, span: Span
) -> tuple[e.Expression | None, e.Expression | None]:
    if sort.category not in ("piece", "card"):
        return None, None
    count, each = (
        literals.number(symbols, node.entries[name]) if name in node.entries else None
        for name in ("count", "each player")
    )
    for name, number in (("count", count), ("each player", each)):
        if number and min(prose.numbers(number)) < 0:
            _report_below_zero(symbols, name, node.entries[name].span)
    if count is None and each is None:
        if sort.category == "piece":
            hint = "give a `count`, or how many `each player` has"
            raise mistake("bad-declaration", "nothing says how many of these there are", span, hint)
        count = e.Constant(NUMBER, 1)
    start = symbols.sorts.get(sort.starts_in)
    if sort.category == "card" and start and start.per_player and not each:
        message = f'each player has a "{start.name}", so a neutral one cannot start there'
        raise mistake("bad-declaration", message, span, "say `each player` instead of `count`")
    return count, each


def _report_below_zero(symbols: Symbols, key: str, span: Span) -> None:
    message, severity = f'"{key}" cannot be below zero', symbols.document.severity_at(span)
    symbols.diagnostics.append(
        Diagnostic("wrong-value", message, span, "write 0 for none", severity)
    )


def _named_values(symbols: Symbols, node: Mapping) -> dict[str, e.Expression]:
    named = {}
    for name, written in yaml_values.mapping(node, "values").entries.items():
        with symbols.recovering():
            named[name] = literals.named_value(symbols, name, written)
    return named


def _contents(
    symbols: Symbols, sort: Sort, id: str, node: Mapping, named: dict[str, e.Expression]
) -> tuple[dict[str, e.Expression], dict[str, Routine], tuple[Entry, ...]]:
    values: dict[str, e.Expression] = {}
    effects: dict[str, Routine] = {}
    parts: list[Entry] = []
    if sort.category == "track":
        with symbols.recovering():
            return _track(symbols, id, node)
        return values, effects, ()
    declared = yaml_values.mapping(symbols.nodes.get(sort.name, node), "fields")
    # A lasting effect may speak of what the others chose.
    for name, field in sorted(sort.fields.items(), key=lambda one: one[1].role == "lasting effect"):
        written = node.entries.get(name) or yaml_values.mapping(declared, name).entries.get(
            "default"
        )
        if written is None or (isinstance(written, Scalar) and written.value is None):
            continue
        with symbols.recovering():
            if field.type is None:
                effects[name] = _effect(symbols, sort, field, written, named, effects)
            elif field.role == "parts":
                parts += _parts(symbols, symbols.sorts[field.type.sorts[0]], id, written)
            else:
                values[name] = literals.value(symbols, written, field.type, field.choices)
    effects = {name: effects[name] for name in sort.fields if name in effects}
    return values, kept.with_choices_kept(symbols, effects), tuple(parts)


def _effect(
    symbols: Symbols,
    sort: Sort,
    field: Field,
    written: Node,
    named: dict[str, e.Expression],
    siblings: dict[str, Routine],
) -> Routine:
    if not isinstance(written, Scalar):
        hint = f"write `{field.name}: |`, and the effect on the lines below it"
        raise mistake(
            "wrong-value", "an effect is one line, or a block after `|`", written.span, hint
        )
    scope = Scope.opening(symbols)
    scope.names.update((key(name), value) for name, value in named.items())
    scope.rule.siblings = tuple(siblings.values())
    scope.lasting = field.role == "lasting effect"
    this = scope.this = scope.variable("card", Type("thing", (sort.name,)), "this")
    return definitions.routine(scope, written, [this])


def _parts(symbols: Symbols, sort: Sort, whole: str, written: Node) -> list[Entry]:
    parts = []
    first = next(iter(sort.fields), "name")
    for number, item in enumerate(yaml_values.items(written), 1):
        node = item if isinstance(item, Mapping) else Mapping({first: item}, item.span)
        part = entry(symbols, sort, f"{slug(whole)}-{number}", item.span, node)
        name = (
            yaml_values.text(node, "name")
            or yaml_values.text(node, first)
            or f"{sort.name} {number}"
        )
        parts.append(replace(part, name=name, plural=name))
    return parts


def _track(
    symbols: Symbols, id: str, node: Mapping
) -> tuple[dict[str, e.Expression], dict[str, Routine], tuple[Entry, ...]]:
    start, end = yaml_values.number(node, "from") or 0, yaml_values.number(node, "to")
    if end is None or end < start:
        hint = "give its last space as `to:`"
        raise mistake("bad-declaration", "this track must end after it starts", node.span, hint)
    spaces = []
    for written, span, space in yaml_values.entries(node, "spaces"):
        if not re.fullmatch(r"-?[0-9]{1,9}", written) or not start <= int(written) <= end:
            symbols.report(
                mistake("wrong-value", f"this track's spaces run from {start} to {end}", span)
            )
            continue
        position = Scalar(written, span, int(written))
        space = Mapping({**space.entries, "position": position}, space.span, space.keys)
        part = entry(symbols, symbols.sorts[TRACK_SPACE], f"{slug(id)}-{written}", span, space)
        spaces.append((int(written), replace(part, name=f"space {written}")))
    ends: dict[str, e.Expression] = {
        "from": e.Constant(NUMBER, start),
        "to": e.Constant(NUMBER, end),
    }
    if yaml_values.flag(node, "circular"):
        ends["circular"] = e.Constant(TRUTH, True)
    return ends, {}, tuple(part for _, part in sorted(spaces, key=lambda pair: pair[0]))


def _own_text(
    symbols: Symbols,
    sort: Sort,
    node: Mapping,
    named: dict[str, e.Expression],
    effects: dict[str, Routine],
) -> dict[str, str] | None:
    written = node.entries.get("text")
    if written is None:
        return None
    parts = [name for name, field in sort.fields.items() if field.type is None] or ["effect"]
    main = next(iter(effects), parts[0])
    texts = written.entries if isinstance(written, Mapping) else {main: written}
    filled = {}
    for part, text in texts.items():
        with symbols.recovering():
            if part not in parts or not isinstance(text, Scalar):
                raise unknown("effect", part, text.span, parts)
            # With no rule to take numbers from, a name in braces may stand for an icon.
            is_free = not named and part not in node.entries
            signs = prose.names_of_no_value(symbols, text) if is_free else ()
            filled[part] = prose.filled(symbols, text, named, signs)
            if part in effects:
                _expect_same_numbers(symbols, text, effects[part])
    return filled


def _expect_same_numbers(symbols: Symbols, text: Scalar, effect: Routine) -> None:
    used = {abs(number) for value in expressions_in(effect.body) for number in prose.numbers(value)}
    for match in re.finditer(r"\b[0-9]{1,9}\b", text.text):
        if int(match[0]) not in used:
            message = f"this text says {match[0]}, but the effect does not"
            hint = "name the number under `values`, and write {its name} in both"
            span = text.span_at(match.start(), len(match[0]))
            symbols.diagnostics.append(Diagnostic("text-differs", message, span, hint, "warning"))
