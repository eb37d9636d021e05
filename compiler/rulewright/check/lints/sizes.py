"""Rules and boxes past their limits, measured on the finished pack so that no order decides."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from rulewright.check.lints import piles
from rulewright.check.lints.outlines import Use
from rulewright.check.lints.survey import Survey
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, Span
from rulewright.limits import (
    DEEPEST_DEFINITIONS,
    DEEPEST_DEFINITIONS_IN_FORMAT_1,
    DEEPEST_NESTING,
    MOST_PIECES,
)
from rulewright.model import statements as m
from rulewright.model.expressions import ByPlayers
from rulewright.model.pack import Pack
from rulewright.model.routines import Routine


def too_deep(routine: Routine) -> Iterator[Diagnostic]:
    """One line can open several blocks, and every `choose` or `require` holds all that follows."""
    if _depth(routine.body) > DEEPEST_NESTING:
        message = f"this nests loops and choices past the limit of {DEEPEST_NESTING}"
        yield Diagnostic("effect-too-large", message, routine.span, "split it into phrases")


def _depth(block: m.Block) -> float:
    deepest, level = 0.0, 0.0
    for statement in block:
        level += 0.5 * isinstance(statement, m.Choose | m.ChooseNumber | m.Require | m.Let)
        level -= 0.4 * isinstance(statement, m.Let)
        inner = m.blocks(statement)
        cost = 2 if isinstance(statement, m.ForEach | m.Repeat | m.May) else 0.5
        deepest = max(deepest, level, *(level + cost + _depth(one) for one in inner if one))
    return deepest


def long_chains(survey: Survey, document: Document) -> Iterator[Diagnostic]:
    """Each chain of terms, and of phrases with a result, is named where it passes the limit."""
    pack = survey.pack
    links: dict[Use, Span] = {("term", id): term.formula.span for id, term in pack.terms.items()}
    links |= {("phrase", id): one.routine.span for id, one in pack.phrases.items() if one.result}
    rests_on = {
        text.started_by: (text.outline.mentions & links.keys()) - {text.started_by}
        for text in survey.texts
        if text.started_by in links
    }
    for link, depth in _depths(rests_on).items():
        span = links[link]
        is_old = document.format_at(span) == 1
        if depth == DEEPEST_DEFINITIONS + 1 or (
            is_old and depth == DEEPEST_DEFINITIONS_IN_FORMAT_1 + 1
        ):
            message = f"terms and phrases rest on one another past the limit of {depth - 1}"
            severity = document.severity_at(span) if depth == DEEPEST_DEFINITIONS + 1 else "error"
            yield Diagnostic("effect-too-large", message, span, "write some of them out", severity)


def _depths(rests_on: dict[Use, set[Use]]) -> dict[Use, int]:
    """From the bottom up, without recursion. Phrases that use each other in a circle have none."""
    above: dict[Use, list[Use]] = defaultdict(list)
    for link, below in rests_on.items():
        for one in below:
            above[one].append(link)
    unknown = {link: len(below) for link, below in rests_on.items()}
    depths: dict[Use, int] = {}
    for link in (ready := [link for link, count in unknown.items() if not count]):
        depths[link] = max((depths[one] + 1 for one in rests_on[link]), default=0)
        for user in above[link]:
            unknown[user] -= 1
            if not unknown[user]:
                ready.append(user)
    return depths


def too_many_pieces(pack: Pack) -> Iterator[Diagnostic]:
    total = 0
    for sort in pack.sorts.values():
        for entry in sort.entries:
            if entry.each_player or isinstance(entry.count, ByPlayers):
                copies = max(piles.copies(entry, players) for players in pack.players)
            else:
                copies = piles.copies(entry, 0)
            total += copies * (1 + len(entry.parts))
            if total > MOST_PIECES:
                message = (
                    f"with these, the box passes the limit of {MOST_PIECES:,} pieces and cards"
                )
                hint = "make what is only counted a resource"
                yield Diagnostic("too-many-pieces", message, entry.provenance.span, hint)
                return
