"""Cards that are named by what they are, `a building`, and cards whose place nobody named."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import deeds, filters, meanings
from rulewright.check.readings.trial import LIKELY, UNLIKELY, after, spelt
from rulewright.check.scope import Deed, Scope
from rulewright.check.symbols import Symbols
from rulewright.english import series
from rulewright.formats import Switch
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import Meaning

_PAST = {"draw": "drawn", "lose": "discarded", "remove": "removed"}


def with_its_sort(scope: Scope, node: s.Phrase) -> s.Phrase:
    """`a building` is `a building card`."""
    word = node.head
    if not isinstance(word, s.Word) or word.name in scope.names:
        return node
    choice = word.means("choice")
    if choice is None or any(one.category not in ("choice", "built-in") for one in word.meanings):
        return node
    sorts = [
        sort
        for sort in scope.symbols.sorts.values()
        if choice.sort in sort.fields and choice.name in sort.fields[choice.sort].choices
    ]
    may_be_the_value = node.but(article=None) == s.Phrase(word) and node.determiner in ("", "the")
    if len(sorts) != 1 or (
        may_be_the_value and not word.plural and not scope.trial.fork(LIKELY, UNLIKELY)
    ):
        return node
    noun = Meaning("sort", sorts[0].name, plural=word.plural)
    is_the_first = not deeds.latest(scope, lambda deed: noun.name in deed.value.type.sorts)
    if node.determiner == "this" and is_the_first:
        return node.but(head=word.but(name="card", meanings=(noun,)))
    head = word.but(name=f"{word.name} {noun.name}", meanings=(noun,))
    return node.but(head=head, describers=(*node.describers, word))


def of_the_usual_sort(scope: Scope, node: s.Value, is_given_up: bool = False) -> s.Value:
    """`a card`, in a pack with several sorts, is of the one that is drawn, held and discarded."""
    noun = node
    while isinstance(noun, s.Quantified | s.Operation):
        noun = noun.value if isinstance(noun, s.Quantified) else noun.left
    if not isinstance(noun, s.Phrase) or not isinstance(word := noun.head, s.Word):
        return node
    is_any = (noun.amount or meanings.is_indefinite(noun)) and not (noun.place or noun.describers)
    sorts = sorts_named(scope, noun) if word.means("general") and not word.means("sort") else ()
    if not sorts[1:] or not is_any or noun.filters or not scope.trial.is_prose:
        return node
    known = [scope.symbols.sorts[name] for name in sorts]
    drawn = (one for one in known if one.starts_in and one.goes_to)
    usual = [one.name for one in drawn if one.returns_to not in ("", one.starts_in)]
    if is_given_up and len(usual) == len(known) and len({one.goes_to for one in known}) == 1:
        return node  # they share a hand, and any card in it will do
    if len(usual) != 1:
        hint = f"write {series([f'`{name}`' for name in sorts], 'or')}"
        raise unclear("this does not say what kind of card", word, hint)
    named = word.but(meanings=(Meaning("sort", usual[0], plural=word.plural),))
    return s.rewritten(node, lambda one: named if one == word else one)


def hand(symbols: Symbols, sorts: Sequence[str]) -> str:
    """The secret place that they go to, if a player may also have them elsewhere."""
    names = {symbols.sorts[name].goes_to for name in sorts}
    place = symbols.sorts.get(names.pop()) if len(names) == 1 else None
    if place is None or not place.per_player or place.seen_by != "owner":
        return ""
    elsewhere = (one for one in symbols.sorts.values() if one.per_player and one is not place)
    return place.name if any(set(one.holds) & set(sorts) for one in elsewhere) else ""


def play_area(symbols: Symbols, sorts: Sequence[str]) -> str:
    """The one place where a player has them face up, and not as discards."""
    discards = {
        name for one in symbols.sorts.values() for name in (one.returns_to, one.refills_from)
    }
    found = [
        one.name
        for one in symbols.sorts.values()
        if one.category == "place" and one.per_player and set(one.holds) & set(sorts)
        if one.seen_by == "everyone" and not one.pile and one.name not in discards
    ]
    return found[0] if len(found) == 1 else ""


def sorts_named(scope: Scope, node: s.Value | None) -> tuple[str, ...]:
    """The sorts of card that a phrase is about. Empty for anything else."""
    word = node.head if isinstance(node, s.Phrase) else None
    if not isinstance(word, s.Word) or word.means("resource", "marker", "value", "noun", "place"):
        return ()
    card = word.means("card")
    sorts = meanings.sorts_of(scope, word) or ((card.sort,) if card else ())
    return sorts if set(sorts) <= set(scope.symbols.in_category("card")) else ()


def is_an_action(card: Meaning) -> bool:
    """To `take` one of these is to do it."""
    return "action" in card.sort.split()


def are_named(scope: Scope, node: s.Value) -> bool:
    word = node.head if isinstance(node, s.Phrase) else None
    return bool(sorts_named(scope, node) or (isinstance(word, s.Word) and word.means("choice")))


def place_word(name: str, beside: s.Tree) -> s.Phrase:
    _, end = s.extent(beside)
    return s.Phrase(s.Word("PROPER_NOUN", name, end, end, name, (Meaning("place", name),)))


def _lying(node: s.Phrase, preposition: str, place: s.Phrase) -> s.Phrase:
    assert isinstance(place.head, s.Word)
    return node.but(place=s.Link(place.head.standing_for(preposition, "IN"), place))


def afterword(node: s.Phrase, *names: str) -> s.Afterword | None:
    found = (one for one in node.filters if isinstance(one, s.Afterword))
    return next((one for one in found if one.word.name in names), None)


def placed(scope: Scope, node: s.Phrase) -> s.Phrase:
    """With the place that goes without saying. docs/language.md has the same as a table."""
    sorts, word = sorts_named(scope, node), node.head
    if said := afterword(node, "in play"):
        return _in_play(scope, node, sorts, said)
    if not sorts or not isinstance(word, s.Word) or node.place or node.of or scope.here:
        return node
    if afterword(node, "anywhere") or node.determiner in ("this", "that") or scope.focus:
        return node
    is_named = word.means("card") and not (
        node.amount or node.owner or meanings.is_indefinite(node)
    )
    tested = (one for one, _ in scope.trial.tested_in_place[-1:] if one.place)
    same = next((one for one in tested if getattr(one.head, "meanings", ()) == word.meanings), None)
    if same and node.determiner == "the" and not node.filters and scope.trial.is_prose:
        return node.but(article=same.article, place=same.place)  # the one that was tested for
    if is_named or meanings.local(scope, word, node):
        return node
    shown = [one for one in deeds.so_far(scope)[-1:] if one.verb == "show" and one.value.type.many]
    is_open = shown and not node.owner and scope.trial.is_prose
    if is_open and scope.wanted != "to have" and not deeds.is_in_reach(scope, shown[0]):
        raise Impossible  # this belongs beside the sentence that showed them
    if not scope.wanted:
        return (is_open and word.plural and _spoken_of(scope, node, sorts)) or node
    return (not node.owner and _spoken_of(scope, node, sorts)) or _usual(scope, node, sorts)


def _in_play(scope: Scope, node: s.Phrase, sorts: Sequence[str], said: s.Afterword) -> s.Phrase:
    area = play_area(scope.symbols, sorts)
    if not area or node.place:
        raise mistake(
            "wrong-type", "this has no one place where it is in play", said, "name the place"
        )
    node = node.but(filters=tuple(one for one in node.filters if one is not said))
    place = place_word(area, said)
    if said.word.text.lower() == "in play" and scope.wanted != "to have" and not node.owner:
        own, any = ([(*s.extent(said), f"in {whose} {area}")] for whose in ("your", "any"))
        if scope.trial.fork(spelt(own), spelt(any)):
            place = place.but(quantified=True)
    return _lying(node, "in", place)


def _spoken_of(scope: Scope, node: s.Phrase, sorts: Sequence[str]) -> s.Phrase | None:
    """Among those that were just shown; and perhaps among those just drawn or discarded."""
    trial = scope.trial
    last = deeds.latest(scope, lambda deed: set(deed.value.type.sorts) & set(sorts))
    lately = trial.sentence.words[: s.extent(node)[0]][-4:]
    if scope.wanted == "to have" and {"has", "have", "hold", "holds", "own", "owns"} & set(lately):
        return None
    shown = deeds.pool(scope, "show")
    is_definite = node.determiner == "the" and isinstance(node.head, s.Word) and node.head.plural
    if pool := shown or (is_definite and deeds.pool(scope, "draw", "gain", "lose", "move")):
        if trial.keeps(Switch.CARDS_ANYWHERE, after(node.head, "anywhere")):
            return None
        is_given_up = scope.wanted in ("to use", "to destroy")
        if is_given_up and not is_definite and not _is_one_of_those_shown(scope, node, pool):
            return None
        is_left = "left" in trial.sentence.words[s.extent(node)[0] :][:4] and trial.is_prose
        is_moved = is_given_up or is_left or scope.wanted == "to take"
        rest = deeds.left_of(scope, pool) if is_moved else pool.value
        return _lying(node, "among", scope.standing_for(rest, node.head))
    is_ranked = node.determiner == "the" and any(map(filters.superlative, node.filters))
    if is_ranked and last and last[-1].verb == "show" and trial.is_prose:
        return _lying(node, "among", scope.standing_for(deeds.last_things(scope, node), node.head))
    is_picked_out = scope.wanted == "to use" and node.quantified and node.describers
    if is_picked_out and deeds.pool(scope, "draw") and trial.is_prose:
        trial.assumes("this is taken to include those held before; if not, write `among them`")
    if scope.wanted != "to count" or not last or last[-1].verb not in _PAST:
        return None
    held, moved = (after(node, words) for words in ("you have", f"{_PAST[last[-1].verb]} this way"))
    if not trial.fork(spelt([held]), spelt([moved])):
        return None
    return _lying(node, "among", scope.standing_for(deeds.together(scope, last), node.head))


def _is_one_of_those_shown(scope: Scope, node: s.Phrase, shown: Deed) -> bool:
    """After some are shown, `discard a card` may still be from the hand, and another's is."""
    if node.determiner == "the" and any(map(filters.superlative, node.filters)):
        return True
    if shown.actor != scope.subject:
        if scope.subject == scope.you and scope.trial.is_prose:
            scope.trial.assumes("this is taken to be your own; if not, write `among them`")
        return False
    known = deeds.so_far(scope)
    is_fresh = all(deed.verb != "draw" for deed in known[known.index(shown) :])
    is_picked_out = node.quantified and (node.describers or node.filters)
    if not (is_picked_out and is_fresh):
        whose = "your" if scope.subject == scope.you else "their"
        held = f"in {whose} {hand(scope.symbols, shown.value.type.sorts) or 'hand'}"
        where = "among them" if is_fresh else held
        scope.trial.assumes(f"this is taken to mean those {where}", after(node, where))
    return is_fresh


def _usual(scope: Scope, node: s.Phrase, sorts: Sequence[str]) -> s.Phrase:
    trial, symbols = scope.trial, scope.symbols
    secret, area = hand(symbols, sorts), play_area(symbols, sorts)
    if not secret:
        return node
    assert isinstance(node.head, s.Word)
    anywhere = after(node.head, "anywhere")
    if scope.wanted in ("to use", "to take") and not node.owner:
        is_old = trial.keeps(Switch.DISCARD_FROM_ANYWHERE, anywhere)
        return node if is_old else _lying(node, "in", place_word(secret, node))
    if not area or trial.keeps(Switch.CARDS_ANYWHERE, anywhere):
        return node
    is_described = node.head.means("card") or any(not one.built_in for one in node.describers)
    how = next((one.word.text for one in node.filters if isinstance(one, s.Afterword)), "").lower()
    is_held = how.startswith("hold") or not (is_described or how.startswith(("own", "control")))
    place = secret if is_held and scope.wanted != "to destroy" else area
    if not how.startswith(("hold", "control")):
        whose = "your" if scope.subject == scope.you else "their"
        words = f"in the {place}" if node.owner else f"in {whose} {place}"
        other = area if place == secret else secret
        message = f'"{node.head.text}" is taken to mean those in the {place}, and not the {other}'
        trial.assumes(message, after(node, words))
    return _lying(node, "in", place_word(place, node))
