"""What one word means: alone, as something that a thing has, or as an adjective."""

from __future__ import annotations

from typing import Literal

from rulewright.check.declarations import fields, literals
from rulewright.check.mistakes import Impossible, Mistake, Where, describe, mistake, unclear
from rulewright.check.nouns import cards, coercions, deeds, references, there
from rulewright.check.nouns.coercions import SUPPLY, Origin, is_player
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope
from rulewright.english import series, with_article
from rulewright.limits import DEEPEST_DEFINITIONS
from rulewright.model import expressions as e
from rulewright.model.pack import Sort, Term
from rulewright.model.types import NUMBER, PLAYER, PLAYERS, TEXT, TRUTH, Type
from rulewright.syntax.tree import Phrase, Word
from rulewright.syntax.tree import words as words_of
from rulewright.syntax.vocabulary import Meaning, key

# Where one spelling has several meanings, the first of these that applies is taken.
_PRECEDENCE = (
    *("resource", "marker", "value", "noun", "place", "track", "sort", "kind", "row", "built-in"),
    *("choice", "module", "card", "general", "field", "attribute", "adjective"),
)
_OF_A_PLAYER = {"bid": NUMBER, "turn order": NUMBER, "supply": SUPPLY}


def _ordered(word: Word) -> list[Meaning]:
    known = [meaning for meaning in word.meanings if meaning.category in _PRECEDENCE]
    return sorted(known, key=lambda meaning: _PRECEDENCE.index(meaning.category))


def sorts_of(scope: Scope, word: Word) -> tuple[str, ...]:
    """The sorts that a common noun stands for, if it is one."""
    if meaning := word.means("sort"):
        return (meaning.name,)
    meaning = word.means("general")
    return fields.general(scope.symbols, meaning.name) if meaning else ()


def local(scope: Scope, word: Word, phrase: Phrase | None = None) -> e.Expression | None:
    """A name given in this rule. If a common noun has it too, only `the ...` alone means it."""
    value = scope.names.get(word.name)
    if value is None and not word.plural and (common := word.means("sort", "general")):
        value = scope.names.get(key(common.name))
    if value is None or phrase is None or not word.means("sort", "general", "kind"):
        return value
    is_bare = not (phrase.amount or phrase.describers or phrase.filters)
    return value if is_bare and not is_indefinite(phrase) else None


def is_indefinite(phrase: Phrase) -> bool:
    is_plural = isinstance(phrase.head, Word) and phrase.head.plural
    return phrase.determiner in ("a", "any", "another") or (is_plural and not phrase.article)


def expect_known(scope: Scope, word: Word, phrase: Phrase) -> None:
    """`the card` promises one particular card, so it must not come to mean any."""
    sorts = sorts_of(scope, word)
    cards = sorts and set(sorts) <= set(scope.symbols.in_category("card"))
    others = {"player", *scope.symbols.in_category("row", "part")} if scope.trial.is_prose else ()
    is_one_of_many = cards or (len(sorts) == 1 and sorts[0] in others)
    if is_one_of_many and phrase.determiner == "the" and not word.plural:
        if scope.shaky:
            raise Mistake
        hint = f"say `{with_article(word.text)}` for any, or `this card`, or name one with `as`"
        if not cards:
            hint = f"say `{with_article(word.text)}` for any, or say which"
        raise mistake("unknown-name", f"nothing before this says which {word.text}", word, hint)


def alone(scope: Scope, word: Word, origin: Origin) -> e.Expression:
    if word.type == "POSSESSIVE" and (owner := _built_in(scope, word)):
        return owner
    for meaning in _ordered(word):
        if value := _meant(scope, word, meaning, origin):
            return value
    if word.means("local"):
        if scope.shaky:
            raise Mistake
        hint = "a name lasts from the line that gives it to the end of that block"
        raise mistake("unknown-name", f'nothing is called "{word.text}" here', word, hint)
    if word.built_in == "outlay":
        raise Impossible  # only an idiom says it, and another reading has the whole of that
    hint = f"say whose it is: `the {word.text} of ...`" if _is_attribute(word) else ""
    raise mistake("misplaced-word", f'"{word.text}" cannot stand alone here', word, hint)


def _is_attribute(word: Word) -> bool:
    return any(meaning.category in ("field", "attribute", "marker") for meaning in word.meanings)


def _meant(scope: Scope, word: Word, meaning: Meaning, origin: Origin) -> e.Expression | None:
    symbols, name = scope.symbols, meaning.name
    match meaning.category:
        case "value":
            if name not in symbols.values:
                raise Mistake
            return symbols.values[name].value
        case "marker" if name in symbols.markers and symbols.markers[name].holder == "game":
            return e.Attribute(symbols.markers[name].type, None, name, "marker")
        case "place" if not symbols.sorts[name].per_player:
            return literals.named(symbols, meaning)
        case "resource" | "marker" | "noun" | "place":
            return _owned(scope, scope.subject, meaning, word)
        case "sort" | "general" if sorts := sorts_of(scope, word):
            return coercions.of_sorts(scope, sorts, origin)
        case "card":
            _expect_one_card(word)
            if scope.trial.is_prose and word.text.islower() and _is_titled(scope, meaning):
                title = word.text.title()
                scope.trial.assumes(
                    f"this is taken to be the card {title}", instead_of(word, title)
                )
            return literals.named(symbols, meaning)
        case "track" | "kind" | "row":
            return literals.named(symbols, meaning)
        case "choice":
            return e.Constant(TEXT, name)
        case "module":
            return e.InUse(TRUTH, name)
        case "built-in":
            return _built_in(scope, word)
    return None


def _is_titled(scope: Scope, card: Meaning) -> bool:
    """Whether it has a name besides its id. In small letters, that may be a common noun."""
    spellings = scope.symbols.vocabulary.words.items()
    return any(card in all and not spelling.islower() for spelling, all in spellings)


def _expect_one_card(word: Word) -> None:
    ids = sorted({meaning.name for meaning in word.meanings if meaning.category == "card"})
    if len(ids) > 1:
        hint = f"write its id: {series(ids, 'or')}"
        if any(map(cards.is_an_action, word.meanings)):
            hint = f"write `take the {word.text} action`, or else its id: {series(ids, 'or')}"
        raise mistake("ambiguous-name", f'several cards are called "{word.text}"', word, hint)


def _built_in(scope: Scope, word: Word) -> e.Expression | None:
    match name := word.built_in or word.name:
        case "you":
            return scope.you
        case "acting player":
            return scope.subject
        case "they":
            return references.their(scope, word)
        case "it" | "them":
            return references.it(scope, word)
        case "that many":
            return references.that_many(scope, word)
        case "usual" if scope.treating:
            return scope.treating.usual
        case "yours":
            return _yours(scope, word)
        case "those things":
            return deeds.last_things(scope, word)
        case "the said place":
            return there.place(scope, word)
        case "such players":
            return references.such_players(scope, word)
        case "the rest":
            return deeds.the_rest(scope, word)
        case "neighbour":
            return _neighbours(scope, scope.subject)
        case "this card":
            return references.found(scope, scope.this, word)
        case "missing":
            return references.found(
                scope, scope.names.get("missing") or deeds.missing(scope, bool), word
            )
        case "true" | "false":
            return e.Constant(TRUTH, name == "true")
        case "nobody":
            return e.Constant(Type("thing"), None)
        case "anyone" | "everyone":
            return e.Players(PLAYERS, scope.you)
        case "opponent":
            if scope.watches_anyone and scope.subject == scope.you and scope.trial.is_prose:
                message = (
                    "these are taken to be your opponents; for theirs, write `their opponents`"
                )
                scope.trial.assumes(message)
            is_again = {"opponent", "opponents"} & set(scope.trial.sentence.words[: word.start])
            if is_again and scope.subject != scope.you and scope.trial.is_prose:
                scope.trial.assumes("this is taken to be an opponent of theirs, who may be you")
            return others(scope, e.Players(PLAYERS, scope.you), scope.subject)
    sides = {"next", "previous", "left", "right"} & set(scope.trial.sentence.words[: word.start])
    if (
        name in references.NEIGHBOURS
        and sides
        and scope.subject != scope.you
        and scope.trial.is_prose
    ):
        scope.trial.assumes("this is taken to be counted from whoever acts, and not from you")
    is_watching = scope.watches_anyone and scope.subject == scope.you and scope.trial.is_prose
    if name in references.NEIGHBOURS and is_watching:
        scope.trial.assumes("this is taken to be counted from you, and not from whoever acts")
    is_personal = name in (*_OF_A_PLAYER, *references.NEIGHBOURS)
    return _built_in_attribute(scope, scope.subject, name) if is_personal else None


def _yours(scope: Scope, word: Word) -> e.Expression | None:
    """Your own place of the sort that the sentence has named: `from their hand to yours`."""
    words, symbols = scope.trial.sentence.words, scope.symbols
    known = (symbols.vocabulary.matches(words, start) for start in range(word.start))
    named = [
        one for matches in known for _, all in matches for one in all if one.category == "place"
    ]
    own = [one for one in named if symbols.sorts[one.name].per_player]
    return _owned(scope, scope.you, own[-1], word) if own else None


def _neighbours(scope: Scope, player: e.Expression) -> e.Expression:
    """With two players, the other is one neighbour and not two."""
    sides = tuple(e.Attribute(PLAYER, player, name, "built-in") for name in references.NEIGHBOURS)
    both, players = e.Union(PLAYERS, sides, "and"), e.Players(PLAYERS, player)
    return coercions.keep(scope, players, "that", lambda p: e.Relation(TRUTH, "among", p, both))


def others(scope: Scope, things: e.Expression, than: e.Expression) -> e.Expression:
    relation: Literal["among", "same"] = "among" if than.type.many else "same"
    return coercions.keep(
        scope, things, "other", lambda one: e.Not(TRUTH, e.Relation(TRUTH, relation, one, than))
    )


def attribute(scope: Scope, holder: e.Expression, word: Word) -> e.Expression | None:
    """`the points of the good`, `Ben's coins`. Of several holders, the value for each."""
    if holder.type.many:
        member = scope.variable(coercions.noun(holder.type), holder.type.one)
        value = attribute(scope, member, word)
        if value is None or value.type.base == "truth":
            return None
        return e.Each(value.type.several, holder, member.variable, value)
    if holder.type.base not in ("thing", "kind"):
        return None
    meanings, sorts = _ordered(word), [scope.symbols.sorts.get(one) for one in holder.type.sorts]
    # What a sort declares for itself comes first: the `points` of a good are not a player's.
    for find in (_declared, _owned) if is_player(holder.type) else (_declared, _contained):
        for meaning in meanings:
            if value := find(scope, holder, meaning, word):
                return value
    if word.built_in == "neighbour" and is_player(holder.type):
        return _neighbours(scope, holder)
    if word.built_in == "opponent" and is_player(holder.type):
        return others(scope, e.Players(PLAYERS, scope.you), holder)
    if (
        word.built_in in ("owner", "location")
        and scope.trial.is_prose
        and _has_moved(scope, holder)
    ):
        if word.built_in == "owner" and all(sort and sort.per_player for sort in sorts):
            return _built_in_attribute(scope, holder, "colour")
        was_in = [deed.source for deed in deeds.so_far(scope) if deed.value == holder]
        if word.built_in == "owner" and len(was_in) == 1 and isinstance(was_in[0], e.Attribute):
            return was_in[0].holder
        hint = "choose the player or the place first, and then say `that ...`"
        raise unclear(f"this has moved, so its {word.text} has changed", word, hint)
    if word.built_in == "colour" and scope.trial.is_prose and not any(map(_has_colours, sorts)):
        raise unclear("these are not in players' colours", word, "write `kind`")
    return _built_in_attribute(scope, holder, word.built_in)


def _has_colours(sort: Sort | None) -> bool:
    return bool(sort and (sort.per_player or sort.starts_in))


def _has_moved(scope: Scope, thing: e.Expression) -> bool:
    """By this rule, or by the action that set it off."""
    if not isinstance(thing, e.Local):
        return False
    verbs = [deed.verb for deed in deeds.so_far(scope) if deed.value == thing]
    is_of_a_hook = scope.moment and not verbs and thing.variable.role == "named"
    return bool(is_of_a_hook or set(verbs) - {"choose", "show", "play"})


def _declared(
    scope: Scope, holder: e.Expression, meaning: Meaning, where: Where
) -> e.Expression | None:
    symbols, name = scope.symbols, meaning.name
    sorts = [symbols.sorts[sort] for sort in holder.type.sorts if sort in symbols.sorts]
    if meaning.category == "marker" and name in symbols.markers:
        marker = symbols.markers[name]
        if marker.holder in holder.type.sorts:
            return e.Attribute(marker.type, holder, name, "marker")
    if meaning.category == "attribute":
        return term_use(scope, name, (holder,), where)
    if meaning.category in ("field", "built-in"):
        found = [sort.fields[name] for sort in sorts if name in sort.fields]
        types = [field.type for field in found if field.type]
        if types:
            merged = tuple(dict.fromkeys(sort for type in types for sort in type.sorts))
            if found[0].role == "parts":
                holder = coercions.located(scope, holder, where)
            return e.Attribute(Type(types[0].base, merged, types[0].many), holder, name, "field")
    return None


def _owned(
    scope: Scope, player: e.Expression, meaning: Meaning, where: Where
) -> e.Expression | None:
    symbols, name = scope.symbols, meaning.name
    match meaning.category:
        case "resource":
            return e.Attribute(NUMBER, player, name, "resource")
        case "marker":
            if name not in symbols.markers:
                raise Mistake
            return _declared(scope, player, meaning, where)
        case "noun":
            return term_use(scope.inner(subject=player), name, (), where)
        case "place" if symbols.sorts[name].per_player:
            return e.Attribute(Type("thing", (name,)), player, name, "place")
        case "track" if track := literals.named(symbols, meaning):
            return e.Position(NUMBER, player, track)
        case "sort" if stands := whereabouts(scope, player, (name,)):
            return stands
    return _contained(scope, player, meaning, where)


def whereabouts(scope: Scope, player: e.Expression, sorts: tuple[str, ...]) -> e.Expression | None:
    """`your town` is where your pawn stands, if each player has just one marker for a town."""
    markers = [
        (name, marker)
        for name, marker in scope.symbols.markers.items()
        if marker.holder == "player" and marker.type == Type("thing", sorts)
    ]
    if len(markers) != 1 or not set(sorts) <= set(scope.symbols.in_category("row")):
        return None
    if scope.trial.format == 1:
        scope.trial.only_as_a_last_resort()
    ((name, marker),) = markers
    return e.Attribute(marker.type, player, name, "marker")


def _contained(
    scope: Scope, holder: e.Expression, meaning: Meaning, where: Where
) -> e.Expression | None:
    kind = None
    if meaning.category == "general":
        sorts = fields.general(scope.symbols, meaning.name)
    elif meaning.category == "sort" and meaning.name != "player":
        sorts = (meaning.name,)
    elif meaning.category in ("kind", "card"):
        sorts, kind = (meaning.sort,), literals.named(scope.symbols, meaning)
    else:
        return None
    found = contents(scope, sorts, coercions.located(scope, holder, where), "of")
    return coercions.of_kind(scope, found, kind) if found and kind else found


def contents(
    scope: Scope, sorts: tuple[str, ...], place: e.Expression, preposition: str
) -> e.Expression | None:
    """The things of these sorts in a place, whoever's they are. None if there can be none."""
    if place.type == SUPPLY and isinstance(place, e.Attribute) and place.holder:
        movable = tuple(s for s in sorts if s in scope.symbols.in_category("piece", "card"))
        return e.InSupply(Type("thing", movable, True), place.holder) if movable else None
    if is_player(place.type) and sorts:
        if scope.trial.is_prose and not _can_be_had(scope, sorts):
            return None
        if not place.type.many:
            return coercions.held_by(scope, place, sorts)
        player = scope.variable("player", PLAYER)
        held = coercions.held_by(scope, player, sorts)
        return e.Each(held.type, place, player.variable, held)
    if sorts == ("player",) and whereabouts(scope, scope.you, place.type.sorts):
        return coercions.keep(
            scope, e.Players(PLAYERS, scope.you), "that", lambda one: stands_in(scope, one, place)
        )
    inside = scope.symbols.inside(place.type.sorts)
    possible = tuple(sort for sort in sorts if sort in inside)
    return e.Contents(Type("thing", possible, True), place, preposition) if possible else None


def _can_be_had(scope: Scope, sorts: tuple[str, ...]) -> bool:
    """A row of a table, such as a town, is nobody's."""
    return not set(sorts) <= set(scope.symbols.in_category("row"))


def stands_in(scope: Scope, player: e.Expression, place: e.Expression) -> e.Expression:
    there = whereabouts(scope, player, place.type.sorts)
    assert there
    return e.Relation(TRUTH, "among" if place.type.many else "same", there, place)


def _built_in_attribute(scope: Scope, holder: e.Expression, name: str) -> e.Expression | None:
    if name == "bid" and scope.this and scope.trial.is_prose and not _may_have_bid(scope):
        scope.trial.assumes("nobody bids in this rule, so this is taken to be their last bid")
    types = {"room": NUMBER, "owner": PLAYER, "colour": PLAYER}
    if is_player(holder.type):
        types = _OF_A_PLAYER | dict.fromkeys(references.NEIGHBOURS, PLAYER)
    elif holder.type.base == "thing":
        sorts = scope.symbols.sorts
        holders = [s.name for s in sorts.values() if set(s.holds) & set(holder.type.sorts)]
        types["location"] = Type("thing", (*holders, "supply"))
        types["kind"] = Type("kind", holder.type.sorts)
    return e.Attribute(types[name], holder, name, "built-in") if name in types else None


def _may_have_bid(scope: Scope) -> bool:
    said = (word for _, tree in scope.rule.read for word in words_of(tree))
    is_held = any(word.built_in == "bid" or word.means("phrase") for word in said)
    is_here = {"bid", "bids"} & set(scope.trial.sentence.words[:4])
    return bool(is_held or is_here or scope.moment or scope.rule.bid_in)


def term(scope: Scope, id: str, where: Where) -> Term:
    definition = scope.symbols.terms[id]
    if definition.state == "busy":
        raise mistake("circular-term", f'"{definition.word}" is defined by way of itself', where)
    if scope.symbols.pending > DEEPEST_DEFINITIONS:
        message = f"terms and phrases rest on one another past the limit of {DEEPEST_DEFINITIONS}"
        raise mistake("effect-too-large", message, where)
    checked: Term | None = scope.symbols.resolve(definition)
    if checked is None:
        raise Mistake
    return checked


def term_use(
    scope: Scope, id: str, arguments: tuple[e.Expression, ...], where: Where
) -> e.Expression | None:
    """None if the term is about other sorts of thing."""
    slots = scope.symbols.terms[id].slots
    for argument, slot in zip(arguments, slots, strict=True):
        if slot.type.sorts and not set(slot.type.sorts) & set(argument.type.sorts):
            return None
    if (treated := scope.treating) and treated.term == id:
        given = zip(arguments or (scope.subject,), treated.about[bool(arguments) :], strict=True)
        if all(one in names or one.type.many for one, names in given):
            return treated.usual
    fitted = tuple(
        coercions.to_type(scope, argument, slot.type, where)
        for argument, slot in zip(arguments, slots, strict=True)
    )
    for argument, slot in zip(fitted, slots, strict=True):
        if not slot.type.many:
            coercions.one(argument, where)
    about_player = arguments and is_player(arguments[0].type) and len(arguments) == 1
    subject = arguments[0] if about_player else scope.subject
    return e.TermUse(term(scope, id, where).formula.value.type, id, subject, fitted)


def adjective(scope: Scope, word: Word, thing: e.Expression) -> e.Expression | None:
    """The test that a word such as `empty` or `pile A` makes of a thing."""
    for meaning in word.meanings:
        if meaning.category == "adjective":
            test = term_use(scope, meaning.name, (thing,), word)
        elif meaning.category in ("choice", "negated"):
            field = _declared(
                scope, thing, meaning._replace(category="field", name=meaning.sort), word
            )
            test = field and e.Compare(TRUTH, "==", field, e.Constant(TEXT, meaning.name))
            test = e.Not(TRUTH, test) if test and meaning.category == "negated" else test
        elif meaning.category in ("field", "marker"):
            test = _declared(scope, thing, meaning, word)
        else:
            continue
        if test and test.type == TRUTH:
            return test
    if word.built_in not in ("empty", "full", "neutral") or thing.type.base != "thing":
        return None
    if word.built_in != "neutral" and not scope.symbols.inside(thing.type.sorts):
        if scope.trial.is_prose and not is_player(thing.type):
            raise mistake("wrong-type", f"{describe(thing.type)} holds nothing", word)
        scope.trial.only_as_a_last_resort()  # it holds nothing, so something else may be meant
    return e.Attribute(TRUTH, thing, word.built_in, "built-in")
