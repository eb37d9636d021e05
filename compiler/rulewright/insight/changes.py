"""What differs between two packs, in rule words, and which cards that reaches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Literal

from rulewright.backends.wording import plain
from rulewright.english import series
from rulewright.insight import looks
from rulewright.insight.contents import Item, items
from rulewright.insight.descriptions import Describer, Description
from rulewright.insight.reach import Reach, Reliance
from rulewright.model.pack import Entry, Pack
from rulewright.model.routines import Formula, Routine

Key = tuple[str, str]

_LOOK = "print"
_SMALL_WORDS = ("in", "into", "on", "onto", "the", "your", "their")
_UNSAID = {"count": "1", "seen by": "everyone"}
_NOT_RULES = frozenset({"span", "provenance", "examples", "art"})


@dataclass(frozen=True)
class Change:
    what: Literal["added", "removed", "changed", "reached"]  # reached: only through `causes`
    kind: str
    id: str
    title: str
    before: str
    after: str
    is_card: bool = False
    causes: tuple[Change, ...] = ()  # the changed phrases, terms and so on that a card relies on


@dataclass(frozen=True)
class Differences:
    changes: tuple[Change, ...]
    restyled: frozenset[str] = frozenset()  # the cards that a change under `print` may show on

    @property
    def cards(self) -> frozenset[str]:
        """The ids of the later pack's cards that are new or play differently."""
        return frozenset(c.id for c in self.changes if c.is_card and c.what != "removed")

    @property
    def reworded(self) -> frozenset[str]:
        """The cards that read or look different, and so need printing again."""
        own = (c.id for c in self.changes if c.is_card and c.what in ("added", "changed"))
        return self.restyled.union(own)


@dataclass(frozen=True)
class _Version:
    """One thing as one pack has it."""

    description: Description
    rules: object = None  # equal if, and only if, it plays the same
    item: Item | None = None
    hidden: str = ""  # the generated text, where the designer's own stands in for it


def differences(before: Pack, after: Pack) -> Differences:
    old, new = dict(_versions(before)), dict(_versions(after))
    changes = {
        key: change
        for key in old | new
        if (change := _compare(key, old.get(key), new.get(key))) is not None
    }
    causes: dict[Reliance, list[Change]] = {}
    for key, change in changes.items():
        for reliance in _affected(after, key, old.get(key), new.get(key)):
            causes.setdefault(reliance, []).append(change)
    reach = Reach(after)
    for card in after.cards if causes else ():
        key = ("", card.id)
        if key in old:
            relied = reach.of(card)
            found = [c for reliance, group in causes.items() if reliance in relied for c in group]
            if found:
                changes[key] = _reached(changes.get(key), old[key], new[key], found)
    settings = [tuple(id.split(": ", 1)) for kind, id in changes if kind == _LOOK]
    restyled = frozenset(
        card.id
        for card in (after.cards if settings else ())
        if any(looks.shows_on(one, after, card, _printed(new["", card.id])) for one in settings)
    )
    return Differences(tuple(changes[key] for key in old | new if key in changes), restyled)


def _printed(version: _Version) -> str:
    return f"{version.description.title}\n{_told(version.description)}"


def _versions(pack: Pack) -> Iterator[tuple[Key, _Version]]:
    describer = Describer(pack)
    for item in items(pack):
        description, rules = describer.describe(item), _essence(item.declaration)
        version = _Version(description, rules, item, describer.generated(item))
        yield ("" if item.is_card else item.kind, item.id), version
    for name, text in describer.wording.defaults_by_name().items():
        yield ("default", name), _Version(Description(name, plain(text)))
    for part in fields(pack.game):
        rule = getattr(pack.game, part.name)
        if isinstance(rule, Routine):
            said = plain(describer.wording.routine(rule))
        elif isinstance(rule, Formula):
            said = describer.wording.formula(rule)
        else:
            continue
        yield ("game", part.name), _Version(Description(part.name, said), _essence(rule))
    counts = series([str(count) for count in pack.players], "or")
    yield ("game", "players"), _Version(Description("players", f"{counts} players"))
    for setting, said in looks.settings(pack):
        name = ": ".join(setting)
        yield (_LOOK, name), _Version(Description(name, said))


def _essence(node: object) -> object:
    """A node without what does not bear on play, such as where it was written."""
    if isinstance(node, tuple):
        return tuple(map(_essence, node))
    if isinstance(node, Mapping):
        return {key: _essence(value) for key, value in node.items()}
    if is_dataclass(node):
        kept = (value for name, value in vars(node).items() if name not in _NOT_RULES)
        return type(node), *map(_essence, kept)
    return node


def _compare(key: Key, old: _Version | None, new: _Version | None) -> Change | None:
    version = new or old
    assert version is not None
    item, title = version.item, version.description.title
    change = Change("changed", item.kind if item else key[0], key[1], title, "", "", not key[0])
    if old is None:
        return replace(change, what="added", after=_told(version.description))
    if new is None:
        return replace(change, what="removed", before=_told(version.description))
    before, after = _contrast(old, new)
    is_alike = before == after or (bool(key[0]) and _stressed(before) == _stressed(after))
    if is_alike and old.rules == new.rules:
        return None
    return replace(change, before=before, after=after)


def _stressed(text: str) -> list[str]:
    """Without the small words, which follow how other rules speak of the same things."""
    return [word for word in text.split() if word not in _SMALL_WORDS]


def _contrast(old: _Version, new: _Version) -> tuple[str, str]:
    """Both texts, each with the facts that differ."""
    ours, theirs = _facts(old), _facts(new)
    labels = [label for label in ours | theirs if ours.get(label) != theirs.get(label)]
    if (
        labels != ["basis"]
        or old.description.text != new.description.text
        or old.rules != new.rules
    ):
        labels = [label for label in labels if label != "basis"]  # it only follows the change
    if old.description.text != new.description.text:
        labels = [label for label in labels if label != "works as"]
    before, after = (
        _told(
            replace(
                version.description,
                facts={k: facts.get(k) or _UNSAID.get(k, "none") for k in labels},
            )
        )
        for version, facts in ((old, ours), (new, theirs))
    )
    return before, after


def _facts(version: _Version) -> dict[str, str]:
    description = version.description
    basis = version.item.provenance.basis if version.item else None
    works = " ".join((version.hidden or description.text).split())
    card = version.item.declaration if version.item else None
    art = looks.art_of(card) if isinstance(card, Entry) else ""
    others = {"art": art, "works as": works, "basis": basis or ""}
    return {"name": description.title, **description.facts, **others}


def _told(description: Description) -> str:
    facts = (f"{label[:1].upper()}{label[1:]}: {fact}" for label, fact in description.facts.items())
    return "\n".join(filter(None, (description.text, *facts)))


def _affected(pack: Pack, key: Key, old: _Version | None, new: _Version | None) -> set[Reliance]:
    """What a card must rely on to be reached by this change."""
    if key[0] == "default":
        return {key}
    if old and new and old.rules == new.rules:
        return set()
    if key[0] in ("phrase", "term", "value"):
        return {key}
    sort = pack.sorts.get(key[0])
    if sort is None or sort.category not in ("row", "piece", "track"):
        return set()
    entries = [v.item.declaration for v in (old, new) if v and v.item]
    ours, theirs = (_by_field(e) if isinstance(e, Entry) else {} for e in [*entries, None][:2])
    found = {(sort.name, name) for name in ours | theirs if ours.get(name) != theirs.get(name)}
    if sort.category == "track":
        found |= {("track", key[1]), ("track", "")}
    if len(entries) < 2 and sort.category == "row":
        found.add(("sort", sort.name))
    return found


def _by_field(entry: Entry) -> dict[str, object]:
    return {name: _essence(value) for name, value in {**entry.values, **entry.effects}.items()}


def _reached(own: Change | None, old: _Version, new: _Version, found: list[Change]) -> Change:
    causes = tuple(dict.fromkeys(found))
    if own is not None and own.before != own.after:
        return replace(own, causes=causes)
    assert new.item is not None
    before = "\n".join([old.description.text, *(f"{c.title}: {c.before}" for c in causes)])
    after = "\n".join([new.description.text, *(f"{c.title}: {c.after}" for c in causes)])
    item = new.item
    return Change("reached", item.kind, item.id, new.description.title, before, after, True, causes)
