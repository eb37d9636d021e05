"""Lowers moves of pieces: which may go, which are asked about, and where they go."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import (
    actions,
    captions,
    collections,
    legality,
    picks,
    sentences,
    turns,
    values,
)
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    NOTHING,
    TRUE,
    USUAL_PLACE,
    Search,
    action_name,
    apply,
    count_of,
    least,
    length,
    local,
    minus,
    number,
    room,
    text,
    total,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.secrecy import place_of
from rulewright.model.types import NUMBER, TRUTH, Type


def move(scope: Scope, move: m.Move, actor: c.Value) -> c.Block:
    steps: list[c.Step] = []
    if isinstance(move.pieces, e.Select) and (pile := refilled_pile(scope, move)):
        steps.append(_restock(actor, pile, values.if_any(scope, move.pieces.count) or number(1)))
    if not move.pieces.type.many:
        moved = _moving_one(scope, move, actor, values.value(scope, move.pieces))
        return (*steps, scope.keep(move.result, moved))
    count = values.if_any(scope, move.amount.number)
    owed = count if move.shortfall and move.shortfall.rule == "else" else None
    if owed:
        count = owed = scope.fixed(steps, "due", owed)
    pieces = _selection(scope, steps, move, actor, count)
    if owed or isinstance(pieces, c.Ask) or scope.is_open(move.destination):
        pieces = scope.fixed(steps, "pieces", pieces)
    result = move.result if move.result in scope.used else None
    if isinstance(move.destination, e.Pick) and scope.is_open(move.destination):
        one_by_one = partial(_one_by_one, scope, move, actor, pieces, move.destination)
        steps += sentences.together(scope, (replace(move, shortfall=None),), one_by_one)
    elif result and not result.type.many:
        first = apply(result.type, P.FIRST, _moving(scope, move, actor, pieces))
        steps.append(scope.keep(result, first))
    elif move.in_any_order:
        moved = scope.fixed(steps, "moved", _moving(scope, move, actor, pieces))
        steps.append(c.Do(c.Perform(c.THING, Verb.REARRANGE, (actor, moved))))
        steps += [scope.keep(result, moved)] if result else []
    else:
        steps.append(scope.keep(result, _moving(scope, move, actor, pieces)))
    if owed:
        missing = scope.fixed(steps, "missing", minus(owed, length(pieces)))
        steps += actions.falling_short(scope, move, missing)
    return tuple(steps)


def _selection(
    scope: Scope, steps: list[c.Step], move: m.Move, actor: c.Value, count: c.Value | None
) -> c.Value:
    """The pieces that move, after the steps that settle how many."""
    optional, type = move.amount.mode in ("up to", "any"), move.pieces.type
    available = movable(scope, move).listed()
    if count is None and not optional:
        return available
    blind, pile = picks.is_blind(move), refilled_pile(scope, move)
    any_will_do = blind or picks.alike(scope, move.pieces)
    limits = [count] if count else []
    place = bounded_destination(scope, move) if move.verb != "pay" else None
    if place and (optional or count_of(count) != 1):
        limits.append(room(place))
    if (optional and any_will_do) or not limits:
        heaps = [available, apply(type, P.DISCARDS, pile)] if pile else [available]
        limits.append(total([length(heap) for heap in heaps]))
    limit = least(limits)
    if not any_will_do:
        prompt, always = captions.prompt(scope, move), captions.always(scope, move.pieces, optional)
        return c.Ask(type, "several", actor, prompt, (limit, available), optional, always)
    if optional:
        prompt = captions.prompt(scope, move) if move.verb == "draw" else captions.how_many(move)
        always = captions.if_sealed(scope)
        asked = c.Ask(NUMBER, "number", actor, prompt, (number(0), limit), always=always)
        limit = scope.fixed(steps, "count", asked)
    if pile:
        steps.append(_restock(actor, pile, limit))
    if blind:
        return apply(type, P.AT_RANDOM if move.at_random else P.UNSEEN, limit, available)
    if count_of(limit) is None:
        return apply(type, P.LEADING, limit, available)
    return apply(type, P.PREFIX, available, limit)


def _restock(actor: c.Value, pile: c.Value, needed: c.Value) -> c.Step:
    return c.Do(c.Perform(c.THING, Verb.RESTOCK, (actor, pile, needed)))


def _moving(scope: Scope, move: m.Move, actor: c.Value, pieces: c.Value) -> c.Perform:
    arguments = [actor, pieces, _destination(scope, move), text(move.said)]
    if move.underneath:
        arguments.append(TRUE)
    verb = Verb.MOVE if pieces.type.many else Verb.MOVE_ONE
    moving = actions.perform(scope, move.verb, verb, *arguments, type=pieces.type)
    if moving.hooked_as and pieces.type.many and _is_off_the_top(scope, move):
        arguments[1] = apply(pieces.type, P.OFF_THE_TOP, pieces)
        return actions.perform(scope, move.verb, verb, *arguments, type=pieces.type)
    return moving


def _is_off_the_top(scope: Scope, move: m.Move) -> bool:
    """Whether it draws whatever lies on top of a pile, and not some particular pieces."""
    source = move.pieces
    if isinstance(source, e.Select) and source.which == "top":
        source = source.source
    if move.verb != "draw" or move.at_random or not isinstance(source, e.Contents):
        return False
    sorts = (scope.sorts.get(name) for name in source.place.type.sorts)
    return all(sort and sort.pile for sort in sorts)


def _moving_one(scope: Scope, move: m.Move, actor: c.Value, piece: c.Value) -> c.Value:
    direct = _moving(scope, move, actor, piece)
    if not direct.hooked_as:
        return direct
    moved = _moving(scope, move, actor, apply(piece.type.several, P.LIST, piece))
    return apply(piece.type, P.FIRST, moved) if move.result in scope.used else moved


def _one_by_one(
    scope: Scope, move: m.Move, actor: c.Value, pieces: c.Value, place: e.Pick
) -> c.Block:
    """Each piece goes to a place of its own, among those that still have room."""
    blanks, inner = scope.declare(move.result), scope.inner()
    piece = local(scope.fresh("piece", pieces.type.one))
    places, prompt = places_with_room(scope, place).listed(), captions.prompt(scope, move, place)
    asked = c.Ask(place.type, "pick", actor, prompt, (places,))
    chosen = c.Let(place.variable, scope.noted(place.variable, asked))
    inner.bind(place.variable)
    moved = _moving_one(inner, move, actor, piece)
    if move.result and move.result in scope.used and move.result.type.many:
        type = move.result.type
        parts = (local(move.result), apply(type, P.PRESENT, moved))
        moved = apply(type, P.LIST, *(apply(type, P.SPREAD, part) for part in parts))
    body = (chosen, inner.keep(move.result, moved))
    going = apply(pieces.type, P.COPY, pieces)
    if scope.sentence and (move.verb, "") in scope.survey.hooked_for_all:
        going = apply(pieces.type, P.HERALD, scope.sentence, action_name(move.verb), actor, going)
    return (*blanks, c.ForEach(piece.variable, going, body))


def _destination(scope: Scope, move: m.Move) -> c.Value:
    if move.destination is None or scope.is_open(move.destination):
        return USUAL_PLACE
    return values.value(scope, move.destination)


def allows(scope: Scope, move: m.Move, piece: c.Value) -> c.Value:
    """Whether no rule forbids this move of this piece."""
    if (move.verb, "") not in scope.survey.forbidden:
        return TRUE
    actor, place = values.value(scope, move.actor), _destination(scope, move)
    return legality.allowed(
        scope, move.verb, actor, piece, NOTHING if place is USUAL_PLACE else place
    )


def movable(scope: Scope, move: m.Move, samples: bool = False) -> Search:
    """The pieces that a move may take."""
    found = collections.search(scope.inner(), move.pieces, samples=samples)
    found = found.where(turns.is_free(scope, move.result, found.element))
    if scope.passing:
        found = found.where(apply(TRUTH, P.IS_FREE, scope.passing, found.element))
    return found if picks.is_blind(move) else found.where(allows(scope, move, found.element))


def places_with_room(scope: Scope, place: e.Pick) -> Search:
    places = collections.search(scope.inner(), place.source)
    return places.where(room(places.element))


def refilled_pile(scope: Scope, move: m.Move) -> c.Value | None:
    """The pile that the pieces are drawn from, if its discards refill it."""
    place = place_of(move.pieces)
    takes_the_top = isinstance(move.pieces, e.Select)
    if place is None or not (move.unseen if takes_the_top else picks.is_drawn(move)):
        return None
    sorts = (scope.sorts.get(name) for name in place.type.sorts)
    refilled = all(sort and sort.refills_from for sort in sorts)
    return values.value(scope, place) if refilled else None


def bounded_destination(scope: Scope, move: m.Move) -> c.Value | None:
    """Where the pieces go, if that is one place whose room can run out."""
    sorts, place = scope.sorts, move.destination
    if scope.passing:  # then what leaves makes room, which is known only when all have chosen
        return None
    if place and place.type.sorts != ("player",):
        bounded = any(name in sorts and sorts[name].capacity for name in place.type.sorts)
        return values.value(scope, place) if bounded and not scope.is_open(place) else None
    if isinstance(place, e.Pick) or not (place or move.verb in ("gain", "draw")):
        return None
    homes = {sorts[name].goes_to for name in move.pieces.type.sorts}
    home = sorts.get(homes.pop()) if len(homes) == 1 else None
    if home is None or not home.capacity:
        return None
    type = Type("thing", (home.name,))
    if home.per_player:
        return c.Read(type, values.value(scope, place or move.actor), home.name)
    return e.Named(type, home.name, home.name)
