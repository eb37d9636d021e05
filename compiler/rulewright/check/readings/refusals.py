"""Why a sentence has no reading. A spelling is suggested only if the sentence then compiles."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.scope import Scope
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold, series
from rulewright.limits import MOST_READINGS
from rulewright.syntax import advice
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.parser import END, Goal
from rulewright.syntax.readings import Search
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.tags import LOCAL, Lattice, lattice, unknown_words
from rulewright.syntax.vocabulary import Vocabulary

Reads = Callable[[Sentence], bool]
_MOST_SLIPS_TRIED = 6
_MOST_NAMES = 200  # that share one word
_EXPECTED = {
    "VERB": "an action such as gain or pay",
    "NOUN": "a name",
    "NUMBER": "a number",
    "NAME": "a new name",
    "PERIOD": "a period",
    "IS": '"is"',
    "HAS": '"has"',
    "_BE": '"be"',
    "_AS": '"as"',
    "_THAN": '"than"',
    "EDGE": '"end"',
    "TIMES_OVER": '"times"',
    "CLOSE": '")"',
    "PREPOSITION": '"to" or "from"',
    "COLON": '":"',
    END: "the end of the sentence",
}


class Unread(Mistake):
    """The grammar accepts no run of the sentence's tags."""


def too_many_readings(sentence: Sentence) -> Mistake:
    message = f"this could be read in more than the limit of {MOST_READINGS} ways"
    hint = "put brackets around the parts that belong together, or make several sentences of it"
    return mistake("effect-too-large", message, sentence.span, hint)


def senseless(sentence: Sentence) -> Mistake:
    message = "these words are all known, but make no rule together"
    return mistake("syntax", message, sentence.span, "make several short sentences of it")


def explain(scope: Scope, sentence: Sentence, goal: Goal, reads: Reads) -> Mistake:
    words = lattice(sentence, scope.words(sentence))
    search = Search(words, goal)
    if search.too_many:
        return too_many_readings(sentence)
    unknown = list(_unknown(sentence, words))
    found: list[Diagnostic] = []
    for at in reversed(unknown):  # a slip in a name leaves the words before it unknown too
        if not found or replace(found[-1].span, length=0) > sentence.span_of(at, at + 1):
            slip = _unknown_word(scope, sentence, at, unknown, reads)
            end = replace(slip.span, column=slip.span.column + slip.span.length, length=0)
            found = [*(one for one in found if one.span > end), slip]  # and those after it
    scope.symbols.diagnostics += found[1:]
    return Mistake(found[0] if found else _misplaced(sentence, words, search))


def _unknown(sentence: Sentence, words: Lattice) -> Iterator[int]:
    return (number for number in unknown_words(words) if sentence.words[number][:1].isalnum())


def _unknown_word(
    scope: Scope, sentence: Sentence, at: int, unknown: list[int], reads: Reads
) -> Diagnostic:
    def fits(start: int, end: int, spelling: str) -> bool:
        if any(not start <= other < end for other in unknown):
            return _parses_past(scope, sentence, start, end, spelling)
        return reads(sentence.reworded(sentence.edited([(start, end, spelling)])))

    names = Vocabulary()
    for name in scope.rule.names:
        names.add(name, LOCAL)
    for start, end, spelling in _slips(
        sentence, at, (names, scope.symbols.vocabulary, built_in_words())
    ):
        if fits(start, end, spelling):
            message = f'this pack has no "{sentence.between(start, end)}"'
            span, hint = sentence.span_of(start, end), f'did you mean "{spelling}"?'
            return Diagnostic("unknown-word", message, span, hint, replacement=spelling)
    message = f'this pack has no "{sentence.between(at, at + 1)}"'
    hint = advice.hint_for(sentence.words, at) or "`rulewright words` lists the words that it has"
    return Diagnostic("unknown-word", message, sentence.span_of(at, at + 1), hint)


def _parses_past(scope: Scope, sentence: Sentence, start: int, end: int, spelling: str) -> bool:
    """With further unknown words, this is all that can be told of a suggestion."""
    mended = sentence.reworded(sentence.edited([(start, end, spelling)]))
    words = lattice(mended, scope.words(mended))
    first_unknown = min(_unknown(mended, words), default=len(mended.words))
    return any(Search(words, goal).reached >= first_unknown for goal in ("sentence", "formula"))


def _slips(sentence: Sentence, at: int, known: Iterable[Vocabulary]) -> Iterator[Edit]:
    """Known names that the word may be a slip for, or a part of. The longest come first."""
    word, words = sentence.words[at], sentence.words
    found = []
    for rank, vocabulary in enumerate(known):
        meant, names = vocabulary.with_a_word_like(word)
        for spelling in names[:_MOST_NAMES]:
            name = fold(spelling).split()
            start = at - name.index(meant)
            if start >= 0 and [*words[start:at], meant, *words[at + 1 :]][: len(name)] == name:
                found.append((-len(name), rank, start, start + len(name), spelling))
            elif meant == word and vocabulary is not built_in_words():  # `guild` for `guild track`
                found.append((len(name), rank, at, at + 1, spelling))
    return (slip[2:] for slip in sorted(found)[:_MOST_SLIPS_TRIED])


def _misplaced(sentence: Sentence, words: Lattice, search: Search) -> Diagnostic:
    at, count = search.reached, len(sentence.words)
    expected = search.expected()
    if expected & {
        END,
        "COLON",
        "CLOSE",
    }:  # a further name is allowed, but is rarely what is missing
        expected -= {"NOUN", "NUMBER"}
    following = [words for tag, words in _EXPECTED.items() if tag in expected][:4]
    hint = advice.hint_for(sentence.words, at) or f"next could come {series(following, 'or')}"
    if at >= count:
        span = sentence.span_of(max(count - 1, 0), count)
        if "COLON" in expected:
            hint = "end it with a colon, and write what it leads to below"
        return Diagnostic("syntax", "this sentence stops too soon", span, hint)
    end = max((word.end for word in words.spoken[at]), default=at + 1)
    message = f'"{sentence.between(at, end)}" cannot stand here'
    return Diagnostic("syntax", message, sentence.span_of(at, end), hint)
