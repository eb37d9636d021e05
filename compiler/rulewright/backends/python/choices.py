"""Python for the statements that put a question: `may`, `choose:` and `choose`."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import ExitStack
from itertools import takewhile

from rulewright.backends.python import actions, expressions, guards, picks, statements
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.text import (
    TRUE,
    Binding,
    Code,
    all_of,
    any_of,
    call,
    literal,
    negated,
)
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, Variable
from rulewright.model.walk import find, walk


def prompt(frame: Frame, statement: m.Statement, pick: e.Pick | None = None) -> str:
    text = frame.program.captions.prompt(statement, pick)
    if isinstance(statement, m.Options) and frame.title:
        text = f"{frame.title}: {text[:1].lower()}{text[1:]}"
    return _words(frame, text, statement)


def _words(frame: Frame, text: str, about: object) -> str:
    """A text, with the things that it names, so that a player reads which card "the card" is."""
    names = {
        name: frame.bound[local.variable]
        for local in find(about, e.Local)
        if local.variable in frame.bound and not local.type.many and local.type.base != "truth"
        if local.variable.role not in ("you", "subject")
        if re.search(rf"\b{re.escape(name := _called(local.variable))}\b", text, re.I | re.A)
    }
    pairs = ", ".join(f"{literal(name)}: {code}" for name, code in names.items())
    return f"({literal(text)}, {{{pairs}}})" if names else literal(text)


def _called(variable: Variable) -> str:
    return "this card" if variable.role == "this" else f"the {variable.name.lower()}"


def always(frame: Frame, deciding: object, optional: bool, secretly: bool = False) -> str:
    """When to ask even with one option: when not asking would say what a hidden hand holds.

    That hidden pieces left only one way to do what must be done is too little to ask for.
    """
    if secretly or frame.sealed:
        return "True"
    program = frame.program
    for node in walk(deciding):
        if isinstance(node, e.Attribute) and program.secrets.told_by(node):
            return "True"
        if isinstance(node, e.Expression) and program.secrets.hides(node):
            cards = any(program.pack.sorts[sort].category == "card" for sort in node.type.sorts)
            if (cards or optional) and all(
                local.variable in frame.bound for local in find(node, e.Local)
            ):
                return f"len({expressions.value(frame, node)}) > {0 if optional else 1}"
    return ""


def _deciding(block: m.Block) -> list[object]:
    """The parts of a block that decide whether it is offered."""
    parts: list[object] = []
    for statement in block:
        if m.leads(statement):
            parts.append(statement)
            continue
        if isinstance(statement, m.Action):
            parts += picks.arguments(statement)
        break
    return parts


def choose(
    frame: Frame, choice: m.Choose, rest: m.Block, whole: bool, offer: m.May | None = None
) -> Code:
    """Writes the choice, and returns the name of what was chosen."""
    things = guards.candidates(frame, choice, rest, whole)
    if choice.pick.type == PLAYER:
        things = call("table.seated", things)
    if choice.pick.at_random:
        asked: str = call("chance.one", "table", things)
    else:
        if isinstance(choice, picks.Picking) and choice.action:
            words = prompt(frame, choice.action, choice.written)
        else:
            words = prompt(frame, choice, choice.pick)
        actor = expressions.value(frame, choice.actor)
        secretly = choice.secretly or bool(offer and offer.secretly)
        sure = always(frame, choice.pick, bool(offer), secretly)
        asked = frame.asking(
            call("ask.pick", actor, words, things, optional="True" * bool(offer), always=sure)
        )
    frame.sealed = False
    name = frame.bound.get(choice.pick.variable) or frame.name(choice.pick.variable)
    frame.write(f"{name} = {asked}")
    return name


def number(frame: Frame, choice: m.ChooseNumber) -> None:
    actor, lowest, highest = (
        expressions.value(frame, one) for one in (choice.actor, choice.lowest, choice.highest)
    )
    sure = always(frame, choice.highest, False, choice.secretly)
    asked = frame.asking(
        call("ask.number", actor, prompt(frame, choice), lowest, highest, always=sure)
    )
    frame.write(
        f"{frame.name(choice.variable)} = {asked}" if choice.variable in frame.used else asked
    )


def may(frame: Frame, offer: m.May) -> None:
    with actions.if_present(frame, offer), frame.scope():
        if not offer.repeatedly:
            _offer(
                frame,
                offer,
                lambda: statements.block(frame, offer.otherwise),
                bool(offer.otherwise),
            )
            return
        with statements.loop(frame, "while True", offer.body):
            _offer(frame, offer, lambda: frame.write("break"), True)
        statements.block(frame, offer.otherwise)


def _offer(frame: Frame, offer: m.May, declined: Callable[[], None], has_else: bool) -> None:
    body = (*picks.lowered(frame.program, offer.body[0]), *offer.body[1:]) if offer.body else ()
    first = body[0] if body else None
    if isinstance(first, m.Choose) and first.actor == offer.actor and not first.pick.at_random:
        # One question does for both: what to choose, and whether to.
        body = body[1:]
        accepted = choose(frame, first, body, whole=True, offer=offer)
        frame.present.add(first.pick.variable)
    else:
        accepted = _whether(frame, offer)
    frame.sealed = False
    if offer.repeatedly:
        with frame.indented(f"if {negated(accepted)}"):
            declined()
        statements.block(frame, body, vetted=True)
        return
    with frame.indented(f"if {accepted}"):
        statements.block(frame, body, vetted=True)
    if has_else:
        with frame.indented("else"):
            declined()


def _whether(frame: Frame, offer: m.May) -> Code:
    possible = guards.offered(frame, offer.body)
    sure = always(frame, _deciding(offer.body), True, offer.secretly) if possible != TRUE else ""
    actor = expressions.value(frame, offer.actor)
    label = _words(frame, frame.program.captions.label(offer.body), offer.body)
    if sure:
        name = frame.fresh("possible", "bool")
        frame.write(f"{name} = bool({possible})")
        asked = call("ask.whether", actor, prompt(frame, offer), label, name)
        possible = TRUE if sure == "True" else any_of((name, Code(sure, Binding.COMPARISON)))
    else:
        asked = call("ask.whether", actor, prompt(frame, offer), label)
    return all_of((possible, Code(f"({frame.asking(asked)})")))


def options(frame: Frame, choice: m.Options) -> None:
    with actions.if_present(frame, choice), frame.scope():
        offered = frame.fresh("options", f"options {len(frame.lines)}")
        tests = [guards.offered(frame, option.body) for option in choice.options]
        certain = len(list(takewhile(TRUE.__eq__, tests)))
        pairs = (f"{literal(one.id)}: {_label(frame, one)}" for one in choice.options[:certain])
        frame.write(f"{offered}: dict[str, Words] = {{{', '.join(pairs)}}}")
        _offer_each(frame, offered, list(zip(choice.options, tests, strict=True))[certain:])
        on_credit = [
            (option, guards.offered(frame, option.body, on_credit=True))
            for option in choice.options
        ]
        fallbacks = [pair for pair, test in zip(on_credit, tests, strict=True) if pair[1] != test]
        if fallbacks and TRUE not in tests and not choice.otherwise:
            with frame.indented(f"if not {offered}"):
                _offer_each(frame, offered, fallbacks)
        deciding = [_deciding(option.body) for option in choice.options]
        sure = always(frame, deciding, False, choice.secretly)
        frame.sealed = False
        actor, chosen = expressions.value(frame, choice.actor), frame.fresh("choice", "str")
        asked = call("ask.branch", actor, prompt(frame, choice), offered, always=sure)
        frame.write(f"{chosen} = {frame.asking(asked)}")
        for index, option in enumerate(choice.options):
            with frame.indented(f"{'elif' if index else 'if'} {chosen} == {literal(option.id)}"):
                statements.block(frame, option.body, vetted=True)
        if choice.otherwise:
            with frame.indented("else"):
                statements.block(frame, choice.otherwise)
        elif TRUE not in tests and not any(test == TRUE for _, test in fallbacks):
            with frame.indented("else"):
                frame.write(call("verbs.skip", "table", actor))


def _label(frame: Frame, option: m.Option) -> str:
    return _words(frame, option.label or frame.program.captions.label(option.body), option.body)


def _offer_each(frame: Frame, offered: Code, options: list[tuple[m.Option, Code]]) -> None:
    for option, test in options:
        with ExitStack() as stack:
            if test != TRUE:
                stack.enter_context(frame.indented(f"if {test}"))
            frame.write(f"{offered}[{literal(option.id)}] = {_label(frame, option)}")
