"""The options below `choose:`, and the ids by which they are answered."""

from __future__ import annotations

from itertools import pairwise

from rulewright.check.blocks import lines, prices
from rulewright.check.blocks.drafts import Draft
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.scope import Scope
from rulewright.english import slug
from rulewright.model import statements as m
from rulewright.syntax.outline import Line
from rulewright.syntax.sentence import Sentence

_JOINING = {
    "or",
    "and",
    "then",
    "but",
    "if",
    "unless",
    "when",
    "for",
    "plus",
    "max",
    "maximum",
    "up",
}


def menu(scope: Scope, secretly: bool) -> Draft:
    span, actor = scope.trial.sentence.span, scope.subject

    def make(_: m.Block, otherwise: m.Block) -> m.Block:
        options = (m.Option(id, d.finished(), label) for id, (label, d) in draft.options.items())
        return (m.Options(span, actor, tuple(options), otherwise, secretly),)

    draft = Draft("options", scope.inner(), scope.inner(), make)
    return draft


def add(menu: Draft, words: str, label: str = "") -> Draft:
    id = base = "-".join(slug(label or words).removesuffix("-to").split("-")[:12])[:80] or "option"
    while id in menu.options or id == "no":
        id = f"{base}-{len(menu.options) + 1}" if id == base else f"{id}-1"
    option = Draft.block(menu.scope.inner(pricing="option", lasting=False))
    menu.options[id] = label, option
    return option


def _fill_from_one_line(menu: Draft, line: Line) -> Line:
    """`Choose one: A; B; or C.` Gives back the sentences that follow the options."""
    first, *rest = line.sentences
    listed = [first]
    for before, sentence in zip(line.sentences, rest, strict=False):
        if sentence.words[0] != "or" and before.stop == "." and (listed[1:] or "or" in first.words):
            break
        listed.append(sentence)
    listed = listed if listed[1:] else _between_commas(first)
    if not listed[1:]:
        inner = Draft.block(menu.scope.inner(pricing="option"))
        lines.fill(inner, [line._replace(sentences=(first,), body=())])
        found = [one for one in inner.body if isinstance(one, Draft) and one.kind == "options"]
        if len(found) != 1 or len(inner.body) > 1:
            if inner.scope.shaky:
                raise Mistake
            hint = 'put `or` or a semicolon between them, or begin each on a line with "- "'
            raise mistake("misplaced-statement", "these are not several options", first.span, hint)
        menu.options = found[0].options
    for sentence in listed if listed[1:] else ():
        option = Sentence(sentence.source, sentence.atoms[sentence.words[0] == "or" :])
        lines.fill(draft := add(menu, option.text), [Line((option,), option.span)])
        prices.settle_when_offered(menu.scope, draft)
    return line._replace(sentences=tuple(one for one in rest if one not in listed))


def _between_commas(run: Sentence) -> list[Sentence]:
    """`Choose two: draw a card, gain 2 coins, gain 1 gem.`"""
    commas = [at for at, word in enumerate(run.words) if word == ","]
    if not _JOINING.isdisjoint(run.words):
        return [run]
    ends = pairwise([-1, *commas, len(run.words)])
    return [Sentence(run.source, run.atoms[a + 1 : b]) for a, b in ends if b > a + 1] or [run]


def fill(menu: Draft, opening: Line) -> Line | None:
    if opening.inline:
        rest = _fill_from_one_line(menu, opening.body[0])
        if rest.body and not rest.sentences:
            hint = 'begin each option on a line of its own, with "- "'
            raise mistake(
                "misplaced-statement", "an option here cannot have a colon", rest.span, hint
            )
        return rest if rest.sentences else None
    for line in opening.body:
        if line.option:
            label, body = _labelled(line)
            lines.fill(add(menu, line.option.partition(" , then ")[0], label), body)
        elif not line.broken:
            problem = mistake("misplaced-statement", 'each option begins with "- "', line.span)
            menu.scope.symbols.report(problem)
    return None


def _labelled(option: Line) -> tuple[str, tuple[Line, ...]]:
    first, *rest = option.body
    words = [atom[0] for sentence in first.sentences for atom in sentence.atoms]
    if len(words) == 2 and len(words[0]) > 1 and words[0][0] in '"\u201c' and first.opens:
        return words[0][1:-1], (*first.body, *rest)
    return "", option.body
