"""One pack being edited: its unsaved text, and what that compiles to."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rulewright.check import check
from rulewright.check.incremental import Checked, Rechecker
from rulewright.compose.composition import compose
from rulewright.compose.document import Document
from rulewright.compose.files.extends_chain import Gatherer
from rulewright.compose.files.pack_paths import NoSuchPack, label_of
from rulewright.editor.refusals import Conflict, Refusal
from rulewright.editor.state import merging
from rulewright.editor.state.drafts import Drafts
from rulewright.editor.state.history import History, Step
from rulewright.editor.state.opening import Opening
from rulewright.loading import rules_of
from rulewright.model.pack import Pack
from rulewright.pipeline import Compilation, compile_pack
from rulewright.runtime import Rules
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import lookup, mapping_of, pairs_of
from rulewright.source.plain_yaml import data_of


@dataclass(frozen=True)
class Snapshot:
    """The pack at one moment. Nothing in it changes, so it may be read without a lock."""

    compilation: Compilation
    _checked: Checked | None

    @property
    def checked(self) -> Checked:
        if self._checked is None:
            raise Refusal("A file cannot be read. Mend it in a text editor first.")
        return self._checked

    @property
    def document(self) -> Document:
        return self.checked.symbols.document

    @property
    def is_variant(self) -> bool:
        return bool(self.document.variants)

    @property
    def sound_pack(self) -> Pack:
        if self.compilation.pack is None:
            raise Refusal("There are mistakes to mend first. They are marked in the list.")
        return self.compilation.pack

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.sound_pack)


@dataclass
class _Inheritance:
    """What a variant extends, which only changes when another file does."""

    sources: dict[str, str] = field(default_factory=dict)
    document: Document | None = None


class Workspace:
    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.drafts = Drafts(opening)
        self.history = History()
        self.revision = 0
        self._rechecker = Rechecker()
        self._inheritance = _Inheritance()
        self._compile()

    def refresh(self) -> None:
        """Takes in what other programs have written."""
        if self._stamps != self._stamped():
            revision, before = self.revision, self.snapshot.compilation
            with suppress(NoSuchPack):  # some editors save by deleting first
                self._compile()
            after = self.snapshot.compilation
            if (before.sources, before.diagnostics) == (after.sources, after.diagnostics):
                self.revision = revision  # it was only touched, so no page is behind

    def expect_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise Conflict("Something has just changed elsewhere. Have a look, then try again.")

    def text_of(self, file: str) -> YamlText:
        """One of the pack's own files, by the name that spans give it."""
        return YamlText.read(self.snapshot.compilation.sources[label_of(self._own(file))], file)

    def change(self, text: YamlText, place: Keys, is_typing: bool = False) -> None:
        path = self._own(text.file)
        before = self.snapshot.compilation.sources[text.file]
        if text.text != before:
            step = Step(path, before, text.text, place)
            self.history.record(step, is_typing)
            self._take(step)

    def travel(self, backwards: bool) -> Keys:
        """Undoes or redoes a step, and tells where."""
        step = self.history.travel(backwards)
        if step is None:
            return ()
        if self.snapshot.compilation.sources.get(label_of(step.path)) != step.before:
            self.history = History()
            raise Refusal("The file has changed on the disk since then, so that step is gone.")
        self._take(step)
        return step.place

    def save(self) -> None:
        self.drafts.save()
        self._compile()

    def settle(self, merge: bool) -> None:
        """Where a file has changed under its draft, joins the two or else gives up the draft."""
        outcomes = {}
        for path, on_disk in self.drafts.overtaken().items():
            draft = self.drafts.by_path[path]
            text = merging.merged(draft, on_disk, label_of(path))[0] if merge else on_disk
            outcomes[Step(path, draft.text, text)] = on_disk
        for step, on_disk in outcomes.items():
            self.history.record(step, is_typing=False)
            self.drafts.write(step.path, step.after, on_disk)
        self._compile()

    def inherited(self) -> Document:
        """The pack as it would be if the variant said nothing."""
        top = self.snapshot.document.origin
        assert top is not None
        sources = self.snapshot.compilation.sources | {
            top.files[0]: str(data_of(lookup(top.root, "extends")))
        }
        if self._inheritance.document is None or self._inheritance.sources != sources:
            heading = ((k, n) for k, n in pairs_of(top.root) if k.text in ("variant", "extends"))
            silent = replace(top, root=mapping_of(heading, top.root.span))
            self._inheritance = _Inheritance(sources, compose(silent, []))
        assert self._inheritance.document
        return self._inheritance.document

    def earlier_document(self) -> Document | None:
        """What a variant extends, or a pack as it was last saved."""
        if self.snapshot.is_variant:
            return self.inherited()
        if not self.drafts.by_path:
            return self.snapshot.document
        saved = {path: draft.base for path, draft in self.drafts.by_path.items()}
        top = Gatherer(saved).from_reference(str(self.opening.main))
        return compose(top, []) if top else None

    def earlier_pack(self) -> Pack:
        document = self.earlier_document()
        pack = check(document)[0] if document else None
        if pack is None:
            raise Refusal("There is nothing to compare with: the earlier rules have mistakes.")
        return pack

    def _own(self, file: str) -> Path:
        own = self.snapshot.compilation.files if self.opening.is_folder else [self.opening.main]
        for path in own:
            if label_of(path) == file and not path.is_symlink():
                return path
        raise Refusal(f"{file} is not one of this pack's own files.")

    def _take(self, step: Step) -> None:
        draft = self.drafts.by_path.get(step.path)
        self.drafts.write(step.path, step.after, draft.base if draft else step.before)
        self._compile()

    def _compile(self) -> None:
        compilation = compile_pack(self.opening.main, self.drafts.overlay, self._rechecker)
        checked = self._rechecker.latest if compilation.document else None
        self.snapshot = Snapshot(compilation, checked)
        self._stamps = self._stamped()
        self.revision += 1

    def _stamped(self) -> list[tuple[int, int] | None]:
        """A folder's stamp changes when a file comes or goes."""
        folder = [self.opening.main.parent] * self.opening.is_folder
        return [_stamp(path) for path in (*self.snapshot.compilation.files, *folder)]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
