"""Hints for the English that people write, and that the language lacks."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Each pattern is matched against the folded sentence, with `^^` at the word that could not be read.
_HINTS = (
    (r"\d (\^\^ )?\. (\^\^ )?\d", "numbers are whole; for a part, write `divided by`"),
    (r"\^\^ [<>=!\u2264\u2265]", "write `is`, `is not`, `is at least` or `is more than`"),
    (r"\^\^ [-*/x\xd7] \d", "write `minus`, `times` or `divided by`"),
    (r"\^\^ [\"\u201c\u201d]", "a text needs a quote at each end, on one line"),
    (r"\^\^ (twice|thrice|\w+ times)$", "put the action below `repeat 2 times:`"),
    (r"\^\^ \d+[a-z]", "put a space after the number"),
)


def hint_for(words: Sequence[str], index: int) -> str:
    """What the writer most likely meant, where reading stopped at `index`; or else nothing."""
    line = f"{' '.join(words[:index])} ^^ {' '.join(words[index:])}".lstrip()
    return next((hint for pattern, hint in _HINTS if re.search(pattern, line)), "")
