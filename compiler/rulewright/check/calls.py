"""Finds the meaning of a verb that fits its sentence, and checks a call of a phrase."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.check import coercions, commands, nouns, values, yaml_values
from rulewright.check.arguments import Arguments, NoFit
from rulewright.check.coercions import Origin
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition
from rulewright.diagnostics import has_errors
from rulewright.language import syntax as s
from rulewright.language.vocabulary import key
from rulewright.limits import DEEPEST_DEFINITIONS
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Slot
from rulewright.model.types import NUMBER, TRUTH, Type

Reading = TypeVar("Reading")


def action(scope: Scope, sentence: s.Sentence) -> m.Block:
    return first_fit(scope, sentence, _for_each(_call), _for_each(commands.built_in))


def _for_each(
    read: Callable[[Scope, Arguments, Any], m.Block],
) -> Callable[[Scope, Arguments, Any], m.Block]:
    """Puts an action inside the loops that an `each` in its objects asks for."""

    def looping(scope: Scope, arguments: Arguments, verb: Any) -> m.Block:
        outside = (dict(scope.names), scope.it, scope.amount)
        block = read(scope, arguments, verb)
        for source, member in reversed(arguments.loops.values()):
            block = (m.ForEach(arguments.span, source, member.variable, block),)
            scope.names, scope.it, scope.amount = outside
        return block

    return looping


def first_fit(
    scope: Scope,
    sentence: s.Sentence,
    as_phrase: Callable[[Scope, Arguments, Definition[Any]], Reading],
    as_built_in: Callable[[Scope, Arguments, str], Reading],
) -> Reading:
    """A pack's phrases are tried before the built-in verb of the same name."""
    assert sentence.action
    verb = sentence.action.verb
    phrases = [meaning.name for meaning in verb.meanings if meaning.category == "phrase"]
    if verb.built_in and scope.defining in phrases:
        phrases.remove(scope.defining)
    problems: list[Mistake] = []
    for id in phrases:
        try:
            return as_phrase(scope, Arguments(sentence), scope.symbols.phrases[id])
        except Mistake as problem:
            problems.append(problem)
    if verb.built_in:
        return as_built_in(scope, Arguments(sentence), verb.built_in)
    if not problems:
        raise mistake("misplaced-word", f'"{verb.text}" is a test, not an action', verb.span)
    raise next((problem for problem in problems if not isinstance(problem, NoFit)), problems[0])


def written_for(arguments: Arguments, phrase: Definition[Any]) -> list[s.Node | None]:
    """Each slot's words. The last are taken first, as they may have to be cut off the others."""
    return [arguments.take(slot.preposition) for slot in reversed(phrase.slots)][::-1]


def without_unit(arguments: Arguments, phrase: Definition[Any], slot: Slot, node: s.Node) -> s.Node:
    """`2 ranks per card` without the unit that its slot asks for."""
    if isinstance(node, s.Operation):
        return node._replace(left=without_unit(arguments, phrase, slot, node.left))
    word = nouns.head(node)
    units = (
        [meaning.name for meaning in word.meanings if meaning.category == "unit"] if word else []
    )
    if not isinstance(node, s.Phrase) or key(slot.unit) not in units:
        raise arguments.no_fit(f'"{slot.unit}" is missing here', phrase.id)
    atoms = node.chain.atoms[:-1] or (s.Literal(1, node.span),)
    return node._replace(chain=node.chain._replace(atoms=atoms))


def _call(scope: Scope, arguments: Arguments, phrase: Definition[Any]) -> m.Block:
    written = written_for(arguments, phrase)
    name, at_random = arguments.name(), arguments.clause("at random")
    if None in written:
        raise arguments.no_fit(f'something is missing after "{arguments.verb.text}"', phrase.id)
    arguments.done()
    result_type = _result(scope, phrase)
    passed: list[e.Expression] = []
    times = None
    for slot, node in zip(phrase.slots, written, strict=True):
        assert node
        if slot.unit:
            node = without_unit(arguments, phrase, slot, node)
        value, count = _argument(scope, slot, node)
        times = times or count
        if value.type.many and not slot.type.many:
            naming = name.name if name and not passed and result_type in (None, TRUTH) else ""
            value = arguments.in_turn(scope, node, value)
            value = coercions.picked(scope, value, naming, at_random)
        passed.append(value)
    if at_random and not any(isinstance(value, e.Pick) for value in passed):
        raise mistake("wrong-shape", "nothing is picked here, at random or not", arguments.span)
    if times:
        return (
            m.Repeat(
                arguments.span,
                (m.Call(arguments.span, scope.subject, phrase.id, tuple(passed)),),
                times,
            ),
        )
    result = None
    if result_type not in (None, TRUTH):
        result = scope.result(name, coercions.noun(result_type), result_type)
    elif name and not (passed and isinstance(passed[0], e.Pick)):
        raise mistake("wrong-shape", "this gives nothing that could be named", name.span)
    elif passed:
        commands.remember(scope, passed[0], name)
    return (m.Call(arguments.span, scope.subject, phrase.id, tuple(passed), result),)


def _argument(scope: Scope, slot: Slot, node: s.Node) -> tuple[e.Expression, e.Expression | None]:
    """The value for a slot, and how often to call: `hire 2 workers` hires one twice."""
    if slot.type.base not in ("thing", "kind"):
        return coercions.to_type(scope, values.value(scope, node), slot.type, node.span), None
    origin: Origin = (
        "supply" if slot.from_supply else "any" if slot.type.base == "kind" else "owned"
    )
    if isinstance(node, s.Quantified) and slot.type.many:
        return coercions.to_type(
            scope, values.value(scope, node, origin), slot.type, node.span, origin
        ), None
    counted = values.counted(scope, node, origin)
    count = None if counted.count in (None, values.ONE) else counted.count
    if count and (slot.type.many or count.type != NUMBER):
        raise mistake("wrong-shape", "this phrase takes no number here", node.span)
    return coercions.to_type(scope, counted.what, slot.type, node.span, origin), count


def _result(scope: Scope, phrase: Definition[Any]) -> Type | None:
    """Only a phrase that can `succeed` must be checked before its callers are."""
    if "succeed" not in yaml_values.text(phrase.node, "does").casefold():
        return None
    if scope.symbols.pending > DEEPEST_DEFINITIONS:
        message = f"terms and phrases rest on one another past the limit of {DEEPEST_DEFINITIONS}"
        raise mistake("effect-too-large", message, phrase.span)
    checked = scope.symbols.resolve(phrase)
    result = checked.result if checked else None
    if result is None and phrase.state == "done" and has_errors(scope.symbols.diagnostics):
        scope.shaky = True  # its `succeed` may be on a line with a mistake
    return result


def as_test(scope: Scope, node: s.Node) -> e.Expression | None:
    """`unless they object`: performs the phrase, and asks whether it succeeded."""
    if scope.lasting:
        return None
    if isinstance(node, s.Negation):
        test = as_test(scope, node.operand)
        return test and e.Not(TRUTH, test)
    if not isinstance(node, s.Claim) or node.predicate.form != "does" or not node.subject:
        return None
    written = node.predicate.action
    if not written or not written.verb.means("phrase") or written.verb.means("relation"):
        return None
    actor = coercions.one(
        coercions.players(values.value(scope, node.subject), node.span), node.span
    )
    call, *_ = action(scope.inner(subject=actor), s.Sentence(None, (), written, node.span))
    if not isinstance(call, m.Call) or not _result(scope, scope.symbols.phrases[call.phrase]):
        if scope.shaky:
            raise Mistake
        hint = "end the phrase with `succeed` where it works out"
        raise mistake("wrong-type", "this never succeeds, so it cannot be tested", node.span, hint)
    test = e.Succeeds(TRUTH, call)
    return e.Not(TRUTH, test) if node.predicate.negated else test
