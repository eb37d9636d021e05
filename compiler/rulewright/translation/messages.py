"""An English sentence or label as a message, with its numbers and icons taken out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulewright.backends.wording import Run
from rulewright.english import slug
from rulewright.translation import patterns
from rulewright.translation.counting import Counted, Nouns
from rulewright.translation.patterns import ALONE, ICON, MAIN_NUMBER, SIGN, Number

MODULES = "modules"

# `1st`, `d6`, `1.5` and `1,000` stay in the message, since languages write them differently.
_NUMBER = re.compile(
    r"(?<!\w)(?<![0-9][.,])(?>[0-9]{1,13}(?:[/\u2013][0-9]{1,13})*)(?!\w|[.,][0-9])"
)


@dataclass(frozen=True)
class Message:
    id: str
    plural: str  # empty unless a number counts something
    english: str  # as it would be printed
    values: Mapping[str, Number | str]
    icons: Mapping[str, str]  # by placeholder

    @property
    def key(self) -> str:
        return patterns.key_of(self.id)


class _Edit(NamedTuple):
    start: int
    end: int
    singular: str
    plural: str


def message_of(
    runs: Sequence[Run], nouns: Nouns, is_drawn: Callable[[str], bool], modules: tuple[str, str]
) -> Message:
    """`modules` is a list of their names that ends the text, and its translation; or both empty."""
    english = "".join(run.text for run in runs).replace("\xa0", " ")
    text = english.removesuffix(modules[0])
    values: dict[str, Number | str] = {MODULES: modules[1]} if modules[0] else {}
    numbers = [(n, nouns.after(text, n, Number(n[0]).count)) for n in _NUMBER.finditer(text)]
    numbers.sort(key=lambda pair: pair[1] is None)  # the first that counts something is the main
    edits = []
    for position, (number, noun) in enumerate(numbers, start=1):
        name = MAIN_NUMBER + str(position) * (position > 1)
        values[name] = Number(number[0])
        edits += [_Edit(*number.span(), f"{{{name}}}", f"{{{name}}}")]
        edits += [_agreeing(noun, is_main=position == 1)] if noun else []
    icons = {}
    for start, icon in _icons(runs):
        is_alone = text[start : start + 1] == SIGN
        icons[name := (ALONE if is_alone else ICON) + slug(icon).replace("-", "_")] = icon
        if is_alone or is_drawn(icon):
            edits += [_Edit(start, start + is_alone, f"{{{name}}}", f"{{{name}}}")]
    singular, plural = (one + f"{{{MODULES}}}" * bool(modules[0]) for one in _edited(text, edits))
    is_counted = any(noun for _, noun in numbers)
    return Message(singular, plural * is_counted, english, values, icons)


def _agreeing(noun: Counted, is_main: bool) -> _Edit:
    if is_main or noun.singular == noun.plural:
        return _Edit(*noun)
    both = f"[{noun.singular}|{noun.plural}]"
    return _Edit(noun.start, noun.end, both, both)


def _icons(runs: Sequence[Run]) -> Iterator[tuple[int, str]]:
    start = 0
    for run in runs:
        if run.icon:
            yield start, run.icon
        start += len(run.text)


def _edited(text: str, edits: list[_Edit]) -> tuple[str, str]:
    singular, plural, done = [], [], 0
    for edit in [*sorted(edits), _Edit(len(text), len(text), "", "")]:
        kept = patterns.escaped(text[done : edit.start], text)
        singular += [kept, edit.singular]
        plural += [kept, edit.plural]
        done = max(done, edit.end)
    return "".join(singular), "".join(plural)
