"""The rule of every card and keyword in one game, as pages that lead to one another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rulewright.backends.print.field_text import on_one_line
from rulewright.backends.print.look import Look
from rulewright.backends.print.printing import Selection
from rulewright.backends.wording.text import Text
from rulewright.english import fold, slug
from rulewright.insight.contents import Item, items
from rulewright.insight.descriptions import Describer
from rulewright.model.expressions import TermUse
from rulewright.model.pack import Entry, Pack, Phrase, Presence, Provenance, Rule, Sort, Term
from rulewright.model.statements import Call
from rulewright.model.walk import walk

Json = dict[str, Any]

_SECTIONS = {"phrase": "phrases", "term": "terms", "rule": "rules", "setup": "setup"}
_OF_THE_BOX = ("module", "without", "min players", "printed as", "each player", "count", "flavour")


class Handbook:
    """A page goes by its number."""

    def __init__(self, pack: Pack, selection: Selection, look: Look) -> None:
        self._pack = pack
        self._describer = Describer(pack)
        self._wording = self._describer.wording
        self._items = [*self._whole_game(), *(i for i in items(pack) if _is_shown(i, selection))]
        self._numbers = {(item.kind, item.id): number for number, item in enumerate(self._items)}
        self._causes: dict[str, int] = {}
        for number, item in enumerate(self._items):
            if isinstance(declared := item.declaration, Rule):
                self._causes.setdefault(
                    declared.id if item.kind == "game" else declared.name, number
                )
            elif isinstance(declared, Entry | Phrase):
                self._causes.setdefault(item.id, number)
                self._causes.setdefault(slug(item.id), number)
        self.phases = self._phrases(name.text for name in look.phases)
        self._plumbing = {*self._phrases(name.text for name in look.hide)} - {*self.phases}

    def index(self) -> list[Json]:
        return [{"title": self._title(item), "kind": item.kind} for item in self._items]

    def of_cause(self, cause: str) -> int | None:
        return self._causes.get(cause)

    def trail(self, causes: Sequence[str]) -> list[int]:
        """The rules that lead to a question, but for those that the pack hides from its sheets."""
        pages = [page for page in map(self.of_cause, causes) if page is not None]
        return [
            page
            for page in pages
            if page == pages[-1] or not (page in self._plumbing or self._items[page].kind == "game")
        ]

    def gist(self, card: Entry) -> str:
        """Its rule on one line, or else its fields."""
        text, page = _one_line(self._wording.card(replace(card, reminder=""))), self.of_entry(card)
        if text or page is None:
            return text
        return "; ".join(f"{name}: {fact}" for name, fact in self._facts(self._items[page]))

    def explanation(self, cause: str) -> str:
        """A card's rule, or a phrase in its designer's own words. Steps alone would not help."""
        page = self.of_cause(cause)
        return "" if page is None else self._explained(self._items[page])

    def _explained(self, item: Item) -> str:
        match declared := item.declaration:
            case Entry():
                return _one_line(self._wording.card(declared))
            case Phrase() if declared.text:
                return _one_line(self._wording.phrase(declared))
            case Rule() if item.kind != "game":  # one that only offers a phrase is explained by it
                used = [self._items[page] for page in self._used_by(item)]
                phrases = [self._explained(one) for one in used if one.kind == "phrase"]
                return (phrases[0] if len(phrases) == 1 else "") or declared.says
        return ""

    def of_entry(self, entry: Entry) -> int | None:
        return self._numbers.get((entry.sort, entry.id), self._numbers.get(("place", entry.sort)))

    def page(self, number: int) -> Json | None:
        """With the keywords that it uses, since a card's own text may be just one of them."""
        if not 0 <= number < len(self._items):
            return None
        item = self._items[number]
        section = self._pack.sorts[item.kind].plural if item.is_card else _SECTIONS.get(item.kind)
        return {
            "title": self._title(item),
            "card": item.id if item.is_card else None,
            "text": self._text(item),
            "facts": self._facts(item),
            "note": item.provenance.note if item.provenance.basis != "secondary" else "",
            "basis": item.provenance.basis,
            "keywords": [
                {"page": used, "text": self._text(self._items[used])}
                for used in self._used_by(item)
                if used != number
            ],
            "item": section and [section, item.id],
        }

    def _phrases(self, names: Iterable[str]) -> list[int]:
        numbers = {
            fold(name): number
            for number, item in enumerate(self._items)
            if isinstance(phrase := item.declaration, Phrase)
            for name in (phrase.id, phrase.verb)
        }
        return [numbers[name] for name in map(fold, names) if name in numbers]

    def _whole_game(self) -> list[Item]:
        game = self._pack.game
        rules = (("play", "How to play", game.play), ("scoring", "Final scoring", game.scoring))
        return [
            Item("game", id, Rule(f"the game's {id}", name, r, "", Provenance(r.span), Presence()))
            for id, name, r in rules
            if r
        ]

    def _facts(self, item: Item) -> list[tuple[str, str]]:
        facts = self._describer.describe(item).facts.items()
        return [(n, fact) for n, fact in facts if fold(n) not in _OF_THE_BOX and fact != "no"]

    def _title(self, item: Item) -> str:
        match declared := item.declaration:
            case Phrase():
                return self._wording.phrase_title(declared)
            case Term():
                return self._wording.term_title(declared)
        return declared.name

    def _text(self, item: Item) -> list[Json]:
        wording, text = self._wording, Text()
        match declared := item.declaration:
            case Entry():
                text = wording.card(declared)
            case Phrase():
                text = wording.phrase(declared) + wording.reminder(declared)
            case Term():
                text = wording.term(declared)
            case Rule():
                text = wording.rule(declared) + wording.reminder(declared)
        return [
            {
                "depth": line.depth,
                "bullet": line.bullet,
                "runs": [[run.text, fold(run.icon), run.strong] for run in line.runs],
            }
            for line in text
        ]

    def _used_by(self, item: Item) -> list[int]:
        rules: list[object] = []
        match declared := item.declaration:
            case Entry():
                rules += (r for one in (declared, *declared.parts) for r in one.effects.values())
            case Phrase() | Rule():
                rules.append(declared.routine)
            case Term():
                rules.append(declared.formula)
        uses = (
            ("phrase", node.phrase) if isinstance(node, Call) else ("term", node.term)
            for node in walk(tuple(rules))
            if isinstance(node, Call | TermUse)
        )
        return [self._numbers[use] for use in dict.fromkeys(uses) if use in self._numbers]


def _one_line(text: Text) -> str:
    return "".join(run.text for run in on_one_line(text))


def _is_shown(item: Item, selection: Selection) -> bool:
    declared = item.declaration
    if isinstance(declared, Sort):
        return declared.category == "place"
    return isinstance(declared, Entry | Phrase | Term | Rule) and selection.shows(declared.presence)
