"""Whether an option is offered, as one expression. Nothing is ever run on trial."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulewright.backends.python import collections, expressions, picks
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.text import (
    TRUE,
    Binding,
    Code,
    all_of,
    any_of,
    call,
    compare,
    literal,
    predicate,
)
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable
from rulewright.model.walk import walk


@dataclass(frozen=True)
class _Terms:
    on_credit: bool = False  # payments with a shortfall rule need not be affordable
    about: Variable | None = None  # the first action counts only if it is done to this
    resources: tuple[tuple[str, Code], ...] = ()  # what is held, and a price taken from it
    pieces: tuple[tuple[Code, Code, Code], ...] = ()  # how many, of which, and if that is possible


def offered(frame: Frame, block: m.Block, on_credit: bool = False) -> Code:
    with frame.scope():
        return _guard(frame, block, _Terms(on_credit))


def candidates(frame: Frame, choice: m.Choose, rest: m.Block, whole: bool) -> Code:
    """The things that may be chosen. A blind choice is made among them all."""
    pick = choice.pick
    if pick.at_random:
        return expressions.value(frame, pick.source)
    with frame.scope():
        terms = _Terms() if whole else _Terms(on_credit=True, about=pick.variable)
        return _allowed(frame, pick, rest, terms).listed()


def _allowed(frame: Frame, pick: e.Pick, rest: m.Block, terms: _Terms) -> collections.Stream:
    found = collections.stream(frame, pick.source, pick.variable.name, samples=True)
    frame.bound[pick.variable] = found.element
    frame.present.add(pick.variable)
    return found.where(_guard(frame, rest, terms))


def _guard(frame: Frame, block: m.Block, terms: _Terms) -> Code:
    if not block:
        return _affordable(terms)
    first, *others = (*picks.lowered(frame.program, block[0]), *block[1:])
    rest = tuple(others)
    statement = first.action if isinstance(first, picks.Settled) else first
    match statement:
        case m.Require():
            return all_of((expressions.test(frame, statement.test), _guard(frame, rest, terms)))
        case m.Let():
            return _let(frame, statement, rest, terms)
        case m.Choose() if not isinstance(statement, picks.Picking) or _counts(
            statement.action, terms
        ):
            if statement.pick.at_random:
                return all_of(
                    (_affordable(terms), collections.exists(frame, statement.pick.source))
                )
            terms = replace(terms, about=None) if isinstance(statement, picks.Picking) else terms
            return _allowed(frame, statement.pick, rest, terms).any()
        case m.ChooseNumber():
            lowest = frame.bound[statement.variable] = expressions.value(frame, statement.lowest)
            possible = compare(lowest, "<=", expressions.value(frame, statement.highest))
            return all_of((possible, _guard(frame, rest, terms)))
        case m.Transfer() | m.Move() if m.is_payment(statement):
            allowed = (
                _not_forbidden(frame, statement) if isinstance(statement, m.Transfer) else TRUE
            )
            return all_of((allowed, _guard(frame, rest, _with_price(frame, statement, terms))))
    counts = not isinstance(statement, m.Choose) and _counts(statement, terms)
    paid = bool(terms.resources or terms.pieces)
    return all_of((_affordable(terms), _possible(frame, statement, paid) if counts else TRUE))


def _counts(statement: m.Statement | None, terms: _Terms) -> bool:
    if terms.about is None:
        return True
    objects = picks.arguments(statement) if isinstance(statement, m.Action) else ()
    named = (node for node in walk(objects) if isinstance(node, e.Local | e.Pick))
    return any(one.variable == terms.about for one in named)


def _let(frame: Frame, let: m.Let, rest: m.Block, terms: _Terms) -> Code:
    value = expressions.value(frame, let.value)
    if isinstance(let.value, e.Local | e.Constant | e.Named):
        frame.bound[let.variable] = value
        return _guard(frame, rest, terms)
    name = frame.name(let.variable)
    test = _guard(frame, rest, terms)
    if name not in "".join(c if c.isalnum() or c == "_" else " " for c in test).split():
        return test
    return collections.Stream(name, ((name, Code(f"[{value}]"), test),)).any()


def _with_price(frame: Frame, payment: m.Transfer | m.Move, terms: _Terms) -> _Terms:
    exact = payment.amount.number if payment.amount.mode == "exactly" else None
    price = expressions.value(frame, exact) if exact else Code("0")
    owed = exact and not (terms.on_credit and payment.shortfall)
    if isinstance(payment, m.Transfer):
        if payment.result:
            frame.bound[payment.result] = price if exact else Code("1")
        payer = expressions.value(frame, payment.actor).tight()
        held = f"{payer}.{frame.program.attributes[payment.resource]}"
        return replace(terms, resources=(*terms.resources, (held, price))) if owed else terms
    pieces = movable(frame, payment)
    if payment.result:
        frame.bound[payment.result] = (
            pieces if payment.result.type.many else call("sets.first", pieces)
        )
    enough = compare(call("len", pieces), ">=", price)
    if price == "1" and not payment.pieces.type.many:
        enough = _may_take(frame, payment)
    return replace(terms, pieces=(*terms.pieces, (price, pieces, enough))) if owed else terms


def _affordable(terms: _Terms) -> Code:
    totals: dict[str, list[str]] = {}
    for held, price in terms.resources:
        totals.setdefault(held, []).append(price.tight(Binding.SUM))
    tests = [
        Code(f"{held} >= {' + '.join(prices)}", Binding.COMPARISON)
        for held, prices in totals.items()
    ]
    if len(terms.pieces) > 1:
        tests.append(
            predicate("sets.enough", *(f"({price}, {pieces})" for price, pieces, _ in terms.pieces))
        )
    elif terms.pieces:
        tests.append(terms.pieces[0][2])
    return all_of(tests)


def allow(frame: Frame, key: str, *action: str) -> Code:
    return (
        predicate("table.hooks.allow", literal(key), *action)
        if key in frame.program.forbidden
        else TRUE
    )


def _not_forbidden(frame: Frame, transfer: m.Transfer) -> Code:
    amount = expressions.value(frame, transfer.amount.number) if transfer.amount.number else "1"
    key = frame.program.hook_key(transfer.verb, transfer.resource)
    return allow(frame, key, expressions.value(frame, transfer.actor), amount)


def _movable_stream(frame: Frame, move: m.Move, samples: bool) -> collections.Stream:
    found = collections.stream(frame, move.pieces, samples=samples)
    if move.verb == "draw" or move.at_random:
        return found
    actor = expressions.value(frame, move.actor)
    return found.where(allow(frame, move.verb, actor, found.element, _destination(frame, move)))


def movable(frame: Frame, move: m.Move) -> Code:
    """The pieces that a move may take."""
    with frame.scope():
        return _movable_stream(frame, move, samples=False).listed()


def refilled_pile(frame: Frame, move: m.Move) -> Code | None:
    source = move.pieces
    while isinstance(source, e.Filter):
        source = source.source
    if move.verb != "draw" or not isinstance(source, e.Contents) or source.place.type.many:
        return None
    sorts = [frame.program.pack.sorts.get(name) for name in source.place.type.sorts]
    refilled = all(sort and sort.refills_from for sort in sorts)
    return expressions.value(frame, source.place) if refilled else None


def bounded_destination(frame: Frame, move: m.Move) -> Code | None:
    """Where the pieces go, if that is one place whose room can run out."""
    program, place = frame.program, move.destination
    sorts = program.pack.sorts
    if place and place.type.sorts != ("player",):
        bounded = any(name in sorts and sorts[name].capacity for name in place.type.sorts)
        chosen_later = isinstance(place, e.Pick) and place.variable not in frame.bound
        return expressions.value(frame, place) if bounded and not chosen_later else None
    homes = {sorts[name].goes_to for name in move.pieces.type.sorts}
    home = sorts.get(homes.pop()) if len(homes) == 1 else None
    if (
        isinstance(place, e.Pick)
        or not (place or move.verb in ("gain", "draw"))
        or not home
        or not home.capacity
    ):
        return None
    holder = expressions.value(frame, place or move.actor).tight() if home.per_player else "table"
    return Code(f"{holder}.{program.place(home.name)}")


def _may_take(frame: Frame, move: m.Move) -> Code:
    """Whether the one piece that a move names is there, and is not forbidden to it."""
    actor, piece = expressions.value(frame, move.actor), expressions.value(frame, move.pieces)
    present = TRUE if frame.is_present(move.pieces) else piece
    return all_of((present, allow(frame, move.verb, actor, piece, _destination(frame, move))))


def _destination(frame: Frame, move: m.Move) -> str:
    place = move.destination
    if place is None or (isinstance(place, e.Pick) and place.variable not in frame.bound):
        return "None"
    return expressions.value(frame, place)


def _can_move(frame: Frame, move: m.Move, paid: bool) -> Code:
    if not move.pieces.type.many:
        pieces = _may_take(frame, move)
    else:
        with frame.scope():
            pieces = _movable_stream(frame, move, samples=True).any()
    if pile := refilled_pile(frame, move):
        pieces = any_of((pieces, call("verbs.discards", "table", pile)))
    place = move.destination
    if isinstance(place, e.Pick) and place.variable not in frame.bound:
        with frame.scope():
            places = collections.stream(frame, place.source)
            return all_of((pieces, places.where(call("table.room", places.element)).any()))
    bounded = bounded_destination(frame, move)
    # A payment may itself make the room.
    return all_of((pieces, call("table.room", bounded) if bounded and not paid else TRUE))


def _possible(frame: Frame, statement: m.Statement, paid: bool) -> Code:
    program = frame.program
    if isinstance(statement, m.Purchase) or (isinstance(statement, m.Repeat) and statement.times):
        return offered(frame, statement.body)
    if not isinstance(statement, m.Action):
        return TRUE
    actor = expressions.value(frame, statement.actor)
    match statement:
        case m.Options() if not statement.otherwise:
            return any_of(offered(frame, option.body) for option in statement.options)
        case m.Transfer():
            held = Code(
                f"{actor.tight()}.{program.attributes[statement.resource]} > 0", Binding.COMPARISON
            )
            losing = statement.verb == "lose" and not statement.shortfall
            return all_of((held if losing else TRUE, _not_forbidden(frame, statement)))
        case m.Move():
            return _can_move(frame, statement, paid)
        case m.Advance():
            track = expressions.value(frame, statement.track)
            verb, room = (
                ("move back", "> {}.start") if statement.backwards else ("advance", "< {}.end")
            )
            free = Code(
                f"sets.position({actor}, {track}) {room.format(track.tight())}", Binding.COMPARISON
            )
            return all_of(
                (free, allow(frame, verb, actor, expressions.value(frame, statement.steps), track))
            )
        case m.Play():
            card = expressions.value(frame, statement.card)
            possible = predicate("verbs.can_play", "table", actor, card, literal(statement.part))
            return all_of((possible, allow(frame, "play", actor, card)))
        case m.Call():
            return _can_call(frame, statement, actor)
        case m.Bid():
            return allow(frame, "bid", actor)
        case m.Command():
            return allow(
                frame,
                statement.verb,
                actor,
                *(expressions.value(frame, one) for one in statement.arguments[:1]),
            )
    return TRUE


def _can_call(frame: Frame, statement: m.Call, actor: Code) -> Code:
    program = frame.program
    arguments = [expressions.value(frame, one) for one in statement.arguments]
    absent = (
        code
        for code, one in zip(arguments, statement.arguments, strict=True)
        if not frame.is_present(one)
    )
    guard = program.guards.get(statement.phrase)
    own = predicate(guard, "table", actor, *arguments) if guard else TRUE
    return all_of(
        (*absent, own, allow(frame, program.hook_key(statement.phrase), actor, *arguments))
    )
