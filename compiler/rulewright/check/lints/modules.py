"""What a module brings must not be handed out in a game without that module."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.lints.outlines import Outline, Site
from rulewright.check.lints.survey import Survey
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import walk
from rulewright.source.nodes import lookup, pairs_of, text_of

_HANDING_OUT = ("gain", "pay", "lose", "move", "draw")


def needs_of_absent_modules(survey: Survey, document: Document) -> Iterator[Diagnostic]:
    pack = survey.pack
    brought = _Brought(survey, document)
    for text in survey.texts if brought.is_handled else ():
        if text.started_by[0] == "phrase":
            continue
        told = pack.with_needs(filter(None, [text.presence.module]))
        for site, name in brought.needed_by(text.outline, is_card=bool(text.entry)):
            if (module := brought.modules[name]) not in told:
                told.add(module)
                owner = text.entry.name if text.entry else "this rule"
                what = (pack.resources.get(name) or pack.sorts[name]).plural
                message = f'{owner} needs {what}, of the module "{module}", but is there without it'
                hint = f"give it `module: {module}`, or add `if the {module} module is in use`"
                span = site.statement.span
                yield Diagnostic("needs-module", message, span, hint, document.severity_at(span))


class _Brought:
    """The resources and pieces of modules. To count them is harmless: there are just none."""

    def __init__(self, survey: Survey, document: Document) -> None:
        self._survey = survey
        self.modules = {
            key.text: module
            for section in ("resources", "pieces")
            for key, entry in pairs_of(lookup(document.root, section))
            if (module := text_of(lookup(entry, "module")))
        }
        uses = {(verb, name) for verb in _HANDING_OUT for name in self.modules}
        self.is_handled = not uses.isdisjoint(survey.mentions)
        self._in_phrases: dict[str, set[str]] = {name: set() for name in survey.phrases}
        is_growing = self.is_handled
        while is_growing:  # phrases may use one another in any order
            is_growing = False
            for name, outline in survey.phrases.items():
                needed = {need for _, need in self.needed_by(outline, is_card=False)}
                is_growing |= needed != self._in_phrases[name]
                self._in_phrases[name] = needed

    def needed_by(self, outline: Outline, is_card: bool) -> Iterator[tuple[Site, str]]:
        """A card needs what it asks to be paid, too. In a shared rule, that is one more option."""
        for site in outline.sites:
            needed = {
                n for verb, phrase in site.own if verb == "phrase" for n in self._in_phrases[phrase]
            }
            match site.statement:
                case m.Award(resource=name):
                    needed.add(name)
                case m.Transfer(resource=name, verb=verb) if is_card or verb == "gain":
                    needed.add(name)
                case m.Move(pieces=pieces) if is_card and len(pieces.type.sorts) == 1:
                    needed.update(pieces.type.sorts)
            for name in sorted(needed & self.modules.keys()):
                if not self._is_guarded(site, self.modules[name]):
                    yield site, name

    def _is_guarded(self, site: Site, module: str) -> bool:
        """Whether it stands below a test, a loop, a price or a hook that is about the module."""
        pack = self._survey.pack
        heads = [test for test, _ in site.guards]
        for outer in site.outwards:
            earlier = (
                one.statement for one in outer.block[: outer.index] if m.leads(one.statement)
            )
            above = [*earlier, *([outer.parent.statement] if outer.parent else [])]
            heads += (part for one in above for name, part in vars(one).items() if name in _HEADS)
            if any(self.modules.get(getattr(one, "resource", "")) == module for one in above):
                return True
        for node in walk(heads):
            if isinstance(node, e.InUse) and module in pack.with_needs([node.module]):
                return True
            if any(self._module_of(name) == module for name in _names_in(node)):
                return True
        return False

    def _module_of(self, name: str) -> str:
        pack = self._survey.pack
        if known := pack.terms.get(name) or pack.phrases.get(name):
            return known.presence.module
        entries = pack.sorts[name].entries if name in pack.sorts else ()
        return self.modules.get(name) or (entries[-1].presence.module if entries else "")


_HEADS = ("test", "source", "pick", "pattern", "pieces", "times")


def _names_in(node: object) -> tuple[str, ...]:
    match node:
        case e.Attribute(origin="resource", name=name) | e.TermUse(term=name):
            return (name,)
        case m.Pattern():
            return node.verb, node.resource
        case e.Typed():
            return node.type.sorts
    return ()
