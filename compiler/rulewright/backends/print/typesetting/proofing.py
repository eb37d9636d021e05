"""What would print wrongly with no warning: missing characters, and text that does not fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any
from unicodedata import name as unicode_name

from rulewright.backends.print.assets.fonts import unprintable
from rulewright.backends.print.content import Face, Item
from rulewright.backends.print.printing import Printing
from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import series

_MOST_NAMED = 5
_LONGEST_QUOTE = 40


def check_characters(printing: Printing, name: str, span: Span, *texts: str) -> None:
    missing = unprintable("".join([name, *texts]), printing.look.fonts)
    if not missing:
        return
    if elsewhere := _where_written(printing, missing[0], span):
        span, line = elsewhere
        name, missing = line, unprintable(line, printing.look.fonts)
    named = [_character(character) for character in missing[:_MOST_NAMED]]
    if len(missing) > _MOST_NAMED:
        named.append(f"{len(missing) - _MOST_NAMED} more")
    printing.problems.append(
        Diagnostic(
            "missing-glyph",
            f"{_quoted(name)} cannot be printed: the fonts lack {series(named)}",
            span,
            "reword it, or add a font that has them under `print: fonts: more:`",
        )
    )


def _where_written(printing: Printing, character: str, shown_at: Span) -> tuple[Span, str] | None:
    """Another file's line, if that is where a card gets the character from, as from a variant."""
    sources = printing.sources
    if character in sources.get(shown_at.file, character):
        return None
    for file, text in sources.items():
        for number, line in enumerate(text.split("\n") if character in text else (), 1):
            words = line.partition(" #")[0]
            if character in words and not words.lstrip().startswith("#"):
                return Span(file, number, words.index(character) + 1), words.strip()
    return None


def check_fit(
    printing: Printing, reports: Sequence[Mapping[str, Any]], things: Mapping[str, Face | Item]
) -> None:
    """Turns a template's reports into errors. `things` are by the ids that it reports."""
    for report in reports:
        thing = things[report["id"]]
        name = _quoted(thing.name if isinstance(thing, Face) else thing.title)
        where = f"a {thing.style.size} card" if isinstance(thing, Face) else "the page"
        larger = ", or choose a larger `size`" * isinstance(thing, Face)
        if words := list(dict.fromkeys(map(_quoted, report["words"]))):
            message = f"on {name}, {series(words[:_MOST_NAMED])} is too wide for {where}"
            hint = f"break it with a space or a hyphen{larger}"
            printing.problems.append(Diagnostic("word-too-wide", message, thing.span, hint))
        if report["part"] == "table":
            message = f"the table of {name} is {ceil(report['over'])} mm too wide for {where}"
            hint = "shorten its longest words, or list a field under `print: hide:`"
            printing.problems.append(Diagnostic("does-not-fit", message, thing.span, hint))
        elif report["over"] > 0:
            part = report["part"]
            message = (
                f"the {part} of {name} does not fit on {where}:"
                f" at {printing.look.smallest:g} pt it is {ceil(report['over'])} mm too long"
            )
            hint = "shorten it" + ", give the card a shorter `text`" * (part == "text") + larger
            printing.problems.append(Diagnostic("does-not-fit", message, thing.span, hint))


def _character(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f'"{character}" ({code})' if unicode_name(character, "") else code


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'
