"""What one pass of a loop has taken is not there for the next: `a different option`."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import TRUE, apply, local, negated
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import PLAYER, TRUTH, Variable


def opened(scope: Scope, loop: m.ForEach | m.Repeat) -> c.Block:
    """The steps that open a tally, ahead of the loop, for each statement that needs one."""
    of_players = isinstance(loop, m.ForEach) and loop.variable.type == PLAYER
    steps = []
    for statement in _in_each_pass(loop.body):
        key: int | Variable
        if isinstance(statement, m.Options | m.Choose) and statement.different:
            key = id(statement)
        elif of_players and isinstance(statement, m.Move) and _shares_out(scope, statement):
            assert statement.result
            key = statement.result
        else:
            continue
        tally = local(scope.fresh("taken", c.TALLY))
        steps.append(c.Let(tally.variable, apply(c.TALLY, P.TALLY)))
        scope.taken = {**scope.taken, key: tally}
        if isinstance(key, Variable):
            scope.used[key] += 1
            tallies = (*scope.gathered.get(key, ()), (tally.variable, tally))
            scope.gathered = {**scope.gathered, key: tallies}
    return tuple(steps)


def _in_each_pass(block: m.Block) -> Iterator[m.Statement]:
    for statement in block:
        yield statement
        if not isinstance(statement, m.ForEach | m.Repeat | m.Lasting):
            for inner in m.blocks(statement):
                yield from _in_each_pass(inner)


def _shares_out(scope: Scope, move: m.Move) -> bool:
    """`Each player takes 1 of them` takes none from another player."""
    pool = move.pieces
    while isinstance(pool, e.Filter):
        pool = pool.source
    is_named = isinstance(pool, e.Local) and pool.type.many and pool.variable in scope.bound
    return is_named and move.verb in ("gain", "pay", "move") and move.result is not None


def is_free(scope: Scope, key: int | Variable | None, candidate: c.Value) -> c.Value:
    tally = None if key is None else scope.taken.get(key)
    if tally is None:
        return TRUE
    taken = apply(candidate.type.several, P.TALLIED_THINGS, tally)
    return negated(c.Compare(TRUTH, "in", candidate, taken))


def noted(scope: Scope, key: int, chosen: c.Value) -> c.Value:
    tally = scope.taken.get(key)
    return apply(chosen.type, P.NOTE, tally, chosen) if tally else chosen
