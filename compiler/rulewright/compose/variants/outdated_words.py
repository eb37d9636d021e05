"""When a change outdates a designer's own words, and what the variant's author is told."""

from __future__ import annotations

import re

from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import fold

_NUMBER = re.compile(
    r"\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|once|twice)\b"
)


def is_outdated_by(value: str, words: str, replaces_the_rule: bool) -> bool:
    """A {placeholder} follows its value. Words that only add to a rule need not give it at all."""
    words = fold(words)
    if f"{{{fold(value)}}}" in words:
        return False
    return replaces_the_rule or bool(_NUMBER.search(re.sub(r"\{[^{}]*\}", "", words)))


def warning(key: str, owner: str, change: Span, words: Span) -> Diagnostic:
    outcome = "is left off" if key == "reminder" else "gives way to generated text"
    message = f'the `{key}` of "{owner}" was written before this change, so it {outcome}'
    hint = f'give "{owner}" its `{key}` here, as it should now read, or an empty one'
    return Diagnostic("stale-words", message, change, hint, "warning", (words,))
