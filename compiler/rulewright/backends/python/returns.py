"""Python for what a function gives back.

Tests of legality are most of a game's time, and `any` over a generator takes several times as long
as a loop. So a test that ends in a search is written as the loop.
"""

from __future__ import annotations

from contextlib import ExitStack

from rulewright.backends.python import values
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.text import Binding, all_of, call
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import is_true
from rulewright.model.lowering.primitives import Primitive

_DEEPEST = 4  # Python nests only so many blocks


def give_back(frame: Frame, node: c.Value) -> None:
    match node:
        case c.Apply(primitive=Primitive.TREATED, arguments=[term, usual, *use]):
            name, key = frame.fresh("usual"), values.value(frame, term)
            frame.write(f"{name} = {values.value(frame, usual)}")
            with frame.indented(f"if {key} in table.hooks.treatments"):
                arguments = (values.value(frame, one) for one in use)
                frame.write(f"return {call('table.hooks.treated', key, name, *arguments)}")
            frame.write(f"return {name}")
        case c.Apply(primitive=Primitive.TRUTH, arguments=[test]) if _searches(test):
            give_back(frame, test)
        case _ if _searches(node) and frame.depth < _DEEPEST:
            _true_if(frame, node)
            frame.write("return False")
        case _:
            frame.write(f"return {values.value(frame, node)}")


def _searches(node: c.Value) -> bool:
    match node:
        case c.Some(loops=loops):
            return len(loops) < _DEEPEST
        case c.Not(operand=c.Some(loops=[_])):
            return True
        case c.Logic(operator="and", operands=[*_, last]):
            return not isinstance(last, c.Logic) and _searches(last)
        case c.Logic(operator="or", operands=operands):
            return any(map(_searches, operands))
    return False


def _true_if(frame: Frame, node: c.Value) -> None:
    match node if _searches(node) else None:
        case c.Some(loops=loops):
            _search(frame, loops, "return True")
        case c.Not(operand=c.Some(loops=loops)):
            _search(frame, loops, "break")
            with frame.indented("else"):
                frame.write("return True")
        case c.Logic(operator="and", operands=[*others, last]):
            with frame.indented(f"if {all_of([values.value(frame, one) for one in others])}"):
                _true_if(frame, last)
        case c.Logic(operands=operands):
            for operand in operands:
                _true_if(frame, operand)
        case _:
            with frame.indented(f"if {values.value(frame, node).tight(Binding.OR)}"):
                frame.write("return True")


def _search(frame: Frame, loops: tuple[c.Loop, ...], on_finding: str) -> None:
    with frame.scope(), ExitStack() as nesting:
        for loop in loops:
            source = values.value(frame, loop.source).tight(Binding.OR)
            nesting.enter_context(frame.indented(f"for {frame.name(loop.variable)} in {source}"))
            if not is_true(loop.test):
                nesting.enter_context(frame.indented(f"if {values.value(frame, loop.test)}"))
        frame.write(on_finding)
