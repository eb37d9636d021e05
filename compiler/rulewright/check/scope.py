"""What words mean at one point in a rule: who `they` are, what `it` is, what has a name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulewright.check.symbols import Symbols
from rulewright.language.syntax import Clause, Word
from rulewright.language.vocabulary import key
from rulewright.model.expressions import Expression, Local
from rulewright.model.types import PLAYER, Role, Type, Variable


@dataclass
class Scope:
    """A block's statements add names to its scope; `inner` makes the scope of a nested block."""

    symbols: Symbols
    you: Local
    subject: Expression
    numbers: Iterator[int]
    names: dict[str, Expression] = field(default_factory=dict)
    before_loop: dict[str, Expression] = field(default_factory=dict)  # the names outside it
    this: Expression | None = None
    it: Expression | None = None
    amount: Expression | None = None
    focus: Expression | None = None  # whose attribute a bare word is: `spaces with no tokens`
    alias: str = ""  # the `as` name, which a `where` on the same line may already use
    round_up: bool | None = None
    bids: list[str] = field(default_factory=list)  # the resources bid so far in this rule
    ties: tuple[Clause, ...] = ()  # this sentence's clauses on ties
    defining: str = ""  # the phrase whose body this is
    treating: tuple[str, Local] | None = None  # the term being replaced, and its usual value
    lasting: bool = False  # a lifetime has been stated
    pricing: bool = False  # a payment here is the price of an option
    in_shortfall: bool = False
    results: list[Type] | None = None  # what `succeed` gives, where it is allowed
    shaky: bool = False  # an earlier line was abandoned, so its names may be missing

    @classmethod
    def opening(cls, symbols: Symbols, role: Role = "you") -> Scope:
        you = Local(PLAYER, Variable("you" if role == "you" else "player", PLAYER, role, 0))
        return cls(symbols, you, you, count(1))

    def inner(self, **changes: Any) -> Scope:
        copy = Scope.__new__(Scope)
        vars(copy).update(vars(self), names=dict(self.names), **changes)
        return copy

    def variable(self, name: str, type: Type, role: Role = "it") -> Local:
        return Local(type, Variable(name, type, role, next(self.numbers)))

    def define(self, name: str, type: Type) -> Local:
        local = self.names[key(name)] = self.variable(name, type, "named")
        return local

    def result(self, name: Word | None, noun: str, type: Type) -> Variable:
        """Makes what an action gives `it`, with the name that `as` gave it."""
        if name:
            local = self.define(name.name, type)
        else:
            local = self.variable(noun, type, "amount" if type.base == "number" else "it")
        self.it = local
        if type.base == "number" or type.many:
            self.amount = local
        elif not name:
            self.names.setdefault(key(noun), local)
        return local.variable
