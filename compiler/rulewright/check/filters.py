"""What narrows or orders a collection: `with`, `whose`, `that`, `where` and `ranked by`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.check import claims, coercions, nouns
from rulewright.check.mistakes import mistake
from rulewright.check.scope import Scope
from rulewright.language import syntax as s
from rulewright.language.vocabulary import key
from rulewright.model import expressions as e
from rulewright.model.types import TRUTH

_SUPERLATIVES = {"most": True, "highest": True, "fewest": False, "lowest": False}
_COMPARATIVES: dict[str, Any] = {"more": ">", "fewer": "<"}


def apply(
    scope: Scope, source: e.Expression, filters: Sequence[s.Filter], head: s.Atom
) -> e.Expression:
    for written in filters:
        candidate = scope.variable(coercions.noun(source.type), source.type.one)
        if written.style == "ranked by":
            source = e.Ranked(
                source.type, source, candidate.variable, keys(scope, candidate, written.keys)
            )
        elif written.style == "with" and (word := _leading(written.keys[0], _SUPERLATIVES)):
            unique = bool(_leading(written.keys[0], ("unique",)))
            ranks = keys(scope, candidate, written.keys)
            source = e.Best(source.type, source, candidate.variable, ranks, word, unique)
        else:
            style: Any = written.style
            test = _test(scope, candidate, written, head)
            source = e.Filter(source.type, source, candidate.variable, test, style)
    return source


def keys(scope: Scope, candidate: e.Local, chains: Sequence[s.Chain]) -> tuple[e.Key, ...]:
    found = []
    for chain in chains:
        word = _leading(chain, _SUPERLATIVES)
        measure = _measure(scope, candidate, _without(chain, (word, "unique")))
        earliest = isinstance(measure, e.Attribute) and measure.name == "turn order"
        found.append(e.Key(measure, _SUPERLATIVES.get(word, not earliest)))
    return tuple(found)


def about(scope: Scope, thing: e.Expression) -> Scope:
    """The scope in which a bare word is something that `thing` has."""
    if coercions.is_player(thing.type):
        return scope.inner(subject=thing)
    return scope.inner(focus=thing)


def _measure(scope: Scope, candidate: e.Expression, chain: s.Chain) -> e.Expression:
    inner = about(scope, candidate)
    return coercions.number(inner, nouns.chain(inner, chain).what, chain.span)


def _leading(chain: s.Chain, names: Any) -> Any:
    """Which of these built-in words stands before the noun, if any."""
    chain = chain.owner or chain
    found = (atom.built_in for atom in chain.atoms[:-1] if isinstance(atom, s.Word))
    return next((name for name in found if name in names), "")


def _without(chain: s.Chain, names: Sequence[str]) -> s.Chain:
    if chain.owner:
        return chain._replace(owner=_without(chain.owner, names))
    *modifiers, head = chain.atoms
    kept = [
        a for a in modifiers if not (isinstance(a, s.Word) and a.built_in and a.built_in in names)
    ]
    return chain._replace(atoms=(*kept, head))


def _test(scope: Scope, candidate: e.Local, written: s.Filter, head: s.Atom) -> e.Expression:
    if written.test:
        inner = scope.inner(it=candidate, alias="")
        if coercions.is_player(candidate.type):
            inner.subject = candidate
        common = isinstance(head, s.Word) and (head.means("sort") or head.means("general"))
        inner.names[
            scope.alias or key(common.name if common else coercions.noun(candidate.type))
        ] = candidate
        return claims.test(inner, written.test)
    if written.predicate:
        subject: e.Expression = candidate
        if written.keys:
            subject = nouns.chain(about(scope, candidate), written.keys[0]).what
        return claims.predicate(
            scope, subject, written.predicate, numbers_of=about(scope, candidate)
        )
    return with_test(scope, candidate, written)


def with_test(scope: Scope, candidate: e.Expression, written: s.Filter) -> e.Expression:
    chain, *further = written.keys
    if further:
        raise mistake(
            "misplaced-word", '"then" only follows "most", "highest" and the like', further[0].span
        )
    word = _leading(chain, _COMPARATIVES)
    if word and written.than:
        measure = _without(chain, (word,))
        rival = coercions.one(nouns.chain(scope, written.than).what, written.than.span)
        own, other = (_measure(scope, side, measure) for side in (candidate, rival))
        return e.Compare(TRUTH, _COMPARATIVES[word], own, other, candidate)
    if word or written.than:
        hint = "write `with more coins than you`"
        raise mistake(
            "misplaced-word", '"more" or "fewer" and "than" go together', written.span, hint
        )
    had: s.Node = s.Phrase(chain, (), chain.span)
    if written.quantifier:
        had = s.Quantified(written.quantifier, had, written.span)
    return claims.having(scope, candidate, had)
