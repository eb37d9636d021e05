"""In prose, a choice that finds nothing skips only the sentences that depend on it."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable
from rulewright.model.walk import find, with_blocks


def of_choices(block: m.Block, choices: Collection[Variable]) -> m.Block:
    if not choices:
        return block
    block = tuple(with_blocks(one, lambda inner: of_choices(inner, choices)) for one in block)
    for start, one in reversed(list(enumerate(block))):
        if isinstance(one, m.Choose) and one.pick.variable in choices and _may_find_none(one):
            end = _end_of_reach(block, start)
            if start + 1 < end < len(block):
                block = (*block[:start], m.Group(one.span, block[start:end]), *block[end:])
    return block


def _may_find_none(choice: m.Choose) -> bool:
    source = choice.pick.source
    if isinstance(source, e.Filter) and source.style == "other":
        source = source.source
    return not isinstance(source, e.Players)


def _end_of_reach(block: m.Block, start: int) -> int:
    """After the last statement that reads what the choice, or one before that, has named."""
    earlier = set(find(block[:start], Variable))
    named, end = set(find(block[start], Variable)) - earlier, start + 1
    for number in range(start + 1, len(block)):
        if any(
            one.role not in ("you", "this") and one in named
            for one in find(block[number], Variable)
        ):
            named |= set(find(block[end : number + 1], Variable)) - earlier
            end = number + 1
    return end
