"""A pack's cards and rules as items to look up. The sheet and the player aid arrange them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from rulewright.backends.print import basis_marks
from rulewright.backends.print.assets import colours
from rulewright.backends.print.basis_marks import Claim
from rulewright.backends.print.content import Item, Note, Passage
from rulewright.backends.print.field_text import Fields, capital, fact, label
from rulewright.backends.print.printing import Printing
from rulewright.backends.wording.text import Line, Run, Text
from rulewright.diagnostics import Span
from rulewright.english import series
from rulewright.model.pack import Entry, Module, Phrase, Presence, Rule, Term
from rulewright.model.routines import Formula, Routine
from rulewright.model.statements import Assign, Block, Call, Command, ForEach

_FEWEST_STEPS = 4


class Items:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._wording = printing.wording
        self._fields = Fields(printing)
        self._sources = basis_marks.Sources(printing.pack)

    def entry(self, entry: Entry, skip: Collection[str] = (), modules: bool = True) -> Item:
        """A card, or a row with rules of its own. Its heading may already give its modules."""
        fields, look = self._fields, self._printing.look
        kind = look.kinds.get(entry.sort)
        tags, facts = [], []
        for field in fields.given(entry, skip):
            if tag := fields.tag(entry, field):
                tags.append(tag)
            else:
                facts.append(fact(label(field), fields.value(entry, field)))
        tags.append(fields.copies(entry) if kind else "")
        presence = entry.presence if modules else Presence(min_players=entry.presence.min_players)
        icon = look.icon(entry.id)
        ink = colours.readable((kind or look.general).colour, colours.WHITE)
        return replace(
            item_for(entry.name, entry.provenance.span, self._sources.of_entry(entry)),
            icon=icon.on(colours.WHITE, ink) if icon else None,
            tags=self.tags(presence, tags),
            facts=tuple(facts),
            passages=fields.passages(entry),
        )

    def phrase(self, phrase: Phrase) -> Item:
        """One that only runs other phrases in turn, as a round does, is set as a list."""
        steps = phrase.routine.body
        if not phrase.slots and _is_a_sequence(steps):
            alone = (replace(phrase.routine, body=(step,)) for step in steps)
            texts = (self._wording.phrase(replace(phrase, routine=routine)) for routine in alone)
            text = tuple(line for each in texts for line in _as_bullet(each))
        else:
            text = self._wording.phrase(phrase)
        text += self._wording.reminder(phrase)
        return self._rule(self._wording.phrase_title(phrase), text, phrase, phrase.routine)

    def term(self, term: Term) -> Item:
        title, text = self._wording.term_title(term), _finished(self._wording.term(term))
        item = self._rule(title, text, term, term.formula)
        return replace(item, run_in=True, tags=item.tags and f"({item.tags})")

    def rule(self, rule: Rule) -> Item:
        text = self._wording.rule(rule) + self._wording.reminder(rule)
        return self._rule(rule.name, text, rule, rule.routine)

    def routine(self, routine: Routine | None) -> list[Item]:
        text = self._wording.routine(routine) if routine else ()
        return [Item("", routine.span, (Passage(text),))] if routine and text else []

    def formula(self, title: str, formula: Formula | None) -> list[Item]:
        if formula is None:
            return []
        return [Item(title, formula.span, sentence(self._wording.formula(formula)), run_in=True)]

    def defaults(self) -> list[Item]:
        text = self._wording.defaults()
        title = "Unless a rule says otherwise"
        return [Item(title, self._printing.span, (Passage(text),))] if text else []

    def module(self, module: Module) -> Item:
        modules = self._pack.modules
        sentences = [module.about.strip()] + [
            f"{lead} {series([modules[other].name for other in others])}."
            for lead, others in (("Needs", module.needs), ("Not with", module.excludes))
            if others
        ]
        return replace(
            item_for(module.name, module.provenance.span, self._sources.of(module.provenance)),
            passages=sentence(" ".join(filter(None, sentences))),
            run_in=True,
        )

    def tags(self, presence: Presence, others: Sequence[str] = ()) -> str:
        """Which tables a thing is on, as far as the selection leaves that open."""
        modules, said = self._pack.modules, list(others)
        if self._printing.selection.modules is None:
            said += [f"with {modules[presence.module].name}"] if presence.module else []
            if presence.without:
                said.append(f"without {series([modules[m].name for m in presence.without], 'or')}")
        if players := self._fields.players(presence):
            said.append(f"{players} players")
        return " \u00b7 ".join(filter(None, said))

    def _rule(self, title: str, text: Text, rule: Phrase | Term | Rule, body: object) -> Item:
        claims = self._sources.of(rule.provenance, body)
        item = item_for(capital(title), rule.provenance.span, claims)
        return replace(item, passages=(Passage(text),), tags=self.tags(rule.presence))


def item_for(title: str, span: Span, claims: Sequence[Claim]) -> Item:
    return Item(
        title,
        span,
        marks=basis_marks.marks(claims),
        notes=tuple(map(Note, basis_marks.footnotes(claims))),
        secondary=any(claim.basis == "secondary" for claim in claims),
    )


def sentence(words: str) -> tuple[Passage, ...]:
    return (Passage(_finished((Line((Run(words),)),))),)


def _finished(text: Text) -> Text:
    """A one-line definition, with its capital and its full stop."""
    if len(text) != 1 or not text[0].runs:
        return text
    first, *rest = text[0].runs
    stop = [Run(".")] * (text[0].runs[-1].text[-1:] not in ".!?")
    return (replace(text[0], runs=(replace(first, text=capital(first.text)), *rest, *stop)),)


def _is_a_sequence(steps: Block) -> bool:
    """Whether each step can be worded alone, which a step that names a result cannot."""
    inner = [
        part for step in steps for part in (step.body if isinstance(step, ForEach) else [step])
    ]
    calls = [step for step in inner if isinstance(step, Call)]
    alone = all(
        isinstance(step, Assign) or (isinstance(step, Call | Command) and step.result is None)
        for step in inner
    )
    return alone and len(steps) >= _FEWEST_STEPS and len(calls) >= _FEWEST_STEPS - 1


def _as_bullet(text: Text) -> Text:
    return tuple(
        replace(line, depth=line.depth + 1) if number else replace(line, bullet=True)
        for number, line in enumerate(text)
    )
