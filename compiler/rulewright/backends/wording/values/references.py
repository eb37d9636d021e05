"""Players, things and places, as a sentence refers to them."""

from __future__ import annotations

from collections.abc import Callable
from typing import assert_never

from rulewright import english
from rulewright.backends.wording.values import (
    conditions,
    nouns,
    numbers,
    own_words,
    scope,
)
from rulewright.backends.wording.values.families import Collection, Test
from rulewright.backends.wording.writing.marks import possessive, words
from rulewright.backends.wording.writing.speaker import (
    THEY,
    YOU,
    Mention,
    Speaker,
    called,
    is_player,
)
from rulewright.model import expressions as ex
from rulewright.model.types import Variable

Referrer = Callable[[Speaker, ex.Expression], str]

_RELATIVES = {"next player": "the next player", "previous player": "the previous player"}


def thing(speaker: Speaker, expression: ex.Expression) -> str:
    """Any value, as the object of a verb or a preposition."""
    return mention(speaker, expression).object


def subject(speaker: Speaker, expression: ex.Expression) -> Mention:
    """The subject of a clause. A player mentioned so is `they` from here on."""
    said = mention(speaker, expression)
    if is_player(expression.type) and said is not YOU and conditions.is_spoken(said):
        speaker.topic = speaker.identity(expression)
    return said


def mention(speaker: Speaker, expression: ex.Expression) -> Mention:
    expression = plainly(speaker, expression)
    if isinstance(expression, ex.Local) and expression.variable.role != "missing":
        return speaker.variable(expression.variable)
    if is_player(expression.type):
        if speaker.is_reader(expression):
            return YOU
        if expression == speaker.topic:
            return THEY
    if expression.type.base == "number":
        return called(numbers.number(speaker, expression, last=True))
    name = _describe(speaker, expression)
    if not isinstance(expression, ex.Pick):
        speaker.bring_up(expression.type)
    if is_player(expression.type) and isinstance(expression, ex.Select):
        speaker.last_player = expression
    brief = is_player(expression.type) and len(name.split()) <= 3
    return called(name, expression.type.many, owns=brief)


def possessive_of(speaker: Speaker, owner: ex.Expression) -> str:
    if owner.type.many and not isinstance(owner, ex.Local):
        return possessive(nouns.Noun(speaker, owner).one())
    said = mention(speaker, owner)
    return said.possessive or possessive(said.object)


def owned(speaker: Speaker, owner: ex.Expression, noun: str) -> str:
    """`their cards`, or `the cards of ...` where the owner takes a clause to say."""
    if scope.is_loose(speaker, owner):
        return f"the {noun} of {any_of(speaker, owner)}"
    return f"{possessive_of(speaker, owner)} {noun}"


def any_of(speaker: Speaker, expression: ex.Expression) -> str:
    """One thing as it is, and a collection as `a ...`."""
    if speaker.is_singular(expression):
        return thing(speaker, expression)
    if isinstance(expression, ex.Union):
        return _series(speaker, expression, any_of, "or")
    if not is_described(speaker.resolve(expression)) or is_the_rest(speaker, expression):
        return f"one of {thing(speaker, expression)}"
    return nouns.Noun(speaker, expression).one()


def listed(speaker: Speaker, collection: ex.Expression) -> str:
    """A collection that has no head noun of its own."""
    if isinstance(collection, ex.Union):
        with speaker.aside():
            if isinstance(speaker.topic, Variable) and speaker.own_name(speaker.topic):
                speaker.topic = None  # in a list, a name is clearer than `them`
            return _series(speaker, collection, thing, "and")
    return thing(speaker, collection)


def _series(speaker: Speaker, union: ex.Union, refer: Referrer, joiner: str) -> str:
    """A part that would seem to take in the next is set off, by brackets if it has a list."""
    parts, said, set_off = _members(union), [], False
    for number, part in enumerate(parts, start=1):
        is_open = number < len(parts) and scope.is_loose(speaker, part)
        nests = is_open and scope.has_list(speaker, part)
        said.append(f"({refer(speaker, part)})" if nests else refer(speaker, part))
        set_off = set_off or (is_open and not nests)
    return f", {joiner} ".join(said) if set_off else english.series(said, joiner)


def of_kind(speaker: Speaker, kind: ex.Expression) -> str:
    if isinstance(kind, ex.Attribute) and kind.name == "kind" and kind.holder is not None:
        return f"of the same kind as {thing(speaker, kind.holder)}"
    is_unsaid = isinstance(kind, ex.Local) and kind.variable in speaker.first_mentions
    if isinstance(kind, ex.Local) and not (is_unsaid or speaker.own_name(kind.variable)):
        if which := speaker.among_alike(kind.variable):
            return f"of the {which} kind{'s' * kind.type.many}"
        return "of those kinds" if kind.type.many else "of that kind"
    return f"matching {thing(speaker, kind)}"


def within(speaker: Speaker, place: ex.Expression) -> str:
    """Whether things lie `in` the place or `on` it."""
    return speaker.lexicon.within(place.type.sorts)


def is_described(collection: ex.Expression) -> bool:
    """Whether a collection is a noun with modifiers, and not a name or a list."""
    if isinstance(collection, ex.TermUse) and collection.arguments:
        return False
    if isinstance(collection, ex.Each):
        return isinstance(collection.value, ex.Owned | ex.Filter)
    return not isinstance(collection, ex.Local | ex.Union | ex.Select | ex.Constant)


def _describe(speaker: Speaker, expression: ex.Expression) -> str:
    match expression:
        case ex.Constant(value=None):
            return "nobody" if is_player(expression.type) else "nothing"
        case ex.Constant(value=bool(truth)):
            return "yes" if truth else "no"
        case ex.Constant(value=value):
            return str(value)
        case ex.Named():
            return speaker.lexicon.name(expression)
        case ex.Attribute() | ex.TermUse() if expression.type.base == "truth":
            return f"whether {conditions.clause(speaker, expression)}"
        case ex.Attribute():
            return _standing(speaker, expression)
        case ex.TermUse():
            return own_words.term_noun(speaker, expression)
        case ex.Local(variable=variable):
            return speaker.variable(variable).object
        case ex.Pick():
            return _picked(speaker, expression)
        case ex.Select():
            return _selected(speaker, expression)
        case ex.Each():
            return for_each(speaker, expression)
        case ex.Union(joiner=joiner):
            return _series(speaker, expression, thing, joiner)
        case ex.Operation(operator="at", left=left, right=right):
            return f"the entry for {numbers.number(speaker, right)} in {thing(speaker, left)}"
        case ex.Operation() if is_the_rest(speaker, expression):
            return "the rest"
        case ex.Players():
            return "all players"
        case ex.ByPlayers() | ex.Position() | ex.Aggregate() | ex.Per() | ex.Dice():
            return numbers.number(speaker, expression)
        case _ if isinstance(expression, Collection | ex.Operation):
            return nouns.Noun(speaker, expression).whole()
        case _ if isinstance(expression, Test):
            return f"whether {conditions.clause(speaker, expression)}"
        case _:
            assert_never(expression)


def is_the_rest(speaker: Speaker, things: ex.Expression) -> bool:
    """Whether it is some things just met, without all of them that have been spoken of since."""
    used = set()
    while isinstance(things, ex.Operation) and things.operator == "except":
        used.add(speaker.identity(plainly(speaker, things.right)))
        things = things.left
    return (
        bool(used) and isinstance(things, ex.Local) and speaker.met_since(things.variable) == used
    )


def _standing(speaker: Speaker, read: ex.Attribute) -> str:
    """As a value, a pawn is `their pawn's square`."""
    said, sort = attribute(speaker, read), speaker.lexicon.sorts(read.type.sorts).singular
    if not is_pawn(speaker, read):
        return said
    short = said.startswith((f"{YOU.possessive} ", f"{THEY.possessive} "))
    return f"{possessive(said)} {sort}" if short else f"the {sort} of {said}"


def is_pawn(speaker: Speaker, read: ex.Attribute) -> bool:
    """Whether it is a player's marker that stands in a place, and is not named after it."""
    theirs = read.origin == "marker" and read.holder is not None and is_player(read.holder.type)
    sort = speaker.lexicon.sorts(read.type.sorts).singular
    return theirs and is_row(speaker, read) and sort not in read.name


def is_row(speaker: Speaker, place: ex.Expression) -> bool:
    categories = (speaker.lexicon.category(sort) for sort in place.type.sorts)
    return place.type.base == "thing" and "row" in categories


def _members(union: ex.Union) -> list[ex.Expression]:
    return [m for p in union.parts for m in (_members(p) if isinstance(p, ex.Union) else [p])]


def attribute(speaker: Speaker, read: ex.Attribute) -> str:
    name = read.name
    if read.origin == "resource":
        name = speaker.lexicon.resource(name).plural
    if read.holder is None or (name, read.origin) == ("supply", "built-in"):
        return f"the {name}"
    if _is_kept_choice(read):
        return f"the {name.partition(' (')[0]}"
    if (name, read.origin) == ("turn order", "built-in"):
        name = "place in turn order"
    if read.origin == "built-in" and name in _RELATIVES:
        if speaker.goes_without_saying(read.holder):
            return _RELATIVES[name]
        side = "after" if name == "next player" else "before"
        return f"the player {side} {thing(speaker, read.holder)}"
    if read.origin == "built-in" and name == "room":
        return f"the room left {within(speaker, read.holder)} {thing(speaker, read.holder)}"
    return mention(speaker, read.holder).owning(name)


def _is_kept_choice(read: ex.Attribute) -> bool:
    of_this = isinstance(read.holder, ex.Local) and read.holder.variable.role == "this"
    return of_this and read.name.startswith("chosen ")


def _picked(speaker: Speaker, pick: ex.Pick) -> str:
    if pick is speaker.asked or (speaker.repeated and speaker.repeated[0] is pick):
        return picked_from(speaker, nouns.Noun(speaker, pick.source), pick)
    picked = words(_any_place(speaker, pick.source), "chosen at random" if pick.at_random else "")
    speaker.bring_up(pick.type)
    name = speaker.introduce(pick.variable)
    return words(picked, f"({name})" if name else "")


def picked_from(speaker: Speaker, noun: nouns.Noun, pick: ex.Expression) -> str:
    if pick is speaker.asked:
        return f"which {noun.bare(False)}"
    if speaker.repeated and speaker.repeated[0] is pick:
        count, speaker.repeated = speaker.repeated[1], None
        return noun.counted(count, plural=count != "1")
    return noun.one()


def plainly(speaker: Speaker, expression: ex.Expression) -> ex.Expression:
    """One thing, without the wrapping in which the checker narrows its sort."""
    expression = inner = speaker.resolve(expression)
    if isinstance(inner, ex.Select) and inner.count is None:
        narrowed = inner.source if isinstance(inner.source, ex.Filter) else None
        if narrowed and narrowed.style == "sort" and isinstance(narrowed.source, ex.Union):
            inner = narrowed.source
    if not isinstance(inner, ex.Union) or len(inner.parts) != 1:
        return expression
    (only,) = inner.parts
    return expression if inner is not expression and only.type.many else plainly(speaker, only)


def _selected(speaker: Speaker, select: ex.Select) -> str:
    source, which = select.source, select.which
    is_nth = isinstance(source, ex.Select) and source.which == "first" and which == "last"
    if isinstance(source, ex.Select) and is_nth and source.count and not select.count:
        noun = nouns.Noun(speaker, source.source)
        return (
            f"{noun.definite()} whose place in order is {numbers.compared(speaker, source.count)}"
        )
    if isinstance(source, ex.Copies) and select.count is None and which == "first":
        return f"the {nouns.Noun(speaker, source).bare(False)}"
    if isinstance(source, ex.Local | ex.Union | ex.Each | ex.Select):
        count = numbers.number(speaker, select.count) if select.count else ""
        return words(
            "the", "only one" if which == "sole" else which, count, "of", thing(speaker, source)
        )
    noun = nouns.Noun(speaker, source)
    piles = [name for name, sort in speaker.pack.sorts.items() if sort.pile]
    if noun.place is not None and which in ("top", "bottom") and noun.place.type.sorts[0] in piles:
        noun.preposition = "of"
    if select.count is not None:
        count = numbers.number(speaker, select.count)
        return noun.definite(f"{which} {count}", plural=count != "1")
    if isinstance(source, ex.Best):
        noun.tie_goes_to = which
        return noun.definite()
    if which == "first" and isinstance(source, ex.Filter) and _identifies(source):
        return noun.definite()
    return noun.definite("only" if which == "sole" else which)


def _identifies(found: ex.Filter) -> bool:
    """Whether a row or a part is looked up by a number, so that `first` goes without saying."""
    looked_up = isinstance(found.test, ex.Compare) and found.test.operator == "=="
    return looked_up and not is_player(found.type)


def for_each(speaker: Speaker, each: ex.Each, members: str = "") -> str:
    """`the points of their cards`."""
    value = each.value
    if isinstance(value, ex.Attribute) and value.holder == ex.Local(
        each.variable.type, each.variable
    ):
        return f"the {speaker.lexicon.coined(value.name).plural} of {thing(speaker, each.source)}"
    speaker.first_mentions[each.variable] = called(members or every(speaker, each.source))
    with speaker.aside():
        speaker.recent = each.variable
        said = thing(speaker, value)
    unsaid = speaker.first_mentions.pop(each.variable, None)
    return f"{said} for {unsaid.object}" if isinstance(unsaid, Mention) else said


def every(speaker: Speaker, collection: ex.Expression) -> str:
    """`each empty space`, `each of them`."""
    if speaker.is_singular(collection):
        return thing(speaker, collection)
    if isinstance(collection, ex.Constant) and isinstance(collection.value, tuple):
        return f"each of {english.series([str(number) for number in collection.value])}"
    if isinstance(speaker.resolve(collection), ex.Local | ex.Union | ex.Each | ex.Select):
        return f"each of {listed(speaker, collection)}"
    return nouns.Noun(speaker, collection).each()


def location(speaker: Speaker, place: ex.Expression) -> str:
    """A place, or any one of several."""
    place = plainly(speaker, place)
    if isinstance(place, ex.TermUse):
        return thing(speaker, place)
    return _any_place(speaker, place)


def _any_place(speaker: Speaker, place: ex.Expression) -> str:
    own = place.value if isinstance(place, ex.Each) else None
    if isinstance(place, ex.Each) and isinstance(own, ex.Attribute) and own.origin == "place":
        return owned(speaker, place.source, own.name)
    return any_of(speaker, place)
