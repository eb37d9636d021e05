"""Python for the core's values."""

from __future__ import annotations

import re
from typing import assert_never

from rulewright.backends.python import spellings, steps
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
    negated,
    predicate,
    tuple_of,
)
from rulewright.model.lowering import core as c
from rulewright.model.lowering.primitives import Primitive, Verb
from rulewright.model.types import TRUTH


def value(frame: Frame, node: c.Value) -> Code:
    program = frame.program
    match node:
        case c.Local():
            return frame.read(node.variable)
        case c.Apply():
            return _apply(frame, node)
        case c.Constant():
            return _constant(node)
        case c.ByPlayers():
            return Code(f"{dict(node.numbers)}[len(table.seats)]")
        case c.Named():
            return Code(f"table.{program.things[node.sort, node.id]}")
        case c.InUse():
            return compare(Code(literal(node.module)), "in", Code("table.modules"))
        case c.Every():
            return _every(node)
        case c.Read():
            return _read(frame, node)
        case c.Name():
            return Code(literal(program.known_as(node)))
        case c.Use():
            use = call(program.functions[node.of, node.name], "table", *_all(frame, node.arguments))
            return Code(use, boolean=node.type == TRUTH)
        case c.Compare():
            return compare(value(frame, node.left), node.operator, value(frame, node.right))
        case c.Arithmetic():
            return _arithmetic(frame, node)
        case c.Not():
            return negated(value(frame, node.operand))
        case c.Logic():
            return (all_of if node.operator == "and" else any_of)(_all(frame, node.operands))
        case c.Collect():
            return Code(f"[{_generator(frame, node.element, node.loops)}]")
        case c.Some():
            *outer, last = node.loops
            loops = (*outer, c.Loop(last.variable, last.source, c.Constant(TRUTH, True)))
            return predicate("any", _generator(frame, last.test, loops))
        case c.Measure():
            with frame.scope():
                return Code(
                    f"lambda {frame.name(node.variable)}: {tuple_of(_all(frame, node.keys))}"
                )
        case c.Caption():
            return _caption(frame, node)
        case c.Ask():
            return _ask(frame, node)
        case c.Perform():
            return _perform(frame, node)
        case c.Closure():
            return steps.closure(frame, node)
        case _:
            assert_never(node)


def _all(frame: Frame, nodes: tuple[c.Value, ...]) -> list[Code]:
    return [value(frame, node) for node in nodes]


def _arguments(frame: Frame, nodes: tuple[c.Value, ...]) -> list[str]:
    return [code.tight(Binding.OR) for code in _all(frame, nodes)]


def _constant(node: c.Constant) -> Code:
    if node.value is None:
        return Code("NOTHING")
    negative = isinstance(node.value, int) and node.value < 0
    binding = Binding.PRODUCT if negative else Binding.ATOM
    return Code(literal(node.value), binding, boolean=isinstance(node.value, bool))


def _every(node: c.Every) -> Code:
    index = "table.kinds" if node.type.base == "kind" else "table.every"
    lists = [
        "table.players" if sort == "player" else f"{index}[{literal(sort)}]"
        for sort in node.type.sorts
    ]
    return Code(lists[0] if len(lists) == 1 else f"[{', '.join(f'*{one}' for one in lists)}]")


def _read(frame: Frame, node: c.Read) -> Code:
    attribute = frame.program.attributes[node.name]
    if node.holder is None:
        return Code(f"table.shared.{attribute}")
    holder = value(frame, node.holder)
    if node.certain:
        return Code(f"{holder.tight()}.{attribute}")
    return call("getattr", holder, literal(attribute), "NOTHING")


def _apply(frame: Frame, node: c.Apply) -> Code:
    primitive, first = node.primitive, node.arguments[0] if node.arguments else None
    options = [f"{name}={value(frame, option)}" for name, option in node.options]
    if primitive in spellings.TAKE_A_GENERATOR and isinstance(first, c.Collect):
        arguments = [Code(_generator(frame, first.element, first.loops))]
    else:
        arguments = _all(frame, node.arguments)
    if primitive is Primitive.TRUTH and arguments[0].boolean:
        return arguments[0]
    if primitive is Primitive.TUPLE:
        return Code(tuple_of(arguments))
    everything = ", ".join((*(one.tight(Binding.OR) for one in arguments), *options))
    text = spellings.SPELLINGS[primitive].format(*map(Code.tight, arguments), all=everything)
    if text.startswith("yield from "):
        return frame.asking(text.removeprefix("yield from "))
    return Code(text, boolean=primitive in spellings.GIVE_A_BOOL)


def _arithmetic(frame: Frame, node: c.Arithmetic) -> Code:
    first, *others = _all(frame, node.operands)
    binding = Binding.SUM if node.operator in "+-" else Binding.PRODUCT
    further = (one.tight(Binding(binding + 1)) for one in others)
    return Code(f" {node.operator} ".join((first.tight(binding), *further)), binding)


def _generator(frame: Frame, element: c.Value, loops: tuple[c.Loop, ...]) -> str:
    clauses = []
    with frame.scope():
        for loop in loops:
            source = value(frame, loop.source).tight(Binding.NOT)
            clauses.append(f"for {frame.name(loop.variable)} in {source}")
            if (test := value(frame, loop.test)) != TRUE:
                clauses.append(f"if {test}")
        return " ".join((value(frame, element), *clauses))


def _caption(frame: Frame, node: c.Caption) -> Code:
    """A text, with what the names in it stand for."""
    text = frame.program.captions.caption(node.about)
    if isinstance(node.about, c.Prompt) and node.about.instead:
        text = f"Instead, {text[:1].lower()}{text[1:]}"
    if isinstance(node.about, c.Prompt) and node.about.titled and frame.title:
        text = f"{frame.title}: {text[:1].lower()}{text[1:]}"
    meanings = {}
    for variable, meaning in node.mentions:
        name = "this card" if variable.role == "this" else f"the {variable.name.lower()}"
        if re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE | re.ASCII):
            meanings[name] = value(frame, meaning)
    pairs = ", ".join(f"{literal(name)}: {code}" for name, code in meanings.items())
    return Code(f"({literal(text)}, {{{pairs}}})" if meanings else literal(text))


def _ask(frame: Frame, node: c.Ask) -> Code:
    arguments = _arguments(frame, (node.player, node.prompt, *node.arguments))
    if node.optional:
        arguments.append("up_to=True" if node.form == "several" else "optional=True")
    if node.always:
        arguments.append(f"always={value(frame, node.always)}")
    arguments.append(f"id={literal(frame.question_id(node.prompt.about))}")
    return frame.asking(call(f"ask.{node.form}", *arguments))


def _perform(frame: Frame, node: c.Perform) -> Code:
    program, verb = frame.program, node.verb
    arguments = _arguments(frame, node.arguments)
    prompts = (one.about for one in node.arguments if isinstance(one, c.Caption))
    arguments += (literal(frame.question_id(prompt)) for prompt in prompts)
    if isinstance(verb, Verb):
        function = verb.value if "." in verb.value else f"verbs.{verb.value}"
        asks = verb in spellings.MAY_ASK
    else:
        function, asks = program.functions["phrase", verb], program.asks.get(verb, False)
    if node.hooked_as:
        hooks = value(frame, node.sentence) if node.sentence else "table.hooks"
        key = value(frame, node.hooked_as)
        return frame.asking(call(f"{hooks}.{_around(verb)}", key, function, *arguments))
    if isinstance(verb, str) and verb not in program.asks:  # it is still being written
        return frame.asking(call("perform", function, "table", *arguments))
    direct = call(function, "table", *arguments)
    return frame.asking(direct) if asks else direct


def _around(verb: Verb | str) -> str:
    if verb in spellings.TAKE_AN_AMOUNT:
        return "around_amount"
    return "around_pieces" if verb in spellings.TAKE_PIECES else "around"
