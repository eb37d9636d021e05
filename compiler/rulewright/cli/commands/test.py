"""`rulewright test`."""

from __future__ import annotations

from collections.abc import Sequence

import click

from rulewright import trials
from rulewright.cli import common, faults, watching
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, nearest
from rulewright.english import slug
from rulewright.model.pack import Pack
from rulewright.report import as_json as diagnostic_as_json

_UNTESTED_SHOWN = 30
_INHERITED = (
    "This variant changes how examples that it inherits turn out. Where that is what you mean,\n"
    'give the card or phrase new "examples" under "change", or "examples: []".\n'
)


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
    failures = [failure for failure in trials.run_cases(rules, cases) if failure]
    passed = len(cases) - len(failures)

    faults.report_diagnostics(failures)
    if compilation.document and any(_is_inherited(f, compilation.document) for f in failures):
        common.tell(_INHERITED)
    if as_json:
        common.say_json(
            {
                "passed": passed,
                "failed": len(failures),
                "untested": untested,
                "diagnostics": [diagnostic_as_json(failure) for failure in failures],
            }
        )
    else:
        if untested:
            more = len(untested) - _UNTESTED_SHOWN
            ending = f" and {more:,} more" if more > 0 else ""
            common.say(f"Cards with no example: {', '.join(untested[:_UNTESTED_SHOWN])}{ending}")
        summary = f"{pack.id}: {common.counted(passed, 'example')} passed, {len(failures)} failed."
        common.say(summary, fg="red" if failures else "green")
    if failures:
        raise click.exceptions.Exit(faults.FAILED)


def _is_inherited(failure: Diagnostic, document: Document) -> bool:
    return document.layers.get(failure.file, 0) < max(document.layers.values(), default=0)


def _selected(pack: Pack, cases: Sequence[trials.Case], words: str) -> list[trials.Case]:
    cards = {card.id for card in pack.cards}
    if slug(words) in cards:
        return [case for case in cases if case.owner == slug(words)]
    if found := trials.select(cases, words):
        return found
    match = nearest(words, cards | {case.owner for case in cases})
    hint = f' Did you mean "{match}"?' if match else ""
    raise click.UsageError(f'{pack.id} has no examples for "{words}".{hint}')
