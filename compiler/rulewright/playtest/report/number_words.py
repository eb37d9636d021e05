"""Numbers and results in words, the same in the terminal and on the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rulewright.english import series
from rulewright.playtest.results.comparison import Difference
from rulewright.playtest.results.outcomes import CardResult, EffectResult
from rulewright.playtest.results.statistics import FEWEST_GAMES, Estimate

_TOO_SMALL_TO_MENTION = 0.005
_MOSTLY = 0.75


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
    if difference.is_a_habit:
        return "not so with a second bot"
    if not difference.clear:
        return "no clear difference" + " *" * misses_zero(difference)
    return "clearly higher" if difference.change.value > 0 else "clearly lower"


def misses_zero(difference: Difference) -> bool:
    return not difference.change.low <= 0 <= difference.change.high


def footnote(differences: Sequence[Difference]) -> str:
    """For the star on a verdict, if any has one."""
    starred = any(misses_zero(one) and not one.stands_out for one in differences)
    return "* Its interval misses zero, but among so many comparisons some do by luck." * starred


def gifts(card: CardResult, most: int | None = None) -> list[str]:
    """By effect: `coins +3 for its user; coins -1 for each other player`."""
    return [
        text if effect.part == "effect" else f"({effect.part}) {text}"
        for effect in card.effects
        if (text := _gift(effect, card.is_event, most))
    ]


def some(names: Sequence[str], most: int = 6) -> str:
    """`a, b and 12 more`."""
    if len(names) <= most + 1:
        return series(names)
    return series([*names[:most], f"{len(names) - most:,} more"])


def _step(difference: Difference, value: float) -> str:
    return number(round(100 * value, 1) if difference.is_share else value, signed=True)


def _gift(effect: EffectResult, is_event: bool, most: int | None) -> str:
    user, others = _amounts(effect.to_user, most), _amounts(effect.to_each_other, most)
    if is_event and not _favours_its_user(effect):
        each = _amounts(effect.to_each_player, most, effect)
        return each and f"{each} for each player"
    if user and user == others:
        return f"{user} for each player"
    who = "whoever resolves it" if is_event else "its user"
    both = user and f"{user} for {who}", others and f"{others} for each other player"
    return "; ".join(filter(None, both))


def _favours_its_user(effect: EffectResult) -> bool:
    """Whether the player who fares best or worst is mostly the one who resolves it."""
    for thing in {*effect.least, *effect.most}:
        span = effect.most.get(thing, 0) - effect.least.get(thing, 0)
        gap = abs(effect.to_user.get(thing, 0) - effect.to_each_other.get(thing, 0))
        if span and gap > _MOSTLY * span and effect.plays >= FEWEST_GAMES:
            return True
    return False


def _amounts(
    amounts: Mapping[str, float], most: int | None, event: EffectResult | None = None
) -> str:
    """For an event, with the range from the player who gets least to the one who gets most."""
    least, greatest = (event.least, event.most) if event else (amounts, amounts)
    spans = {t: (least.get(t, 0), greatest.get(t, 0)) for t in sorted({*least, *greatest})}
    sizes = {thing: max(map(abs, span)) for thing, span in spans.items()}
    words = []
    for thing in sorted(sizes, key=lambda thing: -sizes[thing])[:most]:
        if sizes[thing] >= _TOO_SMALL_TO_MENTION:
            mean, low, high = (number(n, True) for n in (amounts.get(thing, 0), *spans[thing]))
            words.append(f"{thing} {mean}" + f" (from {low} to {high})" * (low != high))
    return ", ".join(words)
