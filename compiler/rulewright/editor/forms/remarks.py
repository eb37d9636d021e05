"""The help under a field, where its value alone would mislead."""

from __future__ import annotations

from rulewright.editor.forms.controls import Control
from rulewright.editor.items import Item
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.english import series
from rulewright.insight.typed_rules import typed_rules
from rulewright.model.pack import Pack, Presence
from rulewright.source.nodes import Mapping, lookup, pairs_of, text_of


def tell_what_is_repeated(
    snapshot: Snapshot, item: Item, entry: Mapping, found: list[Control]
) -> None:
    """Where YAML's `&name` and `*name` share a value, a change to the first changes them all."""
    root, sources = snapshot.document.root, snapshot.compilation.sources
    with_anchors = {file for file, text in sources.items() if "&" in text and ": &" in text}
    for one in found:
        node = lookup(entry, *one["path"])
        if node is None or node.span.file not in with_anchors:
            continue
        if snapshot.keys_at(node.span)[:2] != item or not snapshot.is_own(node.span):
            continue
        others = (Item(item.section, id.text) for id, _ in pairs_of(lookup(root, item.section)))
        twins = [
            other.name_in(root)
            for other in others
            if other != item
            and (twin := lookup(root, *other, *one["path"]))
            and twin.span == node.span
        ]
        if twins:
            verb = "repeats" if len(twins) == 1 else "repeat"
            one["help"] = f"{series(twins)} {verb} this, so a change here is made there too."


def tell_what_is_set_aside(workspace: Workspace, item: Item, found: list[Control]) -> None:
    for one in found:
        original = text_of(lookup(workspace.inherited().root, *item, *one["path"])).strip()
        if original and not one["value"] and ("words" in one or one["path"] == ("note",)):
            one["help"] = f"{one.get('help', '')} The original says: \u201c{original}\u201d".strip()


def tell_why_it_only_prints(snapshot: Snapshot, card: Item, found: list[Control]) -> None:
    typed = {one["rule"][0]: one for one in found if "rule" in one}
    is_sound = typed and snapshot.compilation.pack
    for rule in typed_rules(snapshot.compilation, only=card.id) if is_sound else ():
        if rule.field in typed:
            outlook = (
                f"To play it, there is this to mend: {rule.reason}."
                if rule.reason
                else "It is understood, and can be played as it is."
            )
            typed[rule.field]["help"] = f"It prints just so. {outlook}"


def is_in_the_usual_game(pack: Pack, presence: Presence) -> bool:
    usual = frozenset(id for id, module in pack.modules.items() if module.default)
    return presence.holds(usual, max(pack.players))


def when_in_the_game(pack: Pack, presence: Presence) -> str:
    names = {id: module.name for id, module in pack.modules.items()}
    without = series([names.get(id, id) for id in presence.without], "or")
    terms = {
        f"with {names.get(presence.module)}": presence.module,
        f"without {without}": without,
        f"for {presence.min_players} or more players": presence.min_players,
    }
    said = [words for words, applies in terms.items() if applies]
    unusual = " The usual game leaves it out." * (not is_in_the_usual_game(pack, presence))
    return f"Only {series(said)}.{unusual}" if said else "In every game whose setup deals it."
