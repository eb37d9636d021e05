"""Diagnostics, moved from lines of YAML to the entries and fields that the page shows."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.compose import sections
from rulewright.compose.files.one_file import read_file
from rulewright.diagnostics import Diagnostic, Span
from rulewright.editor.edits.edit_targets import Item
from rulewright.editor.state.workspace import Snapshot
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, Node, Scalar, lookup

_MOST_PROBLEMS = 200
_FOR_A_TERMINAL = "`rulewright words`"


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


def problems_of(snapshot: Snapshot) -> list[Problem]:
    diagnostics = sorted(snapshot.compilation.diagnostics, key=lambda d: d.severity != "error")
    return [placed(snapshot, diagnostic) for diagnostic in diagnostics[:_MOST_PROBLEMS]]


def placed(snapshot: Snapshot, diagnostic: Diagnostic) -> Problem:
    span, document = diagnostic.span, snapshot.compilation.document
    hint = "" if _FOR_A_TERMINAL in diagnostic.hint else diagnostic.hint
    words = (diagnostic.severity, diagnostic.message, hint, f"{span.file}, line {span.line}")
    source = snapshot.compilation.sources.get(span.file)
    if document is None or source is None:
        return Problem(*words)
    keys = _as_composed(_keys_at(read_file(source, span.file).root, span), document.root)
    if len(keys) < 2 or lookup(document.root, *keys[:2]) is None:
        return Problem(*words)
    item, path = Item(*keys[:2]), keys[2:]
    if not path and item.section in sections.MAIN_KEY:
        path = (sections.MAIN_KEY[item.section],)
    text = lookup(document.root, *item, *path)
    start = _offset(text, span) if isinstance(text, Scalar) else None
    if start is None:
        return Problem(*words, item, path)
    return Problem(*words, item, path, start, span.length, diagnostic.replacement)


def _keys_at(node: Node | None, span: Span) -> Keys:
    keys = []
    after = (0, 0)  # keys that an entry inherits from the top of its file lie before it
    while isinstance(node, Mapping):
        places = (((key.span.line, key.span.column), name) for name, key in node.keys.items())
        passed = [place for place in places if after <= place[0] <= (span.line, span.column)]
        if not passed:
            break
        after, name = max(passed)
        keys.append(name)
        node = node.entries.get(name)
    return tuple(keys)


def _as_composed(keys: Keys, root: Mapping) -> Keys:
    """A variant's way to an entry, as the pack's."""
    if keys[:1] not in (("add",), ("change",)) or len(keys) < 2:
        return keys
    if keys[1] in root.entries:
        return keys[1:]
    holders = (name for name in sections.card_sections(root) if lookup(root, name, keys[1]))
    return (next(holders, ""), *keys[1:])


def _offset(text: Scalar, span: Span) -> int | None:
    """The reverse of `Scalar.span_at`."""
    anchors = text.anchors or ((0, text.span.line, text.span.column),)
    on_line = [one for one in anchors if one[1] == span.line and one[2] <= span.column]
    if span.file != text.span.file or not on_line:
        return 0 if span == text.span else None
    offset, _, column = on_line[-1]
    return offset + span.column - column
