"""A run of like cards, or of like rows of a table, as one."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from rulewright.backends.print.content import Item, Runs
from rulewright.backends.wording.text import Text

Thing = TypeVar("Thing")

_NUMBER = re.compile(r"(.*?)(\d{1,9})(\D*)")
_FEWEST_IN_A_RUN = 3  # of those that differ in their name or number
_MOST_IN_A_CELL = 45  # characters
_OWN = "\ufdd0"  # stands for a thing's own name or number, while things are compared


def number_in(name: str) -> str:
    found = _NUMBER.fullmatch(name)
    return found[2] if found else ""


def together(names: Iterable[str]) -> str:
    """`Red 1-9, Blue 1-3, 7, Joker`."""

    def around(name: str) -> tuple[str, str] | str:
        found = _NUMBER.fullmatch(name)
        return (found[1], found[3]) if found and not found[1][-2:-1].isdigit() else name

    said = []
    for stem, alike in groupby(dict.fromkeys(names), around):
        numbers = [number_in(name) for name in alike]
        said.append(stem if isinstance(stem, str) else stem[0] + ranges(numbers) + stem[1])
    return ", ".join(said)


def ranges(numbers: Sequence[str]) -> str:
    runs = groupby(enumerate(numbers), lambda pair: int(pair[1]) - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{s[0]}\u2013{s[-1]}" if len(s) > 2 else ", ".join(s) for s in spans)


def in_runs(
    things: Sequence[Thing], *likenesses: tuple[int, Callable[[Thing], Hashable]]
) -> list[tuple[int, list[Thing]]]:
    """Groups in the order of their first members, each with the number of what makes it alike.

    A likeness is the fewest that make a group, and what they share: None for one that is like no
    other. Each is tried on what those before it have left.
    """
    groups: dict[int, tuple[int, list[int]]] = {}
    left = list(range(len(things)))
    for which, (fewest, shared) in enumerate(likenesses):
        alike: dict[Hashable, list[int]] = {}
        for position in left:
            alike.setdefault(shared(things[position]), []).append(position)
        found = [some for key, some in alike.items() if key is not None and len(some) >= fewest]
        groups |= {some[0]: (which, some) for some in found}
        left = sorted(set(left).difference(*found))
    groups |= {position: (0, [position]) for position in left}
    return [(which, [things[p] for p in some]) for _, (which, some) in sorted(groups.items())]


def with_other(runs: Runs, own: str, other: str = _OWN) -> Runs:
    whole = re.compile(rf"(?<![\w/.-]){re.escape(own)}(?![\w/]|\.\d)")
    return tuple(replace(run, text=whole.sub(lambda _: other, run.text)) for run in runs)


def as_one_row(cards: Sequence[Item], places: Mapping[str, str]) -> list[Item]:
    """`places` has the sort of each row of a table, by name: a card may be named for one."""

    def shared(card: Item, own: str = "") -> Hashable:
        if any(passage.write_in for passage in card.passages) or "___" in card.prose():
            return None
        card = _reworded(card, own, _OWN) if own else card
        return card.grid, card.facts, card.passages, card.tags, card.marks, card.notes, card.signs

    def but_its_number(card: Item) -> Hashable:
        return shared(card, number) if (number := number_in(card.title)) else None

    def but_its_name(card: Item) -> Hashable:
        return shared(card, card.title) if card.title in places else None

    rows = []
    likenesses = (2, shared), (_FEWEST_IN_A_RUN, but_its_number), (_FEWEST_IN_A_RUN, but_its_name)
    for likeness, run in in_runs(cards, *likenesses):
        row, names = run[0], tuple(card.title for card in run)
        if likeness == 1:
            row = _reworded(row, number_in(row.title), "X")
            row = replace(row, tags=" \u00b7 ".join(filter(None, [row.tags, "X is its number"])))
        elif likeness == 2:
            sorts = {places[name] for name in names}
            row = _reworded(
                row, row.title, f"the {sorts.pop() if len(sorts) == 1 else 'place'} named"
            )
        if len(run) > 1:
            title, icons = together(names), {card.icon for card in run}
            row = replace(
                row,
                title=title,
                names=names,
                icon=row.icon if len(icons) == 1 else None,
                tags=re.sub(r"\d+ copies", r"\g<0> of each", row.tags),
                row=row.row and len(title) <= _MOST_IN_A_CELL,
            )
        rows.append(row)
    return rows


def _reworded(card: Item, own: str, other: str) -> Item:
    def text(lines: Text) -> Text:
        return tuple(replace(line, runs=with_other(line.runs, own, other)) for line in lines)

    passages = tuple(replace(passage, text=text(passage.text)) for passage in card.passages)
    return replace(card, facts=text(card.facts), passages=passages)
