"""Hooks, prohibitions and replaced terms, and the patterns that say which actions they mean."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright.check import (
    calls,
    claims,
    coercions,
    commands,
    nouns,
    statements,
    transfers,
    values,
    words,
)
from rulewright.check.arguments import Arguments
from rulewright.check.mistakes import mistake
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition
from rulewright.language import syntax as s
from rulewright.language.vocabulary import key
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, PLAYER, TRUTH, Type

_SAME_AS = {"resolve": "play", "reveal": "show", "look at": "show"}
_ONLY_AN_ACTOR = (
    "show",
    "roll",
    "bid",
    "award",
    "go first",
    "reverse the turn order",
    "drop out",
    "win",
)


class _Pattern:
    """Collects a pattern's variables, and makes `inner` the scope in which they have names."""

    def __init__(self, scope: Scope, who: s.Node | None, by_default: e.Expression | None) -> None:
        self.scope = scope
        actor = scope.variable("player", PLAYER, "subject")
        self.inner = scope.inner(subject=actor, lasting=False, pricing=False, results=None, it=None)
        self.variables = [actor.variable]
        self.described: list[e.Expression | None] = []
        self.tests: list[e.Expression] = []
        self.resource = ""
        word = nouns.only_word(who)
        if isinstance(who, s.Quantified) and who.quantifier == "no":
            who = who.value
        if word and word.built_in == "nobody":
            by_default, who = None, None
        actors = coercions.players(values.value(scope, who, "any"), who.span) if who else by_default
        self._describe(actor, None if isinstance(actors, e.Players) else actors)
        self.inner.names["player"] = actor

    def _describe(self, local: e.Local, what: e.Expression | None) -> None:
        self.described.append(what)
        if what is None:
            return
        if what.type.base == "number":
            self.tests.append(e.Compare(TRUTH, "==", local, what))
        elif what.type.base == "kind" and local.type.base == "thing":
            self.tests.append(e.Relation(TRUTH, "kind", local, what))
        else:
            self.tests.append(e.Relation(TRUTH, "among" if what.type.many else "same", local, what))

    def number(self, name: str, node: s.Node | None) -> None:
        local = self.inner.amount = self.inner.define(name, NUMBER)
        self.variables.append(local.variable)
        bound = isinstance(node, s.Quantified) and node.quantifier != "any number of"
        if node and bound:
            self.described.append(None)
            self.tests.append(
                claims.predicate(self.scope, local, s.Predicate("is", False, node.span, node))
            )
        elif node and not isinstance(node, s.Quantified):
            self._describe(local, values.number(self.scope, node))
        else:
            self._describe(local, None)

    def thing(self, name: str, type: Type, node: s.Node | None, certain: bool = True) -> None:
        """Unless it is `certain` that every action of this verb has that type, that is tested."""
        what = None
        if node and not type.many:
            counted = values.counted(self.inner, node, "any")
            if counted.count not in (None, values.ONE):
                hint = "leave out the number: this is about each one in turn"
                raise mistake("wrong-shape", "pieces move one at a time", node.span, hint)
            what = counted.what
            if what.type.base == "thing" and type.base == "kind":
                what = coercions.kinds_of(self.scope, what)
            coercions.narrow(
                self.scope,
                what,
                Type(what.type.base if what.type.sorts else "thing", type.sorts),
                node.span,
            )
            certain = certain and set(type.sorts) <= set(what.type.sorts)
            type = replace(
                type, sorts=tuple(sort for sort in type.sorts if sort in what.type.sorts)
            )
        head = nouns.head(node)
        common = head and head.means("sort")
        local = self.scope.variable(name or coercions.noun(type), type, "named")
        self.variables.append(local.variable)
        self._describe(local, what)
        if certain and isinstance(what, e.Every | e.Players):
            self.tests.pop()
        for word in filter(None, (local.variable.name, common and common.name)):
            if word != "player":
                self.inner.names[key(word)] = local
        self.inner.it = self.inner.it or local

    def finish(self, verb: str, condition: s.Node | None) -> m.Pattern:
        test = condition and claims.test(self.inner, condition)
        tests = claims.conjunction(self.tests)
        return m.Pattern(
            verb, tuple(self.variables), tuple(self.described), tests, test, self.resource
        )


def _expect_lifetime(scope: Scope, written: s.Line) -> None:
    if not scope.lasting:
        hint = "put it below `during this round:` or `during this game:`"
        raise mistake("unstated-lifetime", "nothing says how long this lasts", written.span, hint)


def _action_pattern(scope: Scope, written: s.Line, said: s.Sentence) -> tuple[m.Pattern, Scope]:
    _expect_lifetime(scope, written)
    if said.action is None or said.sequel:
        raise mistake("wrong-shape", "this must name one action", said.span)

    def of_phrase(
        scope: Scope, arguments: Arguments, phrase: Definition[Any]
    ) -> tuple[m.Pattern, Scope]:
        pattern = _Pattern(scope, said.subject, scope.subject)
        nodes = calls.written_for(arguments, phrase)
        arguments.done()
        for slot, node in zip(phrase.slots, nodes, strict=True):
            if slot.type == NUMBER:
                amount = node and _amount(node) if slot.unit else node
                if slot.unit and node:
                    calls.without_unit(
                        arguments,
                        phrase,
                        slot,
                        node.value if isinstance(node, s.Quantified) else node,
                    )
                pattern.number(slot.name, amount)
            else:
                pattern.thing(slot.name, slot.type, node)
        return pattern.finish(phrase.id, written.condition), pattern.inner

    def of_built_in(scope: Scope, arguments: Arguments, verb: str) -> tuple[m.Pattern, Scope]:
        pattern = _Pattern(scope, said.subject, scope.subject)
        verb = _built_in(pattern, arguments, transfers.VERBS.get(verb) or _SAME_AS.get(verb, verb))
        arguments.done()
        return pattern.finish(verb, written.condition), pattern.inner

    return calls.first_fit(scope, said, of_phrase, of_built_in)


def _amount(node: s.Node) -> s.Node | None:
    """The number in `2 coins` or `at least 2 coins`; nothing for `coins`."""
    if isinstance(node, s.Quantified):
        inner = _amount(node.value)
        return inner and node._replace(value=inner)
    if isinstance(node, s.Phrase) and len(node.chain.atoms) > 1:
        return node._replace(chain=node.chain._replace(atoms=node.chain.atoms[:-1]))
    return None


def _built_in(pattern: _Pattern, arguments: Arguments, verb: str) -> str:
    symbols = pattern.scope.symbols
    if verb in transfers.VERBS:
        written = arguments.need(f"{arguments.verb.text} a ...")
        head = nouns.head(written)
        if head and (resource := head.means("resource")) and verb in ("gain", "pay", "lose"):
            pattern.resource = resource.name
            pattern.number("amount", _amount(written))
        else:
            pattern.thing("", Type("thing", symbols.in_category("piece", "card")), written)
            if to := arguments.take("to", "into", "onto"):
                pattern.thing("destination", Type("thing", tuple(symbols.sorts)), to, certain=False)
    elif verb in ("advance", "move back"):
        track = arguments.take("on", "along")
        pattern.number("steps", arguments.take("", "by"))
        pattern.thing("track", commands.TRACK, track)
    elif verb == "play":
        playable = tuple(
            n for n, sort in symbols.sorts.items() if any(not f.type for f in sort.fields.values())
        )
        pattern.thing("", Type("thing", playable), arguments.need("play a card"))
    elif verb == "shuffle":
        pattern.thing("place", Type("thing", symbols.in_category("place")), arguments.take(""))
    elif verb in _ONLY_AN_ACTOR:
        if nouns.only_word(written_object := arguments.take("")) is None and written_object:
            raise mistake("wrong-shape", f'name only the verb here: "{verb}"', written_object.span)
    else:
        hint = "put it in a phrase of your own, and name that"
        raise mistake(
            "wrong-shape", f'"{verb}" cannot be hooked or forbidden', arguments.span, hint
        )
    return verb


def hook(scope: Scope, written: s.Line) -> m.Hook:
    said = written.sentence
    assert said and written.word
    if said.manners:
        raise mistake("wrong-shape", f'"{said.manners[0]}" cannot stand in a hook', said.span)
    clauses = tuple(clause for clause in said.clauses if clause.name != "once")
    pattern, inner = _action_pattern(scope, written, said._replace(clauses=clauses))
    timing: Any = written.word.name
    if timing == "instead of" and pattern.verb in scope.symbols.phrases:
        phrase = scope.symbols.resolve(scope.symbols.phrases[pattern.verb])
        inner.results = [phrase.result] if phrase and phrase.result else None
    body = statements.block(inner, written.body)
    return m.Hook(written.span, timing, pattern, body, once=len(clauses) < len(said.clauses))


def is_prohibition(written: s.Line) -> bool:
    said = written.sentence
    if said is None or written.form == "hook":
        return False
    word = nouns.only_word(said.subject)
    nobody = (word and word.built_in == "nobody") or (
        isinstance(said.subject, s.Quantified) and said.subject.quantifier == "no"
    )
    return "may not" in said.manners or bool(nobody and "may" in said.manners)


def prohibition(scope: Scope, written: s.Line) -> m.Forbid:
    assert written.sentence
    if written.opens:
        raise mistake("wrong-shape", "a prohibition opens no block", written.span)
    return m.Forbid(written.span, _action_pattern(scope, written, written.sentence)[0])


def treatment(scope: Scope, written: s.Line) -> m.Treat:
    """`treat your price as ...`, `treat the worth of gems as ...`, `treat them as ready`."""
    assert written.value and written.formula
    _expect_lifetime(scope, written)
    target, quality = written.value, nouns.only_word(written.formula.value)
    head = nouns.head(target)
    meaning = head and (head.means("attribute") or head.means("noun"))
    adjective = quality and quality.means("adjective")
    owner: s.Node | None
    about: s.Node | None
    if adjective and not (meaning and meaning.category == "attribute"):
        id, owner, about = adjective.name, None, target
    elif meaning and isinstance(target, s.Phrase):
        chain = target.chain
        if isinstance(chain.rest, s.Phrase) and chain.link == "of":
            rest: s.Node | None = chain.rest._replace(filters=target.filters)
        else:
            rest = chain.rest
        owner = chain.owner and s.Phrase(chain.owner, (), chain.owner.span)
        id, adjective = meaning.name, None
        owner, about = (owner, rest) if meaning.category == "attribute" else (owner or rest, None)
    else:
        hint = "declare it under `terms`"
        raise mistake(
            "wrong-type", "only a term can be treated as something else", target.span, hint
        )
    term = words.term(scope, id, target.span)
    if term.slots and about is None:
        raise mistake("wrong-shape", "this does not say of what", target.span, f"like `{id}`")
    pattern = _Pattern(scope, owner, None)
    for slot in term.slots:
        pattern.thing(slot.name, slot.type, about)
    type = term.formula.value.type
    usual = scope.variable("usual", type)
    inner = pattern.inner.inner(treating=(id, usual))
    value = e.Constant(TRUTH, True) if adjective else values.formula(inner, written.formula)
    value = coercions.to_type(inner, value, type, written.formula.span)
    if not type.many:
        coercions.one(value, written.formula.span)
    return m.Treat(written.span, pattern.finish(id, written.condition), usual.variable, value)
