"""The syntax tree: what was written, before any name is resolved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Union

from rulewright.diagnostics import Span
from rulewright.language.vocabulary import Meaning


class Word(NamedTuple):
    """Any token. `name` is a keyword's standard spelling, or else the folded text."""

    text: str
    name: str
    span: Span
    meanings: Sequence[Meaning] = ()
    article: str = ""

    @property
    def plural(self) -> bool:
        return any(meaning.plural for meaning in self.meanings)

    def means(self, category: str) -> Meaning | None:
        for meaning in self.meanings:
            if meaning.category == category:
                return meaning
        return None

    @property
    def built_in(self) -> str:
        meaning = self.means("built-in")
        return meaning.name if meaning else ""


class Literal(NamedTuple):
    value: int | tuple[int, ...] | str
    span: Span


class Clause(NamedTuple):
    name: str
    span: Span
    keys: tuple[Chain, ...] = ()


class Formula(NamedTuple):
    """A whole formula, or one in brackets."""

    value: Node
    clauses: tuple[Clause, ...]
    span: Span


Atom = Word | Literal | Formula


class Chain(NamedTuple):
    """`their empty spaces` + `on` + the rest."""

    atoms: tuple[Atom, ...]
    span: Span
    owner: Chain | None = None
    link: str = ""
    rest: Node | None = None


class Filter(NamedTuple):
    style: str  # with, whose, that, where, ranked by
    span: Span
    keys: tuple[Chain, ...] = ()
    quantifier: str = ""
    than: Chain | None = None
    predicate: Predicate | None = None
    test: Node | None = None


class Phrase(NamedTuple):
    chain: Chain
    filters: tuple[Filter, ...]
    span: Span


class Quantified(NamedTuple):
    quantifier: str
    value: Node
    span: Span


class Operation(NamedTuple):
    operator: str
    left: Node
    right: Node
    span: Span


class Joined(NamedTuple):
    joiner: str
    parts: tuple[Node, ...]
    span: Span


class Action(NamedTuple):
    verb: Word
    arguments: tuple[tuple[str, Node], ...]  # by preposition; the direct object's is ""
    span: Span
    name: Word | None = None


class Predicate(NamedTuple):
    form: str  # is, in, has, does, can
    negated: bool
    span: Span
    operand: Node | None = None
    action: Action | None = None
    comparison: Filter | None = None  # `has more coins than you`


class Claim(NamedTuple):
    subject: Node | None  # None in `there is`
    predicate: Predicate
    span: Span


class Negation(NamedTuple):
    operand: Node
    span: Span


Node = Union["Phrase", "Quantified", "Operation", "Joined", "Claim", "Negation"]


class Sentence(NamedTuple):
    subject: Node | None
    manners: tuple[str, ...]
    action: Action | None  # None when it only opens a block: `each player:`
    span: Span
    clauses: tuple[Clause, ...] = ()
    sequel: tuple[str, Sentence] | None = None


class Line(NamedTuple):
    """One statement with the block below it. `form` says which of the other fields it has."""

    form: str
    span: Span
    sentence: Sentence | None = None
    value: Node | None = None
    formula: Formula | None = None
    word: Word | None = None  # a name, a period, or the timing of a hook
    condition: Node | None = None
    opens: bool = False
    body: tuple[Line, ...] = ()
    source: str = ""  # of an option: its first line as written


def stretch(first: Span, last: Span) -> Span:
    if last.line != first.line or last.column < first.column:
        return first
    return Span(first.file, first.line, first.column, last.column + last.length - first.column)


def moved(tree: Line, file: str, line: int, shift: int) -> Line:
    """The tree of the same words on another line, `shift` columns further right."""

    def copy(node: Any) -> Any:
        if type(node) is Span:
            return Span(file, line, node.column + shift, node.length)
        if type(node) is Word:
            return Word(node.text, node.name, copy(node.span), node.meanings, node.article)
        if isinstance(node, tuple):
            return tuple.__new__(type(node), [part and copy(part) for part in node])
        return node

    copied: Line = copy(tree)
    return copied


def narrowed(node: Node, test: Node) -> Node:
    """Attaches `where` and its test to the last noun phrase before it."""
    match node:
        case Phrase():
            where = Filter("where", test.span, test=test)
            return node._replace(filters=(*node.filters, where))
        case Quantified():
            return node._replace(value=narrowed(node.value, test))
        case Operation():
            return node._replace(right=narrowed(node.right, test))
        case Negation():
            return node._replace(operand=narrowed(node.operand, test))
        case Joined() if not any(isinstance(part, Claim | Negation) for part in node.parts):
            return narrowed(bracketed(node), test)
        case Joined():
            return node._replace(parts=(*node.parts[:-1], narrowed(node.parts[-1], test)))
        case Claim(predicate=Predicate(operand=operand) as predicate) if operand is not None:
            return node._replace(predicate=predicate._replace(operand=narrowed(operand, test)))
    return narrowed(bracketed(node), test)


def bracketed(node: Node) -> Phrase:
    return Phrase(Chain((Formula(node, (), node.span),), node.span), (), node.span)
