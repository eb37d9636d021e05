"""Finds the meaning of a verb that fits its sentence, and checks a call of a phrase."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.check import yaml_values
from rulewright.check.mistakes import Mistake, mistake, unclear
from rulewright.check.nouns import coercions, lists, values
from rulewright.check.nouns.coercions import Origin
from rulewright.check.readings.trial import LIKELY, UNLIKELY, before
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition
from rulewright.check.verbs import commands, families
from rulewright.check.verbs.arguments import Arguments, Otherwise
from rulewright.diagnostics import has_errors
from rulewright.limits import DEEPEST_DEFINITIONS
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Slot
from rulewright.model.types import NUMBER, TRUTH, Type
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key

Checked = TypeVar("Checked")


def action(
    scope: Scope, node: s.Action, secretly: bool = False, otherwise: Otherwise | None = None
) -> m.Block:
    if node.links and node.links[0].word.name == "per" and not isinstance(node.object, s.Listed):
        scope.trial.only_as_a_last_resort()  # straight after a noun, the rate is that noun's
    arguments = Arguments(scope, node, secretly, otherwise)
    outside = (dict(scope.names), scope.mentions)
    scope.picks = True
    block = by_meaning(scope, arguments, _call, commands.built_in)
    scope.picks = False
    if arguments.choices:
        block = (m.Group(arguments.span, (*arguments.choices, *block)),)
        scope.names, scope.mentions = outside
    for source, member in reversed(arguments.loops.values()):
        scope.pricing = ""
        block = (m.ForEach(arguments.span, source, member.variable, block, one_sentence=True),)
        scope.names, scope.mentions = outside
    while rate := arguments.take("per"):
        scope.names, scope.mentions = outside
        block = (m.Repeat(arguments.span, block, values.per(scope, values.ONE, rate)),)
    return block


def by_meaning(
    scope: Scope,
    arguments: Arguments,
    as_phrase: Callable[[Scope, Arguments, Definition[Any]], Checked],
    as_built_in: Callable[[Scope, Arguments, str], Checked],
) -> Checked:
    """A pack's phrases come before the built-in verb of the same name, and the first that fits
    wins.
    """
    verb, trial = arguments.verb, scope.trial
    ids = phrases_for(scope, verb)
    if verb.built_in:
        ids = [id for id in ids if id != scope.defining and _may_fit(scope, arguments.action, id)]
    for id in ids:
        if (id == ids[-1] and not verb.built_in) or not trial.fork(LIKELY, UNLIKELY):
            return as_phrase(scope, arguments, scope.symbols.phrases[id])
    if not verb.built_in:
        raise mistake("misplaced-word", f'"{verb.text}" is a test, not an action', verb)
    trial.progress += 100 * bool(ids)  # if neither fits, the built-in has more to say
    return as_built_in(scope, arguments, verb.built_in)


def phrases_for(scope: Scope, verb: s.Word) -> list[str]:
    """`receive 2 ranks` may be the pack's `gain {count} ranks`."""
    is_gain = verb.built_in == "get" or (verb.built_in == "take" and scope.trial.format > 1)
    plain, meanings = "gain" if is_gain else verb.built_in, verb.meanings
    if plain in families.MOVING and (not verb.means("phrase") or is_gain):
        layer = scope.symbols.layer(scope.trial.sentence.span)
        known = scope.symbols.vocabulary.meanings(plain)
        meanings = [*meanings, *(one for one in known if one.layer <= layer)]
    return [meaning.name for meaning in meanings if meaning.category == "phrase"]


def _may_fit(scope: Scope, node: s.Action, id: str) -> bool:
    """Spares an attempt at `gain {count} ranks` for every `gain 2 coins`."""
    units = [key(slot.unit) for slot in scope.symbols.phrases[id].slots if slot.unit]
    said = {m.name for w in s.nodes(node) if isinstance(w, s.Word) for m in w.meanings if units}
    return said.issuperset(units)


def written_for(arguments: Arguments, phrase: Definition[Any]) -> list[s.Value | None]:
    if all(slot.preposition != "from" for slot in phrase.slots):
        arguments.from_as_a_place()
    written = [arguments.take(slot.preposition) for slot in phrase.slots]
    arguments.expect_no_more_objects()
    return written


def without_unit(
    arguments: Arguments, phrase: Definition[Any], slot: Slot, node: s.Value
) -> s.Value:
    amount = values.without_unit(node, key(slot.unit))
    if amount is None:
        raise arguments.no_fit(f'"{slot.unit}" is missing here', phrase.id)
    return amount


def _call(scope: Scope, arguments: Arguments, phrase: Definition[Any]) -> m.Block:
    written = written_for(arguments, phrase)
    name, at_random = arguments.name(), arguments.remark("at random")
    if None in written:
        raise arguments.no_fit(f'something is missing after "{arguments.verb.text}"', phrase.id)
    arguments.done()
    result_type = result_of(scope, phrase)
    passed: list[e.Expression] = []
    times = None
    for slot, node in zip(phrase.slots, written, strict=True):
        assert node
        if slot.unit:
            if scope.moment and lists.is_bare(node) and scope.trial.is_prose:
                scope.trial.assumes("this is taken to be 1", before(node, "1"))
            node = without_unit(arguments, phrase, slot, node)
        value, count = _argument(scope, slot, node)
        if count and times:
            raise mistake("wrong-shape", "this phrase takes no second number", node)
        if count and (apart := next((w for w in s.words(node) if w.built_in == "different"), None)):
            raise unclear("these would not be kept apart", apart, "leave this out")
        times = times or count
        if value.type.many and not slot.type.many:
            naming = name.name if name and not passed and result_type in (None, TRUTH) else ""
            value = arguments.in_turn(scope, node, value)
            value = coercions.picked(scope, value, naming, at_random)
        passed.append(value)
    if at_random and not any(isinstance(value, e.Pick) for value in passed):
        raise mistake("idle-word", "nothing is picked here, at random or not", arguments.action)
    call = (arguments.span, scope.subject, phrase.id, tuple(passed))
    if times and not name:
        return (m.Repeat(arguments.span, (m.Call(*call),), times),)
    result = None
    if result_type not in (None, TRUTH) and not times:
        result = scope.result(name, coercions.noun(result_type), result_type)
    elif name and (times or not (passed and isinstance(passed[0], e.Pick))):
        raise mistake("wrong-shape", "this gives nothing that could be named", name)
    elif passed:
        commands.remember(scope, passed[0], name)
    return (m.Call(*call, result),)


def _argument(scope: Scope, slot: Slot, node: s.Value) -> tuple[e.Expression, e.Expression | None]:
    """The value for a slot, and how often to call: `hire 2 workers` hires one twice."""
    if slot.type.base not in ("thing", "kind"):
        return coercions.to_type(scope, values.value(scope, node), slot.type, node), None
    origin: Origin = (
        "supply" if slot.from_supply else "any" if slot.type.base == "kind" else "owned"
    )
    what, count = values.counted(scope, node, origin)
    count = None if count == values.ONE else count
    if count and (slot.type.many or count.type != NUMBER):
        raise mistake("wrong-shape", "this phrase takes no number here", node)
    return coercions.to_type(scope, what, slot.type, node, origin), count


def result_of(scope: Scope, phrase: Definition[Any]) -> Type | None:
    """Only a phrase that can `succeed` must be checked before its callers are."""
    if "succeed" not in yaml_values.text(phrase.node, "does").casefold():
        return None
    if scope.symbols.pending > DEEPEST_DEFINITIONS:
        message = f"terms and phrases rest on one another past the limit of {DEEPEST_DEFINITIONS}"
        raise mistake("effect-too-large", message, phrase.span)
    checked = scope.symbols.resolve(phrase)
    result: Type | None = checked.result if checked else None
    if result is None and phrase.state == "done" and has_errors(scope.symbols.diagnostics):
        scope.shaky = True  # its `succeed` may be on a line with a mistake
    return result


def as_test(scope: Scope, node: s.Test) -> e.Expression | None:
    """`unless they object`: performs the phrase, and asks whether it succeeded."""
    if scope.lasting or not isinstance(node, s.Claim) or not isinstance(node.state, s.Doing):
        return None
    helper, written = node.state
    is_a_phrase = written.verb.means("phrase") and not written.verb.means("relation")
    if not is_a_phrase or (helper and helper.name != "does not"):
        return None
    who = values.value(scope, node.subject)
    actor = coercions.one(coercions.players(who, node), node)
    call, *_ = action(scope.with_actor(actor, speaks_of_actor=True), written)
    if not isinstance(call, m.Call) or not result_of(scope, scope.symbols.phrases[call.phrase]):
        if scope.shaky:
            raise Mistake
        hint = "end the phrase with `succeed` where it works out"
        raise mistake("wrong-type", "this never succeeds, so it cannot be tested", node, hint)
    scope.mention(actor, "player")
    test = e.Succeeds(TRUTH, call)
    return e.Not(TRUTH, test) if helper else test
