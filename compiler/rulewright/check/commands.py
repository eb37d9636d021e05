"""The built-in verbs other than those that move things, one function each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.check import coercions, nouns, rankings, shortfalls, transfers, values, words
from rulewright.check.arguments import Arguments, means_each
from rulewright.check.mistakes import describe, mistake, unknown, wrong_type
from rulewright.check.scope import Scope
from rulewright.language import syntax as s
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, PLAYERS, TEXT, TRUTH, Type

TRACK = Type("thing", ("track",))


def built_in(scope: Scope, arguments: Arguments, verb: str) -> m.Block:
    if verb in transfers.VERBS:
        return transfers.transfer(scope, arguments, verb)
    if verb == "award":
        return rankings.award(scope, arguments)
    if verb == "shuffle" and (into := arguments.take("into")):
        return _shuffle_into(scope, arguments, into)
    statement = _VERBS.get(verb, _plain)(scope, arguments, verb)
    arguments.done()
    return (statement,)


def _plain(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    return m.Command(arguments.span, scope.subject, verb)


def _stop(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    return m.Stop(arguments.span)


def _succeed(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    if scope.results is None:
        message = '"succeed" only ends a phrase, or an `instead of`'
        raise mistake("misplaced-statement", message, arguments.span, "use `stop`")
    written = arguments.take("with")
    value = written and values.value(scope, written)
    type = value.type if value else TRUTH
    if scope.results and (scope.results[0].base, scope.results[0].many) != (type.base, type.many):
        raise wrong_type(
            f"like the first result, {describe(scope.results[0])}", type, arguments.span
        )
    scope.results.append(type)
    return m.Succeed(arguments.span, value)


def _advance(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    on = arguments.need(f"{verb} 1 on the ... track", "on", "along")
    written = arguments.take("", "by")
    steps = values.ONE if written is None else _steps(scope, arguments.with_rate(written))
    tracks = coercions.narrow(scope, values.value(scope, on), TRACK, on.span)
    track = coercions.picked(scope, arguments.in_turn(scope, on, tracks))
    rewards = verb == "advance" and not arguments.clause("without rewards")
    return m.Advance(arguments.span, scope.subject, track, steps, verb != "advance", rewards)


def _steps(scope: Scope, written: s.Node) -> e.Expression:
    steps = values.number(scope, _without_spaces(written))
    values.expect_at_least(0, steps, written.span, "write `move back`")
    return steps


def _without_spaces(steps: s.Node) -> s.Node:
    """`2 spaces` is 2."""
    if isinstance(steps, s.Operation):
        return steps._replace(left=_without_spaces(steps.left))
    word = nouns.head(steps)
    if isinstance(steps, s.Phrase) and word and word.name in ("space", "spaces"):
        atoms = steps.chain.atoms[:-1]
        if atoms or word.article == "a":
            chain = steps.chain._replace(atoms=atoms or (s.Literal(1, word.span),))
            return steps._replace(chain=chain)
    return steps


def _expect_one(written: s.Node) -> None:
    if means_each(written):
        hint = "write `a ...` to choose one, or `for each ...:` to go through them"
        raise mistake("wrong-shape", "only one is taken here", written.span, hint)


def _set(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    example = "set the round to 1"
    to, written = arguments.need(example, "to"), arguments.need(example)
    _expect_one(to)
    target = values.value(scope, written)
    if not isinstance(target, e.Attribute) or target.origin not in ("marker", "resource"):
        message = "only one marker or resource can be set"
        raise mistake("wrong-type", message, written.span, "declare it under `markers`")
    value = coercions.to_type(scope, values.value(scope, to, "owned"), target.type, to.span)
    if value.type.many and value.type.base not in ("thing", "kind"):
        raise wrong_type("one value", value.type, to.span)
    value = coercions.picked(
        scope, value, at_random=value.type.many and arguments.clause("at random")
    )
    return m.Assign(arguments.span, scope.subject, target.holder, target.name, value)


def become(
    scope: Scope, arguments: Arguments, verb: str, holder: e.Expression | None = None
) -> m.Statement:
    written = arguments.need("become tired")
    word = nouns.only_word(written)
    flag = word and words.attribute(scope, holder or scope.subject, word)
    if not isinstance(flag, e.Attribute) or flag.origin != "marker" or flag.type != TRUTH:
        hint = "declare a marker with `is: flag`"
        raise mistake("wrong-type", "this is not a flag of theirs", written.span, hint)
    value = e.Constant(TRUTH, verb == "become")
    return m.Assign(arguments.span, scope.subject, flag.holder, flag.name, value, "become")


def _choose(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written, name = arguments.need("choose a card in their hand"), arguments.name()
    if isinstance(written, s.Quantified):
        _expect_one(written)
    word = nouns.only_word(written)
    if word and word.built_in == "number":
        example = "choose a number from 1 to 3"
        low, high = (values.number(scope, arguments.need(example, end)) for end in ("from", "to"))
        number = scope.define(name.name if name else "number", NUMBER)
        scope.it = scope.amount = number
        return m.ChooseNumber(
            arguments.span, scope.subject, number.variable, low, high, arguments.secretly
        )
    place = arguments.take("from")
    source = place and coercions.located(scope, values.value(scope, place), place.span)
    counted = values.counted(scope.inner(alias=name.name if name else ""), written, "owned", source)
    if counted.count not in (None, values.ONE):
        hint = "choose them one by one, or name the number in the action: `discard 2 cards`"
        raise mistake("wrong-shape", "one thing is chosen at a time", written.span, hint)
    among, head = counted.what, nouns.head(written)
    if among.type.base == "kind" and not (
        head and (head.built_in or head.means("field") or head.means("attribute"))
    ):
        among = coercions.things(scope, among, written.span)
    if among.type.base not in ("thing", "kind"):
        raise wrong_type("things to choose among", among.type, written.span)
    common = head and (head.means("sort") or head.means("general"))
    noun = name.name if name else common.name if common else coercions.noun(among.type)
    chosen = scope.it = scope.define(noun, among.type.one)
    pick = e.Pick(
        chosen.type, coercions.several(among), chosen.variable, arguments.clause("at random")
    )
    return m.Choose(arguments.span, scope.subject, pick, arguments.secretly)


def _bid(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written = arguments.take("")
    word = nouns.only_word(written)
    meaning = word and word.means("resource")
    resource = meaning.name if meaning else "" if written else shortfalls.currency(scope.symbols)
    if not resource:
        raise arguments.no_fit("a bid is made in a resource", "bid money")
    scope.bids.append(resource)
    return m.Bid(arguments.span, scope.subject, resource, arguments.secretly)


def effect_and_card(written: s.Node) -> tuple[str, s.Node]:
    """`the completion of it` names an effect; `it` alone means the one called `effect`."""
    word = nouns.head(written)
    meaning = word and word.means("effect")
    if meaning and isinstance(written, s.Phrase):
        chain = written.chain
        if chain.link == "of" and isinstance(chain.rest, s.Phrase):
            return meaning.name, chain.rest._replace(filters=written.filters)
        if chain.owner:
            return meaning.name, s.Phrase(chain.owner, written.filters, chain.owner.span)
    return "effect", written


def _play(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    part, written = effect_and_card(arguments.need(f"{verb} a card in their hand"))
    card = coercions.located(scope, values.value(scope, written), written.span)
    sorts = scope.symbols.sorts
    fields = [sorts[sort].fields.get(part) for sort in card.type.sorts if sort in sorts]
    if not any(field and field.role == "effect" for field in fields):
        message = f'{describe(card.type.one)} has no "{part}" to resolve'
        raise mistake("wrong-type", message, written.span)
    card = arguments.in_turn(scope, written, card)
    name = arguments.name() if card.type.many else None
    card = coercions.picked(scope, card, name.name if name else "", arguments.clause("at random"))
    remember(scope, card, name)
    only = arguments.take("for")
    among = only and coercions.several(coercions.players(values.value(scope, only), only.span))
    return m.Play(arguments.span, scope.subject, card, part, verb, among)


def remember(scope: Scope, argument: e.Expression, name: s.Word | None) -> None:
    """What an action chose is `it` afterwards."""
    if isinstance(argument, e.Pick):
        scope.it = e.Local(argument.type, argument.variable)
        if name:
            scope.names[name.name] = scope.it
        else:
            scope.names.setdefault(argument.variable.name, scope.it)
    elif isinstance(argument, e.Local):
        scope.it = argument


def _place(scope: Scope, written: s.Node) -> e.Expression:
    place = coercions.one(
        coercions.located(scope, values.value(scope, written), written.span), written.span
    )
    if not place.type.sorts or not set(place.type.sorts) <= set(scope.symbols.in_category("place")):
        raise wrong_type("a place", place.type, written.span)
    return place


def _shuffle(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    place = _place(scope, arguments.need("shuffle the deck"))
    return m.Command(arguments.span, scope.subject, verb, (place,))


def _shuffle_into(scope: Scope, arguments: Arguments, into: s.Node) -> m.Block:
    written = arguments.need("shuffle their cards into the deck")
    arguments.done()
    action = arguments.action._replace(arguments=(("", written), ("into", into)))
    moves = transfers.transfer(scope, Arguments(s.Sentence(None, (), action, action.span)), "put")
    return (*moves, m.Command(arguments.span, scope.subject, "shuffle", (_place(scope, into),)))


def _show(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written = arguments.need(f"{verb} their cards")
    if isinstance(written, s.Quantified) and not means_each(written):
        hint = "say `all ...`, `1 ...` or `the top 2 cards of ...`"
        raise mistake("wrong-shape", "this does not say which ones", written.span, hint)
    audience: e.Expression = e.Players(PLAYERS, scope.you)
    if verb == "look at":
        audience = scope.subject
    elif verb == "show":
        to = arguments.need("show their cards to you", "to")
        audience = coercions.players(values.value(scope, to), to.span)
        head = nouns.head(to)
        if isinstance(to, s.Phrase) and head and head.means("sort") and not head.plural:
            audience = coercions.picked(scope, audience)
    counted = values.counted(
        scope, written.value if isinstance(written, s.Quantified) else written, "owned"
    )
    shown = coercions.things(scope, counted.what, written.span)
    if not shown.type.many and set(shown.type.sorts) <= set(scope.symbols.in_category("place")):
        held = tuple(
            sort for sort in scope.symbols.sorts if sort in scope.symbols.inside(shown.type.sorts)
        )
        shown = e.Contents(Type("thing", held, True), shown)
    elif counted.count not in (None, values.ONE):
        hint = "say `the top 2 cards of ...`, or show them one by one"
        raise mistake("wrong-shape", "this does not say which ones", written.span, hint)
    elif shown.type.many and (counted.count or not isinstance(written, s.Quantified)):
        head = nouns.head(written)
        if counted.count or (head and not head.plural and not isinstance(shown, e.Local)):
            name = arguments.name()
            shown = coercions.picked(
                scope, shown, name.name if name else "", arguments.clause("at random")
            )
            remember(scope, shown, name)
    result = None
    if isinstance(shown, e.Local):
        remember(scope, shown, None)
    elif not isinstance(shown, e.Pick):
        result = scope.result(arguments.name(), coercions.noun(shown.type), shown.type)
    return m.Command(arguments.span, scope.subject, "show", (shown, audience), result)


def _roll(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need("roll the die")
    counted = values.counted(scope, written, "owned")
    if counted.what.type != NUMBERS:
        hint = "declare one under `values`, as `die: 1/2/3/4/5/6`"
        raise wrong_type("a list of faces", counted.what.type, written.span, hint)
    dice = coercions.number(scope, counted.count or values.ONE, written.span)
    result = scope.result(arguments.name(), "roll", NUMBER)
    if scope.it and len(scope.symbols.vocabulary.meanings("roll")) == 1:
        scope.names["roll"] = scope.it
    return m.Command(arguments.span, scope.subject, verb, (counted.what, dice), result)


def _announce(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need('announce "Round" and the round')
    parts = written.parts if isinstance(written, s.Joined) else (written,)
    return m.Command(
        arguments.span, scope.subject, verb, tuple(values.value(scope, p) for p in parts)
    )


def period(scope: Scope, word: s.Word) -> str:
    meaning = word.means("period")
    if meaning is None:
        raise unknown("period", word.text, word.span, scope.symbols.periods)
    return meaning.name


def _end(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    word = nouns.only_word(arguments.need("end the round"))
    if word is None:
        raise arguments.no_fit("only a period can end", "end the game")
    return m.Command(arguments.span, scope.subject, verb, (e.Constant(TEXT, period(scope, word)),))


_VERBS: dict[str, Callable[[Scope, Arguments, Any], m.Statement]] = {
    "advance": _advance,
    "move back": _advance,
    "set": _set,
    "become": become,
    "become not": become,
    "choose": _choose,
    "bid": _bid,
    "play": _play,
    "resolve": _play,
    "shuffle": _shuffle,
    "show": _show,
    "reveal": _show,
    "look at": _show,
    "roll": _roll,
    "announce": _announce,
    "end": _end,
    "stop": _stop,
    "succeed": _succeed,
}
