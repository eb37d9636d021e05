"""The numbers in a pack that can be varied, and the pack with each choice of them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any

from rulewright.compose.document import Part
from rulewright.diagnostics import nearest
from rulewright.english import slug
from rulewright.formats import NEWEST_FORMAT
from rulewright.limits import MOST_TUNING_RUNS
from rulewright.model.expressions import ByPlayers, Constant, Expression
from rulewright.model.pack import Pack
from rulewright.pipeline import compile_variant
from rulewright.playtest.plan import BadPlan
from rulewright.playtest.report.number_words import some

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


@dataclass(frozen=True)
class Dial:
    name: str
    path: tuple[str, ...]  # under a variant's `change`
    now: int | None  # unless it depends on the number of players


def dials_of(pack: Pack) -> Iterator[Dial]:
    def dial(name: str, value: Expression | None, *path: str) -> Iterator[Dial]:
        if isinstance(value, Constant) and type(value.value) is int:
            yield Dial(name, path, value.value)
        elif isinstance(value, ByPlayers):
            yield Dial(name, path, None)

    for name, value in pack.values.items():
        yield from dial(name, value.value, "values", name)
    for name, term in pack.terms.items():
        yield from dial(name, term.formula.value, "terms", name, "is")
    for card in pack.cards:
        own = pack.sorts[card.sort].plural, card.id
        for name, number in (card.named_values or {}).items():
            yield from dial(f"{card.id}.{name}", number, *own, "values", name)
        for name, field in {**card.values, "count": card.count}.items():
            yield from dial(f"{card.id}.{name}", field, *own, name)


def ranges_of(pack: Pack, asked: Sequence[str]) -> dict[Dial, list[int]]:
    """From texts such as `price=2,3,4`. Raises BadPlan."""
    ranges: dict[Dial, list[int]] = {}
    for text in asked:
        name, _, listed = text.partition("=")
        words = listed.replace(",", " ").replace(";", " ").split()
        if not name.strip() or not words:
            raise BadPlan(f'"{text}" is not a name with numbers, such as price=2,3,4.')
        dial = _dial_named(pack, name.strip())
        if dial in ranges:
            raise BadPlan(f"{dial.name} is varied twice. Give all its numbers in one list.")
        if wrong := [word for word in words if not _WHOLE_NUMBER.fullmatch(word)]:
            raise BadPlan(f'"{wrong[0]}" is not a whole number. List them, as in 2,3,4.')
        ranges[dial] = sorted(set(map(int, words)))
    runs = prod(map(len, ranges.values()))
    if runs < 2:
        raise BadPlan("Give at least two numbers to choose between.")
    if runs > MOST_TUNING_RUNS:
        raise BadPlan(f"That is {runs:,} playtests, over the limit of {MOST_TUNING_RUNS}.")
    return ranges


def _dial_named(pack: Pack, name: str) -> Dial:
    dials = {_key(dial.name): dial for dial in dials_of(pack)}
    owner, _, own = name.rpartition(".")
    cards = [card for card in pack.cards if slug(owner or own) in (card.id, slug(card.name))]
    if len(cards) == 1 and owner:
        name = f"{cards[0].id}.{own}"
    if _key(name) in dials:
        return dials[_key(name)]
    problem = f'{pack.id} has no number "{name}".'
    if len(cards) == 1:
        theirs = [dial.name for dial in dials.values() if dial.name.startswith(f"{cards[0].id}.")]
        raise BadPlan(
            f"{problem} {cards[0].name} has {some(theirs) or 'none'}. To vary a number in its "
            'rule, name it there as {amount}, and give the card "values: {amount: 2}".'
        )
    if match := nearest(_key(name), dials):
        raise BadPlan(f'{problem} Did you mean "{dials[match].name}"?')
    names = [dial.name for dial in dials.values()]
    raise BadPlan(f"{problem} It has {some(names) or 'none: name one under values'}.")


def _key(name: str) -> str:
    return ".".join(map(slug, name.split(".")))


def choices_of(ranges: Mapping[Dial, Sequence[int]]) -> list[dict[Dial, int]]:
    return [dict(zip(ranges, numbers, strict=True)) for numbers in product(*ranges.values())]


def pack_with(pack: Pack, top: Part, choice: Mapping[Dial, int]) -> Pack:
    """`top` is what the pack was composed from. Raises BadPlan."""
    change: dict[str, Any] = {}
    for dial, number in choice.items():
        holder = change
        for key in dial.path[:-1]:
            holder = holder.setdefault(key, {})
        holder[dial.path[-1]] = number
    variant = {"format": NEWEST_FORMAT, "variant": "tuned", "extends": top.name, "change": change}
    compilation = compile_variant(json.dumps(variant, ensure_ascii=False), top)
    if compilation.pack is None:
        mistake = next(one for one in compilation.diagnostics if one.severity == "error")
        raise BadPlan(f"With {said(choice)}, {mistake.message}.")
    return replace(compilation.pack, id=pack.id)


def said(choice: Mapping[Dial, int]) -> str:
    return ", ".join(f"{dial.name} = {number}" for dial, number in choice.items())
