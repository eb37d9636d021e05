"""What a playtest is meant to try: the rules that differ from the other pack's, or a variant's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rulewright.insight.changes import differences
from rulewright.insight.contents import Item, items
from rulewright.model.fingerprint import fingerprint
from rulewright.model.pack import Entry, Module, Pack, Presence
from rulewright.pipeline import compile_pack
from rulewright.shipped import NEWEST_EDITION, shipped_packs
from rulewright.trials import player_counts


@dataclass(frozen=True)
class Change:
    id: str
    name: str
    kind: str
    how: Literal["added", "removed", "changed"]
    presence: Presence
    is_card: bool = False
    players: tuple[int, ...] = ()  # of a card: the numbers with which it is in the game
    through: tuple[str, ...] = ()  # of a card that is as it was: the changes that it relies on

    def is_with(self, players: int) -> bool:
        return players in self.players if self.is_card else players >= self.presence.min_players


def changes_in(pack: Pack, against: Pack | None) -> list[Change]:
    """Those that stand by themselves come first."""
    if against is None:
        varied = [item for item in items(pack) if item.provenance.variant]
        own = [item for item in varied if item.provenance.variant == pack.id]
        return [_change(pack, item, "changed") for item in own or varied] or _edits_to_a_copy(pack)
    return sorted(_between(pack, against), key=lambda change: bool(change.through))


def _edits_to_a_copy(pack: Pack) -> list[Change]:
    """Of a shipped pack's folder. One that shares little but the name is no copy."""
    if pack.id not in shipped_packs() or not pack.identity or pack.id in pack.identity.editions:
        return []
    original = compile_pack(f"{pack.id}@{NEWEST_EDITION}").require()
    edits = [one for one in _between(pack, original) if not one.through and one.how != "removed"]
    return edits if 2 * len(edits) < len([*items(pack)]) else []


def _between(pack: Pack, against: Pack) -> Iterator[Change]:
    ours, theirs = ({(one.kind, one.id): one for one in items(side)} for side in (pack, against))
    for found in differences(against, pack).changes:
        new, old = ours.get((found.kind, found.id)), theirs.get((found.kind, found.id))
        if new and old:
            if found.causes or fingerprint(new.declaration) != fingerprint(old.declaration):
                is_own = not found.causes or new.provenance.variant != old.provenance.variant
                through = () if is_own else tuple(cause.id for cause in found.causes)
                yield _change(pack, new, "changed", through)
        elif new:
            yield _change(pack, new, "added")
        elif old:
            yield _change(against, old, "removed")
        elif found.kind in ("game", "default"):
            yield Change(found.id, found.title, found.kind, "changed", Presence())


def _change(
    pack: Pack,
    item: Item,
    how: Literal["added", "removed", "changed"],
    through: tuple[str, ...] = (),
) -> Change:
    declared = item.declaration
    # A module that both have may differ just in whether it is usually on.
    is_new_module = isinstance(declared, Module) and how != "changed"
    own = Presence(item.id if is_new_module else "")
    presence = getattr(declared, "presence", own)
    if item.is_card and isinstance(declared, Entry):
        players = tuple(player_counts(pack, declared))
        return Change(item.id, declared.name, item.kind, how, presence, True, players, through)
    return Change(item.id, getattr(declared, "name", item.id), item.kind, how, presence)


def needs_of(changes: Sequence[Change], pack: Pack, given: Sequence[Presence]) -> list[Presence]:
    """Adds to `given` all that can be on one table with it. Modules may exclude each other."""
    needs, played = list(given), set[str]()
    usual = frozenset(pack.modules_for(*given))
    for change in changes:
        if change.through and change.presence.holds(usual, max(pack.players)):
            played.update(change.through)
    for change in changes:
        presence = change.presence
        if change.through and played.issuperset(change.through):
            continue
        if presence.module and presence.module not in pack.modules:
            continue
        wanted = [*needs, presence]
        if _fit_together(pack, wanted):
            needs = wanted
            played.update(change.through)
    return needs


def _fit_together(pack: Pack, needs: Sequence[Presence]) -> bool:
    modules = frozenset(pack.modules_for(*needs))
    clash = any(not modules.isdisjoint(pack.modules[name].excludes) for name in modules)
    return not clash and all(need.holds(modules, max(pack.players)) for need in needs)
