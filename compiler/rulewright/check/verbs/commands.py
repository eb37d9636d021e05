"""The built-in verbs other than those that move things, one function each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.check.mistakes import describe, mistake, unknown, wrong_type
from rulewright.check.nouns import coercions, meanings, phrases, references, values
from rulewright.check.scope import Scope
from rulewright.check.verbs import awards, shortfalls, sources, transfers
from rulewright.check.verbs.arguments import Arguments, means_each
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, PLAYERS, TEXT, TRUTH, Type
from rulewright.syntax import tree as s

TRACK = Type("thing", ("track",))
STEPS = ("space", "spaces")


def built_in(scope: Scope, arguments: Arguments, verb: str) -> m.Block:
    if verb in transfers.VERBS:
        return transfers.transfer(scope, arguments, verb)
    if verb == "award":
        return awards.award(scope, arguments)
    if verb == "shuffle" and (into := arguments.link("into")):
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
        raise mistake("misplaced-statement", message, arguments.verb, "use `stop`")
    written = arguments.take("with")
    value = written and values.value(scope, written)
    type = value.type if value else TRUTH
    if scope.results and (scope.results[0].base, scope.results[0].many) != (type.base, type.many):
        raise wrong_type(
            f"like the first result, {describe(scope.results[0])}", type, arguments.action
        )
    scope.trial.when_settled.append(partial(scope.results.append, type))
    return m.Succeed(arguments.span, value)


def _advance(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    on = arguments.need(f"{verb} 1 on the ... track", "on", "along")
    written = arguments.take("", "by")
    steps = values.ONE if written is None else _steps(scope, arguments.with_rate(written))
    tracks = coercions.narrow(scope, values.value(scope, on), TRACK, on)
    track = coercions.picked(scope, arguments.in_turn(scope, on, tracks))
    rewards = verb == "advance" and not arguments.remark("without rewards")
    return m.Advance(arguments.span, scope.subject, track, steps, verb != "advance", rewards)


def _steps(scope: Scope, written: s.Value) -> e.Expression:
    steps = values.number(scope, values.without_unit(written, *STEPS) or written)
    values.expect_at_least(0, steps, written, "write `move back`")
    return steps


def _expect_one(written: s.Value) -> None:
    if means_each(written):
        hint = "write `a ...` to choose one, or `for each ...:` to go through them"
        raise mistake("wrong-shape", "only one is taken here", written, hint)


def _set(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    example = "set the round to 1"
    to, written = arguments.need(example, "to"), arguments.need(example)
    _expect_one(to)
    target = values.value(scope, written)
    if not isinstance(target, e.Attribute) or target.origin not in ("marker", "resource"):
        message = "only one marker or resource can be set"
        raise mistake("wrong-type", message, written, "declare it under `markers`")
    value = coercions.to_type(scope, values.value(scope, to, "owned"), target.type, to)
    if value.type.many and value.type.base not in ("thing", "kind"):
        raise wrong_type("one value", value.type, to)
    value = coercions.picked(
        scope, value, at_random=value.type.many and arguments.remark("at random")
    )
    return m.Assign(arguments.span, scope.subject, target.holder, target.name, value)


def _become(
    scope: Scope, arguments: Arguments, verb: str, holder: e.Expression | None = None
) -> m.Statement:
    written = arguments.need("become tired")
    word = phrases.only_word(written)
    flag = word and meanings.attribute(scope, holder or scope.subject, word)
    if not isinstance(flag, e.Attribute) or flag.origin != "marker" or flag.type != TRUTH:
        hint = "declare a marker with `is: flag`"
        raise mistake("wrong-type", "this is not a flag of theirs", written, hint)
    value = e.Constant(TRUTH, verb == "become")
    return m.Assign(arguments.span, scope.subject, flag.holder, flag.name, value, "become")


def is_a_change_of_state(node: s.Tree) -> bool:
    verbs = (one.verb for one in s.nodes(node) if isinstance(one, s.Action))
    return next((verb.built_in for verb in verbs), "").startswith("become")


def thing_becomes(scope: Scope, action: s.Action, thing: e.Expression) -> m.Statement:
    arguments = Arguments(scope, action)
    statement = _become(scope, arguments, action.verb.built_in, thing)
    arguments.done()
    return statement


def _choose(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written, name = arguments.need("choose a card in their hand"), arguments.name()
    if isinstance(written, s.Quantified):
        _expect_one(written)
    word = phrases.only_word(written)
    if word and word.built_in == "number":
        example = "choose a number from 1 to 3"
        low, high = (values.number(scope, arguments.need(example, end)) for end in ("from", "to"))
        number = scope.define(name.name if name else "number", NUMBER)
        scope.mention(number, "amount")
        return m.ChooseNumber(
            arguments.span, scope.subject, number.variable, low, high, arguments.secretly
        )
    place = arguments.take("from")
    source = place and coercions.located(scope, values.value(scope, place), place)
    arguments.expect_no_more_objects()
    among, count = values.counted(
        scope.inner(alias=name.name if name else ""), written, "owned", source
    )
    if count not in (None, values.ONE):
        hint = "choose them one by one, or name the number in the action: `discard 2 cards`"
        raise mistake("wrong-shape", "one thing is chosen at a time", written, hint)
    head = phrases.head(written)
    if among.type.base == "kind" and not (
        head and (head.built_in or head.means("field") or head.means("attribute"))
    ):
        among = coercions.things(scope, among, written)
    if among.type.base not in ("thing", "kind"):
        raise wrong_type("things to choose among", among.type, written)
    common = head and (head.means("sort") or head.means("general"))
    noun = name.name if name else common.name if common else coercions.noun(among.type)
    chosen = scope.define(noun, among.type.one)
    references.introduce(scope, chosen)
    pick = e.Pick(
        chosen.type, coercions.several(among), chosen.variable, arguments.remark("at random")
    )
    return m.Choose(arguments.span, scope.subject, pick, arguments.secretly)


def _bid(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written = arguments.take("")
    word = phrases.only_word(written)
    meaning = word and word.means("resource")
    resource = meaning.name if meaning else "" if written else shortfalls.currency(scope.symbols)
    if not resource:
        raise arguments.no_fit("a bid is made in a resource", "bid money")
    scope.rule.bid_in = resource
    return m.Bid(arguments.span, scope.subject, resource, arguments.secretly)


def effect_and_card(written: s.Value) -> tuple[str, s.Value]:
    """`the completion of it` names an effect; `it` alone means the one called `effect`."""
    word = phrases.head(written)
    meaning = word and word.means("effect")
    if meaning and isinstance(written, s.Phrase):
        if written.of and not written.owner:
            return meaning.name, written.of.value
        if written.owner and not written.of:
            return meaning.name, written.owner.who
    return "effect", written


def _play(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    arguments.from_as_a_place()
    part, written = effect_and_card(arguments.need(f"{verb} a card in their hand"))
    card = coercions.located(scope, values.value(scope, written), written)
    sorts = scope.symbols.sorts
    fields = [sorts[sort].fields.get(part) for sort in card.type.sorts if sort in sorts]
    if not any(field and field.role == "effect" for field in fields):
        message = f'{describe(card.type.one)} has no "{part}" to resolve'
        raise mistake("wrong-type", message, written)
    card = arguments.in_turn(scope, written, sources.from_hand(scope, card, written))
    name = arguments.name() if card.type.many else None
    card = coercions.picked(scope, card, name.name if name else "", arguments.remark("at random"))
    remember(scope, card, name)
    only = arguments.take("for")
    among = only and coercions.several(coercions.players(values.value(scope, only), only))
    return m.Play(arguments.span, scope.subject, card, part, verb, among)


def remember(scope: Scope, argument: e.Expression, name: s.Word | None) -> None:
    """What an action chose is `it` afterwards."""
    if isinstance(argument, e.Pick):
        picked = e.Local(argument.type, argument.variable)
        references.introduce(scope, picked)
        if name:
            scope.names[name.name] = picked
        else:
            scope.names.setdefault(argument.variable.name, picked)
    elif isinstance(argument, e.Local):
        scope.mention(argument)


def _place(scope: Scope, written: s.Value) -> e.Expression:
    place = coercions.one(coercions.located(scope, values.value(scope, written), written), written)
    if not place.type.sorts or not set(place.type.sorts) <= set(scope.symbols.in_category("place")):
        raise wrong_type("a place", place.type, written)
    return place


def _shuffle(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    place = _place(scope, arguments.need("shuffle the deck"))
    return m.Command(arguments.span, scope.subject, verb, (place,))


def _shuffle_into(scope: Scope, arguments: Arguments, into: s.Link) -> m.Block:
    moves = transfers.transfer(scope, arguments, "put", into)
    return (
        *moves,
        m.Command(arguments.span, scope.subject, "shuffle", (_place(scope, into.value),)),
    )


def _show(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    arguments.from_as_a_place()
    written = arguments.need(f"{verb} their cards")
    if isinstance(written, s.Quantified) and not means_each(written):
        hint = "say `all ...`, `1 ...` or `the top 2 cards of ...`"
        raise mistake("wrong-shape", "this does not say which ones", written, hint)
    audience: e.Expression = e.Players(PLAYERS, scope.you)
    if verb == "look at":
        audience = scope.subject
    elif verb == "show":
        to = arguments.need("show their cards to you", "to")
        audience = coercions.players(values.value(scope, to), to)
        head = phrases.head(to)
        if isinstance(to, s.Phrase) and head and head.means("sort") and not head.plural:
            audience = coercions.picked(scope, audience)
    counted = values.counted(
        scope, written.value if isinstance(written, s.Quantified) else written, "owned"
    )
    shown = coercions.things(scope, counted.what, written)
    if not shown.type.many and set(shown.type.sorts) <= set(scope.symbols.in_category("place")):
        held = tuple(
            sort for sort in scope.symbols.sorts if sort in scope.symbols.inside(shown.type.sorts)
        )
        shown = e.Contents(Type("thing", held, True), shown)
    elif counted.number not in (None, values.ONE):
        hint = "say `the top 2 cards of ...`, or show them one by one"
        raise mistake("wrong-shape", "this does not say which ones", written, hint)
    elif shown.type.many and (counted.number or not isinstance(written, s.Quantified)):
        head = phrases.head(written)
        if counted.number or (head and not head.plural and not isinstance(shown, e.Local)):
            name = arguments.name()
            shown = sources.from_hand(scope, shown, written)
            shown = coercions.picked(
                scope, shown, name.name if name else "", arguments.remark("at random")
            )
            remember(scope, shown, name)
    result = None
    if isinstance(shown, e.Local):
        remember(scope, shown, None)
    elif not isinstance(shown, e.Pick):
        result = scope.result(arguments.name(), coercions.noun(shown.type), shown.type, "show")
    return m.Command(arguments.span, scope.subject, "show", (shown, audience), result)


def _roll(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need("roll the die")
    counted = values.counted(scope, written, "owned")
    if counted.what.type != NUMBERS:
        hint = "declare one under `values`, as `die: 1/2/3/4/5/6`"
        raise wrong_type("a list of faces", counted.what.type, written, hint)
    dice = coercions.number(scope, counted.number or values.ONE, written)
    result = scope.result(arguments.name(), "roll", NUMBER, "roll")
    if not scope.symbols.vocabulary.meanings("roll"):
        scope.names["roll"] = e.Local(NUMBER, result)
    return m.Command(arguments.span, scope.subject, verb, (counted.what, dice), result)


def _announce(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need('announce "Round" and the round')
    parts = written.parts if isinstance(written, s.Listed) else (written,)
    if isinstance(written, s.Listed) and written.joiner.text.lower().endswith("or"):
        problem = mistake(
            "misplaced-word", "all of these are announced", written.joiner, "write `and`"
        )
        scope.trial.refuse(problem)
    return m.Command(
        arguments.span, scope.subject, verb, tuple(values.value(scope, p) for p in parts)
    )


def period(scope: Scope, word: s.Word) -> str:
    meaning = word.means("period")
    if meaning is None:
        raise unknown("period", word.text, word, scope.symbols.periods)
    return meaning.name


def _end(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    word = phrases.only_word(arguments.need("end the round"))
    if word is None:
        raise arguments.no_fit("only a period can end", "end the game")
    return m.Command(arguments.span, scope.subject, verb, (e.Constant(TEXT, period(scope, word)),))


_VERBS: dict[str, Callable[[Scope, Arguments, Any], m.Statement]] = {
    "advance": _advance,
    "move back": _advance,
    "set": _set,
    "become": _become,
    "become not": _become,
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
