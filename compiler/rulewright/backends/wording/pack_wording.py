"""The words for each part of a pack."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from rulewright import english
from rulewright.backends.wording import narration, prompts
from rulewright.backends.wording.defaults import defaults
from rulewright.backends.wording.statements import blocks
from rulewright.backends.wording.text import Line, Run, Text
from rulewright.backends.wording.values import conditions, gathered, own_words, references
from rulewright.backends.wording.writing.layout import lines
from rulewright.backends.wording.writing.lexicon import Lexicon, Word
from rulewright.backends.wording.writing.marks import capital, runs, unmarked, words
from rulewright.backends.wording.writing.sentences import Sentence
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Entry, Pack, Phrase, Rule, Slot, Term, is_a_title
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import Variable
from rulewright.model.walk import find, walk

_NUMBER = re.compile(r",[^,]* [XYZ]\b.*| (?:at|by|for|of|to|with) [XYZ]$| [XYZ]\b")
_ADJECTIVE = re.compile(r"(?:an? )?\{(?P<noun>[^{}]+)\} is (?P<adjective>[\w-]+)")


class Wording:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._lexicon = Lexicon(pack)
        self.habits = self._lexicon.habits

    def effect(self, entry: Entry, part: str = "effect") -> Text:
        """One effect of a card, in the designer's own text if any. Empty if it is unknown."""
        if entry.text and entry.text.get(part):
            return self._verbatim(entry.text[part])
        if part not in entry.effects:
            return ()
        if entry.effects[part].prose:
            return self._verbatim(entry.effects[part].prose)
        return self.generated(entry.effects[part])

    def generated(self, effect: Routine) -> Text:
        """A card's effect as it was understood, whatever words it was typed in."""
        return lines(blocks.passage(self._speaker(), effect.body, offered="as a rule"))

    def card(self, entry: Entry) -> Text:
        """All of a card's effects, each after its label. A plain `effect` needs none."""
        fields = self._pack.sorts[entry.sort].fields if entry.sort in self._pack.sorts else {}
        found: list[Line] = []
        for part in dict.fromkeys([*fields, *entry.effects]):
            text = self.effect(entry, part)
            label = fields[part].label if part in fields else ""
            if text and (label or part != "effect"):
                heading = (Run(f"{capital(label or part)}:", strong=True), Run(" "))
                text = (replace(text[0], runs=heading + text[0].runs), *text[1:])
            found += text
        return (*found, *self.reminder(entry))

    def reminder(self, owner: Entry | Phrase | Rule) -> Text:
        return tuple(
            replace(line, runs=tuple(replace(run, italic=True) for run in line.runs))
            for line in self._verbatim(owner.reminder)
        )

    def routine(self, routine: Routine) -> Text:
        return lines(blocks.passage(self._speaker(), routine.body))

    def narrated(self, routine: Routine) -> Text:
        """A part of the game itself, for a sheet."""
        if routine.prose:
            return self._verbatim(routine.prose)
        return lines(blocks.passage(self._narrator(), routine.body))

    def play(self, routine: Routine) -> Text:
        """The course of the game."""
        told = [] if routine.prose else narration.play(self._narrator(), routine.body)
        return lines(told) or self.narrated(routine)

    def winner(self, winners: Formula) -> Text:
        told = narration.winner(self._speaker(), winners.value)
        return lines(told or [Sentence(self._formula(self._speaker(), winners))])

    def score(self, score: Formula) -> Text:
        return self._definition(self._speaker(), score)

    def phrase(self, phrase: Phrase) -> Text:
        """What a phrase does, in terms of the placeholders in its title."""
        if own := phrase.text or phrase.routine.prose:
            return self._verbatim(own)
        speaker = self._with_slots(phrase.slots, phrase.routine.parameters)
        return lines(blocks.passage(speaker, phrase.routine.body, offered="as a rule"))

    def phrase_title(self, phrase: Phrase) -> str:
        """A phrase as cards say it, so that readers can look it up.

        A long `says` explains itself where it is used, and the head makes the better title.
        """
        title = self._as_said(phrase if is_a_title(phrase.says) else replace(phrase, says=""))
        if phrase.text and not re.search(
            r"\b[XYZ]\b|that many", phrase.text
        ):  # nothing would say what X is
            title = _NUMBER.sub("", title)
        return title

    def saying(self, phrase: Phrase) -> Text:
        """A phrase's `says`, as a sentence by itself."""
        return self._verbatim(f"{self._as_said(phrase)}.")

    def _as_said(self, phrase: Phrase) -> str:
        speaker = self._speaker()
        slots = own_words.placeholders(speaker, phrase.slots)

        def fill(number: int, unit: Word | None, _tight: bool) -> str:
            return words(slots[number], unit.plural if unit else "")

        return capital(unmarked(own_words.phrase_predicate(speaker, phrase, fill, to_reader=True)))

    def term(self, term: Term) -> Text:
        if term.says:
            return self._verbatim(capital(term.says.strip().rstrip(".")) + ".")
        return self._definition(self._with_slots(term.slots, term.formula.parameters), term.formula)

    def term_title(self, term: Term) -> str:
        """`a {town} is vacant` is looked up as `Vacant town`."""
        if found := _ADJECTIVE.fullmatch(term.id):
            return capital(f"{found['adjective']} {found['noun']}")
        return capital(unmarked(own_words.title(self._speaker(), term.id, term.slots)))

    def rule(self, rule: Rule) -> Text:
        return self._verbatim(rule.says) or self.narrated(rule.routine)

    def formula(self, formula: Formula) -> str:
        return unmarked(self._formula(self._narrator(), formula))

    def value(self, expression: ex.Expression, players: int | None = None) -> str:
        """A field's value, as a table would show it."""
        if isinstance(expression, ex.ByPlayers) and players in dict(expression.numbers):
            return str(dict(expression.numbers)[players])
        if isinstance(expression, ex.Constant) and expression.value is None:
            return "none"
        if isinstance(expression, ex.Named):
            return unmarked(self._lexicon.name(expression)).removeprefix("the ")
        if isinstance(expression, ex.Union):
            tallies = [self._tally(*item) for item in Counter(expression.parts).items()]
            return english.series(tallies) or "none"
        return unmarked(references.thing(self._speaker(), expression))

    def label(self, block: st.Block) -> str:
        """An option, as one imperative line."""
        return prompts.label(self._speaker_at(block[0] if block else None), block)

    def prompt(self, statement: st.Statement, pick: ex.Pick | None = None) -> str:
        """The question that an action, or one Pick in it, asks its actor."""
        return prompts.prompt(self._speaker_at(statement), statement, pick)

    def defaults(self, unnamed: Collection[str] = ()) -> Text:
        """Those that a player needs: what bids are paid in, only where there are bids."""
        stated = defaults(self._lexicon, unnamed)
        if not any(find([*self._pack.routines], st.Bid)):
            stated.pop("currency", None)
        return tuple(line for said in stated.values() for line in lines(said))

    def defaults_by_name(self) -> dict[str, Text]:
        return {name: lines(said) for name, said in defaults(self._lexicon).items()}

    def phrases_used(self, user: Routine | Entry) -> list[Phrase]:
        """The phrases that it relies on, through other phrases and defaults too, in order met."""
        routines = [user] if isinstance(user, Routine) else list(user.effects.values())
        found: dict[str, Phrase] = {}
        for routine in routines:  # grows as phrases are met
            for node in walk(routine.body):
                name = node.phrase if isinstance(node, st.Call) else ""
                name = node.verb if isinstance(node, st.Pattern) else name
                if name in self._pack.phrases and name not in found:
                    found[name] = self._pack.phrases[name]
                    routines.append(found[name].routine)
        return list(found.values())

    def _speaker(self) -> Speaker:
        return Speaker(self._lexicon)

    def _narrator(self) -> Speaker:
        speaker = self._speaker()
        speaker.narrating = True
        return speaker

    @cached_property
    def _aliases(self) -> dict[int, dict[Variable, ex.Expression]]:
        return prompts.aliases(self._pack)

    @cached_property
    def _gatherings(self) -> dict[int, st.Block]:
        return gathered.by_statement(self._pack)

    def _speaker_at(self, statement: st.Statement | None) -> Speaker:
        """For a statement worded on its own, who knows what the lines above it settled."""
        speaker = self._speaker()
        # Lowering may have remade an offer, but its last statement is still the rule's own.
        known = id(
            statement.body[-1] if isinstance(statement, st.May) and statement.body else statement
        )
        speaker.aliases |= self._aliases.get(known, {})
        gathered.named(speaker, self._gatherings.get(known, ()))
        return speaker

    def _with_slots(self, slots: tuple[Slot, ...], parameters: tuple[Variable, ...]) -> Speaker:
        speaker = self._narrator()
        speaker.reader = speaker.actor = parameters[0]
        names = own_words.placeholders(speaker, slots)
        for slot, parameter, name in zip(slots, parameters[1:], names, strict=False):
            noun = next(
                (sort for sort in slot.type.sorts if english.fold(sort) == slot.name), slot.name
            )
            speaker.names[parameter] = name if slot.type.base == "number" else f"the {noun}"
        return speaker

    def _definition(self, speaker: Speaker, formula: Formula) -> Text:
        if formula.parameters:
            speaker.reader = formula.parameters[0]
        listed = narration.long_sum(speaker, formula.value)
        return lines(listed or [Sentence(self._formula(speaker, formula))])

    def _formula(self, speaker: Speaker, formula: Formula) -> str:
        if formula.parameters:
            speaker.reader = formula.parameters[0]
        if formula.value.type.base == "truth":
            return conditions.clause(speaker, formula.value)
        if isinstance(formula.value, ex.Attribute) and references.is_pawn(speaker, formula.value):
            square = self._lexicon.sorts(formula.value.type.sorts).singular
            return f"the {square} where {references.attribute(speaker, formula.value)} stands"
        return references.thing(speaker, formula.value)

    def _tally(self, item: ex.Expression, count: int) -> str:
        if count > 1 and isinstance(item, ex.Named) and item.type.base == "kind":
            return f"{count} {unmarked(self._lexicon.kind(item).plural)}"
        return self.value(item) + (f" ({count} times)" if count > 1 else "")

    def _verbatim(self, text: str) -> Text:
        """A designer's own text: a paragraph a line, and a list item after `- `."""
        return tuple(
            Line(runs(self._lexicon.illustrate(line.removeprefix("- "))), bullet=line[:2] == "- ")
            for line in map(str.strip, text.splitlines())
            if line
        )
