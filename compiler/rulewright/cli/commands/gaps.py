"""`rulewright gaps`."""

from __future__ import annotations

import click

from rulewright.cli import common
from rulewright.cli.rule_text import say_wrapped
from rulewright.insight.gaps import BASES, Gap, gaps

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

    If you own the game, a variant of a few lines fills one in from your copy.

    \b
    Example:
      rulewright gaps calimala
    """
    pack = common.checked_pack(reference)
    found = gaps(pack)
    if as_json:
        keys = ("id", "kind", "field", "basis", "note")
        common.say_json({"gaps": [{key: getattr(gap, key) for key in keys} for gap in found]})
        return
    for basis in BASES:
        _say(_HEADINGS[basis], [gap for gap in found if gap.basis == basis])
    counts = (common.counted(sum(gap.basis == basis for gap in found), basis) for basis in BASES)
    common.tell(f"{pack.id}: {', '.join(counts) if found else 'no gaps'}.")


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
