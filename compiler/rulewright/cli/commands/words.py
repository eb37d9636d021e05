"""`rulewright words`."""

from __future__ import annotations

from dataclasses import asdict
from itertools import groupby

import click

from rulewright.cli import common
from rulewright.cli.rule_text import say_wrapped
from rulewright.insight.pack_words import words
from rulewright.insight.patterns import patterns

_COLUMN = 40


@click.command("words")
@common.pack_argument
@common.json_option
def command(reference: str, as_json: bool) -> None:
    """List a pack's own words and the language's sentences, each with an example to copy.

    \b
    Example:
      rulewright words orleans
    """
    pack = common.checked_pack(reference)
    if as_json:
        common.say_json(
            {
                "words": [asdict(word) for word in words(pack)],
                "patterns": [asdict(pattern) for pattern in patterns(pack)],
            }
        )
        return
    rows = [
        *((f"Sentences: {p.group.lower()}", p.form, "", p.example) for p in patterns(pack)),
        *((word.group, word.word, word.about, word.example) for word in words(pack)),
    ]
    for group, members in groupby(rows, key=lambda row: row[0]):
        common.say(group, bold=True)
        for _, name, about, example in members:
            _say(name, example)
            say_wrapped(about, indent="      ", dim=True)
        common.say()


def _say(name: str, example: str) -> None:
    """Examples are never wrapped, so that they can be copied as they stand."""
    if len(name) > _COLUMN - 2:
        common.say(f"  {name}")
        name = ""
    for line in example.splitlines():
        common.say(f"  {name:<{_COLUMN}}{line}")
        name = ""
