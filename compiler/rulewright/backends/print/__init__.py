"""Cards, reference sheets and player aids.

A pack becomes plain data (`content`): faces in `faces`, outlines in `sheet` and `aid`. Typst sets
that as pages, and Jinja as Markdown or HTML. `order` is the way in for any format; the three
functions here are for those who want just one thing. Each raises ContentError.
"""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.print.cards.card_pages import card_pages
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.cards.imposition import Press
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.outline_pages import sheet_pages
from rulewright.backends.print.sheets.reference import sheet_outline
from rulewright.backends.print.sizes import PAPERS
from rulewright.model.pack import Entry, Pack

__all__ = ["card_preview", "sheet_markdown", "sheet_pdf"]


def sheet_markdown(pack: Pack) -> str:
    # Only this format needs Jinja.
    from rulewright.backends.print.sheets.text_formats import as_markdown

    printing = Printing(pack)
    outline = sheet_outline(printing)
    printing.stop_if_faulty()
    return as_markdown(outline)


def sheet_pdf(pack: Pack) -> bytes:
    printing = Printing(pack)
    return sheet_pages(printing, sheet_outline(printing), PAPERS["a4"], "pdf")[0]


def card_preview(pack: Pack, entry: Entry) -> str:
    """One card's face as SVG, just as it prints."""
    printing = Printing(pack)
    face = replace(Faces(printing).face(entry), count=1)
    return card_pages(printing, [face], Press(paper=None), "svg")[0].decode()
