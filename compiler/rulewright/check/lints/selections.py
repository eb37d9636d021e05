"""Sets of cards, pieces and rows, as the bits of a number, and what tests can tell of them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from rulewright.check.lints.outlines import THIS
from rulewright.check.lints.survey import Survey
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Field
from rulewright.model.types import Variable

Selection = int
Split = tuple[Selection, Selection]  # those of which a test may hold, and those of which it may not

ANY: Selection = -1
_EITHER: Split = (ANY, ANY)
_BLANKS = {"number": 0, "truth": False}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"==": operator.eq, "!=": operator.ne},
}


class Selections:
    """Entries that no rule can tell apart share a bit, so a large pack still needs few."""

    def __init__(self, survey: Survey) -> None:
        self._pack = survey.pack
        self._treated = {
            site.statement.pattern.verb
            for _, site in survey.lasting
            if isinstance(site.statement, m.Treat)
        }
        self.samples: list[Entry] = []  # one for each bit
        self._positions: dict[tuple[str, str], int] = {}
        self._sorts: dict[str, Selection] = {}
        self._traits: list[object] = []
        self._number(survey)
        self.basis = (self._positions, self._traits, self._treated)
        self.of_sorts = cache(self._of_sorts)
        self._by_value = cache(self._group_by_value)
        self._terms: dict[tuple[str, int], Split] = {}

    def _number(self, survey: Survey) -> None:
        mentions = survey.mentions
        moving_itself = {id(text.entry) for text in survey.texts if THIS in text.outline.mentions}
        for name, sort in self._pack.sorts.items():
            if sort.category not in ("card", "piece", "row"):
                continue
            read = [field for field in sort.fields if ("field", field) in mentions]
            first, alike = len(self.samples), dict[object, int]()
            for entry in sort.entries:
                is_alone = ("entry", entry.id) in mentions or id(entry) in moving_itself
                traits = (is_alone and entry.id, _traits(entry, read))
                position = alike.setdefault(traits, len(self.samples))
                self._positions[name, entry.id] = position
                if position == len(self.samples):
                    self.samples.append(entry)
                    self._traits.append(traits)
            self._sorts[name] = (1 << len(self.samples)) - (1 << first)

    def of(self, sort: str, id: str) -> Selection:
        position = self._positions.get((sort, id))
        return 0 if position is None else 1 << position

    def where(self, holds: Callable[[Entry], object]) -> Selection:
        return int("0" + "".join("01"[bool(holds(one))] for one in reversed(self.samples)), 2)

    def choices(self, field: Field, selection: Selection) -> list[str]:
        """Those of a field's choices that some of these have."""
        groups = self._by_value(field.name, None) if field.choices else {}
        return [choice for choice in field.choices if groups.get(choice, 0) & selection]

    def _of_sorts(self, sorts: Iterable[str]) -> Selection:
        return sum(self._sorts.get(sort, 0) for sort in set(sorts))

    def split(
        self, test: e.Expression, subject: Variable | None, modules: frozenset[str] | None = None
    ) -> Split:
        """By what is printed on the subject. Whatever depends on play may come out either way."""
        match test:
            case e.Not():
                return self.split(test.operand, subject, modules)[::-1]
            case e.Logic():
                every, some = ANY, 0
                for operand in test.operands:
                    split = self.split(operand, subject, modules)
                    holds, fails = split if test.operator == "and" else split[::-1]
                    every, some = every & holds, some | fails
                return (every, some) if test.operator == "and" else (some, every)
            case e.InUse() if modules is not None:
                return (ANY, 0) if test.module in modules else (0, ANY)
            case e.IsSort() if _is(test.thing, subject):
                return _exactly(self.of_sorts(test.sorts))
            case e.Relation(relation="kind" | "same", right=e.Named() as named):
                is_about = _is(test.left, subject) and self.of(named.sort, named.id)
                return _exactly(is_about) if is_about else _EITHER
            case e.Attribute(origin="field") if _is(test.holder, subject):
                return self._by_field(test, bool)
            case e.Compare(
                left=e.Attribute(origin="field") as field, right=e.Constant(value=value)
            ):
                if _is(field.holder, subject) and type(value) in (int, str, bool):
                    compare = _COMPARISONS[test.operator]
                    return self._by_field(field, lambda own: compare(own, value))
            case e.TermUse() if test.term not in self._treated:
                for place, argument in enumerate(test.arguments, 1):
                    if _is(argument, subject):
                        return self._by_term(test.term, place)
        return _EITHER

    def _by_term(self, term: str, place: int) -> Split:
        if (term, place) not in self._terms:
            formula = self._pack.terms[term].formula
            self._terms[term, place] = self.split(formula.value, formula.parameters[place])
        return self._terms[term, place]

    def _by_field(self, field: e.Attribute, test: Callable[[Any], bool]) -> Split:
        groups = self._by_value(field.name, _BLANKS.get(field.type.base))
        if field.type.many or field.type.base not in ("number", "truth", "text"):
            return _EITHER
        holds = sum(group for value, group in groups.items() if test(value))
        known = sum(groups.values())
        return holds | ~known, ~holds

    def _group_by_value(self, field: str, blank: object) -> dict[object, Selection]:
        """Without those whose value depends on how many play."""
        groups: dict[object, Selection] = {}
        for position, entry in enumerate(self.samples):
            written = entry.values.get(field)
            if written is None or isinstance(written, e.Constant):
                value = written.value if written else blank
                groups[value] = groups.get(value, 0) | 1 << position
        return groups


def _traits(entry: Entry, fields: list[str]) -> object:
    plain = [one.value if type(one) is e.Constant else one for one in map(entry.values.get, fields)]
    return (*vars(entry.presence).values(), not entry.count, not entry.each_player, *plain)


def _exactly(selection: Selection) -> Split:
    return selection, ~selection


def _is(expression: e.Expression | None, subject: Variable | None) -> bool:
    """Whether it is the subject, or its kind."""
    if isinstance(expression, e.Attribute) and (expression.origin, expression.name) == (
        "built-in",
        "kind",
    ):
        expression = expression.holder
    return isinstance(expression, e.Local) and expression.variable == subject
