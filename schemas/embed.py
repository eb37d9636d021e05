"""Copies into each schema what it borrows from another, so that a validator needs no second file.

`make` runs this. The copies are the last lines of a file, and are never edited by hand.
"""

import json
import re
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent


def embedded() -> dict[str, str]:
    """The text that each file should have."""
    look, pack, variant = (
        (HERE / f"{name}.schema.json").read_text(encoding="utf-8")
        for name in ("print", "pack", "variant")
    )
    # With an `$id`, a copy answers to the name of its file.
    copy = {"print.schema.json": {"$id": "print.schema.json", **json.loads(look)}}
    own_pack = pack.partition('    "print.schema.json": ')[0]
    own_variant = variant.partition('  "$defs": {')[0]
    borrowed = _borrowed(own_variant, json.loads(pack))
    return {
        "pack.schema.json": own_pack + _last_lines(copy),
        "variant.schema.json": own_variant + '  "$defs": {\n' + _last_lines(borrowed),
    }


def _borrowed(text: str, pack: dict[str, Any]) -> dict[str, Any]:
    """What `text` refers to, at any remove: a pack's definition, or else one of its keys."""
    found = {}
    texts = [text]
    for one in texts:
        for name in re.findall(r'"#/\$defs/([^"]+)"', one):
            if name not in found:
                shared = pack["$defs"].get(name)
                found[name] = shared or pack["properties"][name.removeprefix("pack-")]
                texts.append(json.dumps(found[name]))
    return found


def _last_lines(definitions: dict[str, Any]) -> str:
    lines = (f'    "{name}": {json.dumps(schema)}' for name, schema in definitions.items())
    return ",\n".join(lines) + "\n  }\n}\n"


if __name__ == "__main__":
    for name, text in embedded().items():
        (HERE / name).write_text(text, encoding="utf-8", newline="\n")
