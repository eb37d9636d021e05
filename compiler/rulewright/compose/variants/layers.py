"""Variants on top of each other and side by side. Neither their order nor their names decide."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulewright.compose.document import Part
from rulewright.compose.sections import INHERITED, MAIN_KEY
from rulewright.compose.validation.shapes import plain
from rulewright.compose.variants.edits import Edit, Path, apply
from rulewright.compose.variants.variant_reader import edits_of
from rulewright.diagnostics import Diagnostic, Span
from rulewright.source.nodes import Mapping, Node, lookup, same

_NEVER_CLASH = ("examples", "note")  # they describe a rule, and go stale with it


@dataclass(frozen=True)
class _Clash:
    path: Path
    first: Edit
    second: Edit


class Combination:
    """The edits of a variant and of all that it extends."""

    def __init__(self, base: Part, top: Part, diagnostics: list[Diagnostic]) -> None:
        self.base = base
        self.diagnostics = diagnostics
        self.layers: dict[Part, int] = {}
        self.lineage: dict[Part, frozenset[Part]] = {}  # each variant with those that it extends
        self._edits: dict[Part, list[Edit]] = {}
        self._by_path: dict[Path, list[Edit]] = {}
        self._add(top)
        self.edits = self._in_force(self.lineage[top])

    def _add(self, part: Part) -> None:
        if part in self.layers:
            return
        if not part.parents:
            self.layers[part], self.lineage[part] = 0, frozenset()
            return
        for parent in part.parents:
            self._add(parent)
        inherited = frozenset[Part]().union(*(self.lineage[parent] for parent in part.parents))
        self.layers[part] = 1 + max(self.layers[parent] for parent in part.parents)
        self.lineage[part] = inherited | {part}
        clashes = list(self._clashes(part, inherited)) if len(part.parents) > 1 else []
        disputed = {clash.path[:length] for clash in clashes for length in (2, 4, len(clash.path))}
        root = apply(self.base.root, self._in_force(inherited))
        edits = self._edits[part] = edits_of(part, root, disputed, self.diagnostics)
        for edit in edits:
            self._by_path.setdefault(edit.path, []).append(edit)
        self._report(part, clashes)

    def _in_force(self, variants: frozenset[Part]) -> list[Edit]:
        """The variants' edits in the order of applying, without those that are overruled."""
        ordered = self._ordered(variants)
        edits = [edit for variant in ordered for edit in self._edits[variant]]
        if len(ordered) < 2:
            return edits
        # A removal gives way to a change beside it, so that the file that lists both can settle it.
        yielding = {
            above
            for edit in edits
            if edit.value is not None
            for above in self._above(edit.path[:-1], variants)
            if above.value is None and self._are_beside(above, edit)
        }
        return [
            edit
            for edit in edits
            if edit not in yielding and not self._is_overruled(edit, edit.path, variants)
        ]

    def _ordered(self, variants: Iterable[Part]) -> list[Part]:
        """By layer, and within one by what the variants say."""
        ordered = sorted(variants, key=self.layers.__getitem__)
        if len({self.layers[variant] for variant in ordered}) < len(ordered):
            ordered.sort(key=self._rank)
        return ordered

    def _rank(self, variant: Part) -> tuple[int, list[Path], str]:
        edits = self._edits[variant]
        new = [edit.path for edit in edits if lookup(self.base.root, *edit.path) is None]
        content = [(edit.path, edit.value and plain(edit.value)) for edit in edits]
        heading = [plain(node) for key, node in variant.root.entries.items() if key in INHERITED]
        return self.layers[variant], new, repr((content, heading))

    def _above(self, path: Path, variants: frozenset[Part]) -> Iterator[Edit]:
        """The edits of this path, and of each that holds it."""
        for length in range(1, len(path) + 1):
            for edit in self._by_path.get(path[:length], ()):
                if edit.variant in variants:
                    yield edit

    def _are_beside(self, first: Edit, second: Edit) -> bool:
        ours, theirs = first.variant, second.variant
        return ours not in self.lineage[theirs] and theirs not in self.lineage[ours]

    def _is_overruled(self, edit: Edit, path: Path, variants: frozenset[Part]) -> bool:
        return any(
            later.variant is not edit.variant and edit.variant in self.lineage[later.variant]
            for later in self._above(path, variants)
        )

    def _clashes(self, lister: Part, variants: frozenset[Part]) -> Iterator[_Clash]:
        """Where the variants in a list disagree. Those below one parent are its own affair."""
        seen: set[frozenset[Edit]] = set()
        families = [self.lineage[parent] for parent in lister.parents]
        for variant in self._ordered(variants):
            strangers = variants.difference(*(family for family in families if variant in family))
            for edit in self._edits[variant] if strangers else ():
                for other in self._above(edit.path, strangers):
                    pair = frozenset((edit, other))
                    if pair in seen or self._is_replaced(edit) or self._is_replaced(other):
                        continue
                    seen.add(pair)
                    theirs = lookup(other.value, *edit.path[len(other.path) :])
                    for path in _differences(edit.path, theirs, edit.value):
                        if not any(self._is_overruled(e, path, variants) for e in pair):
                            yield _Clash(path, other, edit)

    def _is_replaced(self, edit: Edit) -> bool:
        """Whether its own variant sets the same again, as one that removes and then adds does."""
        return edit is not [e for e in self._by_path[edit.path] if e.variant is edit.variant][-1]

    def _report(self, lister: Part, clashes: list[_Clash]) -> None:
        touched = {e.path[:n] for e in self._edits[lister] for n in range(1, len(e.path) + 1)}
        reported: set[Path] = set()
        for clash in clashes:
            is_removal = clash.first.value is None or clash.second.value is None
            removed = (clash.first if clash.first.value is None else clash.second).path
            path = removed if is_removal else clash.path
            is_settled = any(self._above(path, frozenset({lister}))) or path in touched
            if not is_settled and path not in reported:
                reported.add(path)
                self.diagnostics.append(_diagnostic(lister, clash, path, is_removal))


def _differences(path: Path, first: Node | None, second: Node | None) -> Iterator[Path]:
    if len(path) > 2 and path[2] in _NEVER_CLASH and first is not None and second is not None:
        return
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        for name in first.entries | second.entries:
            if len(path) != 2 or name not in _NEVER_CLASH:
                yield from _differences((*path, name), lookup(first, name), lookup(second, name))
    elif not same(first, second):
        yield path


def _diagnostic(lister: Part, clash: _Clash, path: Path, is_removal: bool) -> Diagnostic:
    first, second = clash.first, clash.second
    if second.value is None:
        first, second = second, first
    names = path[1:2] if path[2:] == (MAIN_KEY.get(path[0]),) else path[1:] or path
    thing = " of ".join(f'"{name}"' for name in reversed(names))
    here, there = _place(first, path), _place(second, path)
    ours = f'"{first.variant.name}" ({here.file}:{here.line})'
    theirs = f'"{second.variant.name}" ({there.file}:{there.line})'
    if is_removal:
        message = f"{ours} removes {thing}, and {theirs} changes it"
        hint = f'settle it in "{lister.name}": remove it there, or change it there'
    else:
        message = f"{ours} and {theirs} set {thing} differently"
        hint = f'settle it in "{lister.name}": set it there, under "change"'
    related = (there, lister.root.keys["extends"].span)
    return Diagnostic("clash", message, here, hint, related=related)


def _place(edit: Edit, path: Path) -> Span:
    span, node = edit.span, edit.value
    for name in path[len(edit.path) :]:
        if isinstance(node, Mapping) and name in node.keys:
            span, node = node.keys[name].span, node.entries[name]
    return span
