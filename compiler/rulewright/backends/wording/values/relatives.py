"""Tests as relative clauses: `with no cards`, `whose pawn is in the square`.

The test is worded as a plain clause with a gap for the thing described, and the gap is then
brought to the front.
"""

from __future__ import annotations

import re

from rulewright import english
from rulewright.backends.wording.values import conditions
from rulewright.backends.wording.writing.marks import GAP, agree, base_form, verb, words
from rulewright.backends.wording.writing.speaker import (
    IT,
    THEY,
    Mention,
    Speaker,
    called,
    is_player,
)
from rulewright.model import expressions as ex
from rulewright.model.types import Variable


def relative(
    speaker: Speaker, test: ex.Expression, candidate: Variable, plural: bool, brief: bool = True
) -> str:
    """A test of `candidate`, to follow the noun that names it. `brief` allows `with ...`."""
    if not isinstance(test, ex.Logic):
        return _relative(speaker, test, candidate, plural, brief)
    parts = [relative(speaker, operand, candidate, plural, brief) for operand in test.operands]
    if any(part.startswith("where ") for part in parts):
        return _relative(speaker, test, candidate, plural, brief)
    for opening in ("with ", "that is ", "that are ", "who is ", "who are ", "that ", "who "):
        if all(part.startswith(opening) for part in parts):
            parts[1:] = [part.removeprefix(opening) for part in parts[1:]]
    nested = any(isinstance(operand, ex.Logic) for operand in test.operands)
    return f", {test.operator} ".join(parts) if nested else english.series(parts, test.operator)


def _relative(
    speaker: Speaker, test: ex.Expression, candidate: Variable, plural: bool, brief: bool
) -> str:
    person = is_player(candidate.type)
    # Clauses nest, so each marks its own gap.
    mark = f"{GAP}{candidate.number}"
    gap = Mention(f"{mark}s{GAP}", f"{mark}o{GAP}", f"{mark}p{GAP}", plural)
    speaker.first_mentions[candidate] = gap
    with speaker.aside():
        if not person:
            speaker.recent = candidate
        elif speaker.topic is None:
            speaker.topic = candidate
        pronoun = THEY if person else IT
        if person and speaker.topic != candidate:
            pronoun = called("that player", owns=True)
        text = conditions.clause(speaker, test)
    speaker.first_mentions.pop(candidate, None)
    if not isinstance(test, ex.Logic) and (fronted := _front_gap(text, gap, person, brief)):
        return fronted
    if plural:  # the clause speaks of one at a time
        text = re.sub(
            f"(?<={gap.subject} )\\w+", lambda m: agree(verb(base_form(m[0])), person), text
        )
    text = text.replace(gap.subject, pronoun.subject).replace(gap.object, pronoun.object)
    return "where " + text.replace(gap.possessive, pronoun.possessive)


def _front_gap(text: str, gap: Mention, person: bool, brief: bool) -> str:
    """The clause led by `who`, `that` or `whose`; empty if the gap lies too deep in it."""
    if text.startswith(gap.subject):
        rest = text.removeprefix(gap.subject + " ")
        if brief and rest.startswith(("has ", "have ")):
            return "with " + rest.partition(" ")[2]
        if rest.startswith(("is in ", "is on ", "are in ", "are on ")):
            return rest.partition(" ")[2]
        return f"{'who' if person else 'that'} {rest}"
    if text.startswith(gap.possessive):
        return "whose" + text.removeprefix(gap.possessive)
    *clause, preposition, last = ["", *text.split()]
    if last == gap.object and preposition in ("in", "on", "of") and not person:
        return f"{preposition} which {words(*clause)}"
    if text.endswith(gap.object) and len(text.split()) <= 5 and not text.startswith("there "):
        return f"that {text.removesuffix(gap.object).strip()}".replace("that that ", "that the ", 1)
    return ""
