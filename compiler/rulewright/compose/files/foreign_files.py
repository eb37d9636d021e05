"""Telling a pack or a variant from any other YAML, whose lines no message may quote.

A stranger's variant can name any file under `extends`, and its errors may be sent back.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import chain, islice
from pathlib import Path

from rulewright import limits
from rulewright.compose.files.pack_paths import PACK_FILE, yaml_files
from rulewright.compose.files.texts import Texts
from rulewright.diagnostics import ContentError

_SIGNS = frozenset({"format", "pack", "players", "variant", "extends"})
_KEY_AT_THE_MARGIN = re.compile(r"""^["']?(\w+)["']? *:""", re.MULTILINE)


def is_foreign(path: Path, overlay: Mapping[Path, str]) -> bool:
    """Ours have three of the signs at their top level. With two, one is most likely misspelt."""
    texts = Texts(overlay)
    beside = yaml_files(path.parent) if path.name == PACK_FILE else ()
    found: set[str] = set()
    for candidate in islice(chain([path], beside), limits.MAX_PACK_FILES):
        try:
            text, label = texts.read(candidate)
            keys = texts.parse(text, label).written or _KEY_AT_THE_MARGIN.findall(text)
        except ContentError:
            return candidate != path  # reading it in earnest says why, and quotes nothing
        found |= _SIGNS.intersection(keys)
        if len(found) > 1:
            return False
    return True
