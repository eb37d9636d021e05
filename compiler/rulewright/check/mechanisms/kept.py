"""`The chosen player`: a choice that a card keeps from another of its effects."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.check.mistakes import mistake
from rulewright.check.nouns import deeds, meanings, phrases
from rulewright.check.nouns.coercions import Counted
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.routines import Routine
from rulewright.model.types import Type
from rulewright.model.walk import find, rebuilt
from rulewright.syntax import tree as s

KEPT = "chosen "  # begins the name of each such marker


def noun(scope: Scope, node: s.Phrase) -> Counted | None:
    if [word.built_in for word in node.describers] != ["choose"]:
        return None
    word = phrases.only_word(node.but(describers=(), of=None))
    is_a_kind = bool(word and word.built_in == "kind")
    of = phrases.only_word(node.of.value) if node.of and is_a_kind else None if node.of else word
    if word is None or word.plural or (node.of and not of):
        return None
    choice = recalled(scope, meanings.sorts_of(scope, of) if of else (), is_a_kind, node)
    return Counted(choice) if choice else None


def recalled(
    scope: Scope, sorts: tuple[str, ...], is_a_kind: bool, words: s.Tree
) -> e.Expression | None:
    """What `the chosen ...` is, unless this rule chooses one itself. With no sorts, any kind."""

    def fits(type: Type) -> bool:
        is_of_sorts = bool(set(sorts) & set(type.sorts)) or (is_a_kind and not sorts)
        return is_of_sorts and not type.many and (type.base == "kind" or not is_a_kind)

    if scope.this is None or not {"chosen", "named"} & set(scope.trial.text(words).lower().split()):
        return None
    choices = [type for type in _types_chosen(scope.rule.siblings) if fits(type)]
    if not choices or any(
        one.verb == "choose" and fits(one.value.type) for one in deeds.so_far(scope)
    ):
        return None
    if choices[1:]:
        raise mistake("unknown-name", "this card chooses more than one such thing", words)
    scope.rule.mechanisms.add(KEPT)
    name = _marker(scope.symbols, scope.this, choices[0])
    return e.Attribute(choices[0], scope.this, name, "marker")


def _types_chosen(routines: Iterable[Routine]) -> list[Type]:
    return [choice.pick.type for routine in routines for choice in find(routine.body, m.Choose)]


def _marker(symbols: Symbols, card: e.Expression, type: Type) -> str:
    """A marker belongs to one sort, so those of later sorts of card say which."""
    name = KEPT + "kind of " * (type.base == "kind") + " or ".join(type.sorts)
    effects = Counter(
        sort.name for sort in symbols.sorts.values() for one in sort.fields.values() if not one.type
    )
    first = next((sort for sort in symbols.in_category("card") if effects[sort] > 1), "")
    is_plain = card.type.sorts == (first,) and name not in symbols.markers
    return name if is_plain else f"{name} ({card.type.sorts[0]})"


def reads(symbols: Symbols, root: object) -> Iterator[e.Attribute]:
    markers = (one for one in find(root, e.Attribute) if one.origin == "marker")
    return (one for one in markers if one.name not in symbols.markers)


def with_choices_kept(symbols: Symbols, effects: dict[str, Routine]) -> dict[str, Routine]:
    """Makes a card's choices leave their marks, where its other effects read them."""
    readers = {name for name, one in effects.items() if one.implies and any(reads(symbols, one))}
    if not readers:
        return effects
    markers = {read.type: read for read in reads(symbols, effects)}

    def keeping(node: object) -> object:
        if isinstance(node, m.Choose) and node.pick.type in markers:
            return replace(node, kept_in=markers[node.pick.type])
        return node

    return {
        name: one if name in readers else replace(rebuilt(one, keeping), implies=True)
        for name, one in effects.items()
    }
