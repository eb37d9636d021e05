"""Blocks of statements as passages of sentences."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording import (
    actions,
    awards,
    choices,
    conditions,
    lasting,
    nouns,
    quantities,
    references,
)
from rulewright.backends.wording.lexicon import Word
from rulewright.backends.wording.markup import agree, unmarked, verb, words
from rulewright.backends.wording.sentences import Passage, Sentence, joined, paragraph, under
from rulewright.backends.wording.speaker import YOU, Mention, Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import find

_MOST_JOINED = 2  # further actions in one sentence


def passage(speaker: Speaker, block: st.Block) -> Passage:
    sentences: Passage = []
    position = 0
    while position < len(block):
        statement, rest = block[position], block[position + 1 :]
        position += 1
        if isinstance(statement, st.Require) and rest:
            lead = f"if {conditions.clause(speaker, statement.test)}"
            return joined(sentences) + under(lead, passage(speaker, rest))
        if isinstance(statement, st.Choose):
            said, absorbed = choices.choose(speaker, statement, rest)
            sentences += said
            position += absorbed
        else:
            sentences += _statement(speaker, statement)
    return joined(sentences)


def as_predicate(speaker: Speaker, block: st.Block) -> tuple[Mention, str]:
    """A block as who acts and what they do, for use inside a clause."""
    sentences = joined(passage(speaker, block), longest=1000)
    who = sentences[0].subject if sentences else None
    parts = [s.predicate if s.is_simple else s.spoken() for s in sentences]
    return who or YOU, " and ".join(parts)


def sentence(speaker: Speaker, actor: ex.Expression, who: Mention, predicate: str) -> Sentence:
    return Sentence(predicate, who, speaker.identity(actor), joins=_MOST_JOINED)


def _statement(speaker: Speaker, statement: st.Statement) -> Passage:
    match statement:
        case st.ForEach():
            return _for_each(speaker, statement)
        case st.If():
            return _conditional(speaker, statement)
        case st.Require(test=test):
            return [Sentence(f"this requires that {conditions.clause(speaker, test)}")]
        case st.Let():
            return _definition(speaker, statement)
        case st.Repeat():
            return _repetition(speaker, statement)
        case st.Stop():
            return [Sentence("stop")]
        case st.Succeed(value=value):
            outcome = f", with {references.thing(speaker, value)} as the result" if value else ""
            return [Sentence(f"this succeeds{outcome}")]
        case st.Purchase():
            return choices.purchase(speaker, statement)
        case st.May():
            return choices.may(speaker, statement)
        case st.Options():
            return choices.options(speaker, statement)
        case st.Award():
            return awards.award(speaker, statement)
        case st.Hook():
            return lasting.hook(speaker, statement)
        case st.Forbid():
            return lasting.forbid(speaker, statement)
        case st.Treat():
            return lasting.treat(speaker, statement)
        case st.During():
            return lasting.during(speaker, statement)
        case st.Later():
            return lasting.later(speaker, statement)
        case st.Action():
            return _action(speaker, statement)
    raise TypeError(f"not a statement: {type(statement).__name__}")


def _action(speaker: Speaker, action: st.Action) -> Passage:
    who = references.subject(speaker, action.actor)
    with speaker.acting(speaker.identity(action.actor)):
        said = sentence(speaker, action.actor, who, actions.predicate(speaker, action))
        if isinstance(action, st.Transfer | st.Move) and action.shortfall is not None:
            return _with_shortfall(speaker, action, action.shortfall, said)
    return [said]


def _with_shortfall(
    speaker: Speaker, action: st.Transfer | st.Move, shortfall: st.Shortfall, said: Sentence
) -> Passage:
    if not shortfall.stated:
        return [said]
    payer = references.mention(speaker, action.actor)
    have = f"{payer.subject} {agree(verb('have'), payer.plural)}"
    if shortfall.rule == "lapse":
        return [replace(said, predicate=f"{said.predicate} (or all {have})")]
    if shortfall.rule == "debt":
        return [replace(said, predicate=f"{said.predicate}, going below zero if need be")]
    if isinstance(action, st.Transfer):
        word = speaker.lexicon.resource(action.resource)
    else:
        word = nouns.Noun(speaker, action.pieces).head
    lead = f"if {have} too {'little' if word.mass else 'few'}"
    return [replace(said, joins=0), *under(lead, consequence(speaker, shortfall, word))]


def consequence(speaker: Speaker, shortfall: st.Shortfall, unpaid: Word) -> Passage:
    if shortfall.missing is not None:
        speaker.names[shortfall.missing] = unpaid.singular
    return passage(speaker, shortfall.body)


def _for_each(speaker: Speaker, loop: st.ForEach) -> Passage:
    source, variable = speaker.resolve(loop.source), loop.variable
    if isinstance(source, ex.Local) and not source.type.many and not speaker.own_name(variable):
        speaker.aliases[variable] = source
        return passage(speaker, loop.body)
    outer = speaker.topic
    body, person = loop.body, is_player(variable.type)
    single = loop.single or not source.type.many
    name = speaker.own_name(variable)
    members = words(_members(speaker, loop), f"({'the ' + name})" if name else "")
    if person and _opens_with(speaker, body, ex.Local(variable.type, variable)):
        speaker.first_mentions[variable] = called(members, owns=True)
        said = passage(speaker, body)
        if loop.secretly and not loop.sealed:
            said.append(Sentence("nobody sees what the others did until all are done"))
        said += _on_a_tie(source)
        said = paragraph(said) if len(said) > 1 else [replace(said[0], joins=0)]
    elif not person and _mentions_once(body, loop):
        speaker.first_mentions[variable] = called(members)
        said = passage(speaker, body)
    else:
        if person:
            speaker.topic = variable
        else:
            speaker.recent = variable
        lead = words("for", members, "in secret" * loop.secretly)
        said = under(lead, passage(speaker, body), loosely=single) + _on_a_tie(source)
    speaker.topic = outer if speaker.topic == outer else None
    return said


def _members(speaker: Speaker, loop: st.ForEach) -> str:
    if _on_a_tie(loop.source) and isinstance(loop.source, ex.Select):
        return nouns.Noun(speaker, loop.source.source).definite()
    if loop.single and loop.source.type.many:
        return nouns.Noun(speaker, loop.source).definite()
    return references.every(speaker, loop.source)


def _on_a_tie(source: ex.Expression) -> Passage:
    match source:
        case ex.Select(source=ex.Best(unique=False), count=None) if is_player(source.type):
            order = "latest" if source.which in ("last", "top") else "earliest"
            who = "nobody" if source.which == "sole" else f"the {order} in turn order"
            return [Sentence(f"{who} does", lead="on a tie")]
    return []


def _opens_with(speaker: Speaker, block: st.Block, actor: ex.Expression) -> bool:
    """Whether the block's first words name the actor."""
    first = block[0] if block else None
    if isinstance(first, st.Purchase):
        return _opens_with(speaker, first.body, actor)
    if isinstance(first, st.Repeat) and _is_one_action(first.body):
        return _opens_with(speaker, first.body, actor)
    return (
        isinstance(first, st.Action)
        and not isinstance(first, st.Award)
        and speaker.identity(first.actor) == speaker.identity(actor)
    )


def _is_one_action(block: st.Block) -> bool:
    simple = st.Transfer | st.Move | st.Advance | st.Assign | st.Play | st.Call | st.Command
    return len(block) == 1 and isinstance(block[0], simple)


def _mentions_once(block: st.Block, loop: st.ForEach) -> bool:
    uses = sum(local.variable == loop.variable for local in find(block, ex.Local))
    return uses == 1 and _is_one_action(block)


def _conditional(speaker: Speaker, statement: st.If) -> Passage:
    test = statement.test
    if isinstance(test, ex.Not) and isinstance(test.operand, ex.Succeeds | ex.Logic):
        lead = f"unless {conditions.clause(speaker, test.operand)}"
    else:
        lead = f"if {conditions.clause(speaker, test)}"
    with speaker.aside():
        said = under(lead, passage(speaker, statement.body))
    return said + alternative(speaker, "otherwise", statement.otherwise)


def alternative(speaker: Speaker, lead: str, block: st.Block) -> Passage:
    if not block:
        return []
    said = passage(speaker, block)
    if len(block) == 1 and isinstance(block[0], st.If) and lead == "otherwise":
        return [replace(said[0], lead=f"otherwise, {said[0].lead}"), *said[1:]]
    return under(lead, said)


def _definition(speaker: Speaker, statement: st.Let) -> Passage:
    variable = statement.variable
    value = references.thing(speaker, statement.value)
    speaker.names[variable] = name = f"the {variable.name}"
    plural = variable.type.many and variable.type.base != "number"
    return [Sentence(f"{name} {'are' if plural else 'is'} {value}")]


def _repetition(speaker: Speaker, loop: st.Repeat) -> Passage:
    if _is_one_action(loop.body):
        first, *rest = passage(speaker, loop.body)
        often = _how_often(speaker, loop)
        link = " " if len(unmarked(first.predicate)) < 30 and loop.times else ", "
        return [replace(first, predicate=first.predicate + link + often, joins=0), *rest]
    often = _how_often(speaker, loop)
    heading = (
        f"do this {often}"
        if loop.times
        else words("repeat", often.removeprefix("over and over").strip())
    )
    return [Sentence(heading, body=passage(speaker, loop.body))]


def _how_often(speaker: Speaker, loop: st.Repeat) -> str:
    times = ""
    if loop.times is not None:
        times = quantities.amount(speaker, loop.times, _times)
    if loop.until is None:
        return times or "over and over"
    if isinstance(loop.until, ex.Not) and not isinstance(loop.until.operand, ex.Exists):
        limit = f"as long as {conditions.clause(speaker, loop.until.operand)}"
    else:
        limit = f"until {conditions.clause(speaker, loop.until)}"
    return words(times or "over and over", limit)


def _times(number: str, _plural: bool) -> str:
    return {"1": "once", "2": "twice", "": "a number of times"}.get(number, f"{number} times")
