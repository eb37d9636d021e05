"""Cards as one PDF. A long job is set in batches, side by side, and a batch may be kept."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil

from rulewright.backends.print.cards.card_pages import Setter, laid_out
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.cards.imposition import Page, Press
from rulewright.backends.print.cards.kept_pages import KeptPages
from rulewright.backends.print.content import Face
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.typesetting.page_files import Progress, joined, quietly
from rulewright.diagnostics import ContentError
from rulewright.model.pack import Entry

_CARDS_IN_A_BATCH = 90
_MOST_BATCHES = 24  # each has its own copy of the fonts and the backs
_THREADS = 2


def card_document(
    printing: Printing, cards: Sequence[Entry], press: Press, progress: Progress = quietly
) -> bytes:
    """Raises ContentError, with everything that is wrong with any of the cards."""
    faces = Faces(printing)
    pages = laid_out(printing, [faces.blank(card) for card in cards], press, progress)
    kept = KeptPages(printing, cards)
    worded: dict[int, Face] = {}
    batches: list[tuple[bytes | None, bytes | Future[bytes | None]]] = []
    pool = ThreadPoolExecutor(_THREADS)  # Typst lets go of the interpreter, which words the next
    try:
        for some in _in_batches(pages):
            key = kept.key(some)
            if document := kept.get(key):
                batches.append((key, document))
                continue
            numbers = dict.fromkeys(spot.card for page in some for spot in page.spots)
            fresh = (number for number in numbers if number not in worded)
            worded |= {n: printing.language.face(faces.face(cards[n])) for n in fresh}
            setter = Setter(printing, {number: worded[number] for number in numbers})
            batches.append((key, pool.submit(_set, printing, setter, some)))
        documents = [(key, b if isinstance(b, bytes) else b.result()) for key, b in batches]
    finally:
        pool.shutdown(cancel_futures=True)
    printing.stop_if_faulty()
    kept.keep({key: document for key, document in documents if key and document})
    progress(f"Writing {len(pages)} pages")
    return joined([document for _, document in documents if document], press.paper is None)


def _set(printing: Printing, setter: Setter, pages: Sequence[Page]) -> bytes | None:
    try:
        return setter.checked(pages, trim_box=True).pdf()
    except ContentError as error:
        printing.problems.extend(error.diagnostics)
        return None


def _in_batches(pages: Sequence[Page]) -> Iterator[Sequence[Page]]:
    step = max(ceil(_CARDS_IN_A_BATCH / len(pages[0].spots)), ceil(len(pages) / _MOST_BATCHES))
    return (pages[first : first + step] for first in range(0, len(pages), step))
