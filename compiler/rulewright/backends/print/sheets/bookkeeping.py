"""Steps that only a computer needs, which sheets leave out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from rulewright.english import fold
from rulewright.model import statements as st
from rulewright.model.expressions import Attribute
from rulewright.model.pack import Pack
from rulewright.model.routines import Routine
from rulewright.model.walk import find, walk


class Bookkeeping:
    """Lines for the log, the opening and closing of periods, and markers that nothing reads."""

    def __init__(self, pack: Pack, hidden: Collection[str]) -> None:
        self._pack = pack
        self._hidden = hidden

    def without(self, routine: Routine) -> Routine:
        return replace(routine, body=self._block(routine.body) or routine.body)

    def _block(self, block: st.Block, closes: bool = True) -> st.Block:
        kept = [self._statement(step) for step in block if not self._is_idle(step)]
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
