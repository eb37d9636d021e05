"""Whether the value of an expression could tell one player what another has hidden."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model.pack import Marker, Pack, Resource, Sort, Term
from rulewright.model.routines import Formula
from rulewright.model.walk import walk


class Secrets:
    def __init__(
        self,
        sorts: Mapping[str, Sort],
        resources: Mapping[str, Resource],
        markers: Mapping[str, Marker],
        terms: Mapping[str, Term],
        hidden: tuple[str, ...] = ("owner", "nobody"),
    ) -> None:
        self._terms = terms
        self._told_by_term: dict[str, bool] = {}
        counters: list[Resource | Marker] = [*resources.values(), *markers.values()]
        self._counters = {one.name for one in counters if one.seen_by in hidden}
        self._places = {name for name, sort in sorts.items() if sort.seen_by in hidden}
        self._held = {
            held for name in self._places if sorts[name].per_player for held in sorts[name].holds
        }

    def told_by(self, root: object) -> bool:
        """How many things a place holds is public; which they are may not be."""
        counted = _only_counted(root)
        for node in walk(root):
            if isinstance(node, e.Attribute) and node.name in self._counters:
                return True
            if isinstance(node, e.TermUse) and self._term(node.term):
                return True
            if self.hides(node) and id(node) not in counted:
                return True
        return False

    def hides(self, node: object) -> bool:
        if isinstance(node, e.Contents):
            return not self._places.isdisjoint(node.place.type.sorts)
        return isinstance(node, e.Owned) and not self._held.isdisjoint(node.type.sorts)

    def _term(self, id: str) -> bool:
        if id not in self._told_by_term:
            self._told_by_term[id] = id in self._terms and self.told_by(self._terms[id].formula)
        return self._told_by_term[id]


def place_of(pieces: e.Expression) -> e.Expression | None:
    """The one place that pieces are taken out of, however they are described."""
    while isinstance(pieces, e.Filter) or (isinstance(pieces, e.Select) and pieces.which == "top"):
        pieces = pieces.source
    return pieces.place if isinstance(pieces, e.Contents) and not pieces.place.type.many else None


def is_out_of_sight(sorts: Mapping[str, Sort], pieces: e.Expression, piles: bool) -> bool:
    """Whether they lie where nobody can see them. With `piles`, only a pile counts."""
    place = place_of(pieces)
    holders = [sorts.get(name) for name in place.type.sorts] if place else []
    return bool(holders) and all(
        one and one.seen_by == "nobody" and (one.pile or not piles) for one in holders
    )


def is_anothers_secret(pack: Pack, formula: Formula, is_mine: bool = True) -> bool:
    """Whether a formula reads what its subject may not see. `is_mine`: they are the one looking."""
    me = e.Local(formula.parameters[0].type, formula.parameters[0]) if is_mine else None
    counters: dict[str, Resource | Marker] = {**pack.resources, **pack.markers}
    secrets = Secrets(pack.sorts, pack.resources, pack.markers, {})
    counted = _only_counted(formula.value)
    for node in walk(formula.value):
        if isinstance(node, e.Attribute) and node.origin in ("resource", "marker"):
            seen_by = counters[node.name].seen_by
            if seen_by == "nobody" or (seen_by == "owner" and node.holder != me):
                return True
        elif isinstance(node, e.TermUse) and node.term in pack.terms:
            others = replace(pack, terms={k: v for k, v in pack.terms.items() if k != node.term})
            if is_anothers_secret(others, pack.terms[node.term].formula, node.subject == me):
                return True
        elif secrets.hides(node) and id(node) not in counted:
            match node:
                case e.Owned(owner=owner) if owner == me:
                    continue
                case e.Contents(place=e.Attribute(holder=holder, origin="place") as place):
                    if holder == me and pack.sorts[place.name].seen_by == "owner":
                        continue
            return True
    return False


def _only_counted(root: object) -> set[int]:
    return {
        id(node.source)
        for node in walk(root)
        if isinstance(node, e.Exists)
        or (isinstance(node, e.Aggregate) and node.operation == "count")
    }
