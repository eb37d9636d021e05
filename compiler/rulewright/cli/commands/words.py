"""`rulewright words`."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click

from rulewright.check.incremental import Rechecker
from rulewright.cli import common, faults
from rulewright.cli.rule_text import say_wrapped
from rulewright.diagnostics import ContentError
from rulewright.insight.pack_words import words
from rulewright.insight.patterns import patterns
from rulewright.insight.spellings import ACTIONS, FURTHER, Spelt, mentions, spellings
from rulewright.report import as_json as diagnostic_as_json

_COLUMN = 40
_MOST_SPELLINGS = 10  # of one word


@click.command("words")
@common.pack_argument
@click.argument("wanted", metavar="[WORD]...", nargs=-1)
@click.option("--all", "is_all", is_flag=True, help="Also every small word and stock phrase.")
@common.json_option
def command(reference: str, wanted: tuple[str, ...], is_all: bool, as_json: bool) -> None:
    """List a pack's own words and the language's sentences, each with an example to copy.

    With a WORD, only what has that word. It works while the pack has errors, and then shows them.

    \b
    Examples:
      rulewright words orleans
      rulewright words orleans whoever
    """
    checker = Rechecker()  # it keeps what is sound of a pack with errors
    compilation = common.compilation_of(reference, checker)
    if checker.latest is None:
        raise ContentError(compilation.diagnostics)
    pack, word = compilation.pack or checker.latest.pack, " ".join(wanted)
    currency = pack.resources.get(pack.defaults.currency)
    own = [one for one in words(pack) if mentions(word, one.word, one.about)]
    shapes = [one for one in patterns(pack) if mentions(word, one.form, one.example)]
    spelt = [
        one
        for one in spellings(checker.latest.vocabulary, currency.plural if currency else "")
        if mentions(word, one.word, *one.spellings)
        if word or is_all or one.group in (ACTIONS, FURTHER)
    ]
    if as_json:
        lists: dict[str, Sequence[Any]] = {"words": own, "patterns": shapes, "spellings": spelt}
        document: dict[str, Any] = {key: list(map(asdict, some)) for key, some in lists.items()}
        if compilation.pack is None:
            document["error"] = f"Found {faults.tally(compilation.diagnostics)}."
            document["diagnostics"] = list(map(diagnostic_as_json, compilation.diagnostics))
        common.say_json(document)
    else:
        _say_all(
            [
                *((f"Sentences: {one.group.lower()}", one.form, "", one.example) for one in shapes),
                *((one.group, one.word, one.about, one.example) for one in own),
                *((one.group, one.word, "", _other_ways(one, word)) for one in spelt),
            ]
        )
        if not (own or shapes or spelt):
            common.tell(f'No rule of {pack.id} can say "{word}".')
        elif not (word or is_all):
            common.tell("Add a word to look it up, or --all for every small word and stock phrase.")
    faults.report_diagnostics(compilation.diagnostics)
    if compilation.pack is None:
        common.tell(f"Found {faults.tally(compilation.diagnostics)}.", fg="red")
        raise click.exceptions.Exit(1)


def _other_ways(one: Spelt, wanted: str) -> str:
    """Those that were asked for come first."""
    ways = sorted(one.spellings, key=lambda spelling: not mentions(wanted, spelling))
    more = len(ways) - _MOST_SPELLINGS
    text = ", ".join(ways[:_MOST_SPELLINGS]) + f" and {more} more" * (more > 0)
    return "\n".join(textwrap.wrap(f"or {text}", _COLUMN + 18)) if ways else ""


def _say_all(rows: Sequence[tuple[str, str, str, str]]) -> None:
    for group, members in groupby(rows, key=lambda row: row[0]):
        common.say(group, bold=True)
        bare = []
        for _, name, about, example in members:
            if example:
                _say(name, example)
                say_wrapped(about, indent="      ", dim=True)
            else:
                bare.append(name)
        say_wrapped(", ".join(bare))
        common.say()


def _say(name: str, example: str) -> None:
    """Examples are never wrapped, so that they can be copied as they stand."""
    if len(name) > _COLUMN - 2:
        common.say(f"  {name}")
        name = ""
    for line in example.splitlines():
        common.say(f"  {name:<{_COLUMN}}{line}")
        name = ""
