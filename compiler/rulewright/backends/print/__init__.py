"""Cards, reference sheets and player aids.

A pack becomes plain data (`content`): faces in `faces`, outlines in `sheet` and `aid`. Typst sets
that as pages, and Jinja as Markdown or HTML. `order` is the way in for any format; the three
functions here are for those who want just one thing. Each raises ContentError.
"""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.print.card_pages import card_pages
from rulewright.backends.print.edition import Edition
from rulewright.backends.print.faces import Faces
from rulewright.backends.print.imposition import Press
from rulewright.backends.print.outline_pages import sheet_pages
from rulewright.backends.print.sheet import sheet_outline
from rulewright.backends.print.sizes import PAPERS
from rulewright.model.pack import Entry, Pack

__all__ = ["card_preview", "sheet_markdown", "sheet_pdf"]


def sheet_markdown(pack: Pack) -> str:
    from rulewright.backends.print.markup import as_markdown  # only this format needs Jinja

    edition = Edition(pack)
    outline = sheet_outline(edition)
    edition.stop_if_faulty()
    return as_markdown(outline)


def sheet_pdf(pack: Pack) -> bytes:
    edition = Edition(pack)
    return sheet_pages(edition, sheet_outline(edition), PAPERS["a4"], "pdf")[0]


def card_preview(pack: Pack, entry: Entry) -> str:
    """One card's face as SVG, just as it prints."""
    edition = Edition(pack)
    face = replace(Faces(edition).face(entry), count=1)
    return card_pages(edition, [face], Press(paper=None), "svg")[0].decode()
