"""What a variant changes, or what has changed in a pack since it was saved."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from rulewright.compose import sections
from rulewright.compose.document import Document
from rulewright.editor.forms import captions, entries
from rulewright.editor.items import ABOUT, GAME, LOOK, Item
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.insight.changes import Change, differences
from rulewright.model.pack import Pack
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of, same
from rulewright.source.plain_yaml import data_of, inline

_MOST_COMPARED_WORDS = 2000  # comparing takes their square
_OF_NO_INTEREST = ("examples", "basis", "basis of", "note")


class _Placed(NamedTuple):
    change: Change
    item: Item | None
    row: str = ""


def mark(snapshot: Snapshot, earlier: Document | None, item: Item) -> str:
    """For the list: "new", "changed" or nothing."""
    if earlier is None or (
        item.id and snapshot.is_variant and item not in snapshot.document.changed
    ):
        return ""
    old, new = (item.node_in(document.root) for document in (earlier, snapshot.document))
    return "new" if old is None and item.id else "changed" * (not same(old, new))


def cards_to_print(workspace: Workspace) -> frozenset[str]:
    """Those that are listed as new or changed, perhaps by way of a value that they print."""
    return differences(workspace.earlier.sound_pack, workspace.snapshot.sound_pack).reworded


def changes(workspace: Workspace) -> dict[str, Any]:
    """In the words of the rules. While there are mistakes, as they are written."""
    snapshot, earlier = workspace.snapshot, workspace.earlier
    roots = [snapshot.document.root, *([earlier.document.root] if earlier.document else [])]
    packs = [pack for pack in (snapshot.compilation.pack, earlier.pack) if pack]
    is_worded = len(packs) == len(roots) == 2
    found = differences(packs[1], packs[0]).changes if is_worded else ()
    worded = (_place(one, packs, roots) for one in found if one.what != "reached")
    cards = {id: name for root in roots for id, name in _card_names(root)}
    shared = {name for name, uses in Counter(cards.values()).items() if uses > 1}

    def detail(change: Change) -> str:
        return change.id if change.is_card and change.title in shared else ""

    listed = [
        {
            "what": change.what,
            "kind": change.kind,
            "title": change.title,
            "detail": detail(change),
            "before": change.before,
            "after": change.after,
            "marked": _marked(change.before, change.after),
            "item": item,
            "row": row,
            "reaches": [
                f"{card.title} ({card.id})" if detail(card) else card.title
                for card in found
                if change in card.causes
            ],
        }
        for change, item, row in (worded if is_worded else _as_written(snapshot, roots[-1]))
    ]
    return {"changes": listed, "worded": is_worded}


def _card_names(root: Mapping) -> Iterator[tuple[str, str]]:
    for section in sections.card_sections(root):
        for id, _ in pairs_of(lookup(root, section)):
            yield id.text, Item(section, id.text).name_in(root)


def _place(change: Change, packs: list[Pack], roots: list[Mapping]) -> _Placed:
    if change.kind == LOOK.section:  # a setting that is gone is nothing to put back
        return _Placed(replace(change, what="changed"), LOOK)
    sort = next((pack.sorts[change.kind] for pack in packs if change.kind in pack.sorts), None)
    if sort and sort.category == "row":
        rows = (
            key.text
            for root in roots
            for key, _ in pairs_of(lookup(root, "tables", sort.plural, "rows"))
        )
        row = next((row for row in rows if row in (change.id, change.title)), "")
        table = Item("tables", sort.plural)
        return _Placed(change, table if row and lookup(roots[0], *table) else None, row)
    items = (item for pack in packs for item in homes(pack, change.kind, change.id))
    item = next((one for one in items if any(one.node_in(root) for root in roots)), None)
    is_gone_from_it = change.what == "removed" and item and item.node_in(roots[0])
    return _Placed(replace(change, what="changed") if is_gone_from_it else change, item)


def homes(pack: Pack, kind: str, id: str) -> list[Item]:
    """Where something that `insight` names is edited, if anywhere."""
    if sort := pack.sorts.get(kind):
        ways = {"card": (sort.plural, id), "row": ("tables", sort.plural), "track": ("tracks", id)}
        if sort.category in (*ways, "piece"):
            return [Item(*ways.get(sort.category, ("pieces", sort.name)))]
    if kind in ("game", "default"):
        return [ABOUT if id == "players" else GAME if kind == "game" else Item("defaults", "")]
    section = {"kind of card": "kinds", "setup": "setup"}.get(kind, f"{kind}s")
    return [Item(section, id)] * (section in sections.DECLARATIONS)


def _as_written(snapshot: Snapshot, earlier: Mapping) -> Iterator[_Placed]:
    root = snapshot.document.root
    kinds = sections.card_sections(earlier) | sections.card_sections(root)
    for section in (*kinds, *captions.by_section()):
        sort, said = entries.kind_in(snapshot, section), captions.by_section().get(section)
        kind = said.one if said else sort.name if sort else "card"
        ids = (key.text for one in (earlier, root) for key, _ in pairs_of(lookup(one, section)))
        is_single = section in (ABOUT.section, *sections.SETTINGS)
        for item in (Item(section, id) for id in ([""] if is_single else dict.fromkeys(ids))):
            old, new = (item.node_in(one) for one in (earlier, root))
            title = item.name_in(root if new else earlier)
            if section == "tables" and old and new:
                rows = (key.text for one in (old, new) for key, _ in pairs_of(lookup(one, "rows")))
                for row in dict.fromkeys(rows):
                    cells = (lookup(old, "rows", row), lookup(new, "rows", row))
                    yield from (_Placed(c, item, row) for c in _compared(item, "row", row, *cells))
            else:
                yield from (_Placed(c, item) for c in _compared(item, kind, title, old, new))


def _compared(
    item: Item, kind: str, title: str, old: Node | None, new: Node | None
) -> Iterator[Change]:
    if same(old, new):
        return
    keys = dict.fromkeys(key.text for node in (old, new) for key, _ in pairs_of(node))
    differing = [key for key in keys if not same(lookup(old, key), lookup(new, key))]
    shown = [key for key in differing if key not in _OF_NO_INTEREST]
    before, after = ("\n".join(_lines(node, shown)) for node in (old, new))
    is_both = not item.id or (old is not None and new is not None)
    if shown or not is_both:
        change = Change("changed", kind, item.id, title, before, after, item.is_card)
        yield change if is_both else replace(change, what="added" if old is None else "removed")


def _lines(node: Node | None, keys: list[str]) -> Iterator[str]:
    for key in keys:
        if (data := data_of(lookup(node, key))) is not None:
            yield f"{key.capitalize()}: {data if isinstance(data, str) else inline(data)}"


def _marked(before: str, after: str) -> list[list[tuple[str, bool]]]:
    """Each text in stretches, with whether the other lacks them."""
    sides = [re.findall(r"\w+|\s+|\W", text) for text in (before, after)]
    if not all(0 < len(words) <= _MOST_COMPARED_WORDS for words in sides):
        return [[(before, False)], [(after, False)]]
    steps = SequenceMatcher(str.isspace, sides[0], sides[1], autojunk=False).get_opcodes()
    return [
        [("".join(sides[0][start:end]), step != "equal") for step, start, end, _, _ in steps],
        [("".join(sides[1][start:end]), step != "equal") for step, _, _, start, end in steps],
    ]
