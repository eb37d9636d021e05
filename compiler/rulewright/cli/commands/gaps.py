"""`rulewright gaps`."""

from __future__ import annotations

from dataclasses import asdict

import click

from rulewright.cli import common, faults
from rulewright.cli.rule_text import say_wrapped
from rulewright.insight.gaps import BASES, Gap, gaps, unplayable
from rulewright.insight.typed_rules import Noun, nouns_to_declare
from rulewright.source.plain_yaml import inline

_HEADINGS = {
    "unknown": "Unknown: the rule exists, and this pack does not have it",
    "stand-in": "Stand-ins: invented so that the game runs",
    "ruling": "Rulings: the rulebook is silent or unclear",
}


@click.command("gaps")
@common.pack_argument
@common.json_option
def command(reference: str, as_json: bool) -> None:
    """List the rulings, stand-ins and unknown rules, each with its note.

    If you own the game, a variant of a few lines fills one in from your copy. Cards that have a
    text and no effect are listed too, each with the reason why it cannot be played.

    \b
    Example:
      rulewright gaps calimala
    """
    compilation = common.compilation_of(reference)
    pack = compilation.require()
    faults.report_diagnostics(compilation.diagnostics)
    found, typed = gaps(pack), unplayable(compilation)
    nouns = nouns_to_declare(compilation) if typed else []
    if as_json:
        keys = ("id", "kind", "field", "basis", "note")
        listed = [{key: getattr(gap, key) for key in keys} for gap in found]
        listed += [{key: getattr(gap, key) for key in (*keys, "text", "hint")} for gap in typed]
        offered = {"nouns": [asdict(noun) for noun in nouns]} if typed else {}
        common.say_json({"gaps": listed} | offered)
        return
    _say_typed(typed)
    _say_nouns(nouns)
    for basis in BASES:
        _say(_HEADINGS[basis], [gap for gap in found if gap.basis == basis])
    counts = [common.counted(sum(gap.basis == basis for gap in found), basis) for basis in BASES]
    said = [f"{common.counted(len(typed), 'rule')} not playable"] * bool(typed)
    common.tell(f"{pack.id}: {', '.join(said + counts * bool(found)) or 'no gaps'}.")


def _say_typed(typed: list[Gap]) -> None:
    """Cards that say the same are listed together."""
    groups: dict[tuple[str, str, str], list[Gap]] = {}
    for gap in typed:
        groups.setdefault((gap.field, gap.text, gap.note), []).append(gap)
    if groups:
        common.say("Not playable: printed as typed, and does nothing in play\n", bold=True)
    for (field, text, reason), group in groups.items():
        first = group[0]
        where = f"{first.span.file}:{first.span.line}" + f", {field}" * bool(field)
        say_wrapped(f"{', '.join(gap.id for gap in group)} ({where})", fg="cyan")
        say_wrapped(text, indent="    ")
        say_wrapped(reason, indent="    ", fg="yellow")
        for line in first.hint.splitlines():
            common.say(f"      {line}")
        common.say()


def _say_nouns(nouns: list[Noun]) -> None:
    if not nouns:
        return
    common.say("Nouns that these rules count, and that the pack does not have\n", bold=True)
    say_wrapped("Put those that players gain and pay in a file of the pack:")
    common.say("\nresources:")
    for noun in nouns:
        entry = f"{inline(noun.name)}: {inline(noun.data)}"
        common.say(f"  {entry}  # on {common.counted(len(noun.cards), 'card')}")
    common.say()


def _say(heading: str, found: list[Gap]) -> None:
    """Those that share a note are listed together."""
    groups: dict[tuple[str, str, str], list[Gap]] = {}
    for gap in found:
        groups.setdefault((gap.kind, gap.field, gap.note), []).append(gap)
    if groups:
        common.say(heading + "\n", bold=True)
    for (kind, field, note), group in groups.items():
        what = f"{kind}: {field}" if field else kind
        say_wrapped(f"{', '.join(gap.id for gap in group)} ({what})", fg="cyan")
        say_wrapped(note, indent="    ")
        common.say()
