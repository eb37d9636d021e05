"""The noun that a number counts, so that `1 coin` and `3 coins` can be one message."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.backends.wording.writing.marks import base_form, looks_plural
from rulewright.english import plural
from rulewright.model.pack import Pack, Term

_WORDS_AFTER = re.compile(r"(?: [^\W\d_]+(?:-[^\W\d_]+)*(?![\w'\u2019])){1,3}")
_NAMES_A_POSITION = re.compile(r"\b(?:phase|round|space|level|row|column|age) $", re.IGNORECASE)
_ENDS_A_NOUN = re.compile(
    "a|after|again|an|and|are|as|at|back|before|blind|but|by|each|face|for|from|has|have|if|in|"
    "instead|into|is|it|of|off|on|onto|or|out|per|than|that|the|their|then|they|this|to|unless|"
    "unseen|until|when|where|which|while|who|whose|with|you|your"
)
_NEVER_A_NOUN = frozenset({"more", "less", "fewer", "other", "extra", "further"})
_COMMON = ("card", "child", "die", "person", "player", "point", "space", "thing", "time")


class Counted(NamedTuple):
    start: int
    end: int
    singular: str
    plural: str


class Nouns:
    def __init__(self, pack: Pack) -> None:
        sorts = pack.sorts.values()
        kinds = (kind for sort in sorts if sort.category == "piece" for kind in sort.entries)
        pairs = [(name, plural(name)) for name in _COMMON]
        pairs += [(term.word, term.word) for term in pack.terms.values() if _is_measured(term)]
        pairs += [(sort.name, sort.plural) for sort in sorts]
        pairs += [(resource.name, resource.plural) for resource in pack.resources.values()]
        pairs += [(kind.name, kind.plural) for kind in kinds if kind.plural]
        last_words = [(one.split()[-1], many.split()[-1]) for one, many in pairs]
        self._plurals = dict(last_words)
        self._singulars = {many: one for one, many in last_words}

    def after(self, text: str, number: re.Match[str], count: int) -> Counted | None:
        """None if the number counts nothing, as in `Phase 6` or `at least 2`."""
        following = _WORDS_AFTER.match(text, number.end())
        if not following or _NAMES_A_POSITION.search(text[: number.start()][-8:]):
            return None
        words: list[re.Match[str]] = []
        for word in re.compile(r"\S+").finditer(text, *following.span()):
            if _ENDS_A_NOUN.fullmatch(word[0]):
                break
            words += [word] * (word[0] not in _NEVER_A_NOUN)
        if not words:
            return None
        if count == 1:
            noun = next((w for w in reversed(words) if w[0] in self._plurals), words[-1])
            many = self._plurals.get(noun[0]) or plural(noun[0])
            return Counted(*noun.span(), noun[0], noun[0] if looks_plural(noun[0]) else many)
        for noun in words:
            if noun[0] in self._singulars or looks_plural(noun[0]):
                one = self._singulars.get(noun[0]) or base_form(noun[0])
                return Counted(*noun.span(), one, noun[0])
        return Counted(*words[-1].span(), words[-1][0], words[-1][0])


def _is_measured(term: Term) -> bool:
    """As `food` is, if it stands for several goods."""
    return term.form == "noun" and term.formula.value.type.many and not looks_plural(term.word)
