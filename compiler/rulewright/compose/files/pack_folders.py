"""The files of a pack's folder, merged into one."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from rulewright import limits
from rulewright.compose.document import Part
from rulewright.compose.files import strays
from rulewright.compose.files.bundles import included_files
from rulewright.compose.files.one_file import File, expect_mapping, format_of
from rulewright.compose.files.pack_paths import PACK_FILE, label_of, real_path, yaml_files
from rulewright.compose.files.texts import Texts
from rulewright.compose.validation.entries import validate_pack
from rulewright.diagnostics import ContentError, Diagnostic, Span, nearest, unknown_name
from rulewright.formats import NEWEST_FORMAT
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    items_of,
    lookup,
    mapping_of,
    pairs_of,
    text_of,
)
from rulewright.source.reader import duplicate_key

# Told from the text, so that a variant with broken YAML does not break the pack beside it.
_VARIANT = re.compile(r"""^["']?(variant|extends)["']? *:""", re.MULTILINE)
_SKIPPED = File(None, is_variant=True)
_NEEDED = {"format": str(NEWEST_FORMAT), "pack": "my-game", "players": "[2, 3, 4]"}


def read_folder(folder: Path, texts: Texts, diagnostics: list[Diagnostic]) -> Part | None:
    """None if a file cannot be read at all: without its names, the rest would seem wrong."""
    main = _read(folder / PACK_FILE, folder, texts, diagnostics)
    if main is None or (main.root is None and not _has_broken_yaml(main)):
        return None
    if main.is_variant:
        span = Span(label_of(folder / PACK_FILE), 1, 1)
        message = f"{PACK_FILE} is the name of a pack's main file, and this is a variant"
        diagnostics.append(Diagnostic("wrong-value", message, span, "rename the file"))
        return None
    found = set(islice(yaml_files(folder), limits.MAX_PACK_FILES + 1))
    if len(found) > limits.MAX_PACK_FILES:
        message = f"this folder has more than the limit of {limits.MAX_PACK_FILES:,} YAML files"
        span = Span(label_of(folder / PACK_FILE), 1, 1)
        diagnostics.append(Diagnostic("over-limit", message, span, "give the pack its own folder"))
        return None
    diagnostics += islice(strays.misnamed(folder), limits.MAX_PACK_FILES)
    found |= {path for path in texts.unsaved if path.parent == folder}
    names = sorted(path.relative_to(folder).as_posix() for path in found)
    first = [_included(item, folder, names, diagnostics) for item in _includes(main)]
    files: list[File | None] = [main]
    for name in dict.fromkeys([*first, *names]):
        if name is None:
            files.append(None)
        elif name != PACK_FILE:
            files.append(_read(folder / name, folder, texts, diagnostics))
            if texts.is_full:
                return None
    readable = [file for file in files if file and file.root and not file.is_variant]
    if any(file is None or (file.root is None and not file.is_variant) for file in files):
        diagnostics += _entry_mistakes(readable)
        return None
    return merge(readable, diagnostics)


def _has_broken_yaml(file: File) -> bool:
    return any(diagnostic.code == "broken-yaml" for diagnostic in file.diagnostics)


def _includes(main: File) -> list[Scalar]:
    return [item for item in items_of(lookup(main.root, "include")) if isinstance(item, Scalar)]


def _included(
    item: Scalar, folder: Path, names: list[str], diagnostics: list[Diagnostic]
) -> str | None:
    path = Path(os.path.normpath(folder / item.text.replace("\\", "/")))
    if not path.is_relative_to(folder):
        diagnostics.append(_outside(f'"{item.text}" is', item.span))
        return None
    name = path.relative_to(folder).as_posix()
    if name not in names:
        message = f'this pack has no file "{item.text}"'
        hint = "name a YAML file in the pack's folder"
        diagnostics.append(unknown_name("missing-file", message, name, item.span, names, hint))
        return PACK_FILE  # nothing more to read, and every file that is there is read anyway
    return name


def _read(path: Path, folder: Path, texts: Texts, diagnostics: list[Diagnostic]) -> File | None:
    if not real_path(path).is_relative_to(folder):
        diagnostics.append(_outside("this file is a link to one", Span(label_of(path), 1, 1)))
        return None
    is_main = path == folder / PACK_FILE
    try:
        text, label = texts.read(path)
        file = texts.parse(text, label) if is_main or not _VARIANT.search(text) else _SKIPPED
    except ContentError as refusal:
        diagnostics += refusal.diagnostics
        return None
    if file.is_variant and not is_main:
        texts.forget(path)
        return _SKIPPED
    diagnostics += file.diagnostics
    return file


def _outside(subject: str, span: Span) -> Diagnostic:
    message = f"{subject} outside the pack's folder"
    return Diagnostic("outside-pack", message, span, "copy the file into the folder")


def _entry_mistakes(files: Sequence[File]) -> list[Diagnostic]:
    """What can be said of some files of a pack without the others."""
    if not files:
        return []
    mistakes: list[Diagnostic] = []
    mistakes += validate_pack(merge(files, mistakes, is_whole=False).root).diagnostics
    return [mistake for mistake in mistakes if mistake.code != "unknown-section"]


def merge(files: Sequence[File], diagnostics: list[Diagnostic], is_whole: bool = True) -> Part:
    """A pack from its readable files, the main one first."""
    held = included_files(files[0].root)
    diagnostics += (diagnostic for file in held for diagnostic in file.diagnostics)
    roots = [file.root for file in (files[0], *held, *files[1:]) if file.root is not None]
    merged = Mapping({}, roots[0].span)
    clashes: list[Diagnostic] = []
    for root in roots:
        for key, node in pairs_of(root):
            if key.text == "include" and root is not roots[0] and is_whole:
                message = f'"include" only works in {PACK_FILE}'
                clashes.append(Diagnostic("unknown-key", message, key.span, "move it there"))
            elif key.text != "include":
                _merge_section(merged, key, node, clashes)
    diagnostics += strays.told_as_copies(clashes, roots) if clashes else ()
    if is_whole:
        diagnostics += _missing_heading(files, merged.span)
    name = text_of(lookup(merged, "pack"))
    formats = {root.span.file: format_of(root, format_of(merged)) for root in roots}
    return Part(name, merged, tuple(formats), formats=formats, roots=tuple(roots))


def _merge_section(merged: Mapping, key: Scalar, node: Node, diagnostics: list[Diagnostic]) -> None:
    section = merged.entries.get(key.text)
    if section is None:
        merged.keys[key.text] = key
        is_open = isinstance(node, Mapping)  # a copy, as the file's own is kept for the next run
        merged.entries[key.text] = mapping_of(pairs_of(node), node.span) if is_open else node
    elif isinstance(section, Mapping) and isinstance(node, Mapping):
        for name, entry in pairs_of(node):
            if name.text in section.keys:
                diagnostics.append(duplicate_key(name, section.keys[name.text]))
            else:
                section.entries[name.text], section.keys[name.text] = entry, name
    elif isinstance(section, Mapping):
        diagnostics += expect_mapping(key, node)
    elif isinstance(node, Mapping):
        diagnostics += expect_mapping(merged.keys.pop(key.text), merged.entries.pop(key.text))
        _merge_section(merged, key, node, diagnostics)
    elif key.text != "format":
        diagnostics.append(duplicate_key(key, merged.keys[key.text]))


def _missing_heading(files: Sequence[File], start: Span) -> list[Diagnostic]:
    written = {name for file in files for name in file.written}
    misspelt = {nearest(name, _NEEDED) for name in written} if _NEEDED.keys() - written else ()
    return [
        Diagnostic("missing-key", f'a pack needs "{name}"', start, f'add "{name}: {example}"')
        for name, example in _NEEDED.items()
        if name not in written and name not in misspelt
    ]
