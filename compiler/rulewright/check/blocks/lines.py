"""An effect, line by line. A mistake costs one line; the rest is still read."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.check.blocks import drafts, options, reach
from rulewright.check.blocks.drafts import Draft
from rulewright.check.blocks.paragraphs import Paragraph
from rulewright.check.mistakes import Mistake, mistake, unclear
from rulewright.check.nouns import deeds
from rulewright.check.scope import Scope
from rulewright.model import statements as m
from rulewright.source.nodes import Scalar
from rulewright.syntax import tree as s
from rulewright.syntax.outline import Line, Outliner, misindented
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import names_given

# What can be said of the lines below an abandoned one, since it cannot follow from that.
_INDEPENDENT = (
    *("unknown-word", "syntax", "not-a-rule", "beyond-the-language"),
    *("unstated-shortfall", "unstated-tie", "unstated-rounding"),
)


def effect(scope: Scope, text: Scalar) -> m.Block:
    symbols = scope.symbols
    root = Draft.block(scope.inner(ties=(), round_up=None, speaks_of_actor=False))
    fill(root, Outliner(text, symbols.vocabulary, symbols.diagnostics).lines(), is_outermost=True)
    block = reach.of_choices(root.finished(), scope.rule.choices_in_prose)
    try:
        return block if scope.in_shortfall else deeds.gathering(block, scope.rule)
    except Mistake as problem:
        symbols.report(problem)
        return ()


def fill(draft: Draft, lines: Sequence[Line], is_outermost: bool = False) -> Paragraph:
    paragraph = Paragraph(draft, is_outermost)
    for line in lines:
        for sentence in line.sentences:
            draft.scope.rule.names.update(word.name for word in names_given(sentence))
            if any(word.startswith(("roll", "throw")) for word in sentence.words):
                draft.scope.rule.names.add("roll")
        try:
            _line(paragraph, line)
        except Mistake as problem:
            draft.scope.symbols.report(problem)
            draft.scope.shaky = paragraph.is_broken = True
            _salvage(draft.scope, line)
    return paragraph


def _line(paragraph: Paragraph, line: Line) -> None:
    if line.broken:
        raise Mistake
    if line.option:
        raise mistake("misplaced-statement", "this must follow `choose:`", line.span)
    for number, sentence in enumerate(_with_afterthoughts(paragraph.innermost().scope, line)):
        paragraph.add(sentence, runs_on=number > 0, is_alone=len(line.sentences) == 1)
    if not line.opens:
        if line.body:
            message = "the lines below are indented, but this one does not end in a colon"
            raise Mistake(misindented(message, line.span))
        return
    opened = paragraph.innermost()
    opened.scope.speaks_of_actor = False
    if opened.kind == "options":
        if rest := options.fill(opened, line):
            _line(paragraph, rest)
        return
    if line.inline and opened.kind == "price":
        _expect_no_repeat(opened.scope, line.body[0])
    inner = fill(opened, line.body)
    if line.inline:
        paragraph.inline = inner.last
    if opened.review and not opened.scope.shaky:
        opened.review(drafts.finished(opened.body))


def _expect_no_repeat(scope: Scope, bought: Line) -> None:
    """In `Pay 1 coin: draw a card. You may do this twice.`, the price may be paid again, or not."""
    for sentence in bought.sentences[1:]:
        if any(isinstance(one.tree, s.Often) for one in scope.readings(sentence, "afterthought")):
            hint = "write it like `Up to 3 times, you may pay ... to ...`"
            raise unclear("this does not say what is done again", sentence.span, hint)


def _with_afterthoughts(scope: Scope, line: Line) -> list[Sentence]:
    """`Round down.` and `If there is a tie, nobody does.` belong to the sentence before them."""
    joined: list[Sentence] = []
    for sentence in line.sentences:
        is_bracketed = sentence.words[0] == "(" and sentence.words[-1] == ")"
        inner = [one for one in sentence.atoms[1:-1] if one[0] != "."] if is_bracketed else ()
        words = Sentence(sentence.source, inner) if inner else sentence
        if joined and scope.readings(words, "afterthought"):
            joined[-1] = joined[-1].up_to(sentence)
        else:
            joined.append(words if joined else sentence)
    return joined


def _salvage(scope: Scope, line: Line) -> None:
    diagnostics = scope.symbols.diagnostics
    before = len(diagnostics)
    is_a_test = line.sentences and line.sentences[-1].words[0] in ("if", "unless")
    inner = scope.inner(lasting=False, pricing="" if is_a_test else "option")
    fill(Draft.block(inner), line.body)
    diagnostics[before:] = [found for found in diagnostics[before:] if found.code in _INDEPENDENT]
