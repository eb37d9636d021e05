"""One field of a form.

A control has a `kind`, which static/controls.js draws, and the `path` of its value in the entry.
One for a designer's own wording has `words`, the paths of the rules that it puts into words.
One with `needs_key` is in the form only because the entry has its key.
One of the kind `members` has no value: it heads the controls that have its path as `under`, each in
the `row` of one of its `names`.
"""

from __future__ import annotations

from typing import Any

Control = dict[str, Any]


def control(kind: str, label: str, *path: str, **details: Any) -> Control:
    return {"kind": kind, "label": label[:1].upper() + label[1:], "path": path, **details}
