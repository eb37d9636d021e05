"""A rule that is typed as prose is printed as it was typed: it has no other meaning."""

from __future__ import annotations

import re

from rulewright.check import yaml_values
from rulewright.check.scope import Scope
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.source.nodes import Scalar
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import MARGIN, Sentence, atoms_of

_ONLY_FOR_THE_COMPILER = ("LET", "REQUIRE", "TREAT", "NAME", "OPEN_VERBS", "OPEN_TEST")


def printed(scope: Scope, text: Scalar) -> str:
    """With each named number filled in. Empty if the text is not prose, or not all for players."""
    lines = [line for line in text.text.splitlines() if atoms_of(line)]
    starts = (line[MARGIN.match(line).end()] for line in lines)  # type: ignore[union-attr]
    if scope.symbols.document.format_at(text.span) == 1 or any(one.islower() for one in starts):
        return ""
    if any(line[0].isspace() and not line.lstrip().startswith("- ") for line in lines):
        return ""
    edits: dict[tuple[int, int], str] = {}
    for sentence, tree in scope.rule.read:
        if sentence.source is text:
            if not _is_for_players(scope, sentence, tree):
                return ""
            edits |= _numbers(scope, sentence, tree)
    whole = text.text
    for (start, end), words in sorted(edits.items(), reverse=True):
        whole = whole[:start] + words + whole[end:]
    return "\n".join(_finished(line) for line in whole.splitlines() if atoms_of(line))


def _is_for_players(scope: Scope, sentence: Sentence, tree: s.Tree) -> bool:
    """A phrase with a `says` has other words on cards."""
    awaited = {word for one in s.nodes(tree) if isinstance(one, s.Trigger) for word in s.words(one)}
    for word in (one for one in s.words(tree) if one not in awaited or one.type != "VERB"):
        known = (scope.symbols.phrases.get(meaning.name) for meaning in word.meanings)
        says = (one and fold(yaml_values.text(one.node, "says")) for one in known)
        is_typed = word.text == sentence.between(word.start, word.end)  # and not from an idiom
        if (word.type in _ONLY_FOR_THE_COMPILER and is_typed) or any(
            one and f" {word.name} " not in f" {one} " for one in says
        ):
            return False
    return True


def _value(scope: Scope, node: object) -> str:
    """The number that a name stands for, or the numbers, if it depends on how many play."""
    if isinstance(node, s.Brackets) and node.opening.text == "{":
        node = node.formula.content
    if isinstance(node, s.Phrase) and node == s.Phrase(node.head, node.article):
        node = node.head
    if not isinstance(node, s.Word) or node.value is not None:
        return ""
    named = node.means("value")
    declared = scope.symbols.values.get(named.name) if named else None
    value = scope.names.get(node.name) or (declared and declared.value)
    if isinstance(value, e.ByPlayers):
        numbers_of = ("/".join(map(str, column)) for column in zip(*value.numbers, strict=True))
        return "{1} (with {0} players)".format(*numbers_of)
    if not isinstance(value, e.Constant):
        return ""
    is_a_die = isinstance(value.value, tuple) and named and "roll" in scope.rule.names
    numbers = value.value if isinstance(value.value, tuple) else (value.value,)
    return "" if is_a_die else "/".join(map(str, numbers))


def _numbers(scope: Scope, sentence: Sentence, tree: s.Tree) -> dict[tuple[int, int], str]:
    def offsets(node: s.Tree) -> tuple[int, int]:
        start, end = s.extent(node)
        return sentence.atoms[start].start(), sentence.atoms[end - 1].end()

    edits: dict[tuple[int, int], str] = {}
    for node in s.nodes(tree):
        if (number := _value(scope, node)) and not any(a <= offsets(node)[0] < b for a, b in edits):
            edits[offsets(node)] = number
        amount = node.amount if isinstance(node, s.Phrase) else None
        if isinstance(node, s.Phrase) and isinstance(node.head, s.Word) and _value(scope, amount):
            edits[offsets(node.head)] = _counted(scope, node.head, _value(scope, amount) != "1")
    return edits


def _counted(scope: Scope, noun: s.Word, is_plural: bool) -> str:
    """The noun as its number needs it."""
    if noun.plural == is_plural or not noun.meanings:
        return noun.text
    wanted = noun.meanings[0]._replace(plural=is_plural)
    spellings = (word for word, all in scope.symbols.vocabulary.words.items() if wanted in all)
    return next(spellings, noun.text)


def _finished(line: str) -> str:
    """Without its comment, and with a full stop."""
    line = line[: atoms_of(line)[-1].end()].strip()
    line = re.sub(r"^[*\u2022\u2013\u2014] ", "- ", line)
    return line if line.endswith((".", "!", ":", ";", ".)")) or line[0] in "+" else f"{line}."
