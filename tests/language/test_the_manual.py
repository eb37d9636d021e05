"""Every sentence in docs/language.md compiles, or is answered as the page says.

A sentence is whatever stands between backticks with a capital and a full stop. In a table headed
"this is `CODE`", those of the first column get that code.
"""

import re
from pathlib import Path

from rulewright.syntax.idioms import idioms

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


def test_each_filler_counts_for_nothing():
    listed = re.findall(r"`(.*?)`", PAGE.partition("**Fillers**")[2].partition(" like them")[0])
    plainer = {one: [meaning.name for meaning in idioms().words.get(one, ())] for one in listed}
    assert listed
    assert [one for one in listed if "" not in plainer[one]] == []
