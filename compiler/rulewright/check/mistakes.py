"""A mistake abandons one line or one value. The checker records it and carries on."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.diagnostics import Diagnostic, Span, unknown_name
from rulewright.english import plural, series, with_article
from rulewright.model.types import Type
from rulewright.spelling import Speller


class Mistake(Exception):
    """With no diagnostic, it only follows from a mistake that was already reported."""

    def __init__(self, diagnostic: Diagnostic | None = None) -> None:
        self.diagnostic = diagnostic


def mistake(code: str, message: str, span: Span, hint: str = "") -> Mistake:
    return Mistake(Diagnostic(code, message, span, hint))


def unknown(what: str, name: str, span: Span, known: Iterable[str] | Speller) -> Mistake:
    speller = known if isinstance(known, Speller) else Speller(known)
    names = speller.names
    listed = f"choose {series(names, 'or')}" if 0 < len(names) <= 12 else ""
    message = f'there is no {what} "{name}"'
    return Mistake(unknown_name("unknown-name", message, name, span, speller, listed))


def wrong_type(wanted: str, found: Type, span: Span, hint: str = "") -> Mistake:
    return mistake("wrong-type", f"this must be {wanted}, but it is {describe(found)}", span, hint)


def describe(type: Type) -> str:
    if type.base == "truth":
        return "a test"
    nouns = list(type.sorts[:3]) if type.base in ("thing", "kind") else [type.base]
    if not nouns:
        return "nothing"
    if type.base == "kind":
        return f"{'kinds' if type.many else 'a kind'} of {series(nouns, 'or')}"
    if type.many:
        return f"several {series([plural(noun) for noun in nouns], 'or')}"
    return with_article(series(nouns, "or"))
