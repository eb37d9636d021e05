"""Tests as clauses: `they have at least 3 cards`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from rulewright import english
from rulewright.backends.wording.statements import blocks, mechanisms
from rulewright.backends.wording.values import (
    dice,
    measures,
    nouns,
    numbers,
    own_words,
    parity,
    references,
    scope,
)
from rulewright.backends.wording.values.families import Collection, Value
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
            said = _comparison(speaker, test, negated)
            speaker.note_numbers((test.left, test.right))
            return said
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
        case _ if isinstance(test, Value | Collection):
            return says(references.mention(speaker, test), "exist", negated=negated)
        case _:
            assert_never(test)


Claim = tuple[ex.Expression, bool]  # a test, and whether it is negated


def claims(test: ex.Expression, negated: bool = False) -> tuple[str, list[Claim]]:
    """What joins the parts of a test, and the parts, with each `not` carried inwards."""
    if isinstance(test, ex.Not):
        return claims(test.operand, not negated)
    if not isinstance(test, ex.Logic):
        return "", [(test, negated)]
    joiner, parts = "and" if (test.operator == "and") != negated else "or", []
    for operand in test.operands:
        link, inner = claims(operand, negated)
        if link in ("", joiner):
            parts += inner
        else:
            parts.append((operand, negated))
    return joiner, parts


def grouped(
    speaker: Speaker, test: ex.Expression, negated: bool = False, commas: bool = False
) -> str:
    """A test among other words, which shows by `either` or `both` where it starts.

    It can use `commas` if it is part of no other test, and then `and` needs no `both`.
    """
    joiner, parts = claims(test, negated)
    if not joiner:
        return clause(speaker, test, negated)
    opening = "either" if joiner == "or" else "both" if len(parts) == 2 and not commas else ""
    return words(opening, _joined(speaker, test, negated, commas))


def _joined(speaker: Speaker, test: ex.Expression, negated: bool, commas: bool = True) -> str:
    """A part with an `and` or `or` of its own is set off by commas, or failing that, brackets."""
    joiner, parts = claims(test, negated)
    if short := _one_of_several(speaker, joiner, parts) or _of_what_may_be_missing(
        speaker, test, negated
    ):
        return short
    said, set_off = [], False
    for number, part in enumerate(parts, start=1):
        link, inner = claims(*part)
        is_open = bool(link) or (number < len(parts) and scope.has_clause_or_list(speaker, part[0]))
        bracketed = (is_open and not commas) or len(inner) > 2
        with speaker.part_of("tests"):
            if link == "or" and not bracketed:
                text = grouped(speaker, *part)
            else:
                text = _joined(speaker, *part, commas=False) if link else clause(speaker, *part)
        said.append(f"({text})" if bracketed else text)
        set_off = set_off or is_open
    if set_off and commas:
        return f", {joiner} ".join(said)
    return " and ".join(said) if joiner == "and" else english.series(said, joiner)


def _one_of_several(speaker: Speaker, joiner: str, parts: list[Claim]) -> str:
    """`the result is 5 or 6`, `the result is 1-3`."""
    tests = [
        test
        for test, negated in parts
        if isinstance(test, ex.Compare) and not negated
        if isinstance(test.right, ex.Constant) and isinstance(test.left, ex.Local)
    ]
    if len(tests) < len(parts) or len({test.left for test in tests}) > 1:
        return ""
    operators = [test.operator for test in tests]
    figures = [references.thing(speaker, test.right) for test in tests]
    if joiner == "or" and set(operators) == {"=="}:
        allowed = english.series(figures, "or")
    elif joiner == "and" and operators == [">=", "<="] and all(map(str.isdigit, figures)):
        allowed = "-".join(figures)
    else:
        return ""
    said = says(references.mention(speaker, tests[0].left), "be", allowed)
    speaker.note_numbers((tests[0].right,))
    return said


def _of_what_may_be_missing(speaker: Speaker, test: ex.Expression, negated: bool) -> str:
    """`it has a cost of less than 4`, which is false if there is no such card."""
    match test:
        case ex.Logic(
            operator="and",
            operands=(
                ex.Exists(source=ex.Local() as thing),
                ex.Compare(left=ex.Attribute(origin="field") as field) as compared,
            ),
        ) if field.holder == thing and (digits := numbers.figure(speaker, compared.right)):
            bound = words("exactly" * (compared.operator == "=="), _DEGREES[compared.operator])
            had = f"{with_article(field.name)} of {bound} {digits}"
            speaker.note_numbers((compared.right,))
            return says(references.subject(speaker, thing), "have", had, negated)
    return ""


def all_of(tests: Sequence[ex.Expression]) -> ex.Expression:
    return tests[0] if len(tests) == 1 else ex.Logic(TRUTH, "and", tuple(tests))


def _comparison(speaker: Speaker, test: ex.Compare, negated: bool) -> str:
    operator = _OPPOSITES[test.operator] if negated else test.operator
    left, right = test.left, test.right
    if left.type.base != "number":
        return _sameness(speaker, left, right, operator == "!=")
    for special in (parity.clause, dice.clause):
        if said := special(speaker, operator, left, right):
            return said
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
    holder = test.holder or measures.holder_of(speaker, left)
    digits = numbers.figure(speaker, right)
    if holder is not None and (having := _having(speaker, holder, operator, left, right)):
        return having
    counted = left.source if isinstance(left, ex.Aggregate) and left.operation == "count" else None
    if counted and digits is not None and not numbers.figure(speaker, left):
        noun = nouns.Noun(speaker, counted)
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
    subject = numbers.compared(speaker, left)
    several = isinstance(left, ex.Attribute) and _is_plural(speaker, left)
    return words(
        subject, "are" if several else "is", _DEGREES[operator], numbers.compared(speaker, right)
    )


def _is_plural(speaker: Speaker, read: ex.Attribute) -> bool:
    if read.origin == "resource":
        return not speaker.lexicon.resource(read.name).mass
    return names_several(read.name)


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
    digits = numbers.figure(speaker, right)
    with speaker.aside():
        scale = measures.measure(speaker, left, holder, digits != "1" or operator == "<")
    if scale is None or not scale.countable:
        return ""
    if digits is not None:
        count = bounded(operator, digits, scale.mass)
        return says(references.subject(speaker, holder), "have", f"{count} {scale.text}")
    rival = measures.holder_of(speaker, right)
    with speaker.aside():
        if rival is None or not scale.is_like(measures.measure(speaker, right, rival)):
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
    who, other = references.subject(speaker, holder), references.mention(speaker, rival)
    compared = "they have" if other.object == THEY.object else other.object
    return says(who, "have", words(degree, scale.text, link, compared))


def _sameness(speaker: Speaker, left: ex.Expression, right: ex.Expression, negated: bool) -> str:
    if isinstance(right, ex.Constant) and right.value is None:
        return _existence(speaker, ex.Exists(left.type, left), not negated)
    if isinstance(left, ex.Attribute) and (said := _attribute_is(speaker, left, right, negated)):
        return said
    who = references.subject(speaker, left)
    return says(who, "be", references.any_of(speaker, right), negated)


def _attribute_is(speaker: Speaker, left: ex.Attribute, right: ex.Expression, negated: bool) -> str:
    """Said of the thing itself, where English would; otherwise nothing."""
    thing, choice = left.holder, right.value if isinstance(right, ex.Constant) else None
    if (
        left.origin == "marker"
        and isinstance(right, ex.Named)
        and references.is_row(speaker, right)
    ):
        return _whereabouts(speaker, left, right, negated)
    if thing is None:
        return ""
    if left.name == "kind":
        return _kinship(speaker, thing, right, negated)
    if left.origin == "built-in" and left.name in ("owner", "colour"):
        who = references.subject(speaker, thing)
        if left.name == "colour":
            return says(who, "be", f"in {references.owned(speaker, right, 'colour')}", negated)
        return says(who, "belong", f"to {references.any_of(speaker, right)}", negated)
    if left.origin == "built-in" and left.name == "location":
        return _whereabouts(speaker, thing, right, negated)
    if left.origin == "field" and isinstance(choice, str) and len(choice) > 2:
        who, sort = references.subject(speaker, thing), speaker.lexicon.sorts(thing.type.sorts)
        if not nouns.is_an_adjective(choice):
            return says(who, "be", f'marked "{choice}"', negated)
        what = f"{choice} {sort.form(who.plural)}"
        return says(who, "be", what if who.plural else with_article(what), negated)
    return ""


def _whereabouts(
    speaker: Speaker, thing: ex.Expression, place: ex.Expression, negated: bool
) -> str:
    if isinstance(thing, ex.Attribute) and thing.origin == "marker":
        who = called(references.attribute(speaker, thing))  # the pawn, and not its square
        speaker.bring_up(thing.type)
    else:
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
    if said := mechanisms.answer(speaker, source, negated):
        return said
    if not source.type.many or isinstance(source, ex.Local | ex.Union | ex.Select):
        if isinstance(source, ex.Attribute) and source.holder is not None:
            what = f"no {source.name}" if negated else with_article(source.name)
            return says(references.subject(speaker, source.holder), "have", what)
        name = references.thing(speaker, source)
        if name.startswith("the ") and names_several(name):
            return f"there are {'no' if negated else 'any'} {name[4:]}"
        if name.startswith("the "):
            return f"there is {'no ' + name[4:] if negated else with_article(name[4:])}"
        return f"{name} {'does not exist' if negated else 'exists'}"
    if isinstance(source, ex.Filter) and (said := _as_claim(speaker, source, negated)):
        return said
    match source:
        case ex.Filter(source=ex.Players(), style="with") if speaker.narrating and not negated:
            with speaker.describing(source.variable):
                speaker.first_mentions[source.variable] = called("a player")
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


def _as_claim(speaker: Speaker, found: ex.Filter, negated: bool) -> str:
    """`each square is full` and its like, for `there is no square that ...`; otherwise nothing."""
    test, member = found.test, ex.Local(found.variable.type, found.variable)
    if isinstance(test, ex.Relation) and test.relation == "inside" and test.right == member:
        if set(test.left.type.sorts) <= set(found.type.sorts):
            return _sameness(speaker, test.left, found.source, negated)
        return _whereabouts(speaker, test.left, found.source, negated)
    claim = test.operand if isinstance(test, ex.Not) else test
    if negated == (claim is not test) and (said := _beats(speaker, claim, found, negated)):
        return said
    if not negated or found.style not in ("that", "where", "with") or _subject_of(claim) != member:
        return ""
    if blocks.uses(claim, found.variable) > 1 and not isinstance(claim, ex.Compare | ex.Exists):
        return ""
    noun = nouns.Noun(speaker, found.source)
    if claim is not test and found.style != "with":
        members = references.every(speaker, found.source)
    elif claim is test and noun.owner is None and not isinstance(test, ex.Compare | ex.Relation):
        members = f"no {noun.bare(False)}"
    else:
        return ""
    with speaker.describing(found.variable):
        speaker.first_mentions[found.variable] = called(members)
        return clause(speaker, claim)


def _beats(speaker: Speaker, claim: ex.Expression, rivals: ex.Filter, each: bool) -> str:
    """`you have more gems than each other player`, or `than at least one`."""
    if not isinstance(claim, ex.Compare) or claim.operator not in (">", "<", ">="):
        return ""
    if blocks.uses(claim.left, rivals.variable) or blocks.uses(claim.right, rivals.variable) != 1:
        return ""
    if measures.holder_of(speaker, claim.left) is None:
        return ""
    if not references.is_described(rivals.source) or not is_player(rivals.type):
        return ""

    def whom() -> Mention:
        noun = nouns.Noun(speaker, rivals.source)
        return called(noun.counted("each" if each else "at least one", plural=False))

    speaker.first_mentions[rivals.variable] = whom
    return clause(speaker, claim)


def _subject_of(test: ex.Expression) -> ex.Expression | None:
    """What a test's clause starts with."""
    if isinstance(test, ex.Attribute | ex.Compare | ex.Exists):
        return test.holder
    if isinstance(test, ex.TermUse):
        return test.arguments[0] if test.arguments else None
    return test.left if isinstance(test, ex.Relation) else None


def _keeper(noun: nouns.Noun, said: ex.Expression | None) -> ex.Expression | None:
    """The place that `has` the things, or the player whose own place holds them."""
    place = noun.place
    if isinstance(place, ex.Attribute) and place.origin == "place":
        return place.holder
    return place if said is not None and place == said else None
