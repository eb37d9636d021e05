"""A variant's `remove`, `add` and `change`, matched against what it extends, as edits."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.compose import sections
from rulewright.compose.document import Part
from rulewright.compose.files.long_forms import long_entry, long_section
from rulewright.compose.files.one_file import expect_mapping
from rulewright.compose.variants import card_modules
from rulewright.compose.variants.edits import Edit, Keys, Path, apply, path_of
from rulewright.compose.variants.targets import Matcher
from rulewright.diagnostics import Diagnostic
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    is_blank,
    items_of,
    lookup,
    mapping_of,
    pairs_of,
    same,
)
from rulewright.source.reader import duplicate_key

_WHOLE_KEYS = ("players", "periods")
_EXTENSIBLE = ("tables", "pieces", "tracks", "kinds", "parts")  # `add` can reach into these


def edits_of(
    variant: Part, root: Mapping, disputed: Collection[Path], diagnostics: list[Diagnostic]
) -> list[Edit]:
    """The edits of a variant. An entry that its parents dispute, it may add afresh."""
    reader = _Reader(variant, root, disputed, diagnostics)
    reader.remove_all(lookup(variant.root, "remove"))
    reader.catch_up()
    for key, section in pairs_of(lookup(variant.root, "add")):
        reader.add_section(key, section)
    reader.add_or_change_strategies()
    reader.catch_up()
    beside = [(key, node) for key, node in pairs_of(variant.root) if key.text in sections.BODY]
    for key, node in (*pairs_of(lookup(variant.root, "change")), *beside):
        reader.change_section_or_card(key, node)
    return reader.edits


class _Reader:
    def __init__(
        self,
        variant: Part,
        root: Mapping,
        disputed: Collection[Path],
        diagnostics: list[Diagnostic],
    ) -> None:
        self.variant = variant
        self.original = root
        self.pack = Matcher(root, diagnostics)
        self.disputed = disputed
        self.diagnostics = diagnostics
        self.edits: list[Edit] = []
        self._changes: dict[Path, Edit] = {}

    def catch_up(self) -> None:
        """Let what follows see the edits so far."""
        if self.edits:
            self.pack = Matcher(apply(self.original, self.edits), self.diagnostics)

    def add_or_change_strategies(self) -> None:
        """Those beside `add` and `change`. A strategy is no rule, so a new one needs no `add`."""
        for key, section in pairs_of(self.variant.root):
            for name, entry in pairs_of(section) if key.text == sections.STRATEGIES else ():
                one = mapping_of([(name, entry)], section.span)
                if self.pack.find((key,), name):
                    self.change_section_or_card(key, one)
                else:
                    self.add_section(key, long_section(key.text, one))

    def remove_all(self, removals: Node | None) -> None:
        for item in items_of(removals):
            if isinstance(item, Scalar):
                keys = self.pack.card(
                    item, "remove", 'to remove anything else, write "phrases: [...]"'
                )
                if keys:
                    self._edit(keys, None)
            elif not isinstance(item, Mapping):
                self._misshapen(item)
            for key, names in pairs_of(item):
                keys = self.pack.section_or_card(key, "remove")
                if keys:
                    self._remove(keys, names)

    def _remove(self, keys: Keys, names: Node) -> None:
        for item in items_of(names):
            if isinstance(item, Scalar):
                found = self.pack.member(keys, item, "remove")
                if found:
                    self._edit(found, None)
            elif not isinstance(item, Mapping):
                self._misshapen(item)
            for key, deeper in pairs_of(item):
                found = self.pack.member(keys, key, "remove")
                if found:
                    self._remove(found, deeper)

    def add_section(self, key: Scalar, section: Node) -> None:
        if key.text in (*sections.HEADING, *sections.INHERITED):
            message = f'"{key.text}" is not a section that a variant can add to'
            hint = '"add" takes sections, such as a kind of card or "phrases"'
            self.diagnostics.append(Diagnostic("unknown-section", message, key.span, hint))
            return
        is_of_cards = sections.holds_cards(key.text)
        module = card_modules.shared_module(self.original, key.text) if is_of_cards else ""
        format = self.variant.formats[self.variant.files[0]]
        for name, entry in pairs_of(section):
            old = self.pack.find_card(name) if is_of_cards else self.pack.find((key,), name)
            if old is None or path_of(old) in self.disputed:
                if lookup(self.pack.root, "modules", module):
                    entry = card_modules.joining(module, name, entry, format, self.diagnostics)
                self._add_new(old or (key, name), entry)
            elif key.text in (*_EXTENSIBLE, *sections.SETTINGS) and isinstance(entry, Mapping):
                self._add_within(old, entry)
            else:
                self._already_there(old)

    def _add_new(self, keys: Keys, node: Node) -> None:
        if keys[0].text in sections.SETTINGS:  # key by key, so that other variants can add theirs
            self._merge(keys, node)
        else:
            self._edit(keys, node)

    def _add_within(self, keys: Keys, node: Mapping) -> None:
        section = keys[0].text
        if not node.entries or not isinstance(self.pack.at(keys), Mapping):
            self._already_there(keys)
            return
        for key, value in pairs_of(node):
            below = (*keys, self.pack.spelt(keys, key))
            if len(keys) == 2 and key.text in sections.INHERITED:
                continue  # the file's module is for new entries, and this one is not new
            is_group = section in sections.SETTINGS or (
                len(keys) == 2 and key.text in (sections.MEMBERS.get(section), "fields")
            )
            old = self.pack.at(below)
            if is_group and isinstance(value, Mapping) and isinstance(old or value, Mapping):
                for name, member in pairs_of(value):
                    self._add_one((*below, self.pack.spelt(below, name)), member)
            else:
                self._add_one(below, value)

    def _add_one(self, keys: Keys, node: Node) -> None:
        if self.pack.at(keys) is None or path_of(keys) in self.disputed:
            self._add_new(keys, self._with_module(keys, node))
        elif not (len(keys) == 3 and same(self.pack.at(keys), node)):
            self._already_there(keys)

    def _with_module(self, keys: Keys, node: Node) -> Node:
        """A new row of an old table is there with the variant's module."""
        if not _is_member(keys) or not isinstance(node, Mapping):
            return node
        top = self.variant.root
        inherited = {name: top.entries[name] for name in ("module", "without") if name in top.keys}
        entry = Mapping(inherited | node.entries, node.span, top.keys | node.keys)
        return long_entry("members", keys[-1], mapping_of(pairs_of(entry), node.span))

    def change_section_or_card(self, key: Scalar, node: Node) -> None:
        if key.text in _WHOLE_KEYS:
            self._change((key,), node)
            return
        keys = self.pack.section_or_card(key, "change")
        if not keys or not isinstance(node, Mapping):
            return
        if key.text in sections.SETTINGS:
            for name, value in pairs_of(node):
                self._merge((key, name), value)
        elif len(keys) == 2:
            self._change_entry(keys, long_entry(keys[0].text, key, node))
        else:
            for name, entry in pairs_of(long_section(key.text, node)):
                found = self.pack.member(keys, name, "change")
                if found:
                    self._change_entry(found, entry)

    def _change_entry(self, keys: Keys, entry: Node) -> None:
        if not isinstance(entry, Mapping):
            self.diagnostics += expect_mapping(keys[-1], entry)
            return
        section = keys[0].text
        # A new rule may bring new values. Without one, a new value is a misspelt old one.
        kind = self.pack.kinds.get(section)
        has_new_rule = not entry.entries.keys().isdisjoint(sections.effect_fields(kind))
        for key, node in pairs_of(entry):
            is_closed = key.text == sections.MEMBERS.get(section) or (
                kind is not None and key.text == "values" and not has_new_rule
            )
            if is_closed and isinstance(node, Mapping):
                for name, member in pairs_of(node):
                    found = self.pack.member((*keys, key), name, "change")
                    if found:
                        self._merge(found, member)
            else:
                self._merge((*keys, key), node)

    def _merge(self, keys: Keys, node: Node) -> None:
        old = self.pack.at(keys)
        if isinstance(node, Mapping) and isinstance(old or node, Mapping) and (node.entries or old):
            for key, value in pairs_of(node):
                self._merge((*keys, key), value)
        else:
            self._change(keys, None if is_blank(node) else node)

    def _change(self, keys: Keys, node: Node | None) -> None:
        edit = self._edit(keys, node)
        first = self._changes.setdefault(edit.path, edit)
        if first is not edit:  # once by id, and once by section
            self.diagnostics.append(duplicate_key(keys[-1], first.keys[-1]))

    def _edit(self, keys: Keys, node: Node | None) -> Edit:
        self.edits.append(Edit(self.variant, keys, node))
        return self.edits[-1]

    def _already_there(self, keys: Keys) -> None:
        holder = self.pack.at(keys[:-1])
        related = (holder.keys[keys[-1].text].span,) if isinstance(holder, Mapping) else ()
        message = f'"{keys[-1].text}" is there already'
        hint = 'choose another name, or put it under "change"'
        self.diagnostics.append(
            Diagnostic("already-there", message, keys[-1].span, hint, related=related)
        )

    def _misshapen(self, item: Node) -> None:
        message = '"remove" takes names, and this is a list inside a list'
        self.diagnostics.append(Diagnostic("wrong-value", message, item.span, "use one list"))


def _is_member(keys: Keys) -> bool:
    return len(keys) == 4 and keys[2].text == sections.MEMBERS.get(keys[0].text)
