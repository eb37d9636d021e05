"""Reading a file again after a keystroke: only the entry that was typed in."""

from __future__ import annotations

from rulewright.source.nodes import Mapping, Node, Scalar, Sequence
from rulewright.source.reader import Reading, read_yaml, size_of_text

_REMEMBERED_FILES = 16
_LONGEST_ENTRY = 20_000  # characters
_latest: dict[str, tuple[list[str], Reading]] = {}


def reread_yaml(text: str, file: str) -> Reading:
    """What `read_yaml` gives, sharing the nodes that have not changed since the last time."""
    lines = text.split("\n")
    old_lines, old = _latest.get(file, ([], Reading(None)))
    if lines == old_lines:
        return old
    root = None
    if old.root is not None and len(lines) == len(old_lines):  # so no later position has moved
        changed = [number for number, line in enumerate(lines) if line != old_lines[number]]
        root = _patched(old.root, lines, range(changed[0], changed[-1] + 1), len(lines), 0)
    if root and old.root:
        reading = Reading(root, size=old.size + _growth(old.root, root))
    else:
        reading = read_yaml(text, file)
    if reading.root and not reading.diagnostics and not reading.has_anchors:
        if len(_latest) >= _REMEMBERED_FILES:
            _latest.clear()
        _latest[file] = (lines, reading)
    return reading


def _growth(old: Node, new: Node) -> int:
    if old is new:
        return 0
    if isinstance(old, Mapping) and isinstance(new, Mapping) and old.keys is new.keys:
        return sum(map(_growth, old.entries.values(), new.entries.values()))
    return _size(new) - _size(old)


def _size(node: Node) -> int:
    if isinstance(node, Scalar):
        return size_of_text(node.text)
    if isinstance(node, Sequence):
        return 1 + sum(map(_size, node.items))
    return 1 + sum(map(_size, (*node.keys.values(), *node.entries.values())))


def _patched(node: Node, lines: list[str], changed: range, stop: int, depth: int) -> Node | None:
    """The node with the innermost entry around the changed lines read afresh, if there is one."""
    if not isinstance(node, Mapping) or not node.keys:
        return None
    keys = list(node.keys.values())
    above = [key for key in keys if key.span.line - 1 <= changed.start]
    if not above or node.span != keys[0].span:  # the second is so for a mapping in { }
        return None
    key = above[-1]
    start = key.span.line - 1
    stop = keys[len(above)].span.line - 1 if len(above) < len(keys) else stop
    if changed.stop > stop:
        return None
    value = None
    if start < changed.start:
        value = _patched(node.entries[key.text], lines, changed, stop, depth + 1)
    if value is None:
        entry = _read_entry(lines, range(start, stop), key.span.column - 1, key.span.file, depth)
        if entry is None or list(entry.keys.values()) != [key]:
            return None
        value = entry.entries[key.text]
    return Mapping(node.entries | {key.text: value}, node.span, node.keys)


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
