"""Python for the core's steps: loops are loops, and conditions are conditions."""

from __future__ import annotations

from contextlib import ExitStack, nullcontext
from itertools import takewhile
from typing import assert_never

from rulewright.backends.python import returns, values
from rulewright.backends.python.frame import Frame, annotation
from rulewright.backends.python.parts import Part
from rulewright.backends.python.text import Binding, Code, literal
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import is_true

_LONGEST_OPTION_NAME = 35


def block(frame: Frame, steps: c.Block) -> None:
    with frame.scope():
        for step in steps:
            _step(frame, step)


def _step(frame: Frame, step: c.Step) -> None:
    match step:
        case c.Do():
            frame.write(values.value(frame, step.value))
        case c.Let():
            _let(frame, step)
        case c.If():
            _if(frame, step)
        case c.ForEach():
            _for_each(frame, step)
        case c.Repeat():
            _repeat(frame, step)
        case c.Stop():
            frame.write("raise Stopped" if frame.in_for_each else "break")
        case c.Return():
            returns.give_back(frame, step.value) if step.value else frame.write("return")
        case c.Group():
            block(frame, step.body)
        case c.Curtain():
            with frame.indented("with secrecy.curtain(table) as curtain"):
                block(frame, step.body)
        case c.Menu():
            _menu(frame, step)
        case _:
            assert_never(step)


def _let(frame: Frame, let: c.Let) -> None:
    value = values.value(frame, let.value)
    if frame.knows(let.variable):
        target: str = frame.read(let.variable)
    elif value == "[]":
        target = f"{frame.name(let.variable)}: {annotation(let.variable.type)}"
    else:
        target = frame.name(let.variable)
    frame.write(f"{target} = {value}")


def _if(frame: Frame, step: c.If) -> None:
    for index, (test, body) in enumerate(step.branches):
        keyword = "elif" if index else "if"
        with frame.indented(f"{keyword} {values.value(frame, test).tight(Binding.OR)}"):
            _part(frame, _name_of_branch(test, body, index), body)
    if step.otherwise:
        with frame.indented("else"):
            block(frame, step.otherwise)


def _name_of_branch(test: c.Value, body: c.Block, index: int) -> str:
    """After the option that it carries out, or else what it begins by choosing."""
    match test, body:
        case c.Compare(operator="==", left=c.Local(), right=c.Constant(value=str(id))), _:
            return _name_of_option(id, index)
        case _, [c.Let(variable=chosen, value=c.Ask()), *_]:
            return f"with {chosen.name}"
    return ""


def _name_of_option(id: str, index: int) -> str:
    return id if len(id) <= _LONGEST_OPTION_NAME else f"option {index + 1}"


def _part(frame: Frame, name: str, body: c.Block) -> None:
    with frame.part(name) if name and _stands_alone(frame, body) else nullcontext():
        block(frame, body)


def _stands_alone(frame: Frame, body: c.Block, may_stop: bool = False) -> bool:
    """Whether it leaves only by its end, and sets no variable from outside."""
    return not any(
        isinstance(step, c.Return)
        or (isinstance(step, c.Stop) and not may_stop)
        or (isinstance(step, c.Let) and frame.knows(step.variable))
        or not all(
            _stands_alone(frame, inner, may_stop or isinstance(step, c.Repeat))
            for inner in c.blocks(step)
        )
        for step in body
    )


def _for_each(frame: Frame, each: c.ForEach) -> None:
    source = values.value(frame, each.source).tight(Binding.OR)
    with frame.scope():
        name = frame.name(each.variable) if each.variable else "_"
        with frame.loop(f"for {name} in {source}", for_each=True):
            _part(frame, f"for {name}" if each.variable else "", each.body)


def _repeat(frame: Frame, repeat: c.Repeat) -> None:
    if repeat.times:
        header = f"for _ in range({values.value(frame, repeat.times)})"
    else:
        header = f"while {values.value(frame, repeat.as_long_as) if repeat.as_long_as else True}"
    with ExitStack() as nesting:
        if _stops_from_within(repeat.body, within=False):
            nesting.enter_context(frame.indented("with suppress(Stopped)"))
        with frame.loop(header, for_each=False):
            block(frame, repeat.body)


def _stops_from_within(body: c.Block, within: bool) -> bool:
    """Whether a Stop lies in an inner loop, which `break` would leave instead."""
    return any(
        (within and isinstance(step, c.Stop))
        or any(
            _stops_from_within(inner, within or isinstance(step, c.ForEach))
            for inner in c.blocks(step)
        )
        for step in body
        if not isinstance(step, c.Repeat)
    )


def _menu(frame: Frame, menu: c.Menu) -> None:
    name = frame.name(menu.variable, once=True)
    certain = tuple(takewhile(lambda option: is_true(option.legal), menu.options))
    pairs = (f"{literal(one.id)}: {values.value(frame, one.label)}" for one in certain)
    frame.write(f"{name}: dict[str, Words] = {{{', '.join(pairs)}}}")
    _offer_each(frame, name, menu.options[len(certain) :], len(certain))
    if menu.fallbacks:
        with frame.indented(f"if not {name}"):
            _offer_each(frame, name, menu.fallbacks)


def _offer_each(frame: Frame, menu: Code, options: tuple[c.Option, ...], first: int = 0) -> None:
    for index, option in enumerate(options, first):
        with ExitStack() as nesting:
            if not is_true(option.legal):
                with frame.reading() as read:
                    legal = values.value(frame, option.legal)
                test, line = legal if legal.boolean else f"bool({legal})", len(frame.lines)
                frame.parts.append(
                    Part(_name_of_option(option.id, index), line, line + 1, read, False, test)
                )
                nesting.enter_context(frame.indented(f"if {legal}"))
            frame.write(f"{menu}[{literal(option.id)}] = {values.value(frame, option.label)}")


def closure(frame: Frame, node: c.Closure) -> Code:
    """Writes the function above the line that hands it over, and gives its name."""
    function = node.function
    about = frame.program.known_as(node.about) if node.about else ""
    name = frame.fresh(f"{node.purpose} {about}")
    frame.write("")
    header = len(frame.lines)
    with frame.nested_function() as outer_names, frame.scope():
        parameters = [frame.parameter(one) for one in function.parameters]
        with frame.indented("def"):
            block(frame, function.body)
        returns = frame.returns(function)
    # A lasting effect keeps the names it was made with, though a loop moves on.
    kept = (f"{one}: {shape} = {one}" for one, shape in outer_names.items())
    signature = ", ".join((*parameters, "*_rest: object", *kept))
    frame.lines[header] = (frame.depth, f"def {name}({signature}) -> {returns}:")
    frame.write("")
    return name
