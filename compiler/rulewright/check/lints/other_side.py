"""A hook or a ban names a player's own action. Readers may take it for being paid or robbed too."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.lints.survey import Survey
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import find

_SAYS_SO = "own action"
_DONE_BY_ANOTHER = {"gain": "is given to them", "lose": "is taken from them"}


def unheard(survey: Survey) -> Iterator[Diagnostic]:
    """Only where some rule of the pack does pass that thing between players."""
    passed: dict[tuple[str, str], m.Statement] | None = None
    for text, site in survey.lasting:
        rule, prose = site.statement, getattr(text.outline.rule, "prose", "")
        if not isinstance(rule, m.Hook | m.Forbid) or not prose or _SAYS_SO in prose:
            continue
        if (verb := rule.pattern.verb) not in _DONE_BY_ANOTHER:
            continue
        passed = dict(_between_players(survey)) if passed is None else passed
        for other in filter(None, map(passed.get, survey.awaited_by(rule))):
            message = f"this is taken to leave out what {_DONE_BY_ANOTHER[verb]} by another player"
            hint = "if that is meant, add `by your own action`"
            yield Diagnostic("own-action", message, rule.span, hint, "warning", (other.span,))
            break


def _between_players(survey: Survey) -> Iterator[tuple[tuple[str, str], m.Statement]]:
    """Each with what the player who does not act would call it."""
    for one in (site.statement for text in survey.texts for site in text.outline.sites):
        if isinstance(one, m.Transfer) and one.other:
            yield ("gain" if one.verb == "pay" else "lose", one.resource), one
        elif isinstance(one, m.Move):
            if one.destination and _is_anothers(one.destination, one.actor):
                yield from ((("gain", sort), one) for sort in one.pieces.type.sorts)
            if _is_anothers(one.pieces, one.actor):
                yield from ((("lose", sort), one) for sort in one.pieces.type.sorts)


def _is_anothers(where: e.Expression, actor: e.Expression) -> bool:
    whose = [
        where,
        *(one.owner for one in find(where, e.Owned)),
        *(one.holder for one in find(where, e.Attribute) if one.origin == "place"),
    ]
    return any(one and one.type.sorts == ("player",) and one != actor for one in whose)
