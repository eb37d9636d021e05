"""What is known of the whole pack, which lets each rule be lowered as plainly as it can be."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Pack, sorts_inside
from rulewright.model.routines import Formula, Routine
from rulewright.model.secrecy import Secrets
from rulewright.model.walk import expressions_in, find, walk

Definition = tuple[Literal["term", "phrase"], str]
Action = tuple[str, str]  # a verb or a phrase, and the resource if it moves one


class Survey:
    def __init__(self, pack: Pack, scripts: Iterable[Routine]) -> None:
        self.pack = pack
        self.secrets = Secrets(pack.sorts, pack.resources, pack.markers, pack.terms, ("owner",))
        self.hooked: set[Action] = set()  # or forbidden
        self.forbidden: set[Action] = set()
        self.watched: set[Action] = set()  # by a hook that can tell one sentence from two
        self.hooked_for_all: set[Action] = set()  # of its pieces at once
        self.treated: set[str] = set()
        self.played: set[str] = set()  # the effects that some rule plays, and so may need guards
        self.owed: set[str] = set()  # the resources that can go below 0
        self.drop_outs = False
        self.cooperative = False  # some rule makes every player win
        self.guarded: set[str] = set()  # the phrases lowered so far that can be impossible
        self._awaited: set[str] = set()  # periods whose starts matter
        self._begun: set[str] = set()
        self._awaited_in_prose: set[str] = set()  # phrases
        self._intercepted: set[str] = set()  # by a ban, or a hook that does not follow them
        for routine in pack.routines:
            intercepted = set(self._intercepted)
            self._note(routine.body)
            if routine.prose:  # which is about what happens, and not what is tried
                self._intercepted = intercepted
            hooks = find(routine.body, m.Hook) if routine.prose else ()
            self._awaited_in_prose.update(hook.pattern.verb for hook in hooks)
        begun_by_the_pack = set(self._begun)
        for routine in scripts:
            self._note(routine.body)
        # No rule says when these begin, so each does when the last has ended.
        self.unannounced = self._awaited - begun_by_the_pack
        self.order = self._order_definitions()

    def _note(self, block: m.Block) -> None:
        for statement in block:
            if isinstance(statement, m.Hook | m.Forbid):
                action = (statement.pattern.verb, statement.pattern.resource)
                self.hooked.add(action)
                if isinstance(statement, m.Forbid) or statement.timing == "instead of":
                    self._intercepted.add(statement.pattern.verb)
                if isinstance(statement, m.Forbid):
                    self.forbidden.add(action)
                    continue
                if statement.timing != "instead of" or statement.pieces:
                    self.watched.add(action)
                if statement.pieces:
                    self.hooked_for_all.add(action)
            elif isinstance(statement, m.Treat):
                self.treated.add(statement.pattern.verb)
            elif isinstance(statement, m.Transfer):
                if statement.shortfall and statement.shortfall.rule == "debt":
                    self.owed.add(statement.resource)
            elif isinstance(statement, m.Assign):
                self.owed.add(statement.name)
            elif isinstance(statement, m.Play):
                self.played.add(statement.part)
            elif isinstance(statement, m.Command) and statement.verb == "drop out":
                self.drop_outs = True
            elif isinstance(statement, m.Command) and statement.verb == "begin":
                self._begun.add(period_of(statement))
            elif isinstance(statement, m.Later | m.During) and _awaits_a_start(statement):
                self._awaited.add(statement.period)
            elif isinstance(statement, m.ForEach) and only_wins(statement.body):
                self.cooperative |= isinstance(statement.source, e.Players)
            for inner in m.blocks(statement):
                self._note(inner)

    def _order_definitions(self) -> list[Definition]:
        """Terms and phrases with each after those that it uses, but for cycles."""
        bodies: dict[Definition, object] = {}
        for id, term in self.pack.terms.items():
            bodies["term", id] = term.formula
        for id, phrase in self.pack.phrases.items():
            bodies["phrase", id] = phrase.routine
        order, seen = [], set()
        pending = [(key, False) for key in reversed(bodies)]
        while pending:
            key, ready = pending.pop()
            if ready:
                order.append(key)
            elif key not in seen:
                seen.add(key)
                pending += [(key, True), *((use, False) for use in reversed(_uses(bodies[key])))]
        return order

    def fires_only_if_done(self, phrase: str) -> bool:
        """`Whenever you build` is not about an order to build that could not be carried out."""
        body = self.pack.phrases[phrase].routine.body
        is_all_or_nothing = len(body) == 1 or any(isinstance(one, m.Require) for one in body[:1])
        is_awaited = phrase in self._awaited_in_prose and phrase not in self._intercepted
        return is_awaited and is_all_or_nothing and phrase in self.guarded

    def is_steady(self, formula: Formula) -> bool:
        """Whether it reads only what is printed, so that no play can change it."""
        return all(map(self._is_printed, expressions_in(formula.value)))

    def _is_printed(self, node: e.Expression) -> bool:
        if isinstance(node, e.TermUse):
            term = self.pack.terms[node.term]
            return node.term not in self.treated and self.is_steady(term.formula)
        if isinstance(node, e.Attribute):
            return node.origin == "field"
        return isinstance(node, e.Constant | e.ByPlayers | e.Local | e.Named | e.Operation)

    def inside(self, holders: Iterable[str]) -> set[str]:
        return sorts_inside(self.pack.sorts, holders)


def period_of(command: m.Command) -> str:
    (period,) = command.arguments
    assert isinstance(period, e.Constant)
    return str(period.value)


def _awaits_a_start(statement: m.Later | m.During) -> bool:
    if isinstance(statement, m.Later):
        return statement.start
    return statement.next or statement.until_start_of is not None


def only_wins(body: m.Block) -> bool:
    """Then those who take it win together, although the first to win ends the game."""
    return len(body) == 1 and isinstance(body[0], m.Command) and body[0].verb == "win"


def _uses(body: object) -> list[Definition]:
    uses = (node for node in walk(body) if isinstance(node, e.TermUse | m.Call))
    return [
        ("term", use.term) if isinstance(use, e.TermUse) else ("phrase", use.phrase) for use in uses
    ]
