"""Reading a file again after a keystroke: only the entry that was typed in."""

from __future__ import annotations

from bisect import bisect_right
from itertools import compress, count
from operator import ne

from rulewright.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.source.reader import Reading, read_yaml, size_of_text
from rulewright.source.shifting import shifted, shifted_scalar

_REMEMBERED_FILES = 16
_LONGEST_ENTRY = 20_000  # characters
_latest: dict[str, tuple[str, list[str], Reading]] = {}


def reread_yaml(text: str, file: str) -> Reading:
    """What `read_yaml` gives, sharing the nodes that have not changed since the last time."""
    old_text, old_lines, old = _latest.get(file, (None, [], Reading(None)))
    if text == old_text:
        return old
    lines = text.split("\n")
    patch = None
    if old.root is not None:
        changed, gain = _changed(old_lines, lines), len(lines) - len(old_lines)
        patch = _patched(old.root, lines, changed, gain, len(old_lines), 0)
    reading = Reading(patch[0], size=old.size + patch[1]) if patch else read_yaml(text, file)
    if reading.root and not reading.diagnostics and not reading.has_anchors:
        if len(_latest) >= _REMEMBERED_FILES:
            _latest.clear()
        _latest[file] = (text, lines, reading)
    return reading


def _changed(old: list[str], new: list[str]) -> range:
    """The old lines that differ. Where some are only added, it is the one above them."""
    shortest = min(len(old), len(new))
    start = next(compress(count(), map(ne, old, new)), shortest)
    after = next(compress(count(), map(ne, reversed(old), reversed(new))), shortest)
    stop = len(old) - min(after, shortest - start)
    return range(max(start - (start == stop), 0), stop)


def _size(node: Node) -> int:
    if isinstance(node, Scalar):
        return size_of_text(node.text)
    if isinstance(node, Sequence):
        return 1 + sum(map(_size, node.items))
    return 1 + sum(map(_size, (*node.keys.values(), *node.entries.values())))


def _patched(
    node: Node, lines: list[str], changed: range, gain: int, stop: int, depth: int
) -> tuple[Node, int] | None:
    """The node with the innermost entry around the changed lines read afresh, and its growth.

    `changed` and `stop` count the old lines, of which there were `gain` fewer.
    """
    if not isinstance(node, Mapping) or not node.keys:
        return None
    keys = list(node.keys.values())
    above = bisect_right(keys, changed.start, key=lambda key: key.span.line - 1)
    if not above or node.span != keys[0].span:  # the second is so for a mapping in { }
        return None
    key, below = keys[above - 1], keys[above:]
    start, old = key.span.line - 1, node.entries[key.text]
    stop = below[0].span.line - 1 if below else stop
    if changed.stop > stop:
        return None
    patch = _patched(old, lines, changed, gain, stop, depth + 1) if start < changed.start else None
    if patch is None:
        stretch = range(start, stop + gain)
        entry = _read_entry(lines, stretch, key.span.column - 1, key.span.file, depth)
        if entry is None or list(entry.keys.values()) != [key]:
            return None
        patch = entry.entries[key.text], _size(entry.entries[key.text]) - _size(old)
    entries, names = node.entries | {key.text: patch[0]}, node.keys
    if gain and below:
        entries |= {one.text: shifted(node.entries[one.text], gain) for one in below}
        names = names | {one.text: shifted_scalar(one, gain) for one in below}
    return Mapping(entries, node.span, names), patch[1]


def _read_entry(
    lines: list[str], stretch: range, indent: int, file: str, depth: int
) -> Mapping | None:
    """None unless these lines mean on their own what they mean in their file."""
    own = lines[stretch.start : stretch.stop]
    inside = " " * (indent + 1)
    if sum(map(len, own)) > _LONGEST_ENTRY or not all(
        line.startswith(inside) or line.lstrip(" ")[:1] in ("", "#") for line in own[1:]
    ):
        return None
    text = "\n" * stretch.start + "\n".join(own) + "\n" * (stretch.stop < len(lines))
    reading = read_yaml(text, file, depth)
    is_plain = not reading.diagnostics and not reading.has_anchors
    root = reading.root
    if is_plain and isinstance(root, Mapping) and root.span in (k.span for k in root.keys.values()):
        return root
    return None
