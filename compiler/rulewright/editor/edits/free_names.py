"""Ids and names that nothing has yet."""

from __future__ import annotations

from itertools import count

from rulewright.compose import sections
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold, slug
from rulewright.source.nodes import lookup, pairs_of

_LONGEST_STEM = 60


def free_id(workspace: Workspace, name: str) -> str:
    roots = [workspace.snapshot.document.root]
    if workspace.snapshot.is_variant:
        roots.append(workspace.inherited().root)
    taken = {
        key.text
        for root in roots
        for section in sections.card_sections(root)
        for key, _ in pairs_of(lookup(root, section))
    }
    stem = slug(name)[:_LONGEST_STEM].strip("-") or "card"
    ids = (stem + f"-{number}" * (number > 1) for number in count(1))
    return next(id for id in ids if id not in taken)


def free_name(workspace: Workspace, section: str, name: str, own: str = "") -> Item:
    """`own` is the name that it has now, which is not in its way."""
    names = pairs_of(lookup(workspace.snapshot.document.root, section))
    if any(fold(key.text) == fold(name) and key.text != own for key, _ in names):
        raise Refusal(f'"{name}" is there already. Choose another name.')
    return Item(section, name)
