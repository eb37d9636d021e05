"""An order for printing, and the files that fill it."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, cast

from rulewright.backends.print.cards.card_document import card_document
from rulewright.backends.print.cards.card_pages import card_pages
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.cards.imposition import Press
from rulewright.backends.print.content import Face, Outline
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.aid import aid_outline
from rulewright.backends.print.sheets.aid_cards import aid_faces
from rulewright.backends.print.sheets.outline_pages import (
    SMALLEST_ON_SHEETS,
    aid_pages,
    sheet_pages,
)
from rulewright.backends.print.sheets.reference import cards_outline, sheet_outline
from rulewright.backends.print.sizes import PAPERS
from rulewright.backends.print.typesetting.page_files import (
    STAMP_WITHIN,
    PagedFormat,
    Progress,
    is_stamped,
    quietly,
    stamped,
)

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


def fill(order: Order, printing: Printing, progress: Progress = quietly) -> dict[Path, bytes]:
    """Every file of the order, or else a ContentError with everything that is wrong."""
    if order.format in ("md", "html"):
        return {order.out: _markup(order, printing).encode()}
    format = cast(PagedFormat, order.format)
    if (order.what, format) == ("cards", "pdf") and (cards := Faces(printing).on_the_table()):
        return {order.out: card_document(printing, cards, order.press, progress)}
    faces = _faces(order, printing)
    if faces is None:
        outline = _outline(order, printing)
        progress(f"Setting {len(outline.items)} entries")
        set_pages = sheet_pages if order.what == "sheet" else aid_pages
        pages = set_pages(printing, outline, order.press.paper or PAPERS["a4"], format)
    elif not faces:
        raise NothingToPrint
    elif order.format == "json":
        from rulewright.backends.print.cards.tabletop import tabletop_deck

        return tabletop_deck(printing, faces, order.out, progress)
    else:
        pages = card_pages(printing, faces, order.press, format, progress)
    return _named(order.out, pages)


def left_over(order: Order, written: Collection[Path]) -> list[Path]:
    """The images that an earlier, longer job made under the same name, known by their stamp."""
    ending = {"json": ".png", "png": order.out.suffix, "svg": order.out.suffix}.get(order.format)
    part = r"-(?:faces|back)-\d+" if order.format == "json" else r"-\d+"
    name = re.compile(re.escape(order.out.stem) + part + re.escape(ending or ""))
    found = []
    for path in sorted(order.out.parent.iterdir()) if ending else ():
        if name.fullmatch(path.name) and path not in written and path.is_file():
            with suppress(OSError), path.open("rb") as file:
                found += [path] * is_stamped(file.read(STAMP_WITHIN))
    return found


def _faces(order: Order, printing: Printing) -> list[Face] | None:
    """None if the order is for flowing pages, and not for cards."""
    if order.what == "cards":
        faces = Faces(printing)
        return [printing.language.face(faces.face(card)) for card in faces.on_the_table()]
    size = printing.selection.size
    if order.what == "reference" and (size or order.format == "json" or not order.press.paper):
        printing.look = replace(printing.look, smallest=SMALLEST_ON_SHEETS)
        aid = printing.language.outline(aid_outline(printing))
        return aid_faces(printing, aid, size or printing.look.general.size)
    return None


def _outline(order: Order, printing: Printing) -> Outline:
    outline = _OUTLINES[order.what](printing)
    if not (outline.chapters or (order.what == "sheet" and printing.selection.removed)):
        raise NothingToPrint
    return printing.language.outline(outline)


def _markup(order: Order, printing: Printing) -> str:
    from rulewright.backends.print.sheets.text_formats import as_html, as_markdown

    outline = _outline(order, printing)
    printing.stop_if_faulty()
    return as_markdown(outline) if order.format == "md" else as_html(outline, printing.look)


def _named(out: Path, pages: list[bytes]) -> dict[Path, bytes]:
    if len(pages) == 1:
        return {out: pages[0]}
    digits = len(str(len(pages)))
    return {
        out.with_stem(f"{out.stem}-{number:0{digits}}"): stamped(page)
        for number, page in enumerate(pages, 1)
    }
