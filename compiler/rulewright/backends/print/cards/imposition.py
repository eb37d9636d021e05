"""Where each card goes on each page, and where its back goes so as to land behind it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.backends.print.sizes import PAPERS, Size

_EDGE = 5.0  # home printers cannot reach the paper's edge
_RULER_MARGIN = 10.5  # one pair of margins is at least this wide, for the ruler
_MARK_GAP = 0.8
_MARK_LENGTH = 3.0
_SHORTEST_MARK = 1.0
_BACK_SPILL = 1.5  # a back's colour runs this far past the outer cuts, to hide drift

Stroke = tuple[float, float, float, float]  # from x, y to x, y


@dataclass(frozen=True)
class Press:
    """What the printer needs. Lengths are in millimetres."""

    paper: Size | None = PAPERS["a4"]  # None: one card a page, as print shops want
    bleed: float = 0
    cut: Literal["marks", "lines", "none"] = "marks"
    duplex: Literal["long", "short"] | None = None
    offset: tuple[float, float] = (0, 0)  # moves the backs right and down


@dataclass(frozen=True)
class Spot:
    card: int  # its index among the cards given
    x: float  # of the top left corner of the cut
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Page:
    size: Size
    spots: tuple[Spot, ...]
    backs: bool = False
    bleed: float = 0
    spill: float = 0
    trimmed: bool = False  # the page is one card, and the bleed lies outside it
    cuts: tuple[Stroke, ...] = ()
    ruler: Literal["bottom", "left"] | None = None


@dataclass(frozen=True)
class _Grid:
    paper: Size
    cell: Size
    columns: int
    rows: int
    ruler: Literal["bottom", "left"]

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def corner(self, slot: int) -> tuple[float, float]:
        """The grid is centred, which is what lets a mirrored page line up."""
        row, column = divmod(slot, self.columns)
        return (
            self.paper.width / 2 + (column - self.columns / 2) * self.cell.width,
            self.paper.height / 2 + (row - self.rows / 2) * self.cell.height,
        )


def usable_papers(sizes: Iterable[Size], press: Press) -> list[Size]:
    """The ways round, portrait first, in which the paper holds every one of the sizes."""
    if press.paper is None:
        return []
    wanted = set(sizes)
    return [
        paper
        for paper in (press.paper, press.paper.turned())
        if all(_grid(size, paper, press).capacity for size in wanted)
    ]


def impose(sizes: Sequence[Size], press: Press) -> list[Page]:
    """Pages for cards of these sizes, each page of backs straight after its fronts."""
    pages = []
    for front in _sheets(sizes, press) if press.paper else _singles(sizes, press):
        pages.append(front)
        if press.duplex:
            pages.append(_reverse(front, sizes[front.spots[0].card], press))
    return pages


def _singles(sizes: Sequence[Size], press: Press) -> Iterable[Page]:
    for card, size in enumerate(sizes):
        yield Page(size, (Spot(card, 0, 0),), bleed=press.bleed, trimmed=True)


def _sheets(sizes: Sequence[Size], press: Press) -> Iterable[Page]:
    groups: dict[Size, list[int]] = {}
    for card, size in enumerate(sizes):
        groups.setdefault(size, []).append(card)

    def sheets_needed(paper: Size) -> float:
        return sum(len(groups[size]) / _grid(size, paper, press).capacity for size in groups)

    # A printer flips every sheet of a job about the same edge, so all lie the same way round.
    paper = min(usable_papers(groups, press), key=sheets_needed)
    for size, cards in groups.items():
        grid = _grid(size, paper, press)
        for first in range(0, len(cards), grid.capacity):
            spots = tuple(
                Spot(card, grid.corner(slot)[0] + press.bleed, grid.corner(slot)[1] + press.bleed)
                for slot, card in enumerate(cards[first : first + grid.capacity])
            )
            cuts = _cuts(spots, size, paper, press)
            yield Page(paper, spots, bleed=press.bleed, cuts=cuts, ruler=grid.ruler)


def _grid(card: Size, paper: Size, press: Press) -> _Grid:
    cell = card.grown(press.bleed)
    edge = _EDGE + (_MARK_GAP + _SHORTEST_MARK) * (press.cut == "marks")

    def within(side: float, end: float, ruler: Literal["bottom", "left"]) -> _Grid:
        columns = int((paper.width - 2 * side + 1e-6) // cell.width)
        rows = int((paper.height - 2 * end + 1e-6) // cell.height)
        return _Grid(paper, cell, columns, rows, ruler)

    grids = within(edge, _RULER_MARGIN, "bottom"), within(_RULER_MARGIN, edge, "left")
    return max(grids, key=lambda grid: grid.capacity)


def _cuts(spots: Sequence[Spot], card: Size, paper: Size, press: Press) -> tuple[Stroke, ...]:
    xs = sorted({round(spot.x + far, 4) for spot in spots for far in (0, card.width)})
    ys = sorted({round(spot.y + far, 4) for spot in spots for far in (0, card.height)})

    def stretches(cuts: list[float], length: float) -> list[tuple[float, float]]:
        before, after = cuts[0] - press.bleed - _MARK_GAP, cuts[-1] + press.bleed + _MARK_GAP
        start, end = max(before - _MARK_LENGTH, _EDGE), min(after + _MARK_LENGTH, length - _EDGE)
        return {
            "marks": [(start, before), (after, end)],
            "lines": [(start, end)],
            "none": [],
        }[press.cut]

    down = [(x, start, x, end) for x in xs for start, end in stretches(ys, paper.height)]
    across = [(start, y, end, y) for y in ys for start, end in stretches(xs, paper.width)]
    return (*down, *across)


def _reverse(front: Page, card: Size, press: Press) -> Page:
    portrait = front.size.height >= front.size.width
    like_a_book = portrait == (press.duplex == "long")
    right, down = press.offset

    def behind(spot: Spot) -> Spot:
        if like_a_book:
            return Spot(spot.card, front.size.width - spot.x - card.width + right, spot.y + down)
        return Spot(
            spot.card, spot.x + right, front.size.height - spot.y - card.height + down, True
        )

    spill = 0 if front.trimmed else _BACK_SPILL
    spots = tuple(map(behind, front.spots))
    return replace(front, spots=spots, backs=True, spill=spill, cuts=(), ruler=None)
