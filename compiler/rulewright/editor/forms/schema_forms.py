"""Controls for the keys that a JSON Schema lists, and for the fields that a pack declares."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulewright.backends.print.assets.fonts import SHIPPED
from rulewright.compose import sections
from rulewright.compose.validation.schemas import Schema
from rulewright.editor.forms import captions, choices
from rulewright.editor.forms.captions import Caption
from rulewright.editor.forms.controls import Control, control
from rulewright.editor.items import ROOT, Item
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.tools.uploads import FONTS
from rulewright.english import plural
from rulewright.model.pack import Field, Pack, Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of
from rulewright.source.plain_yaml import Data, data_of

_SHOWN = ("help", "group", "default", "blank", "once")
_LASTING = 'It holds while a player has the card. Begin with "when", "after" or "instead of".'


@dataclass(frozen=True)
class Form:
    snapshot: Snapshot
    item: Item
    entry: Mapping
    folder: Path
    sort: Sort | None = None  # that the entry declares, or is a card of
    group: str | None = None

    @property
    def pack(self) -> Pack:
        return self.snapshot.checked.pack

    def node_at(self, path: Keys) -> Node | None:
        is_elsewhere = path[0] == ROOT
        return lookup(
            self.snapshot.document.root if is_elsewhere else self.entry, *path[is_elsewhere:]
        )

    def of_keys(self, schema: Schema, own: Caption, at: Keys = ()) -> Iterator[Control]:
        """Those with a caption of their own come first."""
        properties = schema.get("then", schema)["properties"]
        for name in dict.fromkeys([*(name for name in own if name in properties), *properties]):
            yield from self.of_key(properties[name], captions.key(name, own), (*at, name))

    def of_key(self, schema: Schema, caption: Caption, path: Keys) -> Iterator[Control]:
        kind = caption.get("kind") or _kind_of(schema, caption)
        if caption.get("omit") or not self._has_a_use(caption, path):
            return
        if kind == "keys":
            grouped = replace(self, group=caption.get("group", self.group))
            yield from grouped.of_keys(schema, caption.get("keys", {}), path)
        elif kind == "members":
            yield from self._members(schema["additionalProperties"], caption, path)
        else:
            yield control(kind, caption["label"], *path, **self._details(schema, caption, path))

    def of_field(self, sort: Sort, field: Field) -> Control:
        sorts = self.pack.sorts
        details: dict[str, Any] = {"default": default_of(self.snapshot, sort, field.name)}
        if field.type is None:
            kind = "effect"
            if field.role == "lasting effect":
                details["help"] = _LASTING
        elif field.role == "parts":
            part = sorts[field.type.sorts[0]]
            columns = [self.of_field(part, one) for one in part.fields.values()]
            columns.append(control("number", "Fewest players", "min players"))
            kind, details = "parts", {"columns": columns, "one": part.name}
        elif field.choices:
            kind, details["choices"] = "choice", field.choices
        elif field.type.base in ("thing", "kind"):
            kind = "list" if field.type.many else "choice"
            details["choices"] = [
                entry.id if sorts[name].category == "card" else entry.name
                for name in field.type.sorts
                for entry in sorts[name].entries
            ]
        elif field.type.base == "number":
            kind = "number" if field.type.many else "amount"
        else:
            kind = "flag" if field.type.base == "truth" else "line"
        return control(kind, field.label or field.name, field.name, **details)

    def _has_a_use(self, caption: Caption, path: Keys) -> bool:
        """A pack with no modules has no use for a choice of them, and so on."""
        source = caption.get("choices", caption.get("names"))
        is_idle = source in ("modules", "fields", "field values") and not self._choices(source)
        return not is_idle or self.node_at(path) is not None

    def _choices(self, source: str | Caption) -> list[choices.Choice]:
        if source == "fonts":
            return [*_font_files(self.folder), *SHIPPED]
        if isinstance(source, str):
            return choices.listed(source, self.pack, self.sort)
        return list(source.items())

    def _details(self, schema: Schema, caption: Caption, path: Keys) -> dict[str, Any]:
        details = {"group": self.group} | {key: caption[key] for key in _SHOWN if key in caption}
        if caption["label"] == path[-1]:
            details["help"] = schema.get("description", "")
        if "choices" in caption:
            details["choices"] = self._choices(caption["choices"])
        elif "enum" in schema:
            details["choices"] = schema["enum"]
        if "examples" in caption:
            details["examples"] = choices.examples(caption["examples"], self.pack)
        if caption.get("wording"):
            details["words"] = [(sections.MAIN_KEY[self.item.section],)]
        if path[-1] == "plural":
            details["default"] = plural(path[-2] if path[1:] else self.item.id)
        return details

    def _members(self, schema: Schema, caption: Caption, path: Keys) -> Iterator[Control]:
        names = [key.text for key, _ in pairs_of(self.node_at(path))]
        details = {key: caption[key] for key in ("help", "naming", "first") if key in caption}
        if "names" in caption:
            details["choices"] = [
                one for one in self._choices(caption["names"]) if one not in names
            ]
        group, one = caption.get("group", self.group), caption.get("one", "one")
        yield control(
            "members", caption["label"], *path, names=names, one=one, group=group, **details
        )
        for name in names:
            for cell in self._cells(schema, caption, (*path, name)):
                yield cell | {"under": path, "row": name}

    def _cells(self, schema: Schema, caption: Caption, path: Keys) -> Iterator[Control]:
        if "keys" not in caption:
            cells = self.of_key(schema, {"label": "Value", **caption.get("each", {})}, path)
            yield from (cell | {"needs_key": "row" not in cell} for cell in cells)
            return
        own = caption["keys"]
        for name in own:
            yield from self.of_key(
                schema["properties"][name], captions.key(name, own), (*path, name)
            )
        declared = (key.text for key, _ in pairs_of(lookup(self.entry, "fields")))
        for name in declared if self.sort else ():
            if self.sort and name in self.sort.fields and name not in own:
                yield self.of_field(self.sort, self.sort.fields[name]) | {"path": (*path, name)}


def default_of(snapshot: Snapshot, sort: Sort, field: str) -> Data:
    ways = (*((s, sort.name) for s in ("kinds", "parts", "pieces")), ("tables", sort.plural))
    declarations = (lookup(snapshot.document.root, *way, "fields", field) for way in ways)
    return data_of(lookup(next(filter(None, declarations), None), "default"))


def _font_files(folder: Path) -> list[str]:
    found = (path for pattern in ("*", "fonts/*") for path in folder.glob(pattern))
    return sorted(p.relative_to(folder).as_posix() for p in found if p.suffix.lower() in FONTS)


def _kind_of(schema: Schema, caption: Caption) -> str:
    types, title = schema.get("type", ()), schema.get("title", "")
    if schema.get("format") == "rule":
        return "effect"
    if title == "a formula":
        return "formula"
    if title.endswith("one for each number of players"):
        return "amount"
    if types == "object":
        return "keys" if "properties" in schema else "members"
    if "array" in types:
        return "list" if "choices" in caption else "words"
    if "enum" in schema or "choices" in caption:
        return "choice"
    return {"boolean": "flag", "integer": "number", "number": "number"}.get(str(types), "line")
