"""A rules compiler for board games. Only the names in `__all__` are public."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulewright.diagnostics import ContentError, Diagnostic
    from rulewright.loading import load
    from rulewright.playtest.bots.public import bot
    from rulewright.runtime import (
        BadSave,
        Card,
        Game,
        IllegalAnswer,
        Question,
        RuleError,
        Rules,
        UnknownRule,
    )

__all__ = [
    "BadSave",
    "Card",
    "ContentError",
    "Diagnostic",
    "Game",
    "IllegalAnswer",
    "Question",
    "RuleError",
    "Rules",
    "UnknownRule",
    "bot",
    "load",
]

_HOMES = {
    "load": "loading",
    "bot": "playtest.bots.public",
    "ContentError": "diagnostics",
    "Diagnostic": "diagnostics",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the runtime and `--help` never pay for the compiler.
    if name not in __all__:
        raise AttributeError(f"module 'rulewright' has no attribute {name!r}")
    return getattr(import_module(f"rulewright.{_HOMES.get(name, 'runtime')}"), name)
