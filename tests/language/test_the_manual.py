"""Every sentence in docs/language.md compiles, or is answered as the page says.

A sentence is whatever stands between backticks with a capital and a full stop. In a table headed
"this is `CODE`", those of the first column get that code.
"""

import re
from pathlib import Path
from textwrap import indent

import pytest
from rulewright.pipeline import compile_text

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "language.md").read_text(encoding="utf-8")
FAIR = (DOCS / "fair.yaml").read_text(encoding="utf-8")
FLAGGED = {
    sentence: [code]
    for code, rows in re.findall(r"\| this is `([\w-]+)` .*\n.*\n((?:\|.*\n)+)", PAGE)
    for sentence in re.findall(r"(?m)^\| `(.*?)`", rows)
}
SENTENCES = list(dict.fromkeys(re.findall(r"`([A-Z+][^`\n]*\.)`", PAGE)))


@pytest.fixture(scope="module")
def codes():
    """By sentence. Each is a card of three lines."""
    cards = (f"  e{n}:\n    effect: |\n{indent(one, ' ' * 6)}\n" for n, one in enumerate(SENTENCES))
    first = FAIR.count("\n") + 2
    found = {sentence: [] for sentence in SENTENCES}
    for one in compile_text(f"{FAIR}events:\n{''.join(cards)}").diagnostics:
        assert one.line >= first, one
        found[SENTENCES[(one.line - first) // 3]].append(one.code)
    return found


def test_each_sentence_is_answered_as_the_page_says(codes):
    assert {code for (code,) in FLAGGED.values()} == {"assumed", "ambiguous"}
    assert {sentence: found for sentence, found in codes.items() if found} == FLAGGED
