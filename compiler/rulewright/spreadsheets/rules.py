"""A rule from a designer's list on its card: as `text`, which prints, or as an effect."""

from __future__ import annotations

from rulewright.source.decoding import straighten
from rulewright.source.nodes import Node, mapping_of, same, text_at
from rulewright.spreadsheets import cells
from rulewright.spreadsheets.cells import NOWHERE
from rulewright.spreadsheets.columns import Column, Columns
from rulewright.spreadsheets.differences import TAKEN_AWAY, Edit, difference


def write_rules(edit: Edit, columns: Columns, is_playable: bool) -> None:
    """Puts the edit's rules among its values, in place of whatever the card had for them."""
    old, effects = edit.old, columns.effects(edit.kind)
    wordings = {part: old.wording(part) for part in old.worded} if old else {}
    values: dict[str, Node | None] = {}
    for part, text in edit.rules.items():
        wordings[part] = "" if is_playable else _tidied(text)
        values[part] = _effect(text) if is_playable and text else None
    texts = {part: text_at(text, NOWHERE) for part, text in wordings.items() if text}
    # A bare `text` is that of the first effect that the card has, or else that its kind has.
    if [*texts] == effects[:1] and set(effects) <= edit.rules.keys():
        values["text"] = texts[effects[0]]
    else:
        pairs = [(text_at(part, NOWHERE), text) for part, text in texts.items()]
        values["text"] = mapping_of(pairs, NOWHERE) if pairs else None
    for heading, value in values.items():
        was = old.values.get(heading) if old else None
        edit.values.pop(heading, None)
        if value is None and was is not None:
            edit.values[heading] = TAKEN_AWAY
        elif value and not _is_as_before(was, value) and (change := difference(was, value)):
            edit.values[heading] = change


def _is_as_before(was: Node | None, value: Node) -> bool:
    """The pack's reader has made its quotes straight."""
    column = Column("text", "wording")
    return same(was, value) or straighten(cells.write(column, value)) == cells.write(column, was)


def _tidied(text: str) -> str:
    lines = [line.rstrip() for line in text.split("\n")]
    return "\n".join(lines) + "\n" * (len(lines) > 1)


def _effect(text: str) -> Node:
    """With capitals it is prose, and so prints as it was typed."""
    lines = straighten(text).split("\n")
    if not any(line[:1].isspace() for line in lines):
        lines = [line[:1].upper() + line[1:] for line in lines]
    return cells.read(Column("effect", "effect"), "\n".join(lines))
