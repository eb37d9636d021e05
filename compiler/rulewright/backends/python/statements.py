"""Python for blocks: loops are loops, and conditions are conditions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from rulewright.backends.python import (
    actions,
    choices,
    collections,
    expressions,
    guards,
    lasting,
    picks,
)
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.text import TRUE, Binding, Code, all_of, call, compare, negated
from rulewright.model import expressions as e
from rulewright.model import statements as m

_COUNTED_DEPTH = 2  # loops nested deeper than this count their steps


def body(frame: Frame, statements: m.Block) -> None:
    """The whole of a function."""
    block(frame, statements, last=True)
    if frame.gives_result and not (
        frame.lines
        and frame.lines[-1][0] == frame.depth
        and frame.lines[-1][1].startswith("return")
    ):
        frame.write("return NOTHING")


def block(frame: Frame, body: m.Block, vetted: bool = False, last: bool = False) -> None:
    """`vetted`: its guard is known to hold. `last`: nothing follows it in the function."""
    with frame.scope(), ExitStack() as nesting:

        def only_if(test: Code, further: m.Block) -> None:
            if test == TRUE or not further:
                return
            if last and len(further) > 1:
                with frame.indented(f"if {negated(test)}"):
                    frame.write(_leaving(frame))
            else:
                nesting.enter_context(frame.indented(f"if {test}"))

        for index, statement in enumerate(body):
            rest = body[index + 1 :]
            if isinstance(statement, m.Require):
                only_if(TRUE if vetted else expressions.test(frame, statement.test), rest)
            elif isinstance(statement, m.Choose):
                if not frame.is_present(statement.actor):
                    only_if(expressions.value(frame, statement.actor), (statement, *rest))
                chosen = choices.choose(frame, statement, rest, whole=vetted)
                if not rest:
                    _discard(frame, chosen)
                only_if(chosen, rest)
                frame.present.add(statement.pick.variable)
                vetted = vetted and not statement.pick.at_random
            elif isinstance(statement, m.ChooseNumber):
                lowest, highest = (
                    expressions.value(frame, one) for one in (statement.lowest, statement.highest)
                )
                present = (
                    TRUE
                    if frame.is_present(statement.actor)
                    else expressions.value(frame, statement.actor)
                )
                fixed = lowest.isdigit() and highest.isdigit() and int(lowest) <= int(highest)
                possible = TRUE if vetted or fixed else compare(lowest, "<=", highest)
                only_if(all_of((present, possible)), (statement, *rest))
                choices.number(frame, statement)
                vetted = False
            elif vetted and isinstance(statement, m.Purchase):
                block(frame, statement.body, vetted=True)
                vetted = False
            else:
                _statement(frame, statement)
                vetted = vetted and isinstance(statement, m.Let)
            frame.sealed = frame.sealed and isinstance(statement, m.Let | m.Require)


def _discard(frame: Frame, name: Code) -> None:
    depth, line = frame.lines[-1]
    frame.lines[-1] = depth, line.removeprefix(f"{name} = ")


def _leaving(frame: Frame) -> str:
    return "return NOTHING" if frame.gives_result else "return"


def _statement(frame: Frame, statement: m.Statement) -> None:
    match statement:
        case m.Let():
            if statement.variable in frame.used:
                value = collections.copied(frame, statement.value)
                frame.write(
                    f"{frame.name(statement.variable, frame.is_present(statement.value))} = {value}"
                )
        case m.If():
            _if(frame, statement, "if")
        case m.ForEach():
            _for_each(frame, statement)
        case m.Repeat():
            _repeat(frame, statement)
        case m.Purchase():
            with frame.indented(f"if {guards.offered(frame, statement.body)}"):
                block(frame, statement.body, vetted=True)
        case m.Stop():
            _stop(frame)
        case m.Succeed():
            frame.write(
                f"return {collections.copied(frame, statement.value) if statement.value else True}"
            )
        case m.May():
            choices.may(frame, statement)
        case m.Options():
            choices.options(frame, statement)
        case picks.Settled():
            actions.write(frame, statement.action)
        case m.Acted():
            _action(frame, statement)
        case _:
            lasting.write(frame, statement)


def _action(frame: Frame, action: m.Action) -> None:
    *choosing, settled = picks.lowered(frame.program, action)
    if not choosing:
        actions.write(frame, action)
        return
    actions.declare(frame, actions.result_of(action))
    variables = [choice.pick.variable for choice in choosing if isinstance(choice, m.Choose)]
    for index, variable in enumerate(variables):
        if variable in frame.used and (index or not frame.is_present(action.actor)):
            actions.declare(frame, variable)
    if variables[0] in frame.used and variables[0] not in frame.bound:
        frame.name(variables[0])  # it outlives the action, as `it`
    block(frame, (*choosing, settled))
    frame.present.difference_update(variables)


def _if(frame: Frame, statement: m.If, keyword: str) -> None:
    with frame.indented(f"{keyword} {_condition(frame, statement.test)}"):
        block(frame, statement.body)
    otherwise = statement.otherwise
    if len(otherwise) == 1 and isinstance(otherwise[0], m.If) and not _performed(otherwise[0].test):
        _if(frame, otherwise[0], "elif")
    elif otherwise:
        with frame.indented("else"):
            block(frame, otherwise)


def _performed(test: e.Expression) -> e.Succeeds | None:
    while isinstance(test, e.Not):
        test = test.operand
    return test if isinstance(test, e.Succeeds) else None


def _condition(frame: Frame, test: e.Expression) -> Code:
    performed = _performed(test)
    if performed is None:
        return expressions.test(frame, test)
    outcome = frame.fresh("outcome", "Any")
    with frame.scope(), ExitStack() as nesting:
        *choosing, _ = picks.lowered(frame.program, performed.call)
        needed = (performed.call.actor, *performed.call.arguments)
        if choosing or not all(frame.is_present(one) for one in needed):
            frame.write(f"{outcome} = NOTHING")
        for choice in choosing:
            assert isinstance(choice, m.Choose)
            nesting.enter_context(
                frame.indented(f"if {choices.choose(frame, choice, (), whole=False)}")
            )
            frame.present.add(choice.pick.variable)
        with actions.if_present(frame, replace(performed.call, result=None)):
            frame.write(f"{outcome} = {actions.phrase_call(frame, performed.call)}")
    succeeded = True
    while isinstance(test, e.Not):
        test, succeeded = test.operand, not succeeded
    return Code(f"{outcome} {'is not' if succeeded else 'is'} NOTHING", Binding.COMPARISON)


def _for_each(frame: Frame, each: m.ForEach) -> None:
    source, body = each.source, each.body
    if (
        source.type.many
        and len(body) == 1
        and isinstance(body[0], m.Command)
        and body[0].verb == "win"
        and "win" not in frame.program.hooked
    ):
        frame.write(call("verbs.win", "table", f"*{expressions.value(frame, source).tight()}"))
        return
    things = (
        collections.copied(frame, source)
        if source.type.many
        else collections.as_list(frame, source)
    )
    if frame.program.drop_outs and each.variable.role == "subject" and source.type.many:
        things = call("table.still_playing", things)
    with frame.scope(), ExitStack() as nesting:
        if each.sealed:
            act = lasting.closure(frame, "act", (each.variable,), body, sealed=True)
            frame.write(frame.asking(call("secrecy.sealed", "table", things, act)))
            return
        if each.secretly:
            nesting.enter_context(frame.indented("with secrecy.curtain(table) as curtain"))
        elif not source.type.many:
            value = expressions.value(frame, source)
            name = value if isinstance(source, e.Local) else frame.name(each.variable)
            frame.bound[each.variable] = name
            frame.present.add(each.variable)
            if name != value:
                frame.write(f"{name} = {value}")
            if not frame.is_present(source):
                nesting.enter_context(frame.indented(f"if {name}"))
            block(frame, body)
            return
        name = (
            frame.name(each.variable, present=True)
            if each.variable in frame.used or each.secretly
            else Code("_")
        )
        frame.loops.append("each")
        with frame.indented(f"for {name} in {things}"):
            if each.secretly:
                frame.write(f"curtain.admit({name})")
            if len(frame.loops) > _COUNTED_DEPTH:
                frame.write("table.tick()")
            block(frame, body)
        frame.loops.pop()


def _repeat(frame: Frame, repeat: m.Repeat) -> None:
    header, counted = "while True", True
    if repeat.times:
        times = expressions.value(frame, repeat.times)
        header, counted = (
            f"for _ in range({times})",
            not (times.isdigit() and int(times) < 10 and not frame.loops),
        )
    elif repeat.until:
        header = f"while {expressions.test(frame, e.Not(repeat.until.type, repeat.until))}"
    with loop(frame, header, repeat.body, counted):
        block(frame, repeat.body)


@contextmanager
def loop(frame: Frame, header: str, body: m.Block, counted: bool = True) -> Iterator[None]:
    """A loop that `stop` leaves."""
    with ExitStack() as nesting:
        if _stops_from_within(body, False):
            nesting.enter_context(frame.indented("with suppress(Stopped)"))
        frame.loops.append("repeat")
        with frame.indented(header):
            if counted:
                frame.write("table.tick()")
            yield
        frame.loops.pop()


def _stops_from_within(body: m.Block, within: bool) -> bool:
    """Whether a `stop` lies in an inner loop, which `break` would leave instead."""
    for statement in body:
        if isinstance(statement, m.Stop) and within:
            return True
        if isinstance(statement, m.Repeat | m.Hook | m.Later):
            continue
        own = isinstance(statement, m.May) and statement.repeatedly
        blocks = m.blocks(statement)[own:]
        if any(
            _stops_from_within(one, within or isinstance(statement, m.ForEach)) for one in blocks
        ):
            return True
    return False


def _stop(frame: Frame) -> None:
    if "repeat" not in frame.loops:
        frame.write(_leaving(frame))
    else:
        frame.write("break" if frame.loops[-1] == "repeat" else "raise Stopped")
