"""Running one example. A failure is a diagnostic, with all that is needed to understand it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import series, slug
from rulewright.model.examples import Answer, Figures, Step, script_key
from rulewright.model.routines import Formula
from rulewright.model.types import Type
from rulewright.runtime import Game, Question, RuleError, Rules, UnknownRule
from rulewright.runtime.errors import Runaway
from rulewright.trials.answers import NoMatch, offered, option_for
from rulewright.trials.cases import Case
from rulewright.trials.rewinding import Rewinder
from rulewright.trials.table_choice import changes, figures_of, shown

_LOG_LINES = 40
_OPTION_LINES = 30


class Breakdown(Diagnostic):
    """An example failed because a rule could not be carried out, whatever it expected."""


class _Failed(Exception):
    def __init__(self, span: Span, *problems: str, cause: Exception | None = None) -> None:
        self.cause = cause
        self.span = span
        self.problems = problems


def run_case(rules: Rules, case: Case) -> Diagnostic | None:
    """None if the example holds. `rules` must have been made with the pack's examples."""
    example = case.example
    return _run(
        case, lambda: rules.new_game(example.players, example.seed, case.modules, example.given)
    )


def run_cases(rules: Rules, cases: Sequence[Case]) -> list[Diagnostic | None]:
    """What `run_case` gives for each. Those that begin alike share one table."""
    alike: dict[tuple[tuple[str, ...], int, tuple[str, ...]], list[int]] = {}
    for index, case in enumerate(cases):
        alike.setdefault((case.example.players, case.example.seed, case.modules), []).append(index)
    outcomes: dict[int, Diagnostic | None] = {}
    for opening, indexes in alike.items():
        try:
            table = Rewinder(rules.new_game(*opening))
        except (ValueError, RuleError) as problem:
            outcomes |= {index: _not_set_up(cases[index], problem) for index in indexes}
            continue
        for index in indexes:
            outcomes[index] = _run(cases[index], partial(table.fresh, cases[index].example.given))
    return [outcomes[index] for index in range(len(cases))]


def _run(case: Case, new_game: Callable[[], Game]) -> Diagnostic | None:
    try:
        game = new_game()
    except (ValueError, RuleError) as problem:
        return _not_set_up(case, problem)
    for step in case.example.steps:
        before = figures_of(game)
        try:
            _run_step(game, step)
            _run_checks(game, step, case.describe)
        except _Failed as failure:
            details = [*failure.problems, *_circumstances(game, step, before)]
            return _diagnostic(case, failure.span, details, failure.cause)
    return None


def _not_set_up(case: Case, problem: Exception) -> Diagnostic:
    return _diagnostic(case, case.example.span, [f"the table cannot be set up: {problem}"], problem)


def _diagnostic(case: Case, span: Span, lines: list[str], cause: Exception | None) -> Diagnostic:
    is_sound = cause is None or isinstance(cause, ValueError)
    return (Diagnostic if is_sound else Breakdown)(
        "example-failed", case.title, span, "\n".join(lines)
    )


def _run_step(game: Game, step: Step) -> None:
    waiting = list(step.answers)
    try:
        _begin(game, step)
        while waiting and game.questions:
            _answer(game, waiting.pop(0))
    except UnknownRule as stop:
        if not step.unknown:
            raise _Failed(step.span, str(stop).partition(". ")[0]) from None
    except (ValueError, RuleError) as problem:
        raise _Failed(step.span, str(problem), cause=problem) from None
    else:
        if game.questions:
            raise _Failed(step.span, "a question is left with no answer")
        if step.unknown:
            raise _Failed(step.span, "expected to stop at an unknown rule, but the step ended")
    if waiting:
        unused = series([f'"{answer.choice}"' for answer in waiting])
        raise _Failed(waiting[0].span, f"no question is left for {unused}")
    if differences := list(_differences(game, step.expect or {})):
        raise _Failed(step.span, *differences)


def _run_checks(game: Game, step: Step, describe: Callable[[Formula], str]) -> None:
    for check, probes in zip(step.checks, step.probes, strict=True):
        try:
            if game._work_out(script_key(check), step.by):
                continue
            found = [(probe, game._work_out(script_key(probe), step.by)) for probe in probes]
        except (Runaway, RecursionError, RuleError) as problem:
            raise _Failed(
                check.span, f"this cannot be worked out: {problem}", cause=problem
            ) from None
        lines = [f"  {describe(probe)}: {_told(value, probe.value.type)}" for probe, value in found]
        raise _Failed(check.span, "this is not so" + "; found:" * bool(lines), *lines)


def _told(value: Any, type: Type) -> str:
    if type.many:
        names = [_told(member, type.one) for member in islice(value, _OPTION_LINES)]
        more = f" and {len(value) - len(names):,} more" * (len(value) > len(names))
        return shown(", ".join(names)) + more
    if type.base in ("thing", "kind"):
        return shown(value.name or "")
    if type.base == "text":
        return shown(value or "")
    return shown(bool(value) if type.base == "truth" else int(value))


def _begin(game: Game, step: Step) -> None:
    if step.script:
        game._run_script(script_key(step.script), step.by)
    elif step.finish:
        game.finish()
    elif step.card:
        game.play(step.card, step.by, step.part)


def _answer(game: Game, answer: Answer) -> None:
    asked = [question for question in game.questions if answer.player in ("", question.player)]
    if not asked:
        others = series([question.player for question in game.questions])
        raise _Failed(answer.span, f"expected a question for {answer.player}, not for {others}")
    question = asked[0]
    if answer.options is not None:
        _compare_options(question, answer.options, answer.span)
    try:
        option = option_for(question, answer.choice)
    except NoMatch as problem:
        raise _Failed(answer.span, str(problem)) from None
    game.answer(question.player, option)


def _compare_options(question: Question, expected: tuple[int | str, ...], span: Span) -> None:
    matched, problems = set(), []
    for written in expected:
        try:
            matched.add(option_for(question, written))
        except NoMatch as problem:
            problems.append(str(problem))
    if len(matched) < len(question.options):
        first = question.options[: len(matched) + _OPTION_LINES]
        extra = [str(option) for option in first if option not in matched]
        problems.append(f"offered, but not expected: {series(extra)}")
    if problems:
        raise _Failed(span, *problems)


def _differences(game: Game, expected: Figures) -> Iterator[str]:
    for player, figures in expected.items():
        found = game.figures(player)
        for name, value in figures.items():
            if _comparable(value) != _comparable(found[name]):
                yield f"{player}'s {name}: expected {shown(value)}, found {shown(found[name])}"


def _comparable(value: int | str) -> int | list[str]:
    """Names without their spelling or their order."""
    if isinstance(value, int):
        return value
    return sorted(name for name in map(slug, value.split(",")) if name not in ("", "none"))


def _circumstances(game: Game, step: Step, before: Figures) -> Iterator[str]:
    for question in game.questions:
        yield f"{question.player} is asked: {question.prompt}"
        options = offered(question)
        yield from (f"  - {option}" for option in options[:_OPTION_LINES])
        if len(options) > _OPTION_LINES:
            yield f"  and {len(options) - _OPTION_LINES} more"
    reader = game.questions[0].player if game.questions else step.by
    log = game.view(reader)["log"]
    yield "the log:" if log else "the log is empty"
    if len(log) > _LOG_LINES:
        yield f"  ({len(log) - _LOG_LINES} earlier lines)"
    yield from (f"  {line}" for line in log[-_LOG_LINES:])
    if changed := changes(before, figures_of(game)):
        yield "changed in this step:"
        for player, figure, old, new in changed:
            yield f"  {player}'s {figure}: {shown(old)} -> {shown(new)}"
