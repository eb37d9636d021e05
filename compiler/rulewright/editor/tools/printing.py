"""The file behind the page's Print button."""

from __future__ import annotations

from pathlib import Path

from rulewright.backends.print.cards.imposition import Press
from rulewright.backends.print.order import NothingToPrint, Order, What, fill
from rulewright.backends.print.printing import Printing, Selection
from rulewright.backends.print.sizes import PAPERS
from rulewright.editor.refusals import Refusal
from rulewright.model.pack import Pack

KINDS: dict[str, What] = {"cards": "cards", "sheet": "sheet", "reference": "reference"}
MEDIA_TYPES = {"pdf": "application/pdf", "html": "text/html"}


def printed(
    pack: Pack, what: What, only: frozenset[str] | None, paper: str, backs: bool, format: str
) -> bytes:
    """Raises ContentError for what would not print properly."""
    press = Press(PAPERS[paper], duplex="long" if backs else None)
    try:
        files = fill(
            Order(what, Path(f"print.{format}"), press), Printing(pack, Selection(only=only))
        )
    except NothingToPrint:
        raise Refusal("There is nothing to print with these choices.") from None
    return next(iter(files.values()))
