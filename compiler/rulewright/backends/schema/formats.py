"""The schemas of the file formats, as definitions inside one self-contained schema."""

from __future__ import annotations

import json
from typing import Any

from rulewright.shipped import SCHEMAS

Schema = dict[str, Any]

_PRINT = "print.schema.json"


def definitions() -> dict[str, Schema]:
    """Fresh copies of `file`, `variant` and `print`, beside the definitions that files share."""
    file, variant = _read("pack.schema.json"), _read("variant.schema.json")
    shared: dict[str, Schema] = variant.pop("$defs") | file.pop("$defs")
    del shared[_PRINT]
    file["properties"]["print"] = reference("print")
    look = _read(_PRINT, home="#/$defs/print")
    return {"file": file, "variant": variant, "print": look} | shared


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _read(name: str, home: str = "#") -> Schema:
    text = (SCHEMAS / name).read_text(encoding="utf-8").replace('"$ref": "#', f'"$ref": "{home}')
    schema: Schema = json.loads(text)
    return {key: value for key, value in schema.items() if key not in ("$schema", "$comment")}
