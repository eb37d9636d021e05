"""Hooks, prohibitions, replacements, and the times at which things happen."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import blocks, periods
from rulewright.backends.wording.values import (
    amounts,
    conditions,
    nouns,
    numbers,
    own_words,
    references,
    scope,
)
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, infinitive, verb, words
from rulewright.backends.wording.writing.sentences import (
    Listing,
    Passage,
    Sentence,
    paragraph,
    under,
)
from rulewright.backends.wording.writing.speaker import YOU, Mention, Speaker, called
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Term, is_a_title
from rulewright.model.types import NUMBER, Variable
from rulewright.model.walk import find

_OPENINGS = {"when": "before", "after": "after", "instead of": "whenever"}
_MOST_VERBS = 3  # further verbs in one prohibition


def during(speaker: Speaker, statement: st.During) -> Passage:
    if not statement.next and any(isinstance(inner, st.If) for inner in statement.body):
        return blocks.passage(speaker, _conditions_first(statement, statement.body))
    if statement.next or statement.until_start_of:
        return periods.during(speaker, statement)
    period = statement.period
    lead = "for the rest of the game" if period == "game" else f"this {period}"
    body = blocks.passage(speaker, statement.body)
    if len(statement.body) > 1 and period != "game":
        lead = f"during {lead}"
    return under(lead, body)


def _conditions_first(lifetime: st.During, block: st.Block) -> st.Block:
    """An `if` is settled at once. Under the lifetime, it would seem to be tested all through it."""
    found: list[st.Statement] = []
    for statement in block:
        if isinstance(statement, st.If):
            branches = (statement.body, statement.otherwise)
            body, otherwise = (_conditions_first(lifetime, branch) for branch in branches)
            found.append(replace(statement, body=body, otherwise=otherwise))
        elif found and isinstance(found[-1], st.During):
            found[-1] = replace(lifetime, body=(*found[-1].body, statement))
        else:
            found.append(replace(lifetime, body=(statement,)))
    return tuple(found)


def shares_limit(statement: st.Statement) -> bool:
    return isinstance(statement, st.Hook) and statement.shares_limit


def hook(speaker: Speaker, statement: st.Hook, further: st.Block = ()) -> Passage:
    """The `further` hooks share its limit, and differ only in their actions."""
    with speaker.inside(repeating=False):
        lead = _trigger(speaker, statement, [one for one in further if isinstance(one, st.Hook)])
        if statement.held_in:
            _name_the_hand(speaker, statement, statement.held_in)
        body = blocks.passage(speaker, statement.body)
    if statement.timing != "instead of":
        return paragraph(under(lead, body))
    only = body[0] if len(body) == 1 else None
    if only and only.subject and (only.embeds or statement.until_taken) and not only.body:
        return paragraph(under(lead, [replace(only, predicate=f"{only.predicate} instead")]))
    return paragraph([Sentence("do this instead", lead=lead, body=body)])


def _name_the_hand(speaker: Speaker, reaction: st.Hook, hand: ex.Attribute) -> None:
    this = next(one for one in find(reaction.body, ex.Local) if one.variable.role == "this")
    card = speaker.variable(this.variable).object
    speaker.first_mentions[this.variable] = called(f"{card} from your {hand.name}")


def _trigger(speaker: Speaker, statement: st.Hook, further: list[st.Hook]) -> str:
    pattern = statement.pattern
    who = _actor(speaker, pattern)
    action = " or ".join(_action(speaker, one.pattern, one.pieces) for one in (statement, *further))
    if statement.timing == "instead of":
        event = f"{who.subject} would {infinitive(action)}"
    elif statement.timing == "when" and (statement.once or statement.once_per):
        event = conditions.says(who, "be", f"about to {infinitive(action)}")
    else:
        event = f"{who.subject} {agree(action, who.plural)}"
    opening = "the next time" if statement.once else _OPENINGS[statement.timing]
    if opening == "before" and any(one.verb == "cancel" for one in find(statement, st.Command)):
        opening = "whenever"
    if statement.once_per:
        opening = periods.once_in_each(statement)
    if pattern.condition is None:
        return f"{opening} {event}"
    if pattern.holds_before:
        return f"{opening} {event} while {conditions.clause(speaker, pattern.condition)}"
    if not statement.once and not statement.once_per:
        return f"{opening} {event}, if {conditions.clause(speaker, pattern.condition)}"
    # The condition is part of the event: where it fails, that was not `the next time`.
    joiner, parts = conditions.claims(pattern.condition)
    tests = parts if joiner == "and" else [(pattern.condition, False)]
    said = [event, *(conditions.grouped(speaker, *test) for test in tests)]
    is_open = scope.is_loose(speaker, (pattern.described, tests[:-1]))
    return f"{opening} {(', and ' if is_open else ' and ').join(said)}"


def forbid(speaker: Speaker, statement: st.Forbid) -> Passage:
    pattern = statement.pattern
    with speaker.inside():
        banned = _banned(speaker, pattern)
        action, _, rest = infinitive(_action(speaker, pattern)).partition(" ")
        if pattern.condition is not None:
            rest = words(rest, "if", conditions.clause(speaker, pattern.condition))
    listing = Listing(banned, (action,), rest, "or")
    shares = rest and pattern.condition is None
    return [Sentence(str(listing), listing=listing if shares else None, joins=_MOST_VERBS)]


def _banned(speaker: Speaker, pattern: st.Pattern) -> str:
    """`nobody may`, `you cannot`."""
    if pattern.described[0] is None:
        return "nobody may"
    actors = references.plainly(speaker, pattern.described[0])
    if not actors.type.many:
        return f"{references.mention(speaker, actors).subject} cannot"
    if references.is_described(actors):
        return f"no {nouns.Noun(speaker, actors).bare(False)} may"
    return f"none of {references.listed(speaker, actors)} may"


def treat(speaker: Speaker, statement: st.Treat) -> Passage:
    pattern = _with_condition_on_subject(statement.pattern)
    term = speaker.pack.terms[pattern.verb]
    with speaker.inside():
        target, whom = _treated(speaker, pattern, term)
        _take_pronouns(speaker, pattern)
        speaker.names[statement.usual] = f"the usual {term.word}"
        value = term.word if term.form == "adjective" else _replacement(speaker, statement)
        text = words("treat", target, "as", value, whom)
        if pattern.condition is not None:
            text += f" if {conditions.clause(speaker, pattern.condition)}"
    return [Sentence(text)]


def _with_condition_on_subject(pattern: st.Pattern) -> st.Pattern:
    """`... if they are you and ...` is only a way to say for whom."""
    joiner, parts = conditions.claims(pattern.condition) if pattern.condition else ("", [])
    if joiner != "and" or pattern.described[0] is not None:
        return pattern
    (first, negated), *rest = parts
    actor = ex.Local(pattern.variables[0].type, pattern.variables[0])
    if negated or not (isinstance(first, ex.Relation) and first.relation == "same"):
        return pattern
    if first.left != actor:
        return pattern
    tests = [ex.Not(test.type, test) if denied else test for test, denied in rest]
    described = (first.right, *pattern.described[1:])
    return replace(pattern, described=described, condition=conditions.all_of(tests))


def _treated(speaker: Speaker, pattern: st.Pattern, term: Term) -> tuple[str, str]:
    """What is treated so, and for whom if that is still to be said."""
    subject, *arguments = pattern.variables
    whose = _described(speaker, subject, pattern.described[0])
    if not arguments:
        if pattern.described[0] is not None or speaker.lexicon.is_personal(term):
            return whose.owning(term.word), ""
        return f"the {term.word.removeprefix('the ')}", ""
    things = pattern.described[1] or ex.Every(arguments[0].type.several)
    if isinstance(things, ex.Named) and things.type.base != arguments[0].type.base:
        things = ex.Copies(arguments[0].type.several, things)
    target = references.every(speaker, things)
    if term.form != "adjective":
        target = f"the {term.word} of {target}"
    if pattern.described[0] is None:
        return target, ""
    if term.form == "adjective" and not scope.is_loose(speaker, pattern.described[0]):
        return target, f"for {whose.object}"
    return f"{target}, for {whose.object},", ""


def _replacement(speaker: Speaker, statement: st.Treat) -> str:
    value, usual = statement.value, ex.Local(statement.usual.type, statement.usual)
    if isinstance(value, ex.Operation) and value.operator in ("plus", "minus"):
        step = value.right.rate if isinstance(value.right, ex.Per) else value.right
        if value.left == usual and isinstance(step, ex.Constant):
            degree = "more than usual" if value.operator == "plus" else "less than usual"
            return amounts.amount(speaker, value.right, amounts.counting(Word(degree, degree)))
    if value.type == NUMBER:
        return numbers.number(speaker, value, last=statement.pattern.condition is None)
    return references.thing(speaker, value)


def _described(speaker: Speaker, variable: Variable, described: ex.Expression | None) -> Mention:
    if described is not None and not described.type.many:
        return references.mention(speaker, described)
    anything = described or ex.Every(variable.type.several)
    return called(references.any_of(speaker, anything), owns=variable.type.sorts == ("player",))


def _actor(speaker: Speaker, pattern: st.Pattern) -> Mention:
    who = _described(speaker, pattern.variables[0], pattern.described[0])
    if who is not YOU:
        speaker.topic = pattern.variables[0]
    return who


def _take_pronouns(speaker: Speaker, pattern: st.Pattern) -> None:
    actor, described = pattern.variables[0], pattern.described[0]
    if isinstance(described, ex.Local) and not described.type.many:
        speaker.aliases[actor] = described
    else:
        speaker.introduce(actor, "the acting player")
    doer = speaker.identity(ex.Local(actor.type, actor))
    speaker.topic = speaker.topic if speaker.is_reader(doer) else doer
    for variable in reversed(pattern.variables[1:]):
        if variable.type.base == "number":
            speaker.amount, speaker.names[variable] = variable, "that amount"
        else:
            speaker.recent = variable


def _action(speaker: Speaker, pattern: st.Pattern, pieces: Variable | None = None) -> str:
    """`pieces` names all that one action takes, for a hook that fires once for them."""
    actor = pattern.described[0]
    to_reader = actor is not None and speaker.is_reader(speaker.identity(actor))
    if pattern.verb in speaker.pack.phrases:
        phrase = speaker.pack.phrases[pattern.verb]
        if not is_a_title(phrase.says):  # its details would seem to narrow the ban or the hook
            phrase = replace(phrase, says="")

        def fill(number: int, unit: Word | None, _tight: bool) -> str:
            slot, described = phrase.slots[number], pattern.described[number + 1]
            if slot.type.base == "number":
                return (
                    _so_many(speaker, pattern, pattern.variables[number + 1], unit) or "any amount"
                )
            if described is None:
                return own_words.anything(speaker, slot)
            if isinstance(described, ex.TermUse) and described.type.many and not slot.type.many:
                return references.any_of(speaker, described)
            return own_words.argument(speaker, described, slot)

        action = own_words.phrase_predicate(speaker, phrase, fill, to_reader)
    elif pattern.resource:
        word = speaker.lexicon.resource(pattern.resource)
        action = verb(f"{pattern.verb} {_so_many(speaker, pattern, pattern.variables[1], word)}")
    else:
        action = verb(words(pattern.verb, *_objects(speaker, pattern, bool(pieces))))
    _take_pronouns(speaker, pattern)
    if pieces:
        speaker.recent = speaker.amount = pieces
    return action


def _so_many(speaker: Speaker, pattern: st.Pattern, amount: Variable, unit: Word | None) -> str:
    """`at least 2 cards`, or just `cards` if the pattern takes any number."""
    for test in find(pattern.test, ex.Compare):
        if test.left == ex.Local(amount.type, amount):
            number = numbers.number(speaker, test.right)
            bound = conditions.bounded(test.operator, number, unit is None or unit.mass)
            return words(bound, unit.form(number != "1") if unit else "")
    return unit.plural if unit else ""


def _objects(speaker: Speaker, pattern: st.Pattern, several: bool) -> list[str]:
    """What a built-in verb acts on, and where it goes."""
    found: list[str] = []
    for variable, described in zip(pattern.variables[1:], pattern.described[1:], strict=False):
        if variable.type.base == "number":
            steps = _so_many(speaker, pattern, variable, Word("space", "spaces"))
            found += [steps] if steps != "spaces" else []
            continue
        link = "on" if pattern.verb in ("advance", "move back") else "to" if found else ""
        if several and not found:
            found.append(f"one or more {_things(speaker, variable, described).bare(True)}")
        elif described is not None and isinstance(described, ex.Filter | ex.Owned | ex.InSupply):
            noun = nouns.Noun(speaker, described)
            noun.in_supply = False
            found.append(words(link, noun.one()))
        elif isinstance(described, ex.Named) and described.type.base != variable.type.base:
            copies = nouns.Noun(speaker, ex.Copies(variable.type.several, described))
            found.append(words(link, copies.one()))
        else:
            found.append(words(link, _described(speaker, variable, described).object))
    return found


def _things(speaker: Speaker, variable: Variable, described: ex.Expression | None) -> nouns.Noun:
    if described is not None and described.type.base != variable.type.base:
        return nouns.Noun(speaker, ex.Copies(variable.type.several, described))
    noun = nouns.Noun(speaker, described or ex.Every(variable.type.several))
    noun.in_supply = False
    return noun
