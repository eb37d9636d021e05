"""Diagnostics, moved from lines of YAML to the entries and fields that the page shows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Span
from rulewright.editor.items import Item
from rulewright.editor.page import wordings
from rulewright.editor.page.hints import Remedy, as_a_resource, for_the_page, with_labels
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.source.edits import Keys
from rulewright.source.nodes import Scalar, lookup, text_of

_MOST_PROBLEMS = 200


class Offer(NamedTuple):
    """Other words for a stretch of a field's text."""

    start: int
    length: int
    replacement: str


@dataclass(frozen=True)
class Problem:
    severity: str
    message: str
    hint: str
    where: str  # for one that no field shows
    item: Item | None = None
    path: Keys = ()
    start: int | None = None  # in the field's text, counted in characters
    length: int = 0
    replacement: str | None = None
    remedies: tuple[Remedy, ...] = ()
    code: str = ""
    offers: tuple[Offer, ...] = ()
    word: str = ""  # that is unknown, and could be declared


def problems_of(workspace: Workspace) -> list[Problem]:
    """The errors come first."""
    snapshot = workspace.snapshot
    diagnostics = sorted(snapshot.compilation.diagnostics, key=lambda d: d.severity != "error")
    found = [placed(snapshot, diagnostic) for diagnostic in diagnostics[:_MOST_PROBLEMS]]
    if snapshot.compilation.document is None:
        return found
    outdated = list(_outdated_wordings(workspace))
    marked = {(one.item, one.path) for one in outdated}  # a mark says all that this lint does
    found = [
        one for one in found if one.code != "text-differs" or (one.item, one.path) not in marked
    ]
    return [*found, *outdated, *_emptied_unknowns(workspace)]


def placed(snapshot: Snapshot, diagnostic: Diagnostic) -> Problem:
    span, (hint, remedies) = diagnostic.span, for_the_page(diagnostic)
    words = (
        diagnostic.severity,
        with_labels(diagnostic.message),
        hint,
        f"{span.file}, line {span.line}",
    )
    keys = snapshot.keys_at(span)
    item, path = Item.holding(keys) if keys else (None, ())
    text = lookup(snapshot.document.root, *keys) if keys else None
    start = _offset(text, span) if isinstance(text, Scalar) else None
    problem = Problem(*words, item, path, remedies=remedies, code=diagnostic.code)
    if diagnostic.code == "unknown-key" and path:
        return replace(problem, remedies=(*remedies, {"label": "Remove it", "call": "drop"}))
    if start is None or not isinstance(text, Scalar):
        return problem
    others = [(span, reading) for reading in diagnostic.readings]
    others += [(one.span, one.text) for one in diagnostic.rewordings]
    offers = ((_offset(text, at), at.length, words) for at, words in others)
    word = text.text[start : start + span.length] * (diagnostic.code == "unknown-word")
    if word and not remedies and re.search(r"\d $", text.text[:start]):
        remedies = (as_a_resource(word),)
    return replace(
        problem,
        remedies=remedies,
        start=start,
        length=span.length,
        replacement=None if diagnostic.readings else diagnostic.replacement,
        offers=tuple(Offer(at, length, words) for at, length, words in offers if at is not None),
        word=word,
    )


def _outdated_wordings(workspace: Workspace) -> Iterator[Problem]:
    message = "this wording needs a look: the rule has changed since it was written"
    hint = "it prints in place of the rule, so the two must agree"
    remedies = (
        {"label": "It still holds", "call": "approve"},
        {"label": "Follow the rule", "set": None},
    )
    for item, path in wordings.outdated(workspace):
        yield Problem(
            "warning", message, hint, "", item, path, remedies=remedies, code="outdated-wording"
        )


def _emptied_unknowns(workspace: Workspace) -> Iterator[Problem]:
    """Cards that were unknown, and now claim a basis without having a rule."""
    snapshot = workspace.snapshot
    pack, message = snapshot.checked.pack, "this has no rule, so it prints blank"
    remedies = ({"label": "It is still unknown", "set": "unknown"},)
    for card in pack.cards if snapshot.compilation.pack else ():
        if not card.effects and not card.text and card.provenance.basis != "unknown":
            item = Item(pack.sorts[card.sort].plural, card.id)
            earlier = workspace.earlier.document
            if earlier and text_of(lookup(earlier.root, *item, "basis")) == "unknown":
                yield Problem("warning", message, "", "", item, ("basis",), remedies=remedies)


def _offset(text: Scalar, span: Span) -> int | None:
    """The reverse of `Scalar.span_at`."""
    anchors = text.anchors or ((0, text.span.line, text.span.column),)
    on_line = [one for one in anchors if one[1] == span.line and one[2] <= span.column]
    if span.file != text.span.file or not on_line:
        return 0 if span == text.span else None
    offset, _, column = on_line[-1]
    return offset + span.column - column
