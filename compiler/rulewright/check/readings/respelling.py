"""Says a reading in the designer's own words, changed just enough to leave no other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

from rulewright.check.readings.trial import Trial, bracketed
from rulewright.diagnostics import Diagnostic
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Edit, Sentence

_MOST_CANDIDATES = 24
_MOST_SHOWN = 6
_CAN_BE_BRACKETED = (
    *(s.Phrase, s.Portion, s.Scaled, s.Size, s.Quantified, s.Operation, s.Listed),
    *(s.Claim, s.ThereIs, s.Junction, s.Action, s.Series, s.Either, s.Purchase, s.Trailed),
)


def candidates(trial: Trial, tree: s.Tree, rivals: Sequence[s.Tree]) -> Iterator[str]:
    """Texts that may have only this reading, the plainest first."""
    texts = (
        trial.sentence.edited([edit for part in (*chosen, brackets) for edit in part])
        for brackets in _bracketings(trial.sentence, tree, rivals)
        for chosen in product(*trial.spellings)
    )
    return islice((text for text in texts if text != trial.sentence.text), _MOST_CANDIDATES)


def _with_its_place_first(sentence: Sentence, tree: s.Tree) -> Iterator[list[Edit]]:
    """`a player with gems in a town`, as `a player in a town with gems`."""
    for noun in (one for one in s.nodes(tree) if isinstance(one, s.Phrase)):
        if noun.place and noun.filters and s.extent(noun.filters[0]) < s.extent(noun.place):
            start, place = s.extent(noun.filters[0])[0], s.extent(noun.place)
            yield [(start, start, sentence.between(*place)), (*place, "")]


def _bracketings(
    sentence: Sentence, tree: s.Tree, rivals: Sequence[s.Tree]
) -> Iterator[list[Edit]]:
    """Brackets around what this reading holds together, and another does not."""
    ours, theirs = _parts(tree), [_parts(rival) for rival in rivals if rival is not tree]
    telling = [node for span, node in ours.items() if any(span not in other for other in theirs)]
    yield []
    yield from _with_its_place_first(sentence, tree)
    for size in range(1, len(telling) + 1):
        for nodes in combinations(telling, size):
            yield [edit for node in nodes for edit in bracketed(node)]


def _parts(tree: s.Tree) -> dict[tuple[int, int], s.Tree]:
    parts = {s.extent(n): n for n in s.nodes(tree) if isinstance(n, _CAN_BE_BRACKETED)}
    return dict(sorted(parts.items(), key=lambda part: part[0][1] - part[0][0]))


def ambiguous(sentence: Sentence, spellings: Sequence[str]) -> Diagnostic:
    found = [text for text in spellings if text]
    lines = ["write the one that you mean:", *(f"  {text}" for text in found[:_MOST_SHOWN])]
    if len(found) < len(spellings):
        lines = [*lines[: len(lines) * bool(found)], "or make several short sentences of it"]
    span, in_line = sentence.line()
    return Diagnostic(
        "ambiguous",
        f"this can be read in {len(spellings)} ways",
        span,
        "\n".join(lines).removeprefix("or "),
        replacement=in_line(spellings[0]) if spellings[0] else None,
        readings=tuple(map(in_line, found)),
    )


def as_format_1_reads(doubt: Diagnostic) -> Diagnostic:
    return replace(doubt, message=f"{doubt.message}; format 1 takes the first", severity="warning")


def old_reading(trial: Trial) -> Diagnostic:
    sentence, (switch, _) = trial.sentence, trial.old_readings[0]
    edits = list(dict.fromkeys(edit for _, spelling in trial.old_readings for edit in spelling))
    span, in_line = sentence.line()
    text = sentence.edited(edits)
    hint = f"to mean the same in any format, write: {text}"
    message = f"in format 1, {switch.value}"
    return Diagnostic("old-reading", message, span, hint, "warning", replacement=in_line(text))


def assumed(sentence: Sentence, message: str, text: str) -> Diagnostic:
    span, in_line = sentence.line()
    if not text:
        hint = "it plays so, unless you reword it"
        return Diagnostic("assumed", message, sentence.span, hint, "warning")
    hint = f"if that is meant, write: {text}"
    return Diagnostic("assumed", message, span, hint, "warning", replacement=in_line(text))
