"""Gives the table a chance to stop a rule that multiplies without end.

The most work that a piece of a rule can do follows from the sizes in the box. Wherever that adds
up to more than a moment's, a checkpoint goes in. The estimate is far too high for ordinary rules,
which is why it only places checkpoints: the table decides by the time really taken.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from math import comb
from typing import Literal, assert_never

from rulewright.limits import LONGEST_LIST
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import apply, count_of, effect
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.sizes import Sizes
from rulewright.model.pack import Pack

Key = tuple[Literal["term", "phrase", "guard"], str]

# Work is in operations, each about as dear as reading an attribute.
_A_MOMENT = 10_000_000
_A_CALL = 10
_A_VERB = 200
_A_CAPACITY = 200
_A_MEMBER = 10  # of a list that the table is given
_FEW = 10  # passes, which a Repeat need not count as steps

_READ_ONE_MEMBER = (P.LENGTH, P.INDEX, P.FIRST, P.LAST, P.SOLE, P.ENTRY, P.TRUTH, P.TREATED)


class Pacer:
    """Its methods give a node with its checkpoints, and the most work that it does without one.

    The table has a checkpoint of its own before each function that it calls, but for a capacity.
    """

    def __init__(self, pack: Pack) -> None:
        self._sizes = Sizes(pack)
        self._work: dict[Key, float] = {}
        self._recursive = False

    def function(self, function: c.Function, key: Key | None = None) -> c.Function:
        """One that others call by its key comes before them, unless they are in a cycle."""
        self._recursive = False
        body, work = self._block(function.body)
        if key:
            self._work[key] = work
            if self._recursive:
                body = (effect(P.TICK if key[0] == "phrase" else P.PACE), *body)
        return c.Function(function.parameters, body, function.result)

    def capacity(self, function: c.Function) -> c.Function:
        """It is asked for so often that only a dear one has a checkpoint."""
        body, work = self._block(function.body)
        return replace(function, body=(effect(P.PACE), *body) if work > _A_CAPACITY else body)

    def _block(self, block: c.Block) -> tuple[c.Block, float]:
        steps: list[c.Step] = []
        total = 0.0
        for step in block:
            if total > _A_MOMENT:
                steps.append(effect(P.PACE))
                total = 0
            step, work = self._step(step)
            steps.append(step)
            total += work
        return tuple(steps), total

    def _step(self, step: c.Step) -> tuple[c.Step, float]:
        match step:
            case c.Do():
                value, work = self._value(step.value)
                return c.Do(value), work
            case c.Let():
                value, work = self._value(step.value)
                return c.Let(step.variable, value), work
            case c.Return():
                returned, work = self._if_any(step.value)
                return c.Return(returned), work
            case c.Stop():
                return step, 1
            case c.If():
                tests, work = self._values(test for test, _ in step.branches)
                blocks, works = zip(*map(self._block, c.blocks(step)), strict=True)
                branches = tuple(zip(tests, blocks[:-1], strict=True))
                return c.If(branches, blocks[-1]), work + max(works)
            case c.ForEach():
                body, each = self._block(step.body)
                source, work = self._through(step.source, each)
                return c.ForEach(step.variable, source, body), work
            case c.Repeat():
                return self._repeat(step)
            case c.Group() | c.Curtain():
                body, work = self._block(step.body)
                return replace(step, body=body), work
            case c.Menu():
                options, work = self._options(step.options)
                fallbacks, more = self._options(step.fallbacks)
                return c.Menu(step.variable, options, fallbacks), work + more
            case _:
                assert_never(step)

    def _options(self, options: tuple[c.Option, ...]) -> tuple[tuple[c.Option, ...], float]:
        tests, work = self._values(option.legal for option in options)
        pairs = zip(options, tests, strict=True)
        return tuple(c.Option(one.id, one.label, legal) for one, legal in pairs), work

    def _repeat(self, repeat: c.Repeat) -> tuple[c.Step, float]:
        times, before = self._if_any(repeat.times)
        going_on, test = self._if_any(repeat.as_long_as)
        body, work = self._block(repeat.body)
        passes = count_of(times)
        if passes is None or passes >= _FEW or passes * work > _A_MOMENT:
            body, passes = (effect(P.TICK), *body), 0
        return c.Repeat(body, times, going_on), before + test + passes * (work + 1)

    def _values(self, values: Iterable[c.Value]) -> tuple[tuple[c.Value, ...], float]:
        paced, total = [], 0.0
        for value in values:
            value, work = self._value(value)
            total += work
            if total > _A_MOMENT and _stands_alone(value):
                value, total = _paced(value), 0
            paced.append(value)
        return tuple(paced), total

    def _if_any(self, value: c.Value | None) -> tuple[c.Value | None, float]:
        return (None, 0) if value is None else self._value(value)

    def _value(self, node: c.Value) -> tuple[c.Value, float]:
        match node:
            case c.Local() | c.Constant() | c.Named() | c.Name() | c.ByPlayers() | c.InUse():
                return node, 1
            case c.Caption():
                return node, 1 + len(node.mentions)
            case c.Every():
                return node, 1 if len(node.type.sorts) == 1 else self._sizes.longest(node)
            case c.Read():
                holder, work = self._if_any(node.holder)
                return c.Read(node.type, holder, node.name, node.certain), work + 1
            case c.Apply():
                return self._apply(node)
            case c.Use():
                arguments, work = self._values(node.arguments)
                use = c.Use(node.type, node.of, node.name, arguments)
                return use, work + self._call((node.of, node.name))
            case c.Compare():
                (left, right), work = self._values((node.left, node.right))
                searched = self._members((right,)) if node.operator == "in" else 0
                return c.Compare(node.type, node.operator, left, right), work + searched + 1
            case c.Arithmetic():
                operands, work = self._values(node.operands)
                return c.Arithmetic(node.type, node.operator, operands), work + len(operands)
            case c.Not():
                operand, work = self._value(node.operand)
                return c.Not(node.type, operand), work
            case c.Logic():
                operands, work = self._values(node.operands)
                return c.Logic(node.type, node.operator, operands), work
            case c.Collect():
                element, each = self._value(node.element)
                loops, work = self._loops(node.loops, each)
                return self._bounded(c.Collect(node.type, element, loops)), work
            case c.Some():
                loops, work = self._loops(node.loops, 1)
                return c.Some(node.type, loops), work
            case c.Measure():
                return self._measure(node)
            case c.Ask():
                return self._ask(node)
            case c.Perform():
                return self._perform(node)
            case c.Closure():
                body, _ = self._block(node.function.body)
                return replace(node, function=replace(node.function, body=body)), _A_CALL
            case _:
                assert_never(node)

    def _loops(self, loops: tuple[c.Loop, ...], work: float) -> tuple[tuple[c.Loop, ...], float]:
        """`work` is what the innermost does with each member that it keeps."""
        paced = []
        for loop in reversed(loops):
            test, each = self._value(loop.test)
            source, work = self._through(loop.source, each + work)
            paced.append(c.Loop(loop.variable, source, test))
        return tuple(reversed(paced)), work + _A_CALL

    def _through(self, things: c.Value, each: float) -> tuple[c.Value, float]:
        """A list, for a loop that does so much with each of its members."""
        things, work = self._value(things)
        most = self._sizes.longest(things) * (each + 1)
        if most > _A_MOMENT:
            return apply(things.type, P.PACING, things), work + _A_CALL
        return things, work + most

    def _measure(self, node: c.Measure) -> tuple[c.Value, float]:
        """The work of measuring everything that might be ranked."""
        (first, *others), each = self._values(node.keys)
        passes = self._sizes.of(node.variable.type)
        if passes * each > _A_MOMENT:
            first, passes = _paced(first), 0
        return c.Measure(node.type, node.variable, (first, *others)), passes * each

    def _apply(self, node: c.Apply) -> tuple[c.Value, float]:
        arguments, work = self._values(node.arguments)
        given, more = self._values(option for _, option in node.options)
        options = tuple(zip((name for name, _ in node.options), given, strict=True))
        paced = c.Apply(node.type, node.primitive, arguments, options)
        return self._bounded(paced), work + more + self._own_work(node)

    def _own_work(self, node: c.Apply) -> float:
        match node.primitive:
            case P.WITHIN | P.DISCARDS:
                return _A_MEMBER * self._sizes.inside(node.arguments[0].type)
            case P.ROOM:
                return _A_CALL + _A_CAPACITY
            case P.ENOUGH:  # each payment is tried together with up to three others
                groups = sum(comb(min(len(node.arguments), 20), size) for size in range(1, 5))
                pairs = (one.arguments for one in node.arguments if isinstance(one, c.Apply))
                return groups * _A_MEMBER * sum(map(self._members, pairs))
            case primitive if primitive in _READ_ONE_MEMBER:
                return _A_CALL
        return 1 + _A_MEMBER * self._members(node.arguments)

    def _ask(self, node: c.Ask) -> tuple[c.Value, float]:
        (player, *arguments), work = self._values((node.player, *node.arguments))
        always, test = self._if_any(node.always)
        asked = replace(node, player=player, arguments=tuple(arguments), always=always)
        return asked, work + test + _A_VERB + _A_MEMBER * self._members(arguments)

    def _perform(self, node: c.Perform) -> tuple[c.Value, float]:
        arguments, work = self._values(node.arguments)
        if isinstance(node.verb, Verb):
            work += _A_VERB + _A_MEMBER * self._members(arguments)
            if node.verb in (Verb.MOVE, Verb.MOVE_ONE):
                work += self._sizes.of(node.type)  # to find a piece among the others
        else:
            work += self._call(("phrase", node.verb))
        return replace(node, arguments=arguments), work

    def _call(self, key: Key) -> float:
        self._recursive |= key not in self._work
        return _A_CALL + self._work.get(key, 0)

    def _members(self, values: Iterable[c.Value]) -> float:
        lists = (one for one in values if one.type.many and not isinstance(one, c.Measure))
        return sum(map(self._sizes.longest, lists))

    def _bounded(self, node: c.Apply | c.Collect) -> c.Value:
        """Nothing in the box limits a list of numbers, which rules could keep on doubling."""
        builds = isinstance(node, c.Collect) or node.primitive is P.LIST
        if builds and node.type.base == "number" and self._sizes.built(node) > LONGEST_LIST:
            return apply(node.type, P.BOUNDED_LIST, node)
        return node


def _stands_alone(value: c.Value) -> bool:
    spread = isinstance(value, c.Apply) and value.primitive is P.SPREAD
    return not spread and not isinstance(value, c.Measure)


def _paced(value: c.Value) -> c.Value:
    return apply(value.type, P.PACED, value)
