"""What a verb moves, when several things are named: `2 coins and 1 gem`, `a ring or a key`."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.nouns import lists, meanings, phrases
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.syntax import tree as s


def parts(scope: Scope, arguments: Arguments, written: s.Value) -> list[s.Value]:
    """Each amount that the action moves. A rate at the end of the sentence goes with every one."""
    found = list(_together(scope, written))
    if rate := arguments.link("per"):
        if any(map(_has_a_rate, found)):
            raise Mistake
        return [_rated(part, *rate) for part in found]
    return found


def _together(scope: Scope, node: s.Value) -> Iterator[s.Value]:
    node = phrases.inside_brackets(node)
    if isinstance(node, s.Listed) and (node.joiner.name == "and" or _is_a_run_of_amounts(node)):
        _expect_clear_rates(node)
        node = lists.each_with_a_number(scope, node)
        for part in lists.parts(scope, node):
            yield from _together(scope, part)
    elif isinstance(node, s.Listed) and lists.shares_a_quantifier(node):
        yield lists.under_one_quantifier(node)
    elif isinstance(node, s.Operation) and _adds_another_thing(node):
        yield from (*_together(scope, node.left), *_together(scope, node.right))
    elif isinstance(node, s.Operation) and isinstance(phrases.inside_brackets(node.left), s.Listed):
        yield from (node.but(left=part) for part in _together(scope, node.left))
    elif isinstance(node, s.Portion) and _is_of_each(node.whole):
        yield from _of_each_kind(scope, node)
    else:
        yield node


def _is_a_run_of_amounts(node: s.Listed) -> bool:
    return node.joiner.text == "," and not any(map(lists.is_bare, node.parts))


def _has_a_rate(node: s.Value) -> bool:
    if isinstance(node, s.Quantified):
        return _has_a_rate(node.value)
    return isinstance(node, s.Operation) and node.operator.name in ("per", "equal to")


def _rated(node: s.Value, word: s.Word, counted: s.Value) -> s.Value:
    if isinstance(node, s.Quantified):
        return node.but(value=_rated(node.value, word, counted))
    return s.Operation(node, word, counted)


def _expect_clear_rates(node: s.Listed) -> None:
    """A noun with no number of its own goes with its neighbour, and so shares any rate."""
    for earlier, part in zip(node.parts, node.parts[1:], strict=False):
        if _has_a_rate(earlier) and lists.is_bare(part):
            raise Mistake
        if (
            isinstance(part, s.Operation)
            and part.operator.name == "per"
            and lists.is_bare(part.left)
        ):
            raise Mistake


def _unit(node: s.Value) -> s.Word | None:
    """What an amount is of, if it says."""
    if isinstance(node, s.Operation):
        return _unit(node.left)
    return phrases.head(node) if isinstance(node, s.Phrase) and node.amount else None


def _adds_another_thing(node: s.Operation) -> bool:
    """`2 coins plus 1 gem` is two amounts, and `2 coins plus 1 per gem` is one."""
    left, right = _unit(node.left), _unit(node.right)
    if node.operator.name != "plus" or not left or not right:
        return False
    return {one.name for one in left.meanings}.isdisjoint(one.name for one in right.meanings)


def _is_of_each(node: s.Value) -> bool:
    is_each = isinstance(node, s.Quantified) and node.word.name == "each"
    return is_each and isinstance(node, s.Quantified) and isinstance(node.value, s.Phrase)


def _of_each_kind(scope: Scope, node: s.Portion) -> Iterator[s.Value]:
    """`1 of each good`, `1 of each kind of good`."""
    assert isinstance(node.whole, s.Quantified) and isinstance(node.whole.value, s.Phrase)
    noun = node.whole.value
    if noun.of and isinstance(noun.head, s.Word) and noun.head.built_in == "kind":
        word = phrases.only_word(noun.of.value)
    else:
        word = phrases.only_word(noun)
    sorts = meanings.sorts_of(scope, word) if word else ()
    spelt = (meaning for all in scope.symbols.vocabulary.words.values() for meaning in all)
    kinds = {m.name: m for m in spelt if m.category == "kind" and m.sort in sorts}
    if word is None or not kinds:
        hint = "write it like `1 of each good`, for a sort of piece that has `kinds`"
        raise mistake("wrong-shape", "this has no kinds to take one each of", node.whole, hint)
    for name, kind in kinds.items():
        yield s.Phrase(word.but(name=name, meanings=(kind,)), amount=node.amount)


def alternatives(scope: Scope, action: s.Action) -> list[s.Action]:
    """`gain 2 coins or 1 gem` is a choice between two actions. Empty if it is only one."""
    node = action.object and phrases.inside_brackets(action.object)
    if not isinstance(node, s.Listed) or node.joiner.name != "or" or _is_a_run_of_amounts(node):
        return []
    _expect_clear_rates(node)
    each = lists.repeated(node)
    if lists.means_one_kind(scope, node) or (each and not all(map(_is_a_piece, node.parts))):
        node = each or node
    elif each or all(_is_a_piece(part) and not _unit(part) for part in node.parts):
        return []
    return [action.but(object=part) for part in lists.parts(scope, node)]


def _is_a_piece(node: s.Value) -> bool:
    word = phrases.head(node)
    return bool(word and not word.means("resource", "unit"))


def means_all(written: s.Value, what: e.Expression) -> bool:
    """With no number, `their cards` and `them` are all of them, and `a card` is one."""
    if isinstance(what, e.Local) or (isinstance(what, e.Select) and what.count):
        return what.type.many
    written = phrases.inside_brackets(written)
    if not isinstance(written, s.Phrase):
        return isinstance(written, s.Operation)
    word = phrases.head(written)
    if word is None or not word.plural or written.determiner in ("a", "another"):
        return word is None
    if written.determiner in ("the", "that") or written.owner or phrases.is_narrowed(written):
        return True
    hint = f"write `2 {word.text}`, `all {word.text}` or `any number of {word.text}`"
    raise mistake("wrong-shape", "this does not say how many", written, hint)
