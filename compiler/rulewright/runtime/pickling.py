"""How rules travel in a pickle: by their module's name if it can be imported, or else as code."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.runtime.layout import Layout
    from rulewright.runtime.rules import Rules


def run_handlers(source: str) -> Rules:
    namespace: dict[str, Any] = {"__name__": "rulewright_handlers", "__source__": source}
    exec(compile(source, "<handlers>", "exec"), namespace)
    rules: Rules = namespace["RULES"]
    return rules


def recipe(layout: Layout) -> tuple[Callable[[str], Layout], tuple[str]] | None:
    """None for a layout that no module made, which is pickled as the data that it is."""
    namespace = layout.namespace()
    if "RULES" not in namespace or namespace["RULES"]._layout is not layout:
        return None
    name = namespace["__name__"]
    if getattr(sys.modules.get(name), "__dict__", None) is namespace:
        return _imported, (name,)
    return _compiled, (namespace.get("__source__") or namespace["__loader__"].get_source(name),)


def _imported(name: str) -> Layout:
    rules: Rules = import_module(name).RULES
    return rules._layout


@lru_cache(maxsize=8)
def _compiled(source: str) -> Layout:
    return run_handlers(source)._layout
