"""A number that is set or a choice that is made, and that no rule uses, changes nothing."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.lints.survey import Survey
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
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


def _is_in_a_text(root: Node, placeholder: str) -> bool:
    """Of a card that has no rule, where the printed number is all there is to change."""
    cards = (card for _, section in pairs_of(root) for _, card in pairs_of(section))
    return any(placeholder in text_of(lookup(card, "text")) for card in cards)


def _unused(name: str, value: Node, whose: str) -> Diagnostic:
    message = f'no rule {whose} uses the value "{name}", so it changes nothing in play'
    hint = f"write `{name}` in the rule in place of a number, or remove this"
    return Diagnostic("unused-value", message, value.span, hint, "warning")
