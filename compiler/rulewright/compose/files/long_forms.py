"""Short forms spelt out, so that later stages meet each thing in one form only."""

from __future__ import annotations

from rulewright.compose.sections import (
    INHERITED,
    MAIN_KEY,
    MEMBERS,
    SETTINGS,
    STRATEGIES,
    holds_cards,
)
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    is_blank,
    lookup,
    mapping_of,
    pairs_of,
    same,
    text_at,
)

_LISTS = frozenset({"without", "holds", "needs", "excludes"})
_LONG_FORM_KEYS = frozenset({*INHERITED, "is", "does", "says", "name", "examples", "read only"})

# By file and section: what was inherited, written and made of them. After a keystroke the other
# entries stay the very same nodes, which later stages know and pass over.
_latest: dict[tuple[str, str], tuple[Mapping, Mapping, Mapping]] = {}
_REMEMBERED_SECTIONS = 256


def long_section(name: str, section: Mapping, inherited: Mapping | None = None) -> Mapping:
    """A section's entries in long form, with the keys that they inherit from their file."""
    if name in SETTINGS:
        return section
    if inherited is None:
        entries = ((key, long_entry(name, key, entry)) for key, entry in pairs_of(section))
        return mapping_of(entries, section.span)
    old_inherited, old, old_long = _latest.get((section.span.file, name), (None, section, section))
    known = old if old_inherited == inherited else Mapping({}, section.span)
    long = Mapping({}, section.span, dict(section.keys))
    for id, entry in section.entries.items():
        if known.entries.get(id) is entry and known.keys[id] is section.keys[id]:
            long.entries[id] = old_long.entries[id]
        else:
            entry = long_entry(name, section.keys[id], entry)
            long.entries[id] = _inheriting(name, entry, inherited) if inherited.entries else entry
    if len(_latest) >= _REMEMBERED_SECTIONS:
        _latest.clear()
    _latest[section.span.file, name] = (inherited, section, long)
    return long


def long_entry(section: str, key: Scalar, entry: Node) -> Node:
    if is_blank(entry):
        return Mapping({}, key.span)
    if section in MAIN_KEY and _is_short(section, entry):
        return mapping_of([(text_at(MAIN_KEY[section], key.span), entry)], entry.span)
    if section == STRATEGIES and not isinstance(entry, Mapping):
        return mapping_of([(text_at("does", key.span), entry)], entry.span)
    if not isinstance(entry, Mapping):
        return entry
    changes: dict[str, Node] = {}
    for name in {"without"} if holds_cards(section) else _LISTS:
        value = entry.entries.get(name)
        if isinstance(value, Scalar) and value.value is not None:
            changes[name] = Sequence((value,), value.span)
    members = entry.entries.get(MEMBERS[section]) if section in MEMBERS else None
    if isinstance(members, Mapping):
        changes[MEMBERS[section]] = long_section("members", members)
    return Mapping(entry.entries | changes, entry.span, entry.keys) if changes else entry


def _is_short(section: str, entry: Node) -> bool:
    if not isinstance(entry, Mapping):
        return True
    names = entry.entries.keys()
    if section == "values":
        return bool(names) and all(name.isdigit() for name in names)
    # A rule that YAML has read as a mapping: taken as the rule, it gets the error that fits.
    return names.isdisjoint(_LONG_FORM_KEYS) and any(
        " " in name or isinstance(value, Sequence) for name, value in entry.entries.items()
    )


def _inheriting(section: str, entry: Node, inherited: Mapping) -> Node:
    if not isinstance(entry, Mapping):
        return entry
    entries, keys = dict(entry.entries), dict(entry.keys)
    other_basis = "basis" in entries and not same(entries["basis"], lookup(inherited, "basis"))
    for key, value in pairs_of(inherited):
        name = key.text
        if name == "basis of":
            merged = _basis_of(section, entry, value)
            if merged is not None:
                entries[name], keys[name] = merged, keys.get(name, key)
        elif name == "note" and other_basis:
            continue  # the file's note explains the file's basis
        elif name not in entries and not (section == "modules" and name in ("module", "without")):
            entries[name], keys[name] = value, key
    return Mapping(entries, entry.span, keys)


def _basis_of(section: str, entry: Mapping, inherited: Node) -> Mapping | None:
    """The file's bases for the fields that this entry can have, and then its own."""
    own = entry.entries.get("basis of")
    fitting = [
        (field, basis)
        for field, basis in pairs_of(inherited)
        if holds_cards(section)
        or field.text in entry.entries
        or (section in MEMBERS and lookup(entry, "fields", field.text))
    ]
    if not fitting or (own is not None and not isinstance(own, Mapping)):
        return None
    return mapping_of([*fitting, *pairs_of(own)], (own or inherited).span)
