"""Makes the actions of one sentence take effect together, where a hook could tell."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.lowering import lasting
from rulewright.model.lowering.building import apply, effect, local
from rulewright.model.lowering.picks import Settled, Steps
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.lowering.survey import Action
from rulewright.model.types import Type
from rulewright.model.walk import find, walk


def together(scope: Scope, statements: m.Block, lower: Callable[[], c.Block]) -> c.Block:
    """`lower` lowers the statements, and their `after` hooks wait until all are done."""
    watched = not scope.survey.watched.isdisjoint(_actions(statements))
    if scope.sentence or not watched or not _is_self_contained(statements):
        return lower()
    return _within(scope, c.SENTENCE, P.SENTENCE, lower)


def at_once(scope: Scope, lower: Callable[[], c.Block]) -> c.Block:
    """Its payments to players and its moves are all chosen before any is made."""
    return _within(scope, c.PASSING, P.PASSING, lower)


def _within(scope: Scope, type: Type, opening: P, lower: Callable[[], c.Block]) -> c.Block:
    sentence = local(scope.fresh("passing" if type == c.PASSING else "sentence", type))
    outer, scope.sentence = scope.sentence, sentence
    steps = lower()
    scope.sentence = outer
    return (c.Let(sentence.variable, apply(type, opening)), *steps, effect(P.CONCLUDE, sentence))


def _own(statements: m.Block) -> Iterator[m.Statement]:
    """The sentence's own statements. What follows a shortfall is a sentence of its own."""
    for statement in statements:
        yield statement
        if not isinstance(statement, m.Transfer | m.Move | m.Lasting):
            for inner in m.blocks(statement):
                yield from _own(inner)


def _actions(statements: m.Block) -> Iterator[Action]:
    for statement in _own(statements):
        match statement:
            case m.Transfer():
                yield statement.verb, statement.resource
            case m.Move() | m.Command():
                yield statement.verb, ""
            case m.Advance():
                yield "move back" if statement.backwards else "advance", ""
            case m.Bid():
                yield "bid", ""
            case m.Award():
                yield "gain", statement.resource


def _is_self_contained(statements: m.Block) -> bool:
    """It runs to its end, and hands over to no other rule, which might be a whole turn."""
    leaves = any(isinstance(node, m.Stop | m.Succeed) for node in walk(statements))
    return not leaves and not any(map(_hands_over, _own(statements)))


def _hands_over(statement: m.Statement) -> bool:
    ends = isinstance(statement, m.Command) and statement.verb in ("begin", "end", "win")
    return ends or isinstance(statement, m.Call | m.Play | m.Offer)


def run_from(steps: Steps, index: int) -> tuple[m.Verb | Settled, ...]:
    """The action at the index, if it is one, and those that its sentence joins to it."""
    first = steps[index]
    if not isinstance(first, m.Verb | Settled):
        return ()
    run = [first]
    for position in range(index + 1, len(steps)):
        step = steps[position]
        if not isinstance(step, m.Transfer | m.Move) or not step.joined:
            break
        run.append(step)
    return tuple(run)


def is_passed(action: m.Verb) -> bool:
    """Whether it is one of the actions that players can take at once."""
    if isinstance(action, m.Transfer):
        return action.verb == "pay" and action.other is not None
    return isinstance(action, m.Move)


def passes_later(steps: Steps) -> bool:
    """Whether the first step only leads up to the one that passes to a neighbour."""

    def passes(step: object) -> bool:
        goals = (
            one.destination if isinstance(one, m.Move) else one.other
            for one in walk(step)
            if isinstance(one, m.Move | m.Transfer) and is_passed(one)
        )
        sides = find([goal for goal in goals if goal], e.Attribute)
        return any(side.name in ("next player", "previous player") for side in sides)

    return not passes(steps[0]) and any(map(passes, steps[1:]))


def afterwards(scope: Scope, steps: Steps) -> c.Block:
    assert scope.sentence
    rest = lasting.closure(scope.inner(sentence=None), "afterwards", None, (), steps)
    return (effect(P.AFTERWARDS, scope.sentence, rest),)
