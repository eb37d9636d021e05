"""Blocks of statements as passages of sentences."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import actions, awards, choices, lasting, loops
from rulewright.backends.wording.values import conditions, nouns, references
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, names_several, verb
from rulewright.backends.wording.writing.sentences import Passage, Sentence, joined, under
from rulewright.backends.wording.writing.speaker import YOU, Mention, Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER, PLAYER
from rulewright.model.walk import find, walk

_SHORT_DEFINITION = 6  # nodes
_MOST_JOINED = 2  # further actions in one sentence


def passage(speaker: Speaker, block: st.Block) -> Passage:
    sentences: Passage = []
    while block:
        tests, rest = choices.split_requirements(block)
        if tests:
            lead = f"if {conditions.clause(speaker, conditions.all_of(tests))}"
            return joined(sentences) + under(lead, passage(speaker, rest))
        statement, block = block[0], block[1:]
        if isinstance(statement, st.Choose):
            said, absorbed = choices.choose(speaker, statement, block)
            if said and sentences:  # a choice opens a new step
                sentences[-1] = replace(sentences[-1], joins=0)
            block = block[absorbed:]
        elif isinstance(statement, st.Let) and _goes_without_saying(speaker, statement, block):
            said = []
        else:
            said = _statement(speaker, statement)
        sentences += said
        speaker.end_sentence()
    return joined(sentences)


def with_requirements_first(speaker: Speaker, block: st.Block) -> Passage:
    """A phrase's leading `require` says when it can be done at all."""
    tests, rest = choices.split_requirements(block)
    if not tests:
        return passage(speaker, block)
    needed = conditions.clause(speaker, conditions.all_of(tests))
    speaker.end_sentence()
    return [Sentence(f"possible only if {needed}"), *passage(speaker, rest)]


def _goes_without_saying(speaker: Speaker, let: st.Let, rest: st.Block) -> bool:
    """Whether a short definition can stand where the next line first uses its name."""
    if not rest or sum(1 for _ in walk(let.value)) > _SHORT_DEFINITION:
        return False
    following, local = rest[0], ex.Local(let.variable.type, let.variable)
    at_once: object = following.test if isinstance(following, st.If | st.Require) else following
    if isinstance(at_once, st.Statement) and any(st.blocks(at_once)):
        return False
    if local not in find(at_once, ex.Local):
        return False
    if let.value.type == PLAYER and speaker.topic is None and isinstance(following, st.If):
        speaker.first_mentions[let.variable] = references.mention(speaker, let.value)
        speaker.names[let.variable] = "that player"
        return True
    if let.value.type.base == "number" or list(find(rest, ex.Local)).count(local) > 1:
        return False
    speaker.aliases[let.variable] = let.value
    return True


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
            return loops.for_each(speaker, statement)
        case st.If():
            return _conditional(speaker, statement)
        case st.Require(test=test):
            return [Sentence(f"this requires that {conditions.clause(speaker, test)}")]
        case st.Let():
            return _definition(speaker, statement)
        case st.Repeat():
            return loops.repetition(speaker, statement)
        case st.Stop():
            return [Sentence("stop repeating" if speaker.repeating else "stop here")]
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
        case st.Acted():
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


def _conditional(speaker: Speaker, statement: st.If) -> Passage:
    test = statement.test
    if isinstance(test, ex.Not) and isinstance(test.operand, ex.Succeeds | ex.Logic):
        lead = f"unless {conditions.clause(speaker, test.operand)}"
    else:
        lead = f"if {conditions.clause(speaker, test)}"
    with speaker.aside():
        said = under(lead, passage(speaker, statement.body))
    if not statement.otherwise:
        return said
    *said, last = said + alternative(speaker, "otherwise", statement.otherwise)
    return [*said, replace(last, closes=True)]  # or what follows would seem to be `otherwise` too


def alternative(speaker: Speaker, lead: str, block: st.Block) -> Passage:
    if not block:
        return []
    speaker.end_sentence()
    said = passage(speaker, block)
    if len(block) == 1 and isinstance(block[0], st.If) and lead == "otherwise":
        return [replace(said[0], lead=f"otherwise, {said[0].lead}"), *said[1:]]
    return under(lead, said)


def _definition(speaker: Speaker, statement: st.Let) -> Passage:
    variable = statement.variable
    if statement.value.type.many and speaker.is_singular(ex.Local(variable.type, variable)):
        value = nouns.Noun(speaker, statement.value).definite()
    else:
        value = references.thing(speaker, statement.value)
    speaker.names[variable] = name = f"the {variable.name}"
    if variable.type == NUMBER and isinstance(statement.value, ex.Attribute | ex.TermUse):
        return [Sentence(f"note {value} as {name}")]
    return [Sentence(f"{name} {'are' if names_several(variable.name) else 'is'} {value}")]
