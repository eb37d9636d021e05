"""Rules that are printed as typed and not played: a card's `text` where it has no effect.

Each is tried as an effect. It is fit to be one only if there is nothing at all to say about it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace

from rulewright.check.assembly import declare_all
from rulewright.check.declarations import entries
from rulewright.check.lints.whole_pack import Linter
from rulewright.check.mechanisms.implied import with_implied
from rulewright.check.readings.stand_ins import without_ending
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import fold, plural
from rulewright.model.expressions import Constant
from rulewright.model.pack import Entry, Pack
from rulewright.model.routines import Routine
from rulewright.model.statements import Move
from rulewright.model.walk import find
from rulewright.pipeline import Compilation
from rulewright.source.nodes import Mapping, Scalar, lookup
from rulewright.source.plain_yaml import Data
from rulewright.syntax.built_in_words import built_in_words

# A field of one of these names is half of the rule.
_QUALIFIERS = frozenset(
    {"trigger", "condition", "conditions", "requirement", "requirements", "requires", "if"}
    | {"prerequisite", "restriction", "when", "timing", "duration", "target", "targets", "range"}
)
_NO_QUALIFICATION = re.compile(r"(on |when )?play(ed)?|instant|immediate(ly)?|now|none|self|you|-")
_SIGNS = re.compile(r"[#{}\[\]<>@|]|:\w+:")
_WHEN_TO_PLAY = re.compile(
    r"\bplay (this( card)? )?(only|when|whenever|if|at|after|before|during|on)\b", re.IGNORECASE
)
_OF_RESOURCES = ("gain", "get", "pay", "spend", "lose", "earn", "receive", "steal", "give")
_PAID = re.compile(
    rf"(?:\b(?:{'|'.join(_OF_RESOURCES)})s? \+?|\+)[0-9]+ ([^\W\d_]+)\b(?! cards?\b)"
)
_COUNTED = re.compile(
    r"(?:(?<![\w.])[-+]?(?:[0-9]+|X)|\b(?:one|two|three|four|five|six)) (?:more |extra )?"
    r"([^\W\d_]{2,})(?=$|[.,;:!)/]| (?:and|or|to|for|from|per|if|each|then|instead|on|this)\b)",
    re.IGNORECASE | re.MULTILINE,
)
_MOST_NOUNS = 40
_NOT_HELD = frozenset({"die", "dice", "space", "time", "step", "turn", "round", "target"})


@dataclass(frozen=True)
class TypedRule:
    id: str
    kind: str
    field: str
    text: str
    span: Span
    reason: str = ""  # why it cannot be played. Empty if it can now
    hint: str = ""


@dataclass(frozen=True)
class Noun:
    """A word that typed rules count, and that the pack does not have."""

    name: str
    plural: str
    cards: tuple[str, ...] = ()

    @property
    def data(self) -> Data:
        """Its entry under `resources`."""
        return {} if self.plural == plural(self.name) else {"plural": self.plural}


def only_printed(pack: Pack) -> Iterator[tuple[Entry, str]]:
    """Each card and field whose text has no rule behind it."""
    for card in pack.cards:
        for field, text in (card.text or {}).items():
            if text and field not in card.effects:
                yield card, field


def typed_rules(compilation: Compilation, only: str = "") -> list[TypedRule]:
    """Those of the whole pack, or of the card with this id."""
    return _tried(compilation, lambda id: only in ("", id), gives_advice=True)


def fit_to_play(compilation: Compilation, ids: Container[str]) -> set[str]:
    """Those of these cards whose typed rules could all be effects."""
    rules = _tried(compilation, ids.__contains__, gives_advice=False)
    return {rule.id for rule in rules if not rule.reason}


def _tried(
    compilation: Compilation, is_wanted: Callable[[str], bool], gives_advice: bool
) -> list[TypedRule]:
    pack, document = compilation.require(), compilation.document
    assert document is not None
    typed = [(card, field) for card, field in only_printed(pack) if is_wanted(card.id)]
    if not typed:
        return []
    trial = _Trial(pack, document, gives_advice)
    rules = [trial.alone(card, field) for card, field in typed]
    return trial.together(rules, compilation.diagnostics)


class _Trial:
    def __init__(self, pack: Pack, document: Document, gives_advice: bool) -> None:
        self._pack, self._document = pack, document
        self._symbols = declare_all(document)
        self._symbols.gives_advice = gives_advice
        self._effects: dict[str, dict[str, Routine]] = defaultdict(dict)  # the sound ones, by card
        texts = " ".join(fold((card.text or {})[field]) for card, field in only_printed(pack))
        self._paid = {without_ending(noun) for noun in _PAID.findall(texts)} - {"card"}
        self._refused: dict[tuple[str, str, str], tuple[str, str]] = {}

    def alone(self, card: Entry, field: str) -> TypedRule:
        sort = self._symbols.sorts[card.sort]
        node = lookup(self._document.root, sort.plural, card.id)
        written = lookup(node, "text", field) or lookup(node, "text")
        assert isinstance(node, Mapping) and isinstance(written, Scalar)
        rule = TypedRule(card.id, card.sort, field, (card.text or {})[field], written.span)
        if refusal := self._refused.get((card.sort, field, written.text)):
            return replace(rule, reason=refusal[0], hint=refusal[1])
        kept = {key: one for key, one in node.entries.items() if key not in ("text", "examples")}
        as_effect = replace(node, entries=kept | {field: written})
        found: list[Diagnostic] = []
        self._symbols.diagnostics = found
        checked = entries.entry(self._symbols, sort, card.id, card.provenance.span, as_effect)
        if problem := next((one for one in found if _lies_in(one.span, written)), None):
            refusal = problem.message, problem.hint
            self._refused[card.sort, field, written.text] = refusal
        else:
            effect = checked.effects.get(field)
            refusal = _doubt(card, written.text, effect) or self._may_be_no_card(written.text)
        if refusal:
            return replace(rule, reason=refusal[0], hint=refusal[1])
        self._effects[card.id][field] = checked.effects[field]
        return rule

    def _may_be_no_card(self, text: str) -> tuple[str, str] | None:
        """A list may have Gold cards, and gold that players gain and pay."""
        words = map(without_ending, re.findall(r"\b\w+\b(?! cards?\b)", fold(text)))
        for word in (word for word in words if word in self._paid):
            meanings = {meaning.category for meaning in self._symbols.vocabulary.meanings(word)}
            if meanings and meanings <= {"card", "choice"}:
                return f'"{word}" would be taken to mean cards', 'if it does, say "cards"'
        return None

    def together(self, rules: list[TypedRule], known: tuple[Diagnostic, ...]) -> list[TypedRule]:
        """With what only the whole pack shows, and what a card's other rules have against them."""
        by_line = {
            (rule.span.file, rule.span.line + more): number
            for number, rule in enumerate(rules)
            for more in range(rule.text.count("\n") + 1)
        }
        linter = Linter()
        while self._effects:  # one mistake can hide others
            found = linter(self._with_effects(), self._document)
            blamed = {by_line.get((d.file, d.line)): d for d in found if d not in known}
            fresh = {n: d for n, d in blamed.items() if n is not None and not rules[n].reason}
            for number, problem in fresh.items():
                rules[number] = replace(rules[number], reason=problem.message, hint=problem.hint)
                self._effects.pop(rules[number].id, None)
            if not fresh:
                break
        faulty = {rule.id: rule.field for rule in rules if rule.reason}
        return [
            replace(rule, reason=f'this is understood, but its "{faulty[rule.id]}" is not')
            if rule.id in faulty and not rule.reason
            else rule
            for rule in rules
        ]

    def _with_effects(self) -> Pack:
        def playable(card: Entry) -> Entry:
            effects = self._effects.get(card.id)
            return replace(card, effects={**card.effects, **effects}) if effects else card

        sorts = {
            name: replace(sort, entries=tuple(map(playable, sort.entries)))
            for name, sort in self._pack.sorts.items()
            if sort.category == "card"
        }
        return with_implied(self._symbols, replace(self._pack, sorts={**self._pack.sorts, **sorts}))


def _lies_in(span: Span, text: Scalar) -> bool:
    last = text.span_at(len(text.text)).line
    return span.file == text.span.file and text.span.line <= span.line <= last


def _doubt(card: Entry, text: str, effect: Routine | None) -> tuple[str, str] | None:
    """What compiles may still not be what a card means that was written for people alone."""
    if sign := _SIGNS.search(text):
        return f'"{sign[0]}" means something else in an effect', "write the rule in words"
    if effect is None:
        return "this makes no rule", "`rulewright words` lists what can be said"
    if _WHEN_TO_PLAY.search(text):
        hint = "see reactions, under Mechanisms in the manual"
        return "this says when the card may be played, and an effect says what it does", hint
    for name, value in card.values.items():
        said = fold(str(value.value)) if isinstance(value, Constant) else ""
        if fold(name).removesuffix(" column") in _QUALIFIERS and not _NO_QUALIFICATION.fullmatch(
            said
        ):
            return f'its "{name}" is a part of the rule too', "write an effect that says both"
    words = set(re.findall(r"\w+", fold(text)))
    for move in () if words & {"card", "cards", "hand", "deck"} else find(effect.body, Move):
        if move.said in _OF_RESOURCES and card.sort in move.pieces.type.sorts:
            return "this would be taken to count cards", 'if it does, say "cards"'
    return None


def nouns_to_declare(compilation: Compilation) -> list[Noun]:
    """The commonest first."""
    pack, document = compilation.require(), compilation.document
    assert document is not None
    symbols = declare_all(document)
    cards: dict[str, dict[str, None]] = defaultdict(dict)
    texts = []
    for card, field in only_printed(pack):
        texts.append((card.text or {})[field])
        for found in _COUNTED.finditer(texts[-1]):
            word = found[1].lower()
            name = without_ending(word)
            meanings = (*symbols.vocabulary.meanings(word), *symbols.vocabulary.meanings(name))
            if any(one.category not in ("field", "choice", "card") for one in meanings):
                continue
            if name not in _NOT_HELD and _is_free(word):
                cards[name][card.id] = None
    commonest = sorted(cards, key=lambda name: -len(cards[name]))[:_MOST_NOUNS]
    return [replace(noun_called(name, texts), cards=tuple(cards[name])) for name in commonest]


def noun_called(word: str, texts: Iterable[str]) -> Noun:
    """Where texts say `2 gold`, it is its own plural."""
    name = without_ending(" ".join(word.lower().split()))
    several = re.compile(rf"(?i)\b([2-9]|[0-9]{{2,}}|two|three|four|five) {re.escape(name)}\b")
    return Noun(name, name if any(map(several.search, texts)) else plural(name))


def _is_free(word: str) -> bool:
    """A verb of the language may be a noun of a game, but none of its small words may."""
    return all(one.tag.endswith("VERB") for one in built_in_words().meanings(word))
