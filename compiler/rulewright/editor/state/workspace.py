"""One pack being edited: its unsaved text, and what that compiles to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rulewright.check import check
from rulewright.compose.composition import compose
from rulewright.compose.document import Document, Part
from rulewright.compose.files.extends_chain import Gatherer
from rulewright.compose.files.pack_paths import NoSuchPack, label_of
from rulewright.editor.refusals import Conflict, Refusal
from rulewright.editor.state import merging
from rulewright.editor.state.drafts import Draft, Drafts
from rulewright.editor.state.hidden_files import Stamp, stamp_of
from rulewright.editor.state.history import History, Step
from rulewright.editor.state.memos import Memos
from rulewright.editor.state.opening import Opening, text_on_disk
from rulewright.editor.state.snapshots import Compiler, Snapshot
from rulewright.model.pack import Pack
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup, mapping_of, pairs_of
from rulewright.source.plain_yaml import data_of

Texts = Mapping[str, str]  # of some of the pack's own files, by the names that spans give them


@dataclass(frozen=True)
class Earlier:
    """What a variant extends, or a pack as it was last saved."""

    sources: Texts  # all that it depends on
    document: Document | None

    @cached_property
    def pack(self) -> Pack | None:
        return check(self.document)[0] if self.document else None

    @property
    def sound_pack(self) -> Pack:
        if self.pack is None:
            raise Refusal("There is nothing to compare with: the earlier rules have mistakes.")
        return self.pack


class Workspace:
    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.drafts = Drafts(opening)
        self.memos = Memos(opening.main)
        self.history = History()
        self.revision = 0
        self._compiler = Compiler(opening.main)
        self._earlier = Earlier({}, None)
        self._run: tuple[Keys, int, Snapshot] | None = None  # see `before_edits_to`
        self._compile()

    def refresh(self) -> None:
        """Takes in what other programs have written, other editors among them."""
        drafted = set(self.drafts.by_path)
        if not self.drafts.catch_up() and self._stamps == self._stamped():
            return
        revision, before, overtaken = self.revision, self.snapshot, self._overtaken
        with suppress(NoSuchPack):  # some editors save by deleting first
            self._compile()
        old, new = before.compilation, self.snapshot.compilation
        seen = (old.sources, old.diagnostics, overtaken)
        if seen == (new.sources, new.diagnostics, self._overtaken):
            self.revision = revision  # it was only touched, so no page is behind
        paths = [p for p in drafted | set(self.drafts.by_path) if label_of(p) in old.sources]
        texts = {
            path: new.sources[label] for path in paths if (label := label_of(path)) in new.sources
        }
        if (step := _step(before, texts, ())).after:
            self.history.record(step)

    def expect_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise Conflict("Something has just changed elsewhere. Have a look, then try again.")

    def own(self, file: str) -> Path:
        own = self.snapshot.compilation.files if self.opening.is_folder else [self.opening.main]
        for path in own:
            if label_of(path) == file and not path.is_symlink():
                return path
        raise Refusal(f"{file} is not one of this pack's own files.")

    def change(self, texts: Texts, place: Keys, is_typing: bool = False) -> None:
        step = _step(self.snapshot, self._by_path(texts), place)
        if step.after:
            origin = self.before_edits_to(place)
            self._take(step)
            self.history.record(step, is_typing)
            self._run = (place, self.revision, origin)

    def text_of(self, path: Path) -> str:
        """As it would be saved. Empty if there is no such file."""
        draft = self.drafts.by_path.get(path)
        sources = self.snapshot.compilation.sources
        return draft.text if draft else sources.get(label_of(path)) or text_on_disk(path) or ""

    def change_files(self, texts: Mapping[Path, str]) -> None:
        """They may be new ones, and need not be YAML."""
        for path in texts:
            if not self.drafts.is_own(path):
                raise Refusal(f"{label_of(path)} is not one of this pack's own files.")
        after = {path: text for path, text in texts.items() if text != self.text_of(path)}
        if after:
            step = Step({path: self.text_of(path) for path in after}, after)
            self._take(step)
            self.history.record(step)

    def pass_over(self, texts: Texts, place: Keys) -> None:
        """Leaves a change unmade, but only one Undo away."""
        step = _step(self.snapshot, self._by_path(texts), place)
        if step.after:
            self.history.record(step)
            self.history.record(step.reversed())

    def supposing(self, texts: Texts) -> Snapshot:
        overlay = self.drafts.overlay | self._by_path(texts)
        return self._compiler.fork()(overlay)

    def before_edits_to(self, place: Keys) -> Snapshot:
        """The pack before the unbroken run of edits to this field that has led up to now."""
        return (
            self._run[2] if self._run and self._run[:2] == (place, self.revision) else self.snapshot
        )

    def travel(self, backwards: bool) -> Keys:
        """Undoes or redoes a step, and tells where."""
        step = self.history.upcoming(backwards)
        if step is None:
            return ()
        if any(self.text_of(path) != text for path, text in step.before.items()):
            self.history = History()
            raise Refusal("The file has changed on the disk since then, so that step is gone.")
        self._take(step)
        self.history.travel(backwards)
        return step.place

    def save(self) -> None:
        self.drafts.save()
        self._compile()

    def settle(self, merge: bool) -> None:
        """Where a file has changed under its draft, joins the two or else gives up the draft."""
        ours, settled = self.drafts.by_path, {}
        for path, on_disk in self.drafts.overtaken().items():
            text = merging.merged(ours[path], on_disk, label_of(path))[0] if merge else on_disk
            settled[path] = Draft(text, on_disk)
        self.drafts.write(settled)
        if settled:
            before, after = ({p: drafts[p].text for p in settled} for drafts in (ours, settled))
            self.history.record(Step(before, after))
        self._compile()

    @property
    def earlier(self) -> Earlier:
        top, sources = self.snapshot.document.origin, self.snapshot.compilation.sources
        assert top is not None
        drafts, compiled = self.drafts.by_path, self.drafts.overlay
        saved = {path: draft.base for path, draft in drafts.items() if path in compiled}
        if self.snapshot.is_variant:
            heading = {key: data_of(lookup(top.root, key)) for key in ("format", "extends")}
            return self._remembered(sources | {top.files[0]: str(heading)}, lambda: _silent(top))
        sources = sources | {label_of(path): text for path, text in saved.items()}
        reference = str(self.opening.main)
        return self._remembered(
            sources, lambda: Gatherer(saved).from_reference(reference) if saved else top
        )

    def inherited(self) -> Document:
        """The pack as it would be if the variant said nothing."""
        assert self.snapshot.is_variant and self.earlier.document
        return self.earlier.document

    def _remembered(self, sources: Texts, gather: Callable[[], Part | None]) -> Earlier:
        if self._earlier.sources != sources:
            top = gather()
            self._earlier = Earlier(sources, compose(top, []) if top else None)
        return self._earlier

    def _by_path(self, texts: Texts) -> dict[Path, str]:
        return {self.own(file): text for file, text in texts.items()}

    def _take(self, step: Step) -> None:
        """It compiles first, so that no draft is kept that the editor could not open again."""
        bases = step.before | {path: draft.base for path, draft in self.drafts.by_path.items()}
        drafts = {path: Draft(text, bases[path]) for path, text in step.after.items()}
        snapshot = self._compiler(self.drafts.overlay_with(drafts))
        self.drafts.write(drafts)
        self._show(snapshot)

    def _compile(self) -> None:
        self._show(self._compiler(self.drafts.overlay))

    def _show(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._stamps = self._stamped()
        self._overtaken = self.drafts.overtaken()
        self.revision += 1

    def _stamped(self) -> list[Stamp]:
        """A folder's stamp changes when a file comes or goes."""
        folder = [self.opening.main.parent] * self.opening.is_folder
        return [stamp_of(path) for path in (*self.snapshot.compilation.files, *folder)]


def _step(start: Snapshot, texts: Mapping[Path, str], place: Keys) -> Step:
    sources = start.compilation.sources
    after = {path: text for path, text in texts.items() if sources[label_of(path)] != text}
    return Step({path: sources[label_of(path)] for path in after}, after, place)


def _silent(variant: Part) -> Part:
    heading = ((k, n) for k, n in pairs_of(variant.root) if k.text in ("variant", "extends"))
    return replace(variant, root=mapping_of(heading, variant.root.span))
