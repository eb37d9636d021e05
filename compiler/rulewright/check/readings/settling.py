"""Checks each reading of a sentence in a scope of its own, and sees what is left."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from rulewright.check.mistakes import Dangling, Impossible, Mistake, NoFit, Unclear
from rulewright.check.readings import fillers, refusals, regrouping, respelling
from rulewright.check.readings.trial import Trail, Trial
from rulewright.check.scope import Scope
from rulewright.diagnostics import Diagnostic
from rulewright.formats import NEWEST_FORMAT
from rulewright.limits import MOST_READINGS
from rulewright.model.gist import gist
from rulewright.syntax.parser import Goal
from rulewright.syntax.readings import Reading
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import STEP

Result = TypeVar("Result")


class _Survivor(NamedTuple, Generic[Result]):
    result: Result | Mistake  # a mistake if it is possible, but leaves something unsaid
    trial: Trial
    tree: Any
    variables: int  # how many the rule has made, with this reading's


class Settler(Generic[Result]):
    """`check` gives a tree's meaning, and `plays_as` the part of that which decides how
    it plays.
    """

    def __init__(
        self,
        scope: Scope,
        goal: Goal,
        check: Callable[[Scope, Any], Result],
        plays_as: Callable[[Result], object] = lambda result: result,
        is_prose: bool = False,
    ) -> None:
        """`is_prose`: it shares a line with other sentences, as none could in format 1."""
        self._is_prose = is_prose
        self._scope, self._goal, self._check, self._plays_as = scope, goal, check, plays_as
        self._variables = scope.rule.variables

    def settle(self, sentence: Sentence) -> Result:
        """The one meaning of a sentence. Raises the mistake that says why there is not one."""
        scope = self._scope
        format = self._format(sentence)
        try:
            first, *others = meanings = self._meanings(sentence, format)
        except Mistake as problem:
            if not scope.symbols.gives_advice:
                raise refusals.senseless(sentence) from None
            refusal = refusals.Refusal(scope, sentence, self._goal, self)
            is_unread = isinstance(problem, refusals.Unread)
            raise (refusal.unread() if is_unread else refusal.with_help(problem)) from None
        warnings = list(self._warnings(first.trial))
        if others:
            doubt = respelling.ambiguous(sentence, [self._spelling(m, meanings) for m in meanings])
            if format > 1 or isinstance(first.result, Mistake):
                raise Mistake(doubt)
            warnings.append(respelling.as_format_1_reads(doubt))
        if isinstance(first.result, Mistake):
            raise first.result
        scope.symbols.diagnostics += warnings
        scope.rule.variables = first.variables
        scope.rule.deeds += first.trial.deeds
        scope.rule.nouns += first.trial.nouns
        scope.rule.measures += first.trial.measures
        scope.rule.read.append((sentence, first.tree))
        for act in first.trial.when_settled:
            act()
        return first.result

    def reads(self, sentence: Sentence) -> bool:
        """Whether it has one meaning, and no mistake."""
        only = self._only_meaning(sentence, self._format(sentence))
        return only is not None and not isinstance(only.result, Mistake)

    def is_possible(self, sentence: Sentence) -> bool:
        """Whether it has a meaning, though it may have several, or leave something unsaid."""
        try:
            return bool(self._meanings(sentence, self._format(sentence)))
        except Mistake:
            return False

    def _format(self, sentence: Sentence) -> int:
        return (
            NEWEST_FORMAT
            if self._is_prose
            else self._scope.symbols.document.format_at(sentence.span)
        )

    def _only_meaning(self, sentence: Sentence, format: int) -> _Survivor[Result] | None:
        try:
            only, *others = self._meanings(sentence, format)
        except Mistake:
            return None
        return None if others else only

    def _meanings(self, sentence: Sentence, format: int) -> list[_Survivor[Result]]:
        """The cheapest readings that are possible, each playing differently from the others."""
        survivors = self._survivors(sentence, format, likely=True)
        survivors = survivors or self._survivors(sentence, format, likely=False)
        if len(survivors) == 1:
            return survivors
        distinct: dict[object, _Survivor[Result]] = {}
        for survivor in survivors:
            distinct.setdefault(self._gist(survivor), survivor)
        return list(distinct.values())

    def _survivors(self, sentence: Sentence, format: int, likely: bool) -> list[_Survivor[Result]]:
        """With `likely`, no last resort is tried, and finding nothing is no mistake."""
        readings = self._scope.readings(sentence, self._goal, likely)
        waiting: list[tuple[int, int, Trail]] = [(r.cost, n, ()) for n, r in enumerate(readings)]
        survivors: list[_Survivor[Result]] = []
        failures: list[tuple[Trial, Mistake]] = []
        ceiling = STEP if likely else inf
        while waiting and waiting[0][0] < ceiling:
            if len(survivors) + len(failures) >= MOST_READINGS:
                if survivors and format == 1:
                    break
                raise refusals.too_many_readings(sentence)
            cost, number, trail = heapq.heappop(waiting)
            trial, tree = Trial(sentence, format, cost, trail), readings[number].tree
            outcome = self._attempt(trial, readings[number])
            if isinstance(outcome, Mistake) and not outcome.leaves_something_unsaid:
                failures.append((trial, outcome))
            else:
                survivors.append(_Survivor(outcome, trial, tree, self._scope.rule.variables))
            if survivors or (isinstance(outcome, Unclear) and format > 1):
                ceiling = min(ceiling, _next_step(cost))
            for cost, trail in trial.untried:
                heapq.heappush(waiting, (cost, number, trail))
        if not survivors and not likely:
            raise self._likeliest(failures, sentence) if failures else refusals.Unread()
        return survivors

    def _attempt(self, trial: Trial, reading: Reading) -> Result | Mistake:
        self._scope.rule.variables = self._variables
        try:
            scope = self._scope.inner(trial=trial)
            result = self._check(scope.inner(), regrouping.as_meant(trial, reading))
            fillers.expect_names_to_be_used(scope, reading)
            fillers.expect_no_memory(scope, reading)
            fillers.expect_idle(scope, reading, lambda: self._plays_as(result))
            for review in trial.reviews:
                review(self._plays_as(result))
            return result
        except Mistake as problem:
            return problem.placed_in(trial.sentence)

    def _likeliest(self, failures: list[tuple[Trial, Mistake]], sentence: Sentence) -> Mistake:
        """A silent mistake only follows from another. With no other, it must be given words."""

        def rank(failure: tuple[Trial, Mistake]) -> tuple[bool, int, bool, int]:
            trial, problem = failure
            says_little = problem.diagnostic is None or isinstance(problem, NoFit)
            is_dangling = isinstance(problem, Dangling)
            is_postponed = (says_little or is_dangling) and bool(trial.untried)
            return (
                is_postponed,
                trial.cost // STEP,
                not isinstance(problem, Unclear),
                -trial.progress,
            )

        likeliest = min(failures, key=rank)[1]
        silent = [problem for _, problem in failures if not problem.diagnostic]
        may_follow = self._scope.symbols.has_errors and not all(
            isinstance(problem, Impossible) for problem in silent
        )
        if likeliest.diagnostic or self._scope.shaky or may_follow:
            return likeliest
        spoken = [failure for failure in failures if failure[1].diagnostic]
        return min(spoken, key=rank)[1] if spoken else refusals.senseless(sentence)

    def _gist(self, survivor: _Survivor[Result]) -> object:
        if isinstance(survivor.result, Mistake):
            return survivor.result.diagnostic and survivor.result.diagnostic.code
        return gist(self._plays_as(survivor.result), self._variables)

    def _spelling(self, meaning: _Survivor[Result], all: list[_Survivor[Result]]) -> str:
        """Words that have this meaning alone, in the newest format. Empty if none are found."""
        trial, wanted = meaning.trial, self._gist(meaning)
        rivals = [other.tree for other in all if other is not meaning]
        for text in respelling.candidates(trial, meaning.tree, rivals):
            only = self._only_meaning(trial.sentence.reworded(text), trial.format)
            if only and self._gist(only) == wanted:
                return text
        return ""

    def _warnings(self, trial: Trial) -> Iterator[Diagnostic]:
        for problem in trial.warnings:
            if found := problem.placed_in(trial.sentence).diagnostic:
                yield replace(found, severity="warning")
        if trial.old_readings:
            yield respelling.old_reading(trial)
        for message, spelling in trial.assumptions:
            text = trial.sentence.edited(spelling)
            is_a_fix = bool(spelling) and self.reads(trial.sentence.reworded(text))
            yield respelling.assumed(trial.sentence, message, text if is_a_fix else "")


def _next_step(cost: int) -> int:
    return (cost // STEP + 1) * STEP
