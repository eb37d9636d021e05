"""Players, things and places, as a sentence refers to them."""

from __future__ import annotations

from rulewright import english
from rulewright.backends.wording.values import conditions, nouns, own_words, quantities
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
        return called(quantities.number(speaker, expression))
    name = _describe(speaker, expression)
    brief = is_player(expression.type) and len(name.split()) <= 3
    return called(name, expression.type.many, owns=brief)


def possessive_of(speaker: Speaker, owner: ex.Expression) -> str:
    if owner.type.many and not isinstance(owner, ex.Local):
        return possessive(nouns.Noun(speaker, owner).one())
    said = mention(speaker, owner)
    return said.possessive or possessive(said.object)


def any_of(speaker: Speaker, expression: ex.Expression) -> str:
    """One thing as it is, and a collection as `a ...`."""
    if speaker.is_singular(expression):
        return thing(speaker, expression)
    if isinstance(expression, ex.Union):
        return english.series([any_of(speaker, part) for part in expression.parts], "or")
    if not is_described(speaker.resolve(expression)):
        return f"one of {thing(speaker, expression)}"
    return nouns.Noun(speaker, expression).one()


def listed(speaker: Speaker, collection: ex.Expression) -> str:
    """A collection that has no head noun of its own."""
    if isinstance(collection, ex.Union):
        with speaker.aside():
            if isinstance(speaker.topic, Variable) and speaker.own_name(speaker.topic):
                speaker.topic = None  # in a list, a name is clearer than `them`
            return english.series([thing(speaker, part) for part in collection.parts], "and")
    return thing(speaker, collection)


def of_kind(speaker: Speaker, kind: ex.Expression) -> str:
    if isinstance(kind, ex.Attribute) and kind.name == "kind" and kind.holder is not None:
        return f"of the same kind as {thing(speaker, kind.holder)}"
    if isinstance(kind, ex.Local) and not speaker.own_name(kind.variable):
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
        case ex.Attribute():
            return attribute(speaker, expression)
        case ex.TermUse() if expression.type.base != "truth":
            return own_words.term_noun(speaker, expression)
        case ex.Pick():
            return _picked(speaker, expression)
        case ex.Select():
            return _selected(speaker, expression)
        case ex.Each():
            return for_each(speaker, expression)
        case ex.Union(joiner=joiner):
            return english.series([thing(speaker, part) for part in _members(expression)], joiner)
        case ex.Operation(operator="at", left=left, right=right):
            return f"the entry for {quantities.number(speaker, right)} in {thing(speaker, left)}"
        case ex.Players():
            return "all players"
    if expression.type.base == "truth":
        return f"whether {conditions.clause(speaker, expression)}"
    return nouns.Noun(speaker, expression).whole()


def _members(union: ex.Union) -> list[ex.Expression]:
    return [m for p in union.parts for m in (_members(p) if isinstance(p, ex.Union) else [p])]


def attribute(speaker: Speaker, read: ex.Attribute) -> str:
    name = read.name
    if read.origin == "resource":
        name = speaker.lexicon.resource(name).plural
    if read.holder is None or (name, read.origin) == ("supply", "built-in"):
        return f"the {name}"
    if (name, read.origin) == ("turn order", "built-in"):
        name = "place in turn order"
    if read.origin == "built-in" and name in _RELATIVES:
        if speaker.is_actor(read.holder) or speaker.is_reader(speaker.identity(read.holder)):
            return _RELATIVES[name]
        side = "after" if name == "next player" else "before"
        return f"the player {side} {thing(speaker, read.holder)}"
    if read.origin == "built-in" and name == "room":
        return f"the room left {within(speaker, read.holder)} {thing(speaker, read.holder)}"
    return mention(speaker, read.holder).owning(name)


def _picked(speaker: Speaker, pick: ex.Pick) -> str:
    if pick is speaker.asked or (speaker.repeated and speaker.repeated[0] is pick):
        return picked_from(speaker, nouns.Noun(speaker, pick.source), pick)
    picked = words(any_of(speaker, pick.source), "chosen at random" if pick.at_random else "")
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
    match expression := speaker.resolve(expression):
        case ex.Select(
            source=ex.Filter(style="sort", source=ex.Union(parts=(only,))), count=None
        ) if not only.type.many:
            return plainly(speaker, only)
        case ex.Union(parts=(only,)):
            return plainly(speaker, only)
    return expression


def _selected(speaker: Speaker, select: ex.Select) -> str:
    source, which = select.source, select.which
    match source:
        case ex.Select(which="first", count=ex.Typed() as place) if which == "last":
            noun = nouns.Noun(speaker, source.source)
            return f"{noun.definite()} whose place in order is {quantities.number(speaker, place)}"
    if isinstance(source, ex.Copies) and select.count is None and which == "first":
        return f"the {nouns.Noun(speaker, source).bare(False)}"
    if isinstance(source, ex.Local | ex.Union | ex.Each | ex.Select):
        count = quantities.number(speaker, select.count) if select.count else ""
        return words(
            "the", "only one" if which == "sole" else which, count, "of", thing(speaker, source)
        )
    noun = nouns.Noun(speaker, source)
    piles = [name for name, sort in speaker.pack.sorts.items() if sort.pile]
    if noun.place is not None and which in ("top", "bottom") and noun.place.type.sorts[0] in piles:
        noun.preposition = "of"
    if select.count is not None:
        count = quantities.number(speaker, select.count)
        return noun.definite(f"{which} {count}", plural=count != "1")
    if isinstance(source, ex.Best):
        return words(noun.definite(), _on_a_tie(source, which)).replace(") (on a tie, ", ", then ")
    if which == "first" and isinstance(source, ex.Filter) and _identifies(source.test):
        return noun.definite()
    return noun.definite("only" if which == "sole" else which)


def _identifies(test: ex.Expression) -> bool:
    """Whether a test looks something up by a number, so that `first` goes without saying."""
    return isinstance(test, ex.Compare) and test.operator == "=="


def _on_a_tie(best: ex.Best, which: str) -> str:
    last = best.keys[-1].measure
    if best.unique or (isinstance(last, ex.Attribute) and last.name == "turn order"):
        return ""
    if which == "sole":
        return "(if there is no tie)"
    if is_player(best.type):
        return f"(on a tie, the {'earliest' if which == 'first' else 'latest'} in turn order)"
    return f"(on a tie, the {which})"


def for_each(speaker: Speaker, each: ex.Each, members: str = "") -> str:
    """`the points of their cards`."""
    match each.value:
        case ex.Attribute(holder=ex.Local(variable=holder), name=name) if holder == each.variable:
            return f"the {speaker.lexicon.coined(name).plural} of {thing(speaker, each.source)}"
    speaker.first_mentions[each.variable] = called(members or every(speaker, each.source))
    with speaker.aside():
        speaker.recent = each.variable
        value = thing(speaker, each.value)
    unsaid = speaker.first_mentions.pop(each.variable, None)
    return f"{value} for {unsaid.object}" if unsaid else value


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
    """A place. A marker that stands in one, such as a pawn, is `their pawn's square`."""
    place = plainly(speaker, place)
    match place:
        case ex.TermUse():
            return thing(speaker, place)
        case ex.Each(value=ex.Attribute(origin="place", name=name)):
            return f"{possessive_of(speaker, place.source)} {name}"
    if isinstance(place, ex.Attribute) and place.origin == "marker" and place.holder is not None:
        sort = speaker.lexicon.sorts(place.type.sorts).singular
        if is_player(place.holder.type) and sort not in place.name:
            return f"{possessive(thing(speaker, place))} {sort}"
    return any_of(speaker, place)
