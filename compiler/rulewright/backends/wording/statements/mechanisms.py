"""Offers, rerolls, moves to a space, and setting aside."""

from __future__ import annotations

from dataclasses import replace

from rulewright import english
from rulewright.backends.wording.statements import actions, transfers
from rulewright.backends.wording.values import (
    amounts,
    dice,
    nouns,
    numbers,
    references,
    stock_amounts,
)
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import verb, words
from rulewright.backends.wording.writing.sentences import Listing, Passage
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import ASIDE
from rulewright.model.types import NUMBER

_DICE = Word("die", "dice")


def offer(speaker: Speaker, action: st.Offer) -> Passage:
    who = references.subject(speaker, action.actor)
    with speaker.acting(speaker.identity(action.actor)):
        given = _side(speaker, action.given)
        several = action.partners.type.many
        partners = (references.every if several else references.thing)(speaker, action.partners)
    with speaker.aside(), speaker.acting(action.partner):
        speaker.topic = action.partner
        wanted = _side(speaker, action.wanted)
    if action.result:
        speaker.offers.add(action.result)
        speaker.introduce(action.result, "the player who accepted")
    said = verb(f"offer {given} to {partners} in exchange for {wanted}")
    return [replace(actions.sentence(speaker, action, who, said, loose=True), joins=0)]


def _side(speaker: Speaker, lots: tuple[st.Transfer | st.Move, ...]) -> str:
    listings = (
        transfers.transfer(speaker, replace(lot, other=None))
        if isinstance(lot, st.Transfer)
        else transfers.move(speaker, replace(lot, destination=None))
        for lot in lots
    )
    said = [words(*listing.items, listing.after) for listing in listings]
    if len(lots) > 1 and all(lot.amount.mode == "any" for lot in lots):
        return f"any mix of {english.series([one.split(' of ', 1)[1] for one in said])}"
    return english.series(said)


def answer(speaker: Speaker, source: ex.Expression, refused: bool) -> str:
    """Empty unless the source is whoever accepted an offer."""
    if not isinstance(source, ex.Local) or source.variable not in speaker.offers:
        return ""
    return f"the offer is {'refused' if refused else 'accepted'}"


def reroll(speaker: Speaker, action: st.Command) -> str:
    up_to, which = action.verb == "reroll up to", action.arguments[3:]
    if not which:
        return "reroll any number of dice" if up_to else "reroll all the dice"
    if showing := dice.showing(speaker, which[0], plural=up_to):
        return f"reroll {'any number of' if up_to else 'each'} {showing}"
    count = amounts.amount(speaker, which[0], amounts.counting(_DICE))
    return words("reroll", "up to" * up_to, count)


def to_a_space(speaker: Speaker, action: st.Advance) -> str:
    """Empty unless it moves to a space, however far that is."""
    steps, here = action.steps, ex.Position(NUMBER, action.actor, action.track)
    if gap := stock_amounts.excess(speaker, steps):
        start, end = gap if action.backwards else reversed(gap)
        if start == here and (space := numbers.figure(speaker, end)):
            return f"to space {space} of {references.thing(speaker, action.track)}"
        if start == here and isinstance(end, ex.Position):
            return f"to {numbers.number(speaker, end)}"
    if not isinstance(steps, ex.Operation) or not steps.operator.startswith("steps"):
        return ""
    if isinstance(steps.right, ex.Position):
        return f"to {numbers.number(speaker, steps.right)}"
    if steps.right.type.base == "number":
        goal = f"space {numbers.operand(speaker, steps.right, followed=True)}"
    else:
        noun = nouns.Noun(speaker, steps.right)
        noun.head, noun.place = Word("space", "spaces"), None
        goal = noun.definite("previous" if action.backwards else "next")
    return f"to {goal} on {references.thing(speaker, action.track)}"


def set_aside(action: st.Move, counted: str, explanation: str) -> Listing:
    assert action.destination
    face_down = "face down" * (action.destination.type.sorts != (ASIDE["everyone"],))
    if counted in ("it", "them"):
        return Listing(verb("set"), (f"{counted} aside",), face_down)
    return Listing(verb("set aside"), (counted,), words(face_down, explanation))
