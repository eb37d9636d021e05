"""`rulewright diff`."""

from __future__ import annotations

from collections import Counter
from typing import Any

import click

from rulewright.cli import common
from rulewright.cli.rule_text import say_wrapped
from rulewright.insight.changes import Change, differences


@click.command("diff")
@click.argument("before", metavar="PACK")
@click.argument("after", metavar="PACK")
@common.json_option
def command(before: str, after: str, as_json: bool) -> None:
    """Show what differs between two packs or variants, in the words of the rules.

    A changed phrase, term, value, table or default comes with the cards that it reaches.

    \b
    Example:
      rulewright diff orleans my-variant.yaml
    """
    changes = differences(*common.checked_pair(before, after)).changes
    if as_json:
        common.say_json(_as_json(changes))
        return
    for change in changes:
        if change.what != "reached":
            _say(change, [card.id for card in changes if change in card.causes])
    tally = Counter(change.what for change in changes)
    counts = [f"{tally[what]} {what}" for what in ("added", "removed", "changed") if tally[what]]
    if tally["reached"]:
        counts.append(f"{common.counted(tally['reached'], 'more card')} reached")
    common.tell(f"{', '.join(counts)}." if counts else "No differences.")


def _as_json(changes: tuple[Change, ...]) -> dict[str, Any]:
    return {
        "added": list(dict.fromkeys(c.id for c in changes if c.what == "added")),
        "removed": list(dict.fromkeys(c.id for c in changes if c.what == "removed")),
        "changed": [
            {
                "id": change.id,
                "kind": change.kind,
                "before": change.before,
                "after": change.after,
                "because": [cause.id for cause in change.causes],
            }
            for change in changes
            if change.what in ("changed", "reached")
        ],
    }


def _say(change: Change, reached: list[str]) -> None:
    label = f"{change.kind} {change.id}" if change.is_card else change.kind
    common.say(f"{change.what.capitalize()}: {change.title} ({label})", bold=True)
    if change.what == "changed":
        for when, text, colour in (
            ("Before", change.before, "red"),
            ("After", change.after, "green"),
        ):
            common.say(f"  {when}:")
            say_wrapped(text or "(nothing)", indent="    ", fg=colour)
    else:
        say_wrapped(change.after or change.before, fg="green" if change.after else "red")
    if reached:
        say_wrapped(f"Reaches {common.counted(len(reached), 'card')}: {', '.join(reached)}")
    common.say()
