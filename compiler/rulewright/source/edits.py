"""Changes to YAML text that leave its comments, order and layout alone.

Round-trip libraries write the whole file again in their own layout, so an edit here replaces only
the characters of the value that changes. The result is read back before it is trusted.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import Any

import yaml

from rulewright.source import plain_yaml
from rulewright.source.decoding import straighten
from rulewright.source.events import events_of
from rulewright.source.nodes import Mapping, Node, lookup
from rulewright.source.plain_yaml import Data, as_read, data_of
from rulewright.source.rereading import reread_yaml

Keys = tuple[str, ...]

_INDENTED = re.compile(r"\n( *)\S")
_ALIAS = re.compile(r"\*(?<=[\s,\[]\*)\S")
_COMMENT = re.compile(r"\s+#.*")


class CannotEdit(Exception):
    """The text is written in a way that this change would damage."""


@dataclass(frozen=True)
class YamlText:
    """The tidy text of a file. Each change gives a new one, or raises CannotEdit."""

    text: str
    file: str
    root: Mapping

    @classmethod
    def read(cls, text: str, file: str) -> YamlText:
        reading = reread_yaml(text, file)
        if not isinstance(reading.root, Mapping) or reading.diagnostics:
            problem = reading.diagnostics[0] if reading.diagnostics else None
            cause = f"line {problem.line}: {problem.message}" if problem else "it has no keys"
            raise CannotEdit(f"{file} must be mended in a text editor first ({cause})")
        return cls(text, file, reading.root)

    def has(self, keys: Keys) -> bool:
        return lookup(self.root, *keys) is not None

    def get(self, keys: Keys) -> Data:
        return data_of(lookup(self.root, *keys))

    def put(self, keys: Keys, data: Data) -> YamlText:
        """Sets a value, with any keys that are missing on the way. A new key comes last."""
        data, old = as_read(data), self.get(keys)
        if self.has(keys) and repr(old) == repr(data):  # since 1 == True
            return self
        if isinstance(old, dict) and isinstance(data, dict) and old and data:
            result = self
            for key, value in data.items():
                result = result.put((*keys, key), value)
            for key in old.keys() - data.keys():
                result = result.remove((*keys, key))
            return result
        result = self._edited(keys, lambda part, rest, node: part.put(rest, data, node))
        return self._if_so(result.has(keys) and result.get(keys) == data, result, keys)

    def remove(self, keys: Keys) -> YamlText:
        if not self.has(keys):
            return self
        result = self._edited(keys, lambda part, rest, node: part.remove(rest, node))
        return self._if_so(not result.has(keys), result, keys)

    def put_each(self, edits: dict[Keys, Data]) -> YamlText:
        """Sets values in many entries, or removes them for None, and reads the file only once."""
        edits = {keys: as_read(data) for keys, data in edits.items()}
        edits = {keys: data for keys, data in edits.items() if repr(self.get(keys)) != repr(data)}
        lines = self.text.split("\n")
        stretches = [(_stretch(self.root, keys, len(lines)), keys) for keys in edits]
        if len({stretch[0] for stretch, _ in stretches}) == len(edits) and not _ALIAS.search(
            self.text
        ):
            with suppress(CannotEdit, yaml.YAMLError):
                for (start, stop, depth, node), keys in sorted(stretches, key=lambda s: -s[0][0]):
                    part, rest, data = (
                        _Part("\n".join(lines[start:stop])),
                        keys[depth:],
                        edits[keys],
                    )
                    edited = part.remove(rest, node) if data is None else part.put(rest, data, node)
                    lines[start:stop] = edited.split("\n")
                result = self.read("\n".join(lines), self.file)
                if all(result.get(keys) == data for keys, data in edits.items()):
                    return result
        result = self  # entries that share their lines are changed one by one
        for keys, data in edits.items():
            result = result.remove(keys) if data is None else result.put(keys, data)
        return result

    def extend(self, keys: Keys, entries: dict[str, Data]) -> YamlText:
        """Adds many new entries to one mapping, and reads the file only twice."""
        *others, last = entries
        result = self.put((*keys, last), entries[last])
        holder = lookup(result.root, *keys)
        if isinstance(holder, Mapping) and _is_a_block(holder):
            at, lines = holder.keys[last].span, result.text.split("\n")
            new = (plain_yaml.entry_lines(id, as_read(entries[id]), at.column - 1) for id in others)
            lines[at.line - 1 : at.line - 1] = chain.from_iterable(new)
            result = self.read("\n".join(lines), self.file)
        for name in others:  # which changes nothing where they are there already
            result = result.put((*keys, name), entries[name])
        return result

    def rename(self, keys: Keys, name: str) -> YamlText:
        result = self._edited(keys, lambda part, rest, node: part.rename(rest, name))
        return self._if_so(result.get((*keys[:-1], name)) == self.get(keys), result, keys)

    def _edited(self, keys: Keys, edit: Callable[[_Part, Keys, Mapping], str]) -> YamlText:
        lines = self.text.split("\n")
        start, stop, depth, node = _stretch(self.root, keys, len(lines))
        if _ALIAS.search(self.text):  # an alias's keys are not where its nodes say
            start, stop, depth, node = 0, len(lines), 0, self.root
        try:
            edited = edit(_Part("\n".join(lines[start:stop])), keys[depth:], node)
            return self.read("\n".join([*lines[:start], edited, *lines[stop:]]), self.file)
        except (CannotEdit, yaml.YAMLError):
            return self._if_so(False, self, keys)

    def _if_so(self, is_sound: bool, result: YamlText, keys: Keys) -> YamlText:
        if not is_sound:
            raise CannotEdit(
                f'"{keys[-1]}" cannot be changed here without harm to the rest of {self.file}:'
                " change it in a text editor"
            )
        return result


def _is_a_block(node: Mapping) -> bool:
    """And not in { }."""
    return node.span == next(iter(node.keys.values())).span


def _stretch(root: Mapping, keys: Keys, stop: int) -> tuple[int, int, int, Mapping]:
    """The lines of the innermost entry around a key, so that a long file is not parsed again."""
    found = (0, stop, 0, root)
    node: Node | None = root
    for depth, name in enumerate(keys[:-1]):
        if not isinstance(node, Mapping) or name not in node.keys:
            break
        if not _is_a_block(node):
            break
        line = node.keys[name].span.line
        stop = next((k.span.line - 1 for k in node.keys.values() if k.span.line > line), stop)
        found = (line - 1, stop, depth, node)
        node = node.entries[name]
    return found


@dataclass
class _Written:
    """A value, and the characters that it takes up."""

    start: int
    end: int
    style: str  # one of | > " ' [ { *, or "map" or "list" for a block, or empty
    anchor: str = ""
    text: str = ""
    children: list[_Written] = field(default_factory=list)

    @property
    def pairs(self) -> dict[str, tuple[_Written, _Written]]:
        children = self.children if self.style in ("map", "{") else []
        pairs = zip(children[0::2], children[1::2], strict=True)
        return {straighten(key.text): (key, value) for key, value in pairs}


class _Part:
    """Some whole entries of a file. Each edit gives their new text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        try:
            self._root = self._parsed(text)
        except yaml.YAMLError:  # the reader takes curly quotes for straight ones
            self._root = self._parsed(straighten(text))

    def put(self, keys: Keys, data: Data, node: Mapping) -> str:
        holder, depth = self._holder(keys)
        name, old = keys[depth], lookup(node, *keys[: depth + 1])
        whole = _with(data_of(old), keys[depth + 1 :], data)
        if name in holder.pairs:
            return self._replaced(holder, name, whole, data_of(old))
        return self._added(holder, name, whole)

    def remove(self, keys: Keys, node: Mapping) -> str:
        holder, depth = self._holder(keys)
        if keys[depth] not in holder.pairs:
            raise CannotEdit
        if depth < len(keys) - 1:  # it lies in what an alias repeats
            whole = _without(data_of(lookup(node, *keys[: depth + 1])), keys[depth + 1 :])
            return self._replaced(holder, keys[depth], whole, None)
        if len(holder.pairs) == 1 and depth:
            return self._replaced(self._holder(keys[:-1])[0], keys[-2], {}, None)
        key, value = holder.pairs[keys[-1]]
        if holder.style == "{":
            index = holder.children.index(key)
            if index + 2 < len(holder.children):
                return self._spliced(key.start, holder.children[index + 2].start, "")
            return self._spliced(holder.children[index - 1].end if index else key.start, value.end)
        before = self._text[: self._line_start(key.start)]
        after = self._text[self._line_end(value.end) :]
        if before.endswith("\n\n") and after[:2] in ("\n\n", "\n", ""):
            before = before[:-1]  # the gap that set it apart goes with it
        return before[:-1] + after if before else after[1:]

    def rename(self, keys: Keys, name: str) -> str:
        holder, depth = self._holder(keys)
        if depth < len(keys) - 1 or keys[-1] not in holder.pairs:
            raise CannotEdit
        key, _ = holder.pairs[keys[-1]]
        return self._spliced(key.start, key.end, plain_yaml.key_text(name, holder.style == "{"))

    def _holder(self, keys: Keys) -> tuple[_Written, int]:
        """The last mapping with entries on the way to a key, and how many keys lead to it."""
        holder, depth = self._root, 0
        while depth < len(keys) - 1 and keys[depth] in (pairs := holder.pairs):
            inner = pairs[keys[depth]][1]
            if not inner.pairs:
                break
            holder, depth = inner, depth + 1
        return holder, depth

    def _added(self, holder: _Written, name: str, data: Data) -> str:
        if holder.style == "{":
            entry = f"{plain_yaml.key_text(name, True)}: {plain_yaml.inline(data)}"
            end = holder.children[-1].end if holder.children else holder.end - 1
            return self._spliced(end, end, ", " * bool(holder.children) + entry)
        if not holder.children:
            lines = plain_yaml.entry_lines(name, data, 0)
            return "\n".join([*filter(None, [self._text.rstrip("\n")]), *lines, ""])
        last = holder.children[-2]
        lines = plain_yaml.entry_lines(name, data, self._column(last.start))
        is_spaced = len(holder.children) > 2 and len(lines) > 1
        is_spaced &= "\n\n" in self._text[holder.children[-3:][0].end : last.start]
        end = self._line_end(holder.end)
        return self._spliced(end, end, "\n" * (1 + is_spaced) + "\n".join(lines))

    def _replaced(self, holder: _Written, name: str, data: Data, old_data: Data) -> str:
        key, old = holder.pairs[name]
        colon = self._text.index(":", key.end) + 1
        if old.children and isinstance(data, list) and isinstance(old_data, list) and data:
            if old.style == "list":
                return self._relisted(old, old_data, data)
            if data[: len(old_data)] == old_data:
                more = "".join(f", {plain_yaml.inline(item)}" for item in data[len(old_data) :])
                return self._spliced(old.children[-1].end, old.children[-1].end, more)
        anchor = f" &{old.anchor}" * bool(old.anchor)
        if holder.style == "{":
            return self._spliced(colon, old.end, f"{anchor} {plain_yaml.inline(data)}")
        style = "" if old.style in ("[", "{") and not old.children else old.style
        indent = self._column(key.start)
        below = _INDENTED.search(self._text, colon, old.end)
        step = len(below[1]) - indent if below else 0
        first, *rest = plain_yaml.value_lines(data, indent, style, step if 0 < step < 10 else 2)
        is_below = old.style in ("|", ">", "map", "list")
        start = colon if is_below else old.end
        comment = _COMMENT.search(self._text, start, self._line_end(start))
        gap = re.compile(" *").match(self._text, colon, old.start)
        spaces = (gap[0] if gap and not anchor else "") or " "
        heading = f"{anchor}{spaces}{first}".rstrip() + (comment[0] if comment else "")
        return self._spliced(colon, self._line_end(old.end), "\n".join([heading, *rest]))

    def _relisted(self, old: _Written, old_data: list[Data], data: list[Data]) -> str:
        """An item that stays keeps its own lines, and the comments above them."""
        start = self._line_start(old.children[0].start)
        margin = self._text[start : old.children[0].start]
        if margin.strip() != "-":
            raise CannotEdit
        ends = [start - 1, *(self._line_end(item.end) for item in old.children)]
        texts = {index: self._text[ends[index] + 1 : end] for index, end in enumerate(ends[1:])}
        as_flow = all(item.style == "{" for item in old.children)
        lines = []
        for position, item in enumerate(data):
            kept = next((index for index in texts if old_data[index] == item), None)
            if kept is not None:
                lines.append(texts.pop(kept))
                continue
            if position in texts and old_data[position] not in data:
                above = texts[position].split("\n")
                lines += [line for line in above if line.lstrip().startswith("#")]
            lines += plain_yaml.item_lines(item, margin.index("-"), as_flow)
        return self._spliced(start, ends[-1], "\n".join(lines))

    def _spliced(self, start: int, end: int, text: str = "") -> str:
        return self._text[:start] + text + self._text[end:]

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self._text.find("\n", offset)
        return len(self._text) if end < 0 else end

    def _column(self, offset: int) -> int:
        return offset - self._line_start(offset)

    def _parsed(self, text: str) -> _Written:
        events = events_of(text)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return self._written(first, events) if first else _Written(0, 0, "map")

    def _written(self, event: Any, events: Iterator[Any]) -> _Written:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return _Written(start, end, "*")
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self._text[start:end].rstrip())
            return _Written(start, end, event.style or "", event.anchor or "", event.value)
        children = []
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            children.append(self._written(inner, events))
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        if event.flow_style:
            style, end = "{" if is_mapping else "[", self._offset(inner.end_mark)
        else:
            style, end = "map" if is_mapping else "list", children[-1].end
        return _Written(start, end, style, event.anchor or "", children=children)

    def _offset(self, mark: Any) -> int:
        return min(int(self._starts[mark.line] + mark.column), len(self._text))


def _with(whole: Data, keys: Keys, data: Data) -> Data:
    if not keys:
        return data
    entries = whole if isinstance(whole, dict) else {}
    return entries | {keys[0]: _with(entries.get(keys[0]), keys[1:], data)}


def _without(whole: Data, keys: Keys) -> Data:
    if not isinstance(whole, dict):
        return whole
    if len(keys) == 1:
        return {key: value for key, value in whole.items() if key != keys[0]}
    return whole | {keys[0]: _without(whole[keys[0]], keys[1:])}
