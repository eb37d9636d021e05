"""What editing a pack and editing a variant have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_entry
from rulewright.editor.state.snapshots import Snapshot, as_composed
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Node, lookup, pairs_of, text_at
from rulewright.source.plain_yaml import Data

# The sections whose entries have members or fields, which a variant's `add` can reach into.
EXTENSIBLE = (*sections.MEMBERS, "kinds", "parts")


class Editing:
    """Edits gather here, one upon another, until the workspace is given their `texts`."""

    def __init__(self, workspace: Workspace, start: Snapshot) -> None:
        self._workspace = workspace
        self._start = start
        self._files: dict[str, YamlText] = {}

    @property
    def texts(self) -> Texts:
        return {file: text.text for file, text in self._files.items()}

    def _file(self, file: str) -> YamlText:
        self._workspace.own(file)
        return self._files.get(file) or YamlText.read(self._start.compilation.sources[file], file)

    def _keep(self, text: YamlText) -> None:
        self._files[text.file] = text

    def rename_keys(self, renamed: Callable[[Keys], str | None]) -> None:
        """`renamed` is asked about the way to each key in the files being edited, as in a pack."""
        origin, root = self._start.document.origin, self._start.document.root
        for file in origin.files if origin else ():
            found = (
                (keys, renamed(as_composed(keys, root))) for keys in _ways(self._file(file).root)
            )
            for keys, name in [(keys, name) for keys, name in found if name and name != keys[-1]]:
                self._keep(self._file(file).rename(keys, name))


def set_within(
    text: YamlText, home: Keys, section: str, keys: Keys, data: Data, blanking: bool = False
) -> YamlText:
    """With `blanking`, nothing is written as an empty value, which overrules what is inherited."""
    main = sections.MAIN_KEY.get(section)
    if keys == (main,) and data is None:
        data = ""
    if main and is_short(text, home, section):
        if keys == (main,):
            return text.put(home, data)
        rule = text.get(home)
        text = text.put(home, None).put(home, {main: rule})
    if data is None and not blanking:
        return pruned(text, (*home, *keys), len(home) + 2 * leads_to_a_member(section, keys))
    return text.put((*home, *keys), data)


def leads_to_a_member(section: str, keys: Keys) -> bool:
    holders = (sections.MEMBERS.get(section), "fields") if section in EXTENSIBLE else ()
    return len(keys) > 1 and keys[0] in holders


def _ways(node: Node, at: Keys = ()) -> Iterator[Keys]:
    """To each key, after those below it."""
    for key, inner in pairs_of(node):
        yield from _ways(inner, (*at, key.text))
        yield (*at, key.text)


def is_short(text: YamlText, home: Keys, section: str) -> bool:
    """Whether the entry is written as its rule alone."""
    node = lookup(text.root, *home)
    if node is None or section not in sections.MAIN_KEY:
        return False
    spelt_out = long_entry(section, text_at(home[-1], node.span), node)
    return lookup(spelt_out, sections.MAIN_KEY[section]) is node


def pruned(text: YamlText, keys: Keys, kept: int) -> YamlText:
    """Without a key, nor those above it that hold nothing else, down to the first `kept`."""
    if not text.has(keys):
        return text
    while len(keys) > kept + 1 and len(list(pairs_of(lookup(text.root, *keys[:-1])))) == 1:
        keys = keys[:-1]
    return text.remove(keys)
