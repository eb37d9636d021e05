"""The verbs that move resources and pieces: gain, pay, lose, draw, move and remove."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from rulewright.check import coercions, nouns, shortfalls, values
from rulewright.check.arguments import Arguments, means_each
from rulewright.check.coercions import SUPPLY, Origin
from rulewright.check.mistakes import describe, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.language import syntax as s
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, Type

VERBS: dict[str, Any] = {
    **{"gain": "gain", "take": "gain", "draw": "draw", "pay": "pay", "give": "pay"},
    **{"lose": "lose", "discard": "lose", "return": "lose", "remove": "remove"},
    **{"move": "move", "put": "move", "place": "move"},
}
_MODES: dict[str, Any] = {"up to": "up to", "any number of": "any", "all": "all", "each": "all"}


def transfer(scope: Scope, arguments: Arguments, said: str) -> m.Block:
    verb = VERBS[said]
    preposition, to = arguments.take_with_word("to", "into", "onto", "under")
    if to is None and verb == "move":
        preposition, to = arguments.take_with_word("on", "in")
        if to is None:
            raise arguments.no_fit("this does not say where to", f"{said} it on the board")
    written, source = arguments.need(f"{said} 2 ..."), arguments.take("from")
    if to and (marker := _marker(scope, written)) and verb == "move" and not source:
        value = coercions.to_type(scope, values.value(scope, to), marker.type, to.span)
        arguments.done()
        picked = coercions.picked(scope, value)
        return (
            m.Assign(arguments.span, scope.subject, marker.holder, marker.name, picked, "move"),
        )
    sentence = _Sentence(scope, arguments, said, preposition or "to", to, source)
    parts = (
        written.parts if isinstance(written, s.Joined) and written.joiner == "and" else (written,)
    )
    _expect_a_clear_rate(written)
    if len(parts) == 1:
        parts = (arguments.with_rate(written),)
    block = tuple(sentence.part(part) for part in parts)
    arguments.otherwise = None if sentence.used_else else arguments.otherwise
    arguments.done()
    return block


def _expect_a_clear_rate(written: s.Node) -> None:
    parts = written.parts if isinstance(written, s.Joined) else ()
    for first, second in pairwise(parts):
        word = nouns.only_word(second)
        if isinstance(first, s.Operation) and first.operator == "per" and word and not word.article:
            hint = "to count both, write `per (A or B)`; otherwise give this a number"
            raise mistake("wrong-shape", "this can be read in two ways", second.span, hint)


def _marker(scope: Scope, written: s.Node) -> e.Attribute | None:
    """A pawn that stands on a town is a marker, and moving it is setting it."""
    word = nouns.head(written)
    marker = word and word.means("marker") and values.value(scope, written)
    if not isinstance(marker, e.Attribute) or marker.origin != "marker":
        return None
    return (
        None if set(marker.type.sorts) & set(scope.symbols.in_category("piece", "card")) else marker
    )


class _Sentence:
    def __init__(
        self,
        scope: Scope,
        arguments: Arguments,
        said: str,
        preposition: str,
        to: s.Node | None,
        source: s.Node | None,
    ) -> None:
        self.scope, self.arguments, self.span = scope, arguments, arguments.span
        self.said, self.verb, self.preposition = said, VERBS[said], preposition
        self.to = to
        self.source = source and coercions.located(scope, values.value(scope, source), source.span)
        if self.source and isinstance(source, s.Quantified):  # `from A and B` is one heap
            self.source = arguments.in_turn(scope, source, self.source)
        self.at_random = arguments.clause("at random")
        self.lapses = arguments.clause("or all they have") if self.verb == "pay" else False
        self.into_debt = self.verb in ("pay", "lose") and arguments.clause("going below zero")
        self.used_else = False
        if isinstance(to, s.Quantified) and not means_each(to):
            hint = "write `for each ...:` and one action below it"
            raise mistake("wrong-shape", "an action goes to one place or player", to.span, hint)

    def part(self, written: s.Node) -> m.Statement:
        mode = "exactly"
        if isinstance(written, s.Quantified) and written.quantifier in _MODES:
            mode, written = _MODES[written.quantifier], written.value
        origin: Origin = "supply" if self.said in ("gain", "take", "place", "draw") else "owned"
        source = self.source or self._own_pile(written)
        counted = values.counted(self.scope, written, origin, source)
        count = counted.count and coercions.number(self.scope, counted.count, written.span)
        values.expect_at_least(0, count, written.span, "to take some away, write `lose`")
        if (mode == "up to") != bool(count) and mode != "exactly":
            raise mistake(
                "wrong-shape", "this amount is unclear", written.span, "like `up to 2 ...`"
            )
        if counted.what.type.base == "number":
            return self._resource(written, counted.what, mode, count)
        pieces = coercions.things(self.scope, counted.what, written.span, origin)
        word, what = nouns.head(written), counted.what
        if count is None and (contents := self._all_in(pieces)):
            return self._pieces(contents, m.Amount("all"), written.span)
        if mode == "exactly" and count is None:
            one_card = isinstance(what, e.Named) and what.id in self.scope.symbols.single_cards
            if one_card and self.verb in ("gain", "move", "remove"):
                pieces = coercions.located(self.scope, what, written.span)
            if (
                counted.what.type.base == "kind"
                and counted.what.type.many
                and word
                and word.means("field")
            ):
                pieces = e.Operation(pieces.type, "one each", pieces, counted.what)
                count = e.Aggregate(NUMBER, "count", counted.what)
            elif pieces.type.many and _means_all(written, counted.what):
                mode = "all"
            else:
                count = values.ONE
        return self._pieces(pieces, m.Amount(mode, count), written.span)  # type: ignore[arg-type]

    def _all_in(self, place: e.Expression) -> e.Expression | None:
        """`discard their hand` is about what lies there."""
        symbols, sorts = self.scope.symbols, place.type.sorts
        if place.type.many or len(sorts) != 1 or sorts[0] not in symbols.in_category("place"):
            return None
        movable = symbols.in_category("piece", "card")
        held = tuple(sort for sort in symbols.sorts[sorts[0]].holds if sort in movable)
        return e.Contents(Type("thing", held, many=True), place) if held else None

    def _own_pile(self, written: s.Node) -> e.Expression | None:
        """`draw 2 cards` draws from where those cards start."""
        word = nouns.head(written.left if isinstance(written, s.Operation) else written)
        meaning = word and word.means("sort")
        if self.verb != "draw" or not meaning:
            return None
        place = self.scope.symbols.sorts.get(self.scope.symbols.sorts[meaning.name].starts_in)
        if place is None:
            return None
        type = Type("thing", (place.name,))
        if place.per_player:
            return e.Attribute(type, self.scope.subject, place.name, "place")
        return e.Named(type, place.name, place.name)

    def _resource(
        self, written: s.Node, what: e.Expression, mode: Any, count: e.Expression | None
    ) -> m.Transfer:
        scope, resource = self.scope, values.resource_of(what)
        if self.verb not in ("gain", "pay", "lose") or self.at_random:
            hint = "resources are gained, paid and lost"
            raise wrong_type("pieces or cards", what.type, written.span, hint)
        is_bid = isinstance(what, e.Attribute) and what.name == "bid" and not resource
        if not resource:
            if count or mode != "exactly":
                raise wrong_type("a resource or a piece", what.type, written.span)
            resource, count = (
                self._currency(is_bid, written.span),
                coercions.number(scope, what, written.span),
            )
        elif isinstance(what, e.Attribute) and what.holder != scope.subject:
            hint = f"write `{self.said} ... from` or `... to` that player"
            raise mistake("wrong-shape", "these are another player's", written.span, hint)
        elif count is None and mode == "exactly":
            mode, count = ("all", None) if _means_all(written, what) else (mode, values.ONE)
        if self.verb == "gain" and mode in ("all", "any") and not self.source:
            raise mistake(
                "wrong-shape", "the supply of this never runs out", written.span, "give a number"
            )
        other = self._other_player()
        certain = mode != "exactly" or is_bid
        shortfall = self._shortfall(resource, certain)
        result = scope.result(self.arguments.name(), "amount", NUMBER)
        amount = m.Amount(mode, count)
        return m.Transfer(
            self.span, scope.subject, self.verb, resource, amount, other, shortfall, result
        )

    def _currency(self, is_bid: bool, span: Span) -> str:
        symbols = self.scope.symbols
        if is_bid and self.scope.bids:
            return self.scope.bids[-1]
        if currency := shortfalls.currency(symbols):
            return currency
        hint = "name the resource, or set `currency` in the pack's defaults"
        raise mistake("wrong-shape", "this does not say of what", span, hint)

    def _other_player(self) -> e.Expression | None:
        if (self.to and self.verb != "pay") or (self.source and self.verb != "gain"):
            hint = "write `pay ... to` a player, or `take ... from` a player"
            raise mistake("wrong-shape", "a resource cannot move this way", self.span, hint)
        other = values.value(self.scope, self.to) if self.to else self.source
        if other is None or other.type == SUPPLY:
            return None
        other = coercions.players(other, (self.to or self.arguments).span)
        if self.to:
            other = self.arguments.in_turn(self.scope, self.to, other)
        return coercions.picked(self.scope, other)

    def _shortfall(self, name: str, certain: bool) -> m.Shortfall | None:
        scope, otherwise = self.scope, self.arguments.otherwise
        if self.into_debt:
            if name not in scope.symbols.resources:
                raise mistake("wrong-shape", "only a resource can go below zero", self.span)
            return m.Shortfall("debt", stated=True)
        if self.verb != "pay":
            return None
        if otherwise and not certain:
            self.used_else = True
            return shortfalls.stated(scope, otherwise)
        if self.lapses:
            return m.Shortfall("lapse", stated=True)
        if certain or (self.said == "give" and not scope.pricing):
            return m.Shortfall("lapse", stated=False)
        return shortfalls.by_default(scope, name, self.span)

    def _pieces(self, pieces: e.Expression, amount: m.Amount, span: Span) -> m.Move:
        scope = self.scope
        movable = Type("thing", scope.symbols.in_category("piece", "card"))
        if not set(pieces.type.sorts) & set(movable.sorts):
            raise wrong_type("pieces or cards", pieces.type, span, "only those can move")
        pieces = coercions.narrow(scope, pieces, movable, span)
        destination = self.to and self._destination(self.to, pieces.type)
        shortfall = self._shortfall(
            pieces.type.sorts[0], amount.mode != "exactly" or not pieces.type.many
        )
        single = not pieces.type.many or amount == m.Amount("exactly", values.ONE)
        type = pieces.type.one if single else pieces.type
        result = scope.result(self.arguments.name(), coercions.noun(type), type)
        return m.Move(
            self.span,
            scope.subject,
            self.verb,
            self.said,
            pieces,
            amount,
            destination,
            self.preposition,
            self.at_random,
            self.preposition == "under",
            shortfall,
            result,
        )

    def _destination(self, written: s.Node, pieces: Type) -> e.Expression:
        scope, sorts = self.scope, self.scope.symbols.sorts
        place = coercions.located(scope, values.value(scope, written), written.span)
        place = self.arguments.in_turn(scope, written, place)
        if place.type == SUPPLY or coercions.is_player(place.type):
            return coercions.picked(scope, place)
        holders = tuple(name for name, sort in sorts.items() if set(sort.holds) & set(pieces.sorts))
        if set(place.type.sorts) & set(holders):
            if not place.type.many:
                return place  # if it turns out not to hold these, they stay where they are
            return coercions.picked(
                scope, coercions.narrow(scope, place, Type("thing", holders), written.span)
            )
        within = tuple(name for name in holders if name in scope.symbols.inside(place.type.sorts))
        if not within:
            message = f"{describe(place.type.one)} does not hold {describe(pieces.one)}"
            raise mistake("wrong-type", message, written.span, "add it to that one's `holds`")
        return coercions.picked(
            scope, e.Contents(Type("thing", within, True), place, self.preposition)
        )


def _means_all(written: s.Node, what: e.Expression) -> bool:
    """With no number, `their cards` and `them` are all of them, and `a card` is one."""
    if isinstance(what, e.Local) or (isinstance(what, e.Select) and what.count):
        return what.type.many
    if not isinstance(written, s.Phrase):
        return isinstance(written, s.Operation)
    first, word = written.chain.atoms[0], nouns.head(written)
    article = first.article if isinstance(first, s.Word) else ""
    if (
        word is None
        or not word.plural
        or article in ("a", "an")
        or getattr(first, "name", "") == "another"
    ):
        return word is None
    if article == "the" or written.chain.owner or written.chain.rest or written.filters:
        return True
    hint = f"write `2 {word.text}`, `all {word.text}` or `any number of {word.text}`"
    raise mistake("wrong-shape", "this does not say how many", written.span, hint)
