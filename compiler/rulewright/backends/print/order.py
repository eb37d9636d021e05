"""An order for printing, and the files that fill it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, cast

from rulewright.backends.print.aid import aid_faces, aid_outline
from rulewright.backends.print.card_pages import card_pages
from rulewright.backends.print.content import Face, Outline
from rulewright.backends.print.edition import Edition
from rulewright.backends.print.faces import Faces
from rulewright.backends.print.imposition import Press
from rulewright.backends.print.outline_pages import aid_pages, sheet_pages
from rulewright.backends.print.pages import PagedFormat, Progress, quietly
from rulewright.backends.print.sheet import cards_outline, sheet_outline
from rulewright.backends.print.sizes import PAPERS

What = Literal["cards", "sheet", "reference"]

_OUTLINES = {"cards": cards_outline, "sheet": sheet_outline, "reference": aid_outline}


class NothingToPrint(Exception):
    """The selection leaves nothing."""


@dataclass(frozen=True)
class Order:
    what: What
    out: Path  # its ending is the format
    press: Press = field(default_factory=Press)

    @property
    def format(self) -> str:
        return self.out.suffix.lower().removeprefix(".")


def fill(order: Order, edition: Edition, progress: Progress = quietly) -> dict[Path, bytes]:
    """Every file of the order, or else a ContentError with everything that is wrong."""
    if order.format in ("md", "html"):
        return {order.out: _markup(order, edition).encode()}
    format = cast(PagedFormat, order.format)
    faces = _faces(order, edition)
    if faces is None:
        outline = _outline(order, edition)
        progress(f"Setting {len(outline.items)} entries")
        set_pages = sheet_pages if order.what == "sheet" else aid_pages
        pages = set_pages(edition, outline, order.press.paper or PAPERS["a4"], format)
    elif not faces:
        raise NothingToPrint
    elif order.format == "json":
        from rulewright.backends.print.tabletop import tabletop_deck

        return tabletop_deck(edition, faces, order.out, progress)
    else:
        pages = card_pages(edition, faces, order.press, format, progress)
    return _named(order.out, pages)


def _faces(order: Order, edition: Edition) -> list[Face] | None:
    """None if the order is for flowing pages, and not for cards."""
    if order.what == "cards":
        return Faces(edition).on_the_table()
    size = edition.selection.size
    if order.what == "reference" and (size or order.format == "json" or not order.press.paper):
        return aid_faces(edition, size or edition.look.general.size)
    return None


def _outline(order: Order, edition: Edition) -> Outline:
    outline = _OUTLINES[order.what](edition)
    if not (outline.chapters or (order.what == "sheet" and edition.selection.removed)):
        raise NothingToPrint
    return outline


def _markup(order: Order, edition: Edition) -> str:
    from rulewright.backends.print.markup import as_html, as_markdown

    outline = _outline(order, edition)
    edition.stop_if_faulty()
    return as_markdown(outline) if order.format == "md" else as_html(outline, edition.look)


def _named(out: Path, pages: list[bytes]) -> dict[Path, bytes]:
    if len(pages) == 1:
        return {out: pages[0]}
    digits = len(str(len(pages)))
    return {
        out.with_stem(f"{out.stem}-{number:0{digits}}"): page
        for number, page in enumerate(pages, 1)
    }
