"""Hooks, prohibitions, replacements, and the times at which things happen."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import blocks
from rulewright.backends.wording.values import conditions, nouns, own_words, quantities, references
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, infinitive, verb, words
from rulewright.backends.wording.writing.sentences import Passage, Sentence, paragraph, under
from rulewright.backends.wording.writing.speaker import YOU, Mention, Speaker, called
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Term
from rulewright.model.types import Variable
from rulewright.model.walk import find


def during(speaker: Speaker, statement: st.During) -> Passage:
    period = statement.period
    lead = "for the rest of the game" if period == "game" else f"this {period}"
    body = blocks.passage(speaker, statement.body)
    if len(statement.body) > 1 and period != "game":
        lead = f"during {lead}"
    return under(lead, body, loosely=len(statement.body) == 1)


def later(speaker: Speaker, statement: st.Later) -> Passage:
    body = blocks.passage(speaker, statement.body)
    lead = f"at the end of {'each' if statement.recurring else 'the'} {statement.period}"
    return paragraph(under(lead, body, loosely=len(statement.body) == 1))


def hook(speaker: Speaker, statement: st.Hook) -> Passage:
    pattern = statement.pattern
    with speaker.aside():
        who = _actor(speaker, pattern)
        action = _action(speaker, pattern)
        if statement.timing == "instead of":
            event = f"{who.subject} would {infinitive(action)}"
        else:
            event = f"{who.subject} {agree(action, who.plural)}"
        if statement.once:
            opening = "the next time" if statement.timing != "after" else "after the next time"
        else:
            opening = "after" if statement.timing == "after" else "whenever"
        lead = f"{opening} {event}"
        if pattern.condition is not None:
            lead += f", if {conditions.clause(speaker, pattern.condition)}"
        body = blocks.passage(speaker, statement.body)
    if statement.timing != "instead of":
        return paragraph(under(lead, body, loosely=True))
    if len(body) == 1 and body[0].is_simple:
        return paragraph(under(lead, [replace(body[0], predicate=f"{body[0].predicate} instead")]))
    if len(body) == 1 and body[0].options and not body[0].lead:
        return paragraph([replace(body[0], predicate=f"{body[0].predicate} instead", lead=lead)])
    return paragraph([Sentence("do this instead", lead=lead, body=body)])


def forbid(speaker: Speaker, statement: st.Forbid) -> Passage:
    pattern = statement.pattern
    with speaker.aside():
        who = _actor(speaker, pattern)
        action = infinitive(_action(speaker, pattern))
        condition = pattern.condition
        proviso = f"if {conditions.clause(speaker, condition)}" if condition else ""
    if who.subject == "a player":
        return [Sentence(words("nobody may", action, proviso))]
    if who.subject.startswith(("a ", "another ")):
        anyone = who.subject.replace("another", "a other", 1).removeprefix("a ")
        return [Sentence(words("no", anyone, "may", action, proviso))]
    return [Sentence(words(who.subject, "cannot", action, proviso))]


def treat(speaker: Speaker, statement: st.Treat) -> Passage:
    pattern = _with_condition_on_subject(statement.pattern)
    term = speaker.pack.terms[pattern.verb]
    with speaker.aside():
        target = _treated(speaker, pattern, term)
        _take_pronouns(speaker, pattern)
        speaker.names[statement.usual] = f"the usual {term.word}"
        value = term.word if term.form == "adjective" else _replacement(speaker, statement)
        text = f"treat {target} as {value}"
        if pattern.condition is not None:
            text += f" if {conditions.clause(speaker, pattern.condition)}"
    return [Sentence(text)]


def _with_condition_on_subject(pattern: st.Pattern) -> st.Pattern:
    """`... if they are you and ...` is only a way to say for whom."""
    match pattern.condition:
        case ex.Logic(
            operator="and",
            operands=(ex.Relation(relation="same", left=ex.Local(variable=who), right=same), *rest),
        ) if who == pattern.variables[0] and pattern.described[0] is None:
            described = (same, *pattern.described[1:])
            return replace(pattern, described=described, condition=conditions.all_of(rest))
    return pattern


def _treated(speaker: Speaker, pattern: st.Pattern, term: Term) -> str:
    subject, *arguments = pattern.variables
    whose = _described(speaker, subject, pattern.described[0])
    if not arguments:
        if pattern.described[0] is not None or speaker.lexicon.is_personal(term):
            return whose.owning(term.word)
        return f"the {term.word.removeprefix('the ')}"
    things = pattern.described[1] or ex.Every(arguments[0].type.several)
    target = references.every(speaker, things)
    if term.form != "adjective":
        target = f"the {term.word} of {target}"
    if pattern.described[0] is None or (whose is YOU and pattern.condition is not None):
        return target
    return f"{target}, for {whose.object},"


def _replacement(speaker: Speaker, statement: st.Treat) -> str:
    match statement.value:
        case ex.Operation(
            operator="plus" | "minus" as operator,
            left=ex.Local(variable=left),
            right=ex.Constant() | ex.Per(rate=ex.Constant()) as step,
        ) if left == statement.usual:
            degree = "more" if operator == "plus" else "less"
            return quantities.amount(speaker, step, quantities.counting(Word(degree, degree)))
    return references.thing(speaker, statement.value)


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
    if described is not None and speaker.is_reader(speaker.identity(described)):
        speaker.aliases[actor] = described
    else:
        speaker.topic = actor
    for variable in reversed(pattern.variables[1:]):
        if variable.type.base == "number":
            speaker.amount, speaker.names[variable] = variable, "that amount"
        else:
            speaker.recent = variable


def _action(speaker: Speaker, pattern: st.Pattern) -> str:
    actor = pattern.described[0]
    to_reader = actor is not None and speaker.is_reader(speaker.identity(actor))
    if pattern.verb in speaker.pack.phrases:
        phrase = speaker.pack.phrases[pattern.verb]

        def fill(number: int, unit: Word | None, _tight: bool) -> str:
            slot, described = phrase.slots[number], pattern.described[number + 1]
            if slot.type.base == "number":
                return (
                    _so_many(speaker, pattern, pattern.variables[number + 1], unit) or "any amount"
                )
            return (
                own_words.argument(speaker, described, slot)
                if described
                else own_words.anything(speaker, slot)
            )

        action = own_words.phrase_predicate(speaker, phrase, fill, to_reader)
    elif pattern.resource:
        word = speaker.lexicon.resource(pattern.resource)
        action = verb(f"{pattern.verb} {_so_many(speaker, pattern, pattern.variables[1], word)}")
    else:
        action = verb(words(pattern.verb, *_objects(speaker, pattern)))
    _take_pronouns(speaker, pattern)
    return action


def _so_many(speaker: Speaker, pattern: st.Pattern, amount: Variable, unit: Word | None) -> str:
    """`at least 2 cards`, or just `cards` if the pattern takes any number."""
    for test in find(pattern.test, ex.Compare):
        if test.left == ex.Local(amount.type, amount):
            number = quantities.number(speaker, test.right)
            bound = conditions.bounded(test.operator, number, unit is None or unit.mass)
            return words(bound, unit.form(number != "1") if unit else "")
    return unit.plural if unit else ""


def _objects(speaker: Speaker, pattern: st.Pattern) -> list[str]:
    """What a built-in verb acts on, and where it goes."""
    found: list[str] = []
    for variable, described in zip(pattern.variables[1:], pattern.described[1:], strict=False):
        if variable.type.base == "number":
            steps = _so_many(speaker, pattern, variable, Word("space", "spaces"))
            found += [steps] if steps != "spaces" else []
            continue
        link = "on" if pattern.verb in ("advance", "move back") else "to" if found else ""
        if described is not None and isinstance(described, ex.Filter | ex.Owned | ex.InSupply):
            noun = nouns.Noun(speaker, described)
            noun.in_supply = False
            found.append(words(link, noun.one()))
        else:
            found.append(words(link, _described(speaker, variable, described).object))
    return found
