"""Blocks and the statements that shape them. A mistake costs one line; the rest is still read."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.check import calls, claims, coercions, commands, lasting, nouns, sentences, values
from rulewright.check.mistakes import Mistake, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.language import syntax as s
from rulewright.language.vocabulary import key
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import find

_LASTING = (m.Hook, m.Forbid, m.Treat, m.Later, m.Let, m.If, m.ForEach, m.During)
_INDEPENDENT = ("unstated-shortfall", "unstated-tie", "unstated-rounding")


def block(scope: Scope, lines: Sequence[s.Line], fresh: bool = True) -> m.Block:
    if fresh:
        scope = scope.inner(pricing=False, ties=(), round_up=None)
    checked: list[m.Statement] = []
    index = 0
    while index < len(lines):
        end = index + 1
        while end < len(lines) and lines[end].form == "otherwise":
            end += 1
        written, otherwise = lines[index], lines[index + 1 : end]
        index = end
        try:
            statements = _statement(scope, written, otherwise)
            if scope.lasting and not all(isinstance(one, _LASTING) for one in statements):
                message = "only lasting effects belong here"
                hint = "begin with `when`, `after`, `instead of`, `at`, `nobody may` or `treat`"
                raise mistake("misplaced-statement", message, written.span, hint)
        except Mistake as problem:
            scope.symbols.report(problem)
            scope.shaky = True
            _salvage(scope, written, otherwise)
        else:
            checked += statements
            note(scope, statements)
    return tuple(checked)


def _salvage(scope: Scope, written: s.Line, otherwise: Sequence[s.Line]) -> None:
    """Reads the lines below an abandoned one, for the mistakes that cannot follow from it."""
    diagnostics = scope.symbols.diagnostics
    before = len(diagnostics)
    for below in (written, *otherwise):
        for line in below.body:
            inner = scope.inner(
                lasting=False, pricing=line.form == "option" or written.form != "if"
            )
            block(inner, line.body if line.form == "option" else (line,), fresh=False)
    diagnostics[before:] = [d for d in diagnostics[before:] if d.code in _INDEPENDENT]


def note(scope: Scope, statements: m.Block) -> None:
    """The price of an option ends at its first other action."""
    scope.pricing = scope.pricing and all(map(m.leads, statements))


def alternative(scope: Scope, otherwise: Sequence[s.Line]) -> m.Block:
    if not otherwise:
        return ()
    first, *rest = otherwise
    if first.condition:
        return _if(scope, first, rest)
    if rest:
        raise mistake(
            "misplaced-statement", "the `otherwise:` above leaves nothing over", rest[0].span
        )
    return block(scope, first.body)


def condition(scope: Scope, written: s.Node) -> e.Expression:
    return calls.as_test(scope, written) or claims.test(scope, written)


def _if(scope: Scope, written: s.Line, otherwise: Sequence[s.Line]) -> m.Block:
    assert written.condition
    test = condition(scope, written.condition)
    return (m.If(written.span, test, block(scope, written.body), alternative(scope, otherwise)),)


def _statement(scope: Scope, written: s.Line, otherwise: Sequence[s.Line]) -> m.Block:
    form, span = written.form, written.span
    if form == "broken":
        raise Mistake
    if form == "if":
        return _if(scope, written, otherwise)
    if lasting.is_prohibition(written):
        if not otherwise:
            return (lasting.prohibition(scope, written),)
    elif form in ("sentence", "purchase"):
        return sentences.line(scope, written, otherwise)
    if otherwise or form in ("otherwise", "option"):
        follows = "`choose:`" if form == "option" else "`if`, `may`, `choose:` or `pay ... to:`"
        raise mistake(
            "misplaced-statement", f"this must follow {follows}", (otherwise or [written])[0].span
        )
    if written.condition and form in ("let", "require"):
        raise mistake("wrong-shape", f'"{form}" cannot have a condition', written.condition.span)
    match form:
        case "let":
            assert written.word and written.formula
            value = values.formula(scope.inner(alias=written.word.name), written.formula)
            _expect_no_tally(scope, written.word, value)
            return (m.Let(span, scope.define(written.word.name, value.type).variable, value),)
        case "require":
            assert written.value
            return (m.Require(span, claims.test(scope, written.value)),)
        case "repeat":
            times = written.value and values.number(scope, written.value)
            until = written.condition and claims.test(scope, written.condition)
            return (
                m.Repeat(
                    span, block(scope.inner(before_loop=scope.names), written.body), times, until
                ),
            )
        case "for each":
            return (_for_each(scope, written),)
        case "during":
            assert written.word
            period = commands.period(scope, written.word)
            return (m.During(span, period, block(scope.inner(lasting=True), written.body)),)
        case "later":
            assert written.word
            period = commands.period(scope, written.word)
            body = block(scope.inner(lasting=False, results=None), written.body)
            return (m.Later(span, period, body, scope.lasting and period != "game"),)
        case "treat":
            return (lasting.treatment(scope, written),)
    return (lasting.hook(scope, written),)


def _expect_no_tally(scope: Scope, name: s.Word, value: e.Expression) -> None:
    """`let sum be sum plus 1` in a loop would name a new sum, which each pass forgets."""
    outer = scope.before_loop.get(key(name.name))
    if outer and any(used == outer for used in find(value, e.Local)):
        message = f'"{name.text}" cannot be changed: this would be forgotten after each pass'
        hint = "add things up with `total ... of ...`, or keep the count in a marker"
        raise mistake("wrong-shape", message, name.span, hint)


def _for_each(scope: Scope, written: s.Line) -> m.Statement:
    assert written.value
    name, head = written.word, nouns.head(written.value)
    source = values.value(scope.inner(alias=name.name if name else ""), written.value)
    if source.type.base == "kind" and not source.type.many:
        source = coercions.things(scope, source, written.span)
    if source.type.base not in ("thing", "kind") and not source.type.many:
        raise wrong_type("several things", source.type, written.span, "use `repeat ... times:`")
    inner = scope.inner(before_loop=scope.names)
    common = head and (head.means("sort") or head.means("general"))
    noun = name.name if name else common.name if common else coercions.noun(source.type)
    member = inner.it = inner.define(noun, source.type.one)
    return m.ForEach(written.span, source, member.variable, block(inner, written.body))
