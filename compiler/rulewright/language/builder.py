"""Turns the grammar's rules into the syntax tree: one method for each name in grammar.lark."""

from __future__ import annotations

from typing import Any

from rulewright.language.syntax import (
    Action,
    Chain,
    Claim,
    Clause,
    Filter,
    Formula,
    Joined,
    Line,
    Negation,
    Node,
    Operation,
    Phrase,
    Predicate,
    Quantified,
    Sentence,
    Word,
    narrowed,
    stretch,
)


def _span(*parts: Any) -> Any:
    spans = [part.span for part in parts if hasattr(part, "span")]
    return stretch(spans[0], spans[-1]) if spans else None


def _condition(conditional: Word | None, test: Node | None) -> Node | None:
    if conditional and test and conditional.name in ("unless", "while"):
        return Negation(test, test.span)
    return test


def _phrase(operand: Any) -> Any:
    return Phrase(operand, (), operand.span) if isinstance(operand, Chain) else operand


class Builder:
    def plain(self, step: Line | Sentence, conditional: Word | None, test: Node | None) -> Line:
        line = step if isinstance(step, Line) else Line("sentence", step.span, step)
        return line._replace(condition=_condition(conditional, test))

    def opening(self, header: Line | Sentence, inline: Line | None) -> Line:
        line = header if isinstance(header, Line) else Line("sentence", header.span, header)
        return line._replace(opens=True, body=(inline,) if inline else ())

    def purchase(self, sentence: Sentence, inline: Line | None) -> Line:
        return self.opening(Line("purchase", sentence.span, sentence), inline)

    def repeat_times(self, repeat: Word, times: Node, inline: Line | None) -> Line:
        return self.opening(Line("repeat", _span(repeat, times), value=times), inline)

    def repeat_until(self, repeat: Word, until: Word | None, test: Node | None) -> Line:
        return Line("repeat", repeat.span, condition=_condition(until, test))

    def let(self, name: Word, formula: Formula) -> Line:
        return Line("let", _span(name, formula), formula=formula, word=name)

    def require(self, test: Node) -> Line:
        return Line("require", test.span, value=test)

    def treat(self, term: Node, formula: Formula) -> Line:
        return Line("treat", term.span, value=term, formula=formula)

    def someone(self, subject: Node | None, manners: list[Word], where: Node | None) -> Sentence:
        span = _span(subject, *manners)
        subject = narrowed(subject, where) if subject and where else subject
        return Sentence(subject, tuple(manner.name for manner in manners), None, span)

    def conditional(self, otherwise: Word | None, conditional: Word, test: Node) -> Line:
        form = "otherwise" if otherwise else "if"
        return Line(form, _span(otherwise, conditional), condition=_condition(conditional, test))

    def otherwise(self, word: Word) -> Line:
        return Line("otherwise", word.span)

    def for_each(self, things: Node, name: Word | None, where: Node | None) -> Line:
        things = narrowed(things, where) if where else things
        return Line("for each", things.span, value=things, word=name)

    def during(self, period: Word) -> Line:
        return Line("during", period.span, word=period)

    def later(self, *words: Word) -> Line:
        return Line("later", _span(*words), word=words[-1])

    def hook(
        self, timing: Word, sentence: Sentence, conditional: Word | None, test: Node | None
    ) -> Line:
        condition = _condition(conditional, test)
        return Line("hook", _span(timing, sentence), sentence, word=timing, condition=condition)

    def sentence(
        self,
        subject: Node | None,
        manners: list[Word],
        action: Action,
        clauses: tuple[Clause, ...],
        sequel: Word | None,
        further: Sentence | None,
    ) -> Sentence:
        return Sentence(
            subject,
            tuple(manner.name for manner in manners),
            action,
            _span(subject, *manners, action),
            clauses,
            (sequel.name.removeprefix(", "), further) if sequel and further else None,
        )

    def action(
        self,
        verb: Word,
        link: Word | None,
        first: Node | None,
        further: list[tuple[str, Node]],
        name: Word | None = None,
        where: Node | None = None,
    ) -> Action:
        if link and first and link.name == "among":
            first, link = self.quantified(link, first), None
        arguments = [(link.name if link else "", first), *further] if first else further
        if where and arguments:
            arguments[-1] = (arguments[-1][0], narrowed(arguments[-1][1], where))
        elif where:
            arguments = [("where", where)]
        return Action(verb, tuple(arguments), _span(verb, *(a for _, a in arguments)), name)

    def arguments(self, *parts: Any) -> list[tuple[str, Node]]:
        return [(word.name, node) for word, node in zip(parts[::2], parts[1::2], strict=True)]

    def manners(self, *words: Word) -> list[Word]:
        return list(words)

    def clauses(self, *clauses: Word | Clause) -> tuple[Clause, ...]:
        return tuple(
            Clause(one.name.removeprefix(", "), one.span) if isinstance(one, Word) else one
            for one in clauses
        )

    def ties(self, word: Word, keys: tuple[Chain, ...]) -> Clause:
        return Clause("ties go by", word.span, keys)

    def keys(self, *chains: Chain) -> tuple[Chain, ...]:
        return chains

    def formula(self, value: Node, clauses: tuple[Clause, ...]) -> Formula:
        return Formula(value, clauses, value.span)

    def where(self, node: Node, test: Node) -> Node:
        return narrowed(node, test)

    def joined(self, *parts: Any) -> Joined:
        joiners = [word.name for word in parts[1::2]]
        if "and" in joiners and "or" in joiners:  # in a list: `1 coin and 1 card or tile`
            cut = 2 * joiners.index("and") + 1
            sides = (parts[:cut], parts[cut + 1 :])
            halves = (self.joined(*side) if len(side) > 1 else side[0] for side in sides)
            return Joined("and", tuple(halves), _span(*parts))
        joiner = "and" if parts[-2].name in ("and", ",") else "or"
        return Joined(joiner, parts[::2], _span(*parts))

    def negation(self, word: Word, operand: Node) -> Negation:
        return Negation(operand, _span(word, operand))

    def there_is(self, word: Word, operand: Node) -> Claim:
        span = _span(word, operand)
        return Claim(None, Predicate("has", False, span, operand), span)

    def claim(self, subject: Node, predicate: Predicate) -> Claim:
        return Claim(subject, predicate, _span(subject, predicate))

    def outdoing(self, subject: Node, word: Word, measure: Chain, rival: Chain) -> Claim:
        span = _span(word, rival)
        comparison = Filter("with", span, (measure,), than=rival)
        return self.claim(subject, Predicate("has", False, span, comparison=comparison))

    def being(self, word: Word, negated: Word | None, link: Word | None, what: Any) -> Predicate:
        if link and link.name == "among":
            what, link = self.quantified(link, what), None
        return Predicate("in" if link else "is", bool(negated), _span(word, what), _phrase(what))

    def having(self, negated: Word | None, word: Word, what: Any) -> Predicate:
        return Predicate("has", bool(negated), _span(word, what), _phrase(what))

    def doing(self, helper: Word | None, verb: Word, *parts: Any) -> Predicate:
        link, first, *further = (None, *parts) if len(parts) == 1 else parts
        action = self.action(verb, link, _phrase(first), self.arguments(*further))
        form = "can" if helper and helper.name.startswith("can") else "does"
        negated = helper is not None and helper.name != "can"
        return Predicate(form, negated, _span(helper, action), action=action)

    def quantified(self, quantifier: Word, value: Any) -> Quantified:
        return Quantified(quantifier.name, _phrase(value), _span(quantifier, value))

    def operation(self, left: Node, operator: Word, right: Node) -> Operation:
        return Operation(operator.name, left, right, _span(left, right))

    def phrase(self, chain: Chain, *filters: Filter | None) -> Phrase:
        return Phrase(chain, tuple(filter(None, filters)), _span(chain, *filters))

    def with_(
        self, word: Word, quantifier: Word | None, keys: tuple[Chain, ...], than: Chain | None
    ) -> Filter:
        span = _span(word, *keys, than)
        return Filter("with", span, keys, quantifier.name if quantifier else "", than)

    def whose(self, word: Word, chain: Chain, predicate: Predicate) -> Filter:
        return Filter("whose", _span(word, predicate), (chain,), predicate=predicate)

    def that(self, word: Word, predicate: Predicate) -> Filter:
        return Filter("that", _span(word, predicate), predicate=predicate)

    def ranking(self, word: Word, keys: tuple[Chain, ...]) -> Filter:
        return Filter("ranked by", _span(word, *keys), keys)

    def chain(self, group: Chain, link: Word | None, rest: Any) -> Chain:
        if link is None:
            return group
        return group._replace(link=link.name, rest=_phrase(rest), span=_span(group, rest))

    def group(self, *runs: tuple[Any, ...]) -> Chain | None:
        chain = None
        for atoms in runs:
            chain = Chain(atoms, _span(chain, *atoms), chain)
        return chain

    def atoms(self, *atoms: Any) -> tuple[Any, ...]:
        return atoms

    def brackets(self, opening: Word, formula: Formula, closing: Word) -> Formula:
        return formula._replace(span=_span(opening, closing))
