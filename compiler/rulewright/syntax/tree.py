"""The syntax tree of one sentence: what was written, before any name is resolved.

It holds no places in a file, only the numbers of its words, so that cards can share it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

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

    def standing_for(self, name: str, tag: str = "") -> Word:
        """The built-in word of that name, in this one's place."""
        form = self.meanings[0].form if self.meanings else ""
        meaning = Meaning("built-in", name, form=form, links=("on", "in"))
        return self.but(type=tag or self.type, name=name, meanings=(meaning,), value=None)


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


class Valued(Node):
    """`a cost of 3 or less`."""

    measure: Value
    value: Value


Holding = Value | Keys | Comparison | Valued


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


class Done(Node):
    """`you discarded this way`."""

    doer: Phrase | None
    verb: Word
    this_way: Word | None = None


class Beyond(Node):
    """`over 10`."""

    word: Word
    number: Value


Filter = With | Whose | That | Held | Where | Ranking | Afterword | Done | Beyond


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


class Did(Node):
    """`discarded a gem`."""

    negation: Word | None
    verb: Word
    object: Value | None


State = Being | Having | Doing | Did | States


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
    detail: Keys | Value | Action | None = None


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


class Caused(Node):
    """`make an opponent discard a card`."""

    word: Word
    clause: Clause


Predicate = (
    Action | Below | Menu | Modified | Series | Either | Purchase | Trailed | Grouped | Caused
)


# When, whether and how often


class Condition(Node):
    word: Word  # if, unless
    test: Test


class Until(Node):
    word: Word  # until, while
    test: Test


class Often(Node):
    times: Value | None  # any number, if it is up to the player
    word: Word
    up_to: Word | None = None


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


class Outcome(Node):
    word: Word  # if you do, if you cannot, if able ...


class Frequency(Node):
    """`once per turn`."""

    word: Word
    period: Word


class Lifetime(Node):
    word: Word
    which: Word | None  # this, next, your next ...
    period: Word


class Moment(Node):
    edge: Word  # start, end
    which: Word | None
    period: Word
    word: Word | None = None


class Trigger(Node):
    word: Word
    who: Value | None
    would: Word | None
    events: tuple[Action, ...]
    within: Lifetime | None
    once: Word | None


Time = Lifetime | Moment | Trigger | Frequency
Opener = Condition | Until | Often | Repeat | Connective | ForEach | Outcome | Time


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


def nodes(root: Tree) -> list[Tree]:
    """Every node of a tree, parents first."""
    found: list[Tree] = []
    _collect(root, found)
    return found


def _collect(node: Tree, found: list[Tree]) -> None:
    found.append(node)
    if type(node) is not Word:
        for part in node:
            if part and isinstance(part, tuple):
                _collect(part, found)


def extent(node: Tree) -> tuple[int, int]:
    """The number of a node's first word, and of the one after its last."""
    words = [word for word in nodes(node) if isinstance(word, Word) and word.end > word.start]
    return min((w.start for w in words), default=0), max((w.end for w in words), default=1)


def words(root: Tree) -> Iterator[Word]:
    return (node for node in nodes(root) if isinstance(node, Word))


AnyNode = TypeVar("AnyNode", bound=Tree)


def rewritten(root: AnyNode, change: Callable[[Any], Any]) -> AnyNode:
    """A copy with each node as `change` gives it, the innermost first."""
    if not isinstance(root, Word):
        parts = (rewritten(one, change) if isinstance(one, tuple) else one for one in root)
        root = tuple.__new__(type(root), parts)
    changed: AnyNode = change(root)
    return changed


def moved_to(node: AnyNode, place: Tree) -> AnyNode:
    """Words from elsewhere, put where a mistake in them is to be shown."""
    start, end = extent(place)
    return rewritten(
        node, lambda one: one.but(start=start, end=end) if isinstance(one, Word) else one
    )
