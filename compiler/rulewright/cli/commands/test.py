"""`rulewright test`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import click

from rulewright import trials
from rulewright.cli import common, faults, watching
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, Span, nearest
from rulewright.english import slug
from rulewright.model.pack import Pack
from rulewright.report import as_json as diagnostic_as_json

_UNTESTED_SHOWN = 30


@click.command("test")
@common.pack_argument
@click.argument("only", metavar="[CARD]...", nargs=-1)
@common.json_option
@watching.watch_option
def command(reference: str, only: tuple[str, ...], as_json: bool, watch: bool) -> None:
    """Run a pack's examples, and list the cards that have none.

    To run only some, name their cards, or give words of a phrase, a term or a rule.

    \b
    Example:
      rulewright test orleans tax-a tax-b
    """
    watching.run(lambda: _test(reference, only, as_json), watch)


def _test(reference: str, only: Sequence[str], as_json: bool) -> None:
    from rulewright.loading import rules_of

    compilation = common.compilation_of(reference)
    pack = compilation.require()
    faults.report_diagnostics(compilation.diagnostics)
    cases, untested = trials.cases_of(pack), trials.untested(pack)
    if only:
        chosen = {id(case) for words in only for case in _selected(pack, cases, words)}
        cases = [case for case in cases if id(case) in chosen]
        untested = [card for card in untested if card in map(slug, only)]
    rules = rules_of(pack, examples=True)
    outcomes = zip(cases, trials.run_cases(rules, cases), strict=True)
    failed = [(case, failure) for case, failure in outcomes if failure]
    assert compilation.document
    excused = _passing_where_written(failed, compilation.document)
    failures = [failure for case, failure in failed if id(case) not in excused]
    differing = [failure for case, failure in failed if id(case) in excused]
    differing = [replace(one, code="example-differs", severity="warning") for one in differing]
    passed, is_variant = len(cases) - len(failed), bool(compilation.document.variants)

    faults.report_diagnostics([*failures, *(differing if only else ())])
    if as_json:
        common.say_json(
            {
                "passed": passed,
                "failed": len(failures),
                "untested": untested,
                "diagnostics": [diagnostic_as_json(failure) for failure in failures],
            }
            | ({"differing": list(map(diagnostic_as_json, differing))} if is_variant else {})
        )
    else:
        if differing and not only:
            _say_differing(differing, reference)
        if untested:
            more = len(untested) - _UNTESTED_SHOWN
            ending = f" and {more:,} more" if more > 0 else ""
            common.say(f"Cards with no example: {', '.join(untested[:_UNTESTED_SHOWN])}{ending}")
        summary = f"{pack.id}: {common.counted(passed, 'example')} passed, {len(failures)} failed"
        apart = f", {len(differing)} inherited now different" if differing else ""
        common.say(f"{summary}{apart}.", fg="red" if failures else "green")
    if failures:
        raise click.exceptions.Exit(faults.FAILED)


def _passing_where_written(
    failed: Sequence[tuple[trials.Case, Diagnostic]], document: Document
) -> set[int]:
    """The `id` of each that a later variant only makes turn out differently, as it is meant to."""
    from rulewright.loading import rules_of
    from rulewright.pipeline import compile_on_editions

    sound = [case for case, failure in failed if not isinstance(failure, trials.Breakdown)]
    passing: set[tuple[str, Span]] = set()
    for part in document.origin.family[1:] if document.origin else ():
        own = {_place(case) for case in sound if case.example.span.file in part.files}
        if own and (pack := compile_on_editions(part, {})):
            cases = [case for case in trials.cases_of(pack) if _place(case) in own]
            outcomes = zip(
                cases, trials.run_cases(rules_of(pack, examples=True), cases), strict=True
            )
            passing |= {_place(case) for case, failure in outcomes if not failure}
    return {id(case) for case in sound if _place(case) in passing}


def _place(case: trials.Case) -> tuple[str, Span]:
    return case.owner, case.example.span


def _say_differing(differing: Sequence[Diagnostic], reference: str) -> None:
    common.say("Inherited examples that now turn out differently:", fg="yellow")
    for one in differing:
        common.say(f"  {one.message}: {one.hint.splitlines()[0]}")
    common.say(f"To see one in full: rulewright test {reference} CARD")


def _selected(pack: Pack, cases: Sequence[trials.Case], words: str) -> list[trials.Case]:
    cards = {card.id for card in pack.cards}
    if slug(words) in cards:
        return [case for case in cases if case.owner == slug(words)]
    if found := trials.select(cases, words):
        return found
    match = nearest(words, cards | {case.owner for case in cases})
    hint = f' Did you mean "{match}"?' if match else ""
    raise click.UsageError(f'{pack.id} has no examples for "{words}".{hint}')
