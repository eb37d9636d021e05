"""Noun phrases: `2 empty spaces on their board whose need is a gem`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rulewright.check import coercions, filters, rankings, values, words
from rulewright.check.coercions import Origin, is_player
from rulewright.check.mistakes import Mistake, describe, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.language import syntax as s
from rulewright.language.vocabulary import key
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, TEXT, TRUTH, Type

_SELECTORS = ("first", "last", "top", "bottom", "sole")
_AGGREGATES = ("total", "highest", "lowest")
_COMPARING = {
    "more": "write `at least 3 ...`, or `their ... is more than ...`",
    "fewer": "write `at most 3 ...`, or `their ... is less than ...`",
    "most": "write `you are among the players with the most ...`",
    "fewest": "write `you are among the players with the fewest ...`",
}


@dataclass(frozen=True)
class Counted:
    """A noun phrase with the number before it taken off: `3` and `coins`."""

    what: e.Expression
    count: e.Expression | None = None
    definite: bool = False  # `the card`, as against `a card` or `cards`


def phrase(
    scope: Scope, node: s.Phrase, origin: Origin, source: e.Expression | None = None
) -> Counted:
    """`source` is the place that the sentence names with `from`."""
    return _Chain(scope, node.chain, origin, list(node.filters), source).read()


def chain(scope: Scope, node: s.Chain, origin: Origin = "owned") -> Counted:
    return _Chain(scope, node, origin, [], None).read()


def head(node: s.Node | None) -> s.Word | None:
    """The noun that a value is about, if it is a plain noun phrase."""
    if isinstance(node, s.Quantified):
        return head(node.value)
    last = node.chain.atoms[-1] if isinstance(node, s.Phrase) else None
    return last if isinstance(last, s.Word) else None


def only_word(node: s.Node | None) -> s.Word | None:
    plain = isinstance(node, s.Phrase) and not (node.filters or node.chain.rest or node.chain.owner)
    return (
        head(node) if plain and isinstance(node, s.Phrase) and len(node.chain.atoms) == 1 else None
    )


def literal(node: s.Literal) -> e.Constant:
    type = (
        TEXT if isinstance(node.value, str) else NUMBER if isinstance(node.value, int) else NUMBERS
    )
    return e.Constant(type, node.value)


class _Chain:
    def __init__(
        self,
        scope: Scope,
        node: s.Chain,
        origin: Origin,
        pending: list[s.Filter],
        source: e.Expression | None,
    ) -> None:
        self.focus = scope.focus
        self.scope = scope.inner(focus=None) if scope.focus else scope
        self.node = node
        self.origin = origin
        self.pending = pending  # filters, until the noun that they belong to takes them
        self.source = source
        *self.modifiers, self.head = node.atoms
        self.common = False  # the head is a common noun, which stands for pieces when described

    def read(self, inner: bool = False) -> Counted:
        value = base = self._base()
        count, selector, aggregate = None, None, None
        for atom in reversed(self.modifiers):
            name = atom.built_in if isinstance(atom, s.Word) else ""
            if name in _SELECTORS and not selector:
                selector = name
            elif name in _AGGREGATES and not aggregate:
                aggregate = name
            elif isinstance(atom, s.Word) and (described := self._described(value, atom)):
                value = described
            elif count is None and (atom is self.head or not isinstance(self.head, s.Literal)):
                count = self._count(atom, value)
            else:
                raise mistake("misplaced-word", "there are two amounts here", atom.span)
        filtered = bool(self.pending) and (not inner or self._is_collection(value))
        if filtered:
            value = filters.apply(self.scope, self._collection(value), self.pending[:], self.head)
            self.pending.clear()
        first = self.node.atoms[0]
        definite = isinstance(first, s.Word) and first.article == "the"
        definite = definite and isinstance(self.head, s.Word) and not self.head.plural
        definite = definite and not (isinstance(base, e.Local) and base.type.many)
        if selector:
            return Counted(self._selected(value, selector, count), None, definite)
        if aggregate:
            if value.type.base != "number":
                raise wrong_type(f"numbers to take the {aggregate} of", value.type, self.node.span)
            if not value.type.many and aggregate != "total":
                hint = "it is one number; a roll of several dice is their sum"
                raise wrong_type(
                    f"several numbers, to have a {aggregate}", value.type, self.node.span, hint
                )
            operation: Any = aggregate
            value = e.Aggregate(NUMBER, operation, value) if value.type.many else value
        elif definite and filtered and (is_player(value.type) or isinstance(value, e.Best)):
            value = rankings.the_one(self.scope, value, self.node.span)
        elif definite and filtered:
            value = e.Select(value.type.one, value, "first")
        return Counted(value, count, definite)

    def _is_collection(self, value: e.Expression) -> bool:
        return value.type.base in ("thing", "kind") and (
            value.type.many or (self.common and value.type.base == "kind")
        )

    def _collection(self, value: e.Expression) -> e.Expression:
        if value.type.base == "kind" and self.common:
            return coercions.things(self.scope, value, self.node.span, self.origin)
        if value.type.base not in ("thing", "kind"):
            raise wrong_type("things to choose among", value.type, self.node.span)
        return coercions.several(value)

    def _selected(
        self, value: e.Expression, which: Any, count: e.Expression | None
    ) -> e.Expression:
        if value.type.base != "number" or not value.type.many:
            value = self._collection(value)
        if count and which == "sole":
            raise mistake("misplaced-word", '"sole" cannot have a number', self.node.span)
        if count is None and value.type.base == "number":
            raise wrong_type("things to choose among", value.type, self.node.span, "use `at 1`")
        count = count and coercions.number(self.scope, count, self.node.span)
        return e.Select(value.type if count else value.type.one, value, which, count)

    def _count(self, atom: s.Atom, counted: e.Expression) -> e.Expression:
        try:
            count = self._atom(atom, bare=True)
            return (
                count if count.type == NUMBERS else coercions.number(self.scope, count, atom.span)
            )
        except Mistake as problem:
            found = problem.diagnostic
            if not isinstance(atom, s.Word) or not found or found.code == "unknown-name":
                raise
            message = (
                f'"{atom.text}" is not an amount, and cannot describe {describe(counted.type)}'
            )
            hint = _COMPARING.get(atom.built_in, "")
            raise mistake("misplaced-word", message, atom.span, hint) from None

    def _described(self, value: e.Expression, word: s.Word) -> e.Expression | None:
        if value.type.base not in ("thing", "kind"):
            return None
        things = self._collection(value)
        if word.built_in == "other":
            known = self._the_known_one(things.type)
            return coercions.keep(
                self.scope,
                things,
                "other",
                lambda c: e.Not(TRUTH, e.Relation(TRUTH, "same", c, known)),
            )
        candidate = self.scope.variable(coercions.noun(things.type), things.type.one)
        test = words.adjective(self.scope, word, candidate)
        return test and e.Filter(things.type, things, candidate.variable, test, "adjective")

    def _the_known_one(self, type: Type) -> e.Expression:
        if is_player(type):
            return self.scope.subject
        for known in (
            self.scope.names.get(key(coercions.noun(type))),
            self.scope.this,
            self.scope.it,
        ):
            if known and not known.type.many and set(known.type.sorts) & set(type.sorts):
                return known
        raise mistake("unknown-name", "nothing before this says: other than what?", self.node.span)

    def _atom(self, atom: s.Atom, bare: bool) -> e.Expression:
        if isinstance(atom, s.Literal):
            return literal(atom)
        if isinstance(atom, s.Formula):
            return values.formula(self.scope, atom, self.origin)
        return words.local(self.scope, atom, bare) or words.alone(self.scope, atom, self.origin)

    def _base(self) -> e.Expression:
        node, scope = self.node, self.scope
        owner = node.owner and chain(scope, node.owner).what
        if node.rest and node.link == "of":
            if owner:
                self.scope = scope.inner(
                    subject=coercions.players(coercions.one(owner, node.span), node.span)
                )
            return self._of(node.rest)
        place, word = self.source, only_word(node.rest)
        if word and word.built_in == "turn order" and isinstance(node.rest, s.Phrase):
            self.pending.insert(0, s.Filter("ranked by", word.span, (node.rest.chain,)))
        elif node.rest and node.link == "among":
            return self._among(values.value(scope, node.rest))
        elif node.rest:
            if isinstance(self.head, s.Word) and self.head.built_in in ("position", "room"):
                return self._measured(owner or self.focus, values.value(scope, node.rest))
            place = values.value(scope, node.rest, "owned")
            if isinstance(place, e.Local) and place.type.many and self._lists(place):
                return self._among(place)  # each card in them
            own = isinstance(place, e.Attribute) and place.origin == "place"
            if owner and word and own and is_player(owner.type):
                place = words.attribute(scope, owner, word) or place  # anyone's cards in a hand
            if word and word.means("choice") and place.type == TEXT:  # events in pile A
                self.modifiers.append(word)
                place = self.source
        if self.focus and is_player(self.focus.type):
            self.scope = scope.inner(subject=self.focus)
        elif self.focus and not owner and not place:
            owner = self.focus
        elif self.focus and not place:
            place = self.focus
        if place:
            return self._located(coercions.located(scope, place, node.span), owner)
        if owner:
            return self._belonging(owner, fall_back=owner is self.focus)
        self.common = isinstance(self.head, s.Word)
        bare = not self.modifiers and not self.pending
        if bare and isinstance(self.head, s.Word):
            words.expect_known(scope, self.head)
        return self._atom(self.head, bare)

    def _lists(self, things: e.Expression) -> bool:
        sorts = words.sorts_of(self.scope, self.head) if isinstance(self.head, s.Word) else ()
        return bool(
            set(sorts) & set(things.type.sorts) - self.scope.symbols.inside(things.type.sorts)
        )

    def _among(self, things: e.Expression) -> e.Expression:
        sorts = words.sorts_of(self.scope, self.head) if isinstance(self.head, s.Word) else ()
        if not sorts or self.node.owner or things.type.base not in ("thing", "kind"):
            hint = "write it like `a player among the leaders`"
            raise mistake("misplaced-word", '"among" cannot stand here', self.node.span, hint)
        wanted = Type(things.type.base, sorts, many=True)
        return coercions.several(coercions.narrow(self.scope, things, wanted, self.node.span))

    def _measured(self, player: e.Expression | None, what: e.Expression) -> e.Expression:
        assert isinstance(self.head, s.Word)
        if self.head.built_in == "room":
            return self._belonging(what)
        span = self.node.span
        track = coercions.narrow(self.scope, what, Type("thing", ("track",)), span)
        who = coercions.players(player or self.scope.subject, span)
        return _for_each(
            self.scope,
            who,
            lambda p: _for_each(self.scope, track, lambda t: e.Position(NUMBER, p, t)),
        )

    def _of(self, rest: s.Node) -> e.Expression:
        name = self.head.built_in if isinstance(self.head, s.Word) else ""
        if name == "number" and not self.head.means("field"):  # type: ignore[union-attr]
            return coercions.number(self.scope, self._holder(rest, "owned", self.focus), rest.span)
        word = only_word(rest)
        if (
            name in ("kind", "kinds")
            and word
            and not word.article
            and words.sorts_of(self.scope, word)
        ):
            return e.Every(Type("kind", words.sorts_of(self.scope, word), many=True))
        if isinstance(self.head, s.Literal) or self._is_number(self.head):  # 1 of the reward
            self.modifiers.append(self.head)
            return self._holder(rest, self.origin, None, self.source)
        holder = self._holder(rest, "owned", self.focus)
        if name in ("kind", "kinds") and holder.type.base == "thing":
            return coercions.kinds_of(self.scope, holder)
        value = self._belonging(holder)
        if self.source:
            return self._place_value(
                value, coercions.located(self.scope, self.source, rest.span), None
            )
        return value

    def _is_number(self, atom: s.Atom) -> bool:
        if not isinstance(atom, s.Word):
            return False
        return atom.built_in == "that many" or (
            not atom.meanings[:-1] and atom.name in self.scope.names
        )

    def _holder(
        self,
        rest: s.Node,
        origin: Origin,
        focus: e.Expression | None,
        source: e.Expression | None = None,
    ) -> e.Expression:
        scope = self.scope.inner(focus=focus) if focus else self.scope
        if isinstance(rest, s.Quantified) and rest.quantifier in ("each", "all", "among"):
            rest = rest.value
        if not isinstance(rest, s.Phrase):
            return values.value(scope, rest)
        return _Chain(scope, rest.chain, origin, self.pending, source).read(inner=True).what

    def _belonging(self, holder: e.Expression, fall_back: bool = False) -> e.Expression:
        scope, head = self.scope, self.head
        if not isinstance(head, s.Word):
            if not is_player(holder.type):
                return self._atom(head, bare=True) if fall_back else self._refuse(holder)
            return _for_each(scope, holder, lambda who: self._as(who, head))
        value = words.attribute(scope, holder, head)
        if is_player(holder.type) and (value is None or value.type.base == "kind"):
            known = value or words.local(scope, head, bare=True)
            if known and known.type.base == "kind" and (not value or head.means("noun")):
                return self._place_value(known, holder, None)
        if value is None and fall_back:
            self.common = True
            return self._atom(head, bare=not self.modifiers)
        return value or self._refuse(holder)

    def _as(self, player: e.Expression, atom: s.Atom) -> e.Expression:
        inner = _Chain(self.scope.inner(subject=player), self.node, self.origin, [], None)
        return inner._atom(atom, bare=True)

    def _refuse(self, holder: e.Expression) -> e.Expression:
        if isinstance(self.head, s.Word):
            raise words.lacks(holder, self.head)
        raise wrong_type("a player", holder.type, self.node.span)

    def _located(self, place: e.Expression, owner: e.Expression | None) -> e.Expression:
        head = self.head
        named = isinstance(head, s.Word) and words.local(self.scope, head, bare=not self.modifiers)
        sorts = words.sorts_of(self.scope, head) if isinstance(head, s.Word) and not named else ()
        if sorts:
            return self._found(sorts, None, place, owner)
        return self._place_value(self._atom(head, bare=True), place, owner)

    def _place_value(
        self, value: e.Expression, place: e.Expression, owner: e.Expression | None
    ) -> e.Expression:
        if value.type.base == "kind":
            return self._found(value.type.sorts, value, place, owner)
        if isinstance(value, e.Attribute) and value.origin == "resource" and place is self.source:
            return value
        if value.type.base != "thing":
            hint = "only pieces, cards and spaces lie somewhere"
            raise wrong_type("something that lies in a place", value.type, self.head.span, hint)
        if not value.type.many:
            return value
        return coercions.keep(
            self.scope, value, "in", lambda c: values.lies_in(self.scope, c, place)
        )

    def _found(
        self,
        sorts: tuple[str, ...],
        kind: e.Expression | None,
        place: e.Expression,
        owner: e.Expression | None,
    ) -> e.Expression:
        scope = self.scope
        found = words.contents(scope, sorts, place, self.node.link or "in")
        if found is None:
            wanted = describe(Type("thing", sorts))
            message = f"{describe(place.type.one)} never holds {wanted}"
            raise mistake("wrong-type", message, self.node.span, "see what it `holds`")
        sorts = found.type.sorts
        if kind:
            found = coercions.of_kind(scope, found, kind)
        if owner:
            relation: Any = "among" if owner.type.many else "same"
            whose, style = coercions.players(owner, self.node.span), "owner"
        elif self._implies_owner(sorts, place):
            relation, whose, style = "same", scope.subject, "implied"
        else:
            return found
        return coercions.keep(
            scope,
            found,
            style,  # type: ignore[arg-type]
            lambda c: e.Relation(
                TRUTH, relation, e.Attribute(whose.type.one, c, "owner", "built-in"), whose
            ),
        )

    def _implies_owner(self, sorts: tuple[str, ...], place: e.Expression) -> bool:
        """Pieces in players' colours are the subject's, unless the place already says whose."""
        declared = self.scope.symbols.sorts
        if self.origin == "any" or not all(declared[sort].per_player for sort in sorts):
            return False
        places = [declared.get(sort) for sort in place.type.sorts]
        return not all(p is None or p.per_player or p.category == "player" for p in places)


def _for_each(
    scope: Scope, source: e.Expression, value: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    if not source.type.many:
        return value(source)
    member = scope.variable(coercions.noun(source.type), source.type.one)
    each = value(member)
    return e.Each(each.type.several, source, member.variable, each)
