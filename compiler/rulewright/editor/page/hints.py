"""Advice that was written for someone with the YAML open, in terms of the page's own controls."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rulewright.compose import sections
from rulewright.diagnostics import Diagnostic
from rulewright.editor.forms import captions
from rulewright.editor.items import ABOUT, GAME, LOOK, Item
from rulewright.english import with_article
from rulewright.insight.typed_rules import noun_called
from rulewright.source.edits import Keys
from rulewright.source.nodes import pairs_of
from rulewright.source.plain_yaml import Data, data_of
from rulewright.source.reader import read_yaml

# A button: its `label`, and one of the keys of REMEDIES in static/problems.js.
Remedy = dict[str, Any]

_DEFAULTS = Item("defaults", "")
_DECLARING = re.compile(r"write `([^`]+: [^`]+)` under `(\w+):`")
_STORY = re.compile(r"move it out of the rule, to a line of its own:\n  flavour: .*")
_WANTS_A_DIE = re.compile(r'^"(die|dice)" cannot stand|`die: ')
_DIE = {"keys": ("values", "die"), "value": "1/2/3/4/5/6"}
_KEY = re.compile(r"`([a-z ]+):?`")
# Keys that are no words of the language too, so that they can only mean a control.
_KEYS = ("count", "holds", "fields", "min players", "module", "without", "seen by", "needs")
# What is written, what the page says instead, and where it then leads.
_SAYINGS: tuple[tuple[str, str, Item | None], ...] = (
    (r"(set|give it a) `[a-z ]+` in the (pack's )?defaults", "settle it once for all", _DEFAULTS),
    (r"`size`", "card size under Look", LOOK),
    (r"under `print: fonts: more:`|under `fonts`", "under Look", LOOK),
    (r"under `print: hide:`", "under Look, as one to never print", LOOK),
    (r"(the game's )?`play:?`( under `game:`)?", "\u201cThe turn and the winner\u201d", GAME),
    (r"add to `players`", "allow more players", ABOUT),
    (r"`text`", "wording of your own", None),
    (r"`note:?`", "note, under \u201cWhere it comes from\u201d", None),
    (r"give its last space as `to:`", "give its last space", None),
    (
        r"a `count`, or how many `each player` has",
        "how many are in the box, or in each colour",
        None,
    ),
    (r"say `each player` instead of `count`", "give it copies for each player", None),
    (r"`of: player`", "one for each player", None),
    (r"with `is: flag`", "that remembers yes or no", None),
    (r", as `die: ([\d/]+)`", r", called die, that is \1", None),
    (r"give it `module: ([^`]+)`", r"put it in the module \1", None),
    (r"put each beside the spreadsheet.*", "drop them here, together with the spreadsheet", None),
    (r"(?m)^  [a-z]+: (?=[A-Z])", "  ", None),  # the name of a standing rule
    (r"`rulewright words`", "Ctrl+Space", None),
    (r', or a code in quotes such as "(#\w+)"', r", or a code such as \1", None),
    (r", or print one card a page with --paper card", "", None),
)


def adding(section: str) -> Remedy:
    return {"label": f"Add {captions.section(section).one}", "add": section}


def for_the_page(diagnostic: Diagnostic) -> tuple[str, tuple[Remedy, ...]]:
    """What is still in backticks is to be typed, and the page shows it so."""
    hint, remedies = diagnostic.hint, list[Remedy]()
    for offer in reversed(diagnostic.declarations):  # something new is likelier than a new spelling
        hint = hint.replace(offer.advice, "")
        remedies += _declaring(offer.under, offer.entry)
    for rewording in diagnostic.rewordings:
        hint = hint.replace(rewording.advice, "")
    if diagnostic.readings:  # which are buttons too
        hint = "\n".join(line for line in hint.split("\n")[1:] if not line.startswith("  "))
    for line, section in _DECLARING.findall(hint):
        remedies += _declaring((section,), line)
    hint = _DECLARING.sub(lambda m: f"add `{m[1].partition(':')[0]}` under `{m[2]}`", hint)
    hint = _STORY.sub("move it to Flavour, under Wording", hint)
    if _WANTS_A_DIE.search(f"{diagnostic.message} {hint}"):
        remedies.append({"label": "Add a six-sided die", "declare": _DIE})
    for written, _, place in _SAYINGS:
        if place and re.search(written, hint):
            remedies.append(
                {"label": f"Open {_quoted(captions.section(place.section).title)}", "open": place}
            )
    named = (name for name in _KEY.findall(hint) if name in sections.DECLARATIONS)
    remedies += [] if remedies else map(adding, dict.fromkeys(named))
    return "\n".join(filter(None, with_labels(hint).split("\n"))), tuple(remedies)


def with_labels(text: str) -> str:
    for written, said, _ in _SAYINGS:
        text = re.sub(written, said, text)

    def label(key: re.Match[str]) -> str:
        if key[1] in sections.DECLARATIONS:
            return captions.section(key[1]).title
        is_a_key = key[1] in _KEYS and key[1] in captions.common()
        return f"\u201c{captions.common()[key[1]]['label']}\u201d" if is_a_key else key[0]

    return _KEY.sub(label, text)


def as_a_resource(word: str) -> Remedy:
    """For an unknown word after a number, where the checker has found nothing to offer."""
    noun = noun_called(word, ())
    label = _declared_as(("resources",), noun.name, noun.data)
    return {"label": label, "declare": {"keys": ("resources", noun.name), "value": noun.data}}


def _quoted(title: str) -> str:
    return f"\u201c{title}\u201d" if " " in title else title


def _declaring(under: Keys, line: str) -> Iterator[Remedy]:
    for key, node in pairs_of(read_yaml(line, "").root):
        data = data_of(node)
        label = _declared_as(under, key.text, data)
        yield {"label": label, "declare": {"keys": (*under, key.text), "value": data}}


def _declared_as(under: Keys, name: str, data: Data) -> str:
    if under[-1] == "spellings" and isinstance(data, list):
        return f"\u201c{data[0]}\u201d means {name}"
    if under[0] in sections.SETTINGS:
        return f"{captions.key(name, captions.section(under[0]).keys)['label']} is {data}"
    one = "card" if sections.holds_cards(under[0]) else captions.section(under[0]).one
    return f"Add \u201c{name}\u201d as {with_article(one)}"
