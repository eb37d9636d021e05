"""The page's charts, as SVG. Matplotlib draws them, and the browser sets their text."""

from __future__ import annotations

import io
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from rulewright.playtest.report.report import Report
from rulewright.playtest.report.sentences import unit
from rulewright.playtest.results.statistics import FEWEST_GAMES, Estimate

_COLOURS = ("#1f6f8b", "#d9822b")  # the pack, and the one that it is set against
_FURTHER_COLOURS = ("#4c8c4a", "#8e5ea2", "#b5484d", "#6b5b3e")
_INK, _FAINT = "#24292f", "#8c959f"
_HALF_WIDTH, _FULL_WIDTH = 4.6, 9.4  # inches
_MOST_BARS = 30
_MOST_CARDS = 16
_LONGEST_NAME = 36
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "rulewright",  # the same report gives the same bytes
    "text.parse_math": False,  # a $ in a card's name is a $
    "font.size": 9.5,
    "text.color": _INK,
    "axes.edgecolor": _FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


def charts_of(report: Report) -> dict[str, str]:
    """By name. One with nothing to show is left out."""
    results = report.results
    if not results.finished:
        return {}
    with _style():
        if not results.whole_games:
            return _gifts(report)
        charts = {"seats": _seats(report), **_cards(report)}
        lengths = [side.lengths for side in report.sides]
        charts["lengths"] = _histogram(lengths, "decisions in a game", "games", _HALF_WIDTH)
        if results.scored:
            scores = [side.scores for side in report.sides]
            charts["scores"] = _histogram(scores, "final score", "players", _FULL_WIDTH)
        return charts


def tuning_chart(
    curves: Sequence[tuple[str, Sequence[Estimate], bool]],
    numbers: Sequence[str],
    across: str,
    in_percent: bool,
) -> str:
    """Each curve has a name, a point for each number, and whether it only checks the one before."""
    with _style():
        axes, colour = _axes(_FULL_WIDTH, 3.0), -1
        for name, points, is_a_check in curves:
            colour += not is_a_check
            axes.errorbar(
                [at + 0.03 * colour for at in range(len(numbers))],
                [point.value for point in points],
                yerr=None if is_a_check else _whiskers(points),
                fmt=":" if is_a_check else "o-",
                color=(*_COLOURS, *_FURTHER_COLOURS)[colour % 6],
                label=_short(name),
            )
        axes.axhline(0, color=_FAINT, linestyle="--", linewidth=1)
        axes.set_xticks(range(len(numbers)), numbers)
        axes.set_xlabel(across)
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
        if in_percent:
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        return _svg(axes)


@contextmanager
def _style() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser will have it
        yield


def _seats(report: Report) -> str:
    axes = _axes(_HALF_WIDTH, 2.8)
    width = 0.7 / len(report.sides)
    for index, side in enumerate(report.sides):
        shift = width * (index - (len(report.sides) - 1) / 2)
        wins = [seat.wins for seat in side.seats]
        axes.bar(
            [seat.number + shift for seat in side.seats],
            [one.rate.value for one in wins],
            width,
            yerr=_whiskers([one.rate for one in wins]),
            color=_COLOURS[index],
            error_kw={"ecolor": _INK, "capsize": 3, "elinewidth": 1},
        )
    seats = report.results.seats
    axes.axhline(seats[0].wins.fair, color=_FAINT, linestyle="--", linewidth=1)
    axes.set_xticks([s.number for s in seats], [f"seat {s.number}\n{s.bot}" for s in seats])
    axes.set_ylabel("games won")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _svg(axes)


def _histogram(sides: Sequence[Counter[int]], across: str, up: str, width: float) -> str:
    axes = _axes(width, 2.8)
    values = [value for side in sides for value in side]
    step = (max(values) - min(values)) // _MOST_BARS + 1
    edges = [edge - 0.5 for edge in range(min(values), max(values) + step + 1, step)]
    for index, side in enumerate(sides):
        axes.hist(
            sorted(side),
            edges,
            weights=[side[value] / side.total() for value in sorted(side)],
            histtype="step" if index else "bar",
            color=_COLOURS[index],
            edgecolor=_COLOURS[index] if index else "white",
            linewidth=2 if index else 0.5,
        )
    axes.set(xlabel=across, ylabel=up)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    return _svg(axes)


def _cards(report: Report) -> dict[str, str]:
    results, changed = report.results, {one.change.id for one in report.changed}
    weighed = [(card, card.worth) for card in results.cards if card.worth]
    weighed = [(card, worth) for card, worth in weighed if worth.pairs >= FEWEST_GAMES]
    weighed.sort(key=lambda one: (one[0].id not in changed, not one[1].standing, -one[1].surprise))
    shown = sorted(weighed[:_MOST_CARDS], key=lambda one: one[1].value.value)
    if not shown:
        return {}
    axes = _rows([card.name for card, _ in shown])
    axes.axvline(0, color=_FAINT, linewidth=0.5)
    for row, (_, worth) in enumerate(shown):
        colour = _COLOURS[0] if worth.standing else _FAINT
        axes.errorbar(worth.value.value, row, xerr=_whiskers([worth.value]), fmt="o", color=colour)
        if worth.typical is not None:
            axes.plot(worth.typical, row, marker="|", markersize=14, color=_INK)
    axes.set_xlabel(f"what one use is worth, {unit(results)}")
    if not results.yardstick.in_score:
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return {"cards": _svg(axes)}


def _gifts(report: Report) -> dict[str, str]:
    """For single cards: the figure that they change most."""
    effects = [(card.name, effect) for card in report.results.cards for effect in card.effects]
    sizes: Counter[str] = Counter()
    for _, effect in effects:
        sizes.update({*effect.to_user, *effect.to_each_other})
    if not sizes:
        return {}
    figure = max(sorted(sizes), key=sizes.__getitem__)
    gifts = [
        (e.to_user.get(figure, 0), e.to_each_other.get(figure, 0), name) for name, e in effects
    ]
    shown = sorted(sorted(gifts, key=lambda gift: -abs(gift[0]) - abs(gift[1]))[:_MOST_CARDS])
    axes = _rows([name for _, _, name in shown])
    rows = range(len(shown))
    users, others = [gift[0] for gift in shown], [gift[1] for gift in shown]
    axes.barh([row + 0.2 for row in rows], users, 0.4, color=_COLOURS[0], label="its user")
    axes.barh([row - 0.2 for row in rows], others, 0.4, color=_FAINT, label="each other player")
    axes.axvline(0, color=_INK, linewidth=1)
    axes.set_xlabel(f"change in {_short(figure)}")
    axes.legend(loc="lower right")
    return {"gifts": _svg(axes)}


def _whiskers(rates: Sequence[Estimate]) -> list[list[float]]:
    return [[rate.value - rate.low for rate in rates], [rate.high - rate.value for rate in rates]]


def _rows(names: Sequence[str]) -> Axes:
    axes = _axes(_FULL_WIDTH, 0.9 + 0.27 * len(names))
    axes.set_yticks(range(len(names)), [_short(name) for name in names])
    axes.set_ylim(-0.7, len(names) - 0.3)
    return axes


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3] + "..."


def _axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def _svg(axes: Axes) -> str:
    file = io.StringIO()
    figure = axes.get_figure(root=True)
    assert figure
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(file, format="svg", transparent=True, metadata=no_metadata)
    return "<svg" + file.getvalue().partition("<svg")[2]
