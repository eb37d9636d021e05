"""A report in plain sentences: how good the bots are, the verdict, and the lesser findings."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.english import series
from rulewright.playtest.bots import LEARNER, RANDOM
from rulewright.playtest.report import balance, changed
from rulewright.playtest.report.number_words import (
    counted,
    gifts,
    number,
    percent,
    percent_range,
    some,
)
from rulewright.playtest.report.report import Report
from rulewright.playtest.report.sentences import Finding
from rulewright.playtest.results.outcomes import Results


def findings(report: Report) -> list[Finding]:
    """The most important first. That one is the verdict."""
    found, results = list(_trouble(report)), report.results
    if not results.finished:
        return [*found, Finding("No game came to its end, so there is nothing to measure.")]
    main = list(balance.contest(report))
    if report.against:
        main += [*changed.effects(report), *balance.unfair_seat(report)]
    elif results.whole_games:
        main += balance.imbalances(report) or _no_imbalance(report)
        main += balance.usual_changes(report)
    # Among several changes, one that is clearly too strong matters more than one seldom used.
    leads = int(len(report.changed) > 1 and any(one.size for one in main[:1]))
    found += changed.unplayed(report, came_up=False)
    found += [*main[:leads], *changed.unplayed(report, came_up=True), *main[leads:]]
    if results.whole_games:
        found += [*changed.urged(report), *balance.even_seats(report), _shape(report)]
    else:
        found += _single_cards(results)
    return [*found, *_unused(results)]


def bots_line(report: Report) -> str:
    """How far the bots can be trusted."""
    skill, bots = report.skill, list(dict.fromkeys(report.plan.bots))
    no_claim = "so nothing is claimed about balance"
    if not report.results.whole_games:
        return f"With no whole game the bots' skill cannot be measured, {no_claim}."
    if skill is None:
        return f"The bots' skill was not measured, {no_claim}."
    if not skill.has_choices:
        return "Nobody has a choice to make, so bots and people alike are no better than chance."
    if skill.bot == RANDOM:
        return f"The bots play at random, and are no better than chance, {no_claim}."
    who = "The learner" if skill.bot == LEARNER else f"The strategy {skill.bot}"
    among = "among random bots" if len(report.plan.bots) > 2 else "against a random bot"
    record = (
        f"{among * (len(report.plan.bots) > 1) or 'alone'} it won {percent(skill.wins.value)} of "
        f"{counted(skill.games, 'game')} ({percent_range(skill.wins)}), where chance wins "
        f"{percent(skill.fair)}"
    )
    if not skill.beats_chance:
        return f"{who} is no better than chance, {no_claim}: {record}."
    if report.results.scored:
        record += f", and scored {number(skill.score)} to chance's {number(skill.random_score)}"
    seats = f" The seats were {series(report.plan.bots)}." if len(bots) > 1 else ""
    return f"{who} plays better than chance: {record}. People may play better still.{seats}"


def setting(report: Report) -> str:
    """What was played, in one line."""
    results = report.results
    games = counted(results.games, "game" if results.whole_games else "table")
    parts = [f"{games} each" if report.against else games, counted(len(results.seats), "player")]
    if results.whole_games and results.modules:
        parts.append(f"with {series(results.modules)}")
    return ", ".join([*parts, f"seed {report.plan.seed}"])


def caveats(report: Report) -> list[str]:
    """Which invented or missing rules the result rests on."""
    notes = []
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
    if printed := report.results.only_printed:
        notes.append(f"These have a text but no rule, and did nothing: {some(printed)}.")
    return notes


def _trouble(report: Report) -> Iterator[Finding]:
    if report.stopped:
        played = f"{report.results.games:,} of {counted(report.plan.games, 'game')}"
        yield Finding(f"The playtest stopped after {played}, because {report.stopped}.")
    for label, side in zip(report.labels, report.sides, strict=True):
        if side.failures:
            yield Finding(
                f"{side.failures:,} of {counted(side.games, 'game')} of {label} failed.",
                "They are left out of the figures.",
            )


def _no_imbalance(report: Report) -> list[Finding]:
    if report.judges_balance:
        return [] if balance.is_in_doubt(report) else [balance.nothing_stands_out(report.results)]
    if report.contest:
        return []
    is_random = set(report.plan.bots) == {RANDOM}
    return [
        Finding(
            "These games cannot say what to change.",
            "They show only that the rules run, and what random play comes to.",
            "For balance, let the learner play." if is_random else "",
        )
    ]


def _single_cards(results: Results) -> Iterator[Finding]:
    yield Finding(
        f"{results.pack} has no whole game, so each card was tried by itself.",
        "Seat 1 played it on varied tables, each scored with the card and without it.",
    )
    if idle := [card.name for card in results.cards if card.effects and not gifts(card)]:
        yield Finding(f"Changed no figure when played alone: {some(idle)}.")


def _shape(report: Report) -> Finding:
    results = report.results
    length, scores = results.length_spread, results.score_spread
    assert length
    about = f" in {results.pack}" if report.against else ""
    text = f"A game{about} takes {counted(length.median, 'decision')}"
    if length.low < length.high:
        text += f", nine in ten from {length.low:,} to {length.high:,}"
    if not scores:
        return Finding(f"{text}.")
    return Finding(
        f"{text}.",
        f"Scores average {number(scores.mean)}, nine in ten from {scores.low:,} to "
        f"{scores.high:,}, with {number(results.score_gap)} between highest and lowest.",
    )


def _unused(results: Results) -> Iterator[Finding]:
    if names := [card.name for card in results.never_reached]:
        yield Finding(f"Never reached: {some(names)}.")
    if names := [card.name for card in results.cards if card.unused]:
        yield Finding(f"Came up, but was never used: {some(names)}.")
    if options := [f'"{one.option}" ({one.question})' for one in results.never_taken]:
        yield Finding(f"Options never taken: {some(options, 2)}.")
