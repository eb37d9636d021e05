"""Sentences and labels with no rule in them: "Taxes are due!", "Bountiful harvest:"."""

from __future__ import annotations

from rulewright.check.readings.mending import is_a_number
from rulewright.check.scope import Scope
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import Lattice

_OPENERS = {
    *("IF", "OUTCOME", "TIMING", "AT_EDGE", "FOR_EACH", "QUANTIFIER", "MANNER", "LET"),
    *("REQUIRE", "TREAT", "REPEAT", "CHOOSE_ONE", "CONNECTIVE", "DURING", "UNTIL"),
}
_ACTORS = {"you", "they", "player", "players", "opponent", "opponents", "nobody", "may", "must"}
_QUOTES = '"\u201c\u201d'
_LONGEST_LABEL = 4  # words


def may_be_story(sentence: Sentence, words: Lattice, understood: int) -> bool:
    """It has no number, and does not begin as a rule does."""
    if not sentence.words or any(map(is_a_number, sentence.words)):
        return False
    names_an_actor = not _ACTORS.isdisjoint(sentence.words[:understood])
    is_long_sound = understood > _LONGEST_LABEL
    return not (names_an_actor or is_long_sound) and not _first_tags(words) & {*_OPENERS, "VERB"}


def is_exclaimed(sentence: Sentence) -> bool:
    is_quoted = len(sentence.words) == 1 and len(sentence.text) > 1 and sentence.text[0] in _QUOTES
    return is_quoted or sentence.stop == "!" or sentence.words[-1] == "?"


def is_a_label(sentence: Sentence, words: Lattice) -> bool:
    *said, last = sentence.words or [""]
    if last != ":" or not sentence.text[0].isupper() or len(said) > _LONGEST_LABEL:
        return False
    is_plain = all(word.lstrip("'").isalpha() and not is_a_number(word) for word in said)
    is_a_rule = said[-1] == "to" or _ACTORS.intersection(said) or _first_tags(words) & _OPENERS
    return is_plain and not is_a_rule


def _first_tags(words: Lattice) -> set[str]:
    likely = (word for word in words.spoken[0] if not any(m.last_resort for m in word.meanings))
    return {word.type for word in likely}


def home_of_story(scope: Scope, sentence: Sentence) -> str:
    stop = sentence.stop if sentence.stop in (".", "!") else ""
    return _moved(scope, "if it is only story", sentence.text.strip(_QUOTES) + stop)


def home_of_title(scope: Scope, sentence: Sentence, end: int) -> str:
    title = sentence.between(0, end)
    return _moved(scope, f'if "{title}" is a title', title)


def _moved(scope: Scope, when: str, text: str) -> str:
    is_on_a_card = scope.this and scope.this.type.sorts[0] in scope.symbols.in_category("card")
    text = " ".join(text.split())
    if not is_on_a_card:
        return f"{when}, make it a comment, on a line of its own:\n  # {text}"
    is_plain = text[:1].isalpha() and not {*text} & {*":#"}
    value = text if is_plain else "'{}'".format(text.replace("'", "''"))
    return f"{when}, move it out of the rule, to a line of its own:\n  flavour: {value}"
