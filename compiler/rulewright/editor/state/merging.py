"""Making the changes of a draft in a file that someone else has changed meanwhile."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.editor.state.drafts import Draft
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, same
from rulewright.source.plain_yaml import Data, data_of


def merged(draft: Draft, on_disk: str, file: str) -> tuple[str, list[tuple[Keys, Data, Data]]]:
    """The text with both sets of changes, and where they clash: the keys, ours and theirs.

    In a clash the text has ours. Raises CannotEdit.
    """
    base, ours = (YamlText.read(text, file) for text in (draft.base, draft.text))
    theirs = result = YamlText.read(on_disk, file)
    clashes = []
    for keys in _differences(base.root, ours.root, theirs.root, ()):
        was, mine, other = (lookup(text.root, *keys) for text in (base, ours, theirs))
        if not same(other, was) and not same(other, mine):
            clashes.append((keys, data_of(mine), data_of(other)))
        result = result.remove(keys) if mine is None else result.put(keys, data_of(mine))
    return result.text, clashes


def _differences(
    base: Node | None, ours: Node | None, theirs: Node | None, at: Keys
) -> Iterator[Keys]:
    """Where ours differs from the base, key by key for as long as theirs has keys too."""
    if same(base, ours):
        return
    if isinstance(theirs, Mapping) and all(
        n is None or isinstance(n, Mapping) for n in (base, ours)
    ):
        names = [name for n in (base, ours) if isinstance(n, Mapping) for name in n.entries]
        if names and (ours is not None or not same(base, theirs)):
            for name in dict.fromkeys(names):
                inner = (lookup(node, name) for node in (base, ours, theirs))
                yield from _differences(next(inner), next(inner), next(inner), (*at, name))
            return
    yield at
