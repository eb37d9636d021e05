"""What a player is asked, and the labels of the answers. The player asked is always `you`."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from rulewright.backends.wording.statements import actions, blocks, choices, offers, transfers
from rulewright.backends.wording.values import nouns, numbers
from rulewright.backends.wording.writing.layout import one_line
from rulewright.backends.wording.writing.marks import capital, infinitive, unmarked
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Pack
from rulewright.model.types import Variable
from rulewright.model.walk import actions_in, statements_in, walk


def aliases(pack: Pack) -> dict[int, dict[Variable, ex.Expression]]:
    """By the id of a statement: the subjects above it that are only another name for someone."""
    found: dict[int, dict[Variable, ex.Expression]] = {}
    for outer in walk([routine.body for routine in pack.routines]):
        if isinstance(outer, st.Hook):
            name, who = outer.pattern.variables[0], outer.pattern.described[0]
        elif isinstance(outer, st.ForEach) and not outer.source.type.many:
            name, who = outer.variable, outer.source
        else:
            continue
        if isinstance(who, ex.Local):
            for inner in statements_in(outer.body):
                found.setdefault(id(inner), {})[name] = who
    return found


def label(speaker: Speaker, block: st.Block) -> str:
    if speaker.reader is None and (first := next(actions_in(block), None)):
        speaker.reader = speaker.identity(first.actor)
    _, rest = blocks.split_requirements(block)  # they hold, or it would not be offered
    if rest[1:] and isinstance(rest[-1], st.Succeed):  # which is news only to the rule
        rest = rest[:-1]
    speaker.labelling = True
    return (
        one_line(blocks.passage(speaker, offers.priced(rest), offered="as an option"))
        or "Do nothing"
    )


def prompt(speaker: Speaker, statement: st.Statement, pick: ex.Pick | None) -> str:
    if not isinstance(statement, st.Action):
        return label(speaker, (statement,)) + "."
    speaker.reader = speaker.actor = speaker.identity(statement.actor)
    speaker.terse = not isinstance(statement, st.May)
    return capital(unmarked(_question(speaker, statement, pick)))


def _question(speaker: Speaker, action: st.Action, pick: ex.Pick | None) -> str:
    match action:
        case st.May(body=(st.Options(),)):
            return "take one of the options?"
        case st.May(body=body):
            offer, *_ = label(speaker, body).split(". ")
            return offer + "?"
        case st.Options():
            return "choose one."
        case st.Choose(pick=chosen):
            name = speaker.own_name(chosen.variable)
            return f"choose {choices.described(speaker, chosen, [], name and f'the {name}')}."
        case st.Offer():
            return "make an offer to which player?"
        case st.Award():
            return label(speaker, (action,)) + "."
        case _ if isinstance(action, actions.Simple):
            return _about(speaker, action, pick)
        case _:
            assert_never(action)


def _about(speaker: Speaker, action: actions.Simple, pick: ex.Pick | None) -> str:
    if pick is not None:
        speaker.asked = pick
        asked = infinitive(actions.predicate(speaker, _one_step(action)))
        if "which " in asked:
            return asked + "?"
        return f"choose {nouns.Noun(speaker, pick.source).one()}."
    if isinstance(action, st.Bid):
        return f"{_how_many(speaker, action.resource)} do you bid?"
    if isinstance(action, st.Transfer):
        most = action.amount.number
        limit = f" (up to {numbers.number(speaker, most)})" if most else ""
        return f"{_how_many(speaker, action.resource)} do you {action.verb}{limit}?"
    if isinstance(action, st.Move) and action.pieces.type.many:
        if action.verb == "draw" and action.amount.mode in ("up to", "any"):
            head = nouns.Noun(speaker, action.pieces).head
            return f"how {'much' if head.mass else 'many'} {head.plural} do you draw?"
        pieces = transfers.moved_noun(speaker, action)
        pieces.disown()
        return f"choose {pieces.one()} to {action.said}."
    return infinitive(actions.predicate(speaker, action)) + "."


def _one_step(action: actions.Simple) -> actions.Simple:
    """The step that one answer settles: of several pieces, it places one."""
    if isinstance(action, st.Move):
        return replace(action, result=None, amount=actions.ONE)
    if isinstance(action, st.Transfer | st.Call | st.Command):
        return replace(action, result=None)
    return action


def _how_many(speaker: Speaker, resource: str) -> str:
    word = speaker.lexicon.resource(resource)
    return f"how {'much' if word.mass else 'many'} {word.plural}"
