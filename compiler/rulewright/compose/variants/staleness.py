"""What a change makes stale: an entry's basis, its note, its wording and its examples.

Each of these holds only if it was written with every change to the entry in view.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from rulewright.compose import sections
from rulewright.compose.document import Change, Part
from rulewright.compose.variants import outdated_words
from rulewright.compose.variants.edits import Edit, Path, apply
from rulewright.compose.variants.layers import Combination
from rulewright.english import fold
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    items_of,
    lookup,
    mapping_of,
    pairs_of,
    same,
    text_at,
    text_of,
)

_DESCRIPTIONS = frozenset(
    {"basis", "note", "basis of", "examples", "name", "about", "plural"}
    | {"text", "says", "reminder", "flavour", "art"}
)
_PRESENCE = frozenset({"count", "each player", "module", "without", "min players"})


@dataclass
class Outcome:
    root: Mapping
    changed_by: dict[tuple[str, str], str] = field(default_factory=dict)
    rule_changes: dict[tuple[str, str], list[Change]] = field(default_factory=dict)


def finish(combination: Combination) -> Outcome:
    root = apply(combination.base.root, combination.edits)
    reviser = _Reviser(combination, root)
    outcome = Outcome(root, rule_changes=reviser.rule_changes)
    for path, edits in _by_entry(combination.edits, 2).items():
        section, name = path
        old, new = lookup(combination.base.root, *path), lookup(root, *path)
        if same(old, new):
            continue
        if new is not None:
            outcome.changed_by[section, name] = edits[-1].variant.name
        is_just_added = old is None and edits[-1].path == path
        if section not in sections.SETTINGS and not is_just_added:
            reviser.revise_entry(path, edits)
    outcome.root = reviser.without_stale_examples(apply(root, reviser.revisions))
    return outcome


def _by_entry(edits: Iterable[Edit], depth: int) -> dict[Path, list[Edit]]:
    groups: dict[Path, list[Edit]] = {}
    for edit in edits:
        if len(edit.path) >= depth:
            groups.setdefault(edit.path[:depth], []).append(edit)
    return groups


class _Reviser:
    def __init__(self, combination: Combination, root: Mapping) -> None:
        self.base = combination.base.root
        self.root = root
        self.kinds = sections.card_sections(root)
        self.seen_by = {v.files[0]: seen for v, seen in combination.lineage.items() if v.parents}
        self.diagnostics = combination.diagnostics
        self.revisions: list[Edit] = []
        self.rule_changes: dict[tuple[str, str], list[Change]] = {}
        self.altered_cards: dict[str, set[Part]] = {}  # by id: who changes what it does

    def revise_entry(self, path: Path, edits: list[Edit]) -> None:
        section, name = path
        entry = lookup(self.root, *path)
        # An entry that is new has its basis from its file, and nothing that could be stale.
        if not isinstance(entry, Mapping) or len(edits[-1].path) == len(path):
            if sections.holds_cards(section) and lookup(self.base, *path) is not None:
                self.altered_cards[name] = {edit.variant for edit in edits}
            return
        # One changed row leaves the basis of the other rows alone.
        members = sections.MEMBERS.get(section)
        of_members = [e for e in edits if len(e.path) > 3 and e.path[2] == members]
        own = [e for e in edits if len(e.path) <= 3 or e.path[2] != members]
        self._revise(path, entry, own, None)
        for member_path, member_edits in _by_entry(of_members, 4).items():
            member = lookup(self.root, *member_path)
            if isinstance(member, Mapping):
                self._revise(member_path, member, member_edits, entry)

    def _revise(self, path: Path, entry: Mapping, edits: list[Edit], holder: Node | None) -> None:
        depth = len(path)
        changes = self._changes(path, edits)
        additions = [edit for edit in edits if len(edit.path) == depth]
        minor = {key for key in changes if self._is_minor(path, entry, key)}
        major = [
            *additions,
            *(edit for key in changes if key not in minor for edit in changes[key]),
        ]
        for key, key_edits in changes.items():
            if self._is_stale(lookup(entry, "basis of", key), key_edits):
                self._set(key_edits[-1], (*path, "basis of", key), None)
        if not major:
            for key in sorted(minor, key=list(changes).index):
                self._mark_field(path, entry, key, changes[key])
            return
        if sections.holds_cards(path[0]):
            self.altered_cards[path[1]] = {edit.variant for edit in major}
        last = major[-1]
        if depth == 2:
            self.rule_changes[path[0], path[1]] = [self._change(edit) for edit in major]
        for key in ("examples", "note", "basis"):
            if self._is_stale(entry.entries.get(key), major):
                self._set(last, (*path, key), None)
        self._revise_words(path, entry, {k: changes[k] for k in changes if k not in minor})
        if not any(self._holds(lookup(node, "basis"), major) for node in (entry, holder)):
            for key, value in self._own_basis(major).entries.items():
                if not self._holds(lookup(entry, key), major):
                    self._set(last, (*path, key), value)
        for name, value in pairs_of(lookup(last.variant.root, "basis of")):
            is_set_here = name.text in changes or (additions and name.text in entry.entries)
            if is_set_here and not self._holds(lookup(entry, "basis of", name.text), major):
                self._set(last, (*path, "basis of", name.text), value)

    def _changes(self, path: Path, edits: list[Edit]) -> dict[str, list[Edit]]:
        """The edits that make a difference to how an entry plays, by its key."""
        is_new = any(len(edit.path) == len(path) for edit in edits)
        changes: dict[str, list[Edit]] = {}
        descriptions = _DESCRIPTIONS.difference(sections.field_types(self.kinds.get(path[0])))
        for edit in edits:
            if len(edit.path) == len(path) or edit.path[len(path)] in descriptions:
                continue
            if is_new or not same(lookup(self.base, *edit.path), lookup(self.root, *edit.path)):
                changes.setdefault(edit.path[len(path)], []).append(edit)
        return changes

    def _is_minor(self, path: Path, card: Mapping, key: str) -> bool:
        """Whether a key tells how often or where a card turns up, and not what it does."""
        kind = self.kinds.get(path[0])
        if kind is None or key in _PRESENCE:
            return kind is not None
        rules = " ".join(text_of(lookup(card, name)) for name in sections.effect_fields(kind))
        is_a_choice = sections.field_types(kind).get(key) == ""
        return is_a_choice and fold(key) not in fold(rules)

    def _mark_field(self, path: Path, entry: Mapping, key: str, edits: list[Edit]) -> None:
        stated = (lookup(entry, "basis"), lookup(entry, "basis of", key))
        if key in entry.entries and not any(self._holds(node, edits) for node in stated):
            self._set(edits[-1], (*path, "basis of", key), self._own_basis(edits))

    def _revise_words(self, path: Path, entry: Mapping, changes: dict[str, list[Edit]]) -> None:
        for keys, rules in self._worded(path, entry):
            words = lookup(entry, *keys)
            if not isinstance(words, Scalar):
                continue
            # A field counts too, if the rule reads it.
            read = fold(" ".join(text_of(lookup(entry, rule)) for rule in rules))
            fields = [k for k in changes if k in rules or (k != "values" and fold(k) in read)]
            outdating = [edit for key in fields for edit in changes[key]] + [
                edit
                for edit in changes.get("values", [])
                if outdated_words.is_outdated_by(edit.path[-1], words.text, keys != ("reminder",))
            ]
            if unseen := [edit for edit in outdating if not self._sees(words, {edit.variant})]:
                self._set(unseen[-1], (*path, *keys), None)
                self.diagnostics.append(
                    outdated_words.warning(keys[0], path[-1], unseen[-1].span, words.span)
                )

    def _worded(self, path: Path, entry: Mapping) -> Iterator[tuple[Path, Collection[str]]]:
        """Where an entry may have words of its own, each with the keys of their rules."""
        if main := sections.MAIN_KEY.get(path[0]):
            yield from (((key,), [main]) for key in ("says", "text", "reminder"))
            return
        kind = self.kinds.get(path[0])
        effects = sections.effect_fields(kind)
        if "reminder" not in sections.field_types(kind):
            yield ("reminder",), effects
        text = entry.entries.get("text")
        if isinstance(text, Mapping):
            yield from ((("text", effect), [effect]) for effect in text.entries)
        else:
            yield (
                ("text",),
                [effect for effect in effects if effect in entry.entries][:1] or effects,
            )

    def _change(self, edit: Edit) -> Change:
        aware = (file for file, seen in self.seen_by.items() if edit.variant in seen)
        return Change(edit.span, frozenset(aware))

    def _own_basis(self, edits: list[Edit]) -> Mapping:
        """What the variants' files say of all their changes, if they agree; or else `house`."""
        files = [edit.variant.root for edit in edits]
        last = edits[-1].variant.root
        stated = [(key, node) for key, node in pairs_of(last) if key.text in ("basis", "note")]
        basis = lookup(last, "basis")
        if basis and all(same(lookup(file, "basis"), basis) for file in files):
            return mapping_of(stated, basis.span)
        span = edits[-1].span
        house = (text_at("basis", span), text_at("house", span))
        return mapping_of([house] if basis else [house, *stated], span)

    def _holds(self, node: Node | None, edits: list[Edit]) -> bool:
        if isinstance(node, Mapping):  # a field's basis, which may have been merged key by key
            node = lookup(node, "basis")
        return node is not None and self._sees(node, {edit.variant for edit in edits})

    def _is_stale(self, node: Node | None, edits: list[Edit]) -> bool:
        if isinstance(node, Mapping) and "basis" not in node.entries:
            node = next(iter(node.entries.values()), None)
        return node is not None and not self._holds(node, edits)

    def _sees(self, node: Node, variants: set[Part]) -> bool:
        return variants <= self.seen_by.get(node.span.file, frozenset())

    def _set(self, cause: Edit, path: Path, value: Node | None) -> None:
        keys = tuple(text_at(name, cause.span) for name in path)
        self.revisions.append(Edit(cause.variant, keys, value))

    def without_stale_examples(self, root: Mapping) -> Mapping:
        """Other entries' examples that play a card from before it was changed or removed."""
        revisions = []
        for section, entries in pairs_of(root) if self.altered_cards else ():
            for name, entry in pairs_of(entries):
                examples = lookup(entry, "examples")
                if not isinstance(examples, Sequence):
                    continue
                kept = tuple(example for example in examples.items if self._still_plays(example))
                if len(kept) < len(examples.items):
                    keys = (section, name, text_at("examples", examples.span))
                    cause = next(iter(next(iter(self.altered_cards.values()))))
                    revisions.append(Edit(cause, keys, Sequence(kept, examples.span)))
        return apply(root, revisions)

    def _still_plays(self, example: Node) -> bool:
        played = (lookup(step, "play") for step in (example, *items_of(lookup(example, "then"))))
        return all(
            self._sees(card, self.altered_cards.get(card.text, set()))
            for card in played
            if isinstance(card, Scalar)
        )
