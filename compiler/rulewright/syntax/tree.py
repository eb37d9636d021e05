"""The syntax tree of one sentence: what was written, before any name is resolved.

It holds no places in a file, only the numbers of its words, so that cards can share it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulewright.syntax.node import Node
from rulewright.syntax.vocabulary import Meaning


class Word(Node):
    """One way to take some words of a sentence."""

    type: str  # its tag, under the name that Lark reads
    name: str  # a built-in word as the checker knows it, or else the folded text
    start: int
    end: int
    text: str = ""
    meanings: Sequence[Meaning] = ()
    value: int | tuple[int, ...] | str | None = None  # of a number or a quoted text
    cost: int = 0  # readings are tried from the cheapest up: see tags.py

    @property
    def plural(self) -> bool:
        return any(meaning.plural for meaning in self.meanings)

    def means(self, *categories: str) -> Meaning | None:
        for meaning in self.meanings:
            if meaning.category in categories:
                return meaning
        return None

    @property
    def built_in(self) -> str:
        meaning = self.means("built-in")
        return meaning.name if meaning else ""


# Values


class Formula(Node):
    content: Value | Test
    remarks: tuple[Remark, ...]


class Brackets(Node):
    opening: Word
    formula: Formula
    closing: Word


class Owner(Node):
    who: Phrase
    ending: Word | None = None  # the 's


class Link(Node):
    """`of the order`, `in their hand`, or the `to you` of an action."""

    word: Word
    value: Value


class Phrase(Node):
    head: Word | Brackets
    article: Word | None = None
    owner: Owner | None = None
    amount: Word | Brackets | None = None
    describers: tuple[Word, ...] = ()
    of: Link | None = None
    place: Link | None = None
    filters: tuple[Filter, ...] = ()
    quantified: bool = False  # it follows `each`, `no` or `per`, and so means any of its sort

    @property
    def determiner(self) -> str:
        return self.article.name if self.article else "any" if self.quantified else ""


class Portion(Node):
    """`2 of their goods`."""

    amount: Word | Brackets
    word: Word
    whole: Value


class Scaled(Node):
    """`half their coins`."""

    word: Word
    value: Value


class Size(Node):
    """`the number of cards`."""

    article: Word | None
    word: Word
    counted: Value


class Sets(Node):
    """`set of 1 ring and 2 keys`: how many there are."""

    article: Word | None
    word: Word
    members: Value


class Quantified(Node):
    word: Word
    value: Value


class Operation(Node):
    left: Value
    operator: Word
    right: Value


class Listed(Node):
    parts: tuple[Value, ...]
    joiner: Word
    either: Word | None = None


Value = Word | Phrase | Portion | Scaled | Size | Sets | Quantified | Operation | Listed


# What narrows a noun


class Keys(Node):
    """`votes then lowest coins`."""

    parts: tuple[Value, ...]


class Comparison(Node):
    """`more coins than you`."""

    word: Word
    measure: Value
    rival: Value
    does: Word | None


Holding = Value | Keys | Comparison


class With(Node):
    word: Word
    holding: Holding


class Whose(Node):
    word: Word
    part: Value
    state: State


class That(Node):
    word: Word
    state: State


class Held(Node):
    """`you have`."""

    holder: Phrase
    word: Word


class Where(Node):
    word: Word
    test: Test


class Ranking(Node):
    word: Word
    keys: Keys


class Afterword(Node):
    word: Word


Filter = With | Whose | That | Held | Where | Ranking | Afterword


# Tests


class Being(Node):
    word: Word
    negation: Word | None
    inside: Word | None
    value: Value


class Having(Node):
    negation: Word | None
    word: Word
    holding: Holding


class Doing(Node):
    helper: Word | None  # can, cannot, does not
    action: Action


class States(Node):
    parts: tuple[State, ...]
    joiner: Word


State = Being | Having | Doing | States


class Claim(Node):
    subject: Value
    state: State


class ThereIs(Node):
    word: Word
    value: Value


class Negation(Node):
    word: Word
    test: Test


class Flag(Node):
    """A name that is a test by itself."""

    article: Word | None
    word: Word


class Junction(Node):
    parts: tuple[Test, ...]
    joiner: Word


class GroupedTest(Node):
    opening: Word
    test: Test
    closing: Word


Test = Claim | ThereIs | Negation | Flag | Junction | GroupedTest


# What is done


class Remark(Node):
    """`at random`, `ties go by coins`, `max 6`."""

    word: Word
    detail: Keys | Value | None = None


class Naming(Node):
    word: Word
    name: Word


class Action(Node):
    verb: Word
    object: Value | None = None
    links: tuple[Link, ...] = ()
    remarks: tuple[Remark, ...] = ()
    naming: tuple[Naming, ...] = ()
    filters: tuple[Filter, ...] = ()  # of the object, though other words come between


class Below(Node):
    """A colon, which stands for the lines or the sentences that follow it."""

    colon: Word


class Menu(Node):
    word: Word
    below: Below


class Modified(Node):
    """`may ...`, `secretly ...`."""

    manner: Word
    predicate: Predicate


class Series(Node):
    first: Predicate
    joiner: Word  # and, then, else
    rest: Predicate


class Either(Node):
    options: tuple[Predicate, ...]
    joiner: Word
    either: Word | None = None


class Purchase(Node):
    price: Predicate
    word: Word
    goods: Predicate


class Trailed(Node):
    predicate: Predicate
    trailer: Opener


class Grouped(Node):
    opening: Word
    predicate: Predicate
    closing: Word


Predicate = Action | Below | Menu | Modified | Series | Either | Purchase | Trailed | Grouped


# When, whether and how often


class Condition(Node):
    word: Word  # if, unless
    test: Test


class Until(Node):
    word: Word  # until, while
    test: Test


class Often(Node):
    times: Value
    word: Word


class Repeat(Node):
    word: Word
    limit: Often | Until | None


class Connective(Node):
    word: Word  # then, otherwise ...


class ForEach(Node):
    word: Word
    things: Value
    naming: Naming | None
    filter: Filter | None


class Lifetime(Node):
    word: Word
    period: Word


class Moment(Node):
    word: Word
    period: Word
    ending: Word | None = None


class Trigger(Node):
    word: Word
    who: Value | None
    events: tuple[Action, ...]
    once: Word | None


Opener = Condition | Until | Often | Repeat | Connective | ForEach | Lifetime | Moment | Trigger


# Sentences


class Clause(Node):
    subject: Value
    predicate: Predicate


class Led(Node):
    opener: Opener
    pause: Word | None
    statement: Statement


class Clauses(Node):
    first: Statement
    joiner: Word
    rest: Statement


class Let(Node):
    word: Word
    name: Word
    formula: Formula


class Require(Node):
    word: Word
    test: Test


class Treat(Node):
    word: Word
    term: Value
    formula: Formula
    condition: Condition | None


class Shorthand(Node):
    """An amount alone: `1 point per 3 coins`."""

    value: Value


Statement = Clause | Led | Clauses | Let | Require | Treat | Shorthand | Predicate
Tree = tuple[object, ...]  # any of the above, or a tuple of them


def nodes(root: Tree) -> Iterator[Tree]:
    """Every node of a tree, parents first."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, Word):
            pending += (part for part in reversed(node) if isinstance(part, tuple))


def extent(node: Tree) -> tuple[int, int]:
    """The number of a node's first word, and of the one after its last."""
    words = [word for word in nodes(node) if isinstance(word, Word) and word.end > word.start]
    return min((w.start for w in words), default=0), max((w.end for w in words), default=1)
