"""Lowers an offer: each lot of either side is settled in turn, and then it is proposed."""

from __future__ import annotations

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import collections, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    action_name,
    apply,
    counter_name,
    effect,
    local,
    number,
    text,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import PLAYER, Type


def offer(scope: Scope, action: m.Offer, actor: c.Value) -> c.Block:
    deal = local(scope.fresh("deal", c.DEAL))
    partners = collections.as_list(scope, action.partners)
    steps: list[c.Step] = [c.Let(deal.variable, apply(c.DEAL, P.DEAL, actor, partners))]
    for lot in action.given:
        if isinstance(lot, m.Transfer):
            steps.append(effect(P.OFFER_AMOUNT, deal, *_resource(lot), *_amount(scope, lot)))
        else:
            pieces = collections.as_list(scope, lot.pieces)
            steps.append(effect(P.OFFER_PIECES, deal, pieces, *_amount(scope, lot)))
    for lot in action.wanted:
        if isinstance(lot, m.Transfer):
            steps.append(effect(P.WANT_AMOUNT, deal, *_resource(lot), *_amount(scope, lot)))
        else:
            kinds, holding = _kinds(scope, lot.pieces), _holding(scope, action, lot)
            steps.append(effect(P.WANT_PIECES, deal, kinds, holding, *_amount(scope, lot)))
    return (*steps, scope.keep(action.result, apply(PLAYER, P.PROPOSE, deal)))


def _resource(lot: m.Transfer) -> tuple[c.Value, c.Value]:
    return action_name("pay", lot.resource), counter_name(lot.resource)


def _amount(scope: Scope, lot: m.Transfer | m.Move) -> tuple[c.Value, c.Value]:
    return text(lot.amount.mode), values.if_any(scope, lot.amount.number) or number(0)


def _holding(scope: Scope, action: m.Offer, lot: m.Move) -> c.Closure:
    inner = scope.inner()
    inner.bind(action.partner, present=True)
    body = (c.Return(collections.as_list(inner, lot.pieces)),)
    function = c.Function((action.partner,), body, lot.pieces.type.several)
    return c.Closure(c.ROUTINE, "held by", None, function)


def _kinds(scope: Scope, pieces: e.Expression) -> c.Value:
    """All that the words describe, wherever it lies, so that the question tells no secret."""
    found = collections.search(scope.inner(), _anywhere(pieces))
    type = Type("kind", pieces.type.sorts, many=True)
    return apply(
        type, P.DISTINCT, c.Collect(type, apply(type.one, P.KIND, found.element), found.loops)
    )


def _anywhere(pieces: e.Expression) -> e.Expression:
    if isinstance(pieces, e.Filter):
        source = _anywhere(pieces.source)
        return (
            source if pieces.style in ("owner", "implied", "in") else replace(pieces, source=source)
        )
    if isinstance(pieces, e.Union):
        return replace(pieces, parts=tuple(map(_anywhere, pieces.parts)))
    return e.Every(pieces.type.several)
