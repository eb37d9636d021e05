"""Where each sentence goes: after the one before it, or inside a block which that left open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.check.blocks import drafts, sentences
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.readings.settling import Settler
from rulewright.check.readings.trial import LIKELY, UNLIKELY, Way, before, instead_of, spelt
from rulewright.check.scope import Mention, Scope
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Sentence

_TAKE_AN_OTHERWISE = ("if", "may", "if after", "price", "options")  # the first that is there


class _Placed(NamedTuple):
    path: list[Draft]  # from the paragraph's own block to the one that takes the items
    items: list[Item]
    scope: Scope
    commit: Callable[[], None] = lambda: None


class Paragraph:
    """The sentences of one block, as they are added."""

    def __init__(self, root: Draft) -> None:
        self._root = root
        self._path = [root]  # to the innermost block that the last sentence left open
        self.last: list[Draft] = []  # those of them that it opened itself
        self.inline: list[Draft] = []  # and those that were opened after its colon
        self.is_broken = False  # the last sentence was abandoned

    def innermost(self) -> Draft:
        return self._path[-1]

    def add(self, sentence: Sentence, runs_on: bool, is_alone: bool) -> None:
        """`runs_on`: it follows another on the same line."""

        def check(scope: Scope, tree: s.Statement) -> _Placed:
            if _connective(tree) == "otherwise" and isinstance(tree, s.Led):
                return self._otherwise(scope, tree)
            return self._next(scope, tree, self._path if runs_on else [self._root])

        def plays_as(placed: _Placed) -> object:
            return len(placed.path), drafts.finished(placed.items)

        settler = Settler(self._root.scope, "sentence", check, plays_as, is_prose=not is_alone)
        placed = settler.settle(sentence)
        placed.commit()
        target = placed.path[-1]
        target.scope = placed.scope
        drafts.extend(target.scope, target.body, placed.items)
        self.last, self.inline, self.is_broken = list(drafts.still_open(placed.items)), [], False
        self._path = [*placed.path, *self.last]

    def _otherwise(self, scope: Scope, tree: s.Led) -> _Placed:
        for opened in (self.last, self.inline, self._path):
            for kind in _TAKE_AN_OTHERWISE if not self.is_broken else ():
                for draft in reversed(opened):
                    if draft.kind == kind and not draft.otherwise:
                        return self._alternative(scope, draft, tree)
        if self.is_broken:
            raise Mistake
        message = '"otherwise" only follows `if`, `may`, `choose:` and `pay ... to:`'
        raise mistake("misplaced-statement", message, tree.opener)

    def _alternative(self, scope: Scope, draft: Draft, tree: s.Led) -> _Placed:
        branch = Draft.block(draft.outer.inner(trial=scope.trial, pricing=""))
        path = self._path[: self._path.index(draft) + 1] if draft in self._path else [self._root]
        if tree.pause and tree.pause.text:
            sentences.in_prose(branch.scope, self._root.scope, tree.statement)
        items = sentences.statement(branch.scope, tree.statement)
        return _Placed(
            [*path, branch], items, branch.scope, lambda: setattr(draft, "otherwise", branch)
        )

    def _next(self, scope: Scope, tree: s.Statement, path: list[Draft]) -> _Placed:
        depths, ways = zip(*_ways_in(tree, path), strict=True)
        depth = depths[scope.trial.fork(*ways)]
        inner = path[depth].scope.inner(trial=scope.trial, speaks_of_actor=False)
        if depth:
            sentences.in_prose(inner, self._root.scope, tree)
        hidden = tuple(_out_of_reach(path[depth:]))
        inner.mentions += hidden
        items = sentences.statement(inner, tree)
        inner.mentions = tuple(one for one in inner.mentions if not one.out_of_reach)
        return _Placed(path[: depth + 1], items, inner)


def _connective(tree: s.Statement) -> str:
    is_led = isinstance(tree, s.Led) and isinstance(tree.opener, s.Connective)
    return tree.opener.word.name if is_led and isinstance(tree, s.Led) else ""


def _ways_in(tree: s.Statement, path: Sequence[Draft]) -> list[tuple[int, Way]]:
    """A sentence stands by itself, unless it points back into the one before it."""
    usable = [n for n, draft in enumerate(path) if n and draft.kind != "options"]
    usable = [n for n in usable if not path[n].scope.lasting]
    if not usable or _connective(tree) == "now" or sentences.says_when(tree):
        return [(0, LIKELY)]
    timed = next((n for n in usable if path[n].kind == "time"), None)
    conditional = next((n for n in usable if path[n].kind in ("if", "may", "price")), None)
    ways = {0: LIKELY} | dict.fromkeys(usable, UNLIKELY)
    if timed and _connective(tree) == "then":
        ways = {timed: LIKELY} | {n: UNLIKELY for n in usable if n > timed}
    elif timed:
        ways[0], ways[timed] = spelt([before(tree, "now")]), spelt([before(tree, "then")])
    elif conditional and _connective(tree) == "then" and isinstance(tree, s.Led):
        ways[0] = spelt([instead_of(tree.opener, "now")])
        ways[conditional] = spelt([instead_of(tree.opener, "if so,")])
    return list(ways.items())


def _out_of_reach(path: Sequence[Draft]) -> list[Mention]:
    """What the inner blocks spoke of. A sentence that points at it must go inside with them."""
    reachable = path[0].scope.mentions
    inner = [one for one in path[-1].scope.mentions if one not in reachable]
    is_promised = any(isinstance(item, drafts.Promise) for item in path[0].body[-2:])
    return [
        one._replace(out_of_reach=True)
        for one in inner
        if not (one.role == "actor" and is_promised)
    ]
