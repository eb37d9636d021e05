"""Lowers whole rules and formulas, each to one function of the core."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Literal

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import blocks, legality, periods, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    apply,
    as_truth,
    is_true,
    local,
    number,
    text,
)
from rulewright.model.lowering.pacing import Pacer
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.lowering.survey import Definition, Survey
from rulewright.model.pack import Pack, Phrase, Term
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import PLAYER, PLAYERS, TEXT, TRUTH
from rulewright.model.walk import find

# How long the lasting effects last that a rule makes without saying.
Lifetime = Literal["unstated", "the game", "while its card is held"]


class Lowering:
    """`scripts` are further rules that will be played under this pack's, such as examples."""

    def __init__(self, pack: Pack, scripts: Iterable[Routine] = ()) -> None:
        self.survey = survey = Survey(pack, scripts)
        self._pacer = pacer = Pacer(pack)
        guards = {}
        for category, id in survey.order:
            if category == "phrase" and (guard := self._guard(pack.phrases[id].routine)):
                guards[id] = guard
                survey.guarded.add(id)
        self.guards: dict[str, c.Function] = {}  # of the phrases that can be impossible
        self.definitions: dict[Definition, c.Function] = {}  # each after those that it uses
        for category, id in survey.order:
            if category == "phrase" and id in guards:
                self.guards[id] = pacer.function(guards[id], ("guard", id))
            plain = (
                self._term(pack.terms[id]) if category == "term" else self._phrase(pack.phrases[id])
            )
            self.definitions[category, id] = pacer.function(plain, (category, id))

    def routine(
        self, routine: Routine, lifetime: Lifetime = "unstated", reacting: bool = False
    ) -> c.Function:
        scope = self._opening(routine)
        scope.reacting = reacting
        scope.setting_up = any(routine is step.routine for step in self.survey.pack.setup)
        if lifetime == "the game":
            scope.until = text("game")
        elif lifetime == "while its card is held":
            scope.until = local(routine.parameters[1])
        opening: c.Block = ()
        if routine is self.survey.pack.game.play:
            # Nobody plays the game itself, so its `you` is whoever is first in turn order now.
            first = apply(PLAYER, P.INDEX, apply(PLAYERS, P.SEATS), number(0))
            opening = periods.first_beginnings(scope, scope.bind(routine.parameters[0], first))
        steps = (*opening, *blocks.body(scope, routine.body))
        return self._pacer.function(c.Function(routine.parameters, steps))

    def guard(self, routine: Routine, part: str) -> c.Function | None:
        """Whether a card's effect can be played, if some rule asks that and it ever cannot."""
        guard = self._guard(routine) if part in self.survey.played else None
        return guard and self._pacer.function(guard)

    def formula(self, formula: Formula) -> c.Function:
        value = values.value(self._opening(formula), formula.value)
        function = c.Function(formula.parameters, (c.Return(value),), formula.value.type)
        if any(formula is sort.capacity for sort in self.survey.pack.sorts.values()):
            return self._pacer.capacity(function)
        return self._pacer.function(function)

    def winners(self) -> Formula | None:
        """The highest score wins, unless the pack says otherwise or its players win together."""
        game = self.survey.pack.game
        if game.winners or game.score is None or self.survey.cooperative:
            return game.winners
        (player,) = game.score.parameters
        anyone = replace(player, name="you", role="you")
        key = e.Key(game.score.value)
        best = e.Best(PLAYERS, e.Every(PLAYERS), player, (key,), "highest")
        return Formula((anyone,), best, game.score.span)

    def _guard(self, routine: Routine) -> c.Function | None:
        test = legality.offered(self._opening(routine), routine.body)
        if is_true(test):
            return None
        return c.Function(routine.parameters, (c.Return(as_truth(test)),), TRUTH)

    def _phrase(self, phrase: Phrase) -> c.Function:
        routine = phrase.routine
        scope = self._opening(routine)
        scope.gives_result = phrase.result is not None
        steps = blocks.body(scope, routine.body)
        return c.Function(routine.parameters, steps, c.OUTCOME if scope.gives_result else None)

    def _term(self, term: Term) -> c.Function:
        formula = term.formula
        scope = self._opening(formula)
        steps = _positions_in_advance(scope, formula)
        value = values.value(scope, formula.value)
        if term.id in self.survey.treated:
            use = map(local, formula.parameters)
            value = apply(value.type, P.TREATED, c.Name(TEXT, "term", term.id), value, *use)
        return c.Function(formula.parameters, (*steps, c.Return(value)), formula.value.type)

    def _opening(self, rule: Routine | Formula) -> Scope:
        used = Counter(one.variable for one in find(rule, e.Local))
        used.update(result for one in find(rule, m.Gathering) for result in one.of)
        scope = Scope(self.survey, used, count(-1, -1))
        for parameter in rule.parameters:
            scope.bind(parameter, present=isinstance(rule, Routine))
        return scope


def _positions_in_advance(scope: Scope, formula: Formula) -> list[c.Step]:
    """Reads each position once, where a filter would read it again for every candidate."""
    steps: list[c.Step] = []
    known: dict[e.Expression, c.Value] = {}
    found: dict[int, c.Value] = {}
    for narrowed in find(formula.value, e.Filter):
        for position in find(narrowed.test, e.Position):
            fixed = all(one.variable in formula.parameters for one in find(position, e.Local))
            if fixed:
                if position not in known:
                    known[position] = scope.fixed(steps, "position", values.value(scope, position))
                found[id(position)] = known[position]
    scope.worked_out = found
    return steps
