"""Following `extends` from a variant down to its pack."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from rulewright import limits
from rulewright.compose.document import Part
from rulewright.compose.files import pack_folders
from rulewright.compose.files.bundles import bundled_files
from rulewright.compose.files.foreign_files import is_foreign
from rulewright.compose.files.one_file import File, format_of
from rulewright.compose.files.pack_paths import (
    PACK_FILE,
    YAML_ENDINGS,
    NoSuchPack,
    find,
    label_of,
    shipped_editions,
    shipped_files,
)
from rulewright.compose.files.texts import Texts
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.shipped import Edition, bare_edition
from rulewright.source.nodes import Scalar, items_of, lookup, same, text_of


@dataclass(frozen=True)
class _Surroundings:
    """Where a variant's `extends` looks: in its own file, then its folder, then what is shipped."""

    folder: Path | None
    bundled: Mapping[str, File]


class Gatherer:
    """Each method gives None for what cannot be read, and `diagnostics` then says why."""

    def __init__(self, overlay: Mapping[Path, str]) -> None:
        self.texts = Texts(overlay)
        self.diagnostics: list[Diagnostic] = []
        self.hosts: dict[str, str] = {}  # by the label of a bundled part: the file that holds it
        self._parts: dict[Path | int, Part | None] = {}
        self._chain: dict[Path | int, Scalar | None] = {}  # with the `extends` that led to each

    def from_reference(self, reference: str) -> Part | None:
        path = find(reference, Path(), self.texts.unsaved)
        return self._once(path, None, lambda: self._from_path(path, None))

    def from_text(self, text: str, label: str) -> Part | None:
        try:
            return self._from_file(self.texts.parse(self.texts.add(label, text), label), None)
        except ContentError as refusal:
            self.diagnostics += refusal.diagnostics
            return None

    def on_editions(self, top: Part, editions: Mapping[str, int]) -> Part | None:
        """A part again, with other editions of the shipped packs and variants in it."""

        @cache
        def rebased(part: Part) -> Part | None:
            if part.edition and part.edition.name in editions:
                wanted = Edition(part.edition.name, editions[part.edition.name])
                path = shipped_files().get(wanted.pinned)
                return self.from_reference(str(path)) if path else None
            parents = [found for parent in part.parents if (found := rebased(parent))]
            if len(parents) < len(part.parents):
                return None
            return replace(part, parents=tuple(parents))

        return rebased(top)

    def _once(
        self, identity: Path | int, via: Scalar | None, read: Callable[[], Part | None]
    ) -> Part | None:
        if via is not None and identity in self._chain:
            self.diagnostics.append(self._cycle(identity, via))
            return None
        if identity not in self._parts:
            if via is not None and len(self._parts) + len(self._chain) > limits.MAX_VARIANTS:
                message = f"more than the limit of {limits.MAX_VARIANTS} variants are combined"
                return self._refuse("over-limit", message, via, "merge some of them")
            self._chain[identity] = via
            self._parts[identity] = read()
            del self._chain[identity]
        return self._parts[identity]

    def _from_path(self, path: Path, via: Scalar | None) -> Part | None:
        if path.name == PACK_FILE:
            part = self._hosted(pack_folders.read_folder(path.parent, self.texts, self.diagnostics))
        else:
            try:
                file = self.texts.parse(*self.texts.read(path))
            except ContentError as refusal:
                self.diagnostics += refusal.diagnostics
                return None
            if file.root and not file.is_variant and "pack" not in file.written:
                return self._from_stray_file(path, via)
            part = self._from_file(file, path.parent)
        edition = shipped_editions().get(path)
        return replace(part, edition=edition) if part and edition else part

    def _from_stray_file(self, path: Path, via: Scalar | None) -> Part | None:
        """Neither a variant nor a pack: most likely one of a pack's files."""
        if via is not None:
            return self._refuse_foreign(via)
        if (path.parent / PACK_FILE).is_file():
            return self._from_path(path.parent / PACK_FILE, None)
        message = 'this file needs "variant" and "extends", or else "pack"'
        hint = 'start house rules with "format: 2", "variant: NAME" and "extends: PACK"'
        self.diagnostics.append(
            Diagnostic("missing-key", message, Span(label_of(path), 1, 1), hint)
        )
        return None

    def _hosted(self, pack: Part | None) -> Part | None:
        """Notes where the files are that a pack's main file holds under `include`."""
        for label in pack.files[1:] if pack else ():
            if label not in self.texts.by_label:
                holder = label.rpartition("#")[0]
                self.hosts[label] = self.hosts.get(holder, holder)
        return pack

    def _from_file(self, file: File, folder: Path | None) -> Part | None:
        bundled = bundled_files(file.root) if file.root and file.is_variant else {}
        for inner in bundled.values():
            if inner.root and file.root:
                self.hosts[inner.root.span.file] = file.root.span.file
        return self._part(file, _Surroundings(folder, bundled))

    def _part(self, file: File, surroundings: _Surroundings) -> Part | None:
        self.diagnostics += file.diagnostics
        if file.root is None:
            return None
        if not file.is_variant:
            return self._hosted(pack_folders.merge([file], self.diagnostics))
        references = [i for i in items_of(lookup(file.root, "extends")) if isinstance(i, Scalar)]
        bare = bare_edition(format_of(file.root))
        found = [self._extended(reference, surroundings, bare) for reference in references]
        parents = tuple(dict.fromkeys(part for part in found if part is not None))
        if not found or None in found or not self._fit_together(references, found):
            return None
        name = text_of(lookup(file.root, "variant"))
        label = file.root.span.file
        return Part(name, file.root, (label,), parents, formats={label: format_of(file.root)})

    def _extended(self, reference: Scalar, surroundings: _Surroundings, bare: int) -> Part | None:
        if len(self._chain) > limits.MAX_EXTENDS_DEPTH:
            message = f'this chain of "extends" is past the limit of {limits.MAX_EXTENDS_DEPTH}'
            return self._refuse("over-limit", message, reference, "merge some of the variants")
        inner = surroundings.bundled.get(reference.text)
        if inner is not None:
            return self._once(id(inner), reference, lambda: self._part(inner, surroundings))
        try:
            path = find(reference.text, surroundings.folder, self.texts.unsaved, bare)
        except NoSuchPack as error:
            span, fix = reference.span, error.suggestion
            self.diagnostics.append(
                Diagnostic("missing-file", error.problem, span, error.hint, replacement=fix)
            )
            return None
        if path.suffix.lower() not in YAML_ENDINGS:  # so that no other file's lines are ever shown
            message = f'"{reference.text}" is not a YAML file'
            return self._refuse("missing-file", message, reference, "a variant ends in .yaml")
        is_known = path in shipped_editions() or path in self._parts or path in self._chain
        if not is_known and is_foreign(path, self.texts.unsaved):
            return self._refuse_foreign(reference)
        return self._once(path, reference, lambda: self._from_path(path, reference))

    def _fit_together(self, references: list[Scalar], parts: list[Part | None]) -> bool:
        bases = [base_of(part) for part in parts if part is not None]
        for reference, base in zip(references, bases, strict=True):
            if base is not bases[0] and not same(base.root, bases[0].root):
                both = f'"{reference.text}" and "{references[0].text}"'
                message, hint = f"{both} do not extend the same pack", "list variants of one pack"
                if base.edition and bases[0].edition and base.name == bases[0].name:
                    ours, theirs = base.edition.pinned, bases[0].edition.pinned
                    message = f"{both} extend different editions, {ours} and {theirs}"
                    hint = 'give them one edition under "extends". In format 1, no "@" means "@1"'
                self._refuse("different-packs", message, reference, hint)
                return False
        return True

    def _cycle(self, identity: Path | int, via: Scalar) -> Diagnostic:
        after = list(self._chain.values())[list(self._chain).index(identity) + 1 :]
        steps = [step for step in after if step is not None]
        circle = " extends ".join(f'"{step.text}"' for step in (via, *steps, via))
        return Diagnostic(
            "extends-cycle",
            f"these variants go round in a circle: {circle}",
            via.span,
            "one of them must extend a pack instead",
            related=tuple(step.span for step in steps),
        )

    def _refuse_foreign(self, reference: Scalar) -> Part | None:
        message = f'"{reference.text}" is neither a variant nor a pack'
        hint = "name a variant, or a pack's folder. If it is meant to be one, check it by itself"
        return self._refuse("missing-file", message, reference, hint)

    def _refuse(self, code: str, message: str, at: Scalar, hint: str) -> Part | None:
        self.diagnostics.append(Diagnostic(code, message, at.span, hint))
        return None


def base_of(part: Part) -> Part:
    while part.parents:
        part = part.parents[0]
    return part
