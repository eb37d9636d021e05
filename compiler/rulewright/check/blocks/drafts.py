"""Blocks that are still open: the lines below a colon, or a later sentence, may add to them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model import statements as m

Kind = Literal[
    "block", "party", "actor", "if", "if after", "may", "price", "options", "loop", "time"
]


@dataclass(eq=False)
class Draft:
    kind: Kind
    outer: Scope
    scope: Scope  # of its body, as it is after the last thing there
    make: Callable[[m.Block, m.Block], m.Block] = lambda body, otherwise: body
    body: list[Item] = field(default_factory=list)
    otherwise: Draft | None = None
    options: dict[str, tuple[str, Draft]] = field(default_factory=dict)  # by id, with any label
    subject: str = ""  # the words for the players who act in it, one after another
    test: e.Expression | None = None  # of an `if`
    review: Callable[[m.Block], None] | None = None  # looks at the lines below its colon

    @classmethod
    def block(cls, scope: Scope) -> Draft:
        return cls("block", scope, scope)

    @classmethod
    def party(cls, outer: Scope, scope: Scope, *choices: Item) -> Draft:
        """For a player or a place that is chosen first. With none to choose, it is passed over."""
        span = outer.trial.sentence.span
        return cls(
            "party", outer.inner(), scope, lambda body, _: (m.Group(span, body),), [*choices]
        )

    def finished(self) -> m.Block:
        return self.make(finished(self.body), self.otherwise.finished() if self.otherwise else ())


class Promise(NamedTuple):
    """A name for the players that a sentence is about. It is given only if something uses it."""

    name: e.Local
    players: e.Expression
    scope: Scope
    span: Span

    @property
    def is_kept(self) -> bool:
        return self.name.variable in self.scope.rule.spoken_for

    def value(self) -> e.Expression:
        return self.name if self.is_kept else self.players


Item = m.Statement | Draft | Promise


def promise(scope: Scope, players: e.Expression, is_plural: bool = False) -> Promise:
    name = scope.variable("player", players.type)
    scope.mention(name, "player")
    are_the_others = isinstance(players, e.Filter) and players.style == "other"
    if isinstance(players, e.Players) or (is_plural and are_the_others):
        scope.trial.when_settled.append(lambda: scope.rule.everyone.append(name))
    elif isinstance(players, e.Filter | e.Best | e.Select):
        scope.trial.when_settled.append(lambda: scope.rule.described.append(name))
    return Promise(name, players, scope, scope.trial.sentence.span)


def finished(items: Sequence[Item]) -> m.Block:
    block: list[m.Statement] = []
    for item in items:
        if isinstance(item, Draft):
            block += item.finished()
        elif not isinstance(item, Promise):
            block.append(item)
        elif item.is_kept:
            block.append(m.Let(item.span, item.name.variable, item.players))
    return tuple(block)


def still_open(items: Sequence[Item]) -> Iterator[Draft]:
    """The blocks that the last of these leaves open, the outermost first."""
    while items and isinstance(draft := items[-1], Draft):
        yield draft
        if draft.otherwise:
            yield (draft := draft.otherwise)
        items = draft.body


def extend(scope: Scope, items: list[Item], more: Sequence[Item]) -> list[Item]:
    """The price of an option ends at its first other action."""
    if any(
        isinstance(one, Draft) or not (isinstance(one, Promise) or m.leads(one)) for one in more
    ):
        scope.pricing = ""
    items += more
    return items
