"""Rule text in the terminal: wrapped to its width, with its indentation kept."""

from __future__ import annotations

import shutil
import textwrap
from typing import Any

from rulewright.cli.terminal import say

_WIDEST = 100


def say_wrapped(text: str, indent: str = "  ", **style: Any) -> None:
    width = max(40, min(shutil.get_terminal_size((_WIDEST, 24)).columns, _WIDEST))
    for line in text.splitlines():
        hanging = indent + " " * (len(line) - len(line.lstrip(" -")))
        wrapped = textwrap.wrap(
            indent + line,
            width,
            subsequent_indent=hanging,
            break_long_words=False,
            break_on_hyphens=False,
        )
        say("\n".join(wrapped), **style)
