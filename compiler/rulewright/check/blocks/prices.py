"""What must be done in full or not at all: `pay 2 coins to ...`, `... if able`, `if you cannot`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.blocks.drafts import Draft, Item, finished
from rulewright.check.mistakes import unclear
from rulewright.check.nouns import claims
from rulewright.check.scope import Scope
from rulewright.check.verbs import tracks
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, TRUTH, Variable
from rulewright.model.walk import find


def gives_up(statement: m.Statement) -> bool:
    """Whether a player could lack what it takes."""
    if isinstance(statement, m.Transfer | m.Move):
        return statement.verb not in ("gain", "draw")
    if isinstance(statement, m.Advance):
        return statement.backwards
    if isinstance(statement, m.Command):
        return statement.verb == "show"
    if isinstance(statement, m.Options):
        return all(any(map(gives_up, option.body)) for option in statement.options)
    if isinstance(statement, m.Group | m.ForEach) or _is_so_many_times(statement):
        return any(gives_up(one) for block in m.blocks(statement) for one in block)
    return False


def _is_so_many_times(statement: m.Statement) -> bool:
    return isinstance(statement, m.Repeat) and statement.times is not None


def as_incidental(item: Item) -> Item:
    """A loss that follows from an offer, or is of all that there is, does not bar the offer."""
    is_a_loss = isinstance(item, m.Transfer | m.Move) and item.verb in ("lose", "remove")
    return replace(item, incidental=True) if is_a_loss else item  # type: ignore[type-var]


def settle_when_offered(scope: Scope, draft: Draft) -> None:
    """An option is only for one who passes its test, and has enough for all whom it pays."""
    is_a_loop = draft.body and getattr(draft.body[0], "kind", "") in ("", "loop")
    for loop in finished(draft.body[:1]) if is_a_loop and scope.trial.is_prose else ():
        is_paid = isinstance(loop, m.ForEach) and all(map(m.is_payment, loop.body))
        if is_paid and (enough := _enough(scope, loop)):
            draft.body.insert(0, m.Require(loop.span, enough))
    only = draft.body[0] if len(draft.body) == 1 and scope.trial.is_prose else None
    is_tested = isinstance(only, Draft) and only.kind in ("if", "if after") and not only.otherwise
    if isinstance(only, Draft) and is_tested and only.test:
        only.kind, only.make = "block", lambda body, _: body
        draft.body.insert(0, m.Require(scope.trial.sentence.span, only.test))
    with_all_incidental(scope, draft)


def with_all_incidental(scope: Scope, draft: Draft) -> None:
    first = draft.body[0] if draft.body[1:] else None
    if (
        isinstance(first, m.Transfer | m.Move)
        and first.amount.mode == "all"
        and scope.trial.is_prose
    ):
        draft.body[0] = as_incidental(first)


def in_full(scope: Scope, block: m.Block) -> m.Block:
    """The same actions, of which none is possible in part."""
    return tuple(one for statement in block for one in _in_full(scope, statement))


def _in_full(scope: Scope, statement: m.Statement) -> Iterator[m.Statement]:
    match statement:
        case m.Transfer(verb="pay") | m.Move(verb="pay"):
            yield replace(statement, shortfall=None, gift=False)
        case m.Transfer(verb="lose") | m.Move(verb="lose" | "remove"):
            yield replace(statement, price=True)
        case m.Advance(track=e.Pick() as pick, backwards=True):
            yield m.Choose(statement.span, statement.actor, pick)
            yield from _in_full(scope, replace(statement, track=e.Local(pick.type, pick.variable)))
        case m.Assign() if changes_a_state(scope, statement):
            now = e.Attribute(statement.value.type, statement.holder, statement.name, "marker")
            yield m.Require(statement.span, _differs(now, statement.value))
            yield statement
        case m.Group():
            yield replace(statement, body=in_full(scope, statement.body))
        case m.Options():
            options = (replace(one, body=in_full(scope, one.body)) for one in statement.options)
            yield replace(statement, options=tuple(options))
        case _:
            if enough := _enough(scope, statement):
                yield m.Require(statement.span, enough)
            if room := _room_for_all(scope, statement):
                yield m.Require(statement.span, room)
            yield statement


def changes_a_state(scope: Scope, one: m.Statement) -> bool:
    """`become tired`, `move your cart to ...`: whoever is so already cannot do it."""
    is_said = isinstance(one, m.Assign) and one.said != "set" and not any(find(one, e.Pick))
    return is_said and scope.trial.is_prose


def _differs(now: e.Expression, new: e.Expression) -> e.Expression:
    if isinstance(new, e.Constant) and new.type == TRUTH:
        return e.Not(TRUTH, now) if new.value else now
    return e.Not(TRUTH, e.Relation(TRUTH, "same", now, new))


def _room_for_all(scope: Scope, move: m.Statement) -> e.Expression | None:
    if not isinstance(move, m.Move) or not move.destination or move.amount.mode != "exactly":
        return None
    place, count = move.destination, move.amount.number
    sorts = place.type.sorts
    is_bounded = sorts and all(map(scope.symbols.has_capacity, sorts)) and not place.type.many
    if not (is_bounded and count) or count == e.Constant(NUMBER, 1) or isinstance(place, e.Pick):
        return None
    room = e.Attribute(NUMBER, place, "room", "built-in")
    return e.Compare(TRUTH, ">=", room, count) if scope.trial.format > 1 else None


def _held_and_needed(scope: Scope, one: m.Statement) -> tuple[e.Expression, e.Expression] | None:
    if isinstance(one, m.Advance) and one.backwards:
        return tracks.steps_taken(scope, one.actor, one.track), one.steps
    if not isinstance(one, m.Transfer | m.Move) or one.amount.mode != "exactly":
        return None
    assert one.amount.number
    if isinstance(one, m.Transfer):
        holder = one.other if one.verb == "gain" else one.actor
        held = e.Attribute(NUMBER, holder, one.resource, "resource")
        return (held, one.amount.number) if holder else None
    if one.verb == "draw" or one.unseen or not one.pieces.type.many:
        return None
    return e.Aggregate(NUMBER, "count", one.pieces), one.amount.number


def _enough(scope: Scope, statement: m.Statement) -> e.Expression | None:
    if isinstance(statement, m.ForEach) and statement.source.type.many:  # so much for each player
        times = e.Aggregate(NUMBER, "count", statement.source)
        return _enough_for_all(scope, statement.body, times, statement.variable)
    if isinstance(statement, m.Repeat) and statement.times:
        return _enough_for_all(scope, statement.body, statement.times, None)
    pair = _held_and_needed(scope, statement)
    return None if pair is None or any(find(pair, e.Pick)) else e.Compare(TRUTH, ">=", *pair)


def _enough_for_all(
    scope: Scope, body: m.Block, times: e.Expression, member: Variable | None
) -> e.Expression | None:
    each = [_held_and_needed(scope, one) for one in body if gives_up(one)]
    own = [one for one in each if one and member not in {*find(one, Variable)}]
    tests = [
        e.Compare(TRUTH, ">=", held, e.Operation(NUMBER, "times", needed, times))
        for held, needed in own
    ]
    return claims.joined("and", tests) if tests else None


def possible(scope: Scope, block: m.Block) -> e.Expression:
    return _all_possible(in_full(scope, block))


def _all_possible(block: m.Block) -> e.Expression:
    """`Can` looks no further than the first action that is no payment, so each begins another."""
    runs: list[list[m.Statement]] = [[]]
    for statement in block:
        runs[-1].append(statement)
        if not m.leads(statement):
            runs.append([one for one in runs[-1] if isinstance(one, m.Let | m.Choose)])
    tested = [run for run in runs if not all(isinstance(one, m.Let | m.Choose) for one in run)]
    return claims.joined("and", [e.Can(TRUTH, tuple(run)) for run in tested or runs[:1]])


def offer(outer: Scope, inner: Scope, price: m.Block) -> Draft:
    """What is added to it happens only if the price can be paid."""
    span, price = inner.trial.sentence.span, in_full(inner, price)
    is_plain = all(map(m.is_payment, price))
    for number, one in enumerate(price):
        shown = one.result if isinstance(one, m.Command) else None
        if shown and shown in find(price[number + 1 :], Variable):
            hint = "make a sentence of each, so that only the last is the price"
            raise unclear("whether this can be done is known only halfway through", span, hint)

    def make(body: m.Block, refusal: m.Block) -> m.Block:
        paid = next((n for n, one in enumerate(body) if not m.is_payment(one)), len(body))
        test = e.Can(TRUTH, body[:paid]) if is_plain else _all_possible(price)
        if refusal:
            return (m.If(span, test, body, refusal),)
        if is_plain:
            return (m.Purchase(span, body, paid),)
        is_led = all(map(m.leads, price[:-1])) and not isinstance(price[-1], m.Group | m.Options)
        is_told = is_led and len(price) > 1 and isinstance(price[-2], m.Require)
        return (m.Group(span, body if is_told else (m.Require(span, test), *body)),)

    return Draft("price", outer, inner, make, list(price))
