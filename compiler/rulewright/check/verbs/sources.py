"""Where a verb takes things from: the place after `from`, or the usual one."""

from __future__ import annotations

from dataclasses import replace

from rulewright.check.nouns import coercions, phrases, values
from rulewright.check.readings.trial import after, instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.english import plural
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, Type
from rulewright.syntax import tree as s


def named(scope: Scope, arguments: Arguments, written: s.Value, taken: s.Value) -> e.Expression:
    word = phrases.head(taken)
    if not (word and word.means("resource")):
        written = _from_one_player(scope, arguments, written)
    place = coercions.located(scope, values.value(scope, written), written)
    is_each = isinstance(written, s.Quantified)  # `from A and B` is one heap
    return arguments.in_turn(scope, written, place) if is_each else place


def is_some_player(node: s.Value | None) -> bool:
    """`another player`, `an opponent`: one, who has yet to be chosen."""
    word = phrases.head(node)
    if not isinstance(node, s.Phrase) or word is None or word.plural or node.quantified:
        return False
    is_a_player = word.built_in == "opponent" or any(m.name == "player" for m in word.meanings)
    is_one = isinstance(node.amount, s.Word) and node.amount.value == 1
    return is_a_player and (is_one or node.determiner in ("a", "any", "another"))


def choose_player(scope: Scope, node: s.Phrase) -> tuple[m.Choose, s.Phrase]:
    """The choice, and words that stand for whoever was chosen."""
    assert isinstance(node.head, s.Word)
    among = coercions.players(values.counted(scope, node, "any").what, node)
    player = scope.variable("player", PLAYER)
    scope.mention(player, "player")
    start, end = s.extent(node)
    name = s.Word("NOUN", f"player {player.variable.number}", start, end, scope.trial.text(node))
    scope.names[name.name] = player
    pick = e.Pick(PLAYER, coercions.several(among), player.variable)
    return m.Choose(scope.trial.sentence.span, scope.subject, pick), s.Phrase(name)


def _from_one_player(scope: Scope, arguments: Arguments, written: s.Value) -> s.Value:
    """All that is taken `from another player`, or from their hand, comes from the same one."""
    owner = written.owner if isinstance(written, s.Phrase) else None
    who = owner.who if owner else written
    if not isinstance(who, s.Phrase) or not is_some_player(who):
        return written
    assert isinstance(who.head, s.Word)
    heap = [instead_of(who.head, plural(who.head.text))]
    if who.article:
        heap.append(instead_of(who.article, "other" * (who.determiner == "another")))
    if owner and owner.ending:
        heap.append(instead_of(owner.ending, "'"))
    if not who.amount and scope.trial.keeps(Switch.TAKING_FROM_ONE_HEAP, *heap):
        return written
    choice, chosen = choose_player(scope, who)
    arguments.choices.append(choice)
    if owner and isinstance(written, s.Phrase):
        return written.but(owner=owner.but(who=chosen))
    return chosen


def own_pile(scope: Scope, written: s.Value) -> e.Expression | None:
    """`draw 2 cards` draws from where those cards start."""
    noun = written.left if isinstance(written, s.Operation) else written
    word = phrases.head(noun)
    meaning = word and word.means("sort")
    if not meaning or (isinstance(noun, s.Phrase) and (noun.place or noun.of)):
        return None
    return _place(scope, scope.symbols.sorts[meaning.name].starts_in, scope.subject)


def _place(scope: Scope, name: str, player: e.Expression) -> e.Expression | None:
    if name not in scope.symbols.sorts:
        return None
    type = Type("thing", (name,))
    if scope.symbols.sorts[name].per_player:
        return e.Attribute(type, player, name, "place")
    return e.Named(type, name, name)


def all_in(scope: Scope, place: e.Expression) -> e.Expression | None:
    """`discard their hand` is about what lies there."""
    symbols, sorts = scope.symbols, place.type.sorts
    if place.type.many or len(sorts) != 1 or sorts[0] not in symbols.in_category("place"):
        return None
    movable = symbols.in_category("piece", "card")
    held = tuple(sort for sort in symbols.sorts[sorts[0]].holds if sort in movable)
    return e.Contents(Type("thing", held, many=True), place) if held else None


def from_hand(scope: Scope, cards: e.Expression, written: s.Value) -> e.Expression:
    """A card whose place nobody named is one of those in the hand, where its kind goes."""
    if isinstance(cards, e.Filter):
        return replace(cards, source=from_hand(scope, cards.source, written))
    noun = written.left if isinstance(written, s.Operation) else written
    if not isinstance(cards, e.Owned) or not isinstance(noun, s.Phrase) or noun.owner:
        return cards
    if any(
        isinstance(one, s.Held | s.Afterword) and one.word.name != "of choice"
        for one in noun.filters
    ):
        return cards
    sorts = scope.symbols.sorts
    hands = {
        sorts[name].goes_to if sorts[name].category == "card" else "" for name in cards.type.sorts
    }
    hand = sorts.get(hands.pop()) if len(hands) == 1 else None
    if hand is None or not hand.per_player or hand.seen_by != "owner":
        return cards
    elsewhere = (one for one in sorts.values() if one.per_player and one is not hand)
    if not any(set(one.holds) & set(cards.type.sorts) for one in elsewhere):
        return cards
    if scope.trial.keeps(Switch.DISCARD_FROM_ANYWHERE, after(noun.head, "anywhere")):
        return cards
    place = _place(scope, hand.name, cards.owner)
    assert place
    return e.Contents(cards.type, place)
