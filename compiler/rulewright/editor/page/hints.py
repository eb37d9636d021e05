"""Advice that was written for someone with the YAML open, in terms of the page's own controls."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright.editor.items import LOOK

Remedy = dict[
    str, Any
]  # a button: its `label`, and one of the keys of REMEDIES in static/problems.js


class _Control(NamedTuple):
    written: tuple[str, ...]
    shown: str
    remedy: Remedy | None = None


_OPEN_THE_LOOK = {"label": "Open Look", "open": LOOK}
_CONTROLS = (
    _Control(
        ("under `values`",), "under Values in the list", {"label": "Add value", "add": "values"}
    ),
    _Control(("`size`",), "card size under Look", _OPEN_THE_LOOK),
    _Control(("under `print: fonts: more:`", "under `fonts`"), "under Look", _OPEN_THE_LOOK),
    _Control(("`text`",), "wording of your own"),
    _Control(("`note:`", "`note`"), "note, under \u201cWhere it comes from\u201d"),
    _Control(("`count`",), "number of copies"),
    _Control(("`rulewright words`",), "Ctrl+Space"),
    _Control((", or print one card a page with --paper card",), ""),
)


def for_the_page(hint: str) -> tuple[str, tuple[Remedy, ...]]:
    """What is still in backticks is to be typed, and the page shows it so."""
    remedies = []
    for control in _CONTROLS:
        for written in control.written:
            if written in hint:
                hint = hint.replace(written, control.shown)
                remedies += [control.remedy] if control.remedy else []
    return hint, tuple(remedies)
