"""Steps that only a computer needs, which sheets leave out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rulewright.backends.print.basis_marks import claims, marks
from rulewright.backends.print.printing import Printing
from rulewright.english import fold
from rulewright.model import statements as st
from rulewright.model.expressions import Attribute, Constant, InUse, TermUse
from rulewright.model.routines import Routine
from rulewright.model.types import NUMBER
from rulewright.model.walk import Node, find, rebuilt, walk


class Bookkeeping:
    """Lines for the log, the opening and closing of periods, markers that nothing reads, names
    for numbers that nothing changes, and tests of modules where the table's are known."""

    def __init__(self, printing: Printing) -> None:
        self._pack = printing.pack
        self._hidden = printing.hidden
        self._modules = printing.selection.modules

    def without(self, routine: Routine) -> Routine:
        body = self._block(routine.body) or routine.body
        return replace(routine, body=body if routine.prose else self.with_figures(body))

    def with_figures(self, rule: Node) -> Node:
        def figure(node: object) -> object:
            return self._figures.get(node.term, node) if isinstance(node, TermUse) else node

        uses = (use.term for use in find(rule, TermUse))
        return rule if self._figures.keys().isdisjoint(uses) else rebuilt(rule, figure)

    @cached_property
    def _figures(self) -> dict[str, Constant]:
        """The terms that are one number for good, and have nothing else to say."""
        changed = {treat.pattern.verb for treat in find([*self._pack.routines], st.Treat)}
        return {
            id: term.formula.value
            for id, term in self._pack.terms.items()
            if isinstance(term.formula.value, Constant) and term.formula.value.type == NUMBER
            if id not in changed and not (term.says or any(marks(claims(term.provenance))))
            if not term.provenance.note
        }

    def _on_this_table(self, block: st.Block) -> Iterator[st.Statement]:
        for step in block:
            match step, self._modules:
                case st.If(test=InUse(module=module)), frozenset(modules):
                    taken = step.body if module in modules else step.otherwise
                    yield from self._on_this_table(taken)
                case _:
                    yield step

    def _block(self, block: st.Block, closes: bool = True) -> st.Block:
        steps = self._on_this_table(block)
        kept = [self._statement(step) for step in steps if not self._is_idle(step)]
        if closes and len(kept) > 1 and kept[-1] and period_ended(kept[-1]):
            kept.pop()
        return tuple(filter(None, kept))

    def _statement(self, step: st.Statement) -> st.Statement | None:
        if isinstance(step, st.If):
            body, otherwise = self._block(step.body, False), self._block(step.otherwise, False)
            shorter = replace(step, body=body or step.body, otherwise=otherwise)
            return shorter if body or otherwise else None
        if isinstance(step, st.ForEach | st.Group):
            body = self._block(step.body, False)
            return replace(step, body=body) if body else None
        if isinstance(step, st.Repeat | st.May | st.Hook | st.Later):
            body = self._block(step.body, isinstance(step, st.Repeat))
            return replace(step, body=body or step.body)
        return step

    def _is_idle(self, step: st.Statement) -> bool:
        if isinstance(step, st.Assign) and step.name in self._pack.markers:
            return fold(step.name) in self._hidden or step.name not in self._read
        return isinstance(step, st.Command) and step.verb in ("announce", "begin")

    @cached_property
    def _read(self) -> set[str]:
        """The markers that decide anything but their own next value."""
        pack = self._pack
        formulas = [term.formula for term in pack.terms.values()]
        capacities = [sort.capacity for sort in pack.sorts.values()]
        ending = [pack.game.score, pack.game.winners, pack.defaults]
        reads: Counter[str] = Counter()
        for node in walk([*pack.routines, *formulas, *capacities, *ending]):
            if isinstance(node, Attribute):
                reads[node.name] += 1
            elif isinstance(node, st.Assign):
                reads[node.name] -= sum(a.name == node.name for a in find(node.value, Attribute))
        return set(+reads)


def period_ended(step: st.Statement) -> str:
    """The period that a step ends, if it is one of the pack's own."""
    if not (isinstance(step, st.Command) and step.verb == "end"):
        return ""
    period = str(getattr(step.arguments[0], "value", ""))
    return "" if period == "game" else period
