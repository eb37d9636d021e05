"""Sentences that a card has a few words for, and that the checker spells out as several statements.

Each function gives an empty passage unless the statements have its shape.
"""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import (
    actions,
    blocks,
    loops,
    offers,
    transfers,
)
from rulewright.backends.wording.values import conditions, nouns, numbers, references, scope
from rulewright.backends.wording.values.stock_amounts import are_alike, excess
from rulewright.backends.wording.writing.marks import verb, words
from rulewright.backends.wording.writing.sentences import Passage, Sentence, naming_you
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER
from rulewright.model.walk import find

_UNCOUNTED = st.Amount("exactly")


def attempted(statement: st.If) -> st.Transfer | st.Move | None:
    """The one action, if the test is only whether it can be done."""
    match statement:
        case st.If(test=ex.Can(body=(tried,)), body=(st.Transfer() | st.Move() as done,)):
            return done if _is_same_action(tried, done) and not actions.has_sequel(done) else None
    return None


def _is_same_action(one: st.Statement, other: st.Transfer | st.Move) -> bool:
    if not isinstance(one, st.Transfer | st.Move):
        return False
    return are_alike(
        *(replace(it, shortfall=None, result=None, price=False) for it in (one, other))
    )


def with_plain_test(statement: st.If) -> st.If:
    """Steps on a track can be taken if their requirements hold, so those are the test."""
    if not isinstance(statement.test, ex.Can) or not are_alike(statement.test.body, statement.body):
        return statement
    first, *others = body = statement.body
    tests, rest = blocks.split_requirements(
        first.body if isinstance(first, st.Group) and not others else body
    )
    if not tests or not all(isinstance(one, st.Advance) for one in rest):
        return statement
    return replace(statement, test=conditions.all_of(tests), body=rest)


def attempt(speaker: Speaker, statement: st.If) -> Passage:
    """`Pay 2 gems. If you cannot, ...`"""
    done = attempted(statement)
    if done is None:
        return []
    with speaker.inside():
        (said,) = actions.action(speaker, replace(done, shortfall=None))
    said = replace(said, joins=0, listing=None, link="times")
    if not statement.otherwise:
        return [replace(said, predicate=f"{said.predicate}, if able")]
    pronoun = offers.pronoun_for(speaker, done.actor)
    sequel = blocks.alternative(speaker, f"if {pronoun} cannot", statement.otherwise)
    first, *rest = sequel if pronoun == "you" else naming_you(sequel)
    return [said, replace(first, bond="sequel"), *rest]


def goal(loop: st.Repeat) -> tuple[st.Move | st.Transfer, ex.Expression] | None:
    """One piece at a time, and the test that ends it unless they run out first."""
    match loop:
        case st.Repeat(
            body=(st.Transfer() | st.Move() as done,),
            times=None,
            until=ex.Logic(operator="or", operands=(*tests, ex.Not(operand=ex.Can(body=(tried,))))),
        ) if done.amount == actions.ONE and _is_same_action(tried, done) and len(tests) == 1:
            return done, tests[0]
    return None


def until(speaker: Speaker, loop: st.Repeat) -> Passage:
    """`Draw cards until you have at least 4 in hand.`"""
    found = goal(loop)
    if found is None or actions.has_sequel(found[0]):
        return []
    with speaker.inside():
        (said,) = actions.action(speaker, replace(found[0], amount=_UNCOUNTED, shortfall=None))
    predicate = f"{said.predicate} until {conditions.clause(speaker, found[1])}"
    return [replace(said, predicate=predicate, joins=0, listing=None, link="times")]


def up_to_so_often(speaker: Speaker, loop: st.Repeat) -> Passage:
    """`You may pay 1 gem to gain 1 coin, up to 4 times.`"""
    match loop:
        case st.Repeat(
            body=(st.May(otherwise=(st.Stop(),), repeatedly=False) as offer,),
            times=ex.Constant(value=int(count)),
            until=None,
        ) if count > 1 and not any(find(offer.body, st.Stop)):
            with speaker.inside():
                first, *rest = offers.may(speaker, replace(offer, otherwise=()))
            if not (rest or first.body or first.options or first.lead):
                return [replace(first, predicate=f"{first.predicate}, up to {count} times")]
            said = [replace(first, bond=""), *rest]
            return [Sentence(f"do this up to {count} times in a row", body=said)]
    return []


def of_several(speaker: Speaker, block: st.Block) -> tuple[Passage, st.Block]:
    """What the block opens with, and the statements that are left."""
    for shape, length in _SHAPES:
        if len(block) >= length and (said := shape(speaker, block[:length])):
            return said, block[length:]
    return _keep(speaker, block) if speaker.drawn_by else ([], block)


def _search(speaker: Speaker, block: st.Block) -> Passage:
    """`Reveal cards from the deck until you reveal a gem.`"""
    match block:
        case (
            st.Repeat(
                body=(st.Move() as move, *shown, st.If(body=(st.Stop(),))),
                times=None,
                until=None,
            ),
            st.Let(
                variable=hit,
                value=ex.Select(source=ex.Filter(source=ex.Local(variable=taken)) as hits),
            ),
        ) if taken in speaker.gathered and block[0].span == block[1].span:
            pass
        case _:
            return []
    action = "reveal" if shown else move.said
    who = references.subject(speaker, move.actor)
    with speaker.acting(speaker.identity(move.actor)):
        pieces = transfers.moved_noun(speaker, move).bare(True)
        test, like = hits.test, replace(hits, source=ex.Every(hits.type))
        listed = test.right if isinstance(test, ex.Relation) and test.relation == "among" else None
        wanted = references.any_of(speaker, listed or like)
    del speaker.gathered[taken]
    speaker.introduce(taken, f"the {speaker.lexicon.sorts(taken.type.sorts).plural} turned up")
    speaker.introduce(hit)
    pronoun = offers.pronoun_for(speaker, move.actor)
    said = verb(f"{action} {pieces} until {pronoun} {action} {wanted}")
    return [replace(actions.sentence(speaker, move, who, said, loose=True), joins=0)]


def _some_and_the_others(speaker: Speaker, block: st.Block) -> Passage:
    """`Each player with a gem gains 1 coin. Everyone else loses 1 coin.`"""
    match block:
        case (
            st.Let(variable=some, value=value),
            st.ForEach(source=ex.Local() as these) as first,
            st.ForEach(source=ex.Filter(source=ex.Players(), test=ex.Not(operand=among))) as second,
        ) if some.role != "named" and blocks.uses(block, some) == 2:
            if isinstance(among, ex.Relation) and among.right == these and these.variable == some:
                return loops.with_everyone_else(speaker, replace(first, source=value), second)
    return []


def _keep(speaker: Speaker, block: st.Block) -> tuple[Passage, st.Block]:
    """`Keep 2 of them.` What was drawn is in hand already, so it is only chosen and named."""
    picks = [one.pick for one in block if isinstance(one, st.Choose) and one.span == block[0].span]
    let, rest = next(iter(block[len(picks) :]), None), block[len(picks) + 1 :]
    if not isinstance(let, st.Let) or let.variable.role == "named" or let.span != block[0].span:
        return [], block
    things = picks[0].source if picks else let.value
    drawn = next(find(things, ex.Local), None)
    holder = speaker.drawn_by.get(drawn.variable) if drawn else None
    if holder is None or let.value.type.base != "thing" or isinstance(things, ex.Select):
        return [], block
    amount = st.Amount("exactly", ex.Constant(NUMBER, len(picks))) if picks else st.Amount("all")
    move = st.Move(let.span, holder, "move", "put", things, amount, holder, result=let.variable)
    return actions.action(speaker, move), rest


def _move_to(speaker: Speaker, block: st.Block) -> Passage:
    """`Move to space 4`, whichever way that is."""
    ahead, back = block
    if not (isinstance(ahead, st.Advance) and isinstance(back, st.Advance)):
        return []
    if ahead.span != back.span or ahead.backwards or not (back.backwards and ahead.rewards):
        return []
    gap = excess(speaker, ahead.steps)
    if not gap or gap[::-1] != excess(speaker, back.steps) or not numbers.figure(speaker, gap[0]):
        return []
    who = references.subject(speaker, ahead.actor)
    space, track = numbers.figure(speaker, gap[0]), references.thing(speaker, ahead.track)
    said = verb(f"move to space {space} on {track}")
    return [actions.sentence(speaker, ahead, who, said, loose=False)]


def _swap_places(speaker: Speaker, block: st.Block) -> Passage:
    match block:
        case (
            st.Let(value=ex.Position(track=track)),
            st.Let(value=ex.Position(player=partner)),
            st.Advance() as first,
            *_,
        ) if len({one.span for one in block}) == 1:
            who = references.subject(speaker, first.actor)
            where, whom = references.thing(speaker, track), references.thing(speaker, partner)
            said = verb(f"swap positions on {where} with {whom}, ignoring any rewards")
            return [actions.sentence(speaker, first, who, said, loose=True)]
    return []


def _swap(speaker: Speaker, block: st.Block) -> Passage:
    """`Swap hands with them.` The checker gives all four statements the span of the sentence."""
    match block:
        case (
            st.Let(value=own),
            st.Let(),
            st.Move() | st.Assign() as first,
            st.Move() | st.Assign() as second,
        ) if len({one.span for one in block}) == 1:
            partner = second.holder if isinstance(second, st.Assign) else second.destination
        case _:
            return []
    if isinstance(own, ex.Contents) and isinstance(partner, ex.Attribute):
        things, partner = speaker.lexicon.coined(partner.name).plural, partner.holder
    elif isinstance(own, ex.Attribute):
        things = speaker.lexicon.resource(own.name).plural
    else:
        things = nouns.Noun(speaker, own).bare(True)
    assert partner
    who = references.subject(speaker, first.actor)
    said = verb(words("swap", things, "with", references.thing(speaker, partner)))
    return [actions.sentence(speaker, first, who, said, scope.is_loose(speaker, own))]


_SHAPES = (  # each with the number of its statements
    (_search, 2),
    (_move_to, 2),
    (_some_and_the_others, 3),
    (_swap, 4),
    (_swap_places, 6),
)
