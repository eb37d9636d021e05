"""What each question and label is about, and when a question is asked with only one answer."""

from __future__ import annotations

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.lowering import picks, values
from rulewright.model.lowering.building import TRUE, length, number
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import TEXT, TRUTH
from rulewright.model.walk import expressions_in, find


def prompt(
    scope: Scope, statement: m.Statement, pick: e.Pick | None = None, offer: m.May | None = None
) -> c.Caption:
    titled = scope.reacting or isinstance(statement, m.Options)
    asked = c.Prompt(statement, pick, titled, offer, scope.replacing)
    return _mentioning(scope, asked, offer or statement)


def label(scope: Scope, block: m.Block, own: str = "") -> c.Caption:
    return _mentioning(scope, c.Label(block, own), block)


def how_many(move: m.Move) -> c.Caption:
    return c.Caption(TEXT, c.Label((move,), how_many=True))


def _mentioning(scope: Scope, about: c.Prompt | c.Label, written: object) -> c.Caption:
    """With the things that it may name, so that a player reads which card "the card" is."""
    mentions = (
        (one.variable, scope.bound[one.variable])
        for one in find(written, e.Local)
        if one.variable.role not in ("you", "subject")
        if not one.type.many and one.type.base != "truth" and one.variable in scope.bound
    )
    return c.Caption(TEXT, about, tuple(mentions))


def if_sealed(scope: Scope) -> c.Value | None:
    return TRUE if scope.seal.holds else None


def always(
    scope: Scope, deciding: object, optional: bool, secretly: bool = False
) -> c.Value | None:
    """When to ask even with one option: when not asking would say what a hidden hand holds.

    That hidden pieces left only one way to do what must be done is too little to ask for.
    """
    if secretly or scope.seal.holds:
        return TRUE
    secrets = scope.survey.secrets
    for node in expressions_in(deciding):
        if isinstance(node, e.Attribute) and secrets.told_by(node):
            return TRUE
        if secrets.hides(node):
            cards = any(scope.sorts[sort].category == "card" for sort in node.type.sorts)
            known = all(one.variable in scope.bound for one in find(node, e.Local))
            if (cards or optional) and known:
                hidden = length(values.value(scope, node))
                return c.Compare(TRUTH, ">", hidden, number(0 if optional else 1))
    return None


def deciding(block: m.Block) -> list[object]:
    """The parts of a block that decide whether it is offered."""
    parts: list[object] = []
    for statement in m.flat(block):
        if isinstance(statement, m.Group):
            return [*parts, *deciding(statement.body)]
        if not m.leads(statement):
            return [*parts, *picks.arguments(statement)] if isinstance(statement, m.Verb) else parts
        parts.append(statement)
    return parts
