"""From a checked pack to rules that play, by way of the same code that `build` writes."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from rulewright.backends.python import generate
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import plain
from rulewright.compose.document import Part
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.model.lowering.core import Label, Prompt
from rulewright.model.pack import Entry, Pack
from rulewright.model.routines import Formula, Routine
from rulewright.pipeline import Compilation, NoSuchPack, compile_on_editions, compile_pack
from rulewright.runtime.pickling import run_handlers
from rulewright.runtime.rules import Rules


def compiled(pack: str | Path) -> Compilation:
    """Raises ContentError if there is no such pack."""
    try:
        return compile_pack(pack)
    except NoSuchPack as absent:
        raise ContentError(
            [Diagnostic("missing-file", str(absent), Span(str(pack), 1, 1))]
        ) from None


def load(pack: str | Path) -> Rules:
    """Compiles a shipped pack, a pack's folder or a variant file. Raises ContentError."""
    compilation = compiled(pack)
    layout, document = rules_of(compilation.require())._layout, compilation.document
    assert document and document.origin
    return Rules(layout, _OnEditions(document.origin))


class _OnEditions:
    """For a save that names earlier editions. The user's files are not read again."""

    def __init__(self, top: Part) -> None:
        self._top = top
        self._last: tuple[Mapping[str, int], Rules | None] = {}, None

    def __call__(self, editions: Mapping[str, int]) -> Rules | None:
        known, rules = self._last
        if known != editions:
            pack = compile_on_editions(self._top, dict(editions))
            rules = None if pack is None else rules_of(pack)
            self._last = editions, rules
        return rules


def handlers_source(pack: Pack, examples: bool = False) -> str:
    return generate(pack, _PlainWording(pack), examples)


def rules_of(pack: Pack, examples: bool = False) -> Rules:
    """With `examples`, the rules also hold the scripts and checks of the pack's examples."""
    return run_handlers(handlers_source(pack, examples))


class _PlainWording:
    """Hands the Python back end its docstrings, labels and prompts."""

    def __init__(self, pack: Pack) -> None:
        self._wording = Wording(pack)

    def effect(self, entry: Entry, part: str) -> str:
        return plain(self._wording.effect(entry, part))

    def card(self, entry: Entry) -> str:
        return plain(self._wording.card(entry))

    def routine(self, routine: Routine) -> str:
        return plain(self._wording.routine(routine))

    def formula(self, formula: Formula) -> str:
        return self._wording.formula(formula)

    def caption(self, about: Prompt | Label) -> str:
        if isinstance(about, Prompt):
            question = self._wording.prompt(about.statement, about.pick)
            return f"{self._wording.prompt(about.offer)} {question}" if about.offer else question
        label = about.own or self._wording.label(about.block)
        return f"{label.removesuffix('.')}: how many?" if about.how_many else label
