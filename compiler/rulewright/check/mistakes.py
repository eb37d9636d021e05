"""A mistake strikes out one reading, or abandons one value. The checker carries on."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, Span, unknown_name
from rulewright.english import plural, series, with_article
from rulewright.model.types import Type
from rulewright.spelling import Speller
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tree import Tree, extent

Where = Span | Tree  # a part of a sentence has no place of its own until it is reported
_UNPLACED = Span("", 1, 1)


class Mistake(Exception):
    """With no diagnostic, it only follows from a mistake that was already reported."""

    def __init__(self, diagnostic: Diagnostic | None = None, node: Tree | None = None) -> None:
        self.diagnostic = diagnostic
        self.node = node

    def placed_in(self, sentence: Sentence) -> Mistake:
        if self.diagnostic is None or self.node is None:
            return self
        return type(self)(replace(self.diagnostic, span=sentence.span_of(*extent(self.node))))

    @property
    def leaves_something_unsaid(self) -> bool:
        """The reading is possible, and so it is not struck out, but it is not whole."""
        code = self.diagnostic.code if self.diagnostic else ""
        return code.startswith("unstated-") or code in ("effect-too-large", "beyond-the-language")


def mistake(code: str, message: str, where: Where, hint: str = "") -> Mistake:
    if isinstance(where, Span):
        return Mistake(Diagnostic(code, message, where, hint))
    return Mistake(Diagnostic(code, message, _UNPLACED, hint), where)


class Impossible(Mistake):
    """Strikes out a reading that nobody means, and of which there is nothing to say."""


class NoFit(Mistake):
    """The sentence has another shape than this meaning of its verb."""


class Dangling(Mistake):
    """A pronoun points at nothing, if it is taken in this way."""


class Unclear(Mistake):
    """The designer may well have meant this reading, so no less likely one may take its place."""


def unclear(message: str, where: Where, hint: str = "") -> Mistake:
    found = mistake("wrong-shape", message, where, hint)
    return Unclear(found.diagnostic, found.node)


def unknown(what: str, name: str, where: Where, known: Iterable[str] | Speller) -> Mistake:
    speller = known if isinstance(known, Speller) else Speller(known)
    names = speller.names
    listed = f"choose {series(names, 'or')}" if 0 < len(names) <= 12 else ""
    message = f'there is no {what} "{name}"'
    span, node = (where, None) if isinstance(where, Span) else (_UNPLACED, where)
    return Mistake(unknown_name("unknown-name", message, name, span, speller, listed), node)


def too_many_tests(where: Where) -> Mistake:
    message = "the tests inside this multiply too often"
    return mistake("effect-too-large", message, where, "name a part of it with `let`")


def wrong_type(wanted: str, found: Type, where: Where, hint: str = "") -> Mistake:
    return mistake("wrong-type", f"this must be {wanted}, but it is {describe(found)}", where, hint)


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
