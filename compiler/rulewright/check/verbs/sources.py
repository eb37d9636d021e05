"""Where a verb takes things from: the place after `from`, or the usual one."""

from __future__ import annotations

from rulewright.check.mistakes import unclear
from rulewright.check.nouns import (
    cards,
    coercions,
    deeds,
    lists,
    meanings,
    omissions,
    phrases,
    places,
    values,
)
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.check.verbs import objects
from rulewright.check.verbs.arguments import Arguments
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, TRUTH, Type
from rulewright.model.walk import find, walk
from rulewright.syntax import tree as s


def named(scope: Scope, arguments: Arguments, written: s.Value, taken: s.Value) -> e.Expression:
    place = places.of(scope, written, taken)
    if isinstance(written, s.Listed):  # `from A and B` is one heap
        is_one = isinstance(taken, s.Phrase) and (
            taken.determiner == "a" or lists.is_one(taken.amount)
        )
        if is_one and written.joiner.name == "and":
            hint = "write `or`, or say it once for each"
            scope.trial.refuse(unclear("one does not come from both", written, hint))
        elif written.joiner.name == "and" and is_so_many(taken) and scope.trial.is_prose:
            scope.trial.assumes("this is taken to be so many in all, and not from each")
        return place
    return one_for_all(scope, arguments, written, arguments.in_turn(scope, written, place))


def one_for_all(
    scope: Scope, arguments: Arguments, written: s.Value, places: e.Expression
) -> e.Expression:
    """In prose, `2 gems in a town` are all in one, unless each may have room for no more."""
    moved, word = arguments.action.object, phrases.head(written)
    name = phrases.only_word(moved)
    is_one_piece = isinstance(moved, s.Phrase) and (
        lists.is_one(moved.amount) or moved.determiner == "a" or (name and not are_several(name))
    )
    if not scope.trial.is_prose or is_one_piece or not places.type.many or not word or word.plural:
        return places
    sorts = [scope.symbols.sorts.get(name) for name in places.type.sorts]
    if not isinstance(written, s.Phrase) or not all(
        one and one.category in ("row", "place") and not scope.symbols.has_capacity(one.name)
        for one in sorts
    ):
        return places
    place = scope.variable(coercions.noun(places.type), places.type.one)
    pick = e.Pick(place.type, places, place.variable)
    arguments.choices.append(m.Choose(arguments.span, scope.subject, pick))
    return place


def not_yet_in(scope: Scope, pieces: e.Expression, place: e.Expression) -> e.Expression:
    """Of a player's pieces, wherever they are, one that is there already would not move."""
    is_anywhere = isinstance(pieces, e.Owned | e.Filter | e.Each) and not any(
        isinstance(one, e.Contents | e.InSupply | e.TermUse) or one == place for one in walk(pieces)
    )
    is_open = is_anywhere and stay_in_their_colour(scope, pieces) and scope.trial.is_prose
    if not is_open or isinstance(place, e.Pick) or place.type == coercions.SUPPLY:
        return pieces
    return coercions.keep(
        scope, pieces, "that", lambda one: e.Not(TRUTH, e.Relation(TRUTH, "inside", one, place))
    )


def still_held(scope: Scope, pieces: e.Expression, verb: str) -> e.Expression:
    """`it` is only given up by a player who has it, which one who gained it earlier may not."""
    deed = next((one for one in deeds.so_far(scope) if one.value == pieces), None)
    if not deed or not scope.trial.is_prose or stay_in_their_colour(scope, pieces):
        return pieces
    is_own = deed.actor == (scope.you if scope.subject == scope.you_again else scope.subject)
    was_gained = deed.verb in ("gain", "draw") and not deed.unit and deed.moment is not scope.moment
    is_gone = deed.verb in ("pay", "lose") and verb in ("pay", "lose")
    if not is_own or not (is_gone or (was_gained and verb not in ("gain", "draw"))):
        return pieces
    held = coercions.keep(
        scope,
        coercions.several(pieces),
        "still",
        lambda one: places.lies_in(scope, one, scope.subject),
    )
    return held if pieces.type.many else e.Select(pieces.type, held, "first")


def may_be_others(scope: Scope, pieces: e.Expression) -> bool:
    """Whether they are found by way of some other player than the one who acts."""
    if isinstance(pieces, e.Local):
        return any(map(objects.is_anothers, (tree for _, tree in scope.rule.read[-1:])))
    stores = {name for name, sort in scope.symbols.sorts.items() if sort.category == "place"}
    stores = {name for name in stores if scope.symbols.sorts[name].per_player}
    return any(
        (coercions.is_player(one.type) and one != scope.subject)
        or (one.type.many and stores & {*one.type.sorts})
        for one in walk(pieces)
        if isinstance(one, e.Typed)
    )


def are_several(word: s.Word) -> bool:
    return word.plural or word.built_in in ("them", "the rest", "those things")


def is_so_many(node: s.Value | None) -> bool:
    """A number of things that a player could lack."""
    is_counted = isinstance(node, s.Phrase) and (node.amount or node.determiner == "a")
    return bool(is_counted) or isinstance(node, s.Portion | s.Listed)


def is_some_player(node: s.Value | None) -> bool:
    """`another player`, `an opponent`: one, who has yet to be chosen."""
    if isinstance(node, s.Operation) and node.operator.name == "except":
        return is_some_player(node.left)
    word = phrases.head(node)
    if not isinstance(node, s.Phrase) or word is None or word.plural or node.quantified:
        return False
    is_a_player = any(one.name in ("player", "opponent", "neighbour") for one in word.meanings)
    is_one = lists.is_one(node.amount) or cards.afterword(node, "of choice")
    return is_a_player and bool(is_one or node.determiner in ("a", "any", "another"))


def choose_player(
    scope: Scope, node: s.Value, other_than: e.Expression | None = None
) -> tuple[m.Choose, e.Local]:
    if isinstance(node, s.Phrase) and cards.afterword(node, "of choice"):
        node = node.but(article=None) if node.determiner == "the" else node
    among = coercions.players(values.counted(scope, node, "any").what, node)
    if other_than and isinstance(among, e.Players):
        among = meanings.others(scope, among, other_than)
    player = scope.variable("player", PLAYER)
    scope.did(player, "choose")
    pick = e.Pick(PLAYER, coercions.several(among), player.variable)
    return m.Choose(scope.trial.sentence.span, scope.subject, pick), player


def own_pile(scope: Scope, written: s.Value, verb: str) -> e.Expression | None:
    """Cards are drawn from where they start. So they are gained, if none ever go to the supply."""
    noun = written
    while isinstance(noun, s.Operation):
        noun = noun.left
    word = omissions.unit_of(noun)
    if not word or (
        isinstance(noun, s.Phrase)
        and (
            noun.place
            or noun.of
            or noun.owner
            or any(isinstance(one, s.Held | s.Done) for one in noun.filters)
        )
    ):
        return None
    phrase = noun if isinstance(noun, s.Phrase) else s.Phrase(word, quantified=True)
    if verb == "draw" and (meaning := word.means("sort")):
        start = scope.symbols.sorts.get(scope.symbols.sorts[meaning.name].starts_in)
        if start and start.per_player and not start.pile and start.seen_by == "everyone":
            hint = "write it like `Draw 2 ... from ... and put them on ...`"
            scope.trial.refuse(unclear("this does not say where from", written, hint))
        return _place(scope, scope.symbols.sorts[meaning.name].starts_in, scope.subject)
    is_any = phrase.amount or meanings.is_indefinite(phrase)
    sorts = cards.sorts_named(scope, cards.with_its_sort(scope, phrase)) if is_any else ()
    sort = scope.symbols.sorts[sorts[0]] if len(sorts) == 1 else None
    if (
        not sort
        or not sort.starts_in
        or not sort.returns_to
        or scope.symbols.sorts[sort.starts_in].per_player
    ):
        return None
    if verb == "gain":
        if scope.trial.keeps(Switch.CARDS_FROM_THE_SUPPLY, after(written, "from the supply")):
            return None
        message = f"this is taken from the {sort.starts_in}"
        scope.trial.assumes(message, after(written, f"from the {sort.starts_in}"))
    return _place(scope, sort.starts_in, scope.subject)


def from_the_top(scope: Scope, written: s.Value) -> s.Value:
    """To reveal `3 cards from the deck` is to reveal its top 3."""
    word = phrases.head(written)
    if not isinstance(written, s.Phrase) or not word or not word.means("sort") or written.filters:
        return written
    sort = (
        scope.symbols.sorts[word.meanings[0].name] if word.meanings[0].category == "sort" else None
    )
    is_top = [one.built_in for one in written.describers] in (["top"], ["bottom"])
    if is_top and sort and sort.starts_in and not written.place and not written.of:
        return written.but(
            of=s.Link(word.standing_for("of"), cards.place_word(sort.starts_in, word))
        )
    place = written.place and phrases.head(written.place.value)
    meaning = place and place.means("place")
    pile = meaning and scope.symbols.sorts[meaning.name]
    is_some = written.amount or written.determiner == "a"
    if not pile or not pile.pile or pile.seen_by != "nobody" or written.describers or not is_some:
        return written
    amount = None if lists.is_one(written.amount) else written.amount
    return written.but(describers=(word.standing_for("top"),), amount=amount, article=None)


def stay_in_their_colour(scope: Scope, pieces: e.Expression) -> bool:
    """Such a piece is its player's, whoever holds it."""
    sorts = [scope.symbols.sorts.get(one) for one in pieces.type.sorts]
    return bool(sorts) and all(
        one and one.per_player and not one.starts_in and one.category == "piece" for one in sorts
    )


def place_of(things: e.Expression) -> e.Expression | None:
    return next((one.place for one in find(things, e.Contents)), None)


def lie_in_no_order(scope: Scope, things: e.Expression) -> bool:
    """Whether they are in a named place that is no pile."""
    holders = [name for one in find(things, e.Contents) for name in one.place.type.sorts]
    sorts = (scope.symbols.sorts.get(name) for name in holders)
    return bool(holders) and not any(sort and sort.pile for sort in sorts)


def _place(scope: Scope, name: str, player: e.Expression) -> e.Expression | None:
    if name not in scope.symbols.sorts:
        return None
    type = Type("thing", (name,))
    if scope.symbols.sorts[name].per_player:
        return e.Attribute(type, player, name, "place")
    return e.Named(type, name, name)
