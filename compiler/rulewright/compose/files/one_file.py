"""One file of a pack, or one variant: read, its top level validated, its short forms spelt out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_entry, long_section
from rulewright.compose.files.slips import slips_in
from rulewright.compose.validation.schemas import Schema, pack_file_schema, variant_schema
from rulewright.compose.validation.shapes import validate
from rulewright.diagnostics import Diagnostic, Span, nearest
from rulewright.formats import NEWEST_FORMAT
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    is_blank,
    mapping_of,
    pairs_of,
    text_at,
)
from rulewright.source.rereading import reread_yaml


@dataclass(frozen=True)
class File:
    root: Mapping | None  # None if nothing in it can be trusted
    diagnostics: tuple[Diagnostic, ...] = ()
    is_variant: bool = False
    written: frozenset[str] = frozenset()  # its top-level keys, the faulty ones too
    size: int = 0  # in nodes
    slips: tuple[Diagnostic, ...] = ()  # how grave they are depends on the pack's format


@lru_cache(maxsize=96)
def read_file(text: str, file: str) -> File:
    reading = reread_yaml(text, file)
    if reading.root is None:
        return File(None, reading.diagnostics, size=reading.size)
    result = replace(file_of(reading.root), size=reading.size, slips=slips_in(text, reading.root))
    if any(diagnostic.code == "newer-format" for diagnostic in result.diagnostics):
        return result
    return replace(result, diagnostics=(*reading.diagnostics, *result.diagnostics))


def file_of(root: Node) -> File:
    if not isinstance(root, Mapping):
        hint = 'start each section at the left margin, as "name:"'
        message = "a file must be made of keys with values"
        return File(None, (Diagnostic("wrong-value", message, root.span, hint),))
    version = root.entries.get("format")
    if isinstance(version, Scalar) and type(version.value) is int and version.value > NEWEST_FORMAT:
        message = (
            f"this file is in format {version.value}, newer than this rulewright's {NEWEST_FORMAT}"
        )
        return File(
            None, (Diagnostic("newer-format", message, version.span, "upgrade rulewright"),)
        )
    written = frozenset(root.entries)
    is_variant = "pack" not in written and not written.isdisjoint(
        ("variant", "extends", "change", "add", "remove")
    )
    diagnostics: list[Diagnostic] = []
    root = _variant(root, diagnostics) if is_variant else _pack_file(root, diagnostics)
    return File(root, tuple(diagnostics), is_variant, written)


def format_of(root: Mapping, unstated: int = NEWEST_FORMAT) -> int:
    written = root.entries.get("format")
    stated = written.value if isinstance(written, Scalar) else None
    return stated if type(stated) is int else unstated


def _pack_file(root: Mapping, diagnostics: list[Diagnostic]) -> Mapping:
    heading = _subset(root, (*sections.HEADING, *sections.INHERITED))
    heading = _valid(heading, pack_file_schema(), diagnostics)
    pairs = list(pairs_of(_subset(heading, sections.HEADING)))
    inherited = _inherited(heading)
    for key, node in pairs_of(root):
        if key.text in sections.HEADING or key.text in sections.INHERITED:
            continue
        if isinstance(node, Mapping):
            pairs.append((key, long_section(key.text, node, inherited)))
        elif sections.holds_cards(key.text) and not is_blank(node):
            pairs.append((key, node))  # most likely a misspelt key, which is reported as one
        else:
            diagnostics += expect_mapping(key, node)
            pairs.append((key, Mapping({}, key.span)))
    return mapping_of(pairs, root.span)


def _variant(root: Mapping, diagnostics: list[Diagnostic]) -> Mapping:
    """Its entries are validated later, as part of the pack that they change."""
    schema = variant_schema()
    known = schema["properties"]
    pairs = []
    for key, node in pairs_of(root):
        if key.text not in known and isinstance(node, Mapping) and not nearest(key.text, known):
            message = f'a variant has no key "{key.text}"'
            hint = 'put it under "change", or under "add" if it is new'
            diagnostics.append(Diagnostic("unknown-key", message, key.span, hint))
        else:
            pairs.append((key, node))
    added = root.entries.get("add")
    outline = [(key, _outline(node) if node is added else node) for key, node in pairs]
    root = _valid(mapping_of(outline, root.span), schema, diagnostics)
    if "add" in root.entries:
        span = root.keys["add"].span
        house = (text_at("basis", span), text_at("house", span))
        inherited = _inherited(mapping_of([house, *pairs_of(root)], span))
        additions = (
            (key, long_section(key.text, section, inherited))
            for key, section in pairs_of(added)
            if isinstance(section, Mapping)
        )
        root.entries["add"] = mapping_of(additions, root.entries["add"].span)
    return root


def _outline(added: Node) -> Node:
    """The sections without their entries, which may be thousands and are not looked at yet."""
    hollow = (
        (key, Mapping({}, section.span) if isinstance(section, Mapping) else section)
        for key, section in pairs_of(added)
    )
    return mapping_of(hollow, added.span) if isinstance(added, Mapping) else added


def _valid(root: Mapping, schema: Schema, diagnostics: list[Diagnostic]) -> Mapping:
    if not root.entries and "required" not in schema:
        return root
    checked = validate(text_at("", Span(root.span.file, root.span.line, 1)), root, schema)
    diagnostics += checked.diagnostics
    return mapping_of(pairs_of(checked.node), root.span)


def _subset(root: Mapping, names: tuple[str, ...]) -> Mapping:
    return mapping_of(((key, node) for key, node in pairs_of(root) if key.text in names), root.span)


def _inherited(heading: Mapping) -> Mapping:
    entry = long_entry("heading", text_at("", heading.span), _subset(heading, sections.INHERITED))
    return mapping_of(pairs_of(entry), heading.span)


def expect_mapping(key: Scalar, node: Node) -> list[Diagnostic]:
    if isinstance(node, Mapping) or (isinstance(node, Scalar) and node.value is None):
        return []
    if isinstance(node, Sequence):
        found, hint = "a list", 'write each entry as "its-id:" with no "-", and its keys below it'
    else:
        found, hint = "text", "put its entries on the lines below it, indented"
    message = f'"{key.text}" must be keys with values, but it is {found}'
    return [Diagnostic("wrong-value", message, key.span, hint)]
