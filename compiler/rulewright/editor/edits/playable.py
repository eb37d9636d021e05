"""Rules that only print as typed, and how they come to be played."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.forms import entries
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.insight.typed_rules import nouns_to_declare, typed_rules
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup
from rulewright.source.plain_yaml import Data, data_of


def move(workspace: Workspace, card: Item, source: Keys, target: Keys) -> None:
    """A card's words, from its text to its rule or back."""
    entry, place = entries.whole_entry(workspace, card), placer(workspace)
    words = data_of(lookup(entry, *source))
    if not card.is_card or words is None or lookup(entry, *target) is not None:
        raise Refusal("These words cannot be moved: it would write over others.")
    place.set(card, target, words)
    place.set(card, source, None)
    workspace.change(place.texts, card)


def play_all(workspace: Workspace, nouns: Collection[str]) -> int:
    """Declares some nouns as resources. Tells how many cards are then understood, and so play."""
    assert workspace.snapshot.sound_pack
    declaring = placer(workspace)
    for noun in nouns_to_declare(workspace.snapshot.compilation):
        if noun.name in nouns:
            declaring.add(Item("resources", noun.name), noun.data)
    declared = workspace.supposing(declaring.texts)
    pack, place = declared.compilation.require(), placer(workspace, declared)
    sound = [rule for rule in typed_rules(declared.compilation) if not rule.reason]
    by_field: dict[str, dict[Item, Data]] = {}
    for rule in sound:
        card = Item(pack.sorts[rule.kind].plural, rule.id)
        text = lookup(declared.document.root, *card, "text")
        words = lookup(text, rule.field) if isinstance(text, Mapping) else text
        by_field.setdefault(rule.field, {})[card] = data_of(words)
    cards = dict.fromkeys(card for rules in by_field.values() for card in rules)
    for field, rules in by_field.items():
        place.set_each(field, rules)
    place.set_each("text", cards)
    workspace.change({**declaring.texts, **place.texts}, ())
    return len(cards)
