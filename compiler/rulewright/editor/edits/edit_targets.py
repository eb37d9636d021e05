"""Where an edit is written: in a pack's own entry, or in a variant."""

from __future__ import annotations

from rulewright.editor.edits.in_pack import InPack
from rulewright.editor.edits.in_variant import InVariant
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace

Placer = InPack | InVariant


def placer(workspace: Workspace, start: Snapshot | None = None) -> Placer:
    start = start or workspace.snapshot
    return InVariant(workspace, start) if start.is_variant else InPack(workspace, start)
