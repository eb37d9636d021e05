"""Pages of cards from an earlier run, known by everything that went into them."""

from __future__ import annotations

import marshal
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

from rulewright.backends.print.assets.pack_files import read_beside
from rulewright.backends.print.cards.imposition import Page
from rulewright.backends.print.printing import Printing
from rulewright.diagnostics import ContentError
from rulewright.model.pack import Entry

_HABITS = b"habits"


class KeptPages:
    def __init__(self, printing: Printing, cards: Sequence[Entry]) -> None:
        self._printing = printing
        self._cards = cards
        self._setting = _setting(printing) if printing.stamps else ""
        self._habits = marshal.loads(printing.kept[_HABITS]) if _HABITS in printing.kept else {}
        self._is_sound = printing.wording.habits(self._habits) == self._habits

    def key(self, pages: Sequence[Page]) -> bytes | None:
        """None for pages that cannot be kept."""
        stamps = {s.card: self._stamp(self._cards[s.card]) for page in pages for s in page.spots}
        if not all(stamps.values()):
            return None
        laid = [
            (vars(page) | {"spots": [(stamps[s.card], s.x, s.y, s.turned) for s in page.spots]})
            for page in pages
        ]
        return sha256(ascii((self._setting, laid)).encode()).digest()

    def get(self, key: bytes | None) -> bytes | None:
        return self._printing.kept.get(key) if key and self._is_sound else None

    def keep(self, documents: dict[bytes, bytes]) -> None:
        if documents:
            habits = marshal.dumps(self._printing.wording.habits(self._habits))
            self._printing.kept.update({**documents, _HABITS: habits})

    def _stamp(self, card: Entry) -> object:
        """A variant's change to another rule can set a card's own words aside."""
        with suppress(ContentError, KeyError):
            art = sha256(read_beside(*card.art, "")).digest() if card.art else b""
            return self._printing.stamps[card.id], card.text, card.reminder, art
        return None


def _setting(printing: Printing) -> str:
    """What pages depend on that no card's stamp covers: options, and files other than YAML."""
    look, selection, pack = printing.look, printing.selection, printing.pack
    pictures = [icon.picture for icon in look.icons.values()]
    pictures += (picture for kind in look.kinds.values() for picture in kind.pictures)
    return ascii(
        [
            [picture.name for picture in pictures],
            [font.folder or [sha256(file).digest() for file in font.files] for font in look.fonts],
            [one.says for one in pack.phrases.values()],
            [one.says for one in pack.terms.values()],
            selection.modules is not None and sorted(selection.modules),
            (selection.players, selection.size, selection.stand_ins, selection.saves_ink),
        ]
    )
