"""How a message is written: `Pay {n} {icon_coin}coins for every {n2} [good|goods].`

`{n}` chooses among a message's plural forms. gettext has them for one number only, so the forms of
a word that follows any other are in square brackets. A doubled bracket is the bracket itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulewright.backends.wording import Run

MAIN_NUMBER = "n"
ICON = "icon_"  # before a word, which it only illustrates
ALONE = "sign_"  # an icon in place of a word, and so a part of the meaning
SIGN = "\ufffc"  # its text, until a sentence is put together again

_MARKUP = re.compile(
    r"(?P<literal>\{\{|\}\}|\[\[)"
    r"|\{(?P<name>[^{}]*)\}"
    r"|\[(?P<forms>[^\[\]{}|]*(?:\|[^\[\]{}|]*)+)\]"
    r"|(?P<stray>[{}])"
)
_PICTURED = "\ufdd0"  # round the name of an icon, until the word after it is known
_ICON_AND_WORD = re.compile(rf"{_PICTURED}([^{_PICTURED}]*){_PICTURED} ?({SIGN}|[\w\xad-]*)")


@dataclass(frozen=True)
class Number:
    text: str  # `3`, `12/8/4` or a range

    @property
    def count(self) -> int:
        """What a noun after it agrees with."""
        return max(int(part) for part in re.split(r"\D", self.text))


def escaped(text: str, in_sentence: str) -> str:
    text = text.replace("{", "{{").replace("}", "}}")
    return text.replace("[", "[[") if "|" in in_sentence or "[[" in in_sentence else text


def key_of(msgid: str) -> str:
    """What is looked up: neither a new icon nor a better English plural changes a meaning."""

    def plainer(found: re.Match[str]) -> str:
        if found["forms"]:
            return found["forms"].partition("|")[0]
        return "" if (found["name"] or "").startswith(ICON) else found[0]

    return _MARKUP.sub(plainer, msgid)


def placeholders(pattern: str) -> set[str]:
    """With their braces. A brace without its partner counts as one."""
    found = _MARKUP.finditer(pattern)
    return {each[0] for each in found if each["name"] is not None or each["stray"]}


def word_forms(pattern: str) -> list[list[str]]:
    return [each["forms"].split("|") for each in _MARKUP.finditer(pattern) if each["forms"]]


def filled(
    pattern: str,
    values: Mapping[str, Number | str],
    icons: Mapping[str, str],
    form_for: Callable[[int], int],
) -> tuple[Run, ...]:
    """An icon goes with the word after it. Forms go by the nearest number before them."""
    numbers = {name: value for name, value in values.items() if isinstance(value, Number)}
    latest = numbers.get(MAIN_NUMBER, Number("1"))

    def fill(found: re.Match[str]) -> str:
        nonlocal latest
        if found["forms"]:
            forms = found["forms"].split("|")
            return forms[min(form_for(latest.count), len(forms) - 1)]
        if (name := found["name"]) is None:
            return found[0][0]
        if name.startswith(ALONE):
            return f"{_PICTURED}{icons[name]}{_PICTURED}{SIGN}"
        if name.startswith(ICON):
            return f"{_PICTURED}{icons[name]}{_PICTURED}" if name in icons else ""
        latest = numbers.get(name, latest)
        return value.text if isinstance(value := values[name], Number) else value

    parts = [*_ICON_AND_WORD.split(_MARKUP.sub(fill, pattern.replace(_PICTURED, ""))), "", ""]
    runs = []
    for before, icon, word in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        runs += [Run(before), Run(word, icon)]
    return tuple(run for run in runs if run.text or run.icon)
