"""A pack being edited, at one moment."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rulewright.check.incremental import Checked, Rechecker
from rulewright.compose import sections
from rulewright.compose.document import Document
from rulewright.compose.files.one_file import read_file
from rulewright.compose.recomposition import Recomposer
from rulewright.diagnostics import Span
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.supplied_figures import supplied
from rulewright.loading import rules_of
from rulewright.model.pack import Figure, Pack
from rulewright.pipeline import Compilation, compile_pack
from rulewright.runtime import Rules
from rulewright.source import nodes
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup


@dataclass
class Compiler:
    """Remembers its work from one snapshot to the next."""

    main: Path
    composer: Recomposer = field(default_factory=Recomposer)
    checker: Rechecker = field(default_factory=Rechecker)

    def __call__(self, overlay: Mapping[Path, str]) -> Snapshot:
        compilation = compile_pack(self.main, overlay, self.checker, self.composer)
        return Snapshot(compilation, self.checker.latest if compilation.document else None)

    def fork(self) -> Compiler:
        return Compiler(self.main, copy(self.composer), self.checker.fork())


@dataclass(frozen=True)
class Snapshot:
    """Nothing in it changes, so it may be read without a lock."""

    compilation: Compilation
    _checked: Checked | None
    mentioned: dict[Keys, bool] = field(default_factory=dict)  # of cards, once it is worked out

    @property
    def checked(self) -> Checked:
        if self._checked is None:
            raise Refusal("A file cannot be read. Mend it in a text editor first.")
        return self._checked

    @property
    def document(self) -> Document:
        assert self.checked and self.compilation.document
        return self.compilation.document

    @property
    def is_variant(self) -> bool:
        return bool(self.document.variants)

    def is_own(self, span: Span) -> bool:
        """Whether it is in a file that is being edited, and not in one that is only extended."""
        return self.document.origin is not None and span.file in self.document.origin.files

    @property
    def sound_pack(self) -> Pack:
        if self.compilation.pack is None:
            raise Refusal("There are mistakes to mend first. They are marked in the list.")
        return self.compilation.pack

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.sound_pack, examples=True)

    @cached_property
    def supplied_figures(self) -> dict[str, tuple[Figure, str]]:
        origin = self.document.origin
        return supplied(self.checked, origin.files if origin else ())

    @cached_property
    def for_trials(self) -> Snapshot:
        """With the figures that the pack has not troubled to declare."""
        pack, more = self.sound_pack, [figure for figure, _ in self.supplied_figures.values()]
        fuller = replace(self.compilation, pack=replace(pack, figures=(*pack.figures, *more)))
        return replace(self, compilation=fuller) if more else self

    def keys_at(self, span: Span) -> Keys:
        """The way through the composed pack to what is written there, as far as any list."""
        source = self.compilation.sources.get(span.file)
        if self.compilation.document is None or source is None:
            return ()
        root = self.compilation.document.root
        keys = as_composed(_written_at(read_file(source, span.file).root, span), root)
        if keys[:1] and keys[0] in sections.HEADING:
            return keys
        if len(keys) < 2 or (lookup(root, *keys[:2]) is None and keys[0] not in sections.SETTINGS):
            return ()
        if len(keys) == 2 and keys[0] in sections.MAIN_KEY:
            return (*keys, sections.MAIN_KEY[keys[0]])
        return keys


def _written_at(node: nodes.Node | None, span: Span) -> Keys:
    keys = []
    after = (0, 0)  # keys that an entry inherits from the top of its file lie before it
    while isinstance(node, nodes.Mapping):
        places = (((key.span.line, key.span.column), name) for name, key in node.keys.items())
        passed = [place for place in places if after <= place[0] <= (span.line, span.column)]
        if not passed:
            break
        after, name = max(passed)
        keys.append(name)
        node = node.entries.get(name)
    return tuple(keys)


def as_composed(keys: Keys, root: nodes.Mapping) -> Keys:
    """A variant's way to an entry, as the pack's."""
    if keys[:1] not in (("add",), ("change",)) or len(keys) < 2:
        return keys
    if keys[1] in (*root.entries, *sections.BUILT_IN):
        return keys[1:]
    holders = (name for name in sections.card_sections(root) if lookup(root, name, keys[1]))
    return (next(holders, ""), *keys[1:])
