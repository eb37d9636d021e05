"""Checks many cards quickly: those of the last run are kept, and the rest shared between cores.

A card is checked from its own lines and the frame, which is the rest of the pack with other cards
cut down to what rules can see of them. So it is known by a stamp, a hash of the two.
"""

from __future__ import annotations

import io
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple

from rulewright.check.assembly import check
from rulewright.check.declarations import entries
from rulewright.check.incremental import OUTWARD
from rulewright.check.symbols import Symbols
from rulewright.compose import sections
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, Span, has_errors
from rulewright.model.pack import Entry, Pack, Sort
from rulewright.source import nodes
from rulewright.source.nodes import Node, Scalar, lookup, pairs_of, text_of

FEWEST_CARDS = 200  # below this, keeping them or starting a process costs more than it saves

_first_line: ContextVar[int] = ContextVar("first_line")  # of the card that is being thawed

_Reduced = tuple[Callable[..., Span], tuple[str, int, int, int]]


class _Card(NamedTuple):
    id: str
    span: Span
    node: nodes.Mapping
    last_line: int

    def holds(self, span: Span) -> bool:
        return span.file == self.span.file and self.span.line <= span.line <= self.last_line


class CardKeeper:
    """A checker that gives what `check` would. `kept` is only looked at for a large pack."""

    def __init__(self, kept: MutableMapping[bytes, bytes]) -> None:
        self.stamps: dict[str, bytes] = {}  # by the id of each card
        self._kept = kept
        self._frame = b""

    def __call__(self, document: Document) -> tuple[Pack | None, list[Diagnostic]]:
        self.stamps = {}
        kinds = sections.card_sections(document.root)
        if sum(1 for kind in kinds for _ in pairs_of(lookup(document.root, kind))) < FEWEST_CARDS:
            return check(document)
        self._frame = _frame(document)
        return check(document, check_entries=self._entries, check_section=self._section)

    def _section(self, symbols: Symbols, section: str, work: Callable[[], Any]) -> Any:
        """One that is not of cards depends on the frame alone."""
        stamp, told = self._frame + section.encode(), len(symbols.diagnostics)
        if has_errors(symbols.diagnostics):
            return work()
        if stamp in self._kept:
            return pickle.loads(self._kept[stamp])
        checked = work()
        if len(symbols.diagnostics) == told:
            with suppress(RecursionError):
                self._kept[stamp] = _pickled(checked, _as_it_is)
        return checked

    def _entries(
        self, symbols: Symbols, sort: Sort, written: Sequence[entries.Written]
    ) -> list[Entry]:
        if sort.category != "card" or has_errors(symbols.diagnostics):
            each = partial(entries.each, symbols, sort, written)
            return list(self._section(symbols, f"entries of {sort.name}", each))
        cards = [_Card(id, span, node, _last_line(node, span)) for id, span, node in written]
        changed_by = symbols.document.changed_by
        for card in cards:
            own = card.id, changed_by.get((sort.plural, card.id)), _spelt(card.node, card)
            self.stamps[card.id] = sha256(
                self._frame + ascii((card.span.column, own)).encode()
            ).digest()
        missing = [card for card in cards if self.stamps[card.id] not in self._kept]
        theirs = missing[1::2] if len(missing) >= FEWEST_CARDS else []
        checked: dict[str, Entry] = {}

        def frozen(card: _Card) -> bytes:
            """Nothing for a card that there is something to say about."""
            told = len(symbols.diagnostics)
            checked[card.id] = entry = entries.entry(symbols, sort, *card[:3])
            return _frozen(entry, card) if len(symbols.diagnostics) == told else b""

        def keep(some: Sequence[_Card], results: Sequence[bytes]) -> None:
            pairs = zip(some, results, strict=False)
            self._kept.update((self.stamps[card.id], result) for card, result in pairs if result)

        with _elsewhere(lambda: [*map(frozen, theirs)], wanted=bool(theirs)) as their_results:
            ours = missing[::2] if theirs else missing
            keep(ours, [*map(frozen, ours)])
            keep(theirs, their_results())
        for card in cards:
            if card.id not in checked and (kept := self._kept.get(self.stamps[card.id])):
                _first_line.set(card.span.line)
                checked[card.id] = pickle.loads(kept)
            elif card.id not in checked:
                keep([card], [frozen(card)])
        return [checked[card.id] for card in cards]


def _frame(document: Document) -> bytes:
    kinds = sections.card_sections(document.root)
    said: list[Any] = [document.name, document.layers, document.formats, document.variants]
    for key, section in pairs_of(document.root):
        if key.text not in kinds:
            said.append((key.text, _spelt(section)))
            continue
        for id, card in pairs_of(section):
            seen = [(node := lookup(card, name)) and _spelt(node, placed=False) for name in OUTWARD]
            said.append((key.text, id.text, id.span.file, text_of(lookup(card, "name")), seen))
    said += [(place, name) for place, name in document.changed_by.items() if place[0] not in kinds]
    return sha256(ascii(said).encode()).digest()


def _spelt(node: Node, card: _Card | None = None, placed: bool = True) -> Any:
    """All that a node says, and where. Lines of the card are counted from its first."""
    span = node.span
    start = card.span.line if card and card.holds(span) else 0
    place = (span.file, bool(start), span.line - start, span.column, span.length) if placed else ()
    if isinstance(node, Scalar):
        anchors = [(at, line - start, column) for at, line, column in node.anchors] * placed
        return place, node.curled or node.text, node.quoted, node.value, node.merged, anchors
    if isinstance(node, nodes.Sequence):
        return place, [_spelt(item, card, placed) for item in node.items]
    return place, [(_spelt(k, card, placed), _spelt(v, card, placed)) for k, v in pairs_of(node)]


def _last_line(node: Node, start: Span) -> int:
    if isinstance(node, Scalar):
        last = node.anchors[-1][1] if node.anchors else node.span.line
        return max(last, start.line) if node.span.file == start.file else start.line
    inner = node.items if isinstance(node, nodes.Sequence) else node.entries.values()
    return max((_last_line(each, start) for each in inner), default=start.line)


def _frozen(entry: Entry, card: _Card) -> bytes:
    """A card stays the same when lines are added above it."""

    def reduced(span: Span) -> _Reduced:
        maker, start = (_within_the_card, card.span.line) if card.holds(span) else (Span, 0)
        return maker, (span.file, span.line - start, span.column, span.length)

    try:
        return _pickled(entry, reduced)
    except RecursionError:
        return b""


def _pickled(model: object, reduced: Callable[[Span], _Reduced]) -> bytes:
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {Span: reduced}
    pickler.dump(model)
    return file.getvalue()


def _as_it_is(span: Span) -> _Reduced:
    return Span, (span.file, span.line, span.column, span.length)


def _within_the_card(file: str, line: int, column: int, length: int) -> Span:
    return Span(file, _first_line.get() + line, column, length)


@contextmanager
def _elsewhere(
    work: Callable[[], list[bytes]], wanted: bool
) -> Iterator[Callable[[], list[bytes]]]:
    """Starts work in a copy of this process. Its results are none if that cannot be done.

    Only on Linux is a fork safe, and a fresh process would take as long to start as it saved.
    """
    if not (wanted and sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1):
        yield list
        return
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        child = -1
    if child == 0:
        try:
            os.close(reading)
            with open(writing, "wb") as outlet:
                pickle.dump(work(), outlet)
        finally:
            os._exit(0)
    os.close(writing)

    def results() -> list[bytes]:
        with suppress(EOFError, pickle.UnpicklingError):
            return list(pickle.load(pipe))
        return []

    try:
        with open(reading, "rb") as pipe:
            yield results
    finally:
        if child > 0:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
