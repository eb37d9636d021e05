"""Checks strategies: lines such as `prefer the Mill while you have no grain`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from rulewright.check import yaml_values
from rulewright.check.declarations import definitions
from rulewright.check.mistakes import mistake, unknown, wrong_type
from rulewright.check.nouns import coercions, values
from rulewright.check.readings.settling import Settler
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.compose import sections
from rulewright.diagnostics import Span
from rulewright.english import slug
from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Pack
from rulewright.model.routines import Formula
from rulewright.model.secrecy import is_anothers_secret
from rulewright.model.strategies import Preference, Strategy
from rulewright.model.types import NUMBER, TRUTH
from rulewright.model.walk import find
from rulewright.source.nodes import Mapping, Scalar
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import MARGIN, Sentence, atoms_of

Check = Callable[[Scope, s.Formula], e.Expression]

_BUILT_IN_BOTS = ("learner", "random")
_VERBS = ("prefer", "avoid")
_CONDITIONS = {"while": True, "if": True, "when": True, "unless": False, "until": False}
_ENDS = {"highest": LARGEST_NUMBER_IN_PLAY, "lowest": -LARGEST_NUMBER_IN_PLAY}
_HINT = 'name cards, pieces, places or players, an option in quotes, or "the number 3"'


def read(symbols: Symbols, pack: Pack) -> tuple[Strategy, ...]:
    if not sections.has_strategies(symbols.root):
        return ()
    reader = _Reader(symbols, pack)
    strategies: dict[str, Strategy] = {}
    for name, span, node in yaml_values.entries(symbols.root, sections.STRATEGIES):
        with symbols.recovering():
            key = name.lower()
            if key in (*_BUILT_IN_BOTS, *strategies) or "," in key or key.isdecimal():
                hint = "give it a name of its own, with no comma"
                raise mistake("bad-declaration", f'--bots could not ask for "{name}"', span, hint)
            strategies[key] = reader.strategy(key, span, node)
    return tuple(strategies.values())


class _Reader:
    def __init__(self, symbols: Symbols, pack: Pack) -> None:
        self._symbols, self._pack = symbols, pack
        self._options: dict[str, set[str]] = {"yes": {"yes"}, "no": {"no"}}  # ids, by their words
        for option in find(list(pack.routines), m.Option):
            self._options.setdefault(slug(option.label) or option.id, set()).add(option.id)

    def strategy(self, name: str, span: Span, node: Mapping) -> Strategy:
        listed = node.entries.get("does")
        texts = [one for one in yaml_values.items(listed) if isinstance(one, Scalar)]
        preferences = []
        for text in texts or [definitions.body_text(node, "does", span)]:
            for sentence in _sentences(text):
                with self._symbols.recovering():
                    preferences.append(self._preference(sentence))
        at_random = yaml_values.text(node, "otherwise") == "random"
        return Strategy(name, tuple(preferences), at_random)

    def _preference(self, line: Sentence) -> Preference:
        words, verb = line.words, 0
        if words[0] in _CONDITIONS:
            verb = next((n for n, word in enumerate(words) if word in _VERBS), 0)
        if words[verb] not in _VERBS:
            raise unknown("way to begin a strategy's line", words[0], line.span_of(0, 1), _VERBS)
        if verb:
            wish, condition = _part(line, verb + 1), _part(line, 0, verb - (words[verb - 1] == ","))
        else:
            wish, condition = self._split(_part(line, 1))
        if not wish.words:
            raise mistake("bad-declaration", f"say what to {words[verb]}", line.span, _HINT)
        what, options = self._wish(wish)
        test = self._test(condition) if condition.words else None
        return Preference(words[verb] == "avoid", what, options, test)

    def _split(self, rest: Sentence) -> tuple[Sentence, Sentence]:
        """At the first word that opens a condition, unless it is in a name."""
        cuts = [n for n, word in enumerate(rest.words) if word in _CONDITIONS and n]
        parts = [
            (_part(rest, 0, cut - (rest.words[cut - 1] == ",")), _part(rest, cut)) for cut in cuts
        ]
        parts.append((rest, _part(rest, len(rest.words))))
        return next((one for one in parts if cuts and self._reads(one[0])), parts[0])

    def _reads(self, wish: Sentence) -> bool:
        scope = Scope.opening(self._symbols, "subject")
        is_worded = _unquoted(wish) in self._options or wish.words[:2] == ["the", "number"]
        return is_worded or Settler(scope, "formula", _things).is_possible(wish)

    def _wish(self, wish: Sentence) -> tuple[Formula | None, tuple[str, ...]]:
        words, scope = wish.words, Scope.opening(self._symbols, "subject")
        options = tuple(sorted(self._options.get(_unquoted(wish), ())))
        if len(words) == 1 and wish.text[0] in '"\u201c':
            if not options:
                raise unknown("option", _unquoted(wish), wish.span, self._options)
            return None, options
        if len(words) == 3 and words[::2] == ["the", "number"] and words[1] in _ENDS:
            return Formula(
                (scope.you.variable,), e.Constant(NUMBER, _ENDS[words[1]]), wish.span
            ), ()
        if words[:2] == ["the", "number"] and words[2:] and words[2] != "of":
            return self._formula(_part(wish, 2), _number), ()
        if options and not Settler(scope, "formula", _things).is_possible(wish):
            return None, options
        return self._formula(wish, _things), options

    def _test(self, condition: Sentence) -> Formula:
        if len(condition.words) == 1:
            raise mistake("bad-declaration", "a test must follow this word", condition.span)
        test = self._formula(_part(condition, 1), _truth)
        holds = _CONDITIONS[condition.words[0]]
        return test if holds else replace(test, value=e.Not(TRUTH, test.value))

    def _formula(self, words: Sentence, check: Check) -> Formula:
        scope = Scope.opening(self._symbols, "subject")
        value = Settler(scope, "formula", check).settle(words)
        formula = Formula((scope.you.variable,), value, words.span)
        if is_anothers_secret(self._pack, formula):
            hint = "go by your own things, or by what everyone can see"
            raise mistake("bad-declaration", "a player could not see this", words.span, hint)
        return formula


def _things(scope: Scope, written: s.Formula) -> e.Expression:
    value = values.formula(scope, written, "any")
    if value.type.base not in ("thing", "kind"):
        raise wrong_type("something to choose", value.type, written, _HINT)
    return coercions.several(value)


def _number(scope: Scope, written: s.Formula) -> e.Expression:
    return coercions.number(scope, values.formula(scope, written), written)


def _truth(scope: Scope, written: s.Formula) -> e.Expression:
    return coercions.truth(values.formula(scope, written), written)


def _sentences(text: Scalar) -> Iterator[Sentence]:
    start = 0
    for line in text.text.split("\n"):
        margin = MARGIN.match(line)
        atoms = atoms_of(text.text, start + (margin.end() if margin else 0), start + len(line))
        for is_a_stop, group in groupby(atoms, lambda atom: atom[0] in ".;"):
            if not is_a_stop:
                yield Sentence(text, list(group))
        start += len(line) + 1


def _part(sentence: Sentence, start: int, end: int | None = None) -> Sentence:
    return Sentence(sentence.source, sentence.atoms[start:end])


def _unquoted(wish: Sentence) -> str:
    return slug(wish.text) if wish.words[0] != "to" else slug(_part(wish, 1).text)
