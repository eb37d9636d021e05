"""Running one example. A failure is a diagnostic, with all that is needed to understand it."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import series, slug
from rulewright.model.examples import Answer, Figures, Step, script_key
from rulewright.runtime import Game, Question, RuleError, Rules, UnknownRule
from rulewright.runtime.errors import Runaway
from rulewright.trials.answers import NoMatch, offered, option_for
from rulewright.trials.cases import Case
from rulewright.trials.table_choice import changes, figures_of, shown

_LOG_LINES = 40
_OPTION_LINES = 30


class _Failed(Exception):
    def __init__(self, span: Span, *problems: str) -> None:
        self.span = span
        self.problems = problems


def run_case(rules: Rules, case: Case) -> Diagnostic | None:
    """None if the example holds. `rules` must have been made with the pack's examples."""
    example = case.example
    try:
        game = rules.new_game(example.players, example.seed, case.modules, example.given)
    except (ValueError, RuleError) as problem:
        return _diagnostic(case, example.span, [f"the table cannot be set up: {problem}"])
    for step in example.steps:
        before = figures_of(game)
        try:
            _run_step(game, step)
        except _Failed as failure:
            details = [*failure.problems, *_circumstances(game, step, before)]
            return _diagnostic(case, failure.span, details)
    return None


def _diagnostic(case: Case, span: Span, lines: list[str]) -> Diagnostic:
    return Diagnostic("example-failed", case.title, span, "\n".join(lines))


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
        raise _Failed(step.span, str(problem)) from None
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
    for check in step.checks:
        try:
            holds = game._holds(script_key(check), step.by)
        except (Runaway, RecursionError, RuleError) as problem:
            raise _Failed(check.span, f"this cannot be worked out: {problem}") from None
        if not holds:
            raise _Failed(check.span, "this is not so")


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
