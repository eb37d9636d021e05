"""Tests as clauses: `they have at least 3 cards`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulewright import english
from rulewright.backends.wording.statements import blocks
from rulewright.backends.wording.values import nouns, own_words, quantities, references
from rulewright.backends.wording.writing.marks import (
    GAP,
    agree,
    infinitive,
    names_several,
    verb,
    with_article,
    words,
)
from rulewright.backends.wording.writing.speaker import (
    THEY,
    YOU,
    Mention,
    Speaker,
    called,
    is_player,
)
from rulewright.model import expressions as ex
from rulewright.model.types import TRUTH

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_DEGREES = {
    "==": "",
    "!=": "not",
    "<": "less than",
    "<=": "at most",
    ">": "more than",
    ">=": "at least",
}
_ON_A_TRACK = {
    "==": "level with",
    "!=": "not level with",
    "<": "behind",
    "<=": "not ahead of",
    ">": "ahead of",
    ">=": "not behind",
}


def is_spoken(said: Mention) -> bool:
    """False for the gap in a relative clause."""
    return not said.subject.startswith(GAP)


def says(subject: Mention, action: str, rest: str = "", negated: bool = False) -> str:
    if negated:
        action = "be not" if action == "be" else f"do not {action}"
    return words(subject.subject, agree(verb(action), subject.plural), rest)


def clause(speaker: Speaker, test: ex.Expression, negated: bool = False) -> str:
    match test := speaker.resolve(test):
        case ex.Not(operand=operand):
            return clause(speaker, operand, not negated)
        case ex.Logic():
            return _joined(speaker, test, negated)
        case ex.Compare():
            return _comparison(speaker, test, negated)
        case ex.Relation():
            return _relation(speaker, test, negated)
        case ex.Exists():
            return _existence(speaker, test, negated)
        case ex.IsSort(thing=thing, sorts=sorts):
            sort = with_article(speaker.lexicon.sorts(sorts).singular)
            return says(references.subject(speaker, thing), "be", sort, negated)
        case ex.InUse(module=module):
            name = speaker.pack.modules[module].name if module in speaker.pack.modules else module
            return says(called(f"the {name} module"), "be", "in use", negated)
        case ex.Attribute(holder=holder, name=name):
            who = references.subject(speaker, holder) if holder else called("the game")
            return says(who, "be", name, negated)
        case ex.TermUse():
            return own_words.term_clause(speaker, test, negated)
        case ex.Can(body=body):
            who, action = blocks.as_predicate(speaker, body)
            return words(who.subject, "cannot" if negated else "can", infinitive(action))
        case ex.Succeeds(call=call):
            who, action = blocks.as_predicate(speaker, (call,))
            if negated:
                return says(who, infinitive(action), negated=True)
            return words(who.subject, agree(action, who.plural))
        case ex.Constant(value=value):
            return "this always holds" if bool(value) != negated else "this never holds"
        case ex.Local():
            return says(references.mention(speaker, test), "hold", negated=negated)
    return says(references.mention(speaker, test), "exist", negated=negated)


def _joiner(test: ex.Logic, negated: bool) -> str:
    return "and" if (test.operator == "and") != negated else "or"


def _joined(speaker: Speaker, test: ex.Logic, negated: bool, depth: int = 0) -> str:
    """A nested `and` or `or` is set off by commas, and one nested deeper by brackets."""
    joiner = _joiner(test, negated)
    parts, nested = [], False
    for operand in _operands(test):
        if not isinstance(operand, ex.Logic):
            parts.append(clause(speaker, operand, negated))
            continue
        inner, nested = _joined(speaker, operand, negated, depth + 1), True
        parts.append(f"({inner})" if depth else "either " * (joiner == "and") + inner)
    return f", {joiner} ".join(parts) if nested and not depth else english.series(parts, joiner)


def _operands(test: ex.Logic) -> Iterator[ex.Expression]:
    for operand in test.operands:
        if isinstance(operand, ex.Logic) and operand.operator == test.operator:
            yield from _operands(operand)
        else:
            yield operand


def all_of(tests: Sequence[ex.Expression]) -> ex.Expression:
    return tests[0] if len(tests) == 1 else ex.Logic(TRUTH, "and", tuple(tests))


def _comparison(speaker: Speaker, test: ex.Compare, negated: bool) -> str:
    operator = _OPPOSITES[test.operator] if negated else test.operator
    left, right = test.left, test.right
    if left.type.base != "number":
        return _sameness(speaker, left, right, operator == "!=")
    if (
        isinstance(left, ex.Position)
        and isinstance(right, ex.Position)
        and left.track == right.track
    ):
        who, rival = (
            references.subject(speaker, left.player),
            references.thing(speaker, right.player),
        )
        return says(
            who, "be", f"{_ON_A_TRACK[operator]} {rival} on {references.thing(speaker, left.track)}"
        )
    holder = test.holder or quantities.holder_of(speaker, left)
    digits = quantities.figure(speaker, right)
    if holder is not None and (having := _having(speaker, holder, operator, left, right)):
        return having
    if isinstance(left, ex.Aggregate) and left.operation == "count" and digits is not None:
        noun = nouns.Noun(speaker, left.source)
        count = bounded(operator, digits, noun.head.mass)
        plural = digits != "1" or count == "no"
        return words(
            "there", "are" if plural and not noun.head.mass else "is", noun.counted(count, plural)
        )
    if (
        isinstance(left, ex.Attribute)
        and left.holder is None
        and digits
        and names_several(left.name)
    ):
        count = bounded(operator, digits, mass=False)
        if digits != "1" or count == "no":
            return f"there are {count} {left.name}"
    subject = quantities.number(speaker, left)
    return words(subject, "is", _DEGREES[operator], quantities.number(speaker, right))


def bounded(operator: str, digits: str, mass: bool) -> str:
    if (operator, digits) in (("==", "0"), ("<=", "0"), ("<", "1")):
        return "no"
    fewer = "less than" if mass else "fewer than"
    degree = {"==": "exactly", "!=": "other than", "<": fewer}.get(operator, _DEGREES[operator])
    return f"{degree} {digits}"


def _having(
    speaker: Speaker,
    holder: ex.Expression,
    operator: str,
    left: ex.Expression,
    right: ex.Expression,
) -> str:
    """`they have at least 3 cards`, `they have more cards than you`; empty if neither fits."""
    digits = quantities.figure(speaker, right)
    with speaker.aside():
        scale = quantities.measure(speaker, left, holder, digits != "1" or operator == "<")
    if scale is None or not scale.countable:
        return ""
    if digits is not None:
        count = bounded(operator, digits, scale.mass)
        return says(references.subject(speaker, holder), "have", f"{count} {scale.text}")
    rival = quantities.holder_of(speaker, right)
    with speaker.aside():
        if rival is None or quantities.measure(speaker, right, rival) != scale:
            return ""
    many, fewer = ("much", "less") if scale.mass else ("many", "fewer")
    degree, link = {
        "==": (f"exactly as {many}", "as"),
        "!=": (f"more or {fewer}", "than"),
        "<": (fewer, "than"),
        "<=": ("no more", "than"),
        ">": ("more", "than"),
        ">=": (f"at least as {many}", "as"),
    }[operator]
    other = references.mention(speaker, rival)
    compared = "they have" if other is THEY else other.object
    return says(
        references.subject(speaker, holder), "have", words(degree, scale.text, link, compared)
    )


def _sameness(speaker: Speaker, left: ex.Expression, right: ex.Expression, negated: bool) -> str:
    match left, right:
        case _, ex.Constant(value=None):
            return _existence(speaker, ex.Exists(left.type, left), not negated)
        case ex.Attribute(name="kind", holder=ex.Typed() as thing), _:
            return _kinship(speaker, thing, right, negated)
        case ex.Attribute(
            name="owner" | "colour", origin="built-in", holder=ex.Typed() as thing
        ), _:
            who = references.subject(speaker, thing)
            return says(who, "belong", f"to {references.any_of(speaker, right)}", negated)
        case ex.Attribute(name="location", origin="built-in", holder=ex.Typed() as thing), _:
            return _whereabouts(speaker, thing, right, negated)
        case ex.Attribute(origin="marker"), ex.Named() if _is_row(speaker, right):
            return _whereabouts(speaker, left, right, negated)
        case ex.Attribute(origin="marker"), _ if right.type.many and _is_row(speaker, left):
            standing = called(references.location(speaker, left))
            return says(standing, "be", references.any_of(speaker, right), negated)
        case ex.Attribute(origin="field", holder=ex.Typed() as thing), ex.Constant(
            value=str(choice)
        ) if len(choice) > 2:
            return says(references.subject(speaker, thing), "be", f'marked "{choice}"', negated)
    who = references.subject(speaker, left)
    return says(who, "be", references.any_of(speaker, right), negated)


def _is_row(speaker: Speaker, place: ex.Expression) -> bool:
    return any(speaker.lexicon.category(sort) == "row" for sort in place.type.sorts)


def _whereabouts(
    speaker: Speaker, thing: ex.Expression, place: ex.Expression, negated: bool
) -> str:
    who = references.subject(speaker, thing)
    return says(
        who,
        "be",
        f"{references.within(speaker, place)} {references.location(speaker, place)}",
        negated,
    )


def _kinship(speaker: Speaker, thing: ex.Expression, kind: ex.Expression, negated: bool) -> str:
    who = references.subject(speaker, thing)
    if isinstance(kind, ex.Named):
        word = speaker.lexicon.kind(kind)
        many = word.mass or (who.plural and not is_player(thing.type))
        return says(who, "be", word.plural if many else with_article(word.singular), negated)
    described = references.of_kind(speaker, kind)
    if described.startswith("matching "):
        return says(who, "match", described.removeprefix("matching "), negated)
    return says(who, "be", described, negated)


def _relation(speaker: Speaker, test: ex.Relation, negated: bool) -> str:
    if test.relation == "kind":
        return _kinship(speaker, test.left, test.right, negated)
    if test.relation == "inside":
        return _whereabouts(speaker, test.left, test.right, negated)
    return _sameness(speaker, test.left, test.right, negated)


def _existence(speaker: Speaker, test: ex.Exists, negated: bool) -> str:
    source = speaker.resolve(test.source)
    if not source.type.many or isinstance(source, ex.Local | ex.Union | ex.Select):
        if isinstance(source, ex.Attribute) and source.holder is not None:
            what = f"no {source.name}" if negated else with_article(source.name)
            return says(references.subject(speaker, source.holder), "have", what)
        name = references.thing(speaker, source)
        if name.startswith("the ") and names_several(name):
            return f"there are {'no' if negated else 'any'} {name[4:]}"
        if name.startswith("the "):
            return f"there is {'no ' + name[4:] if negated else with_article(name[4:])}"
        return f"there is {'none' if negated else 'one'}"
    match source:
        case ex.Filter(style="that" | "where", test=ex.Not(operand=required)) if negated:
            everyone = called(references.every(speaker, source.source))
            speaker.first_mentions[source.variable] = everyone
            return clause(speaker, required)
        case ex.Filter(
            test=ex.Relation(relation="inside", left=thing, right=ex.Local(variable=member))
        ) if member == source.variable:
            if set(thing.type.sorts) <= set(source.type.sorts):
                return _sameness(speaker, thing, source.source, negated)
            return _whereabouts(speaker, thing, source.source, negated)
        case ex.Filter(
            style="that" | "where" | "with",
            source=among,
            test=ex.Attribute() | ex.TermUse() | ex.Exists(holder=ex.Local()),
        ) if negated and (noun := nouns.Noun(speaker, among)).owner is None:
            speaker.first_mentions[source.variable] = called(f"no {noun.bare(False)}")
            return clause(speaker, source.test)
    noun = nouns.Noun(speaker, source)
    holder = noun.owner if noun.owner is not None and not noun.owner.type.many else None
    if holder is None and (keeper := _keeper(noun, test.holder)) is not None:
        who = references.subject(speaker, keeper)
        where = ""
        if isinstance(noun.place, ex.Attribute) and noun.place != keeper:
            whose = "your" if who is YOU else "their"
            where = f"{noun.preposition} {whose} {noun.place.name}"
        noun.place = None
        return says(who, "have", words(f"no {noun.bare(True)}" if negated else noun.some(), where))
    if holder is None:
        if negated:
            return f"there is no {noun.held(False)}"
        return f"there is {noun.some()}"
    noun.owner = None
    who = references.subject(speaker, holder)
    return says(who, "have", f"no {noun.bare(True)}" if negated else noun.some())


def _keeper(noun: nouns.Noun, said: ex.Expression | None) -> ex.Expression | None:
    """The place that `has` the things, or the player whose own place holds them."""
    place = noun.place
    if isinstance(place, ex.Attribute) and place.origin == "place":
        return place.holder
    return place if said is not None and place == said else None
