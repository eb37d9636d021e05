"""A pack's cards and rules as items to look up. The sheet and the player aid arrange them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from rulewright.backends.print import basis_marks
from rulewright.backends.print.assets import colours
from rulewright.backends.print.basis_marks import Claim
from rulewright.backends.print.content import Item, Passage
from rulewright.backends.print.field_text import Fields, capital, fact, label
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets import table_talk
from rulewright.backends.print.sheets.bookkeeping import Bookkeeping, period_ended
from rulewright.backends.print.sheets.keywords import Keywords, is_named
from rulewright.backends.wording.text import Line, Run, Text
from rulewright.diagnostics import Span
from rulewright.english import fold, series
from rulewright.model.expressions import Attribute, TermUse
from rulewright.model.pack import (
    Entry,
    Marker,
    Module,
    Phrase,
    Presence,
    Provenance,
    Resource,
    Rule,
    Sort,
    Term,
    is_a_title,
)
from rulewright.model.routines import Formula, Routine
from rulewright.model.statements import Assign, Block, Call, Command, ForEach, Statement

_FEWEST_STEPS = 4


class Items:
    def __init__(self, printing: Printing, keywords: Keywords, phases: Mapping[str, int]) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._wording = printing.wording
        self._noted = keywords.noted
        self._phases = phases  # numbers, by the id of each phase's phrase
        self._fields = Fields(printing)
        self._sources = basis_marks.Sources(printing.pack)
        self._bookkeeping = Bookkeeping(printing)

    def entry(self, entry: Entry, skip: Collection[str] = (), modules: bool = True) -> Item:
        """A card, or a row with rules of its own. Its heading may already give its modules."""
        fields, look = self._fields, self._printing.look
        kind = look.kinds.get(entry.sort)
        claims = self._sources.of_entry(entry)
        tags, facts = [], []
        # A fact shows that it is a stand-in where it stands, and a gap speaks for itself.
        unmarked = [claim for claim in claims if claim.basis == "unknown" and claim.part]
        for field in fields.given(entry, skip):
            if tag := fields.tag(entry, field):
                tags.append(tag)
                continue
            own = [c for c in claims if c.basis == "stand-in" and c.part == field.name]
            unmarked += own
            facts.append(fact(label(field) + " (stand-in)" * bool(own), fields.value(entry, field)))
        tags.append(fields.copies(entry) if kind else "")
        presence = entry.presence if modules else Presence(min_players=entry.presence.min_players)
        icon = look.icon(entry.id)
        ink = colours.readable((kind or look.general).colour, colours.WHITE)
        item = replace(
            item_for(entry.name, entry.provenance.span, claims),
            marks=basis_marks.marks(claim for claim in claims if claim not in unmarked),
            icon=icon.on(colours.WHITE, ink) if icon else None,
            tags=self.tags(presence, tags),
            facts=tuple(facts),
            passages=fields.passages(entry),
            row=True,
        )
        return self._noted(item, (entry.effects, [part.effects for part in entry.parts]))

    def phrase(self, phrase: Phrase) -> Item:
        """One that only runs other phrases in turn, as a round does, is set as a list."""
        routine = self._bookkeeping.without(phrase.routine)
        steps = tuple(step for step in routine.body if not period_ended(step))
        if not (phrase.text or is_a_title(phrase.says)):
            text = self._wording.saying(phrase)
        elif not (phrase.slots or phrase.text or routine.prose) and self._is_a_sequence(steps):
            text = tuple(line for step in steps for line in self._step(phrase, step))
        else:
            text = self._wording.phrase(replace(phrase, routine=routine))
        title = self._wording.phrase_title(phrase)
        if phrase.id in self._phases:
            title = f"Phase {self._phases[phrase.id]}: {title}"
        return self._rule(title, text + self._wording.reminder(phrase), phrase, routine)

    def phases(self) -> list[Item]:
        """Their names alone, on one line."""
        runs: list[Run] = []
        for id, number in self._phases.items():
            title = self._wording.phrase_title(self._pack.phrases[id])
            runs += [Run(f"{number}\u00a0", strong=True), Run(title), Run("\u00a0\u00b7 ")]
        passage = Passage((Line(tuple(runs[:-1])),))
        return [Item("Phases", self._printing.span, (passage,), run_in=True)] if runs else []

    def term(self, term: Term) -> Item:
        title, text = self._wording.term_title(term), _finished(self._wording.term(term))
        item = self._rule(title, text, term, term.formula)
        return replace(item, run_in=True, tags=item.tags and f"({item.tags})")

    def rule(self, rule: Rule) -> Item:
        rule = replace(rule, routine=self._bookkeeping.without(rule.routine))
        text = self._wording.rule(rule) + self._wording.reminder(rule)
        return self._rule(rule.name, text, rule, rule.routine)

    def play(self) -> list[Item]:
        return self._stage("The game", self._pack.game.play, self._wording.play)

    def scoring(self, terms: Sequence[Term]) -> list[Item]:
        """`terms` define the score. One that is a single thing is named with the winner."""
        game, defined = self._pack.game, [self.term(term) for term in terms]
        winner = self._formula("Winner", game.winners, self._wording.winner)
        name = self._wording.formula(game.score) if game.score else ""
        is_simple = game.score and isinstance(game.score.value, Attribute | TermUse)
        is_told = is_simple and any(is_named(name, fold(item.prose())) for item in winner)
        if not (is_told or any(fold(term.title) == "score" for term in defined)):
            defined = self._formula("Score", game.score, self._wording.score) + defined
        return (
            self._ending()
            + self._stage("Final scoring", game.scoring, self._wording.narrated)
            + defined
            + winner
        )

    def defaults(self) -> list[Item]:
        # A variant may have turned a tie-breaker round, and its `says` alone would not show that.
        is_the_packs_own = self._pack.id == self._pack.base
        text = self._wording.defaults(self._printing.hidden if is_the_packs_own else ())
        item = Item("Unless a rule says otherwise", self._printing.span, (Passage(text),))
        stated = self._pack.defaults
        rules = [stated.ties, *(shortfall.body for shortfall in stated.shortfalls.values())]
        return [self._noted(item, rules)] if text else []

    def _ending(self) -> list[Item]:
        said = ". ".join(table_talk.about_the_end(self._printing))
        item = Item("The end", self._printing.span, sentence(said), run_in=True, derived=True)
        return [item] if said else []

    def place(self, place: Sort) -> list[Item]:
        place = replace(place, capacity=self._bookkeeping.with_figures(place.capacity))
        said = table_talk.about_a_place(self._printing, place)
        return [self._noted(item, place.capacity) for item in self._told(place.name, said, place)]

    def number(self, number: Resource | Marker) -> list[Item]:
        name = number.plural if isinstance(number, Resource) else number.name
        is_hidden = not self._printing.hidden.isdisjoint([fold(name), fold(number.name)])
        said = [] if is_hidden else table_talk.about_a_number(self._printing, number)
        return self._told(name, said, number)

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

    def tags(self, presence: Presence, others: Sequence[str] = (), heading: bool = False) -> str:
        """Which tables a thing is on, as far as the selection leaves that open."""
        modules, selection, said = self._pack.modules, self._printing.selection, list(others)

        def named(ids: Iterable[str]) -> str:
            names = series([modules[id].name for id in ids], "or")
            return f"the {names} module" if heading else names

        if selection.modules is None:
            if presence.module and presence.module not in selection.expansions:
                said.append(f"with {named([presence.module])}")
            if presence.without:
                said.append(f"without {named(presence.without)}")
        if players := self._fields.players(presence):
            said.append(f"{players} players")
        return " \u00b7 ".join(filter(None, said))

    def _stage(
        self, title: str, routine: Routine | None, worded: Callable[[Routine], Text]
    ) -> list[Item]:
        """It has a title only to carry the marks of the values in it."""
        if routine is None:
            return []
        routine = self._bookkeeping.without(routine)
        text = worded(routine)
        item = self._noted(self._with_values(title, routine, text), routine)
        return [item if item.marks else replace(item, title="")] if text else []

    def _formula(
        self, title: str, formula: Formula | None, worded: Callable[[Formula], Text]
    ) -> list[Item]:
        if formula is None:
            return []
        item = self._with_values(title, formula, worded(formula))
        return [self._noted(replace(item, run_in=True), formula)]

    def _with_values(self, title: str, rule: Routine | Formula, text: Text) -> Item:
        claims = self._sources.of(Provenance(rule.span), rule)
        return replace(item_for(title, rule.span, claims), passages=(Passage(text),))

    def _told(self, name: str, said: list[str], thing: Sort | Resource | Marker) -> list[Item]:
        item = item_for(capital(name), thing.provenance.span, self._sources.of(thing.provenance))
        return [replace(item, passages=sentence(". ".join(said)), row=True)] if said else []

    def _rule(self, title: str, text: Text, rule: Phrase | Term | Rule, body: object) -> Item:
        claims = self._sources.of(rule.provenance, body)
        item = item_for(capital(title), rule.provenance.span, claims)
        is_withheld = rule.provenance.basis == "unknown" and not rule.provenance.note
        passage = self._fields.not_known() if is_withheld else Passage(text)
        return self._noted(replace(item, passages=(passage,), tags=self.tags(rule.presence)), body)

    def _step(self, phrase: Phrase, step: Statement) -> Text:
        alone = replace(phrase, routine=replace(phrase.routine, body=(step,)))
        first, *rest = self._wording.phrase(alone)
        if number := self._phase_of(step):
            first = replace(first, runs=(Run(f"Phase {number}: ", strong=True), *first.runs))
        return (replace(first, bullet=True), *(replace(one, depth=one.depth + 1) for one in rest))

    def _phase_of(self, step: Statement) -> int | None:
        inner = step.body if isinstance(step, ForEach) else (step,)
        called = (self._phases.get(one.phrase) for one in inner if isinstance(one, Call))
        return next(filter(None, called), None)

    def _is_a_sequence(self, steps: Block) -> bool:
        """Whether each step can be worded alone, which a step that names a result cannot."""
        inner = [
            part for step in steps for part in (step.body if isinstance(step, ForEach) else [step])
        ]
        calls = [step for step in inner if isinstance(step, Call)]
        alone = all(
            isinstance(step, Assign) or (isinstance(step, Call | Command) and step.result is None)
            for step in inner
        )
        is_long = len(steps) >= _FEWEST_STEPS and len(calls) >= _FEWEST_STEPS - 1
        return alone and (is_long or any(map(self._phase_of, steps)))


def item_for(title: str, span: Span, claims: Sequence[Claim]) -> Item:
    return Item(
        title,
        span,
        marks=basis_marks.marks(claims),
        notes=basis_marks.notes(claims),
        signs=basis_marks.SECONDARY * any(claim.basis == "secondary" for claim in claims),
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
