"""Hints for the English that people write before they know the language."""

from __future__ import annotations

import re
from collections.abc import Sequence

# Each pattern is matched against the folded line, with `^^` at the word that could not be read,
# and `<verb>` for that word if it is an action.
_HINTS = (
    (r"^(if|unless) .*\^\^ (then|<verb>)", "end the test with a colon: `if they are tired: ...`"),
    (r" to \^\^ <verb>", "put a colon after `to`: `pay 2 coins to: ...`"),
    (r" or \^\^ <verb>", "write `choose:`, and below it one option a line, each after `- `"),
    (r"( and| ,) \^\^ <verb>|\^\^ (then|;|\. \D)", "write `, then` before it, or begin a new line"),
    (r"\d \^\^ \. \d", "numbers are whole; for a part, write `divided by`"),
    (r"^\^\^ else\b", "write `otherwise`"),
    (r"^\^\^ [-*\u2022\u2013\u2014]", "begin an option with a hyphen and a space"),
    (r"\^\^ (must|should|will)\b", "leave it out: an action without `may` is compulsory"),
    (r"\^\^ can(not)?\b", "for a permission, write `may`; for a prohibition, `may not`"),
    (r"\^\^ [<>=!\u2264\u2265]", "write `is`, `is not`, `is at least` or `is more than`"),
    (r"\^\^ [-*/x\xd7] \d", "write `minus`, `times` or `divided by`"),
    (r"\^\^ \+ \d", "leave it out"),
    (r"\^\^ or (more|fewer|less)\b", "write `at least` or `at most` before the number"),
    (r"\^\^ than\b", "write it like `their coins is more than your coins`"),
    (r"\^\^ without\b", "write `with no`"),
    (r"\^\^ down to\b", "write `repeat while they have more than ...:`, and lose 1 below it"),
    (r"\^\^ half\b", "write it like `coins equal to their coins divided by 2`"),
    (r"\^\^ (twice|double)\b", "write `2 times`"),
    (r"\^\^ (get|receive|earn|collect|score)s?\b", "write `gain`"),
    (r"\^\^ spends?\b", "write `pay`"),
    (r"\^\^ steals?\b", "write `take ... from` a player"),
    (r"\^\^ bank\b", "write `the supply`, or leave it out"),
    (r"\^\^ (opponents?|rivals?)\b", "write `each other player` or `another player`"),
    (r"\^\^ (to|on) \w+ (left|right)\b", "write `the next player` or `the previous player`"),
    (r"\^\^ (left|right)\b", "for a neighbour, write `the next player` or `the previous player`"),
    (r"\^\^ [\"\u201c\u201d]", "a text needs a quote at each end, on one line"),
    (r"\^\^ \d+[a-z]", "put a space after the number"),
    (r"^repeat .* times? \^\^ $", "end it with a colon"),
)


def hint_for(words: Sequence[str], index: int, is_a_verb: bool = False) -> str:
    """What the writer most likely meant, where reading stopped at `index`; or else nothing."""
    rest = ["<verb>", *words[index + 1 :]] if is_a_verb else words[index:]
    line = f"{' '.join(words[:index])} ^^ {' '.join(rest)}".lstrip()
    return next((hint for pattern, hint in _HINTS if re.search(pattern, line)), "")
