"""Setting one field of a form, without losing what depends on it."""

from __future__ import annotations

from rulewright.editor.edits import nouns, renaming
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.forms import entries
from rulewright.editor.items import ROOT, Item
from rulewright.editor.page import wordings
from rulewright.editor.refusals import Conflict, Refusal
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup
from rulewright.source.plain_yaml import Data, as_read


def set_field(workspace: Workspace, item: Item, keys: Keys, data: Data, was: Data) -> str:
    """`was` is the value that the page began from. Gives the reason if the field stays as it is."""
    edit = _Edit(workspace, item, keys, data)
    if edit.old == as_read(edit.data):
        return ""
    edit.expect(was)
    if edit.would_claim_an_unknown_rule:
        return "Write its rule first. Until then it is still unknown."
    edit.make(is_typing=True)
    return ""


def choose(
    workspace: Workspace, item: Item, keys: Keys, mine: Data, theirs: Data, keep: bool
) -> None:
    """Settles a conflict. Whichever of the two gives way, Undo brings it back."""
    edit = _Edit(workspace, item, keys, mine)
    edit.expect(theirs)
    if keep:
        edit.make(is_typing=False)
    else:
        workspace.pass_over(edit.texts(), (*item, *keys))


class _Edit:
    def __init__(self, workspace: Workspace, item: Item, keys: Keys, data: Data) -> None:
        self._workspace, self._item, self._keys = workspace, item, keys
        self._controls = {tuple(one["path"]): one for one in entries.controls(workspace, item)}
        if self._controls.get(keys, {}).get("kind", "members") == "members":
            raise Refusal(f'"{item.id}" no longer has this field.')
        self.old: Data = self._controls[keys]["value"]
        # Without its key the field would leave the form, just before its new value is typed.
        nothing: Data = [] if self._controls[keys]["kind"] in ("list", "words") else ""
        empty = nothing if self._controls[keys].get("needs_key") else None
        self.data = empty if as_read(data) in (None, "", [], {}) else data
        self._wordings = [one for one in self._controls.values() if keys in one.get("words", ())]

    def expect(self, was: Data) -> None:
        if self.old != was:
            raise Conflict("This has been changed in another tab or on the disk.", theirs=self.old)

    @property
    def would_claim_an_unknown_rule(self) -> bool:
        rules = [one["value"] for one in self._controls.values() if one["kind"] == "effect"]
        is_claimed = (self._keys, self.old) == (("basis",), "unknown") and self._item.is_card
        return is_claimed and bool(rules) and not any(rules)

    def texts(self) -> Texts:
        workspace, item = self._workspace, self._item
        if item.is_card and self._keys == ("name",):
            return renaming.as_typed(workspace, item, self.data)
        if self._controls[self._keys]["kind"] == "word":
            word = " ".join(str(self.data or "").split()) or None
            return nouns.respell(workspace, item, self._keys, word)
        place, (home, keys) = placer(workspace), Item.holding(item.way_to(self._keys))
        is_anothers = self._keys[0] == ROOT and bool(home.id)  # which comes and goes with its rule
        if is_anothers and lookup(workspace.snapshot.document.root, *home) is None:
            place.add(home, self.data)
        elif is_anothers and self.data is None:
            place.remove(home)
        else:
            place.set(home, keys, self.data)
        for wording in self._wordings:
            place.restate(item, wording["path"], wording["value"], despite=wording["words"])
        return place.texts

    def make(self, is_typing: bool) -> None:
        before = self._workspace.snapshot
        self._workspace.change(self.texts(), (*self._item, *self._keys), is_typing)
        for wording in self._wordings:
            wordings.watch(self._workspace, before, self._item, wording["path"], wording["words"])
