"""Where the rest of the checker hands over. Each gives None for what is not a mechanism's."""

from __future__ import annotations

from rulewright.check.mechanisms import (
    aside,
    dice,
    kept,
    offers,
    outlays,
    piles,
    reactions,
    rolls,
    turns,
)
from rulewright.check.nouns.coercions import Counted, Origin
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.syntax import tree as s


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    for mechanism in (aside, dice, offers, piles, reactions, turns):
        block: m.Block | None = mechanism.verb(scope, arguments, said)
        if block is not None:
            arguments.done()
            return block
    return None


def noun(
    scope: Scope, node: s.Phrase, origin: Origin, source: e.Expression | None
) -> Counted | None:
    if own := rolls.noun(scope, node) or outlays.noun(scope, node):
        return own
    value = dice.noun(scope, node) or offers.answer(scope, node)
    if value:
        return Counted(value)
    return kept.noun(scope, node) or aside.noun(scope, node, source)


def implies(scope: Scope, body: m.Block) -> bool:
    """Whether a rule needs a place or a marker that the pack does not declare."""
    if not scope.rule.mechanisms.isdisjoint((rolls.MARKER, outlays.MARKER)):
        return True
    if scope.rule.mechanisms.isdisjoint((aside.VERB, kept.KEPT)):
        return False
    return any(aside.moves(body)) or any(kept.reads(scope.symbols, body))


def finished(scope: Scope, body: m.Block) -> m.Block:
    """A whole rule, with what only all of it can settle."""
    if "different" in scope.rule.mechanisms:
        turns.expect_loops(scope, body)
    return reactions.settled(scope, body)
