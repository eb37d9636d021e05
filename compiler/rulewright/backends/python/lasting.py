"""Python for lasting effects: each is a closure, handed to the table's hooks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulewright.backends.python import collections, expressions, statements
from rulewright.backends.python.frame import Frame, annotation
from rulewright.backends.python.text import TRUE, Code, all_of, as_bool, call, literal
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable
from rulewright.model.walk import find


def write(frame: Frame, statement: m.Statement) -> None:
    program, until = frame.program, frame.until
    match statement:
        case m.During():
            frame.until = literal(statement.period)
            statements.block(frame, statement.body)
            frame.until = until
        case m.Later():
            run = closure(frame, f"at {statement.period} end", (), statement.body)
            frame.write(call("table.hooks.put_off", literal(statement.period), run, until=until))
        case m.Forbid(pattern=pattern):
            key = program.hook_key(pattern.verb, pattern.resource)
            applies = _applies(frame, f"forbids {key}", pattern)
            frame.write(call("table.hooks.forbid", literal(key), applies, until=until))
        case m.Hook(pattern=pattern):
            key = program.hook_key(pattern.verb, pattern.resource)
            filtered = pattern.test or pattern.condition
            applies = _applies(frame, f"is such {key}", pattern) if filtered else ""
            run = closure(frame, f"{statement.timing} {key}", pattern.variables, statement.body)
            arguments = (literal(statement.timing), literal(key), run)
            frame.write(
                call(
                    "table.hooks.add",
                    *arguments,
                    until=until,
                    applies=applies,
                    once="True" * statement.once,
                )
            )
        case m.Treat():
            _treat(frame, statement)


def _test(frame: Frame, pattern: m.Pattern) -> Code:
    return all_of(expressions.test(frame, one) for one in (pattern.test, pattern.condition) if one)


def _applies(frame: Frame, name: str, pattern: m.Pattern) -> str:
    def body() -> None:
        frame.write(f"return {as_bool(_test(frame, pattern))}")

    return _define(frame, name, pattern.variables, (pattern.test, pattern.condition), body, "bool")


def _treat(frame: Frame, treat: m.Treat) -> None:
    def body() -> None:
        test = _test(frame, treat.pattern)
        result = f"return {collections.copied(frame, treat.value)}"
        if test == TRUE:
            frame.write(result)
            return
        with frame.indented(f"if {test}"):
            frame.write(result)
        frame.write(f"return {frame.bound[treat.usual]}")

    term = frame.program.functions["term", treat.pattern.verb]
    variables = (treat.usual, *treat.pattern.variables)
    replace = _define(frame, f"treat {term}", variables, treat, body, annotation(treat.usual.type))
    frame.present.discard(treat.usual)
    frame.write(call("table.hooks.treat", literal(term), replace, until=frame.until))


def closure(
    frame: Frame, name: str, variables: Sequence[Variable], body: m.Block, sealed: bool = False
) -> str:
    def write_body() -> None:
        frame.sealed = sealed
        frame.present.update(variables)
        frame.gives_result = any(find(body, m.Succeed))
        statements.body(frame, body)
        frame.sealed = False

    return _define(frame, name, variables, body, write_body, "")


def _define(
    frame: Frame,
    wanted: str,
    variables: Sequence[Variable],
    reads: object,
    write_body: Callable[[], None],
    returns: str,
) -> str:
    name = frame.fresh(wanted, f"function {len(frame.lines)}")
    # A lasting effect keeps the names it was made with, though a loop moves on.
    kept = {
        frame.bound[local.variable]: annotation(local.type)
        for local in find(reads, e.Local)
        if local.variable in frame.bound and local.variable not in frame.parameters
    }
    outer = (frame.asks, frame.loops, frame.gives_result, frame.until)
    frame.asks, frame.loops, frame.gives_result, frame.until = False, [], False, ""
    with frame.scope():
        parameters = [f"{frame.name(one)}: {annotation(one.type)}" for one in variables]
        parameters += [
            "*_rest: object",
            *(f"{one}: {shape} = {one}" for one, shape in kept.items()),
        ]
        frame.write("")
        header = len(frame.lines)
        with frame.indented("def"):
            write_body()
        frame.lines[header] = (
            frame.depth,
            f"def {name}({', '.join(parameters)}) -> {returns or frame.returns}:",
        )
        frame.write("")
    frame.asks, frame.loops, frame.gives_result, frame.until = outer
    return name
