"""A finding, and the sentences about a card that several kinds of finding share."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.playtest.report.number_words import counted, gifts, number, percent, percent_range
from rulewright.playtest.results.outcomes import CardResult, Results
from rulewright.playtest.results.seats import Wins
from rulewright.playtest.results.statistics import Estimate


@dataclass(frozen=True)
class Finding:
    headline: str
    evidence: str = ""
    advice: str = ""
    size: float = 0.0  # at the least, in standard deviations of a player's result

    def __str__(self) -> str:
        return joined(self.headline, self.evidence, self.advice)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def distance(edge: float) -> float:
    """From a fair share. Of two seats, the one that gains comes first."""
    return abs(edge) + (edge > 0) * 1e-9


def rate(wins: Wins) -> str:
    return f"{percent(wins.rate.value)} ({percent_range(wins.rate)})"


def amount(value: float, results: Results) -> str:
    """By the yardstick, on which more is always better for the player."""
    if results.yardstick.in_score:
        return number(round(value, 1), signed=True)
    return f"{number(round(100 * value), signed=True)}%"


def amount_range(estimate: Estimate, results: Results) -> str:
    return f"{amount(estimate.low, results)} to {amount(estimate.high, results)}"


def unit(results: Results) -> str:
    if not results.yardstick.in_score:
        return "in the chance of winning"
    return "in final score" if results.yardstick.sign > 0 else "off the final score"


def worth_of(card: CardResult, results: Results, other: str = "") -> str:
    """`other` is what it is set against, if that is not the rest of its kind."""
    worth = card.worth
    if worth is None:
        return ""
    who = "each player" if card.is_event else "whoever uses it"
    text = (
        f"It is worth {amount(worth.value.value, results)} {unit(results)} to {who} "
        f"({amount_range(worth.value, results)}, from {counted(worth.pairs, 'pair')} of games, "
        "with it and without it)"
    )
    if other:
        text += f", against {other}"
    if worth.typical is not None:
        text += f"{'. A' if other else ', where a'} typical {card.kind} is worth "
        text += amount(worth.typical, results)
    if results.yardstick.in_score and worth.wins.at_least and not card.is_event:
        verb = "raises" if worth.wins.value > 0 else "lowers"
        text += f". It {verb} their chance of winning by {abs(worth.wins.value) * 100:.0f} in 100"
    return f"{text}."


def gifts_of(card: CardResult) -> str:
    found = gifts(card, most=3)
    return f"One play gives {'; '.join(found)}." if found else ""


def compared(card: CardResult, is_above: bool) -> str:
    return (("harsher", "kinder") if card.is_event else ("weaker", "stronger"))[is_above]


def standing_of(card: CardResult) -> str:
    """Of one that stands out."""
    assert card.worth
    if card.is_event:
        return f"far {compared(card, card.worth.standing > 0)} than a typical {card.kind}"
    return "too strong" if card.worth.standing > 0 else "too weak"


def remedy(card: CardResult) -> str:
    """For one that stands out."""
    assert card.worth
    more = card.worth.standing < 0
    if card.is_event:
        text = f"Unless that is meant, make it {'milder' if more else 'give less'}."
    elif more:
        text = "Make it give more, unless it is easier to get than the others."
    else:
        text = "Make it give less or cost more, unless it is already harder to get than the others."
    if card.values:
        text += f" To find the number, tune {card.id}.{card.values[0]}."
    return text
