"""Every sentence in docs/language.md compiles, or is answered as the page says.

A sentence is whatever stands between backticks with a capital and a full stop. In a table headed
"this is `CODE`", those of the first column get that code.
"""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "language.md").read_text(encoding="utf-8")
SENTENCES = list(dict.fromkeys(re.findall(r"`([A-Z+][^`\n]*\.)`", PAGE)))
FLAGGED = {
    sentence: [code]
    for code, rows in re.findall(r"\| this is `([\w-]+)` .*\n.*\n((?:\|.*\n)+)", PAGE)
    for sentence in re.findall(r"(?m)^\| `(.*?)`", rows)
}


def test_each_sentence_is_answered_as_the_page_says(compiled):
    _, answers = compiled("fair", SENTENCES)
    codes = {sentence: [one.code for one in found] for sentence, found in answers.items() if found}
    assert {code for (code,) in FLAGGED.values()} == {"assumed", "ambiguous"}
    assert codes == FLAGGED
