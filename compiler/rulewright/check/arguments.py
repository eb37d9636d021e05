"""Hands a verb its objects and clauses, and objects to any that it leaves over."""

from __future__ import annotations

from itertools import product

from rulewright.check import coercions
from rulewright.check.declarations.heads import LINKS
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.scope import Scope
from rulewright.diagnostics import Diagnostic, Span
from rulewright.language import syntax as s
from rulewright.model import expressions as e


class NoFit(Mistake):
    """The sentence has another shape than this meaning of its verb."""


class Arguments:
    def __init__(self, sentence: s.Sentence) -> None:
        assert sentence.action
        self.action = sentence.action
        self.verb = self.action.verb
        self.span = self.action.span
        self.secretly = "secretly" in sentence.manners
        self.otherwise = (
            sentence.sequel[1] if sentence.sequel and sentence.sequel[0] == "else" else None
        )
        self.loops: dict[Span, tuple[e.Expression, e.Local]] = {}
        self._name = self.action.name
        self._left = list(self.action.arguments)
        self._clauses = [c for c in sentence.clauses if not c.name.startswith(("rounded", "ties"))]

    def take(self, *prepositions: str) -> s.Node | None:
        return self.take_with_word(*prepositions)[1]

    def take_with_word(self, *prepositions: str) -> tuple[str, s.Node | None]:
        for index, (preposition, node) in enumerate(self._left):
            if preposition in prepositions:
                del self._left[index]
                return preposition, node
        links = [word for word in prepositions if word in LINKS]
        for cut, link in product((_cut, _cut_last_filter), links):
            for index, (preposition, node) in reversed(list(enumerate(self._left))):
                if halves := cut(node, link):
                    self._left[index] = (preposition, halves[0])
                    return link, halves[1]
        return "", None

    def need(self, example: str, *prepositions: str) -> s.Node:
        node = self.take(*(prepositions or ("",)))
        if node is None:
            raise self.no_fit(f'something is missing after "{self.verb.text}"', example)
        return node

    def with_rate(self, amount: s.Node) -> s.Node:
        """`1 coin for each good` is `1 coin per good`."""
        for index, (preposition, node) in enumerate(self._left):
            each = isinstance(node, s.Quantified) and node.quantifier == "each" and node.value
            if preposition == "for" and isinstance(each, s.Phrase):
                del self._left[index]
                return s.Operation("per", amount, each, s.stretch(amount.span, node.span))
        return amount

    def in_turn(self, scope: Scope, written: s.Node, value: e.Expression) -> e.Expression:
        """Of `each town` or `A and B`, the one whose turn it is: the action is done for each."""
        if not value.type.many or not means_each(written):
            return value
        scope.pricing = False
        member = scope.variable(coercions.noun(value.type), value.type.one)
        return self.loops.setdefault(written.span, (value, member))[1]

    def clause(self, name: str) -> bool:
        before = len(self._clauses)
        self._clauses = [clause for clause in self._clauses if clause.name != name]
        return len(self._clauses) < before

    def name(self) -> s.Word | None:
        name, self._name = self._name, None
        return name

    def no_fit(self, message: str, example: str) -> NoFit:
        return NoFit(Diagnostic("wrong-shape", message, self.span, f"write it like `{example}`"))

    def done(self) -> None:
        for preposition, node in self._left:
            extra = f'"{preposition} ..."' if preposition else "this"
            message = f'"{self.verb.text}" does not take {extra}'
            raise NoFit(Diagnostic("wrong-shape", message, node.span))
        for clause in self._clauses:
            message = f'"{clause.name}" means nothing with "{self.verb.text}" here'
            raise mistake("wrong-shape", message, clause.span)
        if self._name:
            message = f'"{self.verb.text}" gives nothing here that could be named'
            raise mistake("wrong-shape", message, self._name.span)
        if self.otherwise:
            message = '"else" only follows a payment that may fall short'
            raise mistake("wrong-shape", message, self.otherwise.span, "use `otherwise:`")


def means_each(node: s.Node) -> bool:
    if isinstance(node, s.Joined):
        return node.joiner == "and"
    return isinstance(node, s.Quantified) and node.quantifier in ("each", "all")


def _cut(node: s.Node, link: str) -> tuple[s.Node, s.Node] | None:
    """Splits `1 on the track` at its first `link`, which the grammar gave to the noun."""
    match node:
        case s.Quantified() if halves := _cut(node.value, link):
            return node._replace(value=halves[0]), halves[1]
        case s.Operation() if halves := _cut(node.right, link):
            return node._replace(right=halves[0]), halves[1]
        case s.Joined():
            for index, part in enumerate(node.parts):
                if halves := _cut(part, link):
                    before, after = (
                        (*node.parts[:index], halves[0]),
                        (halves[1], *node.parts[index + 1 :]),
                    )
                    return _joined(node, before), _joined(node, after)
        case s.Phrase() if link == "with":
            for index, one in enumerate(node.filters):
                if one.style == "with" and len(one.keys) == 1 and not one.than:
                    rest: s.Node = s.Phrase(one.keys[0], node.filters[index + 1 :], one.span)
                    rest = s.Quantified(one.quantifier, rest, one.span) if one.quantifier else rest
                    return node._replace(filters=node.filters[:index]), rest
        case s.Phrase(chain=chain) if chain.rest:
            tail = _with_filters(chain.rest, node.filters)
            if chain.link == link:
                return s.Phrase(chain._replace(link="", rest=None), (), node.span), tail
            if halves := _cut(tail, link):
                return s.Phrase(chain._replace(rest=halves[0]), (), node.span), halves[1]
    return None


def _cut_last_filter(node: s.Node, link: str) -> tuple[s.Node, s.Node] | None:
    """Splits `a card that is not a joker on the deck`, where the filter took the `link`."""
    if isinstance(node, s.Quantified):
        halves = _cut_last_filter(node.value, link)
        return halves and (node._replace(value=halves[0]), halves[1])
    if not isinstance(node, s.Phrase) or not node.filters or link == "with":
        return None
    *others, last = node.filters
    if last.predicate and last.predicate.operand:
        if halves := _cut(last.predicate.operand, link):
            last = last._replace(predicate=last.predicate._replace(operand=halves[0]))
            return node._replace(filters=(*others, last)), halves[1]
    elif last.style in ("with", "ranked by") and not last.than:
        halves = _cut(s.Phrase(last.keys[-1], (), last.span), link)
        if halves and isinstance(halves[0], s.Phrase):
            last = last._replace(keys=(*last.keys[:-1], halves[0].chain))
            return node._replace(filters=(*others, last)), halves[1]
    return None


def _joined(node: s.Joined, parts: tuple[s.Node, ...]) -> s.Node:
    return node._replace(parts=parts) if len(parts) > 1 else parts[0]


def _with_filters(node: s.Node, filters: tuple[s.Filter, ...]) -> s.Node:
    if isinstance(node, s.Quantified):
        return node._replace(value=_with_filters(node.value, filters))
    return node._replace(filters=filters) if isinstance(node, s.Phrase) else node
