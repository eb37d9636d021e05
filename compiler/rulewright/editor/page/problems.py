"""Diagnostics, moved from lines of YAML to the entries and fields that the page shows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.diagnostics import Diagnostic, Span
from rulewright.editor.items import Item
from rulewright.editor.page import wordings
from rulewright.editor.page.hints import Remedy, for_the_page
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.source.edits import Keys
from rulewright.source.nodes import Scalar, lookup, text_of

_MOST_PROBLEMS = 200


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
    span, (hint, remedies) = diagnostic.span, for_the_page(diagnostic.hint)
    words = (diagnostic.severity, diagnostic.message, hint, f"{span.file}, line {span.line}")
    keys = snapshot.keys_at(span)
    item, path = Item.holding(keys) if keys else (None, ())
    text = lookup(snapshot.document.root, *keys) if keys else None
    start = _offset(text, span) if isinstance(text, Scalar) else None
    problem = Problem(*words, item, path, remedies=remedies, code=diagnostic.code)
    if start is None:
        return problem
    return replace(problem, start=start, length=span.length, replacement=diagnostic.replacement)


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
    for card in pack.cards:
        item = Item(pack.sorts[card.sort].plural, card.id)
        if not card.effects and card.provenance.basis != "unknown" and snapshot.compilation.pack:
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
