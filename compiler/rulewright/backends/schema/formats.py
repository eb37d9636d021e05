"""The schemas of the file formats, as definitions inside one self-contained schema."""

from __future__ import annotations

import json
from typing import Any

from rulewright.shipped import SCHEMAS

Schema = dict[str, Any]

_HOMES = {
    "pack.schema.json": "#/$defs/file",
    "variant.schema.json": "#/$defs/variant",
    "print.schema.json": "#/$defs/print",
}


def definitions() -> dict[str, Schema]:
    """Fresh copies of `file`, `variant` and `print`, beside the definitions that files share."""
    found = {home.rpartition("/")[2]: _read(name) for name, home in _HOMES.items()}
    shared: dict[str, Schema] = found["file"].pop("$defs")
    return found | shared


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _read(name: str) -> Schema:
    def rehome(schema: Schema) -> Schema:
        if isinstance(schema.get("$ref"), str):
            file, _, pointer = schema["$ref"].partition("#")
            is_shared = (file or name) == "pack.schema.json" and pointer.startswith("/$defs/")
            schema["$ref"] = ("#" if is_shared else _HOMES[file or name]) + pointer
        return schema

    schema: Schema = json.loads((SCHEMAS / name).read_text(encoding="utf-8"), object_hook=rehome)
    return {key: value for key, value in schema.items() if key not in ("$schema", "$id")}
