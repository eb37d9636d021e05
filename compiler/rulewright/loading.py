"""From a checked pack to rules that play, by way of the same code that `build` writes."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any

from rulewright.backends.python import generate
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import plain
from rulewright.compose.document import Part
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.model.lowering.core import Label, Prompt
from rulewright.model.pack import Entry, Pack
from rulewright.model.routines import Formula, Routine
from rulewright.pipeline import NoSuchPack, compile_on_editions, compile_pack
from rulewright.runtime.rules import OnEditions, Rules


def load(pack: str | Path) -> Rules:
    """Compiles a shipped pack, a pack's folder or a variant file. Raises ContentError."""
    try:
        compilation = compile_pack(pack)
    except NoSuchPack as absent:
        raise ContentError(
            [Diagnostic("missing-file", str(absent), Span(str(pack), 1, 1))]
        ) from None
    layout, document = rules_of(compilation.require())._layout, compilation.document
    assert document and document.origin
    return Rules(layout, _on_editions(document.origin))


def _on_editions(top: Part) -> OnEditions:
    """For a save that names earlier editions. The user's files are not read again."""

    @lru_cache(maxsize=4)
    def compiled(editions: frozenset[tuple[str, int]]) -> Rules | None:
        pack = compile_on_editions(top, dict(editions))
        return None if pack is None else rules_of(pack)

    return lambda editions: compiled(frozenset(editions.items()))


def handlers_source(pack: Pack, examples: bool = False) -> str:
    return generate(pack, _PlainWording(pack), examples)


def rules_of(pack: Pack, examples: bool = False) -> Rules:
    """With `examples`, the rules also hold the scripts and checks of the pack's examples."""
    namespace: dict[str, Any] = {"__name__": "rulewright_handlers"}
    exec(compile(handlers_source(pack, examples), "<handlers>", "exec"), namespace)
    rules: Rules = namespace["RULES"]
    return rules


class _PlainWording:
    """Hands the Python back end its docstrings, labels and prompts."""

    def __init__(self, pack: Pack) -> None:
        self._wording = Wording(pack)

    def effect(self, entry: Entry, part: str) -> str:
        return plain(self._wording.effect(entry, part))

    def routine(self, routine: Routine) -> str:
        return plain(self._wording.routine(routine))

    def formula(self, formula: Formula) -> str:
        return self._wording.formula(formula)

    def caption(self, about: Prompt | Label) -> str:
        if isinstance(about, Prompt):
            return self._wording.prompt(about.statement, about.pick)
        label = about.own or self._wording.label(about.block)
        return f"{label.removesuffix('.')}: how many?" if about.how_many else label
