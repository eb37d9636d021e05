"""Hooks, prohibitions, replacements, and the times at which things happen."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording import blocks, conditions, heads, nouns, references
from rulewright.backends.wording.markup import agree, infinitive, verb, words
from rulewright.backends.wording.sentences import Passage, Sentence, paragraph, under
from rulewright.backends.wording.speaker import YOU, Mention, Speaker, called
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Variable


def during(speaker: Speaker, statement: st.During) -> Passage:
    period = statement.period
    lead = "for the rest of the game" if period == "game" else f"this {period}"
    body = blocks.passage(speaker, statement.body)
    return under(lead, body, loosely=len(statement.body) == 1)


def later(speaker: Speaker, statement: st.Later) -> Passage:
    body = blocks.passage(speaker, statement.body)
    return paragraph(under(f"at the end of the {statement.period}", body, loosely=True))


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
    pattern = statement.pattern
    term = speaker.pack.terms[pattern.verb]
    with speaker.aside():
        for variable, described in zip(pattern.variables, pattern.described, strict=False):
            speaker.first_mentions[variable] = _described(speaker, variable, described)
        subject, *arguments = (ex.Local(v.type, v) for v in pattern.variables)
        use = ex.TermUse(term.formula.value.type, term.id, subject, tuple(arguments))
        with speaker.acting(None if pattern.described[0] else subject.variable):
            target = references.thing(speaker, use)
        for variable in pattern.variables:
            speaker.first_mentions.pop(variable, None)
        _take_pronouns(speaker, pattern)
        speaker.names[statement.usual] = f"the usual {term.word}"
        text = f"treat {target} as {references.thing(speaker, statement.value)}"
        if pattern.condition is not None:
            text += f" if {conditions.clause(speaker, pattern.condition)}"
    return [Sentence(text)]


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
            speaker.names.setdefault(variable, "that amount")
        else:
            speaker.recent = variable


def _action(speaker: Speaker, pattern: st.Pattern) -> str:
    actor = pattern.described[0]
    to_reader = actor is not None and speaker.is_reader(speaker.identity(actor))
    if pattern.verb in speaker.pack.phrases:
        phrase = speaker.pack.phrases[pattern.verb]
        action = heads.call(speaker, phrase, pattern.described[1:], to_reader)
    elif pattern.resource:
        action = verb(f"{pattern.verb} {speaker.lexicon.resource(pattern.resource).plural}")
    else:
        action = verb(words(pattern.verb, *_objects(speaker, pattern)))
    _take_pronouns(speaker, pattern)
    return action


def _objects(speaker: Speaker, pattern: st.Pattern) -> list[str]:
    """What a built-in verb acts on, and where it goes."""
    found: list[str] = []
    for variable, described in zip(pattern.variables[1:], pattern.described[1:], strict=False):
        if variable.type.base == "number" or (described is None and found):
            continue
        link = "on" if pattern.verb in ("advance", "move back") else "to" if found else ""
        if described is not None and isinstance(described, ex.Filter | ex.Owned | ex.InSupply):
            noun = nouns.Noun(speaker, described)
            noun.in_supply = False
            found.append(words(link, noun.one()))
        else:
            found.append(words(link, _described(speaker, variable, described).object))
    return found
