"""Python for collections. A chain of filters and places becomes one comprehension."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.backends.python import expressions
from rulewright.backends.python.frame import Frame, annotation
from rulewright.backends.python.text import (
    TRUE,
    Binding,
    Code,
    all_of,
    any_of,
    call,
    compare,
    literal,
    negated,
    predicate,
)
from rulewright.model import expressions as e
from rulewright.model.types import Type


class Stream(NamedTuple):
    """The parts of a comprehension: each loop is its variable, its source and its condition."""

    element: Code
    loops: tuple[tuple[Code, Code, Code], ...]

    def where(self, test: Code) -> Stream:
        *outer, (name, source, condition) = self.loops
        return Stream(self.element, (*outer, (name, source, all_of((condition, test)))))

    @property
    def plain(self) -> Code | None:
        """The one list that it runs through unchanged, if that is all it does."""
        (name, source, condition), *further = self.loops
        return source if not further and condition == TRUE and name == self.element else None

    def text(self, element: str = "") -> str:
        clauses = (
            f"for {name} in {source.tight(Binding.NOT)}" + f" if {condition}" * (condition != TRUE)
            for name, source, condition in self.loops
        )
        return " ".join((element or self.element, *clauses))

    def listed(self) -> Code:
        return self.plain or Code(f"[{self.text()}]")

    def any(self) -> Code:
        if self.plain:
            return self.plain
        *outer, (name, source, condition) = self.loops
        if condition == TRUE:
            return Stream(source, tuple(outer)).where(source).any()
        if isinstance(condition, _Any):  # one generator is quicker than two, and reads better
            return Stream(name, (*outer, (name, source, TRUE), *condition.stream.loops)).any()
        found = _Any(
            f"any({Stream(name, (*outer, (name, source, TRUE))).text(condition)})", boolean=True
        )
        found.stream = self
        return found


class _Any(Code):
    stream: Stream


def stream(frame: Frame, node: e.Expression, hint: str = "", samples: bool = False) -> Stream:
    """Names its loop variables in the current scope. With `samples`, one of each kind will do."""
    hint = hint or (
        node.type.sorts[0]
        if len(node.type.sorts) == 1 and node.type.base == "thing"
        else node.type.base
    )
    match node:
        case e.Filter():
            inner = stream(frame, node.source, hint, samples)
            if _selects_anyone(node):
                return inner
            frame.bound[node.variable] = inner.element
            frame.present.add(node.variable)
            return inner.where(expressions.test(frame, node.test))
        case e.Contents():
            return _contents(frame, node, hint)
        case e.InSupply():
            return _supply(frame, node, hint, samples)
        case e.Each() if node.type.base == "number":
            return _each(frame, node, hint)
        case e.Operation(operator="except"):
            inner = stream(frame, node.left, hint)
            return inner.where(negated(member(frame, inner.element, node.type.one, node.right)))
    source = expressions.value(frame, node) if node.type.many else _several(frame, node)
    return _over(frame, (), source, hint, annotation(node.type.one))


def _selects_anyone(node: e.Filter) -> bool:
    test = node.test
    return (
        node.style == "owner" and isinstance(test, e.Relation) and isinstance(test.right, e.Players)
    )


def _over(
    frame: Frame,
    loops: tuple[tuple[Code, Code, Code], ...],
    source: Code,
    hint: str,
    shape: str = "Thing",
) -> Stream:
    name = frame.fresh(hint, shape)
    return Stream(name, (*loops, (name, source, TRUE)))


def _several(frame: Frame, node: e.Expression) -> Code:
    one = expressions.value(frame, node)
    return Code(f"[{one}]") if frame.is_present(node) else call("sets.present", one)


def _each(frame: Frame, node: e.Each, hint: str) -> Stream:
    outer = stream(frame, node.source)
    frame.bound[node.variable] = outer.element
    frame.present.add(node.variable)
    if not node.value.type.many:
        return Stream(expressions.value(frame, node.value), outer.loops)
    inner = stream(frame, node.value, hint)
    return Stream(inner.element, outer.loops + inner.loops)


def _contents(frame: Frame, node: e.Contents, hint: str) -> Stream:
    """What places hold is declared, so the way down to the wanted sorts is known in advance."""
    program, wanted = frame.program, set(node.type.sorts)
    sorts = program.pack.sorts
    if node.place.type.many:
        holder, loops = stream(frame, node.place)
    else:
        holder, loops = expressions.value(frame, node.place), ()
    level = node.place.type.sorts
    for _ in range(3):
        if not all(sort in sorts for sort in level):
            break
        held = tuple(dict.fromkeys(inner for sort in level for inner in sorts[sort].holds))
        deeper = not wanted.isdisjoint(program.inside(held))
        contents = Code(f"{holder.tight()}.contents")
        if not deeper:
            found = _over(frame, loops, contents, hint)
            return (
                found
                if set(held) <= wanted
                else found.where(expressions.has_sort(found.element, node.type.sorts))
            )
        if not wanted.isdisjoint(held):
            break
        holder, loops = _over(frame, loops, contents, held[0] if len(held) == 1 else "holder")
        level = held
    return _over(frame, loops, call("sets.within", holder, *map(literal, node.type.sorts)), hint)


def _supply(frame: Frame, node: e.InSupply, hint: str, samples: bool) -> Stream:
    sorts = [frame.program.pack.sorts[name] for name in node.type.sorts]
    only = node.kind
    if only is None and len(sorts) == 1 and len(sorts[0].entries) == 1:
        only = e.Named(Type("kind", node.type.sorts), sorts[0].name, sorts[0].entries[0].id)
    if only:
        kind, loops = expressions.value(frame, only), ()
    else:
        kind, loops = stream(frame, e.Every(Type("kind", node.type.sorts, many=True)))  # type: ignore[assignment]
    if all(entry.count for sort in sorts for entry in sort.entries):
        pieces = f"{kind.tight()}.home.contents"
    else:
        pieces = call("sets.supply", kind, expressions.value(frame, node.player))
    sampled = samples and not only and not any(frame.program.distinct(sort) for sort in sorts)
    return _over(frame, loops, Code(pieces + "[:1]" * sampled), hint)


def listed(frame: Frame, node: e.Expression) -> Code:
    value = expressions.value
    match node:
        case e.Players():
            return call("table.turn_order", value(frame, node.start))
        case e.Every():
            index = "table.kinds" if node.type.base == "kind" else "table.every"
            return _joined(
                [
                    "table.players" if sort == "player" else f"{index}[{literal(sort)}]"
                    for sort in node.type.sorts
                ]
            )
        case e.Owned():
            owner = value(frame, node.owner).tight()
            return _joined([f"{owner}.belongings[{literal(sort)}]" for sort in node.type.sorts])
        case e.Copies():
            return Code(f"{value(frame, node.kind).tight()}.copies")
        case e.Best():
            measure = expressions.measure(frame, node.variable, node.keys)
            flags = {"skip_zero": "True" * (node.word == "most"), "unique": "True" * node.unique}
            return call("sets.best", value(frame, node.source), measure, **flags)
        case e.Ranked():
            measure = expressions.measure(frame, node.variable, node.keys)
            return call("sets.ranked", value(frame, node.source), measure)
        case e.Select() if node.count:
            end = "sets.leading" if node.which in ("first", "bottom") else "sets.trailing"
            return call(end, value(frame, node.count), value(frame, node.source))
        case e.Union():
            return _union(frame, node)
        case e.Each() if node.type.base != "number":
            with frame.scope():
                return call("sets.distinct", _each(frame, node, "").text())
        case e.Operation(operator="one each"):
            return call("sets.one_each", value(frame, node.right), value(frame, node.left))
    with frame.scope():
        return stream(frame, node).listed()


def _joined(lists: list[str]) -> Code:
    return Code(lists[0] if len(lists) == 1 else f"[{', '.join(f'*{one}' for one in lists)}]")


def _union(frame: Frame, node: e.Union) -> Code:
    if len(node.parts) == 1 and not node.parts[0].type.many:
        return _several(frame, node.parts[0])
    parts = ", ".join(
        "*" * part.type.many
        + expressions.value(frame, part).tight(Binding.ATOM if part.type.many else Binding.OR)
        for part in node.parts
    )
    fixed = node.type.base not in ("thing", "kind") or all(
        isinstance(part, e.Named) for part in node.parts
    )
    return Code(f"[{parts}]") if fixed else call("sets.distinct", f"[{parts}]")


def as_list(frame: Frame, node: e.Expression) -> Code:
    return expressions.value(frame, node) if node.type.many else _several(frame, node)


def copied(frame: Frame, node: e.Expression) -> Code:
    """A value that later moves cannot change."""
    code = expressions.value(frame, node)
    fresh = code.startswith(
        ("[", "(", "table.turn_order(", "sets.best(", "sets.ranked(", "sets.distinct(")
    )
    fixed = isinstance(node, e.Local) or (isinstance(node, e.Attribute) and node.origin == "field")
    return code if fresh or fixed or not node.type.many else call("list", code)


def exists(frame: Frame, node: e.Expression) -> Code:
    if not node.type.many:
        return expressions.value(frame, node)
    with frame.scope():
        return stream(frame, _unordered(node), samples=True).any()


def _unordered(node: e.Expression) -> e.Expression:
    """Where order does not matter, the players need not be put in turn order."""
    if isinstance(node, e.Filter):
        return e.Filter(node.type, _unordered(node.source), node.variable, node.test, node.style)
    return e.Every(node.type) if isinstance(node, e.Players) else node


def selected(frame: Frame, node: e.Select) -> Code:
    match node.source:
        case e.Filter(source=e.Union(parts=(only,)), test=e.IsSort() as test) if not only.type.many:
            return call("sets.if_of", expressions.value(frame, only), *map(literal, test.sorts))
    if node.which not in ("first", "bottom"):
        return call(
            "sets.sole" if node.which == "sole" else "sets.last",
            expressions.value(frame, node.source),
        )
    with frame.scope():
        found = stream(frame, node.source)
        return call("sets.first", found.plain or found.text())


def aggregate(frame: Frame, node: e.Aggregate) -> Code:
    with frame.scope():
        found = stream(frame, _unordered(node.source))
        if node.operation == "count":
            return call("len", found.listed())
        if node.operation == "total":
            return call("sum", found.plain or found.text())
        fallback = (
            ""
            if isinstance(node.source, e.Union)
            and not any(part.type.many for part in node.source.parts)
            else " or [0]"
        )
        return call("max" if node.operation == "highest" else "min", found.listed() + fallback)


def member(frame: Frame, item: Code, type: Type, node: e.Expression) -> Code:
    """Whether an item is in a collection, without building the collection where possible."""
    sorted_out = (
        TRUE
        if set(type.sorts) <= set(node.type.sorts)
        else expressions.has_sort(item, node.type.sorts)
    )
    match node:
        case e.Filter() if not _selects_anyone(node):
            with frame.scope():
                frame.bound[node.variable] = item
                return all_of(
                    (member(frame, item, type, node.source), expressions.test(frame, node.test))
                )
        case e.Every() if node.type.sorts:
            return item if sorted_out == TRUE else sorted_out
        case e.Players():
            return compare(item, "in", Code("table.players"))
        case e.Copies():
            return compare(Code(f"{item.tight()}.kind"), "is", expressions.value(frame, node.kind))
        case e.Owned():
            owner = compare(
                Code(f"{item.tight()}.owner"), "is", expressions.value(frame, node.owner)
            )
            return all_of((sorted_out, owner))
        case e.Contents() if not node.place.type.many:
            return all_of(
                (
                    sorted_out,
                    predicate(
                        "lies_in", f"{item.tight()}.place", expressions.value(frame, node.place)
                    ),
                )
            )
        case e.Union() if node.type.base in ("thing", "kind") and len(node.parts) < 4:
            return any_of(
                member(frame, item, type, part)
                if part.type.many
                else compare(item, "is", expressions.value(frame, part))
                for part in node.parts
            )
    return compare(item, "in", expressions.value(frame, node))
