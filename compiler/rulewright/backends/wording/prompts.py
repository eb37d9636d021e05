"""What a player is asked, and the labels of the answers. The player asked is always `you`."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import actions, blocks, choices
from rulewright.backends.wording.values import nouns, quantities
from rulewright.backends.wording.writing.marks import capital, infinitive, unmarked, words
from rulewright.backends.wording.writing.sentences import one_line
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
        match outer:
            case st.Hook(
                pattern=st.Pattern(variables=(name, *_), described=(ex.Local() as who, *_))
            ):
                pass
            case st.ForEach(variable=name, source=ex.Local() as who) if not who.type.many:
                pass
            case _:
                continue
        for inner in statements_in(outer.body):
            found.setdefault(id(inner), {})[name] = who
    return found


def label(speaker: Speaker, block: st.Block) -> str:
    if speaker.reader is None and (first := next(actions_in(block), None)):
        speaker.reader = speaker.identity(first.actor)
    _, offered = choices.split_requirements(block)  # they hold, or it would not be offered
    return one_line(blocks.passage(speaker, choices.priced(offered))) or "Do nothing"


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
            noun = choices.described(speaker, chosen, [])[0]
            return words("choose", noun, choices.naming(noun, name and f"the {name}")) + "."
        case st.Award():
            return label(speaker, (action,)) + "."
        case _ if pick is not None:
            speaker.asked = pick
            asked = infinitive(actions.predicate(speaker, _one_step(action)))
            if "which " in asked:
                return asked + "?"
            return f"choose {nouns.Noun(speaker, pick.source).one()}."
        case st.Bid(resource=resource):
            return f"{_how_many(speaker, resource)} do you bid?"
        case st.Transfer(resource=resource, amount=st.Amount(number=most)):
            limit = f" (up to {quantities.number(speaker, most)})" if most else ""
            return f"{_how_many(speaker, resource)} do you {action.verb}{limit}?"
        case st.Move(verb="draw") if action.amount.mode in ("up to", "any"):
            head = nouns.Noun(speaker, action.pieces).head
            return f"how {'much' if head.mass else 'many'} {head.plural} do you draw?"
        case st.Move() if action.pieces.type.many:
            pieces = actions.moved_noun(speaker, action)
            pieces.disown()
            return f"choose {pieces.one()} to {action.said}."
    return infinitive(actions.predicate(speaker, action)) + "."


def _one_step(action: st.Action) -> st.Action:
    """The step that one answer settles: of several pieces, it places one."""
    if isinstance(action, st.Move):
        return replace(action, result=None, amount=actions.ONE)
    if isinstance(action, st.Transfer | st.Call | st.Command):
        return replace(action, result=None)
    return action


def _how_many(speaker: Speaker, resource: str) -> str:
    word = speaker.lexicon.resource(resource)
    return f"how {'much' if word.mass else 'many'} {word.plural}"
