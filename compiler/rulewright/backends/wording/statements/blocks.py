"""Blocks of statements as passages of sentences."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile
from typing import Literal, assert_never

from rulewright.backends.wording.statements import (
    actions,
    awards,
    caps,
    choices,
    lasting,
    loops,
    mechanisms,
    offers,
    periods,
    stock_shapes,
)
from rulewright.backends.wording.values import conditions, gathered, nouns, references
from rulewright.backends.wording.writing.marks import names_several, ordinal
from rulewright.backends.wording.writing.sentences import Passage, Sentence, joined, under
from rulewright.backends.wording.writing.speaker import YOU, Mention, Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER, PLAYER, Variable
from rulewright.model.walk import find, is_larger_than

# Where a block is offered, the requirements that open it say whether it can be taken at all.
Offered = Literal["", "as a rule", "as an option"]

_SHORT_DEFINITION = 6  # nodes
_SHORT_AMOUNT = 30


def passage(speaker: Speaker, block: st.Block, offered: Offered = "") -> Passage:
    return joined(sentences(speaker, block, offered))


def sentences(speaker: Speaker, block: st.Block, offered: Offered = "") -> Passage:
    """A passage in which each action still has a sentence of its own."""
    found: Passage = []
    block = gathered.named(speaker, block)
    while block:
        tests, rest = split_requirements(block)
        stock, after = stock_shapes.of_several(speaker, block)
        statement, block = _with_plain_roll(speaker, block), block[1:]
        if stock:
            said, block = stock, after
        elif tests and offered:
            said, block = [only_if(speaker, tests)], rest
        elif tests and rest:
            lead = f"if {conditions.clause(speaker, conditions.all_of(tests))}"
            return found + under(lead, passage(speaker, rest))
        elif isinstance(statement, st.Hook):
            further = tuple(takewhile(lasting.shares_limit, block))
            said, block = lasting.hook(speaker, statement, further), block[len(further) :]
        elif isinstance(statement, st.Choose):
            said, block = choices.choose(speaker, statement, block)
            if said and found:  # a choice opens a new step
                found[-1] = replace(found[-1], joins=0)
        elif isinstance(statement, st.Let) and _goes_without_saying(speaker, statement, block):
            said = []
        else:
            said = _statement(speaker, statement, offered)
        found += said
        offered = offered if isinstance(statement, st.Let | st.Require) else ""
        speaker.end_sentence()
    return found


def _with_plain_roll(speaker: Speaker, block: st.Block) -> st.Statement:
    """The first statement. A roll that is the only one needs no name: it is `the result`."""
    roll = block[0]
    if not (isinstance(roll, st.Command) and roll.verb == "roll" and roll.result):
        return roll
    if speaker.has_a_roll or any(one.verb == "roll" for one in find(block[1:], st.Command)):
        return roll
    result = replace(roll.result, name="roll")
    if result != roll.result:
        speaker.aliases[roll.result] = ex.Local(result.type, result)
    return replace(roll, result=result)


def split_requirements(block: st.Block) -> tuple[list[ex.Expression], st.Block]:
    """The tests that a block opens with, and the rest of it."""
    tests: list[ex.Expression] = []
    while block and isinstance(block[0], st.Require):
        tests.append(block[0].test)
        block = block[1:]
    return tests, block


def only_if(speaker: Speaker, tests: list[ex.Expression]) -> Sentence:
    return Sentence(f"possible only if {conditions.clause(speaker, conditions.all_of(tests))}")


def uses(node: object, variable: Variable) -> int:
    return sum(local.variable == variable for local in find(node, ex.Local))


def _goes_without_saying(speaker: Speaker, let: st.Let, rest: st.Block) -> bool:
    """Whether a short definition can stand where the next line first uses its name."""
    if not rest:
        return False
    following = rest[0]
    if _is_only_the_next_amount(let, rest) or _is_only_who_acts_next(let, rest):
        speaker.aliases[let.variable] = let.value
        return True
    if is_larger_than(let.value, _SHORT_DEFINITION):
        return False
    at_once = following.test if isinstance(following, st.If | st.Require) else following
    if isinstance(at_once, st.Statement) and (
        any(st.blocks(at_once)) or isinstance(at_once, st.Lasting)  # it would be read again later
    ):
        return False
    if not uses(at_once, let.variable):
        return False
    if let.value.type == PLAYER and speaker.topic is None and isinstance(following, st.If):
        speaker.first_mentions[let.variable] = references.mention(speaker, let.value)
        if choices.is_only_other(speaker, let.variable, rest):
            speaker.names[let.variable] = "that player"
            return True
        del speaker.first_mentions[let.variable]
    if let.value.type.base == "number" or uses(rest, let.variable) > 1:
        return False
    speaker.aliases[let.variable] = let.value
    return True


def _is_only_who_acts_next(let: st.Let, rest: st.Block) -> bool:
    """The checker names the players of a sentence, in case a later one speaks of them."""
    following, players = rest[0], ex.Local(let.variable.type, let.variable)
    is_theirs = isinstance(following, st.ForEach) and following.source == players
    return is_theirs and let.variable.role != "named" and uses(rest, let.variable) == 1


def _is_only_the_next_amount(let: st.Let, rest: st.Block) -> bool:
    following = rest[0]
    amount = following.amount.number if isinstance(following, st.Transfer | st.Move) else None
    is_all_of_it = amount == ex.Local(NUMBER, let.variable) and uses(rest, let.variable) == 1
    return is_all_of_it and not is_larger_than(let.value, _SHORT_AMOUNT)


def as_predicate(speaker: Speaker, block: st.Block) -> tuple[Mention, str]:
    """A block as who acts and what they do, for use inside a clause."""
    said = joined(sentences(speaker, block), longest=1000, with_then=False)
    who = said[0].subject if said else None
    return who or YOU, " and ".join(s.predicate if s.is_simple else s.spoken() for s in said)


def _statement(speaker: Speaker, statement: st.Statement, offered: Offered) -> Passage:
    match statement:
        case st.ForEach():
            return loops.for_each(speaker, statement)
        case st.Group() | st.Gathering():
            said = passage(speaker, statement.body)
            return [*said[:-1], *(replace(last, joins=0) for last in said[-1:])]
        case st.If():
            return stock_shapes.attempt(speaker, statement) or _conditional(speaker, statement)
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
            return offers.purchase(speaker, statement, offered)
        case st.May():
            return offers.may(speaker, statement)
        case st.Options():
            return offers.options(speaker, statement)
        case st.Choose():
            return choices.choose(speaker, statement, ())[0]
        case st.Offer():
            return mechanisms.offer(speaker, statement)
        case st.Award():
            return awards.award(speaker, statement)
        case st.Hook():
            return lasting.hook(speaker, statement)
        case st.Forbid():
            return lasting.forbid(speaker, statement)
        case st.Treat():
            return lasting.treat(speaker, statement)
        case st.Cap():
            return caps.cap(speaker, statement)
        case st.During():
            return lasting.during(speaker, statement)
        case st.Later():
            return periods.later(speaker, statement)
        case _ if isinstance(statement, actions.Simple):
            return actions.action(speaker, statement)
        case _:
            assert_never(statement)


def _conditional(speaker: Speaker, statement: st.If) -> Passage:
    statement = stock_shapes.with_plain_test(statement)
    test, body = statement.test, statement.body
    while not statement.otherwise and (inner := _only_condition(body)):
        test, body = conditions.all_of((test, inner.test)), inner.body
    if isinstance(test, ex.Not) and isinstance(test.operand, ex.Succeeds | ex.Logic):
        lead = f"unless {conditions.clause(speaker, test.operand)}"
    elif isinstance(test, ex.InUse) and speaker.narrating and test.module in speaker.pack.modules:
        lead = f"with the {speaker.pack.modules[test.module].name} module"
    else:
        lead = f"if {conditions.clause(speaker, test)}"
    with speaker.inside():
        said = under(lead, passage(speaker, body), contrasted=bool(statement.otherwise))
    return said + alternative(speaker, "otherwise", statement.otherwise)


def _only_condition(block: st.Block) -> st.If | None:
    if len(block) == 1 and isinstance(block[0], st.If) and not block[0].otherwise:
        return None if stock_shapes.attempted(block[0]) else block[0]
    return None


def alternative(speaker: Speaker, lead: str, block: st.Block) -> Passage:
    if not block:
        return []
    speaker.end_sentence()
    with speaker.inside():
        said = passage(speaker, block)
    if len(block) == 1 and isinstance(block[0], st.If) and lead == "otherwise" and said[0].lead:
        return [replace(said[0], lead=f"otherwise, {said[0].lead}", bond="alternative"), *said[1:]]
    return under(lead, said, "alternative")


def _definition(speaker: Speaker, statement: st.Let) -> Passage:
    variable = statement.variable
    if statement.value.type.many and speaker.is_singular(ex.Local(variable.type, variable)):
        value = nouns.Noun(speaker, statement.value).definite()
    else:
        value = references.thing(speaker, statement.value)
    speaker.names[variable] = name = _name_for(speaker, statement)
    speaker.amount = None if variable.type == NUMBER else speaker.amount
    if not is_player(variable.type.one):
        return [Sentence(f"let {name} be {value}")]
    return [Sentence(f"{name} {'are' if names_several(name) else 'is'} {value}")]


def _name_for(speaker: Speaker, let: st.Let) -> str:
    """The designer's name for it. One that the checker made up must fit, and be like no other."""
    variable = let.variable
    if variable.role == "named":
        return f"the {variable.name}"
    noun = variable.name
    if variable.type.many and variable.type.base == "thing":
        noun = speaker.lexicon.sorts(variable.type.sorts).plural
        if is_player(variable.type) and isinstance(let.value, ex.Best):
            noun = "leaders" if let.value.keys[0].highest_first else "trailing players"
    names = (f"the {noun}", *(f"the {ordinal(place)} {noun}" for place in range(2, 100)))
    return next(name for name in names if name not in speaker.names.values())
