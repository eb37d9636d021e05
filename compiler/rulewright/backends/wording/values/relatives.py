"""Tests as relative clauses: `with no cards`, `whose pawn is in the square`.

The test is worded as a plain clause with a gap for the thing described, and the gap is then
brought to the front.
"""

from __future__ import annotations

from rulewright import english
from rulewright.backends.wording.values import conditions, scope
from rulewright.backends.wording.writing.marks import GAP, words
from rulewright.backends.wording.writing.speaker import (
    Mention,
    Speaker,
    is_player,
)
from rulewright.model import expressions as ex
from rulewright.model.types import Variable

Fronted = tuple[str, str]  # how a clause opens, such as `that is`, and the rest of it


def relative(
    speaker: Speaker,
    test: ex.Expression,
    candidate: Variable,
    plural: bool,
    brief: bool,
    placeless: bool,
) -> str:
    """A test of `candidate`, to follow the noun that names it.

    `brief` allows `with ...` for `that has ...`, and `placeless` allows `in ...` for `that is in`.
    """
    joiner, parts = conditions.claims(test)
    if not any(conditions.claims(*part)[0] for part in parts):
        fronted = [_fronted(speaker, part, candidate, plural, brief) for part in parts]
        (opening, rest), *others = fronted
        if (
            placeless
            and not others
            and opening.endswith((" is", " are"))
            and rest[:3] in ("in ", "on ")
        ):
            return rest
        if all(rest for _, rest in fronted):
            is_open = any(scope.has_clause_or_list(speaker, part) for part, _ in parts[:-1])
            return _joined(fronted, joiner, is_open)
    outermost = speaker.candidate is None and "tests" not in speaker.enclosing
    with speaker.describing(candidate):
        return f"where {conditions.grouped(speaker, test, commas=outermost)}"


def _joined(fronted: list[Fronted], joiner: str, is_open: bool) -> str:
    """An opening that all share is said once, unless a `no` or `not` would then cover the rest."""
    openings = {opening for opening, _ in fronted}
    denies = any(
        rest.startswith(("no ", "not ", "does not ", "do not ")) for _, rest in fronted[:-1]
    )
    if len(openings) == 1 and openings != {"whose"} and not (denies or is_open):
        return words(*openings, english.series([rest for _, rest in fronted], joiner))
    said = [words(*part) for part in fronted]
    return f", {joiner} ".join(said) if is_open else english.series(said, joiner)


def _fronted(
    speaker: Speaker, claim: conditions.Claim, candidate: Variable, plural: bool, brief: bool
) -> Fronted:
    # Clauses nest, so each marks its own gap.
    mark = f"{GAP}{candidate.number}"
    gap = Mention(f"{mark}s{GAP}", f"{mark}o{GAP}", f"{mark}p{GAP}", plural)
    speaker.first_mentions[candidate] = gap
    with speaker.describing(candidate):
        text = conditions.clause(speaker, *claim)
    speaker.first_mentions.pop(candidate, None)
    return _front_gap(text, gap, is_player(candidate.type), brief)


def _front_gap(text: str, gap: Mention, person: bool, brief: bool) -> Fronted:
    """The clause led by `who`, `that` or `whose`; empty if the gap lies too deep in it."""
    if text.startswith(gap.subject):
        action, _, rest = (whole := text.removeprefix(gap.subject + " ")).partition(" ")
        who = "who" if person else "that"
        if brief and action in ("has", "have"):
            return "with", rest
        if action in ("is", "are") and rest:
            return f"{who} {action}", rest
        return who, whole
    if text.startswith(gap.possessive):
        return "whose", text.removeprefix(gap.possessive + " ")
    *clause, preposition, last = ["", *text.split()]
    if last == gap.object and preposition in ("in", "on", "of") and not person:
        return "", f"{preposition} which {words(*clause)}"
    if text.endswith(gap.object) and len(text.split()) <= 5 and not text.startswith("there "):
        return "that", text.removesuffix(gap.object).strip().replace("that ", "the ", 1)
    return "", ""
