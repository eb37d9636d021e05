"""One rule, gone through once: its statements, where each stands, and what each does and reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, assert_never, cast, get_args

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.routines import Formula, Routine

# A verb with what it is done to, as ("gain", a resource or a sort), ("end", a period) or
# ("phrase", its id); or something that is read: a "term", "value", "field", "entry" or "module".
Use = tuple[str, str]
Guard = tuple[e.Expression, bool]  # a test, and how it has come out

THIS: Use = ("this", "")
ENDING: Use = ("end", "game")

_INNER_BLOCKS = frozenset({"body", "otherwise", "options", "shortfall"})
_NODES = {*get_args(e.Expression), *get_args(m.Statement)}
_NODES |= {e.Key, m.Amount, m.Ties, m.Pattern, m.Option, m.Shortfall}


class Site:
    """A statement in its place."""

    def __init__(
        self,
        statement: m.Statement,
        parent: Site | None,
        block: list[Site],
        guards: tuple[Guard, ...],
    ) -> None:
        self.statement = statement
        self.parent = parent
        self.block = block
        self.index = len(block)
        self.guards = guards
        self.picks: list[e.Pick] = []
        self.handled_sorts: list[str] = []
        self.own: set[Use] = set()  # without the blocks inside it
        self.uses: set[Use] = set()  # with them, unless they are put off

    @property
    def outwards(self) -> Iterator[Site]:
        site: Site | None = self
        while site:
            yield site
            site = site.parent


class Outline:
    def __init__(self, rule: Routine | Formula) -> None:
        self.rule = rule
        self.sites: list[Site] = []  # in written order
        self.uses: set[Use] = set()  # while it runs, and not in what it puts off
        self.put_off: list[
            tuple[Site, set[Use]]
        ] = []  # each hook and `at ... end`, with its body's
        self.lasting: list[Site] = []  # all that waits for something to happen
        self.handling: list[Site] = []  # all that names, moves or plays things
        self.handled_sorts: set[str] = set()
        self.moves: list[m.Move] = []
        self.starting: list[Site] = []  # all that performs a phrase or plays an effect
        if isinstance(rule, Formula):
            _gather(rule.value, self.uses, [])
        else:
            self.uses = self._block(rule.body, None, ())
        self.mentions = self.uses.union(*(site.own for site in self.sites))

    def _block(self, block: m.Block, parent: Site | None, guards: tuple[Guard, ...]) -> set[Use]:
        sites: list[Site] = []
        for statement in block:
            sites.append(site := Site(statement, parent, sites, guards))
            self.sites.append(site)
            self._statement(site)
            if isinstance(statement, m.Require):
                guards = (*guards, (statement.test, True))
        return set().union(*(site.uses for site in sites))

    def _statement(self, site: Site) -> None:
        statement = site.statement
        site.own.update(_done_by(statement))
        for name, part in vars(statement).items():
            if name not in _INNER_BLOCKS:
                _gather(part, site.own, site.picks)
        if any(verb in ("phrase", "play") for verb, _ in site.own):
            self.starting.append(site)
        site.handled_sorts = [
            sort for one in (*site.picks, *handled_by(statement)) for sort in one.type.sorts
        ]
        if site.handled_sorts:
            self.handling.append(site)
            self.handled_sorts.update(site.handled_sorts)
        self.moves += moves_in(statement)
        if isinstance(statement, m.Hook | m.Forbid | m.Treat | m.Cap | m.Later):
            self.lasting.append(site)
        inner: set[Use] = set()
        for number, block in enumerate(m.blocks(statement)):
            if block:
                test = ((statement.test, not number),) if isinstance(statement, m.If) else ()
                inner |= self._block(block, site, (*site.guards, *test))
        if isinstance(statement, m.Hook | m.Later):
            self.put_off.append((site, inner))
        elif not isinstance(statement, m.Forbid | m.Treat):
            site.uses = site.own | inner


def _gather(root: object, uses: set[Use], picks: list[e.Pick]) -> None:
    pending: list[Any] = [root]
    for node in pending:
        kind = type(node)
        if kind is tuple:
            pending += node
        elif kind is e.Local:
            if node.variable.role == "this":
                uses.add(THIS)
        elif kind is e.Constant or kind is e.ByPlayers:
            if node.name:
                uses.add(("value", node.name))
        elif kind in _NODES:
            pending += vars(node).values()
            if kind is e.Attribute:
                uses.add((node.origin, node.name))
            elif kind is e.TermUse:
                uses.add(("term", node.term))
            elif kind is e.Named:
                uses.add(("entry", node.id))
            elif kind is e.InUse:
                uses.add(("module", node.module))
            elif kind is e.Pick:
                picks.append(node)
            elif isinstance(node, m.Located):  # under `can`, or a phrase that is tested
                uses.update(_done_by(cast("m.Statement", node)))


def _done_by(statement: m.Statement) -> list[Use]:
    """Where it is in doubt which hooks a statement sets off, all are listed."""
    match statement:
        case m.Transfer():
            verbs = ("gain", "pay", "lose") if statement.other else (statement.verb,)
            return [(verb, statement.resource) for verb in (*verbs, *["pay"] * statement.price)]
        case m.Move():
            return [(statement.verb, sort) for sort in statement.pieces.type.sorts]
        case m.Offer():
            return []  # its lots are among its parts
        case m.Award():
            return [("award", ""), ("gain", statement.resource)]
        case m.Advance():
            return [("move back" if statement.backwards else "advance", "")]
        case m.Bid():
            return [("bid", "")]
        case m.Play():
            sorts = statement.card.type.sorts
            return [
                use for sort in sorts for use in (("play", sort), effect_of(sort, statement.part))
            ]
        case m.Call():
            return [("phrase", statement.phrase)]
        case m.Command(verb="begin" | "end", arguments=(e.Constant(value=str(period)),)):
            return [(statement.verb, period)]
        case m.Command(verb="draft", arguments=(pool,)):
            return [("gain", sort) for sort in pool.type.sorts]
        case m.Command():
            return [(statement.verb, ""), *[ENDING] * (statement.verb in ("win", "drop out"))]
        case m.Stop() | m.Succeed():
            return [("leave", "")]
        case m.Assign() | m.May() | m.Options() | m.Choose() | m.ChooseNumber() | m.Purchase():
            return []
        case m.ForEach() | m.Group() | m.Gathering() | m.If() | m.Require() | m.Let() | m.Repeat():
            return []
        case m.Hook() | m.Forbid() | m.Treat() | m.Cap() | m.During() | m.Later():
            return []
        case _:
            assert_never(statement)


def moves_in(statement: m.Statement) -> list[m.Move]:
    """With those that an offer or a draft may come to."""
    if isinstance(statement, m.Offer):
        return [lot for lot in (*statement.given, *statement.wanted) if isinstance(lot, m.Move)]
    if isinstance(statement, m.Command) and statement.verb == "draft":
        (pool,) = statement.arguments
        return [m.Move(statement.span, statement.actor, "gain", "take", pool, m.Amount("all"))]
    return [statement] if isinstance(statement, m.Move) else []


def call_in(statement: m.Statement) -> m.Call | None:
    """The phrase that it performs, be it as a test."""
    test = statement.test if isinstance(statement, m.If) else None
    while isinstance(test, e.Not):
        test = test.operand
    if isinstance(test, e.Succeeds):
        return test.call
    return statement if isinstance(statement, m.Call) else None


def handled_by(statement: m.Statement) -> tuple[e.Expression, ...]:
    """What it moves, plays, names or hands to a phrase."""
    match statement:
        case m.Move(pieces=one) | m.Play(card=one) | m.ForEach(source=one) | m.Let(value=one):
            return (one,)
    call = call_in(statement)
    return call.arguments if call else tuple(move.pieces for move in moves_in(statement))


def effect_of(sort: str, part: str) -> Use:
    return f"effect {part}", sort
