"""A report in plain sentences, the most important first."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.english import series
from rulewright.playtest.bots import LEARNER, RANDOM
from rulewright.playtest.report.number_words import (
    change,
    change_range,
    counted,
    gifts,
    level,
    number,
    percent,
    percent_range,
    some,
)
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.comparison import Difference
from rulewright.playtest.results.outcomes import Results, Wins
from rulewright.playtest.results.statistics import FEWEST_GAMES

_MOST_NAMED = 3


def findings(report: Report) -> list[str]:
    found = list(_trouble(report))
    results = report.results
    if not results.finished:
        return [*found, "No game came to its end, so there is nothing to measure."]
    if report.against:
        found += _differences(report)
    if results.whole_games:
        about = f" in {results.pack}" if report.against else ""
        found += [*_seats(results, about), *_cards(results, about), _shape(results, about)]
    else:
        found.append(
            f"{results.pack} has no whole game, so seat 1 played each card on varied tables, "
            "and each table was scored with the card and without it."
        )
        idle = [card.name for card in results.cards if card.effects and not gifts(card)]
        found += [f"Changed no figure when played alone: {some(idle)}."] if idle else []
    return [*found, *_unused(report)]


def setting(report: Report) -> str:
    """What was played, in one line."""
    results = report.results
    games = counted(results.games, "game" if results.whole_games else "table")
    parts = [f"{games} each" if report.against else games, counted(len(results.seats), "player")]
    if results.whole_games and results.modules:
        parts.append(f"with {series(results.modules)}")
    return ", ".join([*parts, f"seed {report.plan.seed}"])


def caveats(report: Report) -> list[str]:
    """Which bots played, and which invented or missing rules the result rests on."""
    notes = [_bots(report)]
    ours, *theirs = (side.modules for side in report.sides)
    if theirs and theirs != [ours]:
        notes.append(f"{report.labels[1]} was played with {series(theirs[0]) or 'no modules'}.")
    gaps = [gap for side in report.sides for gap in side.rests_on]
    stand_ins, unknown = (
        list(dict.fromkeys(gap.id for gap in gaps if gap.basis == basis))
        for basis in ("stand-in", "unknown")
    )
    if stand_ins:
        notes.append(
            f"The result rests on {counted(len(stand_ins), 'stand-in')}, invented so that the "
            f"game runs: {some(stand_ins)}."
        )
    else:
        notes.append("The result rests on no stand-ins.")
    if unknown:
        notes.append(f"Rules that the pack does not have were left out: {some(unknown)}.")
    return notes


def _bots(report: Report) -> str:
    bots = report.plan.bots
    if set(bots) == {RANDOM}:
        return "Every seat was a random bot. That finds broken rules, but says little of balance."
    who = "Every seat was the learner bot"
    if set(bots) != {LEARNER}:
        who = f"The bots, by seat, were {series(bots)}"
    training = "on both packs alike" if report.against else "by self-play"
    return f"{who}. The learner is trained {training}: it has good habits, but does not plan."


def _trouble(report: Report) -> Iterator[str]:
    if report.stopped:
        yield (
            f"The playtest stopped after {report.results.games:,} of "
            f"{counted(report.plan.games, 'game')}, because {report.stopped}."
        )
    for label, side in zip(report.labels, report.sides, strict=True):
        if side.failures:
            yield (
                f"{side.failures:,} of {counted(side.games, 'game')} of {label} failed. "
                "They are left out of the figures."
            )


def _differences(report: Report) -> Iterator[str]:
    ours, theirs = report.labels
    differences = report.differences
    clear = [one for one in differences if one.clear]
    compared = counted(len(differences), "comparison")
    if min(side.finished for side in report.sides) < FEWEST_GAMES:
        yield f"There is no clear difference: it takes at least {FEWEST_GAMES} games to tell."
        return
    if not clear:
        yield f"There is no clear difference between {ours} and {theirs}, in {compared}."
    elif not any(one.is_main for one in clear):
        yield (
            f"In wins, scores and length there is no clear difference between {ours} and "
            f"{theirs}, but there is in {len(clear):,} of {compared} in all."
        )
    else:
        yield f"{ours} clearly differs from {theirs} in {len(clear):,} of {compared}."
    clear.sort(key=_weight, reverse=True)
    main = [one for one in clear if one.is_main]
    details = [one for one in clear if not one.is_main]
    for one in [*main[:_MOST_NAMED], *details[:_MOST_NAMED]]:
        yield (
            f"{one.title}: {level(one, one.ours)} against {level(one, one.theirs)} "
            f"({change(one)}; 95% interval {change_range(one)})."
        )


def _weight(difference: Difference) -> float:
    """The size of a change against the width of its interval."""
    change = difference.change
    return abs(change.value) / (change.high - change.low)


def _seats(results: Results, about: str) -> Iterator[str]:
    seats = results.seats
    if not any(seat.wins.total for seat in seats):
        yield f"Nobody won any game{about}."
    elif len(seats) == 1:
        yield f"The player won {_rate(seats[0].wins)} of games{about}."
    elif not any(seat.wins.clear for seat in seats):
        rates = series([percent(seat.wins.rate.value) for seat in seats])
        yield f"No seat has a clear advantage{about}: they won {rates} of games."
    mixed = len({seat.bot for seat in seats}) > 1
    for seat in sorted(seats, key=lambda seat: -seat.wins.total):
        if seat.wins.clear:
            edge = "an advantage" if seat.wins.rate.value > seat.wins.fair else "a disadvantage"
            yield (
                f"Seat {seat.number}{f' ({seat.bot})' * mixed} has {edge}{about}: it won "
                f"{_rate(seat.wins)} of games, where a fair share is {percent(seat.wins.fair)}."
            )


def _cards(results: Results, about: str) -> Iterator[str]:
    used = [(card, card.wins) for card in results.cards if card.wins]
    clear = [(card, wins) for card, wins in used if wins.clear]
    clear.sort(key=lambda pair: -abs(pair[1].rate.value - pair[1].fair) * pair[1].tries ** 0.5)
    for card, wins in clear[:_MOST_NAMED]:
        yield (
            f"{card.name} goes with {'winning' if wins.rate.value > wins.fair else 'losing'}"
            f"{about}: those who used or held it won {_rate(wins)} of their games, "
            f"where {percent(wins.fair)} was to be expected."
        )
    if rest := [card.name for card, _ in clear[_MOST_NAMED:]]:
        yield f"Less strongly tied to winning or losing: {some(rest)}."
    if used and not clear:
        yield f"No card clearly goes with winning or losing{about}."


def _shape(results: Results, about: str) -> str:
    length, scores = results.length_spread, results.score_spread
    assert length
    text = f"A game{about} takes {counted(length.median, 'decision')}"
    if length.low < length.high:
        text += f", nine in ten from {length.low:,} to {length.high:,}"
    if not scores:
        return f"{text}."
    return (
        f"{text}. Scores average {number(scores.mean)}, nine in ten from {scores.low:,} to "
        f"{scores.high:,}, with {number(results.score_gap)} between highest and lowest."
    )


def _unused(report: Report) -> Iterator[str]:
    results = report.results
    for card in results.cards:
        if results.whole_games and card.id in report.plan.force:
            yield f"{card.name} was forced, and came up in {percent(card.came_up)} of games."
    if names := [card.name for card in results.never_reached]:
        yield f"Never reached: {some(names)}."
    if names := [card.name for card in results.cards if card.unused]:
        yield f"Came up, but was never used: {some(names)}."
    if options := [f'"{one.option}" ({one.question})' for one in results.never_taken]:
        yield f"Options never taken: {some(options, 2)}."


def _rate(wins: Wins) -> str:
    return f"{percent(wins.rate.value)} ({percent_range(wins.rate)})"
