"""Actions that are other actions in other words: `double your coins`, `search the deck for ...`."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import cards, deeds, lists, meanings, omissions, phrases, values
from rulewright.check.readings.trial import after, before
from rulewright.check.scope import Scope
from rulewright.check.verbs import calls, exchanges
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key


def action(scope: Scope, node: s.Action) -> s.Predicate | s.Clause | None:
    """The plainer words, if there are any."""
    if apart := _each_by_itself(scope, node):
        return apart
    if placed := _gained_in_a_place(scope, node):
        return placed
    if node.verb.means("phrase"):
        return None
    _expect_back_to_be_the_deck(scope, node)
    said = node.verb.built_in
    plain = exchanges.plainer(scope, node) or _REWORDINGS.get(said, _as_it_is)(scope, node)
    return None if plain == node else plain


def _gained_in_a_place(scope: Scope, node: s.Action) -> s.Action | None:
    """`gain 1 cube in a town` puts one there, if cubes are in the players' colours."""
    noun, word = node.object, phrases.head(node.object)
    if node.verb.built_in not in ("gain", "get") or not isinstance(noun, s.Phrase) or not word:
        return None
    if word.means("noun") and noun.place and scope.trial.is_prose:
        hint = "to put one there, write `place`; to take it, write `from`"
        raise unclear("this does not say which way it goes", noun, hint)
    sorts = [scope.symbols.sorts[one] for one in meanings.sorts_of(scope, word)]
    is_coloured = sorts and all(one.per_player and one.category == "piece" for one in sorts)
    if not is_coloured or not noun.place or noun.owner or scope.trial.format == 1:
        return None
    bare = with_verb(node, "place").but(object=noun.but(place=None))
    return linked(bare, noun.place.word.name, noun.place.value)


def _expect_back_to_be_the_deck(scope: Scope, node: s.Action) -> None:
    """`back` is read as `onto the deck`, and a bare `return` as a loss. Players mean where from."""
    back = next((one for one in node.links if scope.trial.text(one).lower() == "back"), None)
    is_returned = node.verb.built_in == "return" and not node.links and node.object
    if not (back or is_returned) or not scope.trial.is_prose:
        return
    known = (one for one in scope.rule.deeds + scope.trial.deeds)
    sources_so_far = [one.source for one in known if one.verb in ("show", "draw", "gain", "pay")]
    if back:
        deck = values.value(scope, back.value)
        is_clear = node.verb.built_in != "give" and deck in sources_so_far[:1]
    else:
        is_named = (word := phrases.head(node.object)) and word.meanings and not word.built_in
        is_clear = bool(is_named) or not any(sources_so_far)
    if not is_clear and not node.object:
        raise Impossible  # `move back up to 3`
    if not is_clear:
        hint = "name the place, or say nothing of what stays where it is"
        raise unclear("this does not say where they go back to", back or node, hint)


def _each_by_itself(scope: Scope, node: s.Action) -> s.Predicate | None:
    """`gain 2 coins and 1 rank`, where `gain {count} ranks` is the pack's own phrase."""
    written = node.object
    if not isinstance(written, s.Listed) or written.joiner.name != "and" or node.links:
        return None
    phrase_ids = calls.phrases_for(scope, node.verb)
    units = {key(slot.unit) for id in phrase_ids for slot in scope.symbols.phrases[id].slots}
    said = (omissions.unit_of(part) for part in written.parts)
    if not any(one.name in units for word in said if word for one in word.meanings):
        return None
    if any(isinstance(part, s.Operation) for part in written.parts):
        hint = "say the verb again before each"
        raise unclear("these are different actions", written, hint)
    if not lists.is_bare(written.parts[0]) and any(map(lists.is_bare, written.parts[1:])):
        hint = "give a number for each, or write it like `Gain 1 ... or 1 ..., 3 times.`"
        raise unclear("this does not say how many of each", written, hint)
    *earlier, whole = (node.but(object=part) for part in written.parts)
    rest: s.Predicate = whole
    for first in reversed(earlier):
        rest = s.Series(first, written.joiner, rest)
    return rest


def with_verb(node: s.Action, verb: str) -> s.Action:
    return node.but(verb=node.verb.standing_for(verb))


def link(node: s.Action, *prepositions: str) -> s.Link | None:
    return next((one for one in node.links if one.word.name in prepositions), None)


def without(node: s.Action, *parts: s.Link | s.Remark | None) -> s.Action:
    return node.but(
        links=tuple(one for one in node.links if one not in parts),
        remarks=tuple(one for one in node.remarks if one not in parts),
    )


def linked(node: s.Action, preposition: str, value: s.Value) -> s.Action:
    word = node.verb.standing_for(preposition, "PREPOSITION")
    return node.but(links=(*node.links, s.Link(word, value)))


def remark(node: s.Action, name: str) -> s.Remark | None:
    return next((one for one in node.remarks if one.word.name == name), None)


def _object(node: s.Action, example: str) -> s.Value:
    if node.object is None:
        message = f'something is missing after "{node.verb.text}"'
        raise mistake("wrong-shape", message, node, f"write it like `{example}`")
    return node.object


def _destination(node: s.Action) -> s.Link | None:
    return link(node, "to", "into", "onto", "under", "in", "on")


def _as_it_is(scope: Scope, node: s.Action) -> s.Action:
    return node


def _win(scope: Scope, node: s.Action) -> s.Action:
    word = phrases.only_word(node.object)
    if word and word.name == "game":
        return node.but(object=None)
    return with_verb(node, "gain") if node.object else node


def _return(scope: Scope, node: s.Action) -> s.Action:
    box = remark(node, "out of the game")
    return with_verb(without(node, box), "remove") if box else node


def _add(scope: Scope, node: s.Action) -> s.Action:
    """Pieces and resources are added from the supply, and cards from wherever they are."""
    to, word = _destination(node), omissions.unit_of(_object(node, "add it to your hand"))
    if not word or not word.means("resource", "kind", "track", "sort"):
        return node
    if cards.sorts_named(scope, s.Phrase(word)) or link(node, "from"):
        return node
    if to is None and isinstance(node.object, s.Phrase) and node.object.owner:
        hint = "for a sum, write `if the roll plus ... is at least ...`"
        raise unclear("this does not say what they are added to", node, hint)
    is_own = to and isinstance(to.value, s.Phrase) and to.value.owner
    place = to and phrases.head(to.value)
    if to is None or (is_own and place and (place.built_in == "supply" or place.name == word.name)):
        return with_verb(without(node, to), "gain")
    return with_verb(node, "place")


def _keep(scope: Scope, node: s.Action) -> s.Action:
    if not deeds.so_far(scope):
        raise mistake("unknown-name", "nothing before this says what there is to keep", node)
    if deeds.pool(scope, "draw") and not deeds.says_what_becomes_of_the_rest(scope):
        raise unclear(
            "this does not say what becomes of the others", node, "add `Discard the rest.`"
        )
    return (
        node
        if _destination(node)
        else linked(node, "to", scope.standing_for(scope.subject, node.verb))
    )


def _build(scope: Scope, node: s.Action) -> s.Action:
    area = cards.play_area(scope.symbols, scope.symbols.in_category("card"))
    if not area:
        hint = "write `put ... on ...`, or declare a phrase `build a {...}`"
        raise mistake("wrong-shape", "this pack does not say what building is", node.verb, hint)
    if _destination(node):
        return node
    is_paid_for = any(deed.verb == "pay" for deed in deeds.so_far(scope))
    if not (remark(node, "for free") or is_paid_for) and scope.symbols.vocabulary.meanings("cost"):
        scope.trial.assumes("this is taken to cost nothing", after(node, "for free"))
    return linked(node, "into", cards.place_word(area, node))


def _play(scope: Scope, node: s.Action) -> s.Action:
    """A card that is played `into` a place is put there."""
    return with_verb(node, "put") if link(node, "into", "onto", "to") else node


def _steal(scope: Scope, node: s.Action) -> s.Action:
    node = _take(scope, node)
    if link(node, "from"):
        return node
    stolen = node.object
    while isinstance(stolen, s.Operation):
        stolen = stolen.left
    owners = (one for one in s.nodes(stolen or ()) if isinstance(one, s.Owner | s.Held))
    if any(next(s.words(one)).name != "you" for one in owners):
        return with_verb(node, "take")  # it says whose they are
    is_a_sequel = scope.trial.sentence.words[:2] == ["if", "they"] and scope.subject == scope.you
    roles = ("player", "actor") if scope.moment or is_a_sequel else ("player",)
    named = (one.value for one in scope.mentions if one.role in roles)
    known = [one for one in named if not one.type.many and one not in (scope.subject, scope.you)]
    if known:
        return linked(node, "from", s.Phrase(node.verb.standing_for("they", "PROPER_NOUN")))
    an, opponent = (node.verb.standing_for(name) for name in ("a", "opponent"))
    return linked(node, "from", s.Phrase(opponent, an))


def _take(scope: Scope, node: s.Action) -> s.Action:
    """`half of an opponent's coins` come from that opponent."""
    node = s.rewritten(node, _with_an_owner)
    nouns = [one for one in s.nodes(node.object or ()) if isinstance(one, s.Phrase)]
    noun = nouns[0] if nouns else None
    is_a_player = noun and noun.owner and noun.owner.ending and _names_a_player(noun.owner.who)
    word = phrases.head(noun)
    is_theirs = noun and noun.owner and next(s.words(noun.owner)).name in ("they", "that")
    is_named = any(one.role == "player" for one in scope.mentions) and scope.subject == scope.you
    if is_theirs and is_named and word and word.means("resource", "track") and not node.links:
        return linked(node, "from", s.Phrase(word.standing_for("they", "PROPER_NOUN")))
    if link(node, "from") or not noun or not noun.owner or not is_a_player or not word:
        return node
    if not word.means("resource") and not _is_indefinite(noun.owner.who):
        return node
    their = s.Owner(s.Phrase(word.standing_for("they", "POSSESSIVE")))
    changed = s.rewritten(node, lambda one: one.but(owner=their) if one == noun else one)
    return linked(changed, "from", noun.owner.who)


def _with_an_owner(node: s.Tree) -> s.Tree:
    """`the coins of the next player` are `the next player's coins`."""
    if not isinstance(node, s.Phrase) or not node.of or node.owner:
        return node
    who, word = node.of.value, phrases.head(node)
    if (
        not isinstance(who, s.Phrase)
        or not _names_a_player(who)
        or not word
        or not word.means("resource")
    ):
        return node
    return node.but(owner=s.Owner(who, node.of.word), of=None, article=None)


def _names_a_player(node: s.Phrase) -> bool:
    word = phrases.head(node)
    return bool(word and (word.built_in.endswith(("opponent", "player")) or word.name == "player"))


def _is_indefinite(node: s.Phrase) -> bool:
    return node.determiner in ("a", "any", "another") or bool(node.amount)


def _get(scope: Scope, node: s.Action) -> s.Action | s.Clause:
    """With no verb: `+3 points to the richest player`, and `Game end: 1 point per gem`."""
    if node.verb.text or not node.object:
        return node
    if to := link(node, "to"):
        return s.Clause(to.value, without(node, to))
    if scope.trial.text(node.object)[0] in "+-" or scope.moment or scope.pricing == "option":
        return node
    unit, points = (
        omissions.unit_of(node.object),
        scope.symbols.vocabulary.meanings("victory points"),
    )
    if not (unit and points and unit.means("resource") and unit.meanings[0].name == points[0].name):
        raise Impossible
    words = before(node.object, "At the end of the game, gain")
    scope.trial.assumes("this is taken to count as the game ends", words)
    return with_verb(node, "worth")


def _change(scope: Scope, node: s.Action) -> s.Action:
    """`increase your food by 2`."""
    what, by = _object(node, f"{node.verb.text} your coins by 2"), link(node, "by")
    word, is_more = phrases.head(what), node.verb.built_in == "increase"
    _expect_no_limit(node)
    goal = link(node, "to")
    if goal and not by and word and isinstance(what, s.Phrase) and not word.means("marker"):
        _expect_own(scope, what)
        more, less = (goal.value, what) if is_more else (what, goal.value)
        gap = s.Operation(more, word.standing_for("minus").but(text=", minus"), less)
        none = s.Remark(word.standing_for("least", "LIMIT"), word.but(value=0, text="0", name="0"))
        amount = s.Operation(s.Phrase(word), word.standing_for("equal to"), gap)
        plain = with_verb(without(node, goal), "gain" if is_more else "lose")
        return plain.but(object=amount, remarks=(*plain.remarks, none))
    if by is None or word is None or not isinstance(what, s.Phrase):
        raise unclear("this does not say by how much", node, "add `by 1`")
    if word.means("track"):
        return linked(
            with_verb(node, "advance" if is_more else "move back").but(object=None), "on", what
        )
    if word.means("marker"):
        total = s.Operation(what, word.standing_for("plus" if is_more else "minus"), by.value)
        return linked(with_verb(without(node, by), "set"), "to", total)
    _expect_own(scope, what)
    change = omissions.with_noun(by.value, word) if omissions.number_in(by.value) else by.value
    return with_verb(without(node, by), "gain" if is_more else "lose").but(object=change)


def _expect_no_limit(node: s.Action) -> None:
    limits = (one for one in node.remarks if one.word.type == "LIMIT")
    for limit in (one for one in limits if "gain" not in one.word.text):
        hint = "write `gain ... (max 3)` for the change, or add an `if` about the total"
        raise unclear("this may limit the change, or the total", limit, hint)


def _expect_own(scope: Scope, what: s.Phrase) -> None:
    from_values = what.owner and phrases.only_word(what.owner.who)
    own = ("you",) if scope.subject == scope.you else ("they",)
    if what.owner and not (from_values and (from_values.built_in or from_values.name) in own):
        raise mistake("wrong-shape", "these are another player's", what, "begin with that player")


def _scale(scope: Scope, node: s.Action) -> s.Action:
    """`double your food`."""
    what = _object(node, f"{node.verb.text} your coins")
    word = phrases.head(what)
    if not isinstance(what, s.Phrase) or not what.owner or not word or phrases.is_narrowed(what):
        raise mistake("wrong-shape", "only what a player has can be so changed", what)
    _expect_own(scope, what)
    _expect_no_limit(node)
    equal = word.standing_for("equal to")
    if node.verb.built_in == "triple":
        twice = s.Scaled(word.standing_for("twice"), what)
        return with_verb(node, "gain").but(object=s.Operation(s.Phrase(word), equal, twice))
    if node.verb.built_in == "double":
        return with_verb(node, "gain").but(object=s.Operation(s.Phrase(word), equal, what))
    half = s.Scaled(word.standing_for("half"), what)
    lost = s.Operation(what, word.standing_for("minus").but(text=", minus"), half)
    return with_verb(node, "lose").but(object=s.Operation(s.Phrase(word), equal, lost))


def _search(scope: Scope, node: s.Action) -> s.Action:
    place, wanted = _object(node, "search the deck for a ..."), link(node, "for")
    if wanted is None:
        return with_verb(node, "look at")
    return linked(with_verb(without(node, wanted), "choose"), "from", place).but(
        object=wanted.value
    )


def _choose(scope: Scope, node: s.Action) -> s.Predicate:
    """`choose a card and a town` is two choices."""
    written = node.object
    if not isinstance(written, s.Listed) or written.joiner.name != "and" or scope.trial.format == 1:
        return node
    if node.links or node.naming or any(map(lists.is_bare, written.parts)):
        raise unclear("this does not say how many are chosen", written, "write `choose` for each")
    *earlier, last = (node.but(object=part) for part in written.parts)
    return reduce(lambda rest, one: s.Series(one, written.joiner, rest), reversed(earlier), last)  # type: ignore[arg-type,return-value]


def _name(scope: Scope, node: s.Action) -> s.Action:
    """`name a good` is `choose a kind of good`."""
    return with_verb(node, "choose").but(object=kind_of(_object(node, "name a kind of ...")))


def kind_of(node: s.Value) -> s.Value:
    word = phrases.only_word(node)
    if not word or not word.means("sort") or word.name == "player":
        return node
    of = s.Link(word.standing_for("of"), s.Phrase(word))
    return node.but(head=word.standing_for("kind"), of=of)


_REWORDINGS: dict[str, Callable[[Scope, s.Action], s.Predicate | s.Clause]] = {
    "win": _win,
    "return": _return,
    "put": _return,
    "add": _add,
    "keep": _keep,
    "build": _build,
    "play": _play,
    "steal": _steal,
    "take": _take,
    "get": _get,
    "increase": _change,
    "decrease": _change,
    "double": _scale,
    "triple": _scale,
    "halve": _scale,
    "search": _search,
    "name": _name,
    "choose": _choose,
}
