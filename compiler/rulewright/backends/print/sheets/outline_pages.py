"""A sheet or a player aid set on pages."""

from __future__ import annotations

from bisect import bisect
from dataclasses import replace
from functools import cache
from math import inf, isfinite

from rulewright.backends.print.assets import colours
from rulewright.backends.print.cards.faces import style_of
from rulewright.backends.print.content import Outline
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sizes import Size
from rulewright.backends.print.typesetting.page_files import PagedFormat, export
from rulewright.backends.print.typesetting.proofing import check_characters, check_fit
from rulewright.backends.print.typesetting.typesetter import Job

SMALLEST_ON_SHEETS = 7  # points

_SHEET_SIZES = (9, 8.8, 8.6)
_BOOKLET = 32  # pages; in a longer sheet, one more is not worth setting it again
_BALANCING_STEP = 8  # mm
_END = "{ let (page, x, y) = locate(<the_end>).position(); (page, x.mm(), y.mm()) }"

# Type sizes with their columns, from the easiest to read to the most compact.
_AID_SETTINGS = (
    (12, 1),
    (12, 2),
    (11, 2),
    (10, 2),
    (9.5, 2),
    (9, 2),
    (8.5, 2),
    (8, 2),
    (8, 3),
    (7.5, 3),
    (7, 3),
)


def sheet_pages(
    printing: Printing, sheet: Outline, paper: Size, format: PagedFormat
) -> list[bytes]:
    """In slightly smaller type, if that saves a last page with little on it."""
    jobs = (_job("sheet.typ", printing, sheet, paper, size=size) for size in _SHEET_SIZES)
    job = next(jobs)
    pages, across, down = job.ask(_END)
    if 1 < pages <= _BOOKLET and across < paper.width / 2 and down < paper.height / 2:
        job = next((tighter for tighter in jobs if tighter.ask(_END)[0] < pages), job)
    return _checked(printing, sheet, job, format)


def aid_pages(printing: Printing, aid: Outline, paper: Size, format: PagedFormat) -> list[bytes]:
    """In the largest type that takes the fewest pages. A single page has even columns."""

    def job(setting: tuple[float, int], unused: float = 0) -> Job:
        size, columns = setting
        return _job("aid.typ", printing, aid, paper, size=size, columns=columns, unused=unused)

    @cache
    def pages(setting: tuple[float, int]) -> float:
        tried = job(setting)
        return inf if tried.reports("unfit") else int(tried.ask(_END)[0])

    roomy = tuple(setting for setting in _AID_SETTINGS if setting[1] < 3)
    is_to_be_written_on = printing.selection.stand_ins == "blank"
    settings = roomy if is_to_be_written_on and pages(roomy[-1]) <= 2 else _AID_SETTINGS
    # Narrow columns may be too narrow for some word.
    fewest = next(filter(isfinite, map(pages, reversed(settings))), inf)
    best = next(setting for setting in settings if pages(setting) <= fewest)
    is_one_page = fewest == 1 and best[1] > 1
    margins = range(0, int(paper.height / 2), _BALANCING_STEP) if is_one_page else range(1)
    too_much = bisect(margins, 1, lo=1, key=lambda unused: job(best, unused).ask(_END)[0])
    return _checked(printing, aid, job(best, margins[too_much - 1]), format)


def _job(
    template: str, printing: Printing, outline: Outline, paper: Size, **settings: float
) -> Job:
    look = replace(printing.look, background=colours.WHITE, smallest=SMALLEST_ON_SHEETS)
    data = {"outline": outline, "paper": paper, "style": style_of(look, look.general), **settings}
    return Job(template, data, look, outline.title, outline.span)


def _checked(printing: Printing, outline: Outline, job: Job, format: PagedFormat) -> list[bytes]:
    headings = [chapter.title for chapter in outline.chapters]
    headings += [group.title for chapter in outline.chapters for group in chapter.groups]
    front = outline.subtitle, outline.about, *headings
    check_characters(printing, outline.title, outline.span, *front)
    unfit = job.reports("unfit")
    for derived in (False, True):  # a fault is told where it starts
        items = {item.anchor: item for item in outline.items if item.derived == derived}
        for item in items.values():
            check_characters(printing, item.title or outline.title, item.span, item.prose())
        check_fit(printing, [report for report in unfit if report["id"] in items], items)
        printing.stop_if_faulty()
    return export(job, format, tagged=True)
