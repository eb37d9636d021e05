"""Why a sentence is refused, and what to write instead: one message for each sentence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby, islice
from typing import Protocol

from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.readings import (
    declaring,
    kindred,
    lessons,
    mending,
    rephrasing,
    stand_ins,
    stock_phrases,
    stories,
)
from rulewright.check.readings.mending import Mender, Stretch
from rulewright.check.readings.stand_ins import StandIn
from rulewright.check.scope import Scope
from rulewright.diagnostics import Declaration, Diagnostic, Rewording
from rulewright.english import series
from rulewright.limits import MOST_READINGS
from rulewright.syntax import advice
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.parser import END, Goal
from rulewright.syntax.readings import Search
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.tags import LOCAL, Lattice, lattice, unknown_words
from rulewright.syntax.vocabulary import Vocabulary

_MOST_GAPS = 3  # of unknown words, for which others are tried
_MOST_REPHRASINGS = 2
_MOST_QUOTED = 8  # words
_EXPECTED = {
    "VERB": "an action such as gain or pay",
    "NOUN": "the name of something",
    "NUMBER": "a number",
    "NAME": "a new name",
    "IS": '"is"',
    "HAS": '"has"',
    "_BE": '"be"',
    "_AS": '"as"',
    "_THAN": '"than"',
    "EDGE": '"end"',
    "TIMES_OVER": '"times"',
    "CLOSE": '")"',
    "PREPOSITION": '"to"',
    "COLON": '":"',
    END: "the end of the sentence",
}
_MISREADINGS = ("syntax", "wrong-type", "wrong-shape", "misplaced-word", "misplaced-statement")
_AND = ",\nand with "
_THE_WORDS = "`rulewright words` lists what can be said"


Advice = str | Declaration | Rewording


class Unread(Mistake):
    """The grammar accepts no run of the sentence's tags."""


class Reader(Protocol):
    def reads(self, sentence: Sentence) -> bool: ...

    def is_possible(self, sentence: Sentence) -> bool: ...


def too_many_readings(sentence: Sentence) -> Mistake:
    message = f"this could be read in more than the limit of {MOST_READINGS} ways"
    hint = "put brackets around the parts that belong together, or make several sentences of it"
    return mistake("effect-too-large", message, sentence.span, hint)


def senseless(sentence: Sentence) -> Mistake:
    message = "these words are all known, but make no rule together"
    return mistake("syntax", message, sentence.span, "make several short sentences of it")


def _either(words: Iterable[str]) -> str:
    return series([f'"{word}"' for word in dict.fromkeys(words)], "or")


def _advised(found: Diagnostic, advice: Iterable[Advice]) -> Diagnostic:
    """An editor has buttons for what the hint offers, so the offers are kept as data too."""
    parts = list(filter(None, advice))
    return replace(
        found,
        hint="\n".join(part if isinstance(part, str) else part.advice for part in parts),
        declarations=tuple(part for part in parts if isinstance(part, Declaration)),
        rewordings=tuple(part for part in parts if isinstance(part, Rewording)),
    )


class Refusal:
    def __init__(self, scope: Scope, sentence: Sentence, goal: Goal, reader: Reader) -> None:
        self._scope, self._sentence, self._goal, self._reader = scope, sentence, goal, reader
        self._mender = Mender(sentence, reader.reads)

    def unread(self) -> Mistake:
        """For a sentence that the grammar does not accept."""
        if self._search.too_many:
            return too_many_readings(self._sentence)
        found = self._slip() or self._lesson() or self._label() or self._exclamation()
        return Mistake(found or (self._unknown_words() if self._gaps else self._misplaced()))

    def with_help(self, problem: Mistake) -> Mistake:
        """For one whose every reading has a mistake, of which this is the likeliest."""
        found = problem.diagnostic
        if not found or found.code not in (*_MISREADINGS, "unknown-name"):
            return problem
        if better := self._lesson() or self._label() or self._exclamation():
            return Mistake(better)
        if found.replacement or not (at := self._stretch_of(found)):
            return problem
        if fuller := self._rephrased(at[0]):
            return Mistake(_advised(found, fuller))
        if found.hint or found.code in ("unknown-name", "misplaced-statement"):
            return problem
        is_vague = found.code in ("misplaced-word", "wrong-shape")
        offers = self._offers(self._mender.nearest(at) if is_vague else ())
        lines = self._with_own_words(offers, at) or [_THE_WORDS] * is_vague
        return Mistake(_advised(found, lines))

    def _rephrased(self, trouble: int) -> list[Advice]:
        """Offers that lose nothing of the sentence."""
        scope, sentence = self._scope, self._sentence
        candidates = chain(
            rephrasing.in_the_active(scope, sentence, trouble),
            rephrasing.with_its_nouns(scope, sentence, trouble),
        )
        return [
            self._reworded("; ".join(map(self._mender.described, edits)), edits)
            for edits in islice(self._mender.sound(candidates), _MOST_REPHRASINGS)
        ]

    def _with_own_words(self, offers: Iterable[Advice], trouble: Stretch) -> list[Advice]:
        own = kindred.hint(self._scope.symbols, self._sentence, trouble)
        return [*offers, *filter(None, [own])]

    @cached_property
    def _words(self) -> Lattice:
        return lattice(self._sentence, self._scope.words(self._sentence))

    @cached_property
    def _search(self) -> Search:
        return Search(self._words, self._goal)

    @cached_property
    def _gaps(self) -> list[Stretch]:
        """The runs of unknown words."""
        unknown = (at for at in unknown_words(self._words) if self._sentence.words[at][0].isalnum())
        runs = (list(run) for _, run in groupby(enumerate(unknown), lambda one: one[1] - one[0]))
        gaps = ((run[0][1], run[-1][1] + 1) for run in runs)
        words = self._sentence.words
        return [(start, end + (words[end : end + 1] == ["track"])) for start, end in gaps]

    def _stretch_of(self, found: Diagnostic) -> Stretch | None:
        sentence, span = self._sentence, found.span
        end = replace(span, column=span.column + span.length, length=0)
        places = (sentence.span_of(at, at + 1) for at in range(len(sentence.words)))
        inside = [at for at, one in enumerate(places) if replace(span, length=0) <= one < end]
        return (inside[0], inside[-1] + 1) if inside else None

    # Slips of the hand

    def _respellings(self, gaps: Sequence[Stretch]) -> Iterator[list[Edit]]:
        names = Vocabulary()
        for name in self._scope.rule.names:
            names.add(name, LOCAL)
        unknown = [at for gap in gaps for at in range(*gap)]
        known = (names, self._scope.symbols.vocabulary, built_in_words())
        return mending.respellings(self._sentence, unknown, known)

    def _slip(self) -> Diagnostic | None:
        sentence = self._sentence
        for edits in self._respellings(self._gaps) if self._gaps else ():
            mended = sentence.reworded(sentence.edited(edits))
            is_sound = self._reader.reads(mended)
            if is_sound or self._reader.is_possible(mended):
                start, end = edits[0][0], edits[-1][1]
                text, done = "", start
                for first, last, spelling in edits:
                    text += f" {sentence.between(done, first)} {spelling}"
                    done = last
                text = " ".join(text.split()).replace(" ,", ",")
                if not start and sentence.text[0].isupper():
                    text = text[0].upper() + text[1:]
                span, hint = sentence.span_of(start, end), f'did you mean "{text}"?'
                message = self._lacks([edit[:2] for edit in edits])
                fix = text if is_sound else None
                return Diagnostic("unknown-word", message, span, hint, replacement=fix)
        return None

    def _lacks(self, gaps: Sequence[Stretch]) -> str:
        return f"this pack has no {_either(self._quoted(*gap) for gap in gaps[:_MOST_GAPS])}"

    def _quoted(self, start: int, end: int) -> str:
        first = max(start, end - _MOST_QUOTED)
        return "... " * (first > start) + " ".join(self._sentence.between(first, end).split())

    # What is no rule, or is beyond the language

    def _lesson(self) -> Diagnostic | None:
        is_a_rule = self._goal == "sentence"
        symbols, reads = self._scope.symbols, self._reader.reads
        return lessons.lesson(symbols, self._sentence, reads) if is_a_rule else None

    @cached_property
    def _may_be_story(self) -> bool:
        read = min([self._search.reached, *(start for start, _ in self._gaps)])
        return self._goal == "sentence" and stories.may_be_story(self._sentence, self._words, read)

    def _label(self) -> Diagnostic | None:
        sentence, end = self._sentence, len(self._sentence.words) - 1
        if self._goal != "sentence" or not stories.is_a_label(sentence, self._words):
            return None
        lines = (
            "keep only what follows it",
            stories.home_of_title(self._scope, sentence, end),
            "if it says when this happens, write that as `At the start of ...:` or `Whenever ...:`",
        )
        message = f'"{sentence.between(0, end)}" is a label, and not a rule'
        return Diagnostic("not-a-rule", message, sentence.span, "\n".join(lines))

    def _exclamation(self) -> Diagnostic | None:
        is_one = self._may_be_story and stories.is_exclaimed(self._sentence)
        return self._story() if is_one else None

    def _story(self) -> Diagnostic:
        message = "this does not say who does what"
        message += f", and {self._lacks(self._gaps)}" if self._gaps else ""
        home = stories.home_of_story(self._scope, self._sentence)
        hint = f"{home}\nif it is a rule, {_THE_WORDS}"
        return Diagnostic("not-a-rule", message, self._sentence.span, hint)

    # Unknown words, and known ones out of place

    def _unknown_words(self) -> Diagnostic:
        sentence, gaps = self._sentence, self._gaps
        message, span = self._lacks(gaps), sentence.span_of(*gaps[0])
        if lacking := stock_phrases.unusable(self._scope, sentence, gaps[0]):
            return _advised(Diagnostic("unknown-word", message, span), lacking)
        if fuller := self._rephrased(gaps[0][0]):
            return _advised(Diagnostic("unknown-word", message, span), fuller)
        job = stand_ins.job_of(sentence, gaps[0])
        if self._may_be_story and (job != "verb" or len(gaps) > 1):
            return self._story()
        is_a_name = job in ("amount", "name", "track")
        idiom = "" if is_a_name else stock_phrases.nearest(sentence, gaps[0])
        fits: list[list[StandIn]] = []
        if len(gaps) <= _MOST_GAPS and not idiom:
            slips = [self._slip_in(gap) if len(gaps) > 1 else None for gap in gaps]
            fits = stand_ins.fitting(self._scope.symbols, self._mender, gaps, slips)
        lines: list[Advice] = [self._understood(min(gaps[0][0], self._search.reached))]
        lines.append(advice.hint_for(sentence.words, gaps[0][0]))
        longer = stock_phrases.in_a_longer_name(self._scope, sentence, gaps[0])
        lines += self._stand_ins(fits) if fits else [longer or idiom, *self._without_them()]
        lines += self._with_own_words((), gaps[0]) if job != "amount" else ()
        lines += [stories.home_of_story(self._scope, sentence)] if self._may_be_story else []
        return _advised(Diagnostic("unknown-word", message, span), lines)

    def _slip_in(self, gap: Stretch) -> Edit | None:
        whole = (edits[0] for edits in self._respellings([gap]) if edits[0][:2] == gap)
        return next(whole, None)

    def _stand_ins(self, fits: Sequence[Sequence[StandIn]]) -> Iterator[Advice]:
        sentence, pairs = self._sentence, list(zip(self._gaps, fits, strict=True))
        choices = (
            f'{_either(one.spelling for one in ones)} in place of "{self._quoted(*gap)}"'
            for gap, ones in pairs
        )
        edits = [(*gap, ones[0].spelling) for gap, ones in pairs]
        yield self._reworded(f"it works with {_AND.join(choices)}", edits)
        gap, ones = next(pair for pair in pairs if pair[1][0].category != "slip")
        if len(pairs) == 1 and ones[0].category == "place":  # which may be only story
            yield from self._offers(self._mender.nearest(gap)[:1])
        yield from declaring.offers(self._scope.symbols, sentence, gap, ones)

    def _without_them(self) -> list[Advice]:
        trouble = self._gaps[0][0], self._gaps[-1][1]
        renamed = self._mender.renamed(trouble, self._scope.symbols.vocabulary)
        offers = list(self._offers(renamed or self._mender.nearest(trouble)))
        offers += declaring.offers(self._scope.symbols, self._sentence, self._gaps[0], ())
        return offers or [_THE_WORDS]

    def _misplaced(self) -> Diagnostic:
        sentence, at = self._sentence, self._search.reached
        count = len(sentence.words)
        if at >= count:
            message, (start, end) = "this sentence stops too soon", (max(count - 1, 0), count)
        else:
            start, end = at, max((word.end for word in self._words.spoken[at]), default=at + 1)
            message = f'"{sentence.between(start, end)}" cannot stand here'
        found = Diagnostic("syntax", message, sentence.span_of(start, end))
        if at >= count > 0 and self._lacks_a_colon:
            return replace(found, hint="end it with a colon, and write what it leads to after that")
        if hint := advice.hint_for(sentence.words, at):
            return replace(found, hint=hint)
        lines = self._rephrased(at) if at < count else []
        if not lines:
            nearest = self._mender.nearest((start, end), is_out_of_order=count > 0)
            lines = list(self._offers(nearest)) or [self._could_follow()]
            lines = self._with_own_words(lines, (start, end))
        return _advised(found, [self._understood(at) * (at < count), *lines])

    @property
    def _lacks_a_colon(self) -> bool:
        with_one = self._sentence.reworded(f"{self._sentence.text}:")
        return "COLON" in self._search.expected() and self._reader.is_possible(with_one)

    def _understood(self, end: int) -> str:
        return f'understood as far as "{self._quoted(0, end)}"' if end else ""

    def _could_follow(self) -> str:
        expected = self._search.expected()
        if expected & {END, "COLON", "CLOSE"}:  # a further name is rarely what is missing
            expected -= {"NOUN", "NUMBER"}
        periods = self._scope.symbols.periods if "PERIOD" in expected else ()
        following = [words for tag, words in _EXPECTED.items() if tag in expected]
        following = (following or [f'"{period}"' for period in periods])[:4]
        if not following:
            return f"say it in short sentences, with one action in each. {_THE_WORDS}"
        return f"next could come {series(following, 'or')}\n{_THE_WORDS}"

    def _offers(self, edits: Sequence[Edit]) -> Iterator[Advice]:
        for edit in edits:
            yield self._reworded(self._mender.described(edit), [edit])
            if not edit[0] and self._sentence.words[edit[1] - 1] in "-\u2013\u2014":
                yield stories.home_of_title(self._scope, self._sentence, edit[1] - 1)

    def _reworded(self, lead: str, edits: Sequence[Edit]) -> Rewording:
        text, (span, in_line) = self._sentence.edited(edits), self._sentence.line()
        return Rewording(span, in_line(text), f"{lead}:\n  {text}")
