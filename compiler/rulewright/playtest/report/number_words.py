"""Numbers and results in words, the same in the terminal and on the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulewright.english import series
from rulewright.playtest.results.comparison import Difference
from rulewright.playtest.results.outcomes import CardResult, EffectResult
from rulewright.playtest.results.statistics import Estimate

_TOO_SMALL_TO_MENTION = 0.005


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def number(value: float, signed: bool = False) -> str:
    """With as many decimals as its size calls for."""
    decimals = 0 if abs(value) >= 1000 else 1 if abs(value) >= 10 else 2
    text = f"{value:{'+' * signed},.{decimals}f}"
    text = text.rstrip("0").rstrip(".") if decimals else text
    return "0" if text in ("+0", "-0") else text


def percent(share: float) -> str:
    nearly_none_or_all = 0 < share < 0.01 or 0.99 < share < 1
    return f"{share:.1%}" if nearly_none_or_all else f"{share:.0%}"


def percent_range(rate: Estimate) -> str:
    return f"{percent(rate.low)} to {percent(rate.high)}"


def level(difference: Difference, value: float) -> str:
    return f"{value:.1%}" if difference.is_share else number(value)


def change(difference: Difference) -> str:
    """A change of share is in percentage points."""
    return _step(difference, difference.change.value) + " points" * difference.is_share


def change_range(difference: Difference) -> str:
    low, high = difference.change.low, difference.change.high
    return f"{_step(difference, low)} to {_step(difference, high)}"


def verdict(difference: Difference) -> str:
    if not difference.clear:
        return "no clear difference" + " *" * misses_zero(difference)
    return "clearly higher" if difference.change.value > 0 else "clearly lower"


def misses_zero(difference: Difference) -> bool:
    return not difference.change.low <= 0 <= difference.change.high


def footnote(differences: Sequence[Difference]) -> str:
    """For the star on a verdict, if any has one."""
    starred = any(misses_zero(one) and not one.clear for one in differences)
    return "* Its interval misses zero, but among so many comparisons some do by luck." * starred


def gifts(card: CardResult) -> list[str]:
    """What a play of each effect gave or cost: `user: coins +3; each other: coins -1`."""
    return [
        text if effect.part == "effect" else f"({effect.part}) {text}"
        for effect in card.effects
        if (text := _gift(effect))
    ]


def some(names: Sequence[str], most: int = 6) -> str:
    """`a, b and 12 more`."""
    if len(names) <= most + 1:
        return series(names)
    return series([*names[:most], f"{len(names) - most:,} more"])


def _step(difference: Difference, value: float) -> str:
    return number(round(100 * value, 1) if difference.is_share else value, signed=True)


def _gift(effect: EffectResult) -> str:
    user, others = _amounts(effect.to_user), _amounts(effect.to_each_other)
    if user and user == others:
        return f"each player: {user}"
    return "; ".join(filter(None, [user and f"user: {user}", others and f"each other: {others}"]))


def _amounts(amounts: Mapping[str, float]) -> str:
    largest_first = sorted(amounts.items(), key=lambda item: -abs(item[1]))
    return ", ".join(
        f"{thing} {number(amount, signed=True)}"
        for thing, amount in largest_first
        if abs(amount) >= _TOO_SMALL_TO_MENTION
    )
