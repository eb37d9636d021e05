"""Findings about a change: whether it was played, and what it did."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.english import series
from rulewright.playtest.report import balance, sentences
from rulewright.playtest.report.number_words import (
    change,
    change_range,
    counted,
    level,
    number,
    percent,
    some,
)
from rulewright.playtest.report.report import Changed, Report
from rulewright.playtest.report.sentences import Finding, joined
from rulewright.playtest.results.comparison import Difference
from rulewright.playtest.results.measures import CAUSED, GIFTS, What
from rulewright.playtest.results.outcomes import CardResult
from rulewright.playtest.results.statistics import FEWEST_GAMES

_MOST_NAMED = 3
_HARDLY = 0.1  # of games


def unplayed(report: Report, came_up: bool) -> Iterator[Finding]:
    """The changes that were in no game, or those that came up and were hardly used."""
    least = _HARDLY if report.results.whole_games else 0
    missed = [one for one in report.changed if not one.change.through and one.used <= least]
    missed = sorted((one for one in missed if bool(one.came_up) == came_up), key=lambda o: o.used)
    for one in missed[:_MOST_NAMED]:
        yield _unplayed(one, report)
    if rest := [one.change.name for one in missed[_MOST_NAMED:]]:
        yield Finding(f"These changes were hardly played either: {some(rest)}.")


def _unplayed(one: Changed, report: Report) -> Finding:
    name, presence, results = one.change.name, one.change.presence, report.results
    nothing = "so this playtest says nothing about it"
    if one.came_up and not one.used:
        return Finding(
            f"{name} was never used, {nothing}.",
            f"It came up in {percent(one.came_up)} of games.",
            "Check that a player can meet its conditions.",
        )
    if one.used:
        return Finding(
            f"{name} was used in only {percent(one.used)} of games, so little is known of it.",
            advice="Play more games.",
        )
    if presence.module and presence.module not in results.modules and not one.card:
        why, advice = f"Its module, {presence.module}, was off.", "Playtest with that module on."
    elif clash := [module for module in presence.without if module in results.modules]:
        why, advice = f"The module {clash[0]} replaces it.", "Playtest with that module off."
    elif not one.change.is_with(len(results.seats)):
        why, advice = f"It is not in a game of {counted(len(results.seats), 'player')}.", ""
    elif results.left_off:
        why = f"It may need a module that was off: {series(results.left_off, 'or')}."
        advice = "Playtest with the usual modules."
    else:
        why, advice = "", "Check that some rule brings it into play."
    return Finding(f"{name} was in no game, {nothing}.", why, advice)


def urged(report: Report) -> Iterator[Finding]:
    """The games were not left to themselves, which a reader must know."""
    results = report.results
    helped = [one for one in report.changed if one.was_dealt_in or one.was_pressed]
    for card in results.cards:
        if results.whole_games and card.id in report.plan.force:
            yield Finding(
                f"{card.name} was forced, and came up in {percent(card.came_up)} of games."
                if card.came_up
                else f"{card.name} could not be forced: it came up in no game."
            )
    in_turn = " in turn" if len(helped) > 1 else ""
    if names := [one.change.name for one in helped if one.was_dealt_in]:
        yield Finding(f"Forced into the games{in_turn}, as it often stays out: {some(names)}.")
    if names := [one.change.name for one in helped if one.was_pressed]:
        yield Finding(f"Seldom used, so one player was made to try it{in_turn}: {some(names)}.")


def effects(report: Report) -> list[Finding]:
    """What the change did, or else that no difference is clear."""
    ours, theirs = report.labels
    if min(side.finished for side in report.sides) < FEWEST_GAMES:
        text = f"There is no clear difference: it takes at least {FEWEST_GAMES} games to tell."
        return [Finding(text)]
    cards = [one for one in report.changed if one.card and one.change.how != "removed"]
    about_cards = {one.change.id: _of_card(one, report) for one in cards}
    weighty = [*filter(None, about_cards.values()), *_of_seats(report)]
    weighty.sort(key=lambda finding: -finding.size)
    told = {id for id, finding in about_cards.items() if finding}
    rest = [one for one in report.differences if one.clear and one.measure.card not in told]
    rest = [one for one in rest if one.measure.what not in (What.SEAT_WINS, What.SEAT_SCORE)]
    rest.sort(key=lambda one: (not one.is_main, -_sureness(one)))
    found = [*weighty[: 2 * _MOST_NAMED], *(_plainly(one, report) for one in rest[:_MOST_NAMED])]
    quiet = [one for one in cards if one.change.id not in told and not one.change.through]
    bounds = [_bound(one.card, report) for one in quiet[:_MOST_NAMED] if one.card]
    if found:
        if found[0] not in about_cards.values():
            found[0] = replace(found[0], evidence=joined(found[0].evidence, _causes(report)))
        return [*found, *map(Finding, filter(None, bounds))]
    if any(one.clear for one in report.differences):
        seats = sorted((d for d in report.differences if d.clear), key=_sureness, reverse=True)
        return [*(_plainly(one, report) for one in seats), *map(Finding, filter(None, bounds))]
    widest = max(
        max(-one.change.low, one.change.high)
        for one in report.differences
        if one.measure.what is What.SEAT_WINS
    )
    evidence = joined(
        f"None of {counted(len(report.differences), 'comparison')} is beyond luck.",
        f"A seat's wins could still differ by up to {min(widest, 1) * 100:.0f} games in 100.",
        *bounds,
    )
    headline = f"There is no clear difference between {ours} and {theirs}."
    return [Finding(headline, evidence, "Four times the games would show one half as large.")]


def _causes(report: Report) -> str:
    changes = (one.change for one in report.changed if not one.change.through)
    names = [one.name if one.is_card else f"{one.name} ({one.kind})" for one in changes]
    return f"The rules differ in {some(names)}." if names else ""


def _of_card(one: Changed, report: Report) -> Finding | None:
    card, results = one.card, report.results
    assert card
    if one.change.how == "added":
        is_notable = balance.is_notable(card, results, is_changed=True)
        return balance.card_finding(card, report) if is_notable else None
    clear = [d for d in report.differences if d.clear and d.measure.card == card.id]
    gifts = sorted((d for d in clear if d.measure.what in GIFTS), key=_sureness, reverse=True)
    gave = series([_gift(gift) for gift in gifts[:_MOST_NAMED]])
    gave = gave and f"One play gives {gave}."
    caused = next((d for d in clear if d.measure.what in CAUSED), None)
    than = f"than in {report.labels[1]}"
    if caused is None:
        if not gifts:
            return None
        way = "more" if gifts[0].change.value > 0 else "fewer"
        whom = {What.GAVE_USER: "its user", What.GAVE_EACH: "each player"}
        headline = (
            f"{card.name} leaves {whom.get(gifts[0].measure.what, 'the others')} with {way} "
            f"{gifts[0].measure.thing} {than}."
        )
        return Finding(headline, joined(gave, _bound(card, report, named=False)))
    sign = results.yardstick.sign
    is_better = caused.change.value * sign > 0
    headline, advice = f"{card.name} is {sentences.compared(card, is_better)} {than}", ""
    if not report.judges_balance:
        headline = f"In this play, {card.name} gave {'more' if is_better else 'less'} {than}"
    elif card.worth and card.worth.standing == (1 if is_better else -1):
        headline += f", and now {'is' if card.is_event else 'looks'} {sentences.standing_of(card)}"
        advice = sentences.remedy(card)
    elif card.worth and card.worth.excess and not card.worth.standing:
        advice = f"These games do not show it to stand out among {results.plurals[card.kind]}."
    before = f"{sentences.amount(caused.theirs * sign, results)} in {report.labels[1]}"
    size = caused.change.at_least / results.yardstick.deviation
    evidence = joined(sentences.worth_of(card, results, before), gave)
    return Finding(f"{headline}.", evidence, advice, size)


def _bound(card: CardResult, report: Report, named: bool = True) -> str:
    """How large a change in a card's worth could have gone unseen."""
    results = report.results
    for one in report.differences:
        if one.measure.card == card.id and one.measure.what in CAUSED:
            if one.change.at_least:
                return f"More games would show whether that changes what {card.name} is worth."
            span = sentences.amount_range(one.change.times(results.yardstick.sign), results)
            return (
                f"What {card.name if named else 'it'} is worth has not clearly changed: the "
                f"change lies from {span} {sentences.unit(results)}."
            )
    if not named:
        return sentences.worth_of(card, results)
    return str(balance.ordinary(card, results) or "")


def _gift(one: Difference) -> str:
    whom = {What.GAVE_OTHERS: " for each other player", What.GAVE_EACH: " for each player"}
    ours, theirs = (number(value, signed=True) for value in (one.ours, one.theirs))
    return f"{one.measure.thing} {ours}{whom.get(one.measure.what, '')} (was {theirs})"


def _of_seats(report: Report) -> Iterator[Finding]:
    """The seat whose wins changed most. The others' mostly follow from that."""
    seats = [one for one in report.differences if one.measure.what is What.SEAT_WINS and one.clear]
    if not seats:
        return
    one = max(seats, key=lambda one: sentences.distance(one.change.value))
    seat, way = one.measure.seat, "more" if one.change.value > 0 else "less"
    claim = f"{seat} wins {way} often than in {report.labels[1]}."
    evidence, results = _figures(one), report.results
    deviation = (results.seats[0].wins.fair * (1 - results.seats[0].wins.fair)) ** 0.5 or 1
    size = one.change.at_least / deviation
    if not (report.judges_balance and one.again):
        yield Finding(f"In this play, seat {claim}", evidence, size=size)
        return
    if report.skill and report.skill.has_choices:
        again = number(round(100 * one.again.value), signed=True)
        evidence += f" With a differently trained bot the change was {again} points."
    fair = results.seats[0].wins.fair
    advice = f"That is nearer to its fair share of {percent(fair)}."
    if abs(one.ours - fair) > abs(one.theirs - fair):
        start = "poorer" if one.ours > fair else "better"
        advice = f"Its fair share is {percent(fair)}: give it a {start} start."
    yield Finding(f"Seat {claim}", evidence, advice, size)


def _plainly(one: Difference, report: Report) -> Finding:
    way = "higher" if one.change.value > 0 else "lower"
    return Finding(f"{one.title}: {way} than in {report.labels[1]}.", _figures(one))


def _figures(one: Difference) -> str:
    return (
        f"It is {level(one, one.ours)} against {level(one, one.theirs)} "
        f"({change(one)}; 95% interval {change_range(one)})."
    )


def _sureness(one: Difference) -> float:
    """The size of a change against the width of its interval."""
    return abs(one.change.value) / (one.change.high - one.change.low)
