"""Lowers collections. A chain of filters and places becomes one search."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.lowering import core as c
from rulewright.model.lowering import values
from rulewright.model.lowering.building import (
    TRUE,
    Search,
    all_of,
    any_of,
    apply,
    given,
    has_sort,
    is_small,
    length,
    local,
    negated,
    number,
    same,
    text,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import NUMBER, NUMBERS, PLAYERS, TRUTH, Type

_DEEPEST_DESCENT = 3  # places inside places that are spelt out as loops


def search(scope: Scope, node: e.Expression, name: str = "", samples: bool = False) -> Search:
    """Binds its loops' variables in `scope`. With `samples`, one piece of each kind will do."""
    name = name or _noun(node.type)
    match node:
        case _ if id(node) in scope.worked_out:
            pass
        case e.Filter():
            inner = search(scope, node.source, name, samples)
            if _is_anyones(node):
                return inner
            scope.bind(node.variable, inner.element, present=True)
            return inner.where(values.test(scope, node.test))
        case e.Contents():
            return _contents(scope, node, name)
        case e.InSupply():
            return _supply(scope, node, name, samples)
        case e.Each() if node.type.base == "number":
            return each(scope, node, name)
        case e.Operation(operator="except"):
            inner = search(scope, node.left, name)
            return inner.where(negated(member(scope, inner.element, node.type.one, node.right)))
    return _over(scope, (), as_list(scope, node), name)


def _noun(type: Type) -> str:
    return type.sorts[0] if len(type.sorts) == 1 and type.base == "thing" else type.base


def _is_anyones(node: e.Filter) -> bool:
    """`anyone's tokens` leaves none out, not even a neutral one."""
    test = node.test
    anyone = isinstance(test, e.Relation) and isinstance(test.right, e.Players)
    return anyone and node.named_by_its_noun == "owner"


def _over(scope: Scope, loops: tuple[c.Loop, ...], source: c.Value, name: str) -> Search:
    variable = scope.fresh(name, source.type.one)
    return Search(local(variable), (*loops, c.Loop(variable, source, TRUE)))


def as_list(scope: Scope, node: e.Expression) -> c.Value:
    value = values.value(scope, node)
    if node.type.many:
        return value
    return apply(node.type.several, P.LIST if scope.is_present(node) else P.PRESENT, value)


def each(scope: Scope, node: e.Each, name: str = "") -> Search:
    outer = search(scope, node.source)
    scope.bind(node.variable, outer.element, present=True)
    if node.value.type.many:
        inner = search(scope, node.value, name)
        return Search(inner.element, outer.loops + inner.loops)
    value = values.value(scope, node.value)
    if is_small(value):
        return Search(value, outer.loops)
    return _over(scope, outer.loops, apply(node.type, P.LIST, value), _noun(node.type))


def _contents(scope: Scope, node: e.Contents, name: str) -> Search:
    """What places hold is declared, so the way down to the wanted sorts is known in advance."""
    sorts, wanted = scope.sorts, set(node.type.sorts)
    if node.place.type.many:
        holder, loops = search(scope, node.place)
    else:
        holder, loops = values.value(scope, node.place), ()
    level = node.place.type.sorts
    for _ in range(_DEEPEST_DESCENT):
        if not all(sort in sorts for sort in level):
            break
        held = tuple(dict.fromkeys(inner for sort in level for inner in sorts[sort].holds))
        contents = apply(Type("thing", held, many=True), P.CONTENTS, holder)
        if wanted.isdisjoint(scope.survey.inside(held)):
            found = _over(scope, loops, contents, name)
            mixed = not wanted.issuperset(held)
            return found.where(has_sort(found.element, node.type.sorts)) if mixed else found
        if not wanted.isdisjoint(held):
            break
        holder, loops = _over(scope, loops, contents, held[0] if len(held) == 1 else "holder")
        level = held
    within = apply(node.type, P.WITHIN, holder, *map(text, node.type.sorts))
    return _over(scope, loops, within, name)


def _supply(scope: Scope, node: e.InSupply, name: str, samples: bool) -> Search:
    sorts = [scope.sorts[sort] for sort in node.type.sorts]
    kinds = Type("kind", node.type.sorts)
    only = node.kind
    if only is None and len(sorts) == 1 and len(sorts[0].entries) == 1:
        only = e.Named(kinds, sorts[0].name, sorts[0].entries[0].id)
    loops: tuple[c.Loop, ...] = ()
    if only:
        kind = values.value(scope, only)
    else:
        kind, loops = search(scope, e.Every(kinds.several))
    if all(entry.count for sort in sorts for entry in sort.entries):
        pieces = apply(node.type, P.CONTENTS, apply(c.THING, P.HOME, kind))
    else:
        pieces = apply(node.type, P.IN_SUPPLY, kind, values.value(scope, node.player))
    if samples and not only and not any(scope.survey.pack.can_differ(sort) for sort in sorts):
        pieces = apply(node.type, P.PREFIX, pieces, number(1))
    return _over(scope, loops, pieces, name)


def owned(scope: Scope, node: e.Owned) -> c.Value:
    def of_sort(owner: c.Value, sort: str) -> c.Value:
        return apply(Type("thing", (sort,), many=True), P.BELONGINGS, owner, text(sort))

    owner, sorts = values.value(scope, node.owner), node.type.sorts
    if len(sorts) == 1:
        return of_sort(owner, sorts[0])
    if is_small(owner):
        return apply(node.type, P.LIST, *(_spread(of_sort(owner, sort)) for sort in sorts))
    once = _over(scope, (), apply(PLAYERS, P.LIST, owner), "owner")
    things = apply(node.type, P.LIST, *(_spread(of_sort(once.element, sort)) for sort in sorts))
    return _over(scope, once.loops, things, "thing").listed()


def _spread(value: c.Value) -> c.Value:
    return apply(value.type, P.SPREAD, value)


def union(scope: Scope, node: e.Union) -> c.Value:
    if len(node.parts) == 1 and not node.parts[0].type.many:
        return as_list(scope, node.parts[0])
    parts = (values.value(scope, part) for part in node.parts)
    joined = apply(node.type, P.LIST, *(_spread(one) if one.type.many else one for one in parts))
    may_repeat = node.type.base in ("thing", "kind") and not all(
        isinstance(part, e.Named) for part in node.parts
    )
    return apply(node.type, P.DISTINCT, joined) if may_repeat else joined


def exists(scope: Scope, node: e.Expression) -> c.Value:
    if not node.type.many:
        return values.value(scope, node)
    return search(scope.inner(), _unordered(node), samples=True).exists()


def _unordered(node: e.Expression) -> e.Expression:
    """Where order does not matter, the players need not be put in turn order."""
    if isinstance(node, e.Filter):
        return replace(node, source=_unordered(node.source))
    return e.Every(node.type) if isinstance(node, e.Players) else node


def selected(scope: Scope, node: e.Select) -> c.Value:
    leading = node.which in ("first", "bottom")
    if node.count:
        count, source = values.value(scope, node.count), values.value(scope, node.source)
        return apply(node.type, P.LEADING if leading else P.TRAILING, count, source)
    match node.source:
        case e.Filter(source=e.Union(parts=(only,)), test=e.IsSort() as test) if not only.type.many:
            return apply(node.type, P.IF_OF, values.value(scope, only), *map(text, test.sorts))
    end = P.FIRST if leading else P.SOLE if node.which == "sole" else P.LAST
    return apply(node.type, end, values.value(scope, node.source))


def aggregate(scope: Scope, node: e.Aggregate) -> c.Value:
    source = node.source
    found = search(scope.inner(), _unordered(source)).listed()
    if node.operation == "count":
        return length(found)
    if node.operation == "total":
        return apply(NUMBER, P.SUM, found)
    if not isinstance(source, e.Union) or any(part.type.many for part in source.parts):
        found = c.Logic(NUMBERS, "or", (found, apply(NUMBERS, P.LIST, number(0))))
    return apply(NUMBER, P.MAX if node.operation == "highest" else P.MIN, found)


def about(scope: Scope, value: c.Value, test: Callable[[c.Value], c.Value]) -> c.Value:
    """A test that may look at the value more than once."""
    if is_small(value):
        return test(value)
    variable = scope.fresh(_noun(value.type), value.type)
    return given(variable, value, test(local(variable)))


def member(scope: Scope, item: c.Value, type: Type, node: e.Expression) -> c.Value:
    """Whether an item is in a collection, without building the collection where possible."""
    return about(scope, item, lambda it: _member(scope, it, type, node))


def _member(scope: Scope, item: c.Value, type: Type, node: e.Expression) -> c.Value:
    certain = set(type.sorts) <= set(node.type.sorts)
    of_its_sorts = TRUE if certain else has_sort(item, node.type.sorts)
    match node:
        case e.Filter() if not _is_anyones(node):
            inner = scope.inner()
            inner.bind(node.variable, item)
            return all_of(_member(inner, item, type, node.source), values.test(inner, node.test))
        case e.Every() if node.type.sorts:
            return item if certain else of_its_sorts
        case e.Players():
            return c.Compare(TRUTH, "in", item, e.Every(PLAYERS))
        case e.Copies():
            return same(apply(node.kind.type, P.KIND, item), values.value(scope, node.kind))
        case e.Owned():
            owner = apply(node.owner.type, P.OWNER, item)
            return all_of(of_its_sorts, same(owner, values.value(scope, node.owner)))
        case e.Contents() if not node.place.type.many:
            place = apply(c.THING, P.PLACE, item)
            lies_there = apply(TRUTH, P.LIES_IN, place, values.value(scope, node.place))
            return all_of(of_its_sorts, lies_there)
        case e.Union() if node.type.base in ("thing", "kind") and len(node.parts) < 4:
            tests = (
                _member(scope, item, type, part)
                if part.type.many
                else same(item, values.value(scope, part))
                for part in node.parts
            )
            return any_of(*tests)
    return c.Compare(TRUTH, "in", item, values.value(scope, node))
