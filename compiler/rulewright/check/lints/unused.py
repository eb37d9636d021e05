"""A number that is set or a choice that is made, and that no rule uses, changes nothing."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from rulewright.check.lints.survey import Survey
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.routines import Routine
from rulewright.model.types import Variable
from rulewright.model.walk import find, statements_in, walk
from rulewright.source.nodes import Node, lookup, pairs_of, text_of


def values(survey: Survey, document: Document) -> Iterator[Diagnostic]:
    def layer(node: Node) -> int:
        return document.layers.get(node.span.file, 0)

    cards = {card.id: card for card in survey.pack.cards if card.named_values and card.effects}
    used: dict[str, set[str]] = {id: set() for id in cards}
    for text in survey.texts if cards else ():
        if text.entry and cards.get(text.entry.id) is text.entry:
            used[text.entry.id].update(
                name for verb, name in text.outline.mentions if verb == "value"
            )
    for id, card in cards.items():
        written = lookup(document.root, survey.pack.sorts[card.sort].plural, id)
        newest_rule = max(document.layers.get(rule.span.file, 0) for rule in card.effects.values())
        for key, value in pairs_of(lookup(written, "values")):
            # A value that a variant's new rule has left behind is nobody's mistake.
            if key.text not in used[id] and layer(value) >= newest_rule:
                yield _unused(key.text, value, f"of {card.name}")
    for key, entry in pairs_of(lookup(document.root, "values")):
        number = lookup(entry, "is") or key
        is_idle = layer(number) > layer(key) and ("value", key.text) not in survey.mentions
        if is_idle and not _is_in_a_text(document.root, f"{{{key.text}}}"):
            yield _unused(key.text, number, "of the game")


def choices(survey: Survey) -> Iterator[Diagnostic]:
    """On a card, `Choose 2 gems.` is likely to mean that they are gained."""
    rules = (text.outline.rule for text in survey.texts if text.entry)
    for body in (rule.body for rule in rules if isinstance(rule, Routine)):
        made = [one for one in find(body, m.Choose) if not one.kept_in]
        used = {one.variable for one in find(body, e.Local)} if made else set()
        for whole in find(body, m.Gathering) if made else ():
            used.update(whole.of if whole.variable in used else ())
        for choice in (one for one in made if one.pick.variable not in used):
            hint = "name it in what follows; or to get it, write `gain`"
            message = "nothing is done with what is chosen"
            yield Diagnostic("idle-word", message, choice.span, hint, "warning")


def rests(survey: Survey) -> Iterator[Diagnostic]:
    """After `Choose a gem among them.`, `Discard the rest.` is skipped if there is no gem."""
    rules = (text.outline.rule for text in survey.texts if text.entry)
    for body in (rule.body for rule in rules if isinstance(rule, Routine)):
        chosen = [one for one in find(body, m.Choose) if isinstance(one.pick.source, e.Filter)]
        unsure = {one.pick.variable for one in chosen if one.pick.source.style != "in"}  # type: ignore[union-attr]
        for move in find(body, m.Move) if unsure else ():
            if move.amount.mode == "all" and unsure & set(_left_out(move.pieces)):
                message = "where nothing can be chosen, this is taken not to happen"
                hint = "leave out `choose`, as in `Take a ... from among them.`"
                yield Diagnostic("assumed", message, move.span, hint, "warning")


def _left_out(pieces: e.Expression) -> Iterator[Variable]:
    for one in walk(pieces):
        if isinstance(one, e.Operation) and one.operator == "except":
            yield from find(one.right, Variable)
        elif isinstance(one, e.Filter) and one.style == "other":
            yield from find(one.test, Variable)


def rolls(survey: Survey) -> Iterator[Diagnostic]:
    """`On a 6, gain 2 gems and roll again.` does not go back to its start."""
    rules = (text.outline.rule for text in survey.texts if text.entry)
    for body in (rule.body for rule in rules if isinstance(rule, Routine)):
        last = deque(statements_in(body), 1)
        roll = last[0] if last and isinstance(last[0], m.Command) else None
        is_repeated = roll and any(roll in statements_in(one.body) for one in find(body, m.Repeat))
        if roll and "roll" in roll.verb and not is_repeated and len(body) > 1:
            hint = "roll before what depends on it, or put it all below `repeat:`"
            yield Diagnostic(
                "idle-word", "nothing is done with this roll", roll.span, hint, "warning"
            )


def _is_in_a_text(root: Node, placeholder: str) -> bool:
    """Of a card that has no rule, where the printed number is all there is to change."""
    cards = (card for _, section in pairs_of(root) for _, card in pairs_of(section))
    return any(placeholder in text_of(lookup(card, "text")) for card in cards)


def _unused(name: str, value: Node, whose: str) -> Diagnostic:
    message = f'no rule {whose} uses the value "{name}", so it changes nothing in play'
    hint = f"write `{name}` in the rule in place of a number, or remove this"
    return Diagnostic("unused-value", message, value.span, hint, "warning")
