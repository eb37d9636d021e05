"""A variant and what it extends, in one file.

The parts stay apart, under `bundled`, so that the file composes exactly as they did. So do the
files of a pack that mixes formats, under its `include`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.compose.document import Document, Part
from rulewright.compose.files.one_file import File, file_of, format_of
from rulewright.shipped import bare_edition
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    items_of,
    lookup,
    mapping_of,
    pairs_of,
    text_at,
    text_of,
)
from rulewright.source.writer import write_yaml

_PICTURES_AND_FONTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ttf", ".otf")


def bundle(document: Document) -> str:
    """One file that needs nothing but what is shipped."""
    return _write(document, with_shipped=False)


def flatten(document: Document) -> str:
    """One file that needs nothing else, and so stays the same when a shipped pack changes."""
    return _write(document, with_shipped=True)


def files_left_out(document: Document) -> list[str]:
    """The pictures and fonts that a bundle names and cannot hold."""
    top = document.origin
    parts = [top, *_ancestors(top, with_shipped=False)] if top else []
    return sorted({path for part in parts if not part.shipped_as for path in _paths(part.root)})


def _paths(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        if node.text.lower().endswith(_PICTURES_AND_FONTS):
            yield node.text
    else:
        for child in node.items if isinstance(node, Sequence) else node.entries.values():
            yield from _paths(child)


def bundled_files(root: Mapping) -> dict[str, File]:
    """The parts in a file. Each has a label of its own, as provenance goes by file."""
    return {
        name.text: file_of(_relabelled(node, f"{root.span.file}#{number}"))
        for number, (name, node) in enumerate(pairs_of(lookup(root, "bundled")), 1)
    }


def included_files(root: Mapping | None) -> list[File]:
    """The files that a pack's main file holds whole, in place of their names."""
    return [
        file_of(_relabelled(item, f"{item.span.file}#{number}"))
        for number, item in enumerate(items_of(lookup(root, "include")), 1)
        if isinstance(item, Mapping)
    ]


def _write(document: Document, with_shipped: bool) -> str:
    top = document.origin
    if top is None or not (top.parents or _mixes_formats(top)):
        return write_yaml(document.root)
    parts = _ancestors(top, with_shipped)
    inside = [part for part in parts if with_shipped or not part.edition]
    taken = {part.edition.name for part in parts if part.edition and not with_shipped}
    names: dict[Part, str] = {}
    for part in inside:
        spellings = (part.name + f"-{n}" * (n > 1) for n in range(1, len(parts) + 2))
        names[part] = next(name for name in spellings if name not in taken)
        taken.add(names[part])
    span = top.root.span
    pairs = list(pairs_of(_rewired(top, names)))
    if inside:
        bundled = ((text_at(names[part], span), _rewired(part, names)) for part in inside)
        pairs.append((text_at("bundled", span), mapping_of(bundled, span)))
    return write_yaml(mapping_of(pairs, span))


def _ancestors(top: Part, with_shipped: bool) -> list[Part]:
    found = list(top.parents)
    for part in found:
        if with_shipped or not part.shipped_as:
            found += [parent for parent in part.parents if parent not in found]
    return found


def _rewired(part: Part, names: dict[Part, str]) -> Mapping:
    """A part whose `extends` uses the bundle's names."""
    if not part.parents:
        return _in_its_formats(part) if _mixes_formats(part) else part.root
    span = part.root.span
    parents = tuple(
        text_at(names.get(one) or _shipped_name(one, part), span) for one in part.parents
    )
    extends = parents[0] if len(parents) == 1 else Sequence(parents, span)
    return mapping_of(
        (
            (key, extends if key.text == "extends" else node)
            for key, node in pairs_of(part.root)
            if key.text != "bundled"
        ),
        span,
    )


def _shipped_name(parent: Part, variant: Part) -> str:
    """With its edition, if the variant gives it or the bare name would mean another."""
    assert parent.edition
    written = map(text_of, items_of(lookup(variant.root, "extends")))
    is_usual = parent.edition.number == bare_edition(format_of(variant.root))
    is_bare = is_usual and parent.edition.pinned not in written
    return parent.edition.name if is_bare else parent.edition.pinned


def _mixes_formats(part: Part) -> bool:
    return len(set(part.formats.values())) > 1


def _in_its_formats(pack: Part) -> Mapping:
    main, *others = (_stating(root, pack.formats[root.span.file]) for root in pack.roots)
    include = text_at("include", main.span), Sequence(tuple(others), main.span)
    return mapping_of([*pairs_of(main), include], main.span)


def _stating(root: Mapping, format: int) -> Mapping:
    heading = text_at("format", root.span), Scalar(str(format), root.span, format)
    body = ((key, node) for key, node in pairs_of(root) if key.text not in ("format", "include"))
    return mapping_of([heading, *body], root.span)


def _relabelled(node: Node, label: str) -> Node:
    span = replace(node.span, file=label)
    if isinstance(node, Scalar):
        return replace(node, span=span)
    if isinstance(node, Sequence):
        return Sequence(tuple(_relabelled(item, label) for item in node.items), span)
    return mapping_of(
        (
            (replace(key, span=replace(key.span, file=label)), _relabelled(value, label))
            for key, value in pairs_of(node)
        ),
        span,
    )
