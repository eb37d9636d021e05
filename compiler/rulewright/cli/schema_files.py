"""A pack's JSON Schema as a file, and the comment that leads a text editor to it."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from rulewright.backends.schema import SIGNATURE, pack_schema
from rulewright.compose.files.pack_paths import PACK_FILE
from rulewright.pipeline import Compilation

_HEAD = 200  # bytes, which hold the signature


def text(compilation: Compilation) -> str:
    pack, document = compilation.require(), compilation.document
    schema = pack_schema(pack, document.removed if document else ())
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def beside(main: Path) -> Path:
    """Where it goes, for a pack or a variant whose first file this is."""
    return main.with_name("schema.json" if main.name == PACK_FILE else f"{main.stem}.schema.json")


def comment(schema: Path) -> str:
    """For a file in the same folder. A relative name needs no network, and moves with the files."""
    return f"# yaml-language-server: $schema={quote(schema.name)}\n"


def added_to(files: Mapping[Path, str], compilation: Compilation) -> dict[Path, str]:
    """New YAML files, the main one first, each with its comment, and then their schema."""
    schema = beside(next(iter(files)))
    if is_taken(schema):
        return dict(files)
    headed = {path: comment(schema) + yaml for path, yaml in files.items()}
    return headed | {schema: text(compilation)}


def is_taken(path: Path) -> bool:
    """By anything but an earlier schema."""
    if not path.is_file():
        return os.path.lexists(path)
    with path.open("rb") as file:
        return SIGNATURE.encode() not in file.read(_HEAD)
