"""The options below `choose:`, and the ids by which they are answered."""

from __future__ import annotations

from rulewright.check.blocks import lines
from rulewright.check.blocks.drafts import Draft
from rulewright.check.mistakes import mistake
from rulewright.check.scope import Scope
from rulewright.english import slug
from rulewright.model import statements as m
from rulewright.syntax.outline import Line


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


def fill(menu: Draft, opening: Line) -> None:
    for line in opening.body:
        if line.option:
            label, body = _labelled(line)
            lines.fill(add(menu, line.option.partition(" , then ")[0], label), body)
        elif not line.broken:
            problem = mistake("misplaced-statement", 'each option begins with "- "', line.span)
            menu.scope.symbols.report(problem)


def _labelled(option: Line) -> tuple[str, tuple[Line, ...]]:
    first, *rest = option.body
    words = [atom[0] for sentence in first.sentences for atom in sentence.atoms]
    if len(words) == 2 and len(words[0]) > 1 and words[0][0] in '"\u201c' and first.opens:
        return words[0][1:-1], (*first.body, *rest)
    return "", option.body
